/** A fix is judged by all that it touches: tests, override files, other checkouts and every caller of its module. */

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { findingsOf, fixedFiles } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraformPlan } from "../support/terraform";

type Files = Record<string, string>;

/** The note of the first fix of a rule. */
function verdictOn(files: Files | string, code: string): string {
  const found = findingsOf(files).filter((each) => each.code === code);
  expect(found).not.toEqual([]);
  const [fix] = found.flatMap(({ fixes }) => fixes);
  return fix ? (fix.review ?? "safe") : "none";
}

const data = (name: string, body: string): string => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const counted = (list: string, more = ""): string =>
  `locals { names = ${list} }\n${data("user", `count = length(local.names)\ninput = local.names[count.index]\n${more}`)}`;
const USERS = counted('["zed", "bob"]');
const asserting = (condition: string): string =>
  `run "a" {\nassert {\ncondition = ${condition}\nerror_message = "No."\n}\n}\n`;
const call = (name: string, source: string): string => `module "${name}" { source = "${source}" }\n`;

describe("count to for_each", () => {
  const verdict = (files: Files | string): string => verdictOn(files, "count-index-shift");

  test.each([
    ["tests/a.tftest.hcl", 'terraform_data.user[0].input == "zed"', /^tests\/a.tftest.hcl names terraform_data.user,/],
    ["a.tftest.hcl", 'join("", terraform_data.user[*].input) == "zedbob"', /^a.tftest.hcl names/],
    ["tests/unit/a.tftest.hcl", 'terraform_data.user[0].input == "zed"', /^tests\/unit\/a.tftest.hcl names/],
    ["a.tftest.hcl", "length(terraform_data.user) == 2", /^safe$/],
    ["a.tftest.hcl", "length(local.names) == 2", /^safe$/],
  ])("with %s that asserts %s", (path, condition, wanted) => {
    expect(verdict({ "main.tf": USERS, [path]: asserting(condition) })).toMatch(wanted);
  });

  test.each([
    ["../a", /^\.\.\/b\/b.tftest.hcl names/],
    ["../c", /^safe$/],
  ])("with another module's test that runs %s", (source, wanted) => {
    const run = asserting('terraform_data.user[0].input == "zed"').replace("{", `{\nmodule { source = "${source}" }`);
    expect(verdict({ "a/main.tf": USERS, "b/main.tf": "", "c/main.tf": "", "b/b.tftest.hcl": run })).toMatch(wanted);
  });

  test("with a caller's test that overrides an instance", () => {
    const override = "override_resource {\ntarget = module.a.terraform_data.user[0]\n}\n";
    const files = { "main.tf": call("a", "./a"), "a/main.tf": USERS, "main.tftest.hcl": override };
    expect(verdict(files)).toMatch(/^main.tftest.hcl names/);
  });

  test.each([
    ['["${path.cwd}/a", "${path.cwd}/b"]', /^none$/],
    ['["${path.module}/a", "${path.module}/b"]', /^none$/],
    ['[abspath("a"), abspath("b")]', /^none$/],
    ['[basename(path.cwd), "b"]', /the value of path.cwd/],
    ['tolist(fileset(path.module, "files/*"))', /the value of fileset\(\)/],
    ['[{ name = "a", file = "${path.module}/a" }, { name = "b", file = "${path.module}/b" }]', /^safe$/],
    ['split(",", trimspace(file("${path.module}/files/a")))', /^safe$/],
  ])("over %s", (list, wanted) => {
    expect(verdict({ "main.tf": counted(list), "files/a": "x/1,x/2", "files/b": "" })).toMatch(wanted);
  });

  test.each([
    ["module.a.names", '["a", "b"]', /^safe$/],
    ["module.a.names", "var.names", /the value of var.names/],
    ["module.a.names", '["${path.module}/a", "b"]', /^none$/],
    ["values(module.a)[0]", "var.names", /the value of var.names/],
  ])("over %s, which gives %s", (list, value, wanted) => {
    const files = {
      "main.tf": call("a", "./a") + data("user", `count = length(${list})\ninput = ${list}[count.index]`),
      "a/main.tf": `variable "names" { default = ["a", "b"] }\noutput "names" { value = ${value} }`,
    };
    expect(verdict(files)).toMatch(wanted);
  });

  test("over a list from an override file", () => {
    expect(verdict({ "main.tf": USERS, "override.tf": 'locals { names = ["a", "b"] }' })).toMatch(/on override.tf/);
  });

  test("with a reference that an override file hides", () => {
    const reader = data("reader", "input = terraform_data.user[0].id");
    expect(verdict({ "main.tf": USERS + reader, "override.tf": data("reader", "input = 1") })).toBe("none");
  });

  test.each([
    "lifecycle {\nreplace_triggered_by = [terraform_data.other[count.index]]\n}",
    'connection {\nhost = "a"\nport = 22 + count.index\n}\nprovisioner "local-exec" {\nwhen = destroy\ncommand = "a"\n}',
  ])("where count.index cannot be computed: %j", (body) => {
    expect(verdict(counted('["zed", "bob"]', body) + data("other", "count = 2"))).toBe("none");
  });

  test("a loop over the instances inside another keeps its own variable", () => {
    const pairs = '[for a in terraform_data.user : [for b in terraform_data.user : "${a.input}${b.input}"]]';
    expect(fixedFiles(USERS + data("pairs", `input = ${pairs}`))["main.tf"]).toContain(
      '[for item in local.names : [for item_2 in local.names : "${terraform_data.user[item].input}${terraform_data.user[item_2].input}"]]',
    );
  });
});

