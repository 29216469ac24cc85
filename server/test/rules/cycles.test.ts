import { describe, expect, test } from "vitest";
import { checkFindings, findingsOf } from "../support/fixture";
import { block, resource } from "./blocks";
import { checkJudged } from "./judged";
import { said } from "./said";

const PASS = `
      #- pass/main.tf
      variable "a" { default = 1 }
      variable "b" { default = 1 }
      output "a" { value = var.a }
      output "b" { value = var.b }`;

describe("cycle", () => {
  test.each(
    Object.entries({
      "two resources, each reference marked": `
      resource "terraform_data" "a" { input = terraform_data.b.id }
      #                                       ^^^^^^^^^^^^^^^^^^^ cycle
      resource "terraform_data" "b" { depends_on = [terraform_data.a] }
      # <- cycle`,
      "edges that are never evaluated": `
      locals { id = false ? terraform_data.a[0].id : null }
      # <- cycle
      resource "terraform_data" "a" {
        count = 0
        input = local.id
        # <- cycle
      }`,
      "a local that reads a part of itself": `
      locals { x = { a = 1, b = local.x.a } }
      # <- cycle`,
      "a loop variable that hides a name": `
      locals { x = [for local in [{ x = 1 }] : local.x] }`,
      "modules that feed each other by separate outputs": `
      module "one" {
        source = "./pass"
        a      = module.two.b
      }
      module "two" {
        source = "./pass"
        a      = module.one.b
      }${PASS}`,
      "a call that reads its own output by a literal key": `
      module "one" {
        source = "./pass"
        count  = 2
        a      = module.one[0].b
      }${PASS}`,
      "validations that name each other": `
      variable "a" {
        default = 1
        validation {
          condition     = var.a <= var.b
          # <- cycle
          error_message = "Too large."
        }
      }
      variable "b" {
        default = 1
        validation {
          condition     = var.b >= var.a
          # <- cycle
          error_message = "Too small."
        }
      }`,
      "an override that takes the edge away": `
      resource "terraform_data" "a" { input = terraform_data.b.id }
      resource "terraform_data" "b" { input = terraform_data.a.id }
      #- override.tf
      resource "terraform_data" "b" { input = 1 }`,
    }),
  )("%s", (_, fixture) => void checkJudged(fixture));

  test("none is claimed through a module out of sight", () => {
    checkFindings(`
      module "far" {
        source = "acme/far/aws"
        id     = terraform_data.a.id
      }
      resource "terraform_data" "a" { input = module.far.name }`);
  });

  test.each([
    [
      "has a computed key",
      `
      module "one" {
        source = "./pass"
        count  = 2
        a      = module.one[count.index].b
      }${PASS}`,
    ],
    [
      "holds back everything in that module",
      `
      module "one" {
        source = "./pass"
        count  = terraform_data.a.input
      }
      resource "terraform_data" "a" { input = module.one[0].b }${PASS}`,
    ],
    [
      "local.both is one object, so reading its name also waits for its id",
      `
      locals { both = { name = "a", id = terraform_data.a.id } }
      resource "terraform_data" "a" { input = local.both.name }`,
    ],
    [
      "must be configured before",
      `
      provider "aws" { region = aws_ssm_parameter.region.value }
      resource "aws_ssm_parameter" "region" {}`,
    ],
  ])("a surprising step is explained: %s", (words, fixture) => {
    expect(findingsOf(fixture).find(({ code }) => code === "cycle")?.message).toContain(words);
  });

  test("a tangle is one problem, and shows its shortest loop", () => {
    const found = findingsOf(`
      locals {
        a = [local.b, local.c]
        b = local.a
        c = local.d
        d = local.a
      }`);
    expect(new Set(found.map(({ message }) => message)).size).toBe(1);
    expect(found[0].message).toMatch(/^Cycle: local\.[ab] → local\.[ab] → local\.[ab]\. .*2 more blocks/);
    expect(found[0].related).toHaveLength(5);
  });
});

