/** Shared by the tests of orders, owners and definitions on Google Cloud, Azure and Kubernetes. */
import { findingsOf } from "../support/fixture";

const CODES = ["hidden-dependency", "runtime-config-drift", "stack-boundary"];
export const found = (fixture) => findingsOf(fixture).filter(({ code }) => CODES.includes(code));
export const messages = (fixture) => found(fixture).map(({ message }) => message);
export const waiters = (fixture) => messages(fixture).map((message) => message.split(" ")[0]);
export const nested = (path, body) => path.split(".").reduceRight((inner, name) => `${name} {\n${inner}\n}`, body);
export const call = (body) => `module "app" {\nsource = "./app"\n${body}\n}\n`;