describe("a fix needs review if it does for any caller", () => {
  test("in another root", () => {
    const root = (version: string): string => `terraform { required_version = "${version}" }\n${call("m", "../m")}`;
    const files = { "a/main.tf": root(">= 1.5"), "b/main.tf": root(">= 1.0"), "m/main.tf": USERS };
    expect(verdictOn(files, "count-index-shift")).toMatch(/need Terraform 1.1/);
  });

  test("in the same root", () => {
    const reader = data("reader", "input = module.b.id\nlifecycle {\ncreate_before_destroy = true\n}");
    const module = `resource "aws_s3_bucket" "a" {}
resource "aws_s3_bucket_ownership_controls" "a" { bucket = aws_s3_bucket.a.id }
resource "aws_s3_bucket_acl" "a" { bucket = aws_s3_bucket.a.id }
output "id" { value = aws_s3_bucket_acl.a.id }`;
    const files = { "main.tf": call("a", "./m") + call("b", "./m") + reader, "m/main.tf": module };
    expect(verdictOn(files, "hidden-dependency")).toMatch(/create_before_destroy/);
  });
});

describe("depends_on", () => {
  test("an entry that only an override file makes redundant", () => {
    const files = {
      "main.tf": data("a", "") + data("b", "depends_on = [terraform_data.a]"),
      "override.tf": data("b", "input = terraform_data.a.id"),
    };
    expect(verdictOn(files, "depends-on-redundant")).toMatch(/on override.tf/);
  });

  test("a name is no copy where an override file gives it, or a connection holds it", () => {
    const user = (name: string): string => `resource "aws_iam_user" "a" { name = "${name}" }\n`;
    const waiting = (body: string): string => `resource "a_b" "c" {\n${body}\ndepends_on = [aws_iam_user.a]\n}\n`;
    expect(verdictOn(user("app") + waiting('user = "app"'), "depends-on-replaceable")).toBe("safe");
    expect(findingsOf({ "main.tf": user("x") + waiting('user = "app"'), "override.tf": user("app") })).toEqual([]);
    expect(findingsOf(user("app") + waiting('connection {\nhost = "a"\nuser = "app"\n}'))).toEqual([]);
  });
});

describe("for_each over a list", () => {
  const LISTS = 'locals {\nzones = ["a", "b"]\nranges = ["x", "y"]\nsizes = { a = 1, b = 2 }\n}\n';
  const looping = (input: string, name = "a"): string => data(name, `for_each = local.zones\ninput = ${input}`);
  const BY_POSITION = [
    looping("local.ranges[each.key]"),
    looping("each.key + 1"),
    looping('cidrsubnet("10.0.0.0/16", 8, each.key)'),
    looping("element(local.ranges, each.key)"),
    `${looping("each.value")}output "first" { value = terraform_data.a[0].input }\n`,
    looping("terraform_data.b[each.key].input") + looping("each.key + 1", "b"),
  ];

  test.each(BY_POSITION)("keeps the position as its key in %j", (text) => {
    expect(verdictOn(LISTS + text, "for-each-type")).toMatch(/renumbers/);
    const fixed = fixedFiles(LISTS + text)["main.tf"];
    expect(fixed).toContain("{ for index, item in local.zones : index => item }");
    expect(fixed).not.toContain("toset");
  });

  test.skipIf(!hasTerraform).each(BY_POSITION)("then plans: %j", (text) => {
    expect(terraformPlan(scratchFolder(fixedFiles(LISTS + text))).plan.resource_changes).not.toEqual([]);
  });

  test.each(["local.sizes[each.key]", 'each.key == "a"'])("is a set where the key is the item: %s", (input) => {
    expect(verdictOn(LISTS + looping(input), "for-each-type")).toBe("safe");
  });
});

