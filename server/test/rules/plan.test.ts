/** The rules that rest on plan-time values. `values/agreement.test.ts` tries the expressions themselves in bulk. */
import { describe, expect, test } from "vitest";
import { applyFix, checkFindings, findingsOf, open } from "../support/fixture";
import { hasTerraform } from "../support/terraform";
import { resource } from "./blocks";
import { checkJudged, refusalsOf } from "./judged";
import { said, saying } from "./said";

const SOURCES = `
variable "secrets" {
  default   = { admin = "hunter2" }
  sensitive = true
}
resource "terraform_data" "one" {}
resource "terraform_data" "two" { count = 2 }
resource "terraform_data" "map" { for_each = toset(["a", "b"]) }
`;
const user = (body) => `${SOURCES}resource "terraform_data" "user" {\n${body}\n}\n`;

test("what looks unknown or odd, and plans", () => {
  const blocks = [
    "count = length(terraform_data.two[*].id)",
    "count = terraform_data.one.id != null ? 1 : 0",
    'count = "2"',
    "for_each = { one = terraform_data.one.id }",
    "for_each = terraform_data.map",
    "for_each = { for key, one in terraform_data.map : key => one.id }",
    "for_each = nonsensitive(toset(keys(var.secrets)))",
    "for_each = { admin = var.secrets.admin }",
    'input = [terraform_data.one[*].id, terraform_data.two[0].id, terraform_data.map["a"].id]',
  ];
  checkJudged(SOURCES + blocks.map((line, at) => `resource "terraform_data" "r${at}" { ${line} }`).join("\n"));
});

test.each([
  ['count = terraform_data.one.id == "" ? 0 : 1', "count-unknown"],
  ["count = length(compact(terraform_data.two[*].id))", "count-unknown"],
  ["for_each = toset(terraform_data.two[*].id)", "for-each-unknown"],
  ["for_each = { (terraform_data.one.id) = 1 }", "for-each-unknown"],
  ["for_each = var.secrets", "for-each-sensitive"],
  ['for_each = ["a"]', "for-each-type"],
  ["for_each = toset([1])", "for-each-type"],
  ["for_each = null", "for-each-type"],
  ["count = true", "count-type"],
  ["count = -1", "count-type"],
  ["count = 1\nfor_each = {}", "count-and-for-each"],
  ["input = terraform_data.two.id", "missing-instance-key"],
  ["input = terraform_data.map[*].id", "missing-instance-key"],
  ["input = terraform_data.one[0].id", "unexpected-instance-key"],
])("%j gives %s", (body, code) => {
  const [{ message, related }] = checkJudged(user(`${body}\n# <- ${code}`));
  expect(JSON.stringify([message, related])).not.toContain("hunter2");
});

test("the trail leads to the unknown attribute, by the step that lost the keys", () => {
  const [{ message, related }] = findingsOf(`${user("for_each = local.ids")}locals {
    list = terraform_data.two[*].id
    ids  = toset(local.list)
  }`);
  expect(message).toMatch(/terraform_data\.two.*id is known only once the resource is created\./);
  expect(related.map((note) => note.message).join("\n")).toMatch(/toset\(\).*local\.list/s);
});

test("in a module, the caller's argument is marked too, and once", () => {
  checkJudged(`
    resource "terraform_data" "key" {}
    module "app" {
      source = "./app"
      key    = terraform_data.key.id
      # <- count-unknown
    }
    #- app/main.tf
    variable "key" {}
    resource "terraform_data" "a" { count = var.key == "" ? 0 : 1 }
    # <- count-unknown
    resource "terraform_data" "b" { count = var.key == "" ? 1 : 0 }
    # <- count-unknown`);
});

describe("a failure behind a switch", () => {
  const switched = (variable, mark, more = "") => `
    variable "on" { ${variable} }
    resource "terraform_data" "one" {}
    resource "terraform_data" "user" { for_each = var.on ? toset([terraform_data.one.id]) : toset([]) }
    ${mark}
    ${more}`;

  test("says that it hangs on a default", () => {
    const [{ message }] = checkJudged(switched("default = true", "# <- for-each-unknown"));
    expect(message).toContain("hangs on the default of var.on");
  });
  test("is gone where terraform.tfvars turns it off", () => {
    checkJudged(switched("default = true", "", "#- terraform.tfvars\n    on = false"));
  });
  test("is a warning where a file that is not loaded sets the variable", () => {
    checkFindings(switched("default = true", "# <- warning for-each-unknown", "#- prod.tfvars\n    on = false"));
  });
  test("is not claimed where the input is out of sight", () => void checkFindings(switched("type = bool", "")));
});

