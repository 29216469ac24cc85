/** Commits some stacks, edits them, and names those that need a plan. */
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { baseAtRevision } from "../../src/host/revisions";
import { repository } from "../support/git";
import { writeFiles } from "../support/scratch";

export const block = (header, ...lines) => `${header} {\n${lines.join("\n")}\n}\n`;
export const holds = (value) => block('resource "terraform_data" "x"', `input = ${value}`);
export const output = (value, name = "id") => `output "${name}" { value = ${value} }\n`;
export const zips = (path) =>
  block('data "archive_file" "z"', 'type = "zip"', `source_dir = ${path}`, 'output_path = "z.zip"');
export const source = (path, ...more) => block("terraform", `source = "${path}"`, ...more);
export const dependency = (name) => `dependency "${name}" { config_path = "../${name}" }\n`;
export const backend = (key) => block("terraform", block('backend "s3"', 'bucket = "b"', `key = "${key}"`));
export const reads = (key) =>
  block('data "terraform_remote_state" "r"', 'backend = "s3"', `config = { bucket = "b", key = "${key}" }`) +
  holds("data.terraform_remote_state.r.outputs.id");

export function namesIn(workspace, top) {
  const plans = [...workspace.changes.plansNeeded().list()].flat();
  const names = plans.map(({ dir, environment }) => relative(top, dir) + (environment ? `:${environment}` : ""));
  return [...new Set(names)].sort().join(" ");
}

/** An edit without a text deletes its file. */
export function edited(files, edits) {
  const dir = repository({ "other/main.tf": holds(1), ...files });
  for (const [path, text] of Object.entries(edits))
    if (text === undefined) rmSync(join(dir, path));
    else writeFiles(dir, { [path]: text });
  return dir;
}

export function listed(files, edits, disk = realDisk) {
  const dir = edited(files, edits);
  const workspace = new Workspace({
    disk,
    folders: [dir],
    options: {},
    base: baseAtRevision(dir, "HEAD"),
    canChange: false,
    onFailure({ error }) {
      throw error;
    },
  });
  return namesIn(workspace, dir);
}
