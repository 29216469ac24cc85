import { expect, test } from "vitest";
import { checkedInEditor } from "../../src/analysis/rename-check";
import { referencesAt } from "../../src/features/names/navigation";
import { renameTargetAt } from "../../src/features/names/rename";
import { planRename } from "../../src/features/refactor/rename";
import { open, parseFixture, withChanges } from "../support/fixture";

function renamed(fixture, name = "ohio") {
  const { workspace, cursor, files } = open(fixture);
  const result = checkedInEditor(workspace, planRename(workspace, cursor.path, cursor.position, name));
  return "refused" in result ? result : { ...result, files: withChanges(files, result.changes) };
}

/** The root's alias and the module's have one name, but are two. */
const stack = (own, called) => `
provider "aws" {
  alias  = "${own}"
  region = "us-east-2"
}
resource "aws_sns_topic" "east" {
  provider = aws.${own}
}
check "east" {
  data "aws_region" "east" {
    provider = "aws.${own}"
  }
}
module "m" {
  source    = "./m"
  providers = { aws = aws.${own}, aws.${called} = aws.${own} }
}
module "remote" {
  source    = "a/b/aws"
  providers = { aws.east = aws.${own} }
}
#- more.tf.json
{ "resource": { "aws_sns_topic": { "json": { "provider": "aws.${own}" } } } }
#- m/main.tf
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.${called}] }
  }
}
resource "aws_sns_topic" "east" {
  provider = aws.${called}
}`;
const IN_ROOT = stack("east", "east").replace("provider = aws.east", "provider = aws.e$0ast");
const IN_MODULE = stack("east", "east").replace("[aws.east]", "[aws.e$0ast]");

test("a configured alias is renamed in its module, with a word on the state", () => {
  const { files, reviews, steps } = renamed(IN_ROOT);
  expect(files).toEqual(parseFixture(stack("ohio", "east")).files);
  expect([reviews, steps]).toEqual([[], [expect.stringContaining("the state names the alias east")]]);
});

test("an alias that a module asks for is renamed in its callers too", () => {
  const { files, reviews, steps } = renamed(IN_MODULE);
  expect([files, reviews, steps]).toEqual([parseFixture(stack("east", "ohio")).files, [], []]);
});

test("an alias has references, and only its own name is offered for editing", () => {
  const { workspace, cursor } = open(IN_MODULE);
  expect(referencesAt(workspace, cursor.path, cursor.position, true)).toHaveLength(3);
  const { name, range } = renameTargetAt(workspace, cursor.path, cursor.position);
  expect([name, range.end.character - range.start.character]).toEqual(["east", 4]);
});

test("OpenTofu's key after an alias stays", () => {
  const text = (alias) =>
    `provider "aws" {\n  alias    = "${alias}"\n  for_each = toset(["east"])\n}\nresource "aws_vpc" "a" {\n  provider = aws.${alias}["east"]\n}\n`;
  expect(renamed(`#- main.tofu\n${text("east").replace("east", "$0east")}`).files["main.tofu"]).toBe(text("ohio"));
});

test.each([
  ['#- b.tf\nprovider "aws" { alias = "ohio" }', "already declared"],
  ['#- b.tf\nresource "aws_vpc" "b" { provider = aws.east', "syntax error"],
  ['#- a.tftest.hcl\nmock_provider "aws" { alias = "east" }', "by name alone"],
  ['#- a.tftest.hcl\nmock_provider "aws" { alias = "ohio" }', "by name alone"],
])("beside %j it is refused", (more, reason) => {
  expect(renamed(`${IN_ROOT}\n${more}`).refused).toContain(reason);
});

test("an alias that is declared nowhere, and a name that is none, are refused", () => {
  expect(renamed('resource "aws_vpc" "a" { provider = aws.$0east }').refused).toContain("declared nowhere");
  expect(renamed(IN_ROOT, "a.b").refused).toBeDefined();
});
