import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Catalog } from "../../src/catalog/catalog";
import { rowsOfTeamTypes } from "../../src/catalog/team-types";
import { labelsOf } from "../../src/layers/labels";
import { summaryOf } from "../../src/layers/summary";
import { systemsOf } from "../../src/layers/systems";
import { open, ROOT } from "../support/fixture";

function labelled(fixture, teamRows = {}) {
  const { graph, plan } = open(fixture).workspace.rootAt(ROOT);
  const context = { graph, plan, catalog: new Catalog(rowsOfTeamTypes(teamRows)) };
  const nodeAt = (address) => graph.nodes.find((node) => node.address === address);
  const at = (address) => labelsOf(nodeAt(address), context);
  return {
    at,
    /** The Layer, then the Properties. */
    brief: (address) => [at(address).layer, ...at(address).properties.map(({ name }) => name)].join(" "),
    summary: (address) => summaryOf(nodeAt(address), context),
    systems: () => systemsOf(graph).map(({ name, members }) => [name, ...members.map(({ address }) => address)]),
  };
}

const sample = (name, file) => readFileSync(new URL(`samples/${name}/${file}`, import.meta.url), "utf8");

test.each(["ecs-and-cloudfront", "external-dns"])("the sample %s has its labels, also with CRLF", (name) => {
  for (const text of [sample(name, "main.tf"), `\uFEFF${sample(name, "main.tf").replaceAll("\n", "\r\n")}`]) {
    const { at } = labelled({ "main.tf": text });
    for (const [address, { layer, has = [], lacks = [], parts = {} }] of Object.entries(
      JSON.parse(sample(name, "labels.json")),
    )) {
      const names = at(address).properties.map((property) => property.name);
      expect(at(address).layer, address).toBe(layer);
      expect(names, address).toEqual(expect.arrayContaining(has));
      expect(
        names.filter((each) => lacks.includes(each)),
        address,
      ).toEqual([]);
      expect(Object.fromEntries(at(address).parts.map(({ path, label }) => [path, label])), address).toMatchObject(
        parts,
      );
    }
  }
});

describe("the Layer", () => {
  test("follows a read through data sources, outputs and inputs", () => {
    const { at } = labelled(`
      resource "aws_kms_key" "k" {}
      data "aws_kms_alias" "k" { name = aws_kms_key.k.id }
      module "q" {
        source = "./q"
        key    = data.aws_kms_alias.k.arn
      }
      #- q/main.tf
      variable "key" {}
      resource "aws_sqs_queue" "q" { kms_master_key_id = var.key }
    `);
    expect(at("module.q.aws_sqs_queue.q")).toMatchObject({
      layer: "Dependent",
      reason: "kms_master_key_id reads aws_kms_key.k through var.key.",
      properties: [{ name: "Optional-dependent" }],
    });
    expect(at("data.aws_kms_alias.k")).toBeUndefined();
  });

  test("follows each.value into an argument and into a module", () => {
    const { brief } = labelled(`
      resource "aws_kms_key" "k" { for_each = toset(["a"]) }
      resource "aws_sqs_queue" "q" {
        for_each          = aws_kms_key.k
        kms_master_key_id = each.value.arn
      }
      module "m" {
        source   = "./m"
        for_each = aws_kms_key.k
        key      = each.value.arn
      }
      #- m/main.tf
      variable "key" {}
      resource "aws_sns_topic" "uses" { kms_master_key_id = var.key }
      resource "aws_sns_topic" "plain" {}
    `);
    expect(brief("aws_sqs_queue.q")).toBe("Dependent Optional-dependent");
    expect(brief("module.m.aws_sns_topic.uses")).toBe("Dependent Optional-dependent");
    expect(brief("module.m.aws_sns_topic.plain")).toBe("Independent");
  });

  test("is not changed by depends_on, a variable, a lookup, or a name from a module out of sight", () => {
    const { brief } = labelled(`
      variable "key" {}
      resource "aws_vpc" "v" {}
      data "aws_region" "now" { depends_on = [aws_vpc.v] }
      module "names" { source = "acme/names/null" }
      resource "aws_sqs_queue" "q" {
        name              = module.names.id
        kms_master_key_id = var.key
        tags              = { region = data.aws_region.now.name }
        depends_on        = [aws_vpc.v]
      }
      resource "aws_sqs_queue" "keyed" { kms_master_key_id = module.names.key_arn }
    `);
    expect(brief("aws_sqs_queue.q")).toBe("Independent");
    expect(brief("aws_sqs_queue.keyed")).toBe("Dependent Optional-dependent");
  });

  test("of an unknown type comes from its references, and a SaaS resource is external", () => {
    const { brief } = labelled(`
      resource "acme_a" "a" {}
      resource "acme_b" "b" { a = acme_a.a.id }
      resource "datadog_monitor" "m" {}
    `);
    expect(["acme_a.a", "acme_b.b", "datadog_monitor.m"].map(brief)).toEqual([
      "Independent",
      "Dependent",
      "Independent External-dependency",
    ]);
  });

  test("is given on a cycle", () => {
    const { brief } = labelled(`
      resource "aws_acm_certificate_validation" "a" { certificate_arn = aws_acm_certificate_validation.b.id }
      resource "aws_acm_certificate_validation" "b" { certificate_arn = aws_acm_certificate_validation.a.id }
    `);
    expect(brief("aws_acm_certificate_validation.a")).toBe("Dependent Ready-sensitive");
  });
});