test.each([
  ["{ a = 1, b = 2 }", "safe"],
  ['{ a = 1, b = "x" }', "none"],
  ["{ a = true, b = 2 }", "none"],
])("an empty map takes the place of null only where it converts nothing in %s", (object, verdict) => {
  const text = `variable "on" { default = false }\n${data("a", `for_each = var.on ? ${object} : null`)}`;
  expect(verdictOn(text, "for-each-type")).toBe(verdict);
});

describe("a split of inline rules", () => {
  const mixed = (more: string): string => `resource "aws_security_group" "a" {
ingress {\nfrom_port = 1\nto_port = 1\nprotocol = "tcp"\ncidr_blocks = ["10.0.0.0/8"]\n}\n${more}
}
resource "aws_security_group_rule" "b" {\ntype = "ingress"\nsecurity_group_id = aws_security_group.a.id\n}\n`;

  test("is not offered where the group's own postcondition reads them", () => {
    const condition = 'lifecycle {\npostcondition {\ncondition = length(self.ingress) > 0\nerror_message = "No."\n}\n}';
    expect(verdictOn(mixed(condition), "sg-mixed-rules")).toBe("none");
  });

  test("writes no second resource for a rule that has one", () => {
    const twin = `resource "aws_vpc_security_group_ingress_rule" "done" {
security_group_id = aws_security_group.a.id\nfrom_port = 1\nto_port = 1\nip_protocol = "tcp"\ncidr_ipv4 = "10.0.0.0/8"\n}\n`;
    const rulesAfter = (text: string): number | undefined =>
      fixedFiles(mixed("") + text)["main.tf"].match(/^resource "aws_vpc_security_group_ingress_rule"/gm)?.length;
    expect(fixedFiles(mixed("") + twin)["main.tf"]).not.toContain("ingress {");
    expect([twin, twin.replace("to_port = 1", "to_port = 2")].map(rulesAfter)).toEqual([1, 2]);
  });

  test("follows OpenTofu's enabled", () => {
    const text = `variable "on" { default = true }\n${mixed("lifecycle {\nenabled = var.on\n}")}`;
    expect(fixedFiles({ "main.tofu": text })["main.tofu"]).toContain("count = var.on ? 1 : 0");
  });

  test("picks the provider instance of the group, whatever its own keys are", () => {
    const text = `provider "aws" {\nalias = "by"\nfor_each = toset(["x", "y"])\n}
resource "aws_security_group" "a" {\nfor_each = toset(["x", "y"])\nprovider = aws.by[each.key]
dynamic "ingress" {\nfor_each = [1, 2]\ncontent {\nfrom_port = ingress.value\nto_port = 9\nprotocol = "tcp"
security_groups = [aws_security_group.a["x"].id]\n}\n}\n}\n`;
    expect(fixedFiles({ "main.tofu": text })["main.tofu"]).toContain("provider = aws.by[each.value.owner_key]");
  });

  test.each([
    ["length(aws_security_group.a.ingress) == 1", true],
    ['aws_security_group.a.name != ""', false],
  ])("names a test that asserts %s: %s", (condition, isNamed) => {
    const verdict = verdictOn({ "main.tf": mixed(""), "a.tftest.hcl": asserting(condition) }, "sg-mixed-rules");
    expect(verdict.includes("a.tftest.hcl reads ingress of aws_security_group.a")).toBe(isNamed);
  });
});

test.each([
  ["toset([for each_one in terraform_data.a : each_one.output])", true],
  ["toset([for each_one in terraform_data.a : each_one.id])", false],
])("new keys for %s come with a note on equal items: %s", (loop, isNoted) => {
  const text = data("a", 'for_each = toset(["x", "y"])\ninput = 1') + data("b", `for_each = ${loop}`);
  expect(verdictOn(text, "for-each-unknown").includes("equal items")).toBe(isNoted);
});

