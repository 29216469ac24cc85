/** Files behind symbolic links, and a reader that leaves before the output ends. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, tfstrata } from "../support/built";
import { commit, repository } from "../support/git";
import { scratchFolder, writeFiles } from "../support/scratch";

const read = (dir, name) => readFileSync(join(dir, name), "utf8");

/** `app/envs` and `app/terraform.tfvars` are links into `values`. */
function withLinkedValues() {
  const dir = repository({
    "app/main.tf":
      'variable "a" {}\nvariable "b" {}\nresource "terraform_data" "x" { triggers_replace = [var.a, var.b] }\n',
    "values/dev.tfvars": "a = 1\n",
    "values/prod.tfvars": "a = 2\n",
    "all.tfvars": "b = 1\n",
  });
  symlinkSync("../values", join(dir, "app/envs"));
  symlinkSync("../all.tfvars", join(dir, "app/terraform.tfvars"));
  commit(dir);
  return dir;
}

test("a patch names each linked file once, where it really lies", () => {
  const dir = withLinkedValues();
  const { stdout } = tfstrata(dir, ["rename", "var.a", "c", "app", "--dry-run"]);
  execFileSync("git", ["apply"], { cwd: dir, input: stdout });
  expect(read(dir, "app/envs/prod.tfvars")).toBe("c = 2\n");
});

test("a dead link in a stack that reads other outputs is no obstacle to renaming one", () => {
  const dir = repository({
    "net/main.tf": 'terraform {\n  backend "local" {}\n}\noutput "id" { value = 1 }\noutput "zone" { value = 1 }\n',
    "app/main.tf": `data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "../net/terraform.tfstate" }
}
output "o" { value = data.terraform_remote_state.net.outputs.zone }\n`,
  });
  symlinkSync("../../generated/providers.tf", join(dir, "app/providers.tf"));
  tfstrata(dir, ["rename", "output.id", "vpc", "net"]);
  expect(read(dir, "net/main.tf")).toContain('output "vpc"');
});

test.each([
  ["values/prod.tfvars", "a = 3\n"],
  ["all.tfvars", "b = 3\n"],
])("%s, which is loaded through a link, is not said to be left out", (name, text) => {
  const dir = withLinkedValues();
  writeFiles(dir, { [name]: text });
  const { changes, unseen } = JSON.parse(tfstrata(dir, ["changes", "--base", "HEAD", "--format", "json"]).stdout);
  expect(changes[0]).toMatchObject({ action: "replace", certain: true });
  expect(unseen).toEqual([]);
});

test.each([
  [["aws_subnet.s", "--to-root", "modules/new"], "remote-state.tf", "/../../app/terraform.tfstate"],
  [["module.m", "--module", "new"], "main.tf", 'source = "../../m"'],
])("extract %s counts paths from where the new folder really lies", (args, name, text) => {
  const dir = scratchFolder({
    ".git/HEAD": "",
    "app/main.tf": `resource "aws_vpc" "v" {}\nresource "aws_subnet" "s" { vpc_id = aws_vpc.v.id }\nmodule "m" {\n  source = "../m"\n}\n`,
    "m/main.tf": 'resource "terraform_data" "x" {}\n',
    "far/README.md": "",
  });
  symlinkSync("../far", join(dir, "app/modules"));
  expect(tfstrata(join(dir, "app"), ["extract", ...args])).toMatchObject({ status: 0, stderr: "" });
  expect(read(dir, `far/new/${name}`)).toContain(text);
});

test.each([
  [["check"], 1],
  [["check", "--format", "github"], 1],
  [["check", "--write-baseline", "accepted.json"], 0],
  [["check", "nowhere"], 2],
])("%s keeps its status when nobody reads its output", async (args, status) => {
  const cwd = scratchFolder({ "main.tf": 'output "o" { value = var.none }\n' });
  const child = spawn(process.execPath, [cli, ...args], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([status, null]);
});
