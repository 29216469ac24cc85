/** Terraform and TFLint, offline in an empty network namespace, from the programs that `.ci/install-tools` installs. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { median, timed } from "./measures.mjs";

const home = join(process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools"), "terraform");

function run(program, args, cwd, scratch, goodStatuses = [0]) {
  const env = { PATH: process.env.PATH, HOME: scratch, CHECKPOINT_DISABLE: "1" };
  const { status, stdout, stderr } = spawnSync("unshare", ["-rn", join(home, "bin", program), ...args], {
    cwd,
    env,
    maxBuffer: 1 << 28,
  });
  if (!goodStatuses.includes(status)) throw new Error(`${program} failed. Has .ci/install-tools run?\n${stderr}`);
  return stdout;
}

/** On one AWS resource, after `init`: the least that a user of that provider waits. */
export function validateMs(scratch) {
  writeFileSync(join(scratch, "main.tf"), 'resource "aws_vpc" "main" {}\n');
  run("terraform", ["init", `-plugin-dir=${join(home, "plugins")}`], scratch, scratch);
  return median([1, 2, 3].map(() => timed(() => run("terraform", ["validate"], scratch, scratch))));
}

/** It exits with 1 where a module is not downloaded, and with 2 where it finds something. */
export function tflintMs(folder, scratch) {
  return timed(() => {
    const report = JSON.parse(run("tflint", ["--recursive", "--format=json"], folder, scratch, [0, 1, 2]));
    console.error(`tflint: ${report.issues.length} issues, ${report.errors.length} errors`);
  });
}
