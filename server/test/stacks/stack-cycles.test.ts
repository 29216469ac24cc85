/** Stacks that read each other. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { owner, reader, readerOf, S3 } from "./linked-stacks";

test("stacks that read each other are a cycle only within one deployment", () => {
  const stack = (own, other, reads, inWorkspace) =>
    owner(S3.replace("net", own)) +
    reader(
      "s3",
      `{ bucket = "b", key = "${other}.tfstate" }`,
      `workspace = "${reads}"\ncount = { dev = 0, prod = 0, ${inWorkspace} = 1 }[terraform.workspace]`,
    );
  const codesWith = (b) =>
    findingsOf({ "a/main.tf": stack("a", "b", "dev", "prod"), "b/main.tf": b }).map(({ code }) => code);
  expect(codesWith(stack("b", "a", "prod", "dev"))).toEqual(["stack-cycle", "stack-cycle"]);
  expect(codesWith(stack("b", "a", "dev", "prod"))).toEqual([]);
});

test.each(["", "count = lookup({ dev = 1, prod = 1 }, terraform.workspace, 1)"])(
  "a cycle that leads back to one workspace holds only there: %s",
  (count) => {
    const reads = (other, line) => reader("s3", `{ bucket = "b", key = "${other}.tfstate" }`, line);
    const sizes = "locals { size = lookup({ dev = 1, prod = 2 }, terraform.workspace, 0) }\n";
    const found = findingsOf({
      "a/main.tf": sizes + owner(S3.replace("net", "a")) + reads("b", count),
      "b/main.tf": owner(S3.replace("net", "b")) + reads("a", 'workspace = "prod"'),
    });
    expect(found.map(({ code, environments }) => [code, environments])).toEqual([
      ["stack-cycle", ["prod"]],
      ["stack-cycle", undefined],
    ]);
  },
);

test("stacks that read each other in different environments are no cycle", () => {
  const stack = (dir, other, inDev) => ({
    [`${dir}/main.tf`]: `variable "on" {}\n${readerOf(other, "count = var.on ? 1 : 0")}`,
    [`${dir}/dev.tfvars`]: `on = ${inDev}`,
    [`${dir}/prod.tfvars`]: `on = ${!inDev}`,
  });
  const cyclesOf = (files) => findingsOf(files).filter(({ code }) => code === "stack-cycle");
  expect(cyclesOf({ ...stack("a", "b", true), ...stack("b", "a", false) })).toEqual([]);
  expect(cyclesOf({ ...stack("a", "b", true), ...stack("b", "a", true) })).toHaveLength(2);
});

test.each([
  [["a"], "warning"],
  [["a", "b"], "info"],
])("a cycle of states with lock files in %j is a %s", (dirs, severity) => {
  const locks = Object.fromEntries(dirs.map((dir) => [`${dir}/.terraform.lock.hcl`, ""]));
  const severitiesIn = (files) => findingsOf({ ...files, ...locks }).map((finding) => finding.severity);
  expect(severitiesIn({ "a/main.tf": readerOf("b"), "b/main.tf": readerOf("a") })).toEqual([severity, severity]);
  const unit = (other) => `dependency "other" { config_path = "../${other}" }\n`;
  expect(severitiesIn({ "a/terragrunt.hcl": unit("b"), "b/terragrunt.hcl": unit("a") })).toEqual([
    "warning",
    "warning",
  ]);
});
