/** Splits whose result plans, and which would fail at apply, at the import or after a later edit. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf } from "../support/fixture";
import { fixIn, resources, VARIANTS } from "./variants";

const TRUST = 'assume_role_policy = "{}"\n';
const ARN = "arn:aws:iam::aws:policy/";
const ingress = (cidrs: string): string =>
  `ingress {\nfrom_port = 22\nto_port = 22\nprotocol = "tcp"\ncidr_blocks = ${cidrs}\n}\n`;
const route = (cidr: string, gateway = '"igw-1"'): string =>
  `route {\ncidr_block = ${cidr}\ngateway_id = ${gateway}\n}\n`;
const locals = (...lines: string[]): string => `locals {\n${lines.join("\n")}\n}\n`;

const group = (body: string): string =>
  resources({
    "aws_security_group.a": body,
    "aws_vpc_security_group_ingress_rule.b": 'security_group_id = aws_security_group.a.id\nip_protocol = "-1"',
  });
const table = (body: string, both = ""): string =>
  resources({
    "aws_route_table.a": `${both}vpc_id = "vpc-1"\n${body}`,
    "aws_route.b": `${both}route_table_id = aws_route_table.a.id\ndestination_cidr_block = "10.9.0.0/16"`,
  });
const attached = (arns: string): string =>
  resources({
    "aws_iam_role.a": `${TRUST}managed_policy_arns = ${arns}`,
    "aws_iam_role_policy_attachment.b": `role = aws_iam_role.a.name\npolicy_arn = "${ARN}b"`,
  });
const policies = (name: string): string =>
  resources({
    "aws_iam_role.a": `${TRUST}inline_policy {\nname = "${name}"\npolicy = "[1]"\n}`,
    "aws_iam_role_policy.b": 'role = aws_iam_role.a.name\nname = "b"\npolicy = "[2]"',
  });
const twoCidrs = (second: string): string =>
  group(ingress("[local.office, local.vpn]")) + locals('office = "10.1.0.0/16"', `vpn = "${second}"`);

describe.each(["plain", "count", "for_each", "module"] as const)("%s", (variant) => {
  test.each([
    ["one repeats another", twoCidrs("10.1.0.0/16")],
    ["one repeats another", policies("b")],
    ["one repeats another", table(route('"10.9.0.0/16"'))],
    ["an empty string", attached(`["${ARN}a", local.on ? "${ARN}c" : ""]`) + locals("on = false")],
    ["the local route", table(route('"10.0.0.0/16"', "local.target")) + locals('target = "local"')],
  ])("there is no split for %s", (words, text) => {
    const files = Object.entries(VARIANTS[variant](text)).map(([name, own]) => `#- ${name}\n${own}`);
    const found = findingsOf(files.join("\n")).filter(({ severity }) => severity === "warning");
    expect(found).toMatchObject([{ fixes: [] }]);
    expect(JSON.stringify(found)).toContain(words);
  });

  test("entries that differ are split, although each instance of the owner has them", () => {
    expect(fixIn(variant, twoCidrs("10.2.0.0/16")).text).toContain("cidr_ipv4 = local.vpn");
    expect(fixIn(variant, policies("c")).text).not.toContain("inline_policy");
  });
});

test("entries that exist under opposite conditions do not repeat each other", () => {
  const when = (condition: string): string =>
    `dynamic "route" {\nfor_each = ${condition} ? [1] : []\n${route('"0.0.0.0/0"').replace("route", "content")}}\n`;
  const { text } = fixIn("plain", table(when("local.on") + when("!local.on")) + locals("on = true"));
  expect(text.match(/count = /g)).toHaveLength(2);
  expect(text).toContain("A plan shows the keys");
});

test.each([
  ['"eu-west-1"', "@eu-west-1"],
  ["local.region", "@<region>"],
])("with region = %s, the id to import ends in %s", (region, suffix) => {
  const text = table(route('"0.0.0.0/0"'), `region = ${region}\n`) + locals('region = "eu-west-1"');
  expect(fixIn("plain", text).text).toContain(`# id = "<table id>_0.0.0.0/0${suffix}"`);
});

test("the review names the resources whose keys are positions", () => {
  const reviewOf = (arns: string): string | undefined =>
    fixIn("plain", `${attached(arns)}variable "arns" {\ndefault = ["${ARN}a"]\n}\n`).fix.review;
  expect(reviewOf("var.arns")).toContain("The keys of aws_iam_role_policy_attachment.a_arns are positions");
  expect(reviewOf(`["${ARN}a"]`)).not.toContain("positions");
});

test("the review says that the new resources lack the owner's create_before_destroy", () => {
  const reviewOf = (more: string): string | undefined =>
    fixIn("plain", group(ingress('["10.0.0.0/8"]') + more)).fix.review;
  expect(reviewOf("lifecycle {\ncreate_before_destroy = true\n}")).toContain("the old one loses its rules");
  expect(reviewOf("")).not.toContain("create_before_destroy");
});

test("the review names what reads a data source that the new resources delay", () => {
  const reviewOf = (more: string): string | undefined => {
    const files = {
      "main.tf": `module "role" {\nsource = "./role"\n}\nmodule "app" {\nsource = "./app"\n${more}\n}\n`,
      "role/main.tf": policies("c"),
      "app/main.tf": 'data "aws_region" "a" {}\nresource "aws_sns_topic" "a" {\nname = data.aws_region.a.region\n}\n',
    };
    return applyFix(files, { code: "conflicting-owners" }).fix.review;
  };
  expect(reviewOf("depends_on = [module.role]")).toContain("may change or replace module.app.aws_sns_topic.a");
  expect(reviewOf("")).not.toContain("depends_on");
});
