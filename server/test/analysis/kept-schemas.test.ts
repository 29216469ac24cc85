/** The schemas that `tfstrata schemas` has kept, as analysis finds them. */
import { expect, test } from "vitest";
import { Unreadable } from "../../src/analysis/disk";
import { descriptionOf } from "../../src/catalog/descriptions";
import { schemaFileOf, sectionOf } from "../../src/catalog/schema-file";
import { open, ROOT } from "../support/fixture";

const APP = {
  description: "An app.",
  attributes: {
    id: { type: "string", optional: true, computed: true },
    name: { type: "string", required: true, description: "What it is called." },
    url: { type: "string", computed: true },
    pair: { type: ["tuple", ["string", "bool"]], optional: true },
    limits: { optional: true, nested_type: { nesting_mode: "single", attributes: { cpu: { type: "number" } } } },
  },
};
const PRINTED = { resource_schemas: { acme_app: { block: APP } } };
const fileOf = (source, version) => schemaFileOf([sectionOf(source, version, PRINTED, true)]);
const KEPT = fileOf("acme/acme", "1.2.0");
const CACHED = "/cache/acme+acme@1.2.0.txt";
const NAMED = { ".tfstrata.json": '{ "schemaFiles": ["schemas.txt"] }' };

const lock = (version, source = "acme/acme") => `provider "tf.example.com/${source}" {\n  version = "${version}"\n}\n`;

function project(more, counted = "length(acme_app.a.id)") {
  return {
    "main.tf": `terraform {
  required_providers {
    acme = { source = "tf.example.com/acme/acme" }
  }
}
resource "acme_app" "a" {
  name   = "a"
  limits = {}
}
resource "terraform_data" "b" {
  count = ${counted}
}
`,
    ".terraform.lock.hcl": lock("1.2.0"),
    ...more,
  };
}

const codesIn = (files) =>
  open(files)
    .findings()
    .map(({ code }) => code);
const providerIn = (files, source = "acme/acme") => open(files).workspace.rootAt(ROOT).plan.inputs.providers.at(source);

test("the cache serves the roots that lock its version, and no others", () => {
  expect(providerIn(project({ [CACHED]: KEPT })).trust).toBe("exact");
  expect(codesIn(project({ [CACHED]: KEPT }))).toEqual(["count-unknown"]);
  expect(codesIn(project({ [CACHED]: KEPT, ".terraform.lock.hcl": lock("1.3.0") }))).toEqual([]);
  expect(codesIn(project({}))).toEqual([]);
});

test.each(["length(acme_app.a.url)", "length(acme_app.a.name)", "acme_app.a.limits.cpu"])(
  "a provider that is not bundled may know %s at plan time",
  (counted) => expect(codesIn(project({ [CACHED]: KEPT }, counted))).toEqual([]),
);

test("the root's own version wins over the bundled one", () => {
  const files = {
    "main.tf": "",
    ".terraform.lock.hcl": lock("5.1.0", "hashicorp/aws"),
    "/cache/hashicorp+aws@5.1.0.txt": fileOf("hashicorp/aws", "5.1.0"),
  };
  expect(providerIn(files, "hashicorp/aws")).toMatchObject({ trust: "exact", schemas: { version: "5.1.0" } });
});

test.each([
  ["1.2.0", KEPT, "exact"],
  ["1.2.0", `\uFEFF${KEPT.replaceAll("\n", "\r\n")}`, "exact"],
  ["1.1.0", KEPT, "same-major"],
  ["2.0.0", KEPT, "unsure"],
  ["1.2.0", JSON.stringify({ format_version: "1.0", provider_schemas: { "h/acme/acme": PRINTED } }), "same-major"],
])("a file that the settings name is trusted by the locked version %s (%#)", (version, text, trust) => {
  const files = project({ ...NAMED, "schemas.txt": text, ".terraform.lock.hcl": lock(version) });
  expect(providerIn(files).trust).toBe(trust);
  expect(codesIn(files)).toEqual(["count-unknown"]);
});

test.each([
  [undefined, "There is no file schemas.txt"],
  [new Unreadable("not-utf8"), "may be UTF-16"],
  ["", "holds no schemas"],
  ['{"format_version":"1.0","provider_sch', "holds no schemas"],
  ['{"format_version":"1.0","provider_schemas":{"h/a/b":{"resource_schemas":{"b":7}}}}', "holds no schemas"],
  [KEPT.slice(0, -20), "cut short"],
  [KEPT.replace("1.2.0", "1.3.0"), "cut short or changed"],
  [KEPT.replace("schemas 1", "schemas 2"), "later tfstrata"],
])("a damaged file is told at its setting, and the bundled schemas serve (%#)", (text, words) => {
  const files = project({ ...NAMED, ...(text !== undefined && { "schemas.txt": text }) }, "length(random_id.a.id)");
  const findings = open({ ...files, "more.tf": 'resource "random_id" "a" {\n  byte_length = 1\n}\n' }).findings();
  expect(findings.map(({ code }) => code)).toEqual(["invalid-settings", "count-unknown"]);
  expect(findings[0]).toMatchObject({
    message: expect.stringContaining(words),
    place: { range: { start: { character: 18 } } },
  });
});

test("a damaged file in the cache is told at the lock file, until it is mended", () => {
  const { workspace, texts, findings } = open(project({ [CACHED]: KEPT.slice(0, 90) }));
  expect(findings()).toMatchObject([
    { code: "not-checked", severity: "info", place: { path: `${ROOT}/.terraform.lock.hcl` } },
  ]);
  texts.set(CACHED, KEPT);
  workspace.changedOnDisk([CACHED]);
  expect(findings().map(({ code }) => code)).toEqual(["count-unknown"]);
});

test("a provider that is not bundled brings its own descriptions", () => {
  const { schemas } = providerIn(project({ [CACHED]: KEPT }));
  expect(descriptionOf("resource", "acme_app", [], schemas)).toBe("An app.");
  expect(descriptionOf("resource", "acme_app", ["name"], schemas)).toBe("What it is called.");
});
