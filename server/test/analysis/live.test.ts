/** After any series of changes, a workspace that has followed them shows what a fresh one would. */
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { SavedFiles } from "../../src/analysis/saved-files";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { Dependency, Input, Memo } from "../../src/query/memo";
import { corpus, mutated, randomFrom } from "../support/mutations";
import { scratchFolder, writeFiles } from "../support/scratch";

const samples = corpus();
const MANIFEST = (dir) => JSON.stringify({ Modules: [{ Key: "far", Source: "acme/far/aws", Dir: dir }] });
const KEYED = (loop) => `resource "terraform_data" "keyed" { for_each = ${loop} }\n`;

/** Each set of files makes a finding hang on one kind of input, and `EXTRAS` then changes that input. */
const READERS = [
  { "read.tf": KEYED('yamldecode(file("data.yaml"))'), "data.yaml": "a: 1\n" },
  { "read.tf": KEYED('length(fileset(path.module, "data*")) > 0 ? [] : null') },
  { "read.tf": `variable "keys" { default = {} }\n${KEYED("var.keys")}`, "terraform.tfvars": "keys = {}\n" },
  {
    "read.tf": 'module "far" { source = "acme/far/aws" }\n',
    ".terraform/modules/far/main.tf": 'variable "needed" {}\n',
    ".terraform/modules/modules.json": MANIFEST(".terraform/modules/far"),
  },
  { "read.tf": `data "aws_route_tables" "a" {}\n${KEYED("data.aws_route_tables.a.ids")}` },
  {
    "read.tf": `resource "terraform_data" "held" { input = local.held }\n${KEYED("terraform_data.held.input")}`,
    "held.tf": "locals { held = {} }\n",
  },
  {
    "read.tf": `module "extra" { source = "./extra" }\n${KEYED("module.extra.keys")}`,
    "extra/main.tf": 'output "keys" { value = {} }\n',
  },
  {
    "read.tf": `variable "keys" {}\n${KEYED("var.keys")}`,
    "envs/dev.tfvars": "keys = {}\n",
    "envs/prod.tfvars": "keys = []\n",
  },
  { "read.tf": `locals { by = { a = {}, b = [] } }\n${KEYED("local.by[terraform.workspace]")}` },
  {
    "extra/main.tf": `variable "keys" { type = any }\n${KEYED("var.keys")}`,
    "live/terragrunt.hcl": 'include { path = "../root.hcl" }\nterraform { source = "../extra" }\n',
    "root.hcl": "inputs = { keys = [] }\n",
    "read.tf": "",
  },
  {
    "read.tf":
      'data "terraform_remote_state" "a" {\n  backend = "local"\n  config = { path = "extra/terraform.tfstate" }\n}\nlocals { a = data.terraform_remote_state.a.outputs.keys }\n',
    "extra/main.tf": "locals {}\n",
  },
  { "read.tf": "locals {\n  # A note.\n  a = [\n    1, # One.\n    var.none,\n  ]\n  b = local.c\n}\n" },
];

const EXTRAS = [
  ["terraform.tfvars", 'name = "a"\nnames = []\nkeys = []\n'],
  ["terraform.tfvars", "keys = {}\n"],
  ["envs/prod.tfvars", 'names = ["a"]\nkeys = null\n'],
  [".tfstrata.json", '{ "rules": { "cycle": "warning" }, "ignore": ["modules"], "varFiles": ["envs/prod.tfvars"] }'],
  [".tfstrata.json", '{ "dialect": "opentofu", "rules": 1 }'],
  [".gitignore", "caller\n"],
  ["more.tofu", 'output "tofu" { value = var.none }\nvariable "none" {}\n'],
  ["read.tofu", "locals { tofu = local.tofu }\n"],
  [".opentofu-version", "1.10.0\n"],
  [".terraform.lock.hcl", '# "tofu init"\nprovider "registry.example/hashicorp/aws" {\n  version = "3.0.0"\n}\n'],
  [".terraform/modules/modules.json", MANIFEST(".terraform/modules/far")],
  [".terraform/modules/modules.json", MANIFEST("extra")],
  ["terragrunt.hcl", ""],
  ["root.hcl", "inputs = { keys = {} }\n"],
  ["envs/dev.tfvars", "keys = []\nkey = 1\n"],
  ["live/terragrunt.hcl", 'terraform { source = "../extra" }\n'],
  ["override.tf", "locals { a = 1 }\n"],
  ["held.tf", "locals { held = [] }\n"],
  ["caller/main.tf", 'module "top" { source = "../" }\n'],
  ["call.tf", 'module "extra" { source = "./extra" }\n'],
  ["call.tf", 'variable "which" { default = "extra" }\nmodule "picked" { source = "./${var.which}" }\n'],
  ["extra/main.tf", 'variable "needed" {}\n# tfstrata-ignore: cycle\nlocals {}\n'],
  ["extra/main.tf", 'output "keys" { value = [] }\n'],
  ["data.yaml", "- a\n"],
  ["data.yaml", "a: 1\n"],
];

function workspaceIn(dir) {
  const onFailure = ({ error }) => {
    throw error;
  };
  return new Workspace({ disk: realDisk, folders: [dir], options: {}, canChange: true, onFailure });
}

/** As the server does it: only the folders that are said to be stale are asked again. */
function refresh(workspace, shown) {
  let rounds = 0;
  for (let stale = workspace.takeStaleDirs(); stale.length > 0; stale = workspace.takeStaleDirs()) {
    if (++rounds > 100) throw new Error(`These folders never settle: ${stale}`);
    for (const dir of stale) {
      const { findings, waitsFor } = workspace.watch(dir);
      shown.set(dir, findings);
      for (const root of waitsFor) workspace.dirsUnder(root);
    }
  }
  return [...shown].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, findings]) => findings);
}

