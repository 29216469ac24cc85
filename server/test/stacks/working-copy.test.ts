/** What reaches Terraform from a unit. Each answer is that of Terragrunt 1.0.6. */
import { expect, test } from "vitest";
import { planRename } from "../../src/features/refactor/rename";
import { tfstrata } from "../support/built";
import { findingsOf, open, ROOT } from "../support/fixture";
import { scratchFolder } from "../support/scratch";

const DECLARES = 'resource "terraform_data" "a" {}\n';
const terraform = (source, more = "") => `terraform {\nsource = "${source}"\n${more}\n}\n`;
const codesOf = (files) => findingsOf(files).map(({ code }) => code);
const TWICE = { "m/main.tf": "", "m/a.tf": DECLARES, "u/own.tf": DECLARES };

test.each([
  ["../m", "a.tf", true],
  ["../m", "./own.tf", true],
  ["../m", "{a,b}.tf", true],
  ["../m", "b.tf", false],
  ["..//m", "a.tf", false],
  ["..//m", "**/a.tf", true],
  ["..//m", "own.tf", true],
])("with the source %s, excluding %s from the copy leaves one declaration: %s", (source, glob, isOnce) => {
  const unit = terraform(source, `exclude_from_copy = ["${glob}"]`);
  expect(codesOf({ ...TWICE, "u/terragrunt.hcl": unit })).toEqual(isOnce ? [] : ["duplicate-declaration"]);
});

test.each([
  ["shallow", ["duplicate-declaration"]],
  ["deep", []],
])("a unit's own exclusions under a %s merge", (strategy, codes) => {
  const include = `include {\npath = "../root.hcl"\nmerge_strategy = "${strategy}"\n}\n`;
  const files = {
    ...TWICE,
    "root.hcl": 'terraform { exclude_from_copy = ["b.tf"] }',
    "u/terragrunt.hcl": include + terraform("../m", 'exclude_from_copy = ["a.tf"]'),
  };
  expect(codesOf(files)).toEqual(codes);
});

test("a rename reaches a file that a unit does not copy", () => {
  const { workspace } = open({
    "m/main.tf": DECLARES,
    "m/extra.tf": 'output "o" { value = terraform_data.a.id }',
    "u/terragrunt.hcl": terraform("../m", 'exclude_from_copy = ["extra.tf"]'),
  });
  const planned = planRename(workspace, `${ROOT}/m/main.tf`, { line: 0, character: 27 }, "b");
  expect(JSON.stringify(planned)).toContain("m/extra.tf");
});

const accepting = (text) =>
  `variable "v" {\nvalidation {\ncondition = var.v == ${JSON.stringify(text)}\nerror_message = "No."\n}\n}\noutput "o" { value = var.v }`;

test.each([
  ["u", "", "input"],
  ["m", "", "input"],
  ["u", 'include_in_copy = [".h.auto.tfvars"]', "hidden"],
  ["m", 'include_in_copy = [".*"]', "hidden"],
])("a hidden variable file in %s, with '%s', leaves the value %s", (dir, more, value) => {
  const files = {
    "u/terragrunt.hcl": `${terraform("../m", more)}inputs = { v = "input" }`,
    [`${dir}/.h.auto.tfvars`]: 'v = "hidden"',
  };
  expect(codesOf({ ...files, "m/main.tf": accepting(value) })).toEqual([]);
  expect(codesOf({ ...files, "m/main.tf": accepting("other") })).toEqual(["variable-value"]);
});

test("the keys in an input's JSON text are sorted as text", () => {
  const files = { "u/terragrunt.hcl": 'inputs = { v = { "9" = 1, "10" = "<", "-" = 0.5 } }' };
  expect(codesOf({ ...files, "u/main.tf": accepting('{"-":0.5,"10":"\\u003c","9":1}') })).toEqual([]);
  expect(codesOf({ ...files, "u/main.tf": accepting("other") })).toEqual(["variable-value"]);
});

