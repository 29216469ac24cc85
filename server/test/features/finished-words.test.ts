/** An editor may take the first suggestion on Enter. That must leave a finished word as it is. */
import { expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { open } from "../support/fixture";

const REST = `
#- rest.tf
variable "name" {}
variable "name_prefix" {}
resource "aws_vpc" "main" {
  cidr_block = local.a
}
resource "aws_vpc" "main_two" {}
`;

/** In the order of their rank. */
function offered(text) {
  const { workspace, cursor } = open(text + REST);
  const suggestions = completionAt(workspace, cursor.path, cursor.position)?.suggestions ?? [];
  return suggestions.toSorted((a, b) => a.rank - b.rank).map(({ label, snippet }) => snippet ?? label);
}

const inLocal = (value) => `locals {\n  a = ${value}$0\n}`;
const inResource = (lines) => `resource "aws_eip" "mine" {\n  ${lines}$0\n}`;

test.each([
  ["false", inLocal("false")],
  ["true", inLocal("var.name ? true")],
  ["null", inLocal("{ b = null")],
  ["name", inLocal("var.name")],
  ["main", inLocal("aws_vpc.main")],
  ["for", inLocal("[\n for")],
  ["index", inLocal("[for index in var.name : index")],
  ["v", inLocal("{ for k, v in var.name : k => v if v")],
  ["zone", inLocal('"%{ for zone in var.name }${zone')],
  ["string", 'variable "a" {\n  type = string$0\n}'],
  ["false", 'variable "a" {\n  type = object({ b = optional(bool, false$0\n}'],
  ["null", 'variable "a" {\n  default = null$0\n}'],
  ["all", inResource("lifecycle {\n ignore_changes = all")],
  ["tags", inResource("lifecycle {\n ignore_changes = [tags")],
  ["true", "#- a.tfvars\nname = true$0"],
])("%s comes first in %j", (word, text) => {
  expect(offered(text)[0]).toBe(word);
});

test.each([
  [inLocal("1"), []],
  [inLocal("1."), []],
  [inLocal('"text"'), []],
  [inLocal("upper(var.name)"), []],
  [inLocal("<<EOT"), []],
  [inLocal("<<-E"), []],
  [inLocal("{ f"), ["for"]],
  [inLocal("{ b = 1, na"), []],
  [inLocal("{\n b = 1\n na"), []],
  [inLocal("[for k"), []],
  [inLocal("[for k, v"), []],
  [inLocal("[for k, v in"), ["in"]],
  [inLocal("[for v in var.name i"), []],
  [inLocal("[for v in var.name : v.in if"), ["if"]],
  [inLocal("{ for v in var.name : v => v...\n if"), ["if"]],
  [inLocal('"%{ e'), ["for", "endfor", "if", "else", "endif"]],
  [inResource('provisioner "file" {\n when = d'), ["create", "destroy"]],
  [inResource('dynamic "a" {\n iterator = rule'), []],
  ["moved {\n  from = aws_vpc.ma$0\n}", []],
])("no value is offered in %j", (text, words) => {
  expect(offered(text)).toEqual(words);
});

test.each([
  "1 + ",
  "1 < ",
  "{ b = ",
  "{ (",
  "[\n 1\n ",
  "[for v in ",
  "[for v in var.name : ",
  "{ for v in var.name :\n ",
  "[for v in var.name : v if ",
  '"%{ if ',
])("a value is offered after %j", (value) => {
  expect(offered(inLocal(value))).toEqual(expect.arrayContaining(["var.name", "true", "false", "null"]));
});

test("a directive's variable ends with its loop", () => {
  expect(offered(inLocal('"%{ for zone in var.name }%{ endfor }${z'))).not.toContain("zone");
});
