import { expect, test } from "vitest";
import { providerDefinitionsAt } from "../../src/features/provider-definition";
import { semanticTokensIn } from "../../src/features/semantic-tokens";
import { open, ROOT } from "../support/fixture";

const PROVIDERS = `
#- providers.tf
provider "aws" {}
provider "aws" {
  alias = "east"
}
#- db/main.tf
terraform {
  required_providers {
    aws = { configuration_aliases = [aws.replica] }
  }
}
`;

test.each([
  ['resource "aws_vpc" "a" { provider = aws.ea$0st }', "providers.tf:3"],
  ['data "aws_vpc" "a" { provider = a$0ws }', "providers.tf:1"],
  ['module "db" {\n  source = "./db"\n  providers = { aws.replica = aws.ea$0st }\n}', "providers.tf:3"],
  ['module "db" {\n  source = "./db"\n  providers = { aws.rep$0lica = aws.east }\n}', "db/main.tf:3"],
  ['resource "aws_vpc" "a" { provider = aws.east[var.re$0gion] }', undefined],
  ['resource "aws_vpc" "a" { provider = aws.we$0st }', undefined],
])("the definition of the provider in %j", (text, expected) => {
  const { workspace, cursor } = open(text + PROVIDERS);
  const [place] = providerDefinitionsAt(workspace, cursor.path, cursor.position) ?? [];
  expect(place && `${place.path.slice(ROOT.length + 1)}:${place.range.start.line + 1}`).toBe(expected);
});

test("each name is marked by what it stands for", () => {
  const { workspace, files } = open(`
    locals {
      all = [for s in data.a_b.one.x : upper(s.name, var.v, module.m.o, a_b.two[count.index].id, s2)]
    }
    resource "a_b" "two" {
      dynamic "rule" {
        for_each = local.all
        content { a = rule.value }
      }
    }
  `);
  const lines = files["main.tf"].split("\n");
  const marked = semanticTokensIn(workspace.file(`${ROOT}/main.tf`)).map(
    ({ range: { start, end }, type }) => `${lines[start.line].slice(start.character, end.character)}:${type}`,
  );
  expect(marked.join(" ")).toBe(
    "all:variable s:parameter a_b:type one:variable upper:function s:parameter v:parameter m:namespace a_b:type two:variable " +
      "count:variable a_b:type two:variable all:variable rule:parameter",
  );
});