test("editing a YAML file updates the findings", () => {
  const { workspace, findings } = open({
    "main.tf": `resource "terraform_data" "team" { for_each = yamldecode(file("\${path.module}/teams.yaml")) }\n`,
    "teams.yaml": "web: 1\n",
  });
  expect(findings()).toEqual([]);
  workspace.setText("/project/teams.yaml", "- web\n");
  expect(findings().map(({ code }) => code)).toEqual(["for-each-type"]);
});

test.each([
  ["aws_iam_role.deploy.arn", "# <- info stack-boundary"],
  ["aws_iam_role.deploy.name", ""],
])("a provider that is configured from %s", (value, mark) => {
  checkFindings(`
    resource "aws_iam_role" "deploy" { name = "deploy" }
    provider "aws" {
      alias = "member"
      assume_role { role_arn = ${value} }
      ${mark}
    }`);
});

test.each([
  ["for_each = toset(terraform_data.two[*].id)\ninput = each.key", "input = each.value", false],
  ["for_each = toset([for one in terraform_data.map : one.id])", "for_each = terraform_data.map\n", false],
  ["for_each = toset([terraform_data.one.id])", "for_each = { one = terraform_data.one.id }", false],
  ['for_each = ["a", "b"]', 'for_each = toset(["a", "b"])', true],
  ['for_each = [{ name = "a" }, { name = "b" }]', ".name => ", false],
  ["for_each = false ? { a = 1 } : null", "for_each = false ? { a = 1 } : {}", true],
  ["count = 2\ninput = terraform_data.two.id", "terraform_data.two[count.index].id", false],
  ["for_each = terraform_data.map\ninput = terraform_data.map.id", "terraform_data.map[each.key].id", false],
  ["input = terraform_data.map[*].id", "values(terraform_data.map)[*].id", true],
  ["input = terraform_data.one[0].id", "input = terraform_data.one.id", false],
])("the fix for %j plans", (body, expected, isSafe) => {
  const { files, fix } = applyFix(user(body));
  expect(files["main.tf"].replace(/ +/g, " ")).toContain(expected);
  expect(fix.review === undefined).toBe(isSafe);
  if (hasTerraform) expect(refusalsOf(files)).toEqual([]);
});

test("a loop that names each itself gets no fix", () => {
  const fixesOf = (first) => findingsOf(user(`for_each = toset([${first}, terraform_data.one.id])`))[0].fixes;
  expect(fixesOf('"a"')).toHaveLength(1);
  expect(fixesOf("each.key")).toEqual([]);
});

test("where nothing has known keys, there is no fix, and the stack should be split", () => {
  const [{ message, fixes }] = findingsOf(user('for_each = toset(split(",", terraform_data.one.id))'));
  expect(fixes).toEqual([]);
  expect(message).toContain("split");
});

test.each([
  ["aws_vpc", "# <- for-each-unknown"],
  ["aws_elasticache_reserved_cache_node", ""],
])("whether the provider knows the tags of a new %s at plan", (type, mark) => {
  checkFindings(`
    provider "aws" {}
    resource "${type}" "a" {}
    resource "terraform_data" "a" { for_each = ${type}.a.tags_all }
    ${mark}`);
});

test.each([
  ['resource "kubernetes_manifest" "a" {}', "warning"],
  ['resource "kubernetes_manifest" "a" {}\nterraform {\nbackend "s3" {}\n}', "info"],
  ['data "kubernetes_secret" "a" {}', "info"],
  ['data "kubernetes_secret" "a" { depends_on = [aws_eks_cluster.main] }', "info"],
  ['resource "kubernetes_namespace_v1" "a" {}', "info"],
])("a cluster's provider with %s is a %s", (block, severity) => {
  const fixture = `resource "aws_eks_cluster" "main" {}
provider "kubernetes" { host = aws_eks_cluster.main.endpoint }
# <- ${severity} stack-boundary
${block}`;
  checkFindings(fixture, { only: ["stack-boundary"] });
});

test.each([
  ["{ a = 1 }", "an object"],
  ["[1]", "a tuple"],
  ['tolist(["a"])', "a list of strings"],
  ["tomap({ a = { b = 1 } })", "a map of objects"],
  ["tolist([])", "a list"],
])("a count of %s is said to be %s", (value, name) => {
  const found = findingsOf(`resource "terraform_data" "a" { count = ${value} }`);
  expect(found.map(({ message }) => message)).toEqual([expect.stringContaining(` is ${name}, but must be a number.`)]);
});

test.each([
  ['1 < 2 ? "ERROR: too few" : 0', 'picks "ERROR: too few"'],
  ['1 > 2 ? 0 : "ERROR: ${1} is too few"', 'picks "ERROR: 1 is too few"'],
  ['"many"', "Give it a whole number"],
])("count = %s", (count, text) => {
  expect(said("count-type", resource("terraform_data.a", `count = ${count}`))).toEqual(saying(text));
});
