/** Fixtures that real Terraform judges too, where it is installed. They need no provider but `terraform_data`. */
import { expect } from "vitest";
import { checkFindings, parseFixture } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { errorsOf, hasTerraform, terraform, terraformInit } from "../support/terraform";

/** Plans the files from an empty state. */
export function refusalsOf(files) {
  const dir = scratchFolder(files);
  const init = Object.values(files).some((text) => /module "|provider|data "(?!terraform_)/.test(text))
    ? terraformInit(dir)
    : undefined;
  return errorsOf(init?.status ? init : terraform(dir, ["plan", "-json", "-lock=false"]));
}

/** The findings are those that are marked, and one is an error exactly when Terraform refuses to plan. */
export function checkJudged(fixture, options = {}) {
  const findings = checkFindings(fixture, options);
  if (!hasTerraform) return findings;
  const refusals = refusalsOf(parseFixture(fixture).files);
  const hasError = findings.some(({ severity }) => severity === "error");
  expect(refusals.length > 0, JSON.stringify(refusals)).toBe(hasError);
  return findings;
}
