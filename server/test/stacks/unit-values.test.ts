/** Which value a unit's module is sure to get. Each answer is that of Terragrunt 1.0.6. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, source } from "./listed-plans";

const REFUSED = ["variable-value"];
const codesOf = (files) => findingsOf(files).map(({ code }) => code);
const takes = (type, condition = "var.v != null") =>
  block('variable "v"', `type = ${type}`, block("validation", `condition = ${condition}`, 'error_message = "No."')) +
  'output "o" { value = var.v }\n';
const NUMBER = { "m/main.tf": takes("number") };
const BAD = 'inputs = { v = "bad" }\n';
const UNSEEN = 'jsondecode(get_env("A"))';
const loading = (list, path) => block('extra_arguments "v"', 'commands = ["plan"]', `${list}_var_files = ["${path}"]`);
const hook = (command) => block('before_hook "h"', 'commands = ["plan"]', `execute = ${command}`);

test.each([
  ["a hook that writes a variable file", hook('["sh", "-c", "fetch > a.auto.tfvars"]'), []],
  ["a hook whose script writes one", hook('["sh", "${get_terragrunt_dir()}/write.sh"]'), []],
  ["a hook that only logs", hook('["sh", "log.sh"]'), REFUSED],
  ["a hook that passes a variable file on", hook('["tflint", "--var-file=a.tfvars"]\n# no tfvars'), REFUSED],
  ["an optional file outside the repository", loading("optional", "/elsewhere/a.tfvars"), []],
  ["an optional file that is missing", loading("optional", "${get_terragrunt_dir()}/a.tfvars"), REFUSED],
])("a bad input beside %s", (_, more, codes) => {
  const scripts = { "u/write.sh": "fetch > a.auto.tfvars", "u/log.sh": "date" };
  expect(codesOf({ ...NUMBER, ...scripts, "u/terragrunt.hcl": source("../m", more) + BAD })).toEqual(codes);
});

test.each([
  ["../../m", "required", "../a.tfvars", "a.tfvars", []],
  ["../../m", "required", "../a.tfvars", "live/a.tfvars", []],
  ["../..//m", "required", "../a.tfvars", "live/a.tfvars", []],
  ["../..//m", "required", "../a.tfvars", "a.tfvars", REFUSED],
  ["../../m", "required", "a.tfvars", "live/u/a.tfvars", REFUSED],
  ["../../m", "optional", "a.tfvars", "m/a.tfvars", []],
  ["../../m", "optional", "${get_terragrunt_dir()}/../a.tfvars", "live/a.tfvars", REFUSED],
])("with the source %s, the %s file %s and a bad value in %s", (from, list, path, file, codes) => {
  const unit = `${source(from, loading(list, path))}inputs = { v = 1 }\n`;
  expect(codesOf({ ...NUMBER, "live/u/terragrunt.hcl": unit, [file]: 'v = "bad"' })).toEqual(codes);
});

test.each([
  [`merge(${UNSEEN}, { v = "bad" })`, REFUSED],
  [`merge(${UNSEEN}, { v = 1 })`, []],
  [`merge({ v = "bad" }, ${UNSEEN})`, []],
  [`merge(${UNSEEN}, {})`, []],
])("the inputs %s", (inputs, codes) => {
  expect(codesOf({ ...NUMBER, "u/terragrunt.hcl": `${source("../m")}inputs = ${inputs}\n` })).toEqual(codes);
});

test.each([
  ["shallow", REFUSED],
  ["deep", []],
])("a map over an include's inputs that are out of sight, in a %s merge", (strategy, codes) => {
  const include = block("include", 'path = "../root.hcl"', `merge_strategy = "${strategy}"`);
  const unit = `${include}${source("../m")}inputs = { v = { a = 1 } }\n`;
  const module = takes("object({ a = number, b = number })");
  expect(codesOf({ "m/main.tf": module, "root.hcl": `inputs = ${UNSEEN}\n`, "u/terragrunt.hcl": unit })).toEqual(codes);
});

test.each([
  ["any", '["%%{ if true }y%%{ endif }"]', 'var.v[0] == "y"', []],
  ["any", '{ "$${1 + 1}" = 1 }', 'keys(var.v)[0] == "2"', []],
  ["any", '["$${x}"]', "length(var.v[0]) == 4", []],
  ["any", '["$${x}"]', "length(var.v[0]) == 1", REFUSED],
  ["string", '"%%{ if true }y%%{ endif }"', 'var.v == "y"', REFUSED],
])("a variable of type %s gets %s, and asks for %s", (type, value, condition, codes) => {
  const unit = `${source("../m")}inputs = { v = ${value} }\n`;
  expect(codesOf({ "m/main.tf": takes(type, condition), "u/terragrunt.hcl": unit })).toEqual(codes);
});

test.each([
  ["path.cwd", []],
  ["abspath(path.root)", []],
  ["path.root", REFUSED],
  ['abspath("/etc")', REFUSED],
])("whether %s lies in the unit's folder", (path, codes) => {
  const files = {
    "m/main.tf": block('module "c"', 'source = "./c"', `v = ${path}`),
    "m/c/main.tf": takes("string", 'strcontains(var.v, "/u/")'),
  };
  expect(codesOf({ ...files, "u/terragrunt.hcl": source("../m") })).toEqual(codes);
  expect(codesOf(files)).toEqual(REFUSED);
});
