import { describe, expect, test } from "vitest";
import { definitionsAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { checkCount } from "../../src/rules/run";
import { checkFindings, checkFix, findingsOf, open, ROOT, withChanges } from "../support/fixture";

const VARIABLES =
  'variable "size" { default = 1 }\nvariable "zone" { default = 1 }\nvariable "region" { default = 1 }\n';
const SIZE = "size = 1\n";
const namesIn = (files, dir = ROOT) => open({ "main.tf": VARIABLES, ...files }).workspace.stacks.environmentsOf(dir);
const KEYED = 'variable "keys" {}\nresource "terraform_data" "a" { for_each = var.keys }\n';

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

describe("the values of variables", () => {
  test("only the winner is held to the type and the validation, and a secret is not shown", () => {
    const found = checkFindings(`
      variable "pin" {
        type      = number
        sensitive = true
      }
      variable "tier" {
        validation {
          condition     = var.tier != "huge"
          error_message = "Too big."
        }
      }
      #- terraform.tfvars
      tier = "huge"
      #      ^^^^^^ variable-value
      #- dev.tfvars
      pin  = "12"
      tier = "small"
      #- prod.tfvars
      pin = "hunter2"
      #     ^^^^^^^^^ variable-value
    `);
    expect(found.map(({ environments }) => environments)).toEqual([["prod"], ["prod"]]);
    expect(found.map(({ message }) => message).join()).toMatch(/^(?!.*hunter2).*Too big/);
  });

  test.each([
    ["a default", "size = var.size", "", []],
    ["a default, in a call that may have no instance", "count = var.copies\nsize = var.size", "", []],
    ["a variable file", "size = var.size", "size = 0", ["error"]],
    ["the call, which a default turns on", "count = var.on ? 1 : 0\nsize = 0", "", ["error"]],
  ])("a refused value that comes from %s", (_, inputs, given, severities) => {
    const found = findingsOf({
      "main.tf": `variable "size" { default = 0 }\nvariable "on" { default = true }\nvariable "copies" {}
        module "m" {\nsource = "./m"\n${inputs}\n}\n`,
      "m/main.tf": 'variable "size" {\nvalidation {\ncondition = var.size > 0\nerror_message = "Give one."\n}\n}\n',
      "terraform.tfvars": `${given}\n`,
    });
    expect(found.map(({ severity }) => severity)).toEqual(severities);
  });

  test("a module's input is checked at the call, and not where the call has no instance", () => {
    checkFindings(`
      module "wrong" {
        source = "./m"
        size   = "big"
        #        ^^^^^ variable-value
      }
      module "refused" {
        source = "./m"
        size   = 1 - 1
        #        ^^^^^ variable-value
      }
      module "off" {
        source = "./m"
        count  = 0
        size   = 1 - 1
      }
      #- m/main.tf
      variable "size" {
        type = number
        validation {
          condition     = var.size > 0
          error_message = "Positive."
        }
      }
    `);
  });

  test("a left-over value is an info, and a comment in its file silences it", () => {
    checkFindings(`
      variable "size" { default = 1 }
      #- terraform.tfvars
      retired = 1
      # <- info variable-unused-value
      kept = 1 # tfstrata-ignore: variable-unused-value
    `);
  });

  test("a misspelt name is corrected on review", () => {
    const main = 'variable "size" { default = 1 }\n';
    const fix = checkFix({ "main.tf": main, "terraform.tfvars": "sise = 2\n" }, { "terraform.tfvars": "size = 2\n" });
    expect(fix.review).toBeDefined();
  });

  test.each([
    ["the others give it", {}, ["variable-missing"]],
    ["a file that is not loaded gives it", { "secrets.tfvars": "zone = 1" }, []],
    ["a script gives it", { ".git/HEAD": "", Makefile: "prod:\n\tTF_VAR_zone=2 terraform apply" }, []],
    [
      "a script gives another",
      { ".git/HEAD": "", Makefile: "prod:\n\tTF_VAR_zones=2 terraform apply" },
      ["variable-missing"],
    ],
    ["a workspace of HCP Terraform may give it", { "backend.tf": 'terraform {\nbackend "remote" {}\n}' }, []],
    ["its backend gives no values", { "backend.tf": 'terraform {\nbackend "local" {}\n}' }, ["variable-missing"]],
    ["few give it", { "qa.tfvars": SIZE, "uat.tfvars": SIZE }, []],
  ])("a required variable that one environment lacks, where %s", (_, more, codes) => {
    const files = {
      "main.tf": 'variable "size" {}\nvariable "zone" {}',
      "dev.tfvars": `${SIZE}zone = 1`,
      "prod.tfvars": SIZE,
    };
    expect(findingsOf({ ...files, ...more }).map(({ code }) => code)).toEqual(codes);
  });

  test("files of one name that set different variables lack nothing", () => {
    const files = {
      "main.tf": 'variable "size" {}\nvariable "zone" {}',
      "tfvars/prod.tfvars": "zone = 1",
      "tfvars/sandbox.tfvars": "zone = 2",
      "shared/tfvars/prod.tfvars": SIZE,
      "shared/tfvars/sandbox.tfvars": "",
    };
    expect(findingsOf(files).filter(({ place }) => place.path.endsWith("/prod.tfvars"))).toEqual([]);
  });
});

describe("with a base", () => {
  const base = { "main.tf": KEYED, "dev.tfvars": "keys = { a = 1 }", "prod.tfvars": "keys = { a = 1 }" };
  const changesAfter = (edits, before = base) =>
    open({ ...before, ...edits }, { base: before })
      .workspace.changes.in(ROOT)
      .flatMap(({ environment, changes }) =>
        changes.map(({ action, address }) => `${environment} ${action} ${address}`),
      );

  test("an edit to one file changes that environment alone", () => {
    expect(changesAfter({ "prod.tfvars": "keys = {}" })).toEqual(['prod destroy terraform_data.a["a"]']);
    expect(findingsOf({ ...base, "prod.tfvars": "keys = {}" }, { base })).toMatchObject([
      { code: "will-destroy", environments: ["prod"] },
    ]);
  });

  test("a workspace that is no key of a map is still compared", () => {
    const counted = (sizes) => ({
      "main.tf": `resource "terraform_data" "a" { count = lookup(${sizes}, terraform.workspace, 1) }`,
    });
    expect(changesAfter(counted("{ prod = 3 }"), counted("{ prod = 3, dev = 2 }"))).toContain(
      "other workspaces destroy terraform_data.a",
    );
  });

  test("a new fallback for a map of workspaces changes only those that now take it", () => {
    const sized = (size) => ({ "main.tf": `resource "terraform_data" "a" { input = ${size} }` });
    const before = sized("{ dev = 1, prod = 2 }[terraform.workspace]");
    const withFallback = (sizes) => changesAfter(sized(`lookup(${sizes}, terraform.workspace, 5)`), before);
    expect(withFallback("{ dev = 1, prod = 2 }")).toEqual([]);
    expect(withFallback("{ prod = 2 }")).toEqual(["other workspaces update terraform_data.a"]);
  });

  describe("a moved block", () => {
    const named =
      'variable "keys" { type = map(string) }\nresource "aws_s3_bucket" "a" {\nfor_each = var.keys\nbucket = each.value\n}\n';
    const keyed = (dev, prod, moved = "") => ({
      "main.tf": named + moved,
      "dev.tfvars": `keys = { ${dev} = "logs-dev" }`,
      "prod.tfvars": `keys = { ${prod} = "logs-prod" }`,
    });
    const movesOf = (files, before = keyed("old", "old")) =>
      findingsOf(files, { base: before }).filter(({ code }) => code === "missing-moved");

    test.each([
      ["both get the same key", keyed("new", "new"), keyed("old", "old")],
      ["the other never had the key", keyed("new", "other"), keyed("old", "other")],
    ])("is offered where %s", (_, files, before) => {
      expect(movesOf(files, before)).toMatchObject([{ fixes: [{ id: "add-moved" }] }]);
    });

    test.each([
      ["the other keeps the key", keyed("new", "old")],
      ["the other gets another key", keyed("new", "newer")],
    ])("is not offered where %s", (_, files) => {
      expect(movesOf(files)).toMatchObject([{ fixes: [], message: expect.stringContaining("terraform state mv") }]);
    });

    test("is not offered where a switch is thrown in one environment alone", () => {
      const bucket = (label, count) => `resource "aws_s3_bucket" "${label}" {\ncount = ${count}\nbucket = "logs"\n}\n`;
      const switched = (dev) => ({
        "main.tf": `variable "on" {}\n${bucket("a", "var.on ? 0 : 1")}${bucket("b", "var.on ? 1 : 0")}`,
        "dev.tfvars": `on = ${dev}`,
        "prod.tfvars": "on = false",
      });
      expect(movesOf(switched(true), switched(false))).toMatchObject([{ fixes: [], environments: ["dev"] }]);
    });

    test.each([
      ["new", 1],
      ["old", 0],
    ])("in a module that another unit runs with the key %s has %i fixes", (prod, count) => {
      const unit = (key) => `terraform { source = "../app" }\ninputs = { keys = { ${key} = "logs" } }`;
      const units = (dev, prod) => ({
        "app/main.tf": named,
        "dev/terragrunt.hcl": unit(dev),
        "prod/terragrunt.hcl": unit(prod),
      });
      expect(movesOf(units("new", prod), units("old", "old")).map(({ fixes }) => fixes.length)).toEqual([count]);
    });

    test("is not corrected where it is right for another environment", () => {
      const moved = 'moved {\nfrom = aws_s3_bucket.a["old"]\nto = aws_s3_bucket.a["new"]\n}\n';
      const found = movesOf(keyed("new", "newer", moved));
      expect(found[0]).toMatchObject({ environments: ["prod"] });
      expect(found.flatMap(({ fixes }) => fixes)).toEqual([]);
    });
  });

  test("a backend that names another state is told", () => {
    const withKey = (key) => ({ "main.tf": `terraform {\nbackend "s3" { key = "${key}" }\n}` });
    expect(open(withKey("b"), { base: withKey("a") }).workspace.changes.in(ROOT)[0].unseen).toMatchObject([
      { address: "terraform.backend" },
    ]);
  });

  test("a new environment does not take the others' files for gone", () => {
    const before = { "main.tf": 'variable "env" {}', "dev.tfvars": 'env = "dev"', "prod.tfvars": 'env = "prod"' };
    const { workspace } = open({ ...before, "staging.tfvars": 'env = "staging"' }, { base: before });
    expect(workspace.changes.in(ROOT).map(({ environment, isNew, unseen }) => [environment, isNew, unseen])).toEqual([
      ["dev", false, []],
      ["prod", false, []],
      ["staging", true, []],
    ]);
  });

  test("a new environment is only created, also where the base had a single file", () => {
    const { "dev.tfvars": _, ...single } = base;
    expect(changesAfter({ "dev.tfvars": "keys = { b = 1 }" }, single)).toEqual(['dev create terraform_data.a["b"]']);
  });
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

test("the regions of one stage count as one environment that lacks a variable", () => {
  checkFindings(`
    variable "size" {}
    variable "region" {}
    #- env/dev/common.tfvars
    size = 1
    #- env/dev/eu.tfvars
    region = "eu"
    #- env/prod/eu.tfvars
    region = "eu"
    # <- variable-missing
    #- env/prod/us.tfvars
    region = "us"
    # <- variable-missing
  `);
});
