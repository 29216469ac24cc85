import { expect, test } from "vitest";
import { toJSONSchema } from "zod";
import { settingsSchema } from "../../src/analysis/settings/schema";
import { labelsOf } from "../../src/layers/labels";
import { block } from "../rules/blocks";
import { findingsOf, open, ROOT } from "../support/fixture";

const UNDECLARED = 'output "a" { value = var.none }\n';
const json = JSON.stringify;
const told = (files, options) =>
  findingsOf(files, options).map(
    ({ place, severity, code }) => `${place.path.slice(ROOT.length + 1)} ${severity} ${code}`,
  );

test("the published schema is the one that the code reads by", async () => {
  const schema = toJSONSchema(settingsSchema, { target: "draft-7" });
  await expect(`${json(schema, undefined, 2)}\n`).toMatchFileSnapshot("../../../schemas/tfstrata.schema.json");
});

test("a file of version 1 opens whole", () => {
  const stored = `{
    "$schema": "./tfstrata.schema.json", "version": 1, "dialect": "opentofu", "ignore": ["old/"],
    "rules": { "count-type": "info" }, "varFiles": ["prod.tfvars"], "catalog": { "acme_*": { "layer": "Binding" } }
  }`;
  const { workspace, findings } = open({
    ".tfstrata.json": stored,
    "prod.tfvars": 'n = "many"\n',
    "app/main.tf": 'variable "n" {}\n',
    "app/more.tofu": 'resource "acme_link" "a" { count = var.n }\n',
    "old/main.tf": UNDECLARED,
  });
  expect(findings().map(({ severity, code }) => [severity, code])).toEqual([["info", "count-type"]]);
  const root = workspace.rootAt(`${ROOT}/app`);
  expect(labelsOf(root.graph.resourcesOfType("acme_link")[0], root).layer).toBe("Binding");
});

test("the nearest file wins for each rule, and a flag wins over all", () => {
  const files = {
    ".tfstrata.json": json({ rules: { "undeclared-reference": "off" }, dialect: "opentofu" }),
    "a/main.tf": UNDECLARED,
    "b/.tfstrata.json": json({ rules: { "undeclared-reference": "warning" } }),
    "b/main.tf": "",
    "b/more.tofu": UNDECLARED,
  };
  expect(told(files)).toEqual(["b/more.tofu warning undeclared-reference"]);
  expect(told(files, { dialect: "terraform" })).toEqual([]);
});

test("a finding that is unsure is not raised to an error", () => {
  const files = {
    ".tfstrata.json": json({ rules: { "count-type": "error" } }),
    "main.tf": 'variable "n" { default = "many" }\nresource "a_b" "c" { count = var.n }\n',
    "prod.tfvars": "n = 1\n",
  };
  expect(told(files)).toEqual(["main.tf warning count-type"]);
});

test.each(["gen", "./gen", "gen/**", "**/gen/*.tf", "/gen/"])("ignore takes %s", (pattern) => {
  const files = { ".tfstrata.json": json({ ignore: [pattern] }), "gen/a.tf": UNDECLARED, "general/a.tf": UNDECLARED };
  expect(told(files)).toEqual(["general/a.tf error undeclared-reference"]);
});

test("a BOM, CRLF, comments and a trailing comma are no mistakes", () => {
  const text = '\uFEFF{\r\n\t// 규칙\r\n\t"rules": { "undeclared-reference": "off", },\r\n}';
  expect(told({ ".tfstrata.json": text, "main.tf": UNDECLARED })).toEqual([]);
});

test.each([
  ['"rules": { "cycel": "off" }', /no rule "cycel"\. Did you mean "cycle"\?/],
  ['"rules": { "cycle": 0 }', /rules\.cycle is not used.*"warning"/],
  ['"dialet": "opentofu"', /no setting "dialet"\. Did you mean "dialect"\?/],
  ['"varFiles": "a.tfvars"', /varFiles is not used.*expected array/],
  ['"catalog": { "a_b": { "layer": "Bound" } }', /catalog\.a_b\.layer is not used/],
  ['"catalog": { "a_b": { "parts": [{ "path": "x", "label": "Binding" }] } }', /parts\.0\.reason/],
  ['"version": 2', /Update tfstrata/],
])("%s is told on its line, and the rest still applies", (entry, message) => {
  const [finding, ...others] = findingsOf({
    ".tfstrata.json": `{\n"ignore": ["*.tf"],\n${entry}\n}`,
    "a.tf": UNDECLARED,
  });
  expect(finding).toMatchObject({ code: "invalid-settings", message: expect.stringMatching(message) });
  expect(finding.place.range.start.line).toBe(2);
  expect(others).toEqual([]);
});

test.each(['{ "rules": ', "[]", "null"])("%s is no settings file, and the code is still checked", (text) => {
  expect(told({ ".tfstrata.json": text, "a.tf": UNDECLARED })).toEqual([
    ".tfstrata.json warning invalid-settings",
    "a.tf error undeclared-reference",
  ]);
});

test("folders that git ignores or a tool has filled hold no roots", () => {
  const dirs = ["build", "a/tmp", "a/cache/deep", "b/tmp", ".terraform/modules/m", "c/.terragrunt-cache/x"];
  const files = Object.fromEntries(dirs.map((dir) => [`${dir}/main.tf`, UNDECLARED]));
  const ignores = { ".gitignore": "\uFEFF/build\r\ntmp/\r\n", "a/.gitignore": "cache\n", "b/.gitignore": "!tmp\n" };
  expect(told({ ...files, ...ignores })).toEqual(["b/tmp/main.tf error undeclared-reference"]);
});

test.each([
  [[], ["constant-required"]],
  [[".opentofu-version"], []],
  [[".opentofu-version", ".terraform-version"], ["constant-required"]],
  [[".opentofu-version", "app/.terraform-version"], ["constant-required"]],
  [["app/.opentofu-version", ".terraform-version"], []],
])("the version files %j tell the dialect", (paths, codes) => {
  const main = block('variable "p"') + block("terraform", block('backend "local"', "path = var.p"));
  const pins = Object.fromEntries(paths.map((path) => [path, "1.10.0\n"]));
  expect(findingsOf({ ...pins, "app/main.tf": main }).map(({ code }) => code)).toEqual(codes);
});
