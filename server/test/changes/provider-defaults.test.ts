import { expect, test } from "vitest";
import { block, changesFor, resource } from "./predicted";

const QUEUE = resource("aws_sqs_queue.q", 'name = "q"');
const tagged = (tags, ...lines) => block('provider "aws"', ...lines, block("default_tags", `tags = ${tags}`));
const UPDATE = ["update aws_sqs_queue.q"];

test.each([
  ["edited default tags", tagged('{ a = "«1¦2»" }'), UPDATE],
  ["a local that they read", tagged("local.tags") + block("locals", 'tags = { a = "«1¦2»" }'), UPDATE],
  ["a new provider block", `«¦${tagged('{ a = "1" }')}»`, UPDATE],
  ["a deleted provider block", `«${tagged('{ a = "1" }')}¦»`, UPDATE],
  ["a deleted provider block without tags", `«${block('provider "aws"', 'region = "us-east-1"')}¦»`, []],
  ["another argument of the provider", tagged('{ a = "1" }', "max_retries = «1¦2»"), []],
  [
    "a provider block that is half typed",
    `«provider "aws" {¦provider "aws {»\n${block("default_tags", 'tags = { a = "1" }')}}\n`,
    [],
  ],
])("%s", (_, provider, changes) => {
  expect(changesFor(QUEUE + provider)).toEqual(changes);
});

test.each([
  ["a", []],
  ["b", UPDATE],
])("a default tag counts unless the resource has its own: %s", (key, changes) => {
  const queue = resource("aws_sqs_queue.q", `tags = { ${key} = "own" }`);
  expect(changesFor(queue + tagged('{ a = "«1¦2»" }'))).toEqual(changes);
});

test("a default tag that goes may stay on a resource that ignores its tags", () => {
  const queue = resource("aws_sqs_queue.q", "lifecycle { ignore_changes = [tags] }");
  expect(changesFor(queue + tagged('{ «a = "1"¦» }'))).toEqual(["perhaps update aws_sqs_queue.q"]);
  expect(changesFor(queue + tagged('{ a = "«1¦2»" }'))).toEqual(UPDATE);
});

test("another instance of a provider with for_each perhaps has other default tags", () => {
  const queue = resource("aws_sqs_queue.q", 'name = "q"', 'provider = aws.r["«a¦b»"]');
  const lines = ['alias = "r"', 'for_each = toset(["a", "b"])'];
  expect(changesFor(queue + tagged("{ r = each.key }", ...lines))).toEqual(["perhaps update aws_sqs_queue.q"]);
  expect(changesFor(queue + block('provider "aws"', ...lines))).toEqual([]);
});
