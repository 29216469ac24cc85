import { describe, expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { open } from "../support/fixture";

const REST = `
#- rest.tf
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.west] }
  }
}
provider "aws" {
  alias = "east"
}
variable "subnets" {
  type = map(object({ cidr = string, public = bool, ports = list(object({ from = number })) }))
}
variable "label" {
  type = string
}
variable "size" {
  type = number
}
variable "zones" {
  type = list(string)
}
variable "secret" {
  default   = { hidden = 1 }
  sensitive = true
}
locals {
  teams = yamldecode(file("teams.yaml"))
  flat  = flatten([for name, s in var.subnets : [for p in s.ports : { name = name, port = p }]])
  loop  = merge(local.loop, { own = local.loop.own })
}
resource "aws_vpc" "main" {}
resource "aws_subnet" "app" {
  for_each = var.subnets
}
resource "aws_security_group" "web" {
  count = var.size
}
resource "aws_acm_certificate" "site" {}
module "db" {
  source   = "./db"
  for_each = var.subnets
}
#- teams.yaml
core: { owner: a }
web ops: { pager: b }
#- db/main.tf
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.replica] }
  }
}
variable "name" {}
variable "disk" {
  type = object({ size = number, kind = optional(string) })
}
output "endpoint" {
  value = { host = var.name, disk = var.disk }
}
#- modules/cache/main.tf
variable "name" {}
`;

function offered(text) {
  const { workspace, cursor } = open(text + REST);
  const suggestions = completionAt(workspace, cursor.path, cursor.position)?.suggestions ?? [];
  return suggestions.toSorted((a, b) => a.rank - b.rank || a.label.localeCompare(b.label));
}

const labels = (text) => offered(text).map(({ label }) => label);
const snippetOf = (label, text) => offered(text).find((each) => each.label === label)?.snippet;
const inType = (type, lines) => `resource "${type}" "new" {\n  ${lines}\n}`;
const inLocal = (value) => `locals {\n  a = ${value}\n}`;
const inCall = (lines) => `module "new" {\n  source = "./db"\n  ${lines}\n}`;
const SUBNET = ["cidr", "ports", "public"];

describe("from the type at hand", () => {
  test.each([
    [inType("aws_eip", "for_each = var.subnets\n  a = each.value.$0"), SUBNET],
    [inType("aws_eip", "a = each.value.$0\n  for_each = var.subnets"), SUBNET],
    [inType("aws_eip", "for_each = local.teams\n  a = each.value.$0"), ["owner", "pager"]],
    [inType("aws_eip", "for_each = { for f in local.flat : f.name => f }\n  a = each.value.port.$0"), ["from"]],
    [inType("aws_eip", 'dynamic "a" {\n for_each = var.subnets\n iterator = s\n content {\n b = s.value.$0'), SUBNET],
    [inLocal("[for s in var.subnets : s.$0]"), SUBNET],
    [inLocal("[for s in true ? var.subnets : {} : [for p in s.ports : p.$0"), ["from"]],
    [inLocal('"%{ for s in var.subnets }${s.$0}%{ endfor }"'), SUBNET],
    [inLocal("values(var.subnets)[*].$0"), SUBNET],
    [inLocal('lookup(var.subnets, "a", null).$0'), SUBNET],
    [inLocal('module.db["a"].endpoint.disk.$0'), ["kind", "size"]],
    [inLocal('local.teams["$0"]'), ["core", "web ops"]],
    [inLocal("local.loop.$0"), ["own"]],
    [inLocal("var.secret.$0"), []],
    [inLocal("[for k, v in var.subnets : k.$0]"), []],
    [
      inLocal("tolist(aws_acm_certificate.site.domain_validation_options)[0].$0"),
      ["domain_name", "resource_record_name", "resource_record_type", "resource_record_value"],
    ],
  ])("%j", (text, expected) => {
    expect(labels(text)).toEqual(expected);
  });

  test("a resource's attributes are known though its instances are not", () => {
    expect(labels(inLocal("[for s in aws_subnet.app : s.$0]"))).toContain("availability_zone");
    expect(labels(inLocal("aws_acm_certificate.site.domain_validation_options[0].$0"))).toContain("domain_name");
  });

  test("a chain of locals that is longer than the stack, or doubles at each step, is answered", () => {
    const chain = Array.from({ length: 3000 }, (_, n) => `l${n} = var.size > 0 ? local.l${n + 1} : local.l${n + 1}`);
    const ending = `locals {\n${chain.join("\n")}\nl3000 = { last = 1 }\n}\n`;
    expect(labels(ending + inLocal("local.l2980.$0"))).toEqual(["last"]);
    expect(["", "last"]).toContain(labels(ending + inLocal("local.l0.$0")).join());
  });
});

describe("from the type expected", () => {
  test.each([
    [inType("aws_subnet", "vpc_id = $0"), "aws_vpc.main.id"],
    [inType("aws_subnet", "vpc_id = aws_vpc.main.$0"), "id"],
    [inType("aws_subnet", "map_public_ip_on_launch = $0"), "false"],
    [inType("aws_subnet", "for_each = var.subnets\n  map_public_ip_on_launch = each.value.$0"), "public"],
    [inType("aws_subnet", "count = var.$0"), "size"],
    [inType("aws_subnet", "for_each = var.$0"), "subnets"],
    [inType("aws_instance", "vpc_security_group_ids = $0"), "aws_security_group.web[*].id"],
    [inType("aws_instance", "secondary_private_ips = var.$0"), "zones"],
    [inType("aws_instance", "secondary_private_ips = [var.$0]"), "label"],
    [inType("aws_security_group", "ingress {\n from_port = var.$0"), "size"],
    [inLocal('cidrsubnet("10.0.0.0/8", var.$0)'), "size"],
    [inLocal("[for s in var.$0]"), "subnets"],
    [inLocal("true && var.subnets.a.$0"), "public"],
    [inCall("disk = { kind = var.$0 }"), "label"],
  ])("%j puts %s first", (text, first) => {
    expect(labels(text)[0]).toBe(first);
  });

  test.each([
    [inCall("disk = {\n $0\n }"), ["size", "for", "kind"]],
    [inCall("disk = { size = 1, $0 }"), ["kind"]],
    ["#- a.tfvars\nsubnets = { a = { cidr = 1, ports = [], $0", ["public"]],
    ['variable "a" {\n  type = object({ b = string, c = bool })\n  default = { b = "", $0', ["c"]],
    [inType("aws_eip", "provider = aws.$0"), ["east", "west"]],
    [inCall("providers = { aws.$0 }"), ["replica"]],
    [inCall("providers = { aws.replica = aws.$0 }"), ["east", "west"]],
    ['module "new" {\n  source = "./$0"\n}', ["./db", "./modules/cache"]],
    ["terraform {\n  required_providers {\n tls = {\n source = 1\n $0", ["configuration_aliases", "version"]],
    ['terraform {\n  required_providers {\n tls = { version = "$0', [expect.stringMatching(/^~> \d+\.\d+$/)]],
    [inType("aws_eip", 'provisioner "$0"'), ["file", "local-exec", "remote-exec"]],
    ["moved {\n  to = aws_vpc.$0\n}", ["main"]],
    [inType("aws_eip", "lifecycle {\n replace_triggered_by = [module.$0"), []],
  ])("%j", (text, expected) => {
    expect(labels(text)).toEqual(expected);
  });

  test("ignore_changes takes what can be set, with what is set first", () => {
    const all = labels(inType("aws_instance", "tags = {}\n  lifecycle {\n ignore_changes = [$0]\n }"));
    expect(all[0]).toBe("tags");
    for (const label of ["arn", "upper", "var.size"]) expect(all).not.toContain(label);
    expect(labels(inType("aws_instance", "lifecycle {\n ignore_changes = [root_block_device[0].$0"))).toContain("iops");
  });

  test("the bodies of the language's own blocks", () => {
    expect(labels('terraform {\n  backend "$0')).toContain("s3");
    expect(labels('terraform {\n  backend "s3" {\n $0').slice(0, 2)).toEqual(["bucket", "key"]);
    expect(labels(inType("aws_eip", 'provisioner "local-exec" {\n $0'))[0]).toBe("command");
    expect(snippetOf("tls", "terraform {\n  required_providers {\n $0")).toContain('source  = "hashicorp/tls"');
    expect(labels('data "aws_vpc" "a" {\n lifecycle {\n $0')).toEqual(["postcondition", "precondition"]);
  });

  test("a function is offered only where it can be called", () => {
    const all = labels(inLocal("$0"));
    expect(all).toContain("provider::aws::arn_parse");
    for (const label of ["provider::time::rfc3339_parse", "cidrcontains"]) expect(all).not.toContain(label);
  });
});

describe("snippets", () => {
  test("a list of objects that is written as blocks is completed as blocks", () => {
    expect(snippetOf("ingress", inType("aws_security_group", "$0"))).toBe("ingress {\n\t$0\n}");
    expect(labels(inType("aws_route_table", "route {\n $0\n }"))).toContain("gateway_id");
    expect(labels(inType("aws_security_group", 'dynamic "$0"'))).toContain("ingress");
  });

  test("a new block comes with what it requires", () => {
    expect(snippetOf("aws_route53_record", 'resource "aws_route53_rec$0"')).toBe(
      'aws_route53_record" "${1:this}" {\n\tname    = $2\n\ttype    = $3\n\tzone_id = $4\n}',
    );
    expect(snippetOf("load_balancer", inType("aws_ecs_service", "$0"))).toBe(
      "load_balancer {\n\tcontainer_name = $1\n\tcontainer_port = $2\n}",
    );
    expect(snippetOf("ingress", inType("aws_security_group", 'dynamic "$0"'))).toBe(
      'ingress" {\n\tfor_each = $1\n\tcontent {\n\t\t$2\n\t}\n}',
    );
    expect(snippetOf("name, disk", inCall("$0"))).toBe("name = $1\ndisk = $2");
  });

  test("in what is already written, only the word is replaced", () => {
    expect(offered('resource "aws_sub$0" "a" {}')[0]).not.toHaveProperty("snippet");
    expect(snippetOf("upper", inLocal("up$0(1)"))).toBeUndefined();
    expect(snippetOf("size", inCall("disk = { s$0 = 1 }"))).toBeUndefined();
  });
});