test.skipIf(!hasTerraform)("a hierarchy over a set plans once it is split by depth", () => {
  const parent = 'dirname(each.key) == "." ? "top" : terraform_data.folder[dirname(each.key)].id';
  const files = fixedFiles(data("folder", `for_each = toset(["a", "a/b", "a/b/c"])\ninput = ${parent}`));
  expect(terraformPlan(scratchFolder(files)).plan.resource_changes).toHaveLength(3);
});

test.each([
  ["type = string", "var.given", true],
  ['nullable = false\ndefault = "x"', '"a"', true],
  ['nullable = false\ndefault = "x"', "var.given", false],
  ["type = object({ port = optional(number, 80) })", "{}", false],
])("a value for a variable with %j, given as %s, is shared through the caller: %s", (body, value, isShared) => {
  const calling = (name: string, other: string): string =>
    `module "${name}" {\nsource = "./m"\nown = ${value}\npeer = module.${other}.own\n}\n`;
  const files = {
    "main.tf": `variable "given" {}\n${calling("a", "b")}${calling("b", "a")}`,
    "m/main.tf": `variable "own" {\n${body}\n}\nvariable "peer" {}
${data("a", "input = var.own\ntriggers_replace = var.peer")}output "own" { value = terraform_data.a.input }`,
  };
  expect(verdictOn(files, "cycle") !== "none").toBe(isShared);
});

test.each([
  ['"x"', true],
  ["aws_iam_role.fixed.name", false],
])("create_before_destroy is offered where another call passes %s: %s", (tag, isOffered) => {
  const calling = (name: string, value: string): string => `module "${name}" {\nsource = "./m"\ntag = ${value}\n}\n`;
  const files = {
    "main.tf": `resource "aws_iam_role" "fixed" { name = "fixed" }\n${calling("a", '"x"')}${calling("b", tag)}`,
    "m/main.tf": `variable "tag" {}
resource "aws_acm_certificate" "a" {\ndomain_name = "a.example.com"\ntags = { a = var.tag }\n}
resource "aws_lb_listener" "a" { certificate_arn = aws_acm_certificate.a.arn }`,
  };
  expect(verdictOn(files, "replacement-order") !== "none").toBe(isOffered);
});

test("a value that only a test reads is not renamed", () => {
  const files = { "main.tf": 'variable "name" { default = "a" }', "terraform.tfvars": 'names = "b"' };
  expect(fixedFiles(files)["terraform.tfvars"]).toContain("name =");
  const tested = { ...files, "a.tftest.hcl": asserting('var.names == "b"') };
  expect(fixedFiles(tested)["terraform.tfvars"]).toContain("names =");
});

test.each([
  ["left over", "safe"],
  ["#checkov:skip=CKV_AWS_1:by design", "none"],
  ["tfsec:ignore:aws-s3-enable-versioning", "none"],
])("an unused ignore comment that goes on with %j: %s", (rest, verdict) => {
  expect(verdictOn(`# tfstrata-ignore: cycle ${rest}\n${data("a", "")}`, "unused-ignore")).toBe(verdict);
});

test.each([
  ['"prod"', true],
  ["lower(var.env)", false],
])("an undeclared var.env becomes the local that is %s: %s", (value, isChanged) => {
  const text = `locals { env = ${value} }\n${data("a", "input = var.env")}`;
  expect(fixedFiles(text)["main.tf"].includes("input = local.env")).toBe(isChanged);
});

describe("a fix that would also edit a file that stays as it is", () => {
  const READER = 'provider "a" { token = terraform_data.user[0].id }\n';

  test.each([
    [READER, "none"],
    ['provider "a" { token = "t" }\n', "safe"],
  ])("a generated one with only %j: %s", (text, verdict) => {
    expect(verdictOn({ "main.tf": USERS, "gen.tf": `# DO NOT EDIT\n${text}` }, "count-index-shift")).toBe(verdict);
  });

  test.each([
    [["a", "b"], 0],
    [["a"], 1],
  ])("one that is linked into %j", (dirs, count) => {
    const top = scratchFolder({ "a/main.tf": USERS, "b/main.tf": USERS, "all/p.tf": READER });
    for (const dir of dirs) symlinkSync("../all/p.tf", join(top, dir, "p.tf"));
    const workspace = new Workspace({ disk: realDisk, folders: [top], options: {}, canChange: false, onFailure() {} });
    const found = workspace.findingsIn(`${top}/a`).filter(({ code }) => code === "count-index-shift");
    expect(found.map(({ fixes }) => fixes.length)).toEqual([count]);
    expect(found.flatMap(({ fixes }) => fixes).every((fix) => workspace.changesOfFix(fix))).toBe(true);
  });
});
