/** Each verdict here is that of Terraform 1.15. */
import { describe, expect, test } from "vitest";
import { applyFix, checkFindings, checkFix, findingsOf } from "../support/fixture";
import { block, resource } from "./blocks";
import { checkJudged } from "./judged";
import { reported, said, saying } from "./said";

describe("destroy-provisioner-reference", () => {
  test("only self, the instance key, path and terraform may be read", () => {
    checkFindings(`
      variable "v" {}
      resource "terraform_data" "a" {
        for_each = { a = 1 }
        provisioner "local-exec" {
          command = "\${var.v} \${each.value}"
        }
        provisioner "local-exec" {
          when        = destroy
          on_failure  = continue
          working_dir = "\${path.module}/\${terraform.workspace}/\${each.key}"
          interpreter = [for var in self.input : var.name]
          command     = try(var.v.x, each.value)
          #                 ^^^^^ destroy-provisioner-reference
          #                          ^^^^^^^^^^ destroy-provisioner-reference
        }
      }
    `);
  });

  test("a resource's connection counts, and that of a removed block does not", () => {
    checkFindings(`
      variable "v" {}
      resource "terraform_data" "a" {
        connection { host = var.v }
        #                   ^^^^^ destroy-provisioner-reference
        provisioner "remote-exec" { when = "destroy" }
      }
      resource "terraform_data" "b" {
        connection { host = var.v }
        provisioner "remote-exec" { inline = [] }
      }
      removed {
        from = terraform_data.gone
        connection { host = var.v }
        provisioner "local-exec" {
          when    = destroy
          command = var.v
          #         ^^^^^ destroy-provisioner-reference
        }
      }
    `);
  });
});

describe("replace-trigger-invalid", () => {
  const triggeredBy = (list, count = 1) => `
variable "v" {}
data "a_b" "d" {}
resource "terraform_data" "one" {}
resource "terraform_data" "many" { count = 1 }

# The application.
resource "terraform_data" "app" {
  count = ${count}
  lifecycle {
    replace_triggered_by = ${list}
  }
}`;
  const severitiesOf = (...args) => findingsOf(triggeredBy(...args)).map(({ severity, code }) => `${severity} ${code}`);

  test("resources, instances and attributes pass", () => {
    const list = '[terraform_data.many, terraform_data.many[count.index].id, resource.terraform_data.one.input["a"]]';
    expect(severitiesOf(list)).toEqual([]);
  });

  test.each([
    "[var.v]",
    "[data.a_b.d.id]",
    "[terraform_data.many[var.v]]",
    "[terraform_data.many[count.index + 0]]",
    "[terraform_data.many[*].id]",
    "[md5(terraform_data.one.id)]",
    "[self.id]",
    "[null]",
    "var.v",
  ])("%s is refused", (list) => {
    expect(severitiesOf(list)).toEqual(["error replace-trigger-invalid"]);
  });

  test("what only a planned instance shows is a warning without one", () => {
    expect(severitiesOf("[md5(terraform_data.one.id)]", 0)).toEqual(["warning replace-trigger-invalid"]);
    expect(severitiesOf("[var.v]", 0)).toEqual(["error replace-trigger-invalid"]);
  });

  test.each(['["terraform_data.one"]', '["${terraform_data.one}"]', "terraform_data.one"])(
    "%s is rewritten",
    (list) => {
      const { files, fix } = applyFix(triggeredBy(list));
      expect(files["main.tf"]).toContain("replace_triggered_by = [terraform_data.one]");
      expect(fix.review).toBeDefined();
    },
  );

  test("a value moves into a terraform_data", () => {
    const { files, fix } = applyFix(triggeredBy("[var.v]"));
    expect(files["main.tf"]).toContain('resource "terraform_data" "app_v" {\n  input = var.v\n}\n\n# The application.');
    expect(files["main.tf"]).toContain("[terraform_data.app_v]");
    expect(fix.isChoice).toBe(true);
  });
});

