import { expect, test } from "vitest";
import { diagnosticOf } from "../../src/lsp/diagnostics";
import { parseFixture } from "../support/fixture";
import { check, EXACT, pinned, requiring, schemaFindings } from "./pinned";

test("a finding names the version that the root pins", () => {
  const said = (version) => schemaFindings(pinned('resource "aws_vpc" "a" { cidr_blokc = "x" }', version))[0].message;
  expect(said("6.0.0")).toContain("may not hold for 6.0.0, which the root uses");
  expect(said("~> 6.0")).toContain("may use another version");
});

const told = (name, version) =>
  schemaFindings(pinned(`resource "aws_vpc" "a" { ${name} = 1 }`, version)).map(
    ({ severity, fixes }) => `${severity}${fixes.map(({ isChoice }) => (isChoice ? " choice" : " fix"))}`,
  );

test.each([
  [EXACT, ["error fix"], ["error"], ["error choice"]],
  ["6.2.0", ["warning choice"], ["warning"], ["warning choice"]],
  ["~> 6.0", ["warning choice"], [], []],
  ["~> 5.0", [], [], []],
  [">= 4.0", [], [], []],
])("%s", (version, slip, unlike, sibling) => {
  expect(["cidr_blok", "nope", "ipv7_cidr_block"].map((name) => told(name, version))).toEqual([slip, unlike, sibling]);
});

test("what a later version may have added is no fault, and may stand for a required argument", () => {
  const fixture = `
      data "aws_db_snapshots" "a" {}
      resource "aws_subnet" "a" { network = "x" }
      resource "aws_subnet" "b" {}
      # <- warning missing-argument
    `;
  check(fixture, "~> 6.0");
  expect(schemaFindings(pinned(fixture, ">= 6.999"))).toEqual([]);
});

test("a module keeps its text where another caller has no fault with it", () => {
  const call = 'module "m" { source = "../m" }\n';
  const files = { "m/main.tf": 'resource "aws_vpc" "a" { cidr_blok = 1 }\n', "new/main.tf": requiring(EXACT) + call };
  expect(schemaFindings(files).map(({ fixes }) => fixes.length)).toEqual([1]);
  const [finding, ...others] = schemaFindings({ ...files, "old/main.tf": requiring("~> 5.0") + call });
  expect([finding.severity, finding.fixes, others]).toEqual(["error", [], []]);
});

test("a deprecated argument is struck through, except in a root that is held to an earlier version", () => {
  const fixture = `
      resource "aws_s3_bucket" "a" {
        acl = "private"
      # ^^^ deprecated-argument
        versioning {}
      # ^^^^^^^^^^ deprecated-argument
      }
    `;
  const [finding] = check(fixture, "~> 6.0");
  expect(diagnosticOf({ client: {} }, finding)).toMatchObject({ severity: 4, tags: [2] });
  expect(schemaFindings(parseFixture(pinned(fixture, "6.2.0")).files)).toEqual([]);
});
