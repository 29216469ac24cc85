import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rename } from "../../src/features/names/rename";
import { findingsOf, open, parseFixture, ROOT, withChanges } from "../support/fixture";
import { scratchFolder, writeFiles } from "../support/scratch";
import { hasTerraform, terraform, terraformInit, terraformPlan } from "../support/terraform";

function renamed(fixture, newName = "fresh") {
  const { workspace, files, cursor } = open(fixture);
  return withChanges(files, rename(workspace, cursor.path, cursor.position, newName));
}

/** In the fixture, `STALE` must become `fresh`, and `KEPT` must stay. Both are spelled `stale`. */
function checkRename(fixture) {
  const spelled = (name) => fixture.replaceAll("STALE", name).replaceAll("KEPT", "stale");
  expect(renamed(spelled("stale"))).toEqual(parseFixture(spelled("fresh")).files);
}

function renamedAt(files, path, text, newName) {
  const { workspace } = open(files);
  const file = workspace.file(`${ROOT}/${path}`);
  return withChanges(files, rename(workspace, file.path, file.lines.positionAt(file.text.indexOf(text)), newName));
}

describe("a rename reaches every use", () => {
  test("of a local, but no plain text and no name that a for binds", () => {
    checkRename(`
      locals {
        $0STALE = { KEPT = 1 }
        other = "local.KEPT \${local.STALE.KEPT} $\${local.KEPT}" # local.KEPT
        bound = [for local in [local.STALE] : local.KEPT]
        lines = <<-EOT
          local.KEPT %{if local.STALE != null}\${local.STALE.KEPT}%{endif}
        EOT
      }
      #- more.tf.json
      { "output": { "a": { "value": "\\"local.KEPT\\" \${local.STALE.KEPT}" } } }
      #- override.tf
      locals {
        STALE = { KEPT = 2 }
      }
      #- other/main.tf
      locals {
        KEPT = 1
      }
    `);
  });

  test("of a variable: callers, overrides, validations and its own variable files", () => {
    checkRename(`
      variable "KEPT" {}
      module "app" {
        source = "./app"

        STALE = var.KEPT
      }
      #- override.tf
      module "app" {
        STALE = 2
      }
      #- terraform.tfvars
      KEPT = 1
      #- second/main.tf.json
      { "module": { "app": { "source": "../app", "STALE": 1 } } }
      #- app/main.tf
      variable "$0STALE" {
        validation {
          condition     = var.STALE > 0
          error_message = "KEPT"
        }
      }
      module "inner" {
        source = "./\${var.STALE}"
      }
      #- app/envs/prod.tfvars
      STALE = 3
      #- app/a.auto.tfvars.json
      { "STALE": 3 }
    `);
  });

  test("of a root's variable, in the files that it loads and those that no other module claims", () => {
    checkRename(`
      #- .tfstrata.json
      { "varFiles": ["envs/prod.tfvars"] }
      #- versions.tf
      terraform {}
      #- common.tfvars
      STALE = 1
      #- envs/backend.tf
      terraform {}
      #- envs/prod.tfvars
      STALE = 2
      #- app/main.tf
      variable "$0STALE" {}
    `);
    checkRename('variable "KEPT" {}\n#- top.tfvars\nKEPT = 1\n#- app/main.tf\nvariable "$0STALE" {}');
  });

  test("of an output, through the each of an override", () => {
    checkRename(`
      module "m" {
        source = "./m"
      }
      resource "terraform_data" "r" {
        for_each = { for key in module.m.STALE : key => module.m }
      }
      #- override.tf
      resource "terraform_data" "r" {
        input = each.value.STALE
      }
      #- m/main.tf
      output "$0STALE" {
        value = ["a"]
      }
    `);
  });

  test("of an output, wherever an instance has been passed", () => {
    checkRename(`
      module "one" {
        source = "./app"
      }
      module "many" {
        source   = "./app"
        for_each = toset(["KEPT"])
      }
      module "else" {
        source = "./else"
      }
      locals {
        held = module.one
        all = [
          module.one.$0STALE.KEPT, module.one["STALE"], module.many["KEPT"].STALE, module.many.KEPT.STALE,
          values(module.many)[*].STALE, [for k, m in module.many : m.STALE], local.held.STALE,
          lookup(module.one, "STALE", null), one(values(module.many)).STALE, length(module.many), module.else.KEPT,
          (true ? module.one : null).STALE, keys(module.many),
        ]
      }
      resource "terraform_data" "a" {
        for_each   = module.many
        input      = each.value.STALE
        depends_on = [module.one, module.one.STALE]
      }
      #- app/main.tf
      output "STALE" {
        value = { KEPT = 1 }
      }
      #- else/main.tf
      output "KEPT" {
        value = 1
      }
    `);
  });

  test("of a data source, from the start of a reference", () => {
    checkRename(`
      data "aws_region" "STALE" {}
      resource "aws_region" "KEPT" {
        depends_on = ["data.aws_region.STALE"]
        name       = da$0ta.aws_region.STALE.name
      }
      check "c" {
        data "http" "a" {
          url = data.aws_region.STALE.name
        }
      }
    `);
  });
});