test("constant-required", () => {
  const fixture = `
    variable "v" { default = { a = [for x in [1] : x] } }
    variable "w" { default = "\${var.v}-x" }
    #                           ^^^^^ constant-required
    resource "terraform_data" "a" {
      lifecycle {
        prevent_destroy = var.v
        #                 ^^^^^ constant-required
        ignore_changes  = var.v ? [input] : []
        # <- constant-required
      }
    }
    resource "terraform_data" "b" {
      lifecycle {
        prevent_destroy = !true
        ignore_changes  = all
      }
    }
  `;
  checkFindings(fixture);
  const tofu = findingsOf({
    "main.tofu": 'variable "v" {}\nresource "a_b" "c" {\nlifecycle { prevent_destroy = var.v }\n}\n',
  });
  expect(tofu).toEqual([]);
});

describe("Terraform's own blocks", () => {
  const MODULE = "\n#- m/main.tf\nlocals {}\n";
  const lifecycle = (body) => `lifecycle {\n${body}\n}`;
  const state = 'data "terraform_remote_state" "a" {\ncount = 0\nbackend = "local"';

  test.each([
    ['output "a" {}\n# <- missing-argument'],
    ['output "a" { default = 1 }\n# <- unknown-argument'],
    ['variable "a" { value = 1 }\n# <- unknown-argument'],
    ['variable "a" {\ndefault = 1\nvalidation { condition = var.a > 0 }\n# <- missing-argument\n}'],
    ['variable "a" { default = upper("a") }\n# <- constant-required'],
    ['resorce "terraform_data" "a" {}\n# <- unknown-argument'],
    ["local {}\n# <- unknown-argument"],
    ['provider "terraform" { count = 1 }\n# <- unknown-argument'],
    ['resource "terraform_data" "a" {\nlifecycle {}\nlifecycle {}\n# <- unknown-argument\n}'],
    [`${state}\n${lifecycle("ignore_changes = all\n# <- unknown-argument")}\n}`],
    [`module "m" {\nsource = "./m"\n${lifecycle("prevent_destroy = true\n# <- unknown-argument")}\n}${MODULE}`],
    [`${state}\n${lifecycle('precondition {\ncondition = path.root != ""\nerror_message = "x"\n}')}\n}`],
    ['output "a" { value = 1 }\n#- a_override.tf\noutput "a" { description = "x" }'],
    ['variable "a" { default = [for each in [1] : each] }'],
  ])("%s", (fixture) => {
    checkJudged(`\n${fixture}\n`);
  });

  test("a block that is like no known one may be of a later release", () => {
    checkFindings('\nlanguage {}\nlist "a_b" "c" {}\n');
  });

  test("OpenTofu evaluates a backend, and Terraform ignores that of a called module", () => {
    const backend = 'variable "a" { default = "a" }\nterraform {\nbackend "local" { path = var.a }\n}\n';
    expect(findingsOf({ "main.tofu": backend })).toEqual([]);
    expect(findingsOf({ "main.tf": 'module "m" { source = "./m" }\n', "m/main.tf": backend })).toEqual([]);
  });
});

describe("built-in names", () => {
  test("count, each and self exist only in some places", () => {
    checkFindings(`
      locals {
        a = try(each.key, 1)
        #       ^^^^^^^^ undeclared-reference
        b = [for path in [{ name = 1 }] : path.name]
      }
      resource "a_b" "a" {
        for_each = { a = each.key }
        #                ^^^^^^^^ undeclared-reference
        name     = [count.index, self.id, each.name, each.value.name]
        #           ^^^^^^^^^^^ undeclared-reference
        #                        ^^^^^^^ undeclared-reference
        #                                 ^^^^^^^^^ undeclared-reference
        dynamic "count" {
          for_each = []
          content {
            a = count.value
            b = self.id
            #   ^^^^^^^ warning undeclared-reference
          }
        }
        lifecycle {
          ignore_changes = [path.prefix]
          postcondition {
            condition     = self.id != ""
            error_message = "Empty."
          }
        }
      }
    `);
  });

  test("an override may add the count", () => {
    checkFindings(`
      resource "terraform_data" "a" { input = count.index }
      #- override.tf
      resource "terraform_data" "a" { count = 1 }
    `);
  });

  test("a misspelt attribute is fixed", () => {
    checkFix('output "o" { value = path.modul }', 'output "o" { value = path.module }');
  });
});

