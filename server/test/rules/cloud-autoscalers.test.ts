/** `runtime-config-drift` on Google Cloud, Azure and Kubernetes. */
import { describe, expect, test } from "vitest";
import { applyFix } from "../support/fixture";
import { found, messages, nested } from "./cloud-findings";
import { fixIn, resources, VARIANTS } from "./variants";

describe("a pool that scales itself", () => {
  const SCALING = "min_node_count = 1\nmax_node_count = 5";
  const switched = (on) => `dynamic "autoscaling" {\nfor_each = ${on} ? [1] : []\n${nested("content", SCALING)}\n}`;
  const pool = (body) =>
    `variable "unseen" {}\nvariable "on" {\ndefault = true\n}\n${resources({ "google_container_node_pool.a": body })}`;
  const bounded = (bounds) => `node_count = 2\n${nested("autoscaling", bounds)}`;
  const PROVIDER = 'provider "google" {}\n';

  test.each([
    ["a switch that is on", `node_count = 2\n${switched("var.on")}`, 1],
    ["a switch out of sight", `node_count = 2\n${switched("var.unseen")}`, 0],
    ["a switch that is on in one instance", `count = 2\nnode_count = 2\n${switched("count.index == 0")}`, 0],
    ["a count that may be null", `node_count = var.unseen ? null : 2\n${nested("autoscaling", SCALING)}`, 0],
    ["a count that a switch sets to 0", `node_count = var.on ? 2 : 0\n${nested("autoscaling", SCALING)}`, 0],
    ["a count that a switch only picks", `node_count = var.on ? 2 : 1\n${nested("autoscaling", SCALING)}`, 1],
    ["one value out of sight for both bounds", bounded("min_node_count = var.unseen\nmax_node_count = var.unseen"), 0],
    ["two values out of sight", bounded("min_node_count = var.unseen.min\nmax_node_count = var.unseen.max"), 1],
    ["equal total bounds", bounded("total_min_node_count = 3\ntotal_max_node_count = 3"), 0],
    ["total bounds", bounded("min_node_count = null\nmax_node_count = null\ntotal_max_node_count = 3"), 1],
    ["totals that are unused", bounded(`${SCALING}\ntotal_min_node_count = 0\ntotal_max_node_count = 0`), 1],
    ["equal bounds", `node_count = 2\n${nested("autoscaling", SCALING.replace("5", "1"))}`, 0],
  ])("with %s", (_, body, count) => {
    expect(found(PROVIDER + pool(body))).toHaveLength(count);
  });

  test("in a library, a default does not count as its users' choice", () => {
    expect(messages(pool(`node_count = 2\n${switched("var.on")}`))).toEqual([]);
  });

  const cluster = (more = "") =>
    resources({
      "azurerm_kubernetes_cluster.a":
        nested("default_node_pool", "node_count = 2\nauto_scaling_enabled = true\nmax_count = 5") + more,
    });

  test.each(Object.keys(VARIANTS))("the fix names the nested argument: %s", (variant) => {
    const { text } = fixIn(variant, cluster(), { code: "runtime-config-drift" });
    expect(text).toContain("ignore_changes = [default_node_pool[0].node_count]");
  });

  test.each([
    ["default_node_pool", 0],
    ["default_node_pool.0.node_count", 0],
    ['default_node_pool[0]["node_count"]', 0],
    ["default_node_pool[0].tags", 1],
  ])("with ignore_changes = [%s]", (entry, count) => {
    expect(found(cluster(`\n${nested("lifecycle", `ignore_changes = [${entry}]`)}`))).toHaveLength(count);
  });
});

test.each([
  ["shop", "Deployment", 1],
  ["other", "Deployment", 0],
  ["shop", "StatefulSet", 0],
])("a pod autoscaler in %s that names a %s", (namespace, kind, count) => {
  const text = resources({
    "kubernetes_deployment_v1.a": `${nested("metadata", 'name = "web"\nnamespace = "shop"')}\n${nested("spec", "replicas = 2")}`,
    "kubernetes_horizontal_pod_autoscaler_v2.a": `${nested("metadata", `namespace = "${namespace}"`)}
${nested("spec.scale_target_ref", `kind = "${kind}"\nname = "web"`)}`,
  });
  expect(found(text)).toHaveLength(count);
  if (count > 0)
    expect(applyFix(text, { code: "runtime-config-drift" }).files["main.tf"]).toContain("[spec[0].replicas]");
});

describe("an autoscaler that is switched off, or only lowers the size", () => {
  const count = (blocks) => found(resources(blocks)).length;

  test.each([
    ["enabled = true", 1],
    ["enabled = false", 0],
    ["count = 2\nenabled = count.index == 0", 1],
    [`policy_type = "PredictiveScaling"\n${nested("predictive_scaling_configuration", "")}`, 0],
    [
      `policy_type = "PredictiveScaling"\n${nested("predictive_scaling_configuration", 'mode = "ForecastAndScale"')}`,
      1,
    ],
  ])("a group's policy with %s", (body, expected) => {
    const policy = `autoscaling_group_name = aws_autoscaling_group.a.name\n${body}`;
    expect(count({ "aws_autoscaling_group.a": "desired_capacity = 2", "aws_autoscaling_policy.a": policy })).toBe(
      expected,
    );
  });

  test.each([
    ["{ night = 0 }", 0],
    ["{ night = 0, day = 3 }", 1],
  ])("a group's schedules for the sizes %s", (sizes, expected) => {
    const schedule = `for_each = ${sizes}\nautoscaling_group_name = aws_autoscaling_group.a.name\ndesired_capacity = each.value`;
    expect(count({ "aws_autoscaling_group.a": "desired_capacity = 2", "aws_autoscaling_schedule.a": schedule })).toBe(
      expected,
    );
  });

  const step = (...amounts) =>
    nested(
      "step_scaling_policy_configuration",
      amounts.map((by) => nested("step_adjustment", `scaling_adjustment = ${by}`)).join("\n"),
    );
  test.each([
    ["", ["count = 0"], 0],
    ["", ["count = 0", "count = 1"], 1],
    ["", [step(0)], 0],
    ["", [step(-1), step(1)], 1],
    ["", [step(-1, -2)], 0],
    ["", [step(0, 2)], 1],
    [nested("suspended_state", "dynamic_scaling_out_suspended = true"), [""], 0],
    [nested("suspended_state", "dynamic_scaling_in_suspended = true"), [""], 1],
  ])("a service's target with %j and the policies %j", (body, policies, expected) => {
    const link = "resource_id = aws_appautoscaling_target.a.resource_id";
    const blocks = {
      "aws_ecs_service.a": "desired_count = 2",
      "aws_appautoscaling_target.a": `scalable_dimension = "ecs:service:DesiredCount"\nresource_id = aws_ecs_service.a.name\n${body}`,
      ...Object.fromEntries(policies.map((each, at) => [`aws_appautoscaling_policy.p${at}`, `${link}\n${each}`])),
    };
    expect(count(blocks)).toBe(expected);
  });
});
