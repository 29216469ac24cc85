/** Fixtures whose root pins a version of the AWS provider, and their findings from its schema. */
import { bundledSchemas } from "../../src/catalog/schemas";
import { applyFix, checkFindings, findingsOf } from "../support/fixture";

const CODES = ["unknown-type", "unknown-argument", "missing-argument", "unknown-attribute", "deprecated-argument"];
export const EXACT = bundledSchemas("aws").version;

export const requiring = (version) =>
  `terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "${version}" }\n  }\n}\n`;
export const pinned = (fixture, version = EXACT) => {
  const indent = /^\n( *)/.exec(fixture)?.[1] ?? "";
  return `${fixture.trimEnd()}\n${`#- versions.tf\n${requiring(version)}`.replace(/^/gm, indent)}`;
};
export const check = (fixture, version = EXACT) => checkFindings(pinned(fixture, version), { only: CODES });
export const fixed = (fixture) => applyFix(pinned(fixture)).files["main.tf"];
export const schemaFindings = (files) => findingsOf(files).filter(({ code }) => CODES.includes(code));