describe("the moved block", () => {
  test("follows the block, extends earlier ones, and callers' imports follow", () => {
    const files = renamed(`
      module "app" {
        source = "./app"
      }
      import {
        to = module.app.terraform_data.b
        id = "x"
      }
      #- app/main.tf
      resource "terraform_data" "$0b" {} # mine
      resource "terraform_data" "c" {
        lifecycle {
          replace_triggered_by = [terraform_data.b]
        }
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
    `);
    expect(files["main.tf"]).toContain("to = module.app.terraform_data.fresh\n");
    expect(files["app/main.tf"]).toContain(
      '"fresh" {} # mine\n\nmoved {\n  from = terraform_data.b\n  to   = terraform_data.fresh\n}\n',
    );
    expect(files["app/main.tf"]).toContain("[terraform_data.fresh]");
    expect(files["app/main.tf"]).toContain("from = terraform_data.a\n  to   = terraform_data.b\n");
    expect(findingsOf(files)).toEqual([]);
  });

  test("keeps CRLF, and goes into moved.tf for JSON", () => {
    expect(renamedAt({ "main.tf": 'resource "a_b" "old" {\r\n}\r\n' }, "main.tf", "old", "new")).toEqual({
      "main.tf": 'resource "a_b" "new" {\r\n}\r\n\r\nmoved {\r\n  from = a_b.old\r\n  to   = a_b.new\r\n}\r\n',
    });
    expect(renamedAt({ "a.tf.json": '{"resource":{"a_b":{"old":{}}}}' }, "a.tf.json", "old", "new")).toEqual({
      "a.tf.json": '{"resource":{"a_b":{"new":{}}}}',
      "moved.tf": "moved {\n  from = a_b.old\n  to   = a_b.new\n}\n",
    });
  });

  test.skipIf(!hasTerraform)("leaves Terraform nothing to change, from any earlier state", () => {
    const first = parseFixture(`
      resource "terraform_data" "first" {
        count = 2
      }
      module "alpha" {
        source = "./app"
        id     = terraform_data.first[0].id
      }
      #- app/main.tf
      variable "id" {}
      resource "terraform_data" "inner" {
        input = var.id
      }
    `).files;
    const second = renamedAt(renamedAt(first, "main.tf", "first", "second"), "main.tf", "alpha", "beta");
    const third = renamedAt(renamedAt(second, "main.tf", "second", "third"), "app/main.tf", "inner", "core");
    const back = renamedAt(renamedAt(third, "main.tf", "third", "second"), "main.tf", "beta", "alpha");
    for (const deployed of [first, third]) {
      const dir = scratchFolder(deployed);
      terraformInit(dir);
      expect(terraform(dir, ["apply", "-auto-approve"]).status).toBe(0);
      for (const later of deployed === first ? [second, third, back] : [back]) {
        writeFiles(dir, later);
        const { errors, plan } = terraformPlan(dir);
        expect(errors).toEqual([]);
        expect(plan.resource_changes.flatMap(({ change }) => change.actions)).toEqual(["no-op", "no-op", "no-op"]);
      }
    }
  });
});

test("a formatted file is realigned, and any other keeps its layout", () => {
  const rest = (text) => renamedAt({ "main.tf": text }, "main.tf", "x", "longer")["main.tf"];
  expect(rest("locals {\n  x  = 1\n  yy = 2\n}\n")).toBe("locals {\n  longer = 1\n  yy     = 2\n}\n");
  expect(rest("locals {\n\tx=1\n\tyy=2\n}\n")).toBe("locals {\n\tlonger=1\n\tyy=2\n}\n");
});

