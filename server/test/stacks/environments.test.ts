/** Which environments a root has, and how their findings are told. */
import { describe, expect, test } from "vitest";
import { definitionsAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { checkCount } from "../../src/rules/run";
import { checkFindings, findingsOf, open, ROOT, withChanges } from "../support/fixture";
import { KEYED, namesIn, SIZE, VARIABLES } from "./environment-fixtures";

test.each([
  ["sibling files", { "a.tfvars": SIZE, "b.tfvars.json": '{ "size": 2 }', "common.tfvars": SIZE }, ["a", "b"]],
  [
    "folders",
    { "env/a/terraform.tfvars": SIZE, "env/test/x.auto.tfvars": SIZE, "env/common/x.tfvars": SIZE },
    ["a", "test"],
  ],
  [
    "nested folders",
    { "e/prod/eu.tfvars": SIZE, "e/prod/us.tfvars": SIZE, "e/dev/x.tfvars": SIZE },
    ["dev", "prod/eu", "prod/us"],
  ],
  ["secrets beside them", { "dev.tfvars": SIZE, "prod.tfvars": SIZE, "prod.secrets.tfvars": SIZE }, ["dev", "prod"]],
  [
    "files of another root beside them",
    { "dev.tfvars": SIZE, "prod.tfvars": `${SIZE}a = 1\nb = 1`, "prod-gke.tfvars": `${SIZE}a = 1\nb = 1\nc = 1` },
    ["dev", "prod"],
  ],
  [
    "files that all serve other roots too",
    { "dev.tfvars": `${SIZE}a = 1\nb = 1\nc = 1`, "prod.tfvars": `${SIZE}a = 1\nb = 1\nc = 1` },
    ["dev", "prod"],
  ],
  ["one file", { "prod.tfvars": SIZE }, []],
  ["files by topic", { "network.tfvars": SIZE, "dns.tfvars": "zone = 1\n" }, []],
  [
    "topics for each stage",
    { "dev-a.tfvars": SIZE, "prod-a.tfvars": SIZE, "dev-b.tfvars": "zone = 1", "prod-b.tfvars": "zone = 1" },
    [],
  ],
  ["test inputs", { "tests/a.tfvars": SIZE, "tests/b.tfvars": SIZE }, []],
  ["backend settings", { "dev.tfvars": 'bucket = "a"\nregion = "r"', "prod.tfvars": 'bucket = "b"\nregion = "r"' }, []],
  [
    "a setting",
    {
      "x.tfvars": SIZE,
      ".tfstrata.json":
        '{ "environments": { "a": { "varFiles": ["x.tfvars"] }, "b": { "varFiles": ["none.tfvars"] } } }',
    },
    ["a"],
  ],
  [
    "a chosen file",
    { "dev.tfvars": SIZE, "prod.tfvars": SIZE, ".tfstrata.json": '{ "varFiles": ["prod.tfvars"] }' },
    [],
  ],
  [
    "a map",
    { "a.tf": "locals {\n  m = { a = 1, b = 2, common = 3 }\n  x = local.m[terraform.workspace]\n}" },
    ["a", "b"],
  ],
  ["a lookup", { "a.tf": "locals { x = lookup({ default = 1, b = 2 }, terraform.workspace, 0) }" }, ["b", "default"]],
  [
    "two maps",
    { "a.tf": "locals { x = [{ a = 1, b = 2 }[terraform.workspace], { b = 1, c = 2 }[terraform.workspace]] }" },
    ["b"],
  ],
  ["a map with another key", { "a.tf": "locals {\n  k = var.zone\n  x = { a = 1, b = 2 }[local.k]\n}" }, []],
])("environments from %s", (_, files, names) => expect(namesIn(files)).toEqual(names));

test("files away from the roots belong to the root that they are named after", () => {
  const found = checkFindings(`
    #- stacks/app/main.tf
    variable "size" { type = number }
    #- variables/dev/app.tfvars
    size = 1
    #- variables/prod/common.tfvars
    of_another_stack = 1
    #- variables/prod/app.tfvars
    size = "big"
    #      ^^^^^ variable-value
  `);
  expect(found[0].environments).toEqual(["prod"]);
});

test("a workspace has the name that its key is cut from", () => {
  const [finding] = checkFindings(`
    locals {
      stage = trimprefix(terraform.workspace, "app-")
      size  = { dev = 1, prod = 2 }[local.stage]
    }
    resource "terraform_data" "a" { count = terraform.workspace == "app-prod" ? -1 : 1 }
    # <- count-type
  `);
  expect(finding).toMatchObject({ environments: ["prod"], message: expect.stringMatching(/\(Only in prod\.\)$/) });
});

test("what holds everywhere names no environment, and is worked out once", () => {
  const costWith = (count) => {
    const files = Array.from({ length: count }, (_, at) => [`envs/e${at}.tfvars`, `size = ${at}`]);
    const blocks = Array.from({ length: 30 }, (_, at) => `resource "terraform_data" "r${at}" { count = 1 }`);
    const before = checkCount();
    const found = findingsOf({
      "main.tf": `variable "size" {}\nlocals { a = var.no }\n${blocks.join("\n")}`,
      ...Object.fromEntries(files),
    });
    expect(found.map(({ code, environments }) => [code, environments])).toEqual([["undeclared-reference", undefined]]);
    return checkCount() - before;
  };
  expect(costWith(20) - costWith(2)).toBeLessThan(18 * 5);
});

test("one environment can be picked", () => {
  const files = { "main.tf": KEYED, "dev.tfvars": "keys = {}", "prod.tfvars": "keys = 1" };
  expect(["dev", "prod"].map((environment) => findingsOf(files, { environment }).length)).toEqual([0, 1]);
});

test("a fix that rests on one environment's values is not offered where another's differ", () => {
  const main =
    'variable "names" { type = list(string) }\nprovider "aws" {}\nresource "aws_sqs_queue" "a" {\n  count = length(var.names)\n  name = var.names[count.index]\n}';
  const fixesWith = (prod, options) =>
    findingsOf(
      { "main.tf": main, "dev.tfvars": 'names = ["a", "b"]', "prod.tfvars": `names = ${prod}` },
      options,
    ).flatMap(({ fixes }) => fixes);
  expect(fixesWith('["a", "b"]')).toHaveLength(1);
  expect(fixesWith('["b", "c"]')).toEqual([]);
  expect(fixesWith('["b", "c"]', { environment: "dev" })).toEqual([]);
});

test("past the limit, the first are checked and a warning says so", () => {
  const files = Array.from({ length: 65 }, (_, at) => [`e${at + 10}.tfvars`, "keys = 1"]);
  expect(findingsOf({ "main.tf": KEYED, ...Object.fromEntries(files) })).toMatchObject([
    { code: "not-checked", message: expect.stringContaining("65 environments, and only the first 64") },
    { code: "for-each-type" },
  ]);
});

test.each(["bucket", "address", "organization"])("files that set only a backend's %s are no environments", (key) => {
  const { workspace } = open({
    "main.tf": 'variable "size" {}\n',
    "dev.tfvars": "size = 1\n",
    "prod.tfvars": "size = 2\n",
    "dev-state.tfvars": `${key} = "dev"\n`,
    "prod-state.tfvars": `${key} = "prod"\n`,
    "staging.tfvars": `${key} = "staging"\n`,
  });
  expect(workspace.stacks.environmentsOf(ROOT)).toEqual(["dev", "prod"]);
});

describe("variable files outside the root", () => {
  const BESIDE = { "terraform/main.tf": VARIABLES, "environments/dev.tfvars": SIZE, "environments/prod.tfvars": SIZE };
  const NAMED = {
    "components/net/main.tf": VARIABLES,
    "components/app/main.tf": VARIABLES,
    "environments/net/dev.tfvars": SIZE,
    "environments/net/prod.tfvars": SIZE,
  };
  const BOTH = ["dev", "prod"];

  test.each([
    ["beside the only root", BESIDE, "terraform", BOTH],
    [
      "in folders beside it",
      { "terraform/main.tf": VARIABLES, "env/dev/terraform.tfvars": SIZE, "env/prod/terraform.tfvars": SIZE },
      "terraform",
      BOTH,
    ],
    ["beside two roots", { ...BESIDE, "other/main.tf": VARIABLES }, "terraform", []],
    ["in two folders", { ...BESIDE, "vars/qa.tfvars": SIZE, "vars/uat.tfvars": SIZE }, "terraform", []],
    ["that set other names", { ...BESIDE, "environments/prod.tfvars": `${SIZE}a = 1\nb = 1` }, "terraform", []],
    [
      "that lack one of its workspaces",
      { ...BESIDE, "terraform/w.tf": "locals { a = { dev = 1, qa = 2 }[terraform.workspace] }" },
      "terraform",
      ["dev", "qa"],
    ],
    ["in a folder of its name", NAMED, "components/net", BOTH],
    ["in a folder of another's name", NAMED, "components/app", []],
    ["in a folder of two roots' name", { ...NAMED, "old/net/main.tf": VARIABLES }, "components/net", []],
  ])("%s", (_, files, dir, names) => {
    expect(open(files).workspace.stacks.environmentsOf(`${ROOT}/${dir}`)).toEqual(names);
  });

  test("an entry leads to the variable of the only root", () => {
    const found = definitionsAt(open(BESIDE).workspace, `${ROOT}/environments/dev.tfvars`, { line: 0, character: 1 });
    expect(found.map(({ path }) => path)).toEqual([`${ROOT}/terraform/main.tf`]);
  });

  test("a name is unused only where no other root may load the file", () => {
    const codes = (files) => findingsOf(files).map(({ code }) => code);
    expect(codes({ ...BESIDE, "environments/prod.tfvars": `${SIZE}zome = 1` })).toEqual(["variable-unused-value"]);
    expect(codes({ ...NAMED, "environments/net/prod.tfvars": `${SIZE}zome = 1` })).toEqual([]);
  });

  test.each([
    [BESIDE, "terraform"],
    [{ ...NAMED, "components/app/main.tf": "" }, "components/net"],
  ])("a rename reaches them", (files, dir) => {
    const after = withChanges(
      files,
      rename(open(files).workspace, `${ROOT}/${dir}/main.tf`, { line: 0, character: 11 }, "big"),
    );
    expect(Object.values(after).filter((text) => text === "big = 1\n")).toHaveLength(2);
  });
});
