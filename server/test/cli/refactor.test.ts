import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer, tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const MAIN = `resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_subnet" "b" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.2.0/24"
}
`;
const EXTRACT = ["extract", "aws_subnet.a", "aws_subnet.b", "--module", "subnets"];
const read = (dir, name = "main.tf") => readFileSync(join(dir, name), "utf8");
const allText = (dir) =>
  readdirSync(dir)
    .flatMap((name) => (name.endsWith(".tf") ? read(dir, name) : []))
    .join("");

function actionsAgainst(dir, text) {
  const { stdout } = tfstrata(dir, ["changes", "--base", scratchFolder({ "main.tf": text }), "--format", "json"]);
  return JSON.parse(stdout).changes.map(({ action, address }) => `${action} ${address}`);
}

test("extract and inline write their files, and only move", () => {
  const dir = scratchFolder({ "main.tf": MAIN });
  const extracted = tfstrata(dir, EXTRACT);
  expect(extracted).toMatchObject({ status: 0, stderr: "" });
  expect(extracted.stdout).toMatch(/Created modules\/subnets\/main.tf.*nothing but moves/s);
  expect(actionsAgainst(dir, MAIN)).toEqual(["move module.subnets.aws_subnet.a", "move module.subnets.aws_subnet.b"]);

  expect(tfstrata(dir, ["inline", "module.subnets"]).stdout).toContain("Deleted modules/subnets/main.tf");
  expect(existsSync(join(dir, "modules"))).toBe(false);
  expect(actionsAgainst(dir, MAIN)).toEqual([]);
});

test("--dry-run prints a patch and nothing else, and writes nothing", () => {
  const dir = scratchFolder({ "main.tf": MAIN });
  const { stdout, status } = tfstrata(dir, [...EXTRACT, "--dry-run"]);
  expect(status).toBe(0);
  expect(stdout).toContain("--- /dev/null\n+++ b/modules/subnets/main.tf");
  expect(stdout.split("\n").filter((line) => !/^([-+@ ]|$)/.test(line))).toEqual([]);
  expect([readdirSync(dir), read(dir)]).toEqual([["main.tf"], MAIN]);
});

test("a patch that reaches above the working directory names its files from a folder that holds them all", () => {
  const bucket = (name) => `resource "aws_s3_bucket" "${name}" {\n  bucket = "acme-${name}"\n}\n`;
  const dir = scratchFolder({ "app/main.tf": bucket("a") + bucket("b") });
  const args = ["extract", "aws_s3_bucket.a", "--to-root", "../data", "--dry-run"];
  const { stdout, stderr } = tfstrata(join(dir, "app"), args);
  expect(stderr).toContain("Apply it in the folder ../ instead.");
  execFileSync("git", ["apply"], { cwd: dir, input: stdout });
  expect([read(dir, "app/main.tf"), read(dir, "data/main.tf")]).toEqual([bucket("b"), bucket("a")]);
});

test("outside a repository, a target that reads the source is still rewritten", () => {
  const dir = scratchFolder({
    "app/main.tf": 'resource "terraform_data" "a" {}\noutput "a" { value = terraform_data.a.id }\n',
    "net/main.tf": `data "terraform_remote_state" "app" {
  backend = "local"
  config  = { path = "../app/terraform.tfstate" }
}
resource "terraform_data" "b" { input = data.terraform_remote_state.app.outputs.a }\n`,
  });
  tfstrata(join(dir, "app"), ["extract", "terraform_data.a", "--to-root", "../net"]);
  expect(read(dir, "net/main.tf")).toContain("input = terraform_data.a.id");
});

test.each([
  ["rename", "aws_vpc.main", "core"],
  ["merge", "aws_subnet.a", "aws_subnet.b"],
])("%s asks for review where a release without moved blocks may run", (...args) => {
  const under = (version) =>
    tfstrata(scratchFolder({ "main.tf": `terraform {\n  required_version = "${version}"\n}\n${MAIN}` }), args).stdout;
  expect(under(">= 0.13")).toMatch(/Review: required_version also allows/);
  expect(under(">= 1.1")).not.toContain("Review");
});

