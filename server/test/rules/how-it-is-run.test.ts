/** What is wrong in a folder as it stands may be right for the way in which it is run. The everyday slip stays an error. */
import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { resources } from "./variants";

const told = (code, files) =>
  findingsOf({ "README.md": "", ...files }).flatMap((each) =>
    each.code === code ? `${each.severity} ${each.message}` : [],
  );
const like = (...patterns) => patterns.map((each) => expect.stringMatching(each));

describe("a module that several roots call", () => {
  const group = `variable "scales" {}\n${resources({
    "aws_autoscaling_group.a": "desired_capacity = 2",
    "aws_autoscaling_policy.a": "count = var.scales ? 1 : 0\nautoscaling_group_name = aws_autoscaling_group.a.name",
  })}`;
  const call = (scales) => `module "app" {\n  source = "../group"\n  scales = ${scales}\n}\n`;

  test.each([
    [false, /^info .*But dev also uses this module.*would freeze desired_capacity/],
    [true, /^warning (?!.*freeze)/],
  ])("has its drift told with the roots that have no autoscaler, where dev has one: %s", (inDev, message) => {
    const files = { "group/main.tf": group, "prod/main.tf": call(true), "dev/main.tf": call(inDev) };
    expect(told("runtime-config-drift", files)).toEqual(like(message));
  });

  test("keeps its warning where only its own example has no autoscaler", () => {
    const example = call(false).replace("../group", "../");
    const files = { "group/main.tf": group, "prod/main.tf": call(true), "group/example/main.tf": example };
    expect(told("runtime-config-drift", files)).toEqual(like(/^warning /));
  });

  test("names a unit once", () => {
    const unit = (scales) => `terraform {\n  source = "../stack"\n}\ninputs = { scales = ${scales} }\n`;
    const files = {
      "group/main.tf": group,
      "stack/main.tf": `variable "scales" {}\n${call("var.scales")}`,
      "prod/terragrunt.hcl": unit(true),
      "dev/terragrunt.hcl": unit(false),
    };
    expect(told("runtime-config-drift", files)).toEqual(
      like(/^[^(]*\(Only where it is called as module.app in prod\.\)$/),
    );
  });
});

describe("undeclared names", () => {
  const ONE = 'output "a" { value = var.env_id }\n';
  const MANY = 'output "a" { value = [var.env_id, var.zone, var.project, var.zone, var.env_id] }\n';
  const OVERRIDES = resources({ "terraform_data.a": "input = count.index", "terraform_data.b": "" });
  const GLOBALS = { "config/terraform/globals.tf": "locals {\n  env = \"<%= expansion(':ENV') %>\"\n}\n" };

  test.each([
    [{ "plan-patches/dns/main.tf": ONE }, /^info .*under plan-patches.*do not repeat/],
    [{ "docs/dns/main.tf": MANY }, /^info .*under docs/],
    [{ "dns/main.tf": ONE, "dns/a_override.tf": OVERRIDES }, /^info .*override blocks that are not here/],
    [{ ...GLOBALS, "app/stacks/dns/main.tf": 'output "a" { value = local.env }' }, /^info .*globals.tf.*Terraspace/],
    [{ ...GLOBALS, "app/stacks/dns/main.tf": 'output "a" { value = local.evn }' }, /^error /],
    [{ "dns/main.tf": MANY }, /^error .*3 names.*Otherwise, declare them/],
    [{ "docs/dns/main.tf": ONE }, /^error /],
    [{ "os-patches/main.tf": ONE }, /^error /],
    [{ "os-patches/prod/main.tf": `terraform {}\n${ONE}` }, /^error /],
    [{ "plan-patches/dns/main.tf": `variable "env_ids" {}\n${ONE}` }, /^error .*Did you mean/],
    [
      {
        "main.tf": ONE + resources({ "terraform_data.a": "count = 1", "terraform_data.b": "" }),
        "override.tf": OVERRIDES,
      },
      /^error /,
    ],
  ])("in %j", (files, message) => {
    expect(told("undeclared-reference", files)).toEqual(like(message));
  });

  test("in an empty dynamic block name what fills it", () => {
    const body = 'dynamic "tag" {\n  for_each = var.tags\n  content {\n    key = local.gone\n  }\n}';
    const main = `variable "tags" { default = [] }\n${resources({ "aws_autoscaling_group.a": body })}`;
    expect(told("undeclared-reference", { "main.tf": main })).toEqual(
      like(/^warning .*dynamic "tag".*depends on var.tags/),
    );
  });
});

test.each([
  ["examples/all", ["a", "b", "c"], like(/^info .*alternatives/, /^info /)],
  ["examples/all", ["a", "b"], like(/^error /)],
  ["prod", ["a", "b", "c"], like(/^error /, /^error /)],
])("one call in %s, in the files %j", (dir, names, expected) => {
  const files = names.map((name) => [`${dir}/${name}.tf`, 'module "scan" {\n  source = "acme/scan/google"\n}\n']);
  expect(told("duplicate-declaration", Object.fromEntries(files))).toEqual(expected);
});

test("alternatives may repeat the resources beside their call", () => {
  const text = `module "scan" {\n  source = "acme/scan/google"\n}\n${resources({ "terraform_data.a": "" })}`;
  const files = { "examples/a.tf": text, "examples/b.tf": text, "examples/c.tf": text };
  expect(told("duplicate-declaration", files)).toEqual(like(/^info /, /^info /, /^info /, /^info /));
});

describe("a variable file", () => {
  const REPEATS = "a = 1\na = 2\nb = 1\nb = 2\n";

  test.each([
    [{ "terraform.tfvars": "a = <INSERT_VALUE_HERE>\n" }, /^info <INSERT_VALUE_HERE> seems to be a placeholder/],
    [{ "terraform.tfvars": "a = <INSERT_VALUE_HERE>\n", ".terraform.lock.hcl": "" }, /^error .*placeholder/],
    [{ "terraform.tfvars": "a = 1 >\n" }, /^error /],
    [{ "tfvars/base.tfvars": "a = <%= output('vpc.id') %>\n" }, /^info <%= output/],
    [{ "tfvars/base.tfvars": 'a = "<%= output("vpc.id") %>"\n' }, /^info <%= output/],
    [{ "tfvars/base.tfvars": "a = \"<%= expansion(':ENV') %>\" 1\n" }, /^warning /],
    [{ "saved/a.tfvars": REPEATS }, /^warning .*1 more place/],
    [{ "test/a.tfvars": REPEATS }, /^warning /],
    [{ "tests/saved/a.tfvars": REPEATS }, /^info /],
  ])("%j", (files, message) => {
    expect(told("syntax-error", { "main.tf": 'variable "a" {}', ...files })).toEqual(like(message));
  });
});

describe("a missing order", () => {
  const attachment = (policy, role = "a") =>
    `role = aws_iam_role.${role}.name\npolicy_arn = "arn:aws:iam::aws:policy/${policy}"`;

  test.each([
    [attachment("AmazonEKSClusterPolicy"), 0],
    [attachment("AmazonEKSServicePolicy"), 1],
    [attachment("AmazonEKSClusterPolicy", "b"), 1],
  ])("beside a wait for %j", (awaited, count) => {
    const main = resources({
      "aws_iam_role.a": "",
      "aws_iam_role.b": "",
      "aws_iam_role_policy_attachment.a": attachment("AmazonEKSClusterPolicy"),
      "aws_iam_role_policy_attachment.b": awaited,
      "aws_eks_cluster.a": "role_arn = aws_iam_role.a.arn\ndepends_on = [aws_iam_role_policy_attachment.b]",
    });
    expect(told("hidden-dependency", { "main.tf": main })).toHaveLength(count);
  });

  const [A, B, CLUSTER] = ["aws_iam_role_policy_attachment.a", "aws_iam_role_policy_attachment.b", "aws_eks_cluster.a"];
  const main = resources({
    "aws_iam_role.a": "",
    [A]: attachment("AmazonEKSClusterPolicy"),
    [B]: attachment("AmazonEKSServicePolicy"),
    [CLUSTER]: "role_arn = aws_iam_role.a.arn",
  });
  const command = (verb, ...targets) =>
    [`terraform ${verb}`, ...targets.map((each) => `-target=${each}`)].join(" \\\n  ");

  test.each([
    [command("apply", A, B), /^info .*scripts\/first.sh has a step/],
    [command("apply", A), /^warning .*wait for aws_iam_role_policy_attachment.b and/],
    [command("apply", `${A}_other`, `${B}_other`), /^warning /],
    [command("apply", CLUSTER, A, B), /^warning /],
    [command("apply", A, B, CLUSTER), /^warning /],
    [command("destroy", A, B), /^warning /],
  ])("after the script %j", (script, message) => {
    expect(told("hidden-dependency", { ".git/HEAD": "", "main.tf": main, "scripts/first.sh": script })).toEqual(
      like(message),
    );
  });
});

test.each([
  ["main.tf", "warning"],
  ["lb_override.tf", "info"],
])("a certificate that is taken too soon in %s: %s", (name, severity) => {
  const text = resources({
    "aws_acm_certificate.a": 'validation_method = "DNS"',
    "aws_acm_certificate_validation.a": "certificate_arn = aws_acm_certificate.a.arn",
    "aws_lb_listener.a": "certificate_arn = aws_acm_certificate.a.arn",
  });
  expect(told("not-ready", { [name]: text })).toEqual(like(new RegExp(`^${severity} `)));
});
