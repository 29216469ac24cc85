/** Names and keys in any script, and a BOM, where the engine searches plain text or writes a name. */
import { describe, expect, test } from "vitest";
import { rename } from "../../src/features/names/rename";
import { app, moved, NETWORK } from "../features/refactor/root-moves";
import { owner } from "../stacks/linked-stacks";
import { applyFix, findingsOf, open, ROOT } from "../support/fixture";

describe.each(["plain", "한글", "𝒳e\u0301"])("the name %s", (name) => {
  const ALL = `data.terraform_remote_state.${name}.outputs`;
  const renamedBeside = (text) => {
    const { workspace } = open({
      "net/main.tf": owner(""),
      "app/main.tf": text,
      "app/state.tf": `data "terraform_remote_state" "${name}" {\nbackend = "local"\nconfig = { path = "../net/terraform.tfstate" }\n}\n`,
    });
    return rename(workspace, `${ROOT}/net/main.tf`, { line: 3, character: 9 }, "other");
  };

  test("of a state that is read whole stops the rename of an output", () => {
    expect(() => renamedBeside(`output "all" { value = ${ALL} }\n`)).toThrow(/app passes on all outputs/);
  });

  test("of a dependency goes along with the input that reads it", () => {
    const files = app(`variable "id" {}\nresource "aws_vpc" "v" {}\nresource "aws_subnet" "s" { vpc_id = var.id }`, {
      "app/terragrunt.hcl": `dependency "${name}" {\n  config_path = "../base"\n}\ninputs = {\n  id = dependency.${name}.outputs.id\n}\n`,
      "base/main.tf": 'output "id" { value = "x" }\n',
      "base/terragrunt.hcl": "",
    });
    expect(moved(files, "aws_subnet.s").files["net/terragrunt.hcl"]).toContain(`dependency "${name}"`);
  });

  test("of a new root names its state", () => {
    const files = app(`terraform {\nbackend "gcs" {\nbucket = "b"\n}\n}\n${NETWORK}`);
    expect(moved(files, "aws_subnet.web", { to: name }).files[`${name}/main.tf`]).toContain(`prefix = "${name}"`);
  });

  test("of a data source is evidence for a hidden dependency", () => {
    const findings = findingsOf(`
      data "azurerm_client_config" "${name}" {}
      resource "azurerm_key_vault" "v" {}
      resource "azurerm_role_assignment" "a" {
        scope                = azurerm_key_vault.v.id
        role_definition_name = "Key Vault Administrator"
        principal_id         = data.azurerm_client_config.${name}.object_id
      }
      resource "azurerm_key_vault_secret" "s" { key_vault_id = azurerm_key_vault.v.id }
    `);
    expect(findings.map(({ code }) => code)).toContain("hidden-dependency");
  });
});

test("a move saves each environment's state in a file of its own", () => {
  const names = ["dev", "eu-1", "eu_1", "개발", "운영"];
  const values = Object.fromEntries(names.map((name, at) => [`app/${name}.tfvars`, `n = ${at}\n`]));
  const { commands } = moved(app(`variable "n" {}\n${NETWORK}`, values), "aws_subnet.web");
  expect(commands.flatMap((command) => /state pull > before-move\.(.*)\.tfstate/.exec(command)?.[1] ?? [])).toEqual([
    "dev",
    "eu_1-2",
    "eu_1-3",
    "4",
    "5",
  ]);
});

test.each([String.raw`"a\u0008b"`, String.raw`"\u0024$${"$"}{x}"`, '"$${x}"', String.raw`"a\"b\n"`])(
  "a moved block spells the key %s as HCL does",
  (key) => {
    const base = `resource "terraform_data" "a" {\n  count = 1\n  input = ${key}\n}\n`;
    const now = `resource "terraform_data" "a" {\n  for_each = toset([${key}])\n  input    = each.key\n}\n`;
    const { files } = applyFix({ "main.tf": now }, { base: { "main.tf": base }, code: "missing-moved" });
    expect(files["main.tf"]).toContain(`to   = terraform_data.a[${key}]`);
  },
);

describe.each([
  ["a BOM", (text) => `\uFEFF${text}`],
  ["no final newline", (text) => text.trimEnd()],
])("%s", (_, saved) => {
  const asSaved = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, saved(text)]));
  const told = (findings) => findings.map(({ code, place }) => ({ code, place }));

  test("leaves the mark of a missing value where it is", () => {
    const files = {
      "main.tf": 'variable "a" {}\nvariable "b" {}\n',
      "dev.tfvars": "a = 1\nb = 1\n",
      "prod.tfvars": "a = 2\n",
    };
    expect(told(findingsOf(files))).toMatchObject([{ code: "variable-missing" }]);
    expect(told(findingsOf(asSaved(files)))).toEqual(told(findingsOf(files)));
  });

  test("leaves the mark of a deleted block where it is", () => {
    const files = { "main.tf": 'resource "terraform_data" "a" {\n  input = 2\n}\n' };
    const base = {
      "main.tf": `${files["main.tf"].replace("2", "1")}\nresource "terraform_data" "b" {\n  input = 3\n}\n`,
    };
    const plain = told(findingsOf(files, { base }));
    expect(plain).toMatchObject([{ code: "will-destroy" }]);
    expect(told(findingsOf(asSaved(files), { base: asSaved(base) }))).toEqual(plain);
  });

  test("hides no backend file", () => {
    const reader = 'data "terraform_remote_state" "r" {\nbackend = "s3"\nconfig = { bucket = "b", key = "net" }\n}\n';
    const files = {
      "net/main.tf": owner('backend "s3" { bucket = "b" }'),
      "net/prod.conf": 'key = "net"\n',
      "app/main.tf": `${reader}output "o" { value = data.terraform_remote_state.r.outputs.ids }\n`,
    };
    expect(told(findingsOf(asSaved(files)))).toMatchObject([{ code: "stack-output-missing" }]);
  });

  test("hides no call whose source is computed", () => {
    const files = {
      "app/main.tofu": 'module "m" {\n  source = var.source_dir\n}\nvariable "source_dir" { default = "../m" }\n',
      "m/main.tofu": 'variable "n" { type = number }\n',
    };
    expect(open(asSaved(files)).workspace.computedCallersOf(`${ROOT}/m`)).toEqual([`${ROOT}/app`]);
  });
});
