import { expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { sortTextOf } from "../../src/features/completion/suggestion";
import { open } from "../support/fixture";

const REST = `
#- rest.tf
module "one" {
  source = "corp/queue/aws"
  topic  = "a"
}
module "other" {
  source = "corp/site/aws"
  domain = module.one.url
}
resource "corp_app" "one" {
  team = module.other.owner
  dynamic "route" {
    for_each = []
    content { path = "/" }
  }
}
data "terraform_remote_state" "net" {}
variable "settings" {}
locals {
  all = [corp_app.one.host, data.terraform_remote_state.net.outputs.vpc_id, var.settings.db.size, var.settings[0].row]
}
resource "aws_sqs_queue" "one" {
  visibility_timeout_seconds = 1
}`;

function offered(text) {
  const { workspace, cursor } = open(text + REST);
  const suggestions = completionAt(workspace, cursor.path, cursor.position)?.suggestions ?? [];
  return suggestions.toSorted((a, b) => (sortTextOf(a) < sortTextOf(b) ? -1 : 1));
}

const labels = (text) => offered(text).map(({ label }) => label);
const guesses = (text) => offered(text).flatMap(({ label, note }) => (note === "used elsewhere" ? label : []));
const inOutput = (value) => `output "new" {\n  value = ${value}\n}`;
const inType = (type, lines) => `resource "${type}" "new" {\n  ${lines}\n}`;

test.each([
  ['module "new" {\n  source = "corp/queue/aws"\n  $0\n}', ["topic"]],
  ['module "new" {\n  source = "corp/queue/aws"\n  topic = "b"\n  $0\n}', []],
  ['module "new" {\n  source = "corp/new/aws"\n  $0\n}', []],
  [`module "new" {\n  source = "corp/queue/aws"\n  count = 1\n}\n${inOutput("module.new[0].$0")}`, ["url"]],
  [inType("corp_app", "$0"), ["route", "team"]],
  [inType("corp_app", "route {\n$0\n}"), ["path"]],
  [inType("corp_app", 'dynamic "route" {\n$0\n}'), []],
  [`${inType("corp_app", "")}\n${inOutput("corp_app.new.$0")}`, ["host"]],
  [inOutput("data.terraform_remote_state.net.outputs.$0"), ["vpc_id"]],
  [inOutput("var.settings.$0"), ["db"]],
  [inOutput("var.settings.db.$0"), ["size"]],
  [inType("corp_app", "for_each = var.settings\n  a = each.value.port\n  b = each.value.$0"), ["port"]],
])("what is out of sight is completed from the rest of the module: %j", (text, expected) => {
  expect(guesses(text)).toEqual(expected);
});

test("the word that is being typed is not offered back", () => {
  expect(labels(inOutput("module.one.u$0"))).toEqual(["url"]);
  expect(guesses(inType("corp_app", "ro$0 {}"))).toEqual(["route", "team"]);
  expect(labels('resource "corp_a$0" "new" {}').filter((each) => each.startsWith("corp"))).toEqual(["corp_app"]);
});

test("a slip is not passed on where the schema is known", () => {
  const slip = 'resource "aws_vpc" "a" {\n  cidr = aws_vpc.b.idd\n}\nresource "aws_vpc" "b" {}\n';
  expect(labels(slip + inType("aws_vpc", "$0"))).not.toContain("cidr");
  expect(labels(slip + inOutput("aws_vpc.a.$0"))).not.toContain("idd");
});

test("what the module already writes comes first", () => {
  expect(labels(inType("aws_sqs_queue", "$0"))[0]).toBe("visibility_timeout_seconds");
  expect(labels('resource "aws_s$0"')[0]).toBe("aws_sqs_queue");
  expect(labels(inOutput("aws_sqs_queue.one.$0")).slice(0, 3)).toEqual(["id", "arn", "name"]);
});

test("among values that fit, shared words and earlier reads decide", () => {
  const variables = ["a", "b", "web_cidr"].map((name) => `variable "${name}" { type = string }\n`).join("");
  const earlier = 'resource "aws_vpc" "old" {\n  cidr_block = var.b\n  tags = { a = var.a }\n}\n';
  expect(labels(variables + earlier + inType("aws_vpc", "cidr_block = var.$0")).slice(0, 3)).toEqual([
    "web_cidr",
    "b",
    "a",
  ]);
});
