import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { definitionsAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { checkFindings, findingsOf, open, ROOT, withChanges } from "../support/fixture";

const short = (path) => posix.relative(ROOT, path);
const MODULE = {
  "m/main.tf": 'variable "keys" { type = any }\nresource "terraform_data" "a" { for_each = var.keys }\n',
};
const SOURCE = 'terraform { source = "../..//m" }\n';
const include = (more = "") => `include "root" {\npath = find_in_parent_folders("root.hcl")\n${more}\n}\n`;
const codesOf = (files) => findingsOf({ ...MODULE, ...files }).map(({ code }) => code);

test.each([
  ["its own", "", "inputs = { keys = [] }", true],
  ["a set, which arrives as a list", "", 'inputs = { keys = toset(["a"]) }', true],
  ["an include's", "inputs = { keys = [] }", include(), true],
  ["its own over an include's", "inputs = { keys = [] }", `${include()}inputs = { keys = {} }`, false],
  ["an include that is not merged", "inputs = { keys = [] }", include('merge_strategy = "no_merge"'), false],
  [
    "an exposed local",
    "locals { a = [] }",
    `${include("expose = true")}inputs = { keys = include.root.locals.a }`,
    true,
  ],
  [
    "a file that it reads",
    "locals { a = [] }",
    'inputs = { keys = read_terragrunt_config("../root.hcl").locals.a }',
    true,
  ],
  ["the environment", "", 'inputs = { keys = get_env("A", []) }', false],
  ["a map out of sight on top", "", 'inputs = merge({ keys = [] }, yamldecode(sops_decrypt_file("a")))', false],
])("an input from %s", (_, root, unit, isRefused) => {
  expect(codesOf({ "live/root.hcl": root, "live/a/terragrunt.hcl": SOURCE + unit })).toEqual(
    isRefused ? ["for-each-type"] : [],
  );
});

test("a deep include is merged with what wins above it, and not with an include that loses", () => {
  const check = 'validation {\ncondition = join("", var.keys) == "ac"\nerror_message = "No."\n}';
  const files = {
    "m/main.tf": `variable "keys" {\ntype = list(string)\n${check}\n}\noutput "o" { value = var.keys }`,
    "live/root.hcl": 'inputs = { keys = ["a"] }',
    "live/more.hcl": 'inputs = { keys = ["b"] }',
  };
  const unitWith = (strategy) =>
    `${SOURCE}${include('merge_strategy = "deep"')}include "more" {\npath = "../more.hcl"\nmerge_strategy = "${strategy}"\n}\ninputs = { keys = ["c"] }`;
  expect(codesOf({ ...files, "live/a/terragrunt.hcl": unitWith("shallow") })).toEqual([]);
  expect(codesOf({ ...files, "live/a/terragrunt.hcl": unitWith("deep") })).toEqual(["variable-value"]);
});

describe("a module's functions find", () => {
  const READ = 'jsondecode(file("a.json"))';
  const GENERATE = 'generate "a" {\npath = "a.json"\nif_exists = "overwrite"\ncontents = "{}"\n}';

  test.each([
    ["its file", READ, "", {}, true],
    ["the unit's file in its place", READ, "", { "live/a/a.json": "{}" }, false],
    ["a file that only the unit has", READ.replace("a.json", "b.json"), "", { "live/a/b.json": "[]" }, true],
    ["a generated file in its place", READ, GENERATE, {}, false],
    ["the files of both", 'length(fileset(".", "*.json")) == 2 ? {} : null', "", { "live/a/b.json": "" }, false],
  ])("%s", (_, keys, unit, own, isRefused) => {
    const files = {
      "m/main.tf": `resource "terraform_data" "a" { for_each = ${keys} }`,
      "m/a.json": "[]",
      "live/a/terragrunt.hcl": SOURCE + unit,
    };
    expect(codesOf({ ...files, ...own })).toEqual(isRefused ? ["for-each-type"] : []);
  });
});

test("a variable file beats an input", () => {
  expect(
    codesOf({ "live/a/terragrunt.hcl": `${SOURCE}inputs = { keys = [] }`, "live/a/terraform.tfvars": "keys = {}" }),
  ).toEqual([]);
});

test.each([
  ["in the module", { "m/v.tfvars": "keys = {}" }],
  ["out of sight", {}],
])("so does one that extra_arguments passes, %s", (_, files) => {
  const unit =
    'terraform {\nsource = "../../m"\nextra_arguments "a" {\ncommands = ["plan"]\nrequired_var_files = ["v.tfvars"]\n}\n}';
  expect(codesOf({ "live/a/terragrunt.hcl": `${unit}\ninputs = { keys = [] }`, ...files })).toEqual([]);
});

test("a finding in a module names the units that it holds for", () => {
  const unit = (keys) => `terraform { source = "../../../m" }\ninputs = { keys = ${keys} }`;
  const files = { ...MODULE, "live/dev/a/terragrunt.hcl": unit("{}"), "live/prod/a/terragrunt.hcl": unit("1") };
  expect(findingsOf(files)).toMatchObject([{ code: "for-each-type", environments: ["prod"] }]);
  expect(findingsOf(files, { environment: "dev" })).toEqual([]);
});

test("generated text declares names, and its error is shown at its block", () => {
  checkFindings(`
    locals { a = [local.made, local.partly, local.none] }
    #                                       ^^^^^^^^^^ undeclared-reference
    #- terragrunt.hcl
    generate "a" {
    # <- undeclared-reference
      path      = "a.tf"
      if_exists = "overwrite"
      contents  = "locals { made = var.nothing }"
    }
    generate "b" {
      path      = "b.tf"
      if_exists = "overwrite"
      contents  = "locals { partly = \\"\${get_env("A")}\\" }"
    }
  `);
});

test("a terragrunt.hcl that others include is not held to what it generates", () => {
  const parent = 'generate "v" {\npath = "all.tf"\nif_exists = "overwrite"\ncontents = file("variables.tf")\n}';
  const files = {
    "terragrunt.hcl": parent,
    "variables.tf": 'variable "a" {}',
    "a/terragrunt.hcl": "include { path = find_in_parent_folders() }",
  };
  expect(findingsOf({ ...files, "a/main.tf": "locals { a = var.a }" })).toEqual([]);
});

test("a broken or looping include is reported on its line, and the other units are checked", () => {
  checkFindings(`
    #- broken.hcl
    inputs = {
    # <- syntax-error
    #- nested.hcl
    include { path = "a/terragrunt.hcl" }
    #- loop.hcl
    locals { a = read_terragrunt_config("loop.hcl") }
    #- a/terragrunt.hcl
    include "broken" { path = "../broken.hcl" }
    # <- include-invalid
    include "nested" { path = "../nested.hcl" }
    # <- include-invalid
    include "own" { path = "terragrunt.hcl" }
    # <- include-invalid
    include "none" { path = find_in_parent_folders("none.hcl") }
    # <- warning include-invalid
    #- b/terragrunt.hcl
    inputs = read_terragrunt_config("../loop.hcl").locals
    # <- include-invalid
    #- c/terragrunt.hcl
    #- c/main.tf
    locals { a = var.none }
    # <- undeclared-reference
  `);
});

const UNITS = `
  #- m/main.tf
  variable "peer" { default = "" }
  variable "size" { default = 1 }
  resource "terraform_data" "a" { triggers_replace = [var.peer, var.size] }
  output "id" { value = terraform_data.a.id }
  #- live/size.hcl
  locals { size = 1 }
  #- live/db/terragrunt.hcl
  terraform { source = "../../m" }
  inputs = { size = read_terragrunt_config("../size.hcl").locals.size }
  #- live/app/terragrunt.hcl
  terraform { source = "../../m" }
  dependency "db" {
    config_path  = "../db"
    mock_outputs = { id = "mock" }
  }
  inputs = {
    peer = dependency.db.outputs.id
  }
`;

describe("between units", () => {
  const at = (from, to) => {
    const { workspace, cursor, files } = open(UNITS.replace(from, () => to));
    return { files, asked: [workspace, cursor.path, cursor.position] };
  };

  test("completion and definition go to variables and outputs", () => {
    const labels = (from, to) => completionAt(...at(from, to).asked).suggestions.map(({ label }) => label);
    expect(labels("outputs.id", "outputs.id\n    $0")).toEqual(["size"]);
    expect(labels("outputs.id", "outputs.$0")).toEqual(["id"]);
    const lines = (from, to) =>
      definitionsAt(...at(from, to).asked).map(({ path, range }) => `${short(path)}:${range.start.line}`);
    expect([lines("peer = dep", "pe$0er = dep"), lines("outputs.id", "outputs.i$0d")]).toEqual([
      ["m/main.tf:0"],
      ["m/main.tf:3"],
    ]);
  });

  test("a rename reaches inputs, reads and mocks", () => {
    const renamed = ({ files, asked }) => withChanges(files, rename(...asked, "other"))["live/app/terragrunt.hcl"];
    expect(renamed(at('"peer"', '"pe$0er"'))).toContain("other = dependency.db.outputs.id");
    expect(renamed(at('output "id"', 'output "i$0d"'))).toMatch(/\{ other = "mock" \}.*outputs\.other/s);
  });

  test("an edit to a file that a unit reads replaces in that unit, and perhaps in its reader", () => {
    const { changes } = open(UNITS.replace("{ size = 1 }", "{ size = 2 }"), { base: UNITS }).workspace;
    expect(changes.in(`${ROOT}/live/db`)[0].changes).toMatchObject([{ action: "replace", certain: true }]);
    expect(changes.in(`${ROOT}/live/app`)[0].changes).toEqual([]);
    expect(changes.inReadersOf(`${ROOT}/live/db`)).toMatchObject([
      { changes: [{ action: "replace", certain: false }] },
    ]);
  });

  test.each([
    [
      "a part of it that is in sight",
      'read_terragrunt_config("../size.hcl").locals.size',
      '"${get_env("A")}${read_terragrunt_config("../size.hcl").locals.size}"',
      "{ size = 1 }",
      "{ size = 2 }",
      "db",
    ],
    ["the unit that it comes from", "", "", '"../db"', '"../other"', "app"],
  ])(
    "an input that is out of sight perhaps changes with %s, and not with a comment",
    (_, plain, unseen, from, to, unit) => {
      const base = UNITS.replace(plain, () => unseen);
      const changesIn = (present) => open(present, { base }).workspace.changes.in(`${ROOT}/live/${unit}`)[0].changes;
      expect(changesIn(base.replace(from, to))).toMatchObject([{ action: "replace", certain: false }]);
      expect(changesIn(base.replaceAll("inputs = {", "inputs = { /* note */"))).toEqual([]);
    },
  );

  test("a deleted unit is named", () => {
    const present = UNITS.slice(0, UNITS.indexOf("  #- live/app"));
    expect(open(present, { base: UNITS }).workspace.changes.reached().goneDirs.map(short)).toEqual(["live/app"]);
  });

  test("a new version of a remote source is named as out of sight", () => {
    const unit = (ref) => ({ "terragrunt.hcl": `terraform { source = "git::https://example.com/m.git?ref=${ref}" }` });
    expect(open(unit(2), { base: unit(1) }).workspace.changes.in(ROOT)[0].unseen).toMatchObject([
      { address: "terraform.source" },
    ]);
  });
});

test("a stack file makes units from templates, with its values", () => {
  const files = {
    ...MODULE,
    "m/terragrunt.hcl": "inputs = { keys = values.keys }",
    "live/terragrunt.stack.hcl": 'unit "a" {\nsource = "../m"\npath = "a"\nvalues = { keys = [] }\n}',
  };
  const { workspace, findings } = open(files);
  expect(workspace.stacks.dirs().map(short)).toEqual(["live/.terragrunt-stack/a"]);
  expect(findings().map(({ code }) => code)).toEqual(["for-each-type"]);
});

test.each([
  ["by its file", 'inputs = { keys = read_terragrunt_config("../a/terragrunt.hcl").inputs.key }', ["left"]],
  [
    "by its folder",
    'locals { a = read_terragrunt_config("../a") }\ninputs = { keys = local.a.inputs["key"] }',
    ["left"],
  ],
  ["through a file", 'inputs = { keys = read_terragrunt_config("../shared.hcl").locals.key }', ["left"]],
  ["by a dependency", 'dependency "a" { config_path = "../a" }\ninputs = { keys = dependency.a.inputs.key }', ["left"]],
  ["all at once", 'inputs = read_terragrunt_config("../a/terragrunt.hcl").inputs', []],
  ["of another file", 'inputs = read_terragrunt_config("../all.hcl").inputs', ["key", "left"]],
])("an input that another unit takes is used: %s", (_, sibling, unused) => {
  const findings = findingsOf({
    ...MODULE,
    "live/a/terragrunt.hcl": `${SOURCE}inputs = { keys = {}, key = {}, left = 1 }`,
    "live/b/terragrunt.hcl": SOURCE + sibling,
    "live/shared.hcl": 'locals { key = read_terragrunt_config("a/terragrunt.hcl").inputs.key }',
    "live/all.hcl": "inputs = { keys = {} }",
  }).filter(({ code }) => code === "variable-unused-value");
  expect(findings.map(({ message }) => /\b(?:key|left)\b/.exec(message)?.[0])).toEqual(unused);
});

test.each([
  ["m", "info"],
  ["live/m", "warning"],
])("a unit in %s that finds nothing to include is a %s", (dir, severity) => {
  const unit = `${SOURCE}include { path = find_in_parent_folders("root.hcl") }\n`;
  expect(findingsOf({ ...MODULE, [`${dir}/terragrunt.hcl`]: unit })).toMatchObject([
    { code: "include-invalid", severity },
  ]);
});

describe("a required variable that a unit leaves unset", () => {
  const unit = (inputs: string, more = ""): string => `terraform {\nsource = "../m"\n${more}\n}\ninputs = ${inputs}\n`;
  const passing = (line: string): string => unit("{}", `extra_arguments "v" {\ncommands = ["plan"]\n${line}\n}`);
  const FILES = {
    ".git/HEAD": "",
    "m/main.tf":
      'variable "a" {}\nvariable "b" { sensitive = true }\nvariable "outside" {}\nvariable "c" { default = 1 }',
    "dev/terragrunt.hcl": unit("{ a = 1, b = 2, c = 3 }"),
    "prod/terragrunt.hcl": unit("{}"),
  };
  const missing = (files) =>
    findingsOf({ ...FILES, ...files })
      .filter(({ code }) => code === "variable-missing")
      .map(({ severity, place, message }) => `${severity} ${place.path} ${/var\.\w+/.exec(message)}`);

  test("is reported where another unit gives it", () => {
    expect(missing({}).sort()).toEqual([
      `info ${ROOT}/prod/terragrunt.hcl var.b`,
      `warning ${ROOT}/prod/terragrunt.hcl var.a`,
    ]);
  });

  test.each([
    ["only a few give it", { "qa/terragrunt.hcl": unit("{}") }],
    ["its inputs are out of sight", { "prod/terragrunt.hcl": unit('jsondecode(get_env("I"))') }],
    ["it does not parse", { "prod/terragrunt.hcl": unit("{ a = ") }],
    ["it passes variables", { "prod/terragrunt.hcl": passing('env_vars = { TF_VAR_a = "1" }') }],
    ["it looks for a file", { "prod/terragrunt.hcl": passing('optional_var_files = ["secret.tfvars"]') }],
    ["it has a hook", { "prod/terragrunt.hcl": unit("{}", 'before_hook "h" {}') }],
    [
      "it generates values",
      { "prod/terragrunt.hcl": `${unit("{}")}generate "v" {\npath = "v.auto.tfvars"\ncontents = "a = 1"\n}` },
    ],
    ["its module runs in HCP Terraform", { "m/cloud.tf": "terraform {\ncloud {}\n}" }],
    [
      "its state is in HCP Terraform",
      { "prod/terragrunt.hcl": `${unit("{}")}remote_state {\nbackend = "remote"\nconfig = {}\n}` },
    ],
    [
      "it generates a cloud block",
      {
        "prod/terragrunt.hcl": `${unit("{}")}generate "b" {\npath = "b.tf"\ncontents = "terraform {\\ncloud {}\\n}"\n}`,
      },
    ],
    ["its own file gives it", { "prod/terraform.tfvars": "a = 1\nb = 2" }],
    ["a sample names it", { "prod/terraform.tfvars.example": "a = 1\nb = 2" }],
    ["a pipeline sets it", { ".github/workflows/ci.yml": "env:\n  TF_VAR_a: 1\n  TF_VAR_b: 2" }],
  ])("is not where %s", (_, files) => {
    expect(missing(files)).toEqual([]);
  });
});