test.each([
  ["an invalid name", 'variable "$0a" {}', "1st", /not a valid name/],
  ["a reserved name", 'variable "$0a" {}', "source", /cannot be named source/],
  ["a taken name", 'variable "$0a" {}\nvariable "b" {}', "b", /var\.b is already declared, at main\.tf:2/],
  ["a name that a variable file sets", 'variable "$0a" {}\n#- x.tfvars\nb = 1', "b", /x\.tfvars:1 already names/],
  ["a removed address", 'resource "a_b" "$0a" {}\nremoved {\n  from = a_b.b\n}', "b", /already names a_b\.b/],
  [
    "another resource's earlier address",
    'resource "a_b" "$0a" {}\nresource "a_b" "c" {}\nmoved {\n  from = a_b.b\n  to = a_b.c\n}',
    "b",
    /earlier address/,
  ],
  ["a use that a syntax error hides", 'variable "$0abc" {}\noutput "o" {\n  value = var.abc +\n}', "b", /syntax error/],
  ["no name", 'output "o" {\n  value = "te$0xt"\n}', "b", /Put the cursor/],
  [
    "an output whose call is passed on whole",
    'module "m" {\n  source = "./m"\n}\noutput "all" {\n  value = module.m\n}\n#- m/a.tf\noutput "$0a" {\n  value = 1\n}',
    "b",
    /module\.m is passed on whole at main\.tf:5/,
  ],
  [
    "a variable file that two roots may share",
    '#- prod.tfvars\na = 1\n#- x/main.tf\nvariable "$0a" {}\n#- y/main.tf\nvariable "a" {}',
    "b",
    /may do so for \.\.\/y too/,
  ],
  [
    "a variable file that another root loads",
    'variable "$0a" {}\n#- prod.tfvars\na = 1\n#- y/main.tf\nvariable "a" {}\n#- .tfstrata.json\n{"varFiles":["prod.tfvars"]}',
    "b",
    /may do so for y too/,
  ],
  ["a use in the other dialect", 'variable "$0a" {}\n#- x.tofu\nlocals { b = var.a }', "b", /x\.tofu may name var\.a/],
  [
    "a downloaded module's variable",
    `module "m" {\n  source = "acme/m/aws"\n  $0a = 1\n}\n#- .terraform/modules/m/main.tf\nvariable "a" {}
#- .terraform/modules/modules.json\n{"Modules":[{"Key":"m","Dir":".terraform/modules/m"}]}`,
    "b",
    /downloaded module/,
  ],
])("it refuses %s", (_what, fixture, newName, reason) => {
  expect(() => renamed(fixture, newName)).toThrow(reason);
});

test.each(["../../../test-fixtures/sample", "../layers/samples/ecs-and-cloudfront"])(
  "renaming any name in %s leaves the graph the same but for that name",
  (folder) => {
    const dir = join(import.meta.dirname, folder);
    const names = readdirSync(dir, { recursive: true }).filter((name) => name.endsWith(".tf"));
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name), "utf8")]));
    const graphOf = (texts) =>
      open(texts)
        .workspace.rootAt(ROOT)
        .graph.nodes.map(({ address, waitsFor }) => `${address} ${waitsFor.map(({ to, kind }) => [kind, to.address])}`);
    const { workspace } = open(files);
    const declarations = workspace.moduleDirs().flatMap((each) => [...workspace.moduleAt(each).declarations.values()]);
    const named = declarations.filter(({ kind }) => kind !== "provider");
    const newNames = fc.sample(fc.stringMatching(/^zz[a-zé한_0-9-]{3,12}$/), { seed: 7, numRuns: named.length });
    expect(named.length).toBeGreaterThan(8);
    named.forEach(({ name, nameSpan }, index) => {
      const { path, range } = workspace.placeOf(nameSpan);
      const after = graphOf(withChanges(files, rename(workspace, path, range.start, newNames[index])));
      expect(after.join()).toContain(newNames[index]);
      expect(after.map((line) => line.replaceAll(newNames[index], name))).toEqual(graphOf(files));
    });
  },
);
