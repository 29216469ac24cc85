/** Wrong or needless predictions that a replay of real commits showed, each reduced to a few blocks. */
import { expect, test } from "vitest";
import { block, call, resource } from "../rules/blocks";
import { open, ROOT } from "../support/fixture";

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
