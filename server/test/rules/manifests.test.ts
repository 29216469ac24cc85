/** `stack-boundary` for a manifest that needs its definition or its cluster. */
import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { call, found, messages } from "./cloud-findings";
import { resources } from "./variants";

describe("a manifest", () => {
  const DEFINITION = `manifest = { kind = "CustomResourceDefinition", spec = { group = "example.com", names = { kind = "Backup" } } }`;
  const backup = (group, more = "") =>
    resources({
      "kubernetes_manifest.definition": DEFINITION,
      "kubernetes_manifest.a": `manifest = { apiVersion = "${group}/v1", kind = "Backup" }\n${more}`,
    });
  const CLUSTER = 'resource "aws_eks_cluster" "a" {}\nprovider "kubernetes" {\nhost = aws_eks_cluster.a.endpoint\n}\n';

  test("on a new cluster names what to apply first", () => {
    const [finding] = findingsOf(CLUSTER + backup("example.org")).filter(({ code }) => code === "stack-boundary");
    expect(finding.message).toContain("such as aws_eks_cluster.a.endpoint.");
  });

  test.each([
    ["of its group", backup("example.com"), 1],
    [
      "that defines two",
      backup("example.com") + backup("example.com").replace(/^.*"a"/s, 'resource "kubernetes_manifest" "b"'),
      1,
    ],
    ["of another group", backup("example.org"), 0],
    ["in another cluster", backup("example.com", "provider = kubernetes.other"), 0],
    ["that is imported", `${backup("example.com")}import {\nto = kubernetes_manifest.definition\nid = "x"\n}\n`, 0],
  ])("beside a definition %s", (_, text, count) => {
    expect(found(text)).toHaveLength(count);
  });

  test("beside its cluster shares one finding with the others", () => {
    expect(messages(CLUSTER + backup("example.com"))).toEqual([expect.stringMatching(/1 more block.*-target/)]);
  });

  const SWITCH = 'variable "ready" { default = true }\n';
  const SWITCHED = 'resource "kubernetes_manifest" "a" {\ncount = var.ready ? 1 : 0\n}\n';
  const MANIFEST = 'resource "kubernetes_manifest" "a" {}\n';

  test("that a variable turns off can be applied in a second step", () => {
    expect(found(SWITCH + backup("example.com", "count = var.ready ? 1 : 0"))).toEqual([]);
    expect(messages(SWITCH + CLUSTER + SWITCHED)).toEqual([expect.not.stringContaining("kubernetes_manifest")]);
    const called = { "main.tf": SWITCH + CLUSTER + call("count = var.ready ? 1 : 0"), "app/main.tf": MANIFEST };
    expect(messages(called)).toEqual([expect.not.stringContaining("kubernetes_manifest")]);
  });

  const named = (name) => CLUSTER.replace("{}", `{ name = "${name}" }`);
  const defined = resources({ "kubernetes_manifest.definition": DEFINITION });
  test.each([
    ["a definition, without a base", undefined, backup("example.com"), "info"],
    ["a new definition", SWITCH, backup("example.com"), "warning"],
    ["a deployed definition", defined, backup("example.com"), "info"],
    ["a renamed definition", defined.replace('"definition"', '"old"'), backup("example.com"), "info"],
    ["a new cluster", SWITCH, SWITCH + CLUSTER + SWITCHED, "warning"],
    ["a deployed cluster", CLUSTER, CLUSTER + MANIFEST, "info"],
    ["a cluster, with no change", CLUSTER + MANIFEST, CLUSTER + MANIFEST, "info"],
    ["a replaced cluster", named("a") + MANIFEST, named("b") + MANIFEST, "warning"],
  ])("that needs %s", (_, base, text, severity) => {
    const findings = findingsOf(text, { base }).filter(({ code }) => code === "stack-boundary");
    expect(findings.map((finding) => finding.severity)).toEqual([severity]);
  });
});
