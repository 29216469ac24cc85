import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, brief, call, resource } from "./blocks";

const found = (code, text) => findingsOf(text).filter((finding) => finding.code === code);

describe("code for Terraform 0.11 gets no schema warning and no drift", () => {
  const needs = (version) => block("terraform", `required_version = "${version}"`);
  const variable = (name, type) => block(`variable "${name}"`, `type = ${type}`);
  const quoted = (count) => block("locals", ...Array.from({ length: count }, (_, at) => `a${at} = "\${path.module}"`));
  const faults =
    block('data "terraform_remote_state" "a"', 'backend = "gcs"', "config {}") +
    resource("aws_autoscaling_group.a", "desired_capacity = 2") +
    resource("aws_autoscaling_policy.a", "autoscaling_group_name = aws_autoscaling_group.a.name");

  test.each([
    [0, needs("~> 0.11.7")],
    [0, needs(">= 0.11.7") + variable("a", '"list"')],
    [2, needs(">= 0.11.7")],
    [2, needs(">= 1.0") + variable("a", '"list"')],
    [2, variable("a", '"list"') + variable("b", "string")],
  ])("%i with %s", (count, text) => {
    expect(["unknown-argument", "runtime-config-drift"].flatMap((code) => found(code, text + faults))).toHaveLength(
      count,
    );
  });

  test.each([
    [0, quoted(5)],
    [1, quoted(4)],
    [1, quoted(5) + variable("a", "string")],
    [1, quoted(5) + needs(">= 0.12")],
  ])("%i where expressions are quoted: %s", (count, text) => {
    const state = block('data "terraform_remote_state" "a"', 'backend = "gcs"', "config {}");
    expect(found("unknown-argument", text + state)).toHaveLength(count);
  });

  test.each([
    ["~> 0.11.7", [["undeclared-reference", 0]]],
    [
      ">= 0.12",
      [
        ["count-type", 0],
        ["missing-instance-key", 1],
        ["unexpected-instance-key", 1],
        ["undeclared-reference", 1],
      ],
    ],
  ])("nor a fix, nor an error for what it allows: %s", (version, expected) => {
    const reads = (...names) => names.map((name, at) => `r${at} = "\${${name}}"`);
    const text =
      needs(version) +
      block('variable "create"', "default = true") +
      resource("null_resource.flagged", 'count = "${var.create}"') +
      resource("null_resource.counted", "count = 1") +
      resource("null_resource.single") +
      block("locals", ...reads("null_resource.counted.id", "null_resource.single.0.id", "var.craete"));
    expect(findingsOf(text).map(({ code, fixes }) => [code, fixes.length])).toEqual(expected);
  });
});

describe("what only Terraform 0.11 reads", () => {
  const tags = (name) => resource(`null_resource.${name}`, block("triggers", '"Name" = "a"').trim());
  const needs = (version) => block("terraform", `required_version = "${version}"`);

  test.each([
    ["~> 0.11.7", ["info"]],
    [">= 0.12", ["error", "error"]],
    ["< 0.0.0", ["error", "error"]],
  ])("in a module that a root for %s calls is %j", (version, severities) => {
    const files = { "main.tf": needs(version) + call("m", "./m"), "m/a.tf": tags("a"), "m/b.tf": tags("b") };
    expect(findingsOf(files).map(({ severity }) => severity)).toEqual(severities);
  });

  test.each([
    ["[1", "error"],
    ['"%{Referer}i"', "info"],
  ])("is perhaps the value %s: %s", (value, severity) => {
    const text = needs("~> 0.11.7") + resource("null_resource.a", `triggers = ${value}`);
    expect(findingsOf(text).map((each) => each.severity)).toEqual([severity]);
  });

  test("is count.index without count", () => {
    const text = resource("null_resource.a", 'triggers = { a = "${count.index}" }');
    expect([needs("~> 0.11.7"), needs(">= 0.12")].map((each) => findingsOf(each + text).length)).toEqual([0, 1]);
  });

  test("is Terragrunt's settings in a variable file", () => {
    const values = 'terragrunt = {\n  include {\n    path = "a"\n  }\n}\n';
    expect(brief(found("syntax-error", { "main.tf": "", "terraform.tfvars": values }))).toEqual([
      "terraform.tfvars:2 info syntax-error",
    ]);
  });
});
