/** Real Terraform, for the tests that ask it. It runs offline, in an empty network namespace. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
const binary = join(tools, "terraform/bin/terraform");

export const hasTerraform = existsSync(binary) && spawnSync("unshare", ["-rn", "true"]).status === 0;

export function terraform(dir, args, input = "") {
  return spawnSync("unshare", ["-rn", binary, ...args], {
    cwd: dir,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: {
      PATH: process.env.PATH,
      HOME: dir,
      CHECKPOINT_DISABLE: "1",
      TF_IN_AUTOMATION: "1",
      TF_INPUT: "0",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: "offline",
      AWS_SECRET_ACCESS_KEY: "offline",
      AWS_REGION: "us-east-1",
    },
  });
}

export function terraformInit(dir) {
  return terraform(dir, ["init", "-json", "-backend=false", `-plugin-dir=${join(tools, "terraform/plugins")}`]);
}

/** The errors in the output of a command that ran with `-json`. */
export function errorsOf({ stdout }) {
  return stdout
    .split("\n")
    .filter((line) => line.startsWith('{"@'))
    .map((line) => JSON.parse(line).diagnostic)
    .filter((diagnostic) => diagnostic?.severity === "error")
    .map(({ summary, detail, range }) => ({ summary, detail, file: range?.filename, line: range?.start.line }));
}

/** Plans the folder: Terraform's errors, or the plan as `terraform show -json` gives it. */
export function terraformPlan(dir) {
  const init = terraformInit(dir);
  const run = init.status === 0 ? terraform(dir, ["plan", "-json", "-lock=false", "-out=test.tfplan"]) : init;
  if (run.status === 0)
    return { errors: [], plan: JSON.parse(terraform(dir, ["show", "-json", "test.tfplan"]).stdout) };
  const errors = errorsOf(run);
  if (errors.length === 0) throw new Error(`Terraform failed without a diagnostic: ${run.stderr}`);
  return { errors, plan: undefined };
}
