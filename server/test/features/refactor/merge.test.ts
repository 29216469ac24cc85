import { expect, test } from "vitest";
import { mergeBlocks } from "../../../src/features/refactor/small/index";
import { ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";
import { checkOffer, offerIdsAt } from "../../support/small-refactorings";

const merged = (fixture, addresses = ["terraform_data.x_a", "terraform_data.x_b"]) =>
  refactored(fixture, (workspace) => mergeBlocks(workspace, { dir: ROOT, addresses }));
const pair = (a, b, rest = "") =>
  `resource "terraform_data" "x_a" {\n${a}\n}\nresource "terraform_data" "x_b" {\n${b}\n}\n${rest}`;
const flat = ({ refused, files }, path = "main.tf") => refused ?? files[path].replace(/\s+/g, " ");

test("what differs comes from each, and every reference follows", () =>
  checkOffer(
    "merge",
    `
    # For the web.
    resource "aws_subnet" "$0private_a" {
      vpc_id     = "vpc-1"
      cidr_block = "10.0.1.0/24"
      tags       = { Name = "private-a", Team = "web" }
    }

    # For the jobs.
    resource "aws_subnet" "private_b" {
      vpc_id     = "vpc-1"
      cidr_block = "10.0.2.0/24" # Nearly full.
      tags       = { Name = "private-b", Team = "jobs" }
    }

    output "ids" {
      value      = [aws_subnet.private_a.id, "id: \${aws_subnet.private_b.id}"]
      depends_on = ["aws_subnet.private_b"]
    }`,
    `
    resource "aws_subnet" "private" {
      for_each = {
        # For the web.
        a = {
          cidr_block = "10.0.1.0/24"
          team       = "web"
        }
        # For the jobs.
        b = {
          cidr_block = "10.0.2.0/24" # Nearly full.
          team       = "jobs"
        }
      }

      vpc_id     = "vpc-1"
      cidr_block = each.value.cidr_block
      tags       = { Name = "private-\${each.key}", Team = each.value.team }
    }

    moved {
      from = aws_subnet.private_a
      to   = aws_subnet.private["a"]
    }

    moved {
      from = aws_subnet.private_b
      to   = aws_subnet.private["b"]
    }

    output "ids" {
      value      = [aws_subnet.private["a"].id, "id: \${aws_subnet.private["b"].id}"]
      depends_on = [aws_subnet.private["b"]]
    }`,
  ));

const CALLS = (a, b, inner = 'variable "size" {\n  default = 3\n}') =>
  `module "web" {\n  source = "./m"\n${a}}\nmodule "jobs" {\n  source = "./m"\n${b}}\n#- m/main.tf\n${inner}`;
const BOTH = ["module.web", "module.jobs"];

test("a call that leaves an input out gets its default, since null would be a value", () => {
  expect(flat(merged(CALLS("", "size = 1\n"), BOTH))).toContain(
    'module "this" { source = "./m" for_each = { web = { size = 3 } jobs = { size = 1 } } size = each.value.size }',
  );
});

test.each([
  ['input = "a"', 'input = "b"', 'for_each = toset(["a", "b"]) input = each.key }'],
  ["", "input = 1", "for_each = { a = { input = null } b = { input = 1 } } input = each.value.input }"],
  ["input = try(local.l.a, 1)", "input = try(local.l.b, 1)", "a = { input = try(local.l.a, 1) }"],
])("%j and %j give %j", (a, b, expected) => {
  expect(flat(merged(pair(a, b, "locals {\n  l = { a = 1 }\n}")))).toContain(expected);
});

test("only merged calls need an init", () => {
  const calls = 'module "x_a" { source = "./m" }\nmodule "x_b" { source = "./m" }\n#- m/main.tf\nlocals {}\n';
  expect(merged(calls, ["module.x_a", "module.x_b"]).steps).toEqual([expect.stringContaining("terraform init")]);
  expect(merged(pair("input = 1", "input = 2")).steps).toEqual([]);
});

test("nested blocks whose number differs become a dynamic block", () => {
  const rule = (port) => `ingress {\nprotocol = "tcp"\nfrom_port = ${port}\nto_port = ${port}\n}\n`;
  const group = (name, rules) => `resource "aws_security_group" "${name}" {\n${rules}}\n`;
  const result = merged(group("a", rule(80) + rule(443)) + group("b", rule(22)), [
    "aws_security_group.a",
    "aws_security_group.b",
  ]);
  expect(flat(result)).toContain(
    'dynamic "ingress" { for_each = each.value.ingress content { protocol = "tcp" from_port = ingress.value.from_port',
  );
  expect(result.reviews).toEqual([]);
});

test("imports and tests follow, and earlier moves stay", () => {
  const rest = `import {\nto = terraform_data.x_a\nid = "1"\n}\nmoved {\nfrom = terraform_data.old\nto = terraform_data.x_b\n}
#- a.tftest.hcl\nrun "r" {\n  expect_failures = [terraform_data.x_b]\n}`;
  const result = merged(pair("", "", rest));
  expect(flat(result)).toMatch(/to = terraform_data.x\["a"\] id.*from = terraform_data.old to = terraform_data.x_b/);
  expect(flat(result, "a.tftest.hcl")).toContain('[terraform_data.x["b"]]');
});

const provisioner = (command, more = "") => `provisioner "local-exec" {\n${more}command = ${command}\n}`;

test.each([
  [pair("", "input = terraform_data.x_a.id"), /x_b waits for terraform_data.x_a/],
  [pair("", "input = local.l", "locals {\n  l = terraform_data.x_a.id\n}"), /x_b waits for/],
  [pair("count = 1", ""), /has count already/],
  [pair("lifecycle {\nprevent_destroy = true\n}", ""), /differ in prevent_destroy/],
  [pair("depends_on = [terraform_data.c]", "", 'resource "terraform_data" "c" {}'), /differ in depends_on/],
  [pair(provisioner("self.id"), provisioner("self.output")), /where self has a meaning/],
  [pair(provisioner('"a"', "when = destroy\n"), provisioner('"c"', "when = destroy\n")), /differ in provisioner/],
  [pair("", "", 'terraform {\nrequired_version = "< 1.1"\n}'), /no Terraform with moved blocks/],
])("it is refused for %j", (fixture, why) => expect(merged(fixture).refused).toMatch(why));

test("calls of a module that configures a provider are refused", () => {
  expect(merged(CALLS("", "", 'provider "aws" {\n  region = "eu-west-1"\n}'), BOTH).refused).toMatch(
    /configures a provider/,
  );
});

test("it is offered for a selection of one type only", () => {
  expect(offerIdsAt('$0resource "a_b" "x" {}\nresource "a_b" "y" {}$1')).toEqual(["merge"]);
  expect(offerIdsAt('$0resource "a_b" "x" {}\nresource "a_c" "y" {}$1')).toEqual([]);
});
