import { expect, test } from "vitest";
import { moveToRoot } from "../../../src/features/refactor/roots/move";
import { proposedCut } from "../../../src/features/refactor/roots/propose";
import { open, ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";

const DIR = `${ROOT}/app`;

function cutFor(text, code, more = {}) {
  const files = { "app/main.tf": text, ...more };
  const { workspace, findings } = open(files);
  const selection = proposedCut(workspace, DIR, findings().find((each) => each.code === code) ?? expect.fail(code));
  if (selection) {
    const result = refactored(files, (present) => moveToRoot(present, selection, { toDir: `${ROOT}/later` }));
    expect(result.refused).toBeUndefined();
    const left = open(result.files).findings();
    expect(left.filter((each) => each.code === code && each.severity !== "info")).toEqual([]);
  }
  return selection?.addresses;
}

const UNKNOWN_KEYS = `
resource "terraform_data" "first" {}
resource "terraform_data" "other" { input = terraform_data.first.id }
resource "terraform_data" "late" {
  for_each = toset([terraform_data.first.id])
  input    = [terraform_data.helper.id, terraform_data.helper.output]
}
resource "terraform_data" "after" { input = terraform_data.late }
`;

test("what needs the late value moves with all that waits for it, and with what only it reads", () => {
  expect(cutFor(`${UNKNOWN_KEYS}resource "terraform_data" "helper" {}`, "for-each-unknown")).toEqual([
    "terraform_data.late",
    "terraform_data.after",
    "terraform_data.helper",
  ]);
});

test("the steps say what to do where one apply never reached the blocks", () => {
  const files = { "app/main.tf": `${UNKNOWN_KEYS}resource "terraform_data" "helper" {}` };
  const stepsFor = (...addresses) =>
    refactored(files, (present) => moveToRoot(present, { dir: DIR, addresses }, { toDir: `${ROOT}/later` })).steps;
  expect(stepsFor("terraform_data.late", "terraform_data.after")[0]).toContain(
    "delete the new blocks in ../later/imports.tf and removed.tf, and apply app before later",
  );
  expect(stepsFor("terraform_data.other").join()).not.toContain("never applied");
});

test("a block stays where moving it would put more references across", () => {
  const helper =
    'resource "terraform_data" "helper" { input = [for x in [1] : [terraform_data.first.id, terraform_data.first.input, terraform_data.first.output]] }';
  expect(cutFor(UNKNOWN_KEYS + helper, "for-each-unknown")).toEqual(["terraform_data.late", "terraform_data.after"]);
});

test("a block that cannot be imported stays", () => {
  const text = `${UNKNOWN_KEYS}resource "terraform_data" "helper" { triggers_replace = 1 }`;
  expect(cutFor(text, "for-each-unknown")).toEqual(["terraform_data.late", "terraform_data.after"]);
});

test("a system is kept whole", () => {
  const text = `
    resource "aws_vpc" "main" {}
    resource "aws_lb" "web" { subnets = [aws_vpc.main.id, aws_vpc.main.arn] }
    resource "aws_lb_listener" "web" {
      count             = length(aws_vpc.main.id)
      load_balancer_arn = aws_lb.web.arn
    }`;
  expect(cutFor(text, "count-unknown")).toEqual(["aws_lb.web", "aws_lb_listener.web"]);
});

test("the users of a provider with late settings move, also those inside a call", () => {
  const text = `
    resource "aws_eks_cluster" "main" { name = "x" }
    provider "kubernetes" { host = aws_eks_cluster.main.endpoint }
    resource "kubernetes_manifest" "a" {}
    module "apps" { source = "./apps" }`;
  const files = { "app/main.tf": text, "app/apps/main.tf": 'resource "kubernetes_namespace" "a" {}' };
  const { workspace } = open(files);
  const expected = { dir: DIR, addresses: ["kubernetes_manifest.a", "module.apps"] };
  expect(proposedCut(workspace, DIR, "provider.kubernetes")).toEqual(expected);
  expect(proposedCut(workspace, DIR)).toEqual(expected);
  expect(cutFor(text, "stack-boundary", files)).toEqual(expected.addresses);
});

test("nothing is proposed where the cause lies in the same call, or is a function", () => {
  const module = { "app/m/main.tf": `${UNKNOWN_KEYS}resource "terraform_data" "helper" {}` };
  expect(cutFor('module "m" { source = "./m" }', "for-each-unknown", module)).toBeUndefined();
  expect(cutFor('resource "terraform_data" "x" { for_each = toset([uuid()]) }', "for-each-unknown")).toBeUndefined();
});
