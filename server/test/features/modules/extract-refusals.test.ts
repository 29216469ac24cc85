/** Where an extraction is refused, or needs review. */
import { describe, expect, test } from "vitest";
import { refactored, safelyRefactored } from "../../support/refactor";
import { extracting } from "./support";

const A = 'resource "terraform_data" "a" {}\n';
const CALLED = '#- m/main.tf\nresource "terraform_data" "x" {}\n';

test.each([
  [
    "replace_triggered_by",
    `${A}resource "terraform_data" "b" {\n  lifecycle { replace_triggered_by = [terraform_data.a] }\n}`,
  ],
  ["no Terraform with moved blocks", `${A}terraform { required_version = "~> 0.15" }`],
  ["override file", `${A}#- override.tf\nresource "terraform_data" "a" { input = 1 }`],
  ["does not rewrite JSON", `${A}#- out.tf.json\n{"output": {"o": {"value": "\${terraform_data.a.id}"}}}`],
  ["syntax error", `${A}#- more.tf\noutput "o" { value = ( }`],
  ["already holds a module", `${A}#- modules/part/main.tf\n${A}`],
  ["has count", `${A}module "part" {\n  source = "./m"\n  count  = 2\n}\n${CALLED}`],
  [
    "also be used by module.other",
    `${A}module "part" { source = "./m" }\nmodule "other" { source = "./m" }\n${CALLED}`,
  ],
  [
    "also be used by far",
    `${A}module "part" { source = "./m" }\n${CALLED}#- far/main.tf\nmodule "m" { source = "git::https://example.com/infra.git//m?ref=main" }`,
  ],
  ["loop variable named module", `${A}output "o" { value = [for module in [1] : terraform_data.a.id] }`],
  ["not a local folder", `${A}module "part" { source = "acme/part/aws" }`],
  [
    "earlier address",
    `${A}module "now" { source = "./m" }\nmoved {\n  from = module.part\n  to   = module.now\n}\n${CALLED}`,
  ],
  ["not declared", 'resource "terraform_data" "b" {}'],
])("it is refused with the reason: %s", (reason, fixture) => {
  expect(refactored(fixture, extracting("terraform_data.a")).refused).toContain(reason);
});

test.each([
  ["before 1.1", `${A}terraform { required_version = ">= 0.15" }`],
  [
    "main.tftest.hcl names terraform_data.a",
    `${A}#- main.tftest.hcl\nrun "r" {\n  assert {\n    condition     = terraform_data.a.id != ""\n    error_message = "x"\n  }\n}`,
  ],
  [
    "now wait for those entries",
    `${A}resource "terraform_data" "b" {}\nmodule "part" {\n  source     = "./m"\n  depends_on = [terraform_data.b]\n}\n${CALLED}`,
  ],
])("it needs review: %s", (reason, fixture) => {
  const planned = refactored(fixture, extracting("terraform_data.a"));
  expect(planned.reviews ?? [planned.refused]).toContainEqual(expect.stringContaining(reason));
});

test("a module that a computed source may call needs review", () => {
  const fixture = `variable "from" {}\nmodule "x" { source = "./\${var.from}" }\n#- lib/main.tf\n${A}`;
  const { reviews } = refactored(fixture, extracting("terraform_data.a", "part", { dir: "lib" }));
  expect(reviews).toContainEqual(expect.stringContaining("callers out of sight"));
});

describe("providers can hand on only what its own module holds", () => {
  const NESTED = `provider "null" {}\nmodule "m" {\n  source = "./m"\n  providers = { null = null }\n}\n#- m/main.tf\nresource "null_resource" "x" {}\n`;
  const ALIASED = 'provider "null" { alias = "b" }\nresource "null_resource" "a" {}\n';

  test("so a new or an existing module is given the default that a call in it passes", () => {
    const existing = `module "part" { source = "./part" }\n${NESTED}#- part/main.tf\n${A}`;
    for (const fixture of [NESTED, existing])
      expect(safelyRefactored(fixture, extracting("module.m"))["main.tf"]).toMatch(/providers = \{\s+null = null\s+\}/);
  });

  test("so a default without a block is left to be inherited", () => {
    const fixture = `${ALIASED}resource "null_resource" "b" { provider = null.b }`;
    const files = safelyRefactored(fixture, extracting("null_resource.a null_resource.b"));
    expect(files["main.tf"]).toMatch(/providers = \{\s+null.b = null.b\s+\}/);
  });

  test("and is refused where it cannot be inherited", () => {
    const fixture = `${ALIASED}module "part" {\n  source = "./m"\n  providers = { null = null.b }\n}\n${CALLED}`;
    expect(refactored(fixture, extracting("null_resource.a")).refused).toContain("no provider block");
  });
});
