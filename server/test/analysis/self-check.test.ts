import { expect, test } from "vitest";
import { open, parseFixture, ROOT } from "../support/fixture";
import { refactored } from "../support/refactor";

/** Checks a rewrite of whole files, as if a refactoring had planned it. */
function checked(before, after, more = {}) {
  return refactored(before, (workspace) => ({
    reviews: [],
    changes: Object.entries(parseFixture(after).files).map(([name, text]) => {
      const old = workspace.text(`${ROOT}/${name}`);
      return { path: `${ROOT}/${name}`, created: old === undefined, before: old ?? "", after: text, splices: [] };
    }),
    ...more,
  }));
}

const queue = (name = '"jobs"', label = "a") => `resource "aws_sqs_queue" "${label}" {\n  name = ${name}\n}\n`;
const call = 'module "m" {\n  source = "./modules/m"\n}\n';
const moved = (to) => `moved {\n  from = aws_sqs_queue.a\n  to = ${to}\n}\n`;

test("a move into a module in a new folder is safe", () => {
  const after = { "main.tf": call + moved("module.m.aws_sqs_queue.a"), "modules/m/main.tf": queue() };
  expect(checked(queue(), after)).toMatchObject({ reviews: [] });
});

test("the same without its moved block is refused", () => {
  expect(checked(queue(), { "main.tf": call, "modules/m/main.tf": queue() }).refused).toBe(
    "A deployed project would not stay as it is. Its next plan would destroy aws_sqs_queue.a.",
  );
});

test("a new error is refused, and an old one is not", () => {
  const broken = 'output "a" {\n  value = local.gone\n}\n';
  expect(checked(queue(), queue() + broken).refused).toMatch(/^It would bring a new error in main.tf. .*local.gone/);
  expect(checked(queue() + broken, queue('"jobs"', "b") + moved("aws_sqs_queue.b") + broken).reviews).toEqual([]);
});

test("a change in one environment is refused", () => {
  const files = (name) => ({ "main.tf": `variable "name" {}\n${queue(name)}` });
  const before = { ...files("var.name"), "dev.tfvars": 'name = "jobs"\n', "prod.tfvars": 'name = "other"\n' };
  expect(checked(before, files('"jobs"')).refused).toMatch(/In prod, its next plan would replace aws_sqs_queue.a/);
});

test("what hangs on a value out of sight needs review, also in an output", () => {
  const text = (name, output) => `variable "name" {}\n${queue(name)}output "o" {\n  value = ${output}\n}\n`;
  const before = text("var.name", "var.name");
  expect(checked(before, text("lower(var.name)", "var.name")).reviews).toEqual([
    expect.stringContaining("these stay as they are: aws_sqs_queue.a."),
  ]);
  expect(checked(before, text("var.name", "lower(var.name)")).reviews).toEqual([expect.stringContaining("output.o")]);
});

test("a resource may be forgotten only where another root imports it", () => {
  const before = { "a/main.tf": queue() };
  const removed = { "a/main.tf": "removed {\n  from = aws_sqs_queue.a\n  lifecycle {\n    destroy = false\n  }\n}\n" };
  const imported = `${queue()}import {\n  to = aws_sqs_queue.a\n  id = "jobs"\n}\n`;
  const takenOverBy = `${ROOT}/b`;
  expect(checked(before, { ...removed, "b/main.tf": imported }, { takenOverBy }).reviews).toEqual([]);
  expect(checked(before, { ...removed, "b/main.tf": queue() }, { takenOverBy }).refused).toMatch(/would create/);
  expect(checked(before, removed).refused).toMatch(/would forget/);
});

test("text that does not parse cannot be checked", () => {
  const before = { "main.tf": queue(), "b.tf": "locals {\n" };
  expect(checked(before, { "main.tf": `\n${queue()}` }).refused).toMatch(/b.tf is unreadable or does not parse/);
});

test("what every plan changes is not held against a move, and a new timestamp() is", () => {
  const job = (label, trigger) => `resource "terraform_data" "${label}" {\n  triggers_replace = ${trigger}\n}\n`;
  const reader = (label) => queue(`terraform_data.${label}.id`);
  const renamed = "moved {\n  from = terraform_data.a\n  to = terraform_data.b\n}\n";
  const stamp = '"at-${timestamp()}"';
  expect(checked(job("a", stamp) + reader("a"), job("b", stamp) + reader("b") + renamed)).toMatchObject({
    reviews: [],
  });
  expect(checked(job("a", '"x"'), job("a", "timestamp()"))).not.toMatchObject({ reviews: [] });
});

test("an output that reads what differs between environments is compared in each", () => {
  const files = (prefix) => ({
    "main.tf": `variable "env" {}\noutput "edited" {\n  value = "${prefix}-\${var.env}"\n}\noutput "kept" {\n  value = var.env\n}\n`,
    "dev.tfvars": 'env = "dev"\n',
    "prod.tfvars": 'env = "prod"\n',
  });
  expect(open(files("new"), { base: files("old") }).workspace.changes.changedOutputsIn(ROOT)).toEqual(["edited"]);
});
