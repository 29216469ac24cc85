import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startServer, tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";
import { rolloutOf, wavesByAddress, written } from "./planned";

const SAMPLE = { "main.tf": readFileSync(new URL("samples/ecs-and-cloudfront/main.tf", import.meta.url), "utf8") };
const CYCLE = `resource "terraform_data" "a" { input = terraform_data.b.id }\nresource "terraform_data" "b" { input = terraform_data.a.id }\n`;

test("the order comes from the graph, and the work around it from the labels", () => {
  const rollout = rolloutOf(SAMPLE);
  expect(wavesByAddress(rollout)).toMatchObject({
    "aws_route53_record.validation": 2,
    "aws_acm_certificate_validation.site": 3,
  });
  expect(rollout.waits.filter(({ providerWaits }) => !providerWaits).map(({ address }) => address)).toEqual([
    "aws_ecs_service.worker",
    "aws_ecs_service.app",
  ]);
  expect(rollout.manualSteps).toMatchObject([{ address: "aws_route53_zone.main", blocksApply: true }]);
  expect(rollout.splits).toMatchObject([{ cause: "manual-step", first: ["aws_route53_zone.main"] }]);
  expect(rollout.checks).toEqual([]);
  expect(rollout.bindings.at(-1)).toMatchObject({
    part: "load_balancer",
    wave: 5,
    connects: ["aws_lb_target_group.app"],
  });
  expect(rollout.dependsOn).toMatchObject([
    { entries: ["aws_lb_listener.app"], delay: 2, wavesAdded: 0, file: "main.tf", line: 80 },
  ]);
});

test("a zone that no validation waits for is delegated after the apply", () => {
  expect(rolloutOf('resource "aws_route53_zone" "z" {}')).toMatchObject({
    manualSteps: [{ blocksApply: false }],
    splits: [],
  });
});

test.each([
  ["[scaling_config[0].desired_size]", true],
  ["[scaling_config]", true],
  ["all", true],
  ["[scaling_config[0].desired]", false],
])("ignore_changes = %s hands a setting over: %s", (list, ignored) => {
  const { runtimeSettings } = rolloutOf(`
    resource "aws_eks_node_group" "n" {
      scaling_config { desired_size = 1 }
      lifecycle { ignore_changes = ${list} }
    }
  `);
  expect(runtimeSettings).toMatchObject([{ part: "scaling_config.desired_size", ignored }]);
});

describe("a stack is split only where a value comes too late", () => {
  test.each([
    ["endpoint", [{ cause: "provider", address: "provider.kubernetes", first: ["aws_eks_cluster.c"] }]],
    ["name", []],
  ])("a provider that reads %s", (attribute, splits) => {
    const rollout = rolloutOf(`
      resource "aws_eks_cluster" "c" { name = "c" }
      provider "kubernetes" { host = aws_eks_cluster.c.${attribute} }
      resource "kubernetes_namespace" "n" {}
    `);
    expect(rollout.splits).toMatchObject(splits);
    expect(wavesByAddress(rollout)["kubernetes_namespace.n"]).toBe(2);
  });

  test.each([
    ["toset([aws_vpc.v.id])", [{ cause: "unknown-instances", address: "terraform_data.d", first: ["aws_vpc.v"] }]],
    ["{ main = aws_vpc.v.id }", []],
  ])("for_each = %s", (collection, splits) => {
    expect(
      rolloutOf(`resource "aws_vpc" "v" {}\nresource "terraform_data" "d" { for_each = ${collection} }`).splits,
    ).toMatchObject(splits);
  });
});

test("a root with a cycle or a syntax error has no order", () => {
  expect(written(CYCLE, "json").refusal).toContain(
    "cycle: terraform_data.a → terraform_data.b → terraform_data.a (main.tf:1)",
  );
  expect(written('resource "aws_vpc" "v" {\n  cidr_block = \n}', "json").refusal).toContain(
    "main.tf:2 cannot be parsed",
  );
});

test("Markdown has only the sections that apply, and a team's words stay text", () => {
  const teamRows = { acme_x: { properties: [{ name: "Manual-step", reason: "See <b>[this](command:x)</b>." }] } };
  const { text } = written('resource "acme_x" "a" {}', "markdown", { teamRows });
  expect(text.match(/^## .*/gm)).toEqual(["## Steps for a person", "## Waves"]);
  expect(text).toContain(String.raw`See \<b\>\[this\](command:x)\</b\>.`);
  expect(written('variable "v" {}', "markdown").text).toContain("It creates no resources.");
});

test("the command writes a plan, or says plainly why there is none", () => {
  const dir = scratchFolder({ "app/main.tf": SAMPLE["main.tf"], "loop/main.tf": CYCLE });
  expect(tfstrata(dir, ["rollout", "app"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("25 resources in 5 waves."),
  });
  expect(tfstrata(dir, ["rollout", "loop"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^tfstrata: There is no order.*\n$/),
  });
  expect(tfstrata(dir, ["rollout", "app", "--format", "xml"]).status).toBe(2);
});

test("the request takes unsaved text, and asks which root is meant", async () => {
  const call = 'module "m" { source = "../m" }\n';
  const server = await startServer(scratchFolder({ "a/main.tf": call, "b/main.tf": call, "m/main.tf": "" }));
  await server.open("m/main.tf", 'resource "aws_vpc" "v" {}\n');
  const ask = (more) => server.connection.sendRequest("tfstrata/rollout", { uri: server.uriOf("m/main.tf"), ...more });
  expect(await ask({})).toEqual({ roots: ["a", "b"] });
  const rollout = JSON.parse((await ask({ root: "b", format: "json" })).text);
  expect([rollout.root, wavesByAddress(rollout)]).toEqual(["b", { "module.m.aws_vpc.v": 1 }]);
  await expect(ask({ format: "xml" })).rejects.toThrow("markdown, json, github-actions");
});