describe("Properties", () => {
  test("an option that only reads the parent again brings no dependency", () => {
    const { brief } = labelled(`
      resource "aws_vpc" "v" {}
      resource "aws_subnet" "s" {
        vpc_id     = aws_vpc.v.id
        cidr_block = cidrsubnet(aws_vpc.v.cidr_block, 8, 1)
      }
    `);
    expect(brief("aws_subnet.s")).toBe("Dependent");
  });

  test.each([
    ["[]", "null", "Dependent"],
    ['["a"]', "null", "Dependent Optional-dependent Ready-sensitive"],
    ["[]", "{ A = 1 }", "Dependent Runtime-config"],
  ])("a dynamic block counts when it makes one: %s, %s", (subnets, variables, expected) => {
    const { brief } = labelled(`
      locals {
        subnets   = ${subnets}
        variables = ${variables}
      }
      resource "aws_lambda_function" "f" {
        dynamic "vpc_config" {
          for_each = local.subnets
          content { subnet_ids = [vpc_config.value] }
        }
        dynamic "environment" {
          for_each = local.variables == null ? [] : [1]
          content { variables = local.variables }
        }
      }
    `);
    expect(brief("aws_lambda_function.f")).toBe(expected);
  });

  test.each([
    ['{ default = "email" }', "Binding Manual-step"],
    ['{ default = "sqs" }', "Binding"],
    ["{}", "Binding"],
  ])("a value comes from a variable, and one out of sight claims nothing: %s", (variable, expected) => {
    const { brief } = labelled(`
      variable "protocol" ${variable}
      resource "aws_sns_topic_subscription" "s" { protocol = var.protocol }
    `);
    expect(brief("aws_sns_topic_subscription.s")).toBe(expected);
  });

  const OPTIONS = "aws_acm_certificate.c.domain_validation_options";
  test.each([
    [`resource "aws_route53_record" "r" { name = one(${OPTIONS}).resource_record_name }`, ""],
    [
      'resource "aws_route53_record" "r" { name = [for c in [aws_acm_certificate.c] : c.domain_validation_options] }',
      "",
    ],
    [`module "dns" {\nsource = "acme/dns/aws"\nrecords = ${OPTIONS}\n}`, ""],
    [`resource "cloudflare_dns_record" "r" { name = one(${OPTIONS}).resource_record_name }`, " External-dependency"],
    [
      'resource "aws_route53_record" "r" { name = aws_acm_certificate.c.domain_name }',
      " Manual-step External-dependency",
    ],
    [`resource "aws_route53_record" "r" {\ncount = 0\nname = one(${OPTIONS})\n}`, " Manual-step External-dependency"],
  ])("a certificate follows its validation records: %s", (records, more) => {
    const { brief } = labelled({
      "main.tf": `resource "aws_acm_certificate" "c" { validation_method = "DNS" }\n${records}\n`,
    });
    expect(brief("aws_acm_certificate.c")).toBe(`Independent Ready-sensitive${more}`);
  });

  test("nothing is claimed from what a half-typed block lacks", () => {
    const { brief } = labelled(`
      resource "aws_route53_zone" "z" {
        name = "example.com"
        vpc vpc_id
      }
    `);
    expect(brief("aws_route53_zone.z")).toBe("Independent");
  });

  test("JSON has nested blocks as objects", () => {
    const resource = { aws_eks_node_group: { n: { scaling_config: [{ desired_size: 2 }] } } };
    const { at } = labelled({ "main.tf.json": JSON.stringify({ resource }) });
    expect(at("aws_eks_node_group.n").parts).toMatchObject([
      { path: "scaling_config.desired_size", label: "Runtime-config" },
    ]);
  });
});

