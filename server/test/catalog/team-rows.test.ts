/** A team's rows in `.tfstrata.json`, through the facade. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { labelsOf } from "../../src/layers/labels";
import { findingsOf, open, ROOT } from "../support/fixture";

const EXAMPLES = [...readFileSync("docs/catalog.md", "utf8").matchAll(/```json\r?\n(.*?)```/gs)]
  .map(([, text]) => JSON.parse(text))
  .flatMap((each) => each.catalogRows ?? each);
const ORDERING = EXAMPLES.find(({ kind }) => kind === "ordering");
const [PIPELINE, SCALER] = EXAMPLES.filter(({ kind }) => kind === "owner");

const settings = (...catalogRows) => JSON.stringify({ catalogRows });
const told = (text, ...rows) =>
  findingsOf({ "main.tf": text, ".tfstrata.json": settings(...rows) }).map(({ message }) => message);
const stack = (project = "a", more = "") => `
resource "acme_project" "a" {}
resource "acme_project" "b" {}
resource "acme_quota" "q" { project = acme_project.${project}.id }
resource "acme_app" "web" {
  project = acme_project.a.id
  ${more}
}
`;

function labelsIn(files, address) {
  const root = open(files).workspace.rootAt(`${ROOT}/app`);
  return labelsOf(
    root.graph.nodes.find((node) => node.address === address),
    root,
  );
}

test("the manual's rows are valid, and say nothing of other types", () => {
  expect(new Set(EXAMPLES.map(({ kind }) => kind)).size).toBe(5);
  expect(told('resource "terraform_data" "a" {}', ...EXAMPLES)).toEqual([]);
});

test("an ordering is reported only where the two share something and nothing orders them", () => {
  expect(told(stack(), ORDERING)).toEqual([expect.stringContaining(ORDERING.why)]);
  expect(told(stack())).toEqual([]);
  expect(told(stack("b"), ORDERING)).toEqual([]);
  expect(told(stack("a", "depends_on = [acme_quota.q]"), ORDERING)).toEqual([]);
  expect(told(stack(), { ...ORDERING, evidence: "gold|silver" })).toEqual([]);
  const silver = stack().replace("{ project =", '{\ntier = "silver"\nproject =').replace(".id }", ".id\n}");
  expect(told(silver, { ...ORDERING, evidence: "gold|silver" })).toEqual([expect.stringContaining(ORDERING.why)]);
});

test("an owner outside Terraform is reported where the argument is set and not ignored", () => {
  expect(told(stack("a", 'image = "v1"'), PIPELINE)).toEqual([
    `Something outside Terraform changes the image of acme_app.web, and each apply sets it back. ${PIPELINE.why} Add image to ignore_changes.`,
  ]);
  expect(told(stack(), PIPELINE)).toEqual([]);
  expect(told(stack("a", 'image = "v1"\nlifecycle { ignore_changes = [image] }'), PIPELINE)).toEqual([]);
});

test("an owner that is a resource is named, unless it is an autoscaler", () => {
  const text = `${stack("a", "replicas = 2")}resource "acme_scaler" "s" { app = acme_app.web.id }`;
  const { bounds: _, ...owner } = SCALER.owner;
  expect(told(text, SCALER)).toEqual([expect.stringMatching(/^An autoscaler changes the replicas of/)]);
  expect(told(text, { ...SCALER, owner })).toEqual([expect.stringMatching(/^acme_scaler.s changes the replicas of/)]);
  expect(told(stack("a", "replicas = 2"), SCALER)).toEqual([]);
});

test("saving the settings changes the findings of the same workspace", () => {
  const { workspace, texts, findings } = open({ "main.tf": stack(), ".tfstrata.json": "{}" });
  const codesAfter = (text) => {
    texts.set(`${ROOT}/.tfstrata.json`, text);
    workspace.changedOnDisk([`${ROOT}/.tfstrata.json`]);
    return findings().map(({ code }) => code);
  };
  expect(["{}", settings(ORDERING), settings()].map(codesAfter)).toEqual([[], ["hidden-dependency"], []]);
});

test("a nearer file's rows come first, then outer ones, then those under catalog, then the bundled ones", () => {
  const layer = (reason) => ({ kind: "layer", types: ["aws_route53_*"], layer: "Dependent", reason });
  const app = { "app/main.tf": 'resource "aws_route53_record" "a" {}' };
  const byType = {
    ...app,
    "app/.tfstrata.json": '{ "catalog": { "aws_*": { "layer": "Binding", "reason": "Short." } } }',
  };
  const outer = { ...byType, ".tfstrata.json": settings(layer("Outer."), EXAMPLES.at(-1)) };
  const near = { ...outer, "app/.tfstrata.json": settings(layer("Near.")) };
  const found = [byType, outer, near].map((files) => labelsIn(files, "aws_route53_record.a"));
  expect(found.map(({ reason }) => reason)).toEqual(["Short.", "Outer.", "Near."]);
  expect(found.map(({ properties }) => properties.some(({ name }) => name === "Async"))).toEqual([true, false, false]);
});

test.each([
  [{ kind: "split" }, 'catalogRows.0.kind is not used. Write a row whose "kind" is'],
  [{ routes: ["project -> acme_project"] }, "catalogRows.0.routes.0 is not used. Write a route such as"],
  [{ routes: ["a", "b"] }, 'as many "routes"'],
  [{ types: ["acme_*"] }, "A type cannot wait for itself."],
  [{ evidence: "(gold" }, "catalogRows.0.evidence is not used. Write texts of"],
  [{ why: "Two\nlines." }, "Write one line of text."],
  [{ reason: "Slow." }, 'There is no setting "reason".'],
])("a mistake in a row is told, and the next row still applies: %j", (mistake, message) => {
  expect(told(stack("a", 'image = "v1"'), { ...ORDERING, ...mistake }, PIPELINE)).toEqual([
    expect.stringContaining(message),
    expect.stringContaining(PIPELINE.why),
  ]);
});