const TEMPLATED = {
  "m/main.tf": 'output "o" { value = local.zone }\n',
  "templates/zone.tf": 'locals { zone = "a" }\n',
  "u/terragrunt.hcl": `${terraform("../m")}generate "g" {\npath = "g.tf"\nif_exists = "overwrite"\ncontents = file("../templates/zone.tf")\n}\n`,
};

test.each([
  ["nothing but templates is no root", {}, ["u"]],
  ["other code too is a root", { "templates/main.tf": DECLARES }, ["templates", "u"]],
])("a folder that holds %s, and a rename there is refused", (_, more, roots) => {
  const { workspace } = open({ ...TEMPLATED, ...more });
  expect(workspace.stacks.dirs()).toEqual(roots.map((dir) => `${ROOT}/${dir}`));
  expect(findingsOf({ ...TEMPLATED, ...more })).toEqual([]);
  const planned = planRename(workspace, `${ROOT}/templates/zone.tf`, { line: 0, character: 10 }, "area");
  expect(JSON.stringify(planned)).toContain("copied into other modules");
});

test("a root stays one if a unit takes its text as an input", () => {
  const unit = `${terraform("../m")}inputs = { hash = md5(file("../other/main.tf")) }\n`;
  const { workspace } = open({ "m/main.tf": DECLARES, "other/main.tf": DECLARES, "u/terragrunt.hcl": unit });
  expect(workspace.stacks.dirs()).toEqual([`${ROOT}/other`, `${ROOT}/u`]);
});

const CALLING = { "m/main.tf": 'module "c" { source = "./c" }\n', "m/c/main.tf": DECLARES };
const USES = "locals { id = terraform_data.a.id }";
const generating = (text) => `${terraform("../m")}generate "g" {\npath = "c/g.tf"\ncontents = "${text}"\n}\n`;

test.each([
  ["generates", { "u/terragrunt.hcl": generating(USES) }, true],
  ["copies", { "u/terragrunt.hcl": terraform("../m"), "u/c/own.tf": USES }, true],
  ["generates without the name", { "u/terragrunt.hcl": generating("locals {}") }, false],
])("a rename minds what a unit %s in a module below its own", (_, files, isRefused) => {
  const { workspace } = open({ ...CALLING, ...files });
  const planned = planRename(workspace, `${ROOT}/m/c/main.tf`, { line: 0, character: 27 }, "b");
  expect(/would leave behind/.test(JSON.stringify(planned))).toBe(isRefused);
});

test("a module is not inlined away from what a unit generates in it", () => {
  const dir = scratchFolder({ ".git/HEAD": "", ...CALLING, "u/terragrunt.hcl": generating(USES) });
  expect(tfstrata(`${dir}/m`, ["inline", "module.c"]).stderr).toContain("would be left behind");
});

const backendIn = (path, ifExists) => `backend = "local"\ngenerate = { path = "${path}", if_exists = "${ifExists}" }`;

test.each([
  [`remote_state {\n${backendIn("a.tf", "overwrite")}\n}`, true],
  [`remote_state = {\n${backendIn("./a.tf", "overwrite")}\n}`, true],
  [`remote_state {\n${backendIn("a.tf", "skip")}\n}`, false],
  [`remote_state {\n${backendIn("b.tf", "overwrite")}\n}`, false],
])("%s takes the place of the module's file: %s", (state, isOnce) => {
  const codes = codesOf({ ...TWICE, "u/terragrunt.hcl": `${terraform("../m")}${state}\n` });
  expect(codes).toEqual(isOnce ? [] : ["duplicate-declaration"]);
});

test.each([
  ['get_env("IF_EXISTS")', []],
  ['"skip"', ["undeclared-reference"]],
])("a name that only the generated file has, with if_exists = %s", (ifExists, codes) => {
  const unit = `${terraform("../m")}generate "g" {\npath = "g.tf"\nif_exists = ${ifExists}\ncontents = "locals { zone = 1 }"\n}\n`;
  expect(codesOf({ "m/main.tf": TEMPLATED["m/main.tf"], "m/g.tf": "", "u/terragrunt.hcl": unit })).toEqual(codes);
});
