/** `undeclared-reference` where a script brings files together before Terraform runs. */
import { expect, test } from "vitest";
import { findingsOf, open, ROOT } from "../support/fixture";
import { block, brief } from "./blocks";

const reads = (...names) => block("locals", ...names.map((name) => `${name} = var.${name}`));
const PROJECT = {
  ".git/HEAD": "",
  "common/variables.tf": block('variable "region"') + block('variable "stage"'),
  "stacks/app/main.tf": reads("region", "stage"),
};
const ERRORS = ["stacks/app/main.tf:2 error undeclared-reference", "stacks/app/main.tf:3 error undeclared-reference"];
const INFO = ["stacks/app/main.tf:2 info undeclared-reference"];

test.each([
  ["scripts/ci/plan.sh", 'cp "$ROOT"/"$INFRA"/common/variables.tf "$STACK_DIR"', INFO],
  ["Makefile", "plan:\n\t@cp -f \\\n\t  common/*.tf stacks/$(STACK)/", INFO],
  ["stacks/app/init.sh", "ln -sf ../../common/variables.tf shared.tf 2>/dev/null", INFO],
  [".github/workflows/plan.yml", "run: cp -r ./common/* ./stacks/${{ matrix.stack }}/ && make", INFO],
  ["plan.sh", "cp -R common/. stacks/app", INFO],
  ["build/automation/lib/terraform.mk", "\tcp $(DIR)/common/*.tf $(DIR)/$(STACK)", INFO],
  ["package.json", '{ "scripts": { "plan": "cp common/*.tf stacks/app && terraform plan" } }', INFO],
  ["plan.sh", "cp -R common stacks/app", ERRORS],
  ["plan.sh", "cp common/variables.tf stacks/other/", ERRORS],
  ["plan.sh", '# cp common/variables.tf "$DIR"', ERRORS],
  ["plan.sh", 'cp -r "$FROM"/* "$TO"', ERRORS],
  ["plan.sh", 'cp -r stacks/app/* "$TO"', ERRORS],
  ["README.md", 'cp common/variables.tf "$DIR"', ERRORS],
])("%s with %j", (path, text, expected) => {
  expect(brief(findingsOf({ ...PROJECT, [path]: text }))).toEqual(expected);
});

test("a name that no copied file declares is still an error", () => {
  const files = { ...PROJECT, "plan.sh": "cp common/*.tf $DIR", "stacks/app/main.tf": reads("region", "size") };
  const findings = findingsOf(files);
  expect(brief(findings)).toEqual([INFO[0], ERRORS[1]]);
  expect(findings[0].message).toContain("Perhaps it comes from common/variables.tf, which plan.sh");
});

test("a file that would repeat a declaration is not meant for the folder", () => {
  const files = { ...PROJECT, "plan.sh": "cp common/*.tf $BACKUP" };
  expect(brief(findingsOf({ ...files, "stacks/app/inputs.tf": block('variable "stage"') }))).toEqual([ERRORS[0]]);
  expect(brief(findingsOf({ ...files, "stacks/app/variables.tf": block('variable "stage"') }))).toEqual(INFO);
});

test("a file that is copied into a module may read its names", () => {
  expect(brief(findingsOf({ ...PROJECT, "deploy.sh": "cp stacks/app/main.tf common" }))).toEqual(INFO);
});

test("a copied provider block configures its alias", () => {
  const files = {
    ...PROJECT,
    "common/providers.tf": block('provider "aws"', 'alias = "east"'),
    "stacks/app/main.tf": block('provider "aws"') + block('resource "aws_vpc" "a"', "provider = aws.east"),
  };
  expect(findingsOf(files)).toHaveLength(1);
  expect(findingsOf({ ...files, "plan.sh": "cp common/*.tf $DIR" })).toEqual([]);
});

test("the finding follows an edit to the copied file", () => {
  const { workspace, findings } = open({ ...PROJECT, "plan.sh": "cp common/*.tf $DIR" });
  expect(brief(findings())).toEqual(INFO);
  workspace.setText(`${ROOT}/common/variables.tf`, block('variable "other"'));
  expect(brief(findings())).toEqual(ERRORS);
});
