import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../../support/scratch";
import { hasTerraform, terraform, terraformInit, terraformPlan } from "../../support/terraform";
import { afterRandomSteps, randomRoot } from "./random-steps";

test.runIf(hasTerraform)("after a run of small refactorings, Terraform plans only moves", { timeout: 120_000 }, () => {
  const before = randomRoot(2);
  const { files, taken, objections } = afterRandomSteps(before, 2, 12);
  expect(objections).toEqual([]);
  expect(taken).toContain("merge");

  const dir = scratchFolder(before);
  terraformInit(dir);
  expect(terraform(dir, ["apply", "-auto-approve"]).status).toBe(0);
  writeFiles(dir, files);
  const { errors, plan } = terraformPlan(dir);
  expect(errors).toEqual([]);
  expect(plan.resource_changes.filter(({ change }) => change.actions.join() !== "no-op")).toEqual([]);
  expect(plan.output_changes.all.actions).toEqual(["no-op"]);
});
