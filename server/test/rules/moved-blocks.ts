/** Small blocks, and what missing-moved makes of them. */
import { expect } from "vitest";
import { findingsOf, fixedFiles } from "../support/fixture";

export const code = "missing-moved";
export const block = (head, ...lines) => `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
export const resource = (address, ...lines) => block(`resource "${address.replace(".", '" "')}"`, ...lines);
export const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);
export const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
export const bucket = (label, name, ...lines) => resource(`aws_s3_bucket.${label}`, `bucket = "${name}"`, ...lines);
export const password = (label, ...lines) => resource(`random_password.${label}`, "length = 16", ...lines);
export const token = (label, ...lines) =>
  resource(`random_id.${label}`, "byte_length = 4", 'prefix = "shop-"', ...lines);
export const data = (label, value, ...lines) =>
  resource(`terraform_data.${label}`, `triggers_replace = ${value}`, ...lines);
export const UNSEEN = 'variable "on" {}\nvariable "keys" {}\n';

export const found = (base, now) => findingsOf(now, { base }).filter((finding) => finding.code === code);

/** The blocks that the command leaves, as `file: from > to`. */
export function movesOf(base, now) {
  const files = fixedFiles(now, { code, base });
  expect(findingsOf(files, { base }).filter(({ severity }) => severity === "error")).toEqual([]);
  return Object.entries(files).flatMap(([path, text]) =>
    [...text.matchAll(/moved \{\s+from = (.*)\s+to += (.*)/g)].map(
      ([, from, to]) => `${path === "main.tf" ? "" : `${path}: `}${from} > ${to}`,
    ),
  );
}
