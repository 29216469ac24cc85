/** What a refactoring writes must work with the releases that a root is held to. */
import { describe, expect, test } from "vitest";
import { checkedInEditor } from "../../../src/analysis/rename-check";
import { planRename } from "../../../src/features/refactor/rename";
import { mergeBlocks } from "../../../src/features/refactor/small/index";
import { refactoringsAt } from "../../../src/features/refactorings";
import { open, ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";
import { picked } from "../../support/small-refactorings";
import { extracting } from "../modules/support";
import { app, attempt, moved, NETWORK } from "./root-moves";

const pinned = (file, version) => app(NETWORK, { [`app/${file}`]: `${version}\n` });

test.each([
  [".opentofu-version", "1.9.1", "OpenTofu 1.10"],
  [".terraform-version", "1.5.7", "Terraform 1.7"],
  ["terragrunt.hcl", 'terraform_version_constraint = "~> 1.5.0"', "Terraform 1.7"],
])("nothing moves to another root with %s at %s", (file, version, release) => {
  expect(attempt(pinned(file, version), "aws_subnet.web").refused).toContain(`${release} or later`);
});

test.each([
  [".opentofu-version", "1.10.0", "tofu apply -refresh-only"],
  [".terraform-version", "1.10.0", "terraform apply -refresh-only"],
  [".terraform-version", "1.9.8", "terraform refresh"],
])("with %s at %s, the new root gets that pin, and %s stores the outputs", (file, version, command) => {
  const { files, commands, reviews } = moved(pinned(file, version), "aws_subnet.web");
  expect([files[`net/${file}`], commands[3], reviews]).toEqual([`${version}\n`, command, []]);
});

test.each(["extract-local", "extract-variable"])("%s in an import needs Terraform 1.6", (id) => {
  const under = (version) =>
    picked(
      `terraform { required_version = "${version}" }\nresource "aws_vpc" "a" {}\nimport {\nto = aws_vpc.a\nid = $0"vpc-1"\n}`,
      id,
    );
  expect(under("1.5.7").refused).toBeDefined();
  expect(under(">= 1.5").reviews).toEqual([expect.stringContaining("before 1.6")]);
  expect(under(">= 1.6").reviews).toEqual([]);
});

test.each([
  ["4.30.0", ">= 4.0", "the lock file holds 4.30.0"],
  ["4.30.0", "~> 4.30.0", '"~> 4.30.0" does not allow'],
  ["4.30.0", ">= 5.0", undefined],
  ["4.59.0", ">= 4.0", undefined],
])("a split needs a provider that has the new type: locked at %s under %s", (version, constraint, reason) => {
  const { workspace } = open({
    "main.tf": `resource "aws_kms_key" "k" {\npolicy = "{}"\n}\nterraform {\nrequired_providers {\naws = { version = "${constraint}" }\n}\n}`,
    ".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/aws" {\nversion = "${version}"\n}`,
  });
  const offers = refactoringsAt(workspace, `${ROOT}/main.tf`, { line: 0, character: 1 });
  expect(offers.map(({ whyNot }) => whyNot)).toEqual([reason && expect.stringContaining(reason)]);
});

test.each([
  ["~> 1.0.0", expect.stringContaining("moved")],
  ["~> 1.1.0", undefined],
])("a rename needs moved blocks under a unit's constraint %s", (constraint, refusal) => {
  const text = `resource "aws_vpc" "$0a" {}\n#- terragrunt.hcl\nterraform_version_constraint = "${constraint}"`;
  const { workspace, cursor } = open(text);
  expect(planRename(workspace, cursor.path, cursor.position, "fresh").refused).toEqual(refusal);
});

describe("Terraform 1.5 imports an object again at its new address", () => {
  const stack = (version, pin = "latest", to = "aws_vpc.a") =>
    `terraform { required_version = "${version}" }\nresource "aws_vpc" "$0a" {}\nresource "aws_vpc" "b" {}\n` +
    `import {\nto = ${to}\nid = "vpc-1"\n}\n#- .terraform-version\n${pin}`;
  const renaming = (workspace, { path, position }) => planRename(workspace, path, position, "fresh");
  const merging = (workspace) => mergeBlocks(workspace, { dir: ROOT, addresses: ["aws_vpc.a", "aws_vpc.b"] });
  const AGAIN = expect.stringContaining("import the object again");

  test.each([
    ["a rename", renaming],
    ["a merge", merging],
    ["the extraction of a module", extracting("aws_vpc.a", "net")],
  ])("after %s", (_, plan) => {
    expect(refactored(stack("~> 1.5.0"), plan).refused).toEqual(AGAIN);
    expect(refactored(stack(">= 1.5", "1.5.7"), plan).refused).toEqual(AGAIN);
    expect(refactored(stack(">= 1.5"), plan).reviews).toEqual([AGAIN]);
    expect(refactored(stack(">= 1.5", "1.7.5"), plan).reviews).toEqual([]);
    expect(refactored(stack(">= 1.7"), plan).reviews).toEqual([]);
  });

  test("also in a root that is too large for the check", () => {
    const { workspace, cursor } = open(stack("1.5.7"));
    const most = { forRules: 0, forPrediction: 0 };
    expect(checkedInEditor(workspace, renaming(workspace, cursor), most).refused).toEqual(AGAIN);
  });

  test("but not one whose key is computed, which that release refuses", () => {
    const text = `locals { $0key = 0 }\n${stack(">= 1.5", "latest", "aws_vpc.a[local.key]").replace('$0a" {}', 'a" { count = 1 }')}`;
    expect(refactored(text, renaming).reviews).toEqual([]);
  });

  test("but not another object", () => {
    expect(refactored(stack("1.5.7", "1.5.7", "aws_vpc.b"), renaming).reviews).toEqual([]);
  });
});
