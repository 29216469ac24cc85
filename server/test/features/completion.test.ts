import { expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { open } from "../support/fixture";

const REST = `
#- rest.tf
variable "size" {
  type = object({ min = number, max = number })
}
locals {
  tags = { team = "a", "not a name" = 1 }
}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}
resource "aws_subnet" "app" {
  count  = 2
  vpc_id = aws_vpc.main.id
}
data "aws_region" "now" {}
module "db" {
  source = "./db"
  name   = aws_eip.mine.id
}
#- db/main.tf
variable "name" {}
variable "port" {
  default = 1
}
output "host" {
  value = var.name
}
output "port" {
  value = var.port
}
`;

function suggestions(text) {
  const { workspace, cursor } = open(text + REST);
  return completionAt(workspace, cursor.path, cursor.position)?.suggestions ?? [];
}

const labels = (text) => suggestions(text).map(({ label }) => label);
const inResource = (line) => `resource "aws_eip" "mine" {\n  ${line}\n}`;
const notes = (line) => Object.fromEntries(suggestions(inResource(line)).map(({ label, note }) => [label, note]));

test.each([
  ["a = var.$0", ["size"]],
  ["a = var.size.$0", ["min", "max"]],
  ["a = local.tags.te$0", ["team"]],
  ["a = data.$0", ["aws_region.now"]],
  ["a = [upper(aws_vpc.$0", ["main"]],
  ['a = "x-${module.db.$0', ["host", "port"]],
  ["a = <<E\n${path.$0}\nE", ["module", "root", "cwd"]],
  ["count = 1\n  a = count.$0", ["index"]],
  ["a = each.$0", []],
  ["a = aws_subnet.app.$0", []],
  ["a = f(x).$0", []],
  ['a = "var.$0"', []],
  ["a = 1 # var.$0", []],
  ["a = <<E\nvar.$0\nE", []],
])("%j", (line, expected) => {
  expect(labels(inResource(line)).sort()).toEqual(expected.sort());
});

test("an expression may start with what is in scope, or a function", () => {
  const offered = labels(inResource("a = [for k, v in local.tags : $0"));
  expect(offered).toEqual(
    expect.arrayContaining(["k", "v", "var.size", "aws_vpc.main", "module.db", "cidrsubnet", "try"]),
  );
  expect(offered).not.toContain("aws_eip.mine");
  expect(labels(inResource("depends_on = [$0]"))).toEqual([
    "aws_vpc.main",
    "aws_subnet.app",
    "data.aws_region.now",
    "module.db",
  ]);
});

test("attributes say which are known only after apply", () => {
  expect(notes("a = aws_vpc.main.$0")).toMatchObject({ id: "string, known after apply", cidr_block: "string" });
  expect(notes("a = aws_subnet.app[count.index].$0").arn).toBe("string, known after apply");
  expect(notes("a = aws_subnet.app[*].$0").vpc_id).toBe("string, known after apply");
  expect(notes("a = data.aws_region.now.$0").endpoint).toBe("string");
});

test("a reference that would close a cycle is marked and ranked last", () => {
  expect(notes("a = module.db.$0")).toEqual({ host: "closes a cycle", port: "number" });
  expect(notes("depends_on = [$0]")["module.db"]).toBe("closes a cycle");
  const all = suggestions('resource "aws_eip" "mine" {\n  a = aws_nat.b.id\n}\nresource "aws_nat" "b" {\n  a = $0\n}');
  const last = Math.max(...all.map(({ rank }) => rank));
  expect(all.filter(({ rank }) => rank === last).map(({ label }) => label)).toEqual(["aws_eip.mine"]);
});

test("arguments and blocks come from the schema, without those that are set or only computed", () => {
  const offered = labels('resource "aws_security_group" "a" {\n  name = "a"\n  vp$0\n}');
  expect(offered).toEqual(expect.arrayContaining(["vpc_id", "for_each", "lifecycle", "timeouts"]));
  for (const label of ["name", "arn", "id"]) expect(offered).not.toContain(label);
  const nested = 'resource "aws_ecs_service" "a" {\n  dynamic "load_balancer" {\n    content {\n      $0';
  expect(suggestions(nested).find(({ label }) => label === "container_port").note).toBe("number, required");
});

test("a call takes its module's inputs, and a variable file the root's", () => {
  const inputs = suggestions('module "two" {\n  source = "./db"\n  $0\n}');
  expect(inputs.slice(0, 2).map(({ label, note }) => [label, note])).toEqual([
    ["name", "required"],
    ["port", undefined],
  ]);
  expect(labels("#- a.tfvars\n$0")).toEqual(["size"]);
});

test("a header takes the bundled types", () => {
  expect(labels('resource "sbucket$0')).toContain("aws_s3_bucket");
  expect(labels('resource "sbucket$0')).not.toContain("google_storage_bucket");
  expect(labels('resource "goo$0')).toContain("google_storage_bucket");
  expect(labels('data "$0" "a" {}')).toContain("aws_caller_identity");
  expect(labels('resource "aws_vpc" "$0')).toEqual([]);
  expect(labels("res$0")).toContain("resource");
});

test("an argument that forces a replacement says so", () => {
  const noteOn = (label, text) => suggestions(text).find((each) => each.label === label).note;
  const database = 'resource "aws_db_instance" "a" {\n  $0\n}\n';
  expect(noteOn("db_name", database)).toBe("forces replacement, string");
  expect(noteOn("instance_class", database)).toBe("string, required");
  expect(noteOn("count", database)).toBe("number");
  const disk =
    'resource "aws_instance" "a" {\n  dynamic "root_block_device" {\n    content {\n      $0\n    }\n  }\n}\n';
  expect(noteOn("encrypted", disk)).toBe("forces replacement, bool");
  expect(noteOn("bucket", 'data "aws_s3_bucket" "a" {\n  $0\n}\n')).toBe("string, required");
});