test.each([
  ["moved.tf/notes.txt", /needs a new file moved.tf/],
  ["modules/subnets/variables.tf/notes.txt", /needs a new file variables.tf/],
  ["modules", /could not be written/],
])("%s is in the way, so nothing is written", (path, reason) => {
  const dir = scratchFolder({ "main.tf": MAIN, [path]: "" });
  const before = readdirSync(dir, { recursive: true });
  expect(tfstrata(dir, EXTRACT)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
  expect([readdirSync(dir, { recursive: true }), read(dir)]).toEqual([before, MAIN]);
});

const ALIASED = {
  "main.tf": `provider "aws" {
  alias = "west"
}

module "app" {
  source    = "./app"
  providers = { aws.far = aws.west }
}
`,
  "app/main.tf": `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.far] }
  }
}

resource "aws_vpc" "main" {
  provider = aws.far
}
`,
};

test.each([
  ["provider.aws.west", "west"],
  ["aws.west", "west"],
  ["module.app.provider.aws.far", "far"],
  ["module.app.aws.far", "far"],
])("rename takes the alias %s", (address, old) => {
  const dir = scratchFolder(ALIASED);
  expect(tfstrata(dir, ["rename", address, "other"])).toMatchObject({ status: 0, stderr: "" });
  for (const [path, text] of Object.entries(ALIASED)) expect(read(dir, path)).toBe(text.replaceAll(old, "other"));
});

test.each(["provider.aws.far", "aws.east", "provider.aws"])("rename refuses %s, which is no alias", (address) => {
  const dir = scratchFolder(ALIASED);
  expect(tfstrata(dir, ["rename", address, "other"]).status).toBe(2);
  expect(read(dir)).toBe(ALIASED["main.tf"]);
});

test("rename keeps the line endings, and merge writes for_each", () => {
  const dir = scratchFolder({ "main.tf": MAIN.replaceAll("\n", "\r\n") });
  expect(tfstrata(dir, ["rename", "aws_vpc.main", "core"]).status).toBe(0);
  expect(actionsAgainst(dir, MAIN)).toEqual(["move aws_vpc.core"]);
  expect(read(dir)).not.toMatch(/[^\r]\n/);
  expect(tfstrata(dir, ["merge", "aws_subnet.a", "aws_subnet.b"]).status).toBe(0);
  expect(allText(dir)).toContain("for_each");
  expect(actionsAgainst(dir, MAIN).map((each) => each.split(" ")[0])).toEqual(["move", "move", "move"]);
});

test.each([
  [["extract", "aws_vpc.mian", "--module", "m"], /no aws_vpc.mian. Did you mean/],
  [["extract", "aws_subnet.a[0]", "--module", "m"], /Leave out the key/],
  [["extract", "aws_subnet.a"], /--module NAME or --to-root DIR/],
  [["rename", "aws_vpc.main", "core", "--environment", "nope"], /nope/],
  [["inline", "aws_vpc.main"], /is no module call/],
  [["rename", "aws_subnet.a", "b"], /No file was changed/],
])("%j is refused with a reason", (args, reason) => {
  const dir = scratchFolder({ "main.tf": MAIN });
  expect(tfstrata(dir, args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  expect([readdirSync(dir), read(dir)]).toEqual([["main.tf"], MAIN]);
});

test("an editor gets the actions for a selection, and the edit once one is picked", async () => {
  const workspaceEdit = { documentChanges: true, resourceOperations: ["create", "delete"] };
  const dir = scratchFolder({ "main.tf": MAIN });
  const [able, plain] = [
    await startServer(dir, { capabilities: { workspace: { workspaceEdit } } }),
    await startServer(dir),
  ];
  const actionsOn = (from, to) =>
    able.request("textDocument/codeAction", "main.tf", {
      range: { start: { line: from, character: 0 }, end: { line: to, character: 0 } },
      context: { diagnostics: [], only: ["refactor.extract"] },
    });
  expect(await actionsOn(3, 3)).toEqual([]);
  const [{ command }] = await actionsOn(4, 9);
  const [params] = command.arguments;
  expect(params).toMatchObject({ kind: "extract-module", addresses: ["aws_subnet.a"] });

  const answer = await able.connection.sendRequest("tfstrata/refactor", { ...params, target: "net" });
  expect(answer.reviews).toEqual([]);
  expect(answer.edit.documentChanges).toContainEqual({ kind: "create", uri: able.uriOf("modules/net/main.tf") });
  expect((await plain.connection.sendRequest("tfstrata/refactor", params)).refused).toMatch(/cannot create/);
});