test("a team's rows add to the bundled ones and overrule them", () => {
  const { at, brief } = labelled(
    `
      resource "acme_db" "slow" {
        snapshot = "s"
        scaling { replicas = 2 }
      }
      resource "acme_db" "quick" {}
      resource "acme_link" "l" {}
      resource "aws_iam_role" "r" {}
    `,
    {
      "acme_*": { layer: "Binding" },
      acme_db: {
        layer: "Dependent",
        reason: "It lives in a cluster.",
        properties: [{ name: "Ready-sensitive", reason: "It restores.", when: ["snapshot"] }],
        parts: [{ path: "scaling.replicas", label: "Runtime-config", reason: "The operator scales it." }],
      },
      aws_iam_role: { without: ["Async"] },
    },
  );
  expect(["acme_db.slow", "acme_db.quick", "acme_link.l", "aws_iam_role.r"].map(brief)).toEqual([
    "Dependent Ready-sensitive Runtime-config",
    "Dependent",
    "Binding",
    "Independent",
  ]);
  expect(at("acme_db.slow").reason).toBe("It lives in a cluster.");
});

test("a call is summed up with the calls below it", () => {
  const { summary } = labelled(`
    module "net" { source = "./net" }
    module "net2" { source = "./net/dns" }
    module "far" { source = "acme/far/aws" }
    #- net/main.tf
    resource "aws_vpc" "v" {}
    resource "aws_subnet" "s" { vpc_id = aws_vpc.v.id }
    module "dns" { source = "./dns" }
    module "far" { source = "acme/far/aws" }
    #- net/dns/main.tf
    resource "aws_route53_record" "r" {}
  `);
  expect(summary("module.net")).toMatchObject({
    text: "3 resources: 1 Independent, 1 Dependent and 1 Binding. It also calls 1 module out of sight.",
    properties: [{ name: "Async" }],
    systems: [{ name: "VPC" }],
  });
  expect(summary("module.far")).toBeUndefined();
});

describe("systems", () => {
  test("are found in the sample, and what several share is in none", () => {
    expect(labelled({ "main.tf": sample("ecs-and-cloudfront", "main.tf") }).systems()).toEqual([
      ["VPC", "aws_vpc.main", "aws_subnet.private"],
      [
        "CloudFront",
        "aws_cloudfront_distribution.site",
        "aws_s3_bucket.assets",
        "aws_acm_certificate.site",
        "aws_route53_record.validation",
        "aws_acm_certificate_validation.site",
        "aws_route53_record.site",
      ],
      ["ECS", "aws_ecs_cluster.main", "aws_ecs_task_definition.app", "aws_ecs_service.app", "aws_ecs_service.worker"],
      [
        "Load balancer",
        "aws_lb.app",
        "aws_lb_target_group.app",
        "aws_lb_listener.app",
        "aws_wafv2_web_acl.app",
        "aws_wafv2_web_acl_association.app",
      ],
      ["Lambda", "aws_lambda_function.job", "aws_cloudwatch_event_rule.nightly", "aws_cloudwatch_event_target.job"],
    ]);
  });

  test("take in the roles and groups that they alone use", () => {
    const { systems } = labelled(`
      resource "aws_iam_role" "r" {}
      resource "aws_iam_policy" "p" {}
      resource "aws_iam_role_policy_attachment" "a" {
        role       = aws_iam_role.r.name
        policy_arn = aws_iam_policy.p.arn
      }
      resource "aws_eks_cluster" "c" { role_arn = aws_iam_role.r.arn }
      resource "aws_eks_node_group" "n" { cluster_name = aws_eks_cluster.c.name }
      resource "aws_db_subnet_group" "g" {}
      resource "aws_rds_cluster" "d" { db_subnet_group_name = aws_db_subnet_group.g.name }
      resource "aws_vpc" "alone" {}
    `);
    expect(systems()).toEqual([
      [
        "EKS",
        "aws_eks_cluster.c",
        "aws_iam_role.r",
        "aws_iam_policy.p",
        "aws_iam_role_policy_attachment.a",
        "aws_eks_node_group.n",
      ],
      ["RDS", "aws_rds_cluster.d", "aws_db_subnet_group.g"],
    ]);
  });
});
