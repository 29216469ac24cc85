/** The functions of the language and of the bundled providers, as a person reads them. */
import { type Message, say } from "../../messages/say";
import type { Dialect } from "../../module/files";
import { type Shape, shapeNamed } from "../shapes/shape";
import { WRITTEN } from "./written";

export interface Parameter {
  /** As it stands in the signature's label. */
  readonly label: string;
  readonly shape: Shape;
}

export interface Signature {
  readonly name: string;
  readonly label: string;
  readonly parameters: readonly Parameter[];
  readonly result: Shape;
  readonly summary: Message;
}

type FunctionName = keyof typeof WRITTEN;

const ONLY_IN: Readonly<Partial<Record<FunctionName, Dialect>>> = {
  base64gunzip: "opentofu",
  cidrcontains: "opentofu",
  urldecode: "opentofu",
  convert: "terraform",
};

export function functionNamed(written: string): Signature | undefined {
  const name = written.replace(/^core::/, "");
  return Object.hasOwn(WRITTEN, name) ? signatureOf(name as FunctionName) : undefined;
}

export function isFunction(name: string): boolean {
  return Object.hasOwn(WRITTEN, name);
}

/** A provider's functions can be called only in a module that requires it. */
export function functionsIn(dialect: Dialect, requiredProviders: readonly string[]): Signature[] {
  return (Object.keys(WRITTEN) as FunctionName[])
    .filter((name) => (ONLY_IN[name] ?? dialect) === dialect)
    .filter((name) => !name.includes("::") || requiredProviders.includes(name.split("::")[1] ?? ""))
    .map(signatureOf);
}

/** The place of the parameter that takes an argument. */
export function parameterFor({ parameters }: Signature, argument: number): number {
  return parameters.at(-1)?.label.startsWith("...") ? Math.min(argument, parameters.length - 1) : argument;
}

function signatureOf(name: FunctionName): Signature {
  const [, list = "", result = ""] = /^\((.*)\) (\S+)$/.exec(WRITTEN[name]) ?? [];
  const parameters = (list ? list.split(", ") : []).map((label) => ({
    label,
    shape: shapeNamed(label.split(" ")[1] ?? ""),
  }));
  const summary = say(`function.${name}`);
  return { name, label: name + WRITTEN[name], parameters, result: shapeNamed(result), summary };
}
