/** Wrong or needless predictions that a replay of real commits showed, each reduced to a few blocks. */
import { expect, test } from "vitest";
import { block, call, resource } from "../rules/blocks";
import { open, ROOT } from "../support/fixture";
import { chainTo, changesFor } from "./predicted";

const changesOf = (base, now) =>
  open(now, { base })
    .workspace.changes.in(ROOT)[0]
    .changes.map(({ action, address, certain }) => `${certain ? "" : "perhaps "}${action} ${address}`);

test("a module out of sight may take an input from a resource that reads its output", () => {
  const stack = (policy) =>
    call("s3", "acme/bucket/aws", "policy = aws_s3_bucket_policy.p.policy") +
    resource("aws_s3_bucket_policy.p", "bucket = module.s3.id", `policy = "${policy}"`);
  expect(changesOf(stack("a"), stack("b"))).toEqual(["update aws_s3_bucket_policy.p"]);
});

test("a dynamic block whose content would fail is not changed by an edit nearby", () => {
  const stack = (other) =>
    block('variable "vpcs"') +
    block("locals", `all = { vpcs = var.vpcs, other = "${other}" }`) +
    resource(
      "aws_route53_zone.z",
      'name = "example.com"',
      block('dynamic "vpc"', "for_each = local.all.vpcs", "content { vpc_id = vpc.id }"),
    );
  expect(changesOf(stack("a"), stack("b"))).toEqual([]);
});

test("a module out of sight gets another input through each.value", () => {
  const stack = (version) =>
    block("locals", `clusters = { a = "1", b = "${version}" }`) +
    call("aks", "acme/aks/azurerm", "for_each = local.clusters", "name = each.key", "release = each.value");
  const [{ unseen }] = open(stack("2"), { base: stack("1") }).workspace.changes.in(ROOT);
  expect(unseen.map(({ address, place }) => `${address}:${place.range.start.line + 1}`)).toEqual(['module.aks["b"]:8']);
});

const queue = (...lines) => resource("azurerm_servicebus_queue.q", 'name = "q"', ...lines);
const cluster = (...lines) =>
  resource("azurerm_kubernetes_cluster.k", ...lines) +
  block('data "azurerm_client_config" "me"', "depends_on = [azurerm_kubernetes_cluster.k]") +
  resource("terraform_data.reader", "triggers_replace = data.azurerm_client_config.me.object_id");

test.each([
  ["«enable_partitioning¦partitioning_enabled» = true", "perhaps replace"],
  ["«partitioning_enabled¦name_in_a_later_version» = true", "perhaps replace"],
  ["«¦partitioning_enabled = true»", "replace"],
  ["«enable_express = true¦»\npartitioning_enabled = «false¦true»", "replace"],
])("an argument that another version of the provider calls otherwise: %s", (lines, action) => {
  expect(changesFor(queue(lines))).toEqual([`${action} azurerm_servicebus_queue.q`]);
});

test("dropping an argument that the provider no longer has need not defer a read", () => {
  const profile = block("network_profile", 'network_plugin = "azure"', '«docker_bridge_cidr = "172.17.0.1/16"¦»');
  expect(changesFor(cluster(profile))).toContain("perhaps replace terraform_data.reader");
});

test("the chain of a certain loss leads through what certainly changes", () => {
  const stack =
    block('variable "a"') + block('variable "b"') + cluster("name = var.«a¦b»", 'tags = { team = "«x¦y»" }');
  expect(chainTo(stack, "terraform_data.reader")[0]).toContain("tags of azurerm_kubernetes_cluster.k changes");
});
