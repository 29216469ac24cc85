/** The ways out of a loop that need no provider knowledge. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles, parseFixture } from "../support/fixture";
import { hasTerraform } from "../support/terraform";
import { refusalsOf } from "./judged";
import { fixIn, resources, VARIANTS } from "./variants";

function expectToPlan(files) {
  if (hasTerraform) expect(refusalsOf(files)).toEqual([]);
}

/** The same files, one call further down. */
function nested(fixture) {
  const inner = Object.entries(parseFixture(fixture).files).map(([name, text]) => [`inner/${name}`, text]);
  return { "main.tf": 'module "inner" {\n  source = "./inner"\n}\n', ...Object.fromEntries(inner) };
}

test.each(Object.keys(VARIANTS))("an entry that closes a loop can go, for review: %s", (variant) => {
  const loop = resources({ "aws_vpc.a": "depends_on = [aws_subnet.a]", "aws_subnet.a": "vpc_id = aws_vpc.a.id" });
  const { text, fix } = fixIn(variant, loop);
  expect(text).not.toMatch(/^ ?depends_on/m);
  expect(fix.review).toContain("aws_vpc.a no longer waits for aws_subnet.a");
});

describe("modules that feed each other", () => {
  const pair = (output, meta = "", key = "") => `
module "orders" {
  source = "./service"
  ${meta}
  name   = "orders"
  peer   = module.billing${key}.name
}
module "billing" {
  source = "./service"
  ${meta}
  name   = "billing"
  peer   = module.orders${key}.name
}
#- service/main.tf
variable "name" {}
variable "peer" {}
resource "terraform_data" "service" {
  input            = var.name
  triggers_replace = var.peer
}
output "name" { value = terraform_data.service.${output} }`;

  test.each([
    ["in the root", pair("input")],
    ["inside a module", nested(pair("input"))],
  ])("a value that the caller holds is lifted into a local, %s", (_, fixture) => {
    const { files } = applyFix(fixture);
    expect(Object.values(files).join("")).toMatch(/peer += local\.(orders|billing)_name/);
    expectToPlan(files);
  });

  test("a call's providers stay", () => {
    const text = pair("input", "providers = { aws = aws.east }");
    expect(applyFix(`provider "aws" { alias = "east" }${text}`).files["main.tf"].match(/aws\.east/g)).toHaveLength(2);
  });

  test.each([
    ["count = 2", "[0]"],
    ["for_each = { a = 1 }", '["a"]'],
  ])("with %s the value may differ by instance, so nothing is lifted", (meta, key) => {
    expect(findingsOf(pair("input", meta, key))[0]).toMatchObject({ code: "cycle", fixes: [] });
  });

  test("where the value is a resource's, that resource is named", () => {
    const [{ message, fixes }] = findingsOf(pair("id"));
    expect(message).toMatch(/terraform_data\.service, which itself waits .* Move that resource up/);
    expect(fixes).toEqual([]);
  });
});

describe("a hierarchy that reads its own instances", () => {
  const GROUPS = "top: {}\nmiddle: { parent: top }\nleaf: { parent: middle }";
  const LOOP = `for_each = yamldecode(file("\${path.module}/groups.yaml"))`;
  const byResource = (meta = "") => `
resource "terraform_data" "group" {
  ${LOOP}
  ${meta}
  # Null at the top.
  input = try(terraform_data.group[each.value.parent].id, null)
}
output "ids" { value = { for name, group in terraform_data.group : name => group.id } }
#- groups.yaml
${GROUPS}`;
  const BY_CALL = `
module "group" {
  source = "./group"
  ${LOOP}
  parent = lookup(each.value, "parent", null) != null ? module.group[each.value.parent].id : null
}
output "leaf" { value = module.group["leaf"].id }
import {
  to = module.group["middle"].terraform_data.group
  id = "middle"
}
#- group/main.tf
variable "parent" {}
resource "terraform_data" "group" { input = var.parent }
output "id" { value = terraform_data.group.id }
#- groups.yaml
${GROUPS}`;

  test.each([
    ["a resource", byResource()],
    ["a call, with an import", BY_CALL],
    ["a resource inside a module", nested(byResource())],
  ])("%s is split into one for each depth", (_, fixture) => {
    const { files, fix } = applyFix(fixture);
    expect(fix.title).toContain("into 3 levels");
    expect(fixedFiles(files)).toEqual(files);
    expectToPlan(files);
  });

  test("each level keeps the provider and the comments", () => {
    const text = applyFix(byResource("provider = terraform.other")).files["main.tf"];
    expect(text.match(/provider += terraform\.other/g)).toHaveLength(3);
    expect(text).toContain("# Null at the top.");
  });

  test.skipIf(!hasTerraform).each([
    ["a resource", byResource()],
    ["a call", BY_CALL],
  ])("for %s, data that grows deeper fails the plan", (_, fixture) => {
    const files = { ...applyFix(fixture).files, "groups.yaml": `${GROUPS}\ndeeper: { parent: leaf }` };
    expect(refusalsOf(files).map(({ summary }) => summary)).toContain("Invalid index");
  });

  test("a count has no keys to split by", () => {
    const text = resources({
      "terraform_data.a": "count = 2\ninput = try(terraform_data.a[count.index - 1].id, null)",
    });
    expect(findingsOf(text)).toMatchObject([{ code: "self-reference", fixes: [] }]);
  });
});
