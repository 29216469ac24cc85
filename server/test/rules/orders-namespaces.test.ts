/** `hidden-dependency` for a Kubernetes namespace. */
import { describe, expect, test } from "vitest";
import { call, found, messages, nested, waiters } from "./cloud-findings";
import { resources } from "./variants";

describe("a namespace", () => {
  const NAMESPACE = resources({ "kubernetes_namespace_v1.a": nested("metadata", 'name = "shop"') });
  const secret = (name, more = "") =>
    resources({ "kubernetes_secret_v1.a": `${nested("metadata", `namespace = ${name}`)}\n${more}` });

  test.each([
    ["shop", 0],
    ["other", 1],
  ])("after a release that creates %s", (name, count) => {
    const release = resources({ "helm_release.a": `namespace = "${name}"\ncreate_namespace = true` });
    const all = waiters(NAMESPACE + release + secret('"shop"', "depends_on = [helm_release.a]"));
    expect(all.filter((each) => each.startsWith("kubernetes_secret"))).toHaveLength(count);
  });

  test("has one finding for all the modules that lack it", () => {
    const findings = found({
      "main.tf": NAMESPACE + call('ns = "shop"') + call('ns = "shop"').replace('"app"', '"other"'),
      "app/main.tf": `variable "ns" {}\n${secret("var.ns")}`,
    });
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining("write ns = kubernetes_namespace_v1.a.metadata[0].name. 1 more resource"),
    ]);
  });

  test.each([
    ["kubernetes_namespace_v1.a.metadata[0].name", "set metadata.namespace to the output it of module.app"],
    ["kubernetes_namespace_v1.a.metadata[0].uid", "Give module.app an output"],
  ])("in a module whose output is %s", (value, advice) => {
    const files = {
      "main.tf": call("") + secret('"shop"'),
      "app/main.tf": `${NAMESPACE}output "it" {\nvalue = ${value}\n}\n`,
    };
    expect(messages(files)).toEqual([expect.stringContaining(advice)]);
  });

  test("is not the one of another variable with the same default", () => {
    const text = (name) =>
      `variable "a" {\ndefault = "changeme"\n}\nvariable "b" {\ndefault = "changeme"\n}\n${NAMESPACE.replace('"shop"', "var.a")}${secret(name)}`;
    expect(messages(text("var.a"))).toHaveLength(1);
    expect(messages(text("var.b"))).toEqual([]);
  });
});

test.each([
  ["namespace = local.name", 1],
  ["namespace = var.name\ncreate_namespace = true", 1],
  ["namespace = var.name\nprovider = helm.other", 0],
  ['namespace = "other"', 0],
])("a release with %j beside a namespace", (body, count) => {
  const blocks = resources({
    "kubernetes_namespace_v1.a": nested("metadata", "name = var.name"),
    "helm_release.a": body,
  });
  expect(found(`variable "name" {}\nlocals {\nname = var.name\n}\n${blocks}`)).toHaveLength(count);
});