describe("providers", () => {
  test("an alias that the root does not configure", () => {
    checkFindings(`
      provider "a" { alias = "east" }
      resource "a_b" "right" { provider = a.east }
      resource "a_b" "wrong" { provider = a.esat }
      #                                   ^^^^^^ undeclared-reference
      #- library/main.tf
      resource "a_b" "passed" { provider = a.west }
    `);
  });

  test("a call passes each alias that the module expects, from one that is configured", () => {
    checkFindings(`
      provider "a" { alias = "east" }
      module "right" {
        source    = "./m"
        providers = { a.peer = a.east }
      }
      module "none" { source = "./m" }
      # <- module-argument
      module "misspelt" {
        source    = "./m"
        providers = { a.peer = a.eats }
        #                      ^^^^^^ undeclared-reference
      }
      #- m/main.tf
      terraform {
        required_providers {
          a = { source = "x/a", configuration_aliases = [a, a.peer] }
        }
      }
    `);
  });

  test("a module with its own provider cannot be repeated", () => {
    checkFindings(`
      module "own" {
        source = "./own"
        count  = 1
      # ^^^^^ module-argument
      }
      module "proxy" {
        source = "./proxy"
        count  = 1
      }
      #- own/main.tf
      provider "a" { region = "x" }
      #- proxy/main.tf
      provider "a" {}
    `);
  });
});

test.each([
  ["for_each", "for-each-type"],
  ["count", "count-type"],
])("a null default for %s is no error in a published module", (argument, code) => {
  const text = `variable "a" { default = null }\nresource "a_b" "c" { ${argument} = var.a }\noutput "o" { value = 1 }\n`;
  expect(findingsOf(text)).toMatchObject([{ code, severity: "warning" }]);
  expect(findingsOf(`${text}terraform {\nbackend "s3" {}\n}\n`)).toMatchObject([{ code, severity: "error" }]);
});

describe("a count that tests an input", () => {
  const module = `
variable "key_arn" { type = string }
variable "name" { type = string }
resource "a_b" "by_id" { count = var.key_arn != null ? 1 : 0 }
resource "a_b" "by_name" { count = var.name != null ? 1 : 0 }
output "o" { value = 1 }
`;
  const call = (source, arn = '"x"') =>
    `resource "aws_kms_key" "key" {}\nmodule "m" {\nsource = "${source}"\nname = "x"\nkey_arn = ${arn}\n}\n`;
  const found = (files) =>
    findingsOf(files)
      .filter(({ place }) => place.path.endsWith("m/main.tf"))
      .map(({ severity, place }) => `${severity} ${place.range.start.line}`);

  test("is an info in a published module", () => {
    expect(found({ "m/main.tf": module })).toEqual(["info 3"]);
    expect(found({ "m/main.tf": module, "m/examples/a/main.tf": call("../..") })).toEqual(["info 3"]);
  });

  test("is told once for a variable", () => {
    const text = `${module}resource "a_b" "again" { count = var.key_arn == null ? 0 : 1 }\n`;
    expect(findingsOf({ "m/main.tf": text })).toMatchObject([{ message: expect.stringContaining("1 more block") }]);
  });

  test.each([
    ["ami_id", "a_b", []],
    ["owner_object_id", "a_b", []],
    ["readers_group_id", "azurerm_role_assignment", []],
    ["security_group_id", "a_b", ["info 3"]],
    ["miami_id", "a_b", ["info 3"]],
  ])("is silent only where the id exists before: %s in %s", (name, type, expected) => {
    expect(found({ "m/main.tf": module.replaceAll("key_arn", name).replace("a_b", type) })).toEqual(expected);
  });

  test("is left to the callers where they are in sight", () => {
    expect(found({ "m/main.tf": module, "live/main.tf": call("../m") })).toEqual([]);
    const failing = call("../..", "aws_kms_key.key.arn");
    expect(found({ "m/main.tf": module, "m/examples/a/main.tf": failing })).toEqual(["error 3"]);
  });
});