describe("self-reference", () => {
  const resource = (body) => `resource "terraform_data" "a" {\n${body}\n}\n`;
  const REFUSED = "\n# <- self-reference";

  test.each([
    `input = terraform_data.a.id${REFUSED}`,
    `count = 1\ninput = terraform_data.a[0].id${REFUSED}`,
    `count = 2\ninput = count.index == 0 ? null : terraform_data.a[count.index - 1].id${REFUSED}`,
    `count = length(terraform_data.a)${REFUSED}`,
    `for_each = terraform_data.a${REFUSED}`,
    `lifecycle {\nprecondition {\ncondition = terraform_data.a.id != ""${REFUSED}\nerror_message = "No."\n}\n}`,
    `lifecycle {\nreplace_triggered_by = [terraform_data.a]${REFUSED}\n}`,
    `count = 2\ndepends_on = [terraform_data.a]${REFUSED}`,
    "count = 0\ninput = terraform_data.a[0].id",
    "count = 1\ndepends_on = [terraform_data.a]",
    "count = 2\ndepends_on = [terraform_data.a[0]]",
    "depends_on = [terraform_data.a]",
    `provisioner "local-exec" {\ncommand = "echo \${self.id}"\n}`,
  ])("%j", (body) => void checkJudged(resource(body)));

  test("a data source may depend on itself, and not read itself", () => {
    const data = (line) => `data "terraform_remote_state" "a" {\ncount = 0\nbackend = "local"\n${line}\n}`;
    checkJudged(data("depends_on = [data.terraform_remote_state.a]"));
    checkJudged(data(`workspace = data.terraform_remote_state.a[0].backend${REFUSED}`).replace("= 0", "= 1"));
  });

  test("the id of an import cannot come from its target", () => {
    checkJudged(`${resource("")}import {\nto = terraform_data.a\nid = terraform_data.a.id${REFUSED}\n}`, {
      only: ["self-reference"],
    });
  });

  test("it is a warning where the instances are out of sight", () => {
    checkFindings(
      `variable "n" {}\n${resource("count = var.n\ninput = terraform_data.a[0].id\n# <- warning self-reference")}`,
    );
  });
});

test("fixes of one kind on one finding have different ids", () => {
  const [finding] = findingsOf(`
    resource "terraform_data" "a" { depends_on = [terraform_data.b] }
    resource "terraform_data" "b" { depends_on = [terraform_data.a] }
  `);
  expect(finding.fixes.map(({ id }) => id).sort()).toEqual([
    "remove-depends-on:terraform_data.a",
    "remove-depends-on:terraform_data.b",
  ]);
});

describe("the advice on a trust policy is for principals only", () => {
  const ID = "terraform_data.c.id";
  const DOCUMENT = "data.aws_iam_policy_document.d.json";
  const document = (inner) => block('data "aws_iam_policy_document" "d"', block("statement", inner));

  test.each([
    [true, `jsonencode({ Statement = [{ Principal = { AWS = [${ID}] } }] })`, ""],
    [
      false,
      `jsonencode({ Statement = [{ Principal = { AWS = "1" }, Condition = { StringEquals = { a = ${ID} } } }] })`,
      "",
    ],
    [true, `<<EOT\n{"Principal": {"AWS": "\${${ID}}"}}\nEOT`, ""],
    [false, `<<EOT\n{"Principal": {"AWS": "1"}, "Condition": {"a": "\${${ID}}"}}\nEOT`, ""],
    [true, DOCUMENT, document(`principals { identifiers = [${ID}] }`)],
    [false, DOCUMENT, document(`condition { values = [${ID}] }`)],
  ])("%s for %s", (isAdvised, policy, rest) => {
    const text =
      resource("terraform_data.c", "input = aws_iam_role.r.arn") +
      resource("aws_iam_role.r", `assume_role_policy = ${policy}`) +
      rest;
    expect(said("cycle", text)[0].includes("aws:PrincipalArn")).toBe(isAdvised);
  });
});
