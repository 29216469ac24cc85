/** A block gets its schema by its provider's source. */
import { expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { findingsOf, open } from "../support/fixture";

const requiring = (name, source) =>
  `terraform {\n  required_providers {\n    ${name} = { source = "${source}" }\n  }\n}\n`;

function suggested(text) {
  const { workspace, cursor } = open(text);
  return completionAt(workspace, cursor.path, cursor.position).suggestions.map(({ label }) => label);
}

test.each([
  ["aws", "hashicorp/aws", "aws_vpc", true],
  ["amazon", "hashicorp/aws", "aws_vpc", true],
  ["aws", "registry.opentofu.org/hashicorp/aws", "aws_vpc", true],
  ["aws", "opentofu/aws", "aws_vpc", true],
  ["google-beta", "hashicorp/google-beta", "google_compute_network", true],
  ["aws", "acme/aws", "aws_vpc", false],
  ["aws", "hashicorp/google", "aws_vpc", false],
])("%s from %s, for %s, has a schema: %s", (name, source, type, hasSchema) => {
  const block = (line = "") =>
    `${requiring(name, source)}resource "${type}" "a" {\n  provider = ${name}\n  ${line}\n}\n`;
  const counted = `resource "terraform_data" "b" { count = length(${type}.a.id) }`;
  expect({
    argument: suggested(block("$0")).some((label) => label === "cidr_block" || label === "mtu"),
    attribute: suggested(`${block()}output "o" { value = ${type}.a.$0 }`).includes("id"),
    unknown: findingsOf(block() + counted).some(({ code }) => code === "count-unknown"),
  }).toEqual({ argument: hasSchema, attribute: hasSchema, unknown: hasSchema });
});

test.each([
  ["integrations/github", true],
  ["hashicorp/github", true],
  ["acme/github", false],
])("github from %s has a schema: %s", (source, hasSchema) => {
  const text = `${requiring("github", source)}resource "github_repository" "a" {\n  $0\n}\n`;
  expect(suggested(text).includes("visibility")).toBe(hasSchema);
});

test("a provider block and a type's name are completed by source too", () => {
  expect(suggested(`${requiring("amazon", "hashicorp/aws")}provider "amazon" {\n  $0\n}`)).toContain("region");
  expect(suggested(`${requiring("aws", "acme/aws")}provider "aws" {\n  $0\n}`)).not.toContain("region");
  expect(suggested(`${requiring("aws", "hashicorp/aws")}resource "$0`)).toContain("aws_vpc");
  expect(suggested(`${requiring("aws", "acme/aws")}resource "$0`)).not.toContain("aws_vpc");
});
