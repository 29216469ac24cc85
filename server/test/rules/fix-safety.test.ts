/** A safe fix is safe for every caller and every value, and no fix or advice leaves code that Terraform refuses. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles, parseFixture } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraformPlan } from "../support/terraform";

const fixesOf = (fixture, code) => findingsOf(fixture).flatMap((each) => (each.code === code ? each.fixes : []));
const verdictOn = (fixture, code) =>
  fixesOf(fixture, code).map(({ review }) => (review ? "review" : "safe"))[0] ?? "none";
const pinned = (version) => (version ? `terraform { required_version = "${version}" }\n` : "");

describe("count to for_each", () => {
  const counted = (list) =>
    `resource "terraform_data" "user" {\ncount = length(${list})\ninput = ${list}[count.index]\n}\n`;
  const LIBRARY = `variable "users" { type = list(string) }\n${counted("var.users")}`;
  const call = (source) => `module "users" {\nsource = "${source}"\nusers = ["ann", "bob"]\n}\n`;

  test.each([
    ["its own example", { "main.tf": LIBRARY, "examples/basic/main.tf": call("../..") }, "none"],
    ["a test beside it", { "modules/a/main.tf": LIBRARY, "tests/a/main.tf": call("../../modules/a") }, "none"],
    ["a stack", { "modules/a/main.tf": LIBRARY, "main.tf": call("./modules/a") }, "review"],
  ])("over an input that %s passes: %s", (_, files, verdict) => {
    expect(findingsOf(files).map(({ code }) => code)).toEqual(["count-index-shift"]);
    expect(verdictOn(files, "count-index-shift")).toBe(verdict);
  });

  test.each([
    ["", "safe"],
    [">= 1.1", "safe"],
    ["~> 1.5", "safe"],
    [">= 0.13", "review"],
    ["~> 1.0.0", "none"],
    [">= 0.14, < 1.1.0", "none"],
    ["0.15.5", "none"],
  ])("under required_version %j: %s", (version, verdict) => {
    const text = `${pinned(version)}locals { users = ["ann", "bob"] }\n${counted("local.users")}`;
    expect(verdictOn(text, "count-index-shift")).toBe(verdict);
  });

  test.each([
    ["a range", `locals { list = range(3) }\n${counted("local.list")}`],
    ["one item at most", `locals { list = terraform.workspace == "a" ? ["x"] : [] }\n${counted("local.list")}`],
    [
      "two lists that are paired by position",
      `locals {\na = ["x", "y"]\nb = [1, 2]\n}
resource "terraform_data" "a" {\ncount = length(local.a)\ninput = [local.a[count.index], element(local.b, count.index)]\n}`,
    ],
  ])("nothing shifts in %s", (_, text) => expect(findingsOf(text)).toEqual([]));
});

describe("for_each", () => {
  const TWO = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n';
  const looping = (loop, body) => `resource "terraform_data" "user" {\nfor_each = ${loop}\n${body}\n}\n`;

  test.skipIf(!hasTerraform)("each.key still gives the id once the keys are names", () => {
    const { files } = applyFix(TWO + looping("[terraform_data.a.id, terraform_data.b.id]", "input = each.key"));
    const planned = terraformPlan(scratchFolder(files)).plan.resource_changes.filter(({ name }) => name === "user");
    expect(planned.map(({ index, change }) => [index, change.after_unknown.input])).toEqual([
      ["a", true],
      ["b", true],
    ]);
  });

  test.each([
    ["input = each.key", "none"],
    ["input = each.value.name", "review"],
  ])("over objects, with %s: %s", (body, verdict) => {
    expect(verdictOn(looping('[{ name = "a" }, { name = "b" }]', body), "for-each-type")).toBe(verdict);
  });

  test.each([
    ["type = list(string)", "safe"],
    ["", "review"],
  ])("toset() around an input with %j: %s", (type, verdict) => {
    const files = {
      "main.tf": 'module "a" {\nsource = "./a"\nnames = ["x"]\n}\n',
      "a/main.tf": `variable "names" {\n${type}\n}\n${looping("var.names", "")}`,
    };
    expect(verdictOn(files, "for-each-type")).toBe(verdict);
  });
});

test.each([
  ['output "ip" { value = aws_nat_gateway.a.public_ip }', "review"],
  ["", "safe"],
])("an order that makes a module wait for another input, with %j: %s", (output, verdict) => {
  const text = `variable "tags" {}
resource "aws_vpc" "a" {}
resource "aws_subnet" "a" { vpc_id = aws_vpc.a.id }
resource "aws_internet_gateway" "a" {\nvpc_id = aws_vpc.a.id\ntags = var.tags\n}
resource "aws_nat_gateway" "a" { subnet_id = aws_subnet.a.id }
${output}`;
  expect(verdictOn(text, "hidden-dependency")).toBe(verdict);
});

test.each([
  ["~> 1.3.0", /^# terraform import 'aws_vpc_security_group_ingress_rule\.\w+' '<sgr-id>'$/m, /import \{/],
  [">= 1.3", /^# import \{$/m, /terraform import/],
])("a split under required_version %j leaves imports that work there", (version, wanted, unwanted) => {
  const group = (name, other) =>
    `resource "aws_security_group" "${name}" {\ningress {\nfrom_port = 1\nto_port = 1\nprotocol = "tcp"\nsecurity_groups = [aws_security_group.${other}.id]\n}\n}\n`;
  const { "main.tf": text } = fixedFiles(pinned(version) + group("a", "b") + group("b", "a"));
  expect(text).toMatch(wanted);
  expect(text).not.toMatch(unwanted);
});

test.each([
  ["# Code generated by stackgen. DO NOT EDIT.\n", "none"],
  ["# Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa\n", "none"],
  ["// Copyright\n\n// TERRAMATE: GENERATED AUTOMATICALLY\n", "none"],
  ["# Cr\uFFFD\uFFFD par Ren\uFFFDe\n", "none"],
  ["# __generated__ by Terraform\n# Please review these resources\n", "safe"],
])("in a file that starts with %j: %s", (header, verdict) => {
  const text = `${header}resource "a_b" "x" {}\nresource "a_b" "y" {\nid = a_b.x.id\ndepends_on = [a_b.x]\n}\n`;
  expect(verdictOn({ "main.tf": text }, "depends-on-redundant")).toBe(verdict);
});

test("a comment on an entry that closed a loop keeps its subject", () => {
  const { files } = applyFix(`resource "a_b" "x" {\n  # Slow to start.\n  depends_on = [a_b.y]\n}
resource "a_b" "y" { id = a_b.x.id }`);
  expect(files["main.tf"]).toContain("{\n  # Slow to start.\n  # No longer in depends_on: a_b.y\n}");
});

test.each([
  ['input = "a-${terraform_data.a.id}"', false],
  ['input = "a"\ntriggers_replace = terraform_data.a.input', true],
])("for a block with %j, a local is advised: %s", (body, isAdvised) => {
  const [{ message }] = findingsOf(`resource "terraform_data" "a" {\n${body}\n}`);
  expect(/in a local, and read that/.test(message)).toBe(isAdvised);
});

test("one fix that would bring an error does not hold back the others in its root", () => {
  const redundant = (at) => `resource "a_b" "y${at}" {\nid = a_b.x.id\ndepends_on = [a_b.x]\n}\n`;
  const looping = "locals {\n  first = local.secnod\n  second = local.first\n}\n";
  const before = `resource "a_b" "x" {}\n${redundant(1)}${looping}${[2, 3, 4].map(redundant).join("")}`;
  const { "main.tf": text } = fixedFiles(parseFixture(before).files);
  expect(text).not.toContain("depends_on");
  expect(text).toContain("local.secnod");
});

test.each([
  ["# DO NOT EDIT\n", "none"],
  ["", "safe"],
])("an unused ignore comment in a file that starts with %j: %s", (header, verdict) => {
  const text = `${header}# tfstrata-ignore: cycle\nresource "a_b" "x" {}\n`;
  expect(verdictOn({ "main.tf": text }, "unused-ignore")).toBe(verdict);
});

test.each([
  ["# DO NOT EDIT\n", 0],
  ["", 1],
])("a fix that also edits another file, which starts with %j, is offered %i times", (header, count) => {
  const main = `locals { names = ["a", "b"] }
resource "terraform_data" "user" {\ncount = length(local.names)\ninput = local.names[count.index]\n}\n`;
  const other = `${header}output "first" { value = terraform_data.user[0].id }\n`;
  const found = findingsOf({ "main.tf": main, "other.tf": other }).filter(({ code }) => code === "count-index-shift");
  expect(found.map(({ fixes }) => fixes.length)).toEqual([count]);
});

test.each([
  ["module.net.peering", "module.net.peering", "review"],
  ["module.net.peering", "module.net", "review"],
  ["module.net.peering", "module.net.id", "none"],
  ["module.net.peering", "local.id", "none"],
  ["terraform_data.pair[0]", "terraform_data.pair[0].id", "review"],
  ["terraform_data.pair", "terraform_data.pair[*].id", "review"],
  ["terraform_data.pair[1]", "terraform_data.pair[0].id", "none"],
  ["terraform_data.pair", "terraform_data.pair[0].id", "none"],
])("removing %s from the depends_on of a call that passes %s: %s", (entry, input, verdict) => {
  const fixture = {
    "main.tf": `module "net" { source = "./net" }
locals { id = module.net.id }
resource "terraform_data" "pair" { count = 2 }
module "db" {\nsource = "./db"\nnetwork = ${input}\ndepends_on = [${entry}]\n}\n`,
    "net/main.tf": `resource "terraform_data" "network" {}
resource "terraform_data" "peering" {}
output "id" { value = terraform_data.network.id }
output "peering" { value = terraform_data.peering.id }\n`,
    "db/main.tf": `variable "network" {}
resource "terraform_data" "db" { input = var.network }
resource "terraform_data" "other" {}\n`,
  };
  expect(verdictOn(fixture, "depends-on-module")).toBe(verdict);
});

describe.each([
  ["undeclared-reference", (typed, known) => ({ "main.tf": `locals {\n${known} = 1\nreader = local.${typed}\n}\n` })],
  [
    "module-argument",
    (typed, known) => ({
      "main.tf": `module "app" {\nsource = "./app"\n${typed} = 1\n}\n`,
      "app/main.tf": `variable "${known}" { default = 0 }\n`,
    }),
  ],
  [
    "variable-unused-value",
    (typed, known) => ({ "main.tf": `variable "${known}" { default = 0 }\n`, "terraform.tfvars": `${typed} = 1\n` }),
  ],
])("%s leaves a name with another word in it to the user", (code, fixture) => {
  test.each([
    ["gke_kubeconfig", "eks_kubeconfig", true],
    ["connector_name", "connector_range", true],
    ["subnet-c", "subnet-b", true],
    ["zone2", "zone1", true],
    ["guarduty_region", "guardduty_region", false],
    ["alarm_name", "alarms_name", false],
    ["db-name", "DB_NAME", false],
  ])("%s for %s: %s", (typed, known, isChoice) => {
    expect(fixesOf(fixture(typed, known), code)).toMatchObject([{ isChoice }]);
  });
});

test.each([
  [{ ".terraform-version": "0.14.11\n" }, "", "none"],
  [{ ".tool-versions": "nodejs 20.1.0\nterraform   1.0.11\n" }, "", "none"],
  [{ ".tool-versions": "terraform-docs 0.16.0\n" }, "", "safe"],
  [{ ".terraform-version": "0.14.11\n", "app/.terraform-version": "1.5.7\n" }, "", "safe"],
  [{ ".terraform-version": "latest\n" }, "", "safe"],
  [{ ".terraform-version": "0.14.11\n" }, ">= 1.3", "safe"],
  [{ ".terraform-version": "1.5.7\n" }, ">= 0.13", "review"],
])("moved blocks with %j and required_version %j: %s", (pins, required, verdict) => {
  const main = `${pinned(required)}locals { names = ["a", "b"] }
resource "terraform_data" "user" {\ncount = length(local.names)\ninput = local.names[count.index]\n}\n`;
  expect(verdictOn({ ".git/HEAD": "", "app/main.tf": main, ...pins }, "count-index-shift")).toBe(verdict);
});
