/** Each verdict is the one that Terraform 1.5.7, 1.9.8 or 1.15.5 gives, or silence where releases before 1.10 differ. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const PRELUDE = `
variable "key" {
  default   = "a"
  sensitive = true
}
variable "secrets" {
  default   = { a = "x" }
  sensitive = true
}
locals {
  plain  = { a = "x" }
  picked = false ? var.secrets : local.plain
}
`;
const settings = (version) => `terraform {\n  required_version = "${version}"\n  backend "local" {}\n}\n`;
const codesUnder = (version, text) => findingsOf(settings(version) + PRELUDE + text).map(({ code }) => code);
const keyedBy = (value) => `resource "terraform_data" "a" {\n  for_each = ${value}\n}\n`;
const output = (value) => `output "a" {\n  value = ${value}\n}\n`;

test.each([
  [keyedBy('var.key != "" ? local.plain : {}'), "for-each-sensitive"],
  [keyedBy("true ? local.plain : var.secrets"), "for-each-sensitive"],
  [keyedBy("merge(local.picked, {})"), "for-each-sensitive"],
  [output('var.key != "" ? "on" : "off"'), "output-sensitive"],
  [output('"%{if var.key != ""}on%{endif}"'), "output-sensitive"],
  [
    'resource "terraform_data" "a" {\n  provisioner "local-exec" {\n    command = "echo ${terraform_data.a.id} ${terraform_data.a.id}"\n  }\n}\n',
    "self-reference",
  ],
])("only later releases refuse %s", (text, code) => {
  expect(codesUnder("~> 1.5.0", text)).toEqual([]);
  expect(codesUnder("~> 1.5", text)).toEqual([code]);
});

test.each([
  [keyedBy("true ? var.secrets : local.plain"), "for-each-sensitive"],
  [keyedBy('var.key != "" ? var.secrets : {}'), "for-each-sensitive"],
  [output('true ? var.key : "none"'), "output-sensitive"],
])("every release refuses %s", (text, code) => {
  expect(codesUnder("~> 1.5.0", text)).toEqual([code]);
});

test.each([
  ["1.5.7", 0],
  [">= 1.5", 0],
  [">= 1.7", 1],
])("under %s, an imported instance gets another key by %d fixes", (version, count) => {
  const counted =
    'locals { names = ["a", "b"] }\nresource "terraform_data" "a" {\n  count = length(local.names)\n  input = local.names[count.index]\n}\n';
  const fixesOf = (more) => findingsOf(settings(version) + counted + more).flatMap(({ fixes }) => fixes);
  expect(fixesOf('import {\n  to = terraform_data.a[0]\n  id = "a"\n}\n')).toHaveLength(count);
  expect(fixesOf("")).toHaveLength(1);
});

test.each([
  [".opentofu-version", "1.9.1", 0],
  [".opentofu-version", "1.10.0", 1],
  [".terraform-version", "1.9.1", 1],
])("with %s at %s, a deleted block is offered %d removed blocks", (file, version, count) => {
  const kept = { [file]: `${version}\n`, "main.tf": 'resource "terraform_data" "b" {}\n' };
  const [finding] = findingsOf(kept, { base: { ...kept, "a.tf": 'resource "aws_s3_bucket" "a" {}\n' } });
  expect([finding.code, finding.fixes.length]).toEqual(["will-destroy", count]);
});
