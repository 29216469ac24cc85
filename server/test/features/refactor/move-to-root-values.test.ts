/** What a move to another root could lose without destroying anything: values that an import drops, and comments. */
import { expect, test } from "vitest";
import { moveToRoot } from "../../../src/features/refactor/roots/move";
import { ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";

const attempt = (text, address, more = {}) =>
  refactored({ "app/main.tf": text, ...more }, (workspace) =>
    moveToRoot(workspace, { dir: `${ROOT}/app`, addresses: [address] }, { toDir: `${ROOT}/net` }),
  );
const ignoring = (type, name, more = "") =>
  `resource "${type}" "x" {\n${more}${name} = "a"\nlifecycle { ignore_changes = [${name}] }\n}\n`;
const reader = (value) => `resource "terraform_data" "reader" { input = ${value} }\n`;
const DATABASES = ignoring("aws_db_instance", "password", "count = 2\n");

test.each([
  [ignoring("terraform_data", "input"), "terraform_data.x.output"],
  [ignoring("terraform_data", "triggers_replace"), "terraform_data.x.triggers_replace"],
  [DATABASES, "aws_db_instance.x[*].password"],
  [DATABASES, "aws_db_instance.x[1 - 1].password"],
])("an ignored argument that no import reads back must not be read: %#", (text, value) => {
  const address = /^\w+\.x/.exec(value)[0];
  expect(attempt(text + reader(value), address).refused).toContain("terraform_data.reader would read an empty value");
});

test("a read of the whole resource needs review, and one of another attribute does not", () => {
  const said = (value) => attempt(DATABASES + reader(value), "aws_db_instance.x").reviews.join();
  expect(said("[for each in aws_db_instance.x : each.id]")).toContain("reads the whole resource");
  expect(said("aws_db_instance.x[*].id")).not.toContain("ignore_changes");
});

test("an update that follows from a default is announced, since the steps say to stop at any other", () => {
  const stepsFor = (type) => attempt(`resource "${type}" "x" { name = "a" }\n`, `${type}.x`).steps.join();
  expect(stepsFor("aws_secretsmanager_secret")).toContain("It may also update aws_secretsmanager_secret.x in place");
  expect(stepsFor("aws_ssm_parameter")).not.toContain("may also update");
});

test("the prefix of a random_id is a part of its import id", () => {
  const { files } = attempt('resource "random_id" "x" {\nbyte_length = 4\nprefix = "a"\n}\n', "random_id.x");
  expect(files["net/import-ids.jq"]).toContain(".prefix");
});

test("the comments of an import that has to go stand above its resource", () => {
  const imports = '# Taken over\n\n# Made by hand\nimport {\n  to = aws_vpc.x\n  id = "vpc-1" # The old one\n}\n';
  const { files } = attempt('# Ours\nresource "aws_vpc" "x" {}\n', "aws_vpc.x", { "app/imports.tf": imports });
  expect(files["net/main.tf"]).toBe('# Ours\n# Taken over\n# Made by hand\n# The old one\nresource "aws_vpc" "x" {}\n');
});

test("a local state is read where each environment's backend file puts it", () => {
  const environment = (name) => ({
    [`app/${name}.tfvars`]: "size = 1\n",
    [`app/${name}.tfbackend`]: `path = "${name}.tfstate"\n`,
  });
  const text = `terraform {\nbackend "local" {}\n}\nvariable "size" {}\nresource "aws_vpc" "x" {}\n${reader("[var.size, aws_vpc.x.id]")}`;
  const { files } = attempt(text, "aws_vpc.x", { ...environment("dev"), ...environment("prod") });
  expect(files["app/remote-state.tf"]).toContain("path = var.net_state_path");
  expect(files["app/prod.tfvars"]).toContain('net_state_path = "../net/prod.tfstate"');
});

const together = (text, ...addresses) =>
  refactored({ "app/main.tf": `resource "terraform_data" "x" { input = "a" }\n${text}` }, (workspace) =>
    moveToRoot(
      workspace,
      { dir: `${ROOT}/app`, addresses: ["terraform_data.x", ...addresses] },
      { toDir: `${ROOT}/net` },
    ),
  );
const queue = (line) => `resource "aws_sqs_queue" "q" {\n${line}\n}\n`;

test("a reader that moves too is not replaced by the update after the import", () => {
  const { refused } = together(queue("name = terraform_data.x.output"), "aws_sqs_queue.q");
  expect(refused).toContain("aws_sqs_queue.q would be replaced");
});

test.each([
  [true, `locals { name = terraform_data.x.output }\n${queue("name = local.name")}`, ["aws_sqs_queue.q"]],
  [
    true,
    `resource "aws_iam_user" "u" { name = terraform_data.x.output }\n${queue("name = aws_iam_user.u.name")}`,
    ["aws_iam_user.u", "aws_sqs_queue.q"],
  ],
  [false, queue("name = terraform_data.x.output"), []],
  [false, queue("name = terraform_data.x.input"), ["aws_sqs_queue.q"]],
  [false, queue("tags = { a = terraform_data.x.output }"), ["aws_sqs_queue.q"]],
  [false, queue("name = terraform_data.x.output\nlifecycle { ignore_changes = [name] }"), ["aws_sqs_queue.q"]],
])("a replacement further on needs review: %s, %s", (isReviewed, text, addresses) => {
  const { reviews } = together(text, ...addresses);
  expect(reviews.join().includes("may replace aws_sqs_queue.q")).toBe(isReviewed);
});
