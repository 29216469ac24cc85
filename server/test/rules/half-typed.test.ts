import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, call, resource } from "./blocks";

const HALF_TYPED = "nam";
const OTHER = resource("terraform_data.other", HALF_TYPED);

const codesOf = (fixture, options = {}) =>
  findingsOf(fixture, options)
    .map(({ code }) => code)
    .filter((code) => code !== "syntax-error");

describe("a missing order", () => {
  const network = ({ subnet = [], gateway = [], nat = [] } = {}) =>
    resource("aws_vpc.main") +
    resource("aws_subnet.a", "vpc_id = aws_vpc.main.id", ...subnet) +
    resource("aws_internet_gateway.main", "vpc_id = aws_vpc.main.id", ...gateway) +
    resource("aws_nat_gateway.main", "subnet_id = aws_subnet.a.id", ...nat);

  test("stays on show while an unrelated block is half typed", () => {
    expect(codesOf(network() + OTHER)).toEqual(["hidden-dependency"]);
    expect(codesOf(network() + resource("aws_eip.a", "provider = aws", HALF_TYPED))).toEqual(["hidden-dependency"]);
  });

  test.each([
    ["the waiter", network({ nat: [HALF_TYPED] })],
    ["what the waiter reads", network({ subnet: [HALF_TYPED] })],
    ["the awaited resource", network({ gateway: [HALF_TYPED] })],
    ["what the awaited resource reads", network({ gateway: ["tags = terraform_data.other.output"] }) + OTHER],
    ["the header of what the waiter reads", `${network({ nat: ["tags = module.tags.all"] })}module "tags {\n}\n`],
    ["an import", network() + block("import", HALF_TYPED)],
    ["a provider", `${network()}provider "aws {\n}\n`],
    ["an override", { "main.tf": network(), "override.tf": 'resource "aws_subnet" "a {\n}\n' }],
    [
      "an output that the waiter reads",
      {
        "main.tf": network({ nat: ["tags = module.tags.all"] }) + call("tags", "./tags"),
        "tags/main.tf": 'output "all {\n}\n',
      },
    ],
  ])("is not claimed while %s is half typed", (_, fixture) => {
    expect(codesOf(fixture)).toEqual([]);
  });
});

test.each([
  [
    "conflicting-owners",
    resource("aws_s3_bucket.main") +
      ["a", "b"]
        .map((name) => resource(`aws_s3_bucket_policy.${name}`, "bucket = aws_s3_bucket.main.id", `policy = "${name}"`))
        .join(""),
  ],
  [
    "not-ready",
    resource("aws_acm_certificate.main", 'validation_method = "DNS"') +
      resource("aws_acm_certificate_validation.main", "certificate_arn = aws_acm_certificate.main.arn") +
      resource("aws_lb_listener.main", "certificate_arn = aws_acm_certificate.main.arn"),
  ],
])("%s stays on show while an unrelated block is half typed", (code, text) => {
  expect(codesOf(text)).toContain(code);
  expect(codesOf(text + OTHER)).toEqual(codesOf(text));
});

describe("advice on a replacement", () => {
  const used =
    resource("aws_lb_target_group.web", "port = 80") +
    resource("aws_lb_listener.https", "default_action {", "target_group_arn = aws_lb_target_group.web.arn", "}");

  test("stays on show while an unrelated block is half typed", () => {
    expect(codesOf(used + OTHER)).toEqual(["replacement-order"]);
  });

  test.each([
    resource("terraform_data.later", "input = aws_lb_listener.https.arn", "lifecycle { create_before_destroy = }"),
    'resource "terraform_data" "later {\n  input = aws_lb_listener.https.arn\n}\n',
  ])("is not given while a block that may pass create_before_destroy on is half typed", (later) => {
    expect(codesOf(used + later)).toEqual([]);
  });
});

test("an alias that is being typed is not called undeclared", () => {
  const root = (alias) =>
    block("terraform", 'backend "local" {}') +
    block('provider "aws"') +
    block('provider "aws"', `alias = ${alias}`) +
    resource("aws_vpc.main", "provider = aws.other");
  expect(codesOf(root('"another"'))).toEqual(["undeclared-reference"]);
  expect(codesOf(root(""))).toEqual([]);
});

test("an output is not refused while the versions are half typed", () => {
  const root = (...lines) =>
    block("terraform", 'backend "local" {}', ...lines) +
    block('variable "key"', "sensitive = true") +
    block('output "key"', "value = var.key");
  expect(codesOf(root())).toEqual(["output-sensitive"]);
  expect(codesOf(root('required_version = "0.13'))).toEqual([]);
});

test.each([
  ["the root", ""],
  ["a called module", "db/"],
])("a half-typed provider in %s changes nothing that a data source reads", (_, dir) => {
  const root = (region) => ({
    "main.tf": call("db", "./db"),
    [`${dir}provider.tf`]: block('provider "aws"', `region = ${region}`),
    "db/main.tf":
      block('data "aws_availability_zones" "all"') +
      resource("aws_rds_cluster.main", "availability_zones = data.aws_availability_zones.all.names"),
  });
  const base = root('"eu-west-1"');
  expect(codesOf(root('"eu-west-2"'), { base })).toEqual(["will-replace"]);
  expect(codesOf(root('"eu-'), { base })).toEqual([]);
});
