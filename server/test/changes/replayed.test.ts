/** Wrong or needless predictions that a replay of real commits showed, each reduced to a few blocks. */
import { expect, test } from "vitest";
import { call, resource } from "../rules/blocks";
import { open, ROOT } from "../support/fixture";

const changesOf = (base, now) =>
  open(now, { base })
    .workspace.changesIn(ROOT)
    .changes.map(({ action, address, certain }) => `${certain ? "" : "perhaps "}${action} ${address}`);

test("a module out of sight may take an input from a resource that reads its output", () => {
  const stack = (policy) =>
    call("s3", "acme/bucket/aws", "policy = aws_s3_bucket_policy.p.policy") +
    resource("aws_s3_bucket_policy.p", "bucket = module.s3.id", `policy = "${policy}"`);
  expect(changesOf(stack("a"), stack("b"))).toEqual(["update aws_s3_bucket_policy.p"]);
});
