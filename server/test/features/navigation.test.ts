import { posix } from "node:path";
import { expect, test } from "vitest";
import { foldsIn } from "../../src/features/folding";
import { linksIn } from "../../src/features/links";
import { definitionsAt, highlightsAt, referencesAt } from "../../src/features/names/navigation";
import { outlineOf, symbolsIn } from "../../src/features/symbols";
import { neighbourInfosOf, nodeInfoAt, waitTargetsAt, whyAt } from "../../src/features/waits";
import { open, ROOT } from "../support/fixture";

const PROJECT = `
  resource "aws_vpc" "main" {}
  locals {
    vpc = aws_vpc.main.id
  }
  module "app" {
    source = "./app"
    vpc_id = local.vpc
  }
  resource "aws_instance" "web" {
    subnet_id = module.app.subnet
    user_data = file("boot.sh")
  }
  #- boot.sh
  true
  #- app/main.tf
  variable "vpc_id" {}
  resource "aws_subnet" "a" {
    vpc_id = var.vpc_id
    tags   = [file("\${path.module}/tags.json"), file("tags.json"), file("\${path.module}/none")]
  }
  output "subnet" {
    value = aws_subnet.a.id
  }
  #- app/tags.json
  {}
`;

function at(text) {
  const { workspace, cursor } = open(PROJECT.replace(text.replace("$0", ""), () => text));
  return [workspace, cursor.path, cursor.position] as const;
}

const shown = ({ path, range }) => `${posix.relative(ROOT, path)}:${range.start.line + 1}`;

test.each([
  ["aws_$0vpc.main.id", ["main.tf:1"]],
  ["vpc_$0id = local", ["app/main.tf:1"]],
  ["module.a$0pp.subnet", ["main.tf:5"]],
  ["module.app.sub$0net", ["app/main.tf:6"]],
  ['"./a$0pp"', ["app/main.tf:1"]],
  ["user_$0data", []],
])("the definition of %s", (text, places) => {
  expect(definitionsAt(...at(text)).map(shown)).toEqual(places);
});

test("references cross modules, and highlights stay in the file", () => {
  expect(referencesAt(...at("var.vpc$0_id"), false).map(shown)).toEqual(["app/main.tf:3", "main.tf:7"]);
  expect(referencesAt(...at('output "sub$0net"'), true).map(shown)).toEqual(["app/main.tf:6", "main.tf:10"]);
  expect(highlightsAt(...at("var.vpc$0_id")).map(({ isDeclaration }) => isDeclaration)).toEqual([true, false]);
});

test("the hierarchy passes through locals, inputs and outputs", () => {
  const cursor = at('"aws_subnet" "$0a"');
  const next = (direction) =>
    neighbourInfosOf(cursor[0], nodeInfoAt(...cursor), direction).map(({ neighbour, range }) => [
      neighbour.address,
      range.start.line + 1,
    ]);
  expect(next("waitsFor")).toEqual([["aws_vpc.main", 3]]);
  expect(next("awaitedBy")).toEqual([["aws_instance.web", 10]]);
});

test("why gives each step with its text", () => {
  const cursor = at("user_$0data");
  expect(waitTargetsAt(...cursor)).toMatchObject({
    from: "aws_instance.web",
    targets: ["module.app.aws_subnet.a", "aws_vpc.main"],
  });
  expect(whyAt(...cursor, "aws_vpc.main").map(({ to, place }) => `${to} ${shown(place)}`)).toEqual([
    "module.app.subnet main.tf:10",
    "module.app.aws_subnet.a app/main.tf:7",
    "module.app.var.vpc_id app/main.tf:3",
    "local.vpc main.tf:7",
    "aws_vpc.main main.tf:3",
  ]);
  expect(whyAt(...cursor, "aws_vpc.other")).toBeUndefined();
});

test("links lead to files that exist, from where Terraform would look", () => {
  const { workspace } = open(PROJECT);
  const targets = (path) => linksIn(workspace, `${ROOT}/${path}`).map(({ target }) => posix.relative(ROOT, target));
  expect(targets("main.tf")).toEqual(["app/main.tf", "boot.sh"]);
  expect(targets("app/main.tf")).toEqual(["app/tags.json"]);
});

test("symbols go by their addresses", () => {
  const { workspace } = open(PROJECT);
  const outline = outlineOf(workspace, `${ROOT}/main.tf`);
  expect(outline.flatMap((each) => [each, ...each.children]).map(({ name }) => name)).toEqual([
    "aws_vpc.main",
    "locals",
    "local.vpc",
    "module.app",
    "aws_instance.web",
  ]);
  const found = (query) =>
    workspace.moduleDirs().flatMap((dir) => symbolsIn(workspace, dir, query).map(({ address }) => address));
  expect(found("VPC")).toEqual(["aws_vpc.main", "local.vpc", "var.vpc_id"]);
  expect(found("var.vpc")).toEqual(["var.vpc_id"]);
});

test("blocks, lists, heredocs and comments fold", () => {
  const { workspace } = open({ "main.tf": "# a\n# b\nlocals {\n  a = [\n    1,\n  ]\n  b = <<E\n{\nE\n  c = {}\n}\n" });
  const folds = foldsIn(workspace.file(`${ROOT}/main.tf`));
  expect(folds.map(({ startLine, endLine }) => `${startLine}-${endLine}`)).toEqual(["0-1", "2-9", "3-4", "6-7"]);
});