/** Gives the first step after which the live findings differ from fresh ones, if there is one. */
function differenceIn(seed) {
  const random = randomFrom(seed);
  const reader = random.pick(READERS);
  const dir = scratchFolder({ ".git/HEAD": "", ...random.pick(samples), ...reader });
  const rewrites = EXTRAS.filter(([name]) => name in reader);
  const workspace = workspaceIn(dir);
  const [unsaved, shown, steps] = [new Map(), new Map(), []];
  const write = (path, text) => {
    rmSync(path, { force: true, recursive: true });
    if (text !== undefined) writeFiles("/", { [path]: text });
    workspace.changedOnDisk([path]);
  };
  const type = (path, text) => {
    if (text === undefined) unsaved.delete(path);
    else unsaved.set(path, text);
    workspace.setText(path, text);
  };
  // With a file open, its root is live. Without one, every root is analysed by a job.
  if (seed % 3 > 0) type(join(dir, "read.tf"), readFileSync(join(dir, "read.tf"), "utf8"));
  refresh(workspace, shown);

  for (let step = 0; step < 15; step++) {
    const saved = readdirSync(dir, { recursive: true })
      .sort()
      .map((name) => join(dir, name));
    const path = random.pick([
      ...saved.filter((each) => !each.includes(".git/") && !lstatSync(each).isDirectory()),
      ...unsaved.keys(),
      join(dir, "main.tf"),
    ]);
    const isFile = existsSync(path) && !lstatSync(path).isSymbolicLink();
    const text = unsaved.get(path) ?? (isFile ? readFileSync(path, "utf8") : "");
    const [name, extraText] = random.pick(rewrites.length > 0 && random.below(3) === 0 ? rewrites : EXTRAS);
    const extra = join(dir, name);
    const canType = path.endsWith(".tf") && (isFile || unsaved.has(path));
    const move = (from, to) => {
      if (!existsSync(from) || existsSync(to)) return;
      renameSync(from, to);
      workspace.changedOnDisk([from, to]);
    };
    const moves = {
      type: () => canType && type(path, mutated(text, random)),
      typeInComment: () =>
        canType && type(path, text.includes("#") ? text.replace(/#/g, "# x") : text.replace("\n", " # x\n")),
      typeInNewFile: () => /\.(tf|tfvars|yaml)$/.test(name) && type(extra, extraText),
      save: () => write(path, text),
      close: () => type(path, undefined),
      change: () => write(path, mutated(text, random)),
      create: () => write(extra, extraText),
      delete: () => write(path, undefined),
      rename: () => move(path, join(dirname(path), `renamed-${step}.tf`)),
      moveFolder: () =>
        existsSync(join(dir, "extra"))
          ? move(join(dir, "extra"), join(dir, "moved"))
          : move(join(dir, "moved"), join(dir, "extra")),
      link() {
        const link = join(dir, random.pick(["linked.tf", "other/main.tf", "terraform.tfvars", "data.yaml"]));
        const target = random.pick([path, extra]);
        if (link === target || unsaved.has(link)) return;
        write(link, undefined);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(relative(dirname(link), target), link);
        workspace.changedOnDisk([link]);
      },
      trim() {
        type(join(dir, "closed.tf"), undefined);
        workspace.trim();
      },
    };
    const picked = random.pick([...Object.keys(moves), "type", "type", "type", "create", "create", "create"]);
    steps.push(`${picked} ${relative(dir, path)} ${name}`);
    moves[picked]();
    if (random.below(4) === 0) continue;

    const other = workspaceIn(dir);
    for (const [each, typed] of unsaved) other.setText(each, typed);
    const [live, fresh] = [refresh(workspace, shown), refresh(other, new Map())];
    if (!isDeepStrictEqual(live, fresh)) return { live, fresh, steps: steps.join("\n") };
  }
  return undefined;
}

const SEEDS = [...Array(Number(process.env.LIVE_SERIES ?? 200)).keys()];

test.each(SEEDS)("the findings equal a fresh start's (%i)", (seed) => {
  const difference = differenceIn(seed);
  expect(difference?.live, difference?.steps).toEqual(difference?.fresh);
});

/** Not a spy, which would keep each of its millions of calls. It gives the function that undoes it. */
function replaced({ prototype }, name, make) {
  const original = prototype[name];
  prototype[name] = make(original);
  return () => (prototype[name] = original);
}

const leavingOut = (isLeftOut) => () =>
  replaced(
    Dependency,
    "read",
    (read) =>
      function () {
        if (!isLeftOut(this)) read.call(this);
      },
  );
const readingUnrecorded = (ending) => () =>
  replaced(
    SavedFiles,
    "read",
    (read) =>
      function (path) {
        return path.endsWith(ending) ? this.disk.read(path) : read.call(this, path);
      },
  );

test.each([
  ["unsaved text", leavingOut((source) => source instanceof Input && typeof source.value === "string")],
  ["a key of an index", leavingOut((source) => source.index !== undefined)],
  ["a saved file", readingUnrecorded(".tf")],
  ["a variable file", readingUnrecorded(".tfvars")],
  ["a data file", readingUnrecorded(".yaml")],
  ["the settings", readingUnrecorded(".tfstrata.json")],
  ["modules.json", readingUnrecorded("modules.json")],
  ["what a value reads", () => replaced(Memo, "extend", (extend) => (work) => extend.call(new Memo(() => 0), work))],
])("this test fails when a read of %s goes unrecorded", (_, spoil) => {
  const restore = spoil();
  const fails = (seed) => {
    try {
      return differenceIn(seed) !== undefined;
    } catch {
      return true;
    }
  };
  const isNoticed = [...Array(200).keys()].some(fails);
  restore();
  expect(isNoticed).toBe(true);
});
