import { expect, test } from "vitest";
import { appearanceOf, originById } from "../../src/picture/origins";
import { linksIn, pictured } from "./drawn";

test("a link runs through locals, variables and outputs, and starts at the text that causes it", () => {
  const picture = pictured(`
    resource "aws_vpc" "main" {}
    locals { vpc = aws_vpc.main.id }
    module "net" {
      source = "./net"
      vpc    = local.vpc
    }
    resource "aws_instance" "web" { subnet_id = module.net.subnet }
    #- net/main.tf
    variable "vpc" {}
    resource "aws_subnet" "a" { vpc_id = var.vpc }
    output "subnet" { value = aws_subnet.a.id }
  `);
  expect(linksIn(picture)).toEqual([
    "aws_instance.web -reference-> module.net.aws_subnet.a",
    "module.net.aws_subnet.a -reference-> aws_vpc.main",
  ]);
  const { origin } = picture.links.find(({ to }) => to === "aws_vpc.main");
  expect([picture.files[origin.file], origin.range]).toEqual(["/project/net/main.tf", [1, 37, 1, 44]]);
});

test("depends_on is told from a reference, and a redundant entry from one that orders", () => {
  const picture = pictured(`
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" {}
    resource "terraform_data" "c" {
      input      = terraform_data.a.id
      depends_on = [terraform_data.a, terraform_data.b]
    }
  `);
  expect(linksIn(picture)).toEqual([
    "terraform_data.c -depends-on-> terraform_data.b",
    "terraform_data.c -redundant-> terraform_data.a",
    "terraform_data.c -reference-> terraform_data.a",
  ]);
});

test("a cycle is drawn with the locals on it, and nothing else is on it", () => {
  const picture = pictured(`
    resource "terraform_data" "a" { input = local.b }
    locals { b = terraform_data.a.id }
    resource "terraform_data" "c" { input = local.b }
    resource "terraform_data" "self" { input = terraform_data.self.id }
    resource "terraform_data" "allowed" { depends_on = [terraform_data.allowed] }
  `);
  expect(linksIn(picture)).toEqual([
    "local.b -reference-> terraform_data.a (cycle)",
    "terraform_data.a -reference-> local.b (cycle)",
    "terraform_data.c -reference-> local.b",
  ]);
  expect(picture.items.filter(({ onCycle }) => onCycle).map(({ name }) => name)).toEqual(["a", "b", "self"]);
});

test("a call's start and end are drawn where they order, and tied only to the module's first and last", () => {
  const picture = pictured(`
    resource "terraform_data" "before" {}
    module "m" {
      source     = "./m"
      depends_on = [terraform_data.before]
    }
    resource "terraform_data" "after" { depends_on = [module.m] }
    #- m/main.tf
    resource "terraform_data" "first" {}
    resource "terraform_data" "last" { input = terraform_data.first.id }
  `);
  expect(linksIn(picture)).toEqual([
    "module.m (start) -depends-on-> terraform_data.before",
    "module.m -implied-> module.m.terraform_data.last",
    "module.m.terraform_data.first -implied-> module.m (start)",
    "module.m.terraform_data.last -reference-> module.m.terraform_data.first",
    "terraform_data.after -depends-on-> module.m",
  ]);
});

test("modules out of sight are one box each, and no cycle is claimed between them", () => {
  const picture = pictured(`
    resource "terraform_data" "before" {}
    module "a" {
      source     = "x/a/aws"
      in         = module.b.out
      depends_on = [terraform_data.before]
    }
    module "b" {
      source = "x/b/aws"
      in     = module.a.out
    }
  `);
  expect(linksIn(picture)).toEqual([
    "module.a -depends-on-> terraform_data.before",
    "module.a -reference-> module.b",
    "module.b -reference-> module.a",
  ]);
});

test("a provider is drawn only if it waits for a resource", () => {
  const picture = pictured(`
    data "aws_region" "now" {}
    provider "github" { owner = data.aws_region.now.name }
    resource "github_repository" "r" {}
    resource "aws_eks_cluster" "c" {}
    provider "kubernetes" { host = aws_eks_cluster.c.endpoint }
    resource "kubernetes_namespace" "n" {}
  `);
  expect(linksIn(picture)).toEqual([
    "kubernetes_namespace.n -implied-> provider.kubernetes",
    "provider.kubernetes -reference-> aws_eks_cluster.c",
  ]);
  expect(picture.items[0].kind).toBe("lookup");
});

const MOVABLE = `resource "aws_vpc" "main" {}
resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.main.id
  depends_on = [aws_vpc.main]
}
module "net" { source = "./net" }
#- net/main.tf
resource "aws_eip" "a" {}
`;

test("text that only moves leaves the appearance as it is, and each origin's id leads to the new line", () => {
  const before = pictured(MOVABLE);
  const after = pictured(`# One\n# Two\n${MOVABLE.replace("  vpc_id", "  # Three\n  vpc_id")}`);
  expect(appearanceOf(after)).toBe(appearanceOf(before));
  const lines = (picture) =>
    [...before.items, ...before.links, ...before.calls].map(({ origin }) => originById(picture, origin.id).range[0]);
  expect(lines(before)).toEqual([0, 1, 0, 2, 3, 5]);
  expect(lines(after)).toEqual([2, 3, 0, 5, 6, 8]);
});

test.each([
  ["a name", '"aws_eip" "a"', '"aws_eip" "b"'],
  ["an arrow", "depends_on = [aws_vpc.main]", ""],
  ["an arrow's reason", "aws_vpc.main.id", "aws_vpc.main.arn"],
  ["a file's name", "net/main.tf", "net/other.tf"],
])("a change to %s changes the appearance", (_what, old, text) => {
  expect(appearanceOf(pictured(MOVABLE.replace(old, text)))).not.toBe(appearanceOf(pictured(MOVABLE)));
});