test.each([
  ["modules/app", 1],
  ["examples/app", 0],
])("a count that tests an id in %s", (folder, count) => {
  const text =
    block('variable "vpc_id"', "type = string") +
    resource("terraform_data.a", "count = var.vpc_id != null ? 1 : 0") +
    block('output "a"', "value = 1");
  expect(reported("count-unknown", { [`${folder}/main.tf`]: text })).toHaveLength(count);
});

test("a variable in a backend is advised what ends the finding", () => {
  const within = (...lines) => block('variable "p"') + block("terraform", block(...lines));
  expect(said("constant-required", within('backend "local"', "path = var.p"))).toEqual(saying("remove the argument"));
  expect(reported("constant-required", within('backend "local"', "path = var.p"))[0].severity).toBe("warning");
  expect(said("constant-required", within('backend "local"'))).toEqual([]);
  expect(said("constant-required", within("cloud", "organization = var.p"))).toEqual([
    expect.not.stringContaining("-backend-config"),
  ]);
});

test.each([
  ["{ org.example.data = 1 }", "the key org.example.data is a name or a reference. Put it in quotes."],
  ["{ (local.a) = 1 }", "must be a constant"],
  ["{ a = local.a }", "must be a constant"],
])("constant-required: the default %s", (value, words) => {
  const findings = findingsOf(block('variable "a"', `default = ${value}`) + block("locals", "a = 1"));
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["var.p", "Makefile", "\ttofu -chdir=app init", "info"],
  ["var.p", ".github/workflows/ci.yml", "- uses: opentofu/setup-opentofu@v1", "info"],
  ["var.p", "app/init.py", 'run(["terraform", "init", "-backend-config=path=" + p])', "info"],
  ["var.p", "scripts/init.sh", 'terraform init -backend-config="$FILE"', "info"],
  ["var.p", "scripts/init.sh", 'terraform init -backend-config="workspace_dir=a"', "warning"],
  ["var.p", "scripts/init.sh", "# tofu init\nterraform init", "warning"],
  ["var.p", "scripts/infra", 'terraform init \\\n  -backend-config="path=a"', "info"],
  ["var.p", "deno.json", '{ "tasks": { "init": "terraform init -backend-config path=a" } }', "info"],
  ["var.p", "NOTES", "tofu init", "warning"],
  ["var.p", "other/init.sh", "tofu init", "warning"],
  ["terraform_data.a.id", "Makefile", "\ttofu init", "warning"],
])("%s in a backend, where %s holds %j: %s", (value, path, text, severity) => {
  const main = block('variable "p"') + block("terraform", block('backend "local"', `path = ${value}`));
  const found = reported("constant-required", { ".git/HEAD": "", "app/main.tf": main, [path]: text });
  expect(found).toMatchObject([{ severity }]);
});

test.each([
  ["app/init.sh", "info"],
  ["init.sh", "warning"],
])("outside a repository, only the folder's own scripts count: %s", (path, severity) => {
  const main = block('variable "p"') + block("terraform", block('backend "local"', "path = var.p"));
  const found = reported("constant-required", { "app/main.tf": main, [path]: "terraform init -backend-config=path=a" });
  expect(found).toMatchObject([{ severity }]);
});
