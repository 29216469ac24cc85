/** The fixes that change one expression, in each form of the code around them. */
import { describe, expect, test } from "vitest";
import { applyFix } from "../support/fixture";
import { fixIn, KEYS, resources, VARIANTS } from "./variants";

const ALL = Object.keys(VARIANTS);
/** For fixtures that are about `count` or `for_each`, and so bring their own. */
const UNREPEATED = ALL.filter((variant) => !KEYS[variant]);
const REPETITIONS = { count: "count = 2", for_each: 'for_each = toset(["a", "b"])' };

const queue = (body, topic = 'name = "shop-alerts"') =>
  resources({ "aws_sns_topic.alerts": topic, "aws_sqs_queue.jobs": body });

describe.each(ALL)("%s", (variant) => {
  const key = KEYS[variant] ?? "";

  test("a redundant entry goes", () => {
    const before = queue("name = aws_sns_topic.alerts.name\ndepends_on = [aws_sns_topic.alerts]");
    const { text, fix } = fixIn(variant, before, { code: "depends-on-redundant" });
    expect(text).not.toContain("depends_on = ");
    expect(text).toContain(`name = aws_sns_topic.alerts${key}.name`);
    expect(fix.review === undefined).toBe(variant !== "CRLF and comments");
  });

  test("an entry loses its quotes and its attribute", () => {
    const before = queue('depends_on = ["aws_sns_topic.alerts.arn"]');
    expect(fixIn(variant, before, { code: "depends-on-invalid" }).text).toContain(
      "depends_on = [aws_sns_topic.alerts]",
    );
  });

  test("a misspelt name is corrected", () => {
    const before = `${queue("name = var.nmae")}variable "name" {}\n`;
    expect(fixIn(variant, before, { code: "undeclared-reference" }).text).toContain("name = var.name\n");
  });

  test("a reference takes the place of a repeated value", () => {
    const bucket = 'resource  "aws_s3_bucket" "logs" {\nbucket = "shop-logs"\n}\n';
    const before = `resource "aws_s3_object" "readme" {\nbucket = "shop-logs"\ndepends_on = [aws_s3_bucket.logs]\n}\n${bucket}`;
    const { text } = fixIn(variant, before, { code: "depends-on-replaceable" });
    expect(text).toContain("bucket = aws_s3_bucket.logs.bucket");
    expect(text).not.toContain("depends_on = ");
  });
});

describe.each(UNREPEATED)("%s", (variant) => {
  test.each([
    ["for-each-type", 'for_each = ["a", "b"]', "", 'for_each = toset(["a", "b"])'],
    ["for-each-type", 'for_each = [{ name = "a" }]', "", "item.name => item"],
    ["for-each-type", "for_each = false ? { a = 1 } : null", "", "{ a = 1 } : {}"],
    ["for-each-unknown", "for_each = toset([aws_sns_topic.alerts.arn])\nname = each.key", "", "name = each.value"],
    ["unexpected-instance-key", "name = aws_sns_topic.alerts[0].name", "", "name = aws_sns_topic.alerts.name"],
    [
      "missing-instance-key",
      "tags = aws_sns_topic.alerts[*].arn",
      REPETITIONS.for_each,
      "values(aws_sns_topic.alerts)[*]",
    ],
    ...Object.entries(REPETITIONS).map(([name, line]) => [
      "missing-instance-key",
      `${line}\nname = aws_sns_topic.alerts.name`,
      line,
      `aws_sns_topic.alerts${KEYS[name]}.name`,
    ]),
  ])("%s: %j", (code, body, topic, wanted) => {
    expect(fixIn(variant, queue(body, topic), { code }).text).toContain(wanted);
  });
});

describe.each([
  ["plain", "", ""],
  ["count", REPETITIONS.count, ""],
  ["for_each", REPETITIONS.for_each, ""],
  ["alias", "providers = { aws = aws.east }", ""],
  ["module", "", "outer/"],
])("a call: %s", (_, line, folder) => {
  const fixed = (body, code) =>
    applyFix(
      {
        "providers.tf": `provider "aws" {\n  alias = "east"\n}\n${folder && 'module "outer" {\n  source = "./outer"\n}\n'}`,
        [`${folder}main.tf`]: `resource "aws_sns_topic" "alerts" {}\nmodule "app" {\nsource = "./app"\n${line}\n${body}\n}\n`,
        [`${folder}app/main.tf`]: 'variable "topic" {}\nresource "aws_sqs_queue" "jobs" {}\n',
      },
      { code },
    ).files[`${folder}main.tf`].replace(/ +/g, " ");

  test("a misspelt input is corrected", () => {
    expect(fixed('topci = "a"', "module-argument")).toContain('topic = "a"');
  });

  test("an entry that an input carries goes", () => {
    const text = fixed("topic = aws_sns_topic.alerts.arn\ndepends_on = [aws_sns_topic.alerts]", "depends-on-module");
    expect(text).not.toContain("depends_on");
    expect(text).toContain(line);
  });
});
