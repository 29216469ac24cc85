/** A rename reaches every read of the name in other stacks, or is refused. */
import { expect, test } from "vitest";
import { Unreadable } from "../../src/analysis/disk";
import { rename } from "../../src/features/names/rename";
import { open, withChanges } from "../support/fixture";

const MODULE = 'variable "size" {}\noutput "id" { value = var.size }\n';
const NET = 'dependency "net" { config_path = "../net" }\n';
const TAKES = "inputs = { a = dependency.net.outputs.id }\n";
const STATE = 'terraform {\nbackend "s3" {\nbucket = "b"\nkey = "net"\n}\n}\n';
const mocks = (value) => `dependency "net" {\nconfig_path = "../net"\nmock_outputs = ${value}\n}\n`;
const reader = (key, more = "") =>
  `data "terraform_remote_state" "r" {\nbackend = "s3"\nconfig = { bucket = "b", key = "${key}" }\n${more}\n}\n` +
  'variable "k" {}\noutput "o" { value = data.terraform_remote_state.r.outputs.id }\n';

function renamed(name, others, own = "") {
  const marked = MODULE.replace(`"${name}"`, () => `"$0${name}"`);
  const { workspace, files, cursor } = open(
    Object.entries({ "net/main.tf": marked + own, ...others })
      .map(([path, text]) => `#- ${path}\n${text}`)
      .join("\n"),
  );
  return withChanges(files, rename(workspace, cursor.path, cursor.position, "other"));
}

const units = (app, shared = "") => ({
  "net/terragrunt.hcl": "inputs = { size = 1 }",
  "app/terragrunt.hcl": app,
  "shared/all.hcl": shared,
});

test.each([
  ["id", 'inputs = { a = read_terragrunt_config("../shared/all.hcl").dependency.net.outputs.id }', NET],
  ["id", 'inputs = read_terragrunt_config("../shared/all.hcl").inputs', NET + TAKES],
  ["id", `dependency "net" { config_path = get_env("NET") }\n${TAKES}`, ""],
  ["id", `locals { all = { id = 1 } }\n${mocks("local.all")}${TAKES}`, ""],
  ["size", 'inputs = { a = read_terragrunt_config("../net/terragrunt.hcl").inputs.size }', ""],
])("%s is not renamed past %s", (name, app, shared) => {
  expect(() => renamed(name, units(app, shared))).toThrow(/by hand|by name/);
});

test("a read of another unit's output of that name is no obstacle", () => {
  const files = { ...units(NET.replace("../net", "../dns") + TAKES), "dns/terragrunt.hcl": "", "dns/main.tf": MODULE };
  expect(renamed("id", files)["app/terragrunt.hcl"]).toContain("outputs.id");
});

test("mocks that are merged from an include follow, and so do defaults", () => {
  const include = 'include {\npath = "../shared/all.hcl"\nmerge_strategy = "deep"\n}\n';
  const files = units(include + mocks("{ more = 1 }") + TAKES, mocks("{ id = 1 }"));
  expect(renamed("id", files)["shared/all.hcl"]).toContain("{ other = 1 }");
  const after = renamed("id", { "app/main.tf": reader("net", "defaults = { id = 1 }") }, STATE);
  expect(after["app/main.tf"]).toContain("{ other = 1 }");
});

test("a read that is not linked is an obstacle only if it may be of this state", () => {
  const refusal = /a state that may be this stack's/;
  expect(() => renamed("id", { "app/main.tf": reader("${var.k}") }, STATE)).toThrow(refusal);
  expect(() => renamed("id", {}, STATE + reader("net"))).toThrow(refusal);
  for (const key of ["dns", "${var.k}/dns"])
    expect(renamed("id", { "app/main.tf": reader(key) }, STATE)["net/main.tf"]).toContain('"other"');
});

const READ = "data.terraform_remote_state.r.outputs";
const sourceOf = (key) => reader(key).split('output "o"')[0];
const SOURCE = sourceOf("net");
const INCLUDE = 'include { path = "secrets.hcl" }\n';
const UNREADABLE = new Unreadable("not-utf8");

function renamedBeside(others) {
  const { workspace, files } = open({ "net/main.tf": MODULE + STATE, ...others });
  return withChanges(files, rename(workspace, "/project/net/main.tf", { line: 1, character: 8 }, "other"));
}

test.each([
  ["a half-typed read", { "app/a.tf": SOURCE, "app/b.tf": `output "o" { value = (${READ}.id }` }],
  ["one through a local", { "app/a.tf": `${SOURCE}locals { n = ${READ} }`, "app/b.tf": "locals { a = [local.n.id }" }],
  ["a broken data source", { "app/a.tf": SOURCE.replace('"r"', '"r'), "app/b.tf": `locals { a = ${READ}.id }` }],
  ["an unreadable file beside the data source", { "app/a.tf": SOURCE, "app/b.tf": UNREADABLE }],
  ["an unreadable file beside the read", { "app/a.tf": UNREADABLE, "app/b.tf": `locals { a = ${READ}.id }` }],
  ["a half-typed unit", units(`${NET}inputs = { a = (dependency.net.outputs.id }`)],
  ["an unreadable unit", units(UNREADABLE)],
  ["an unreadable file that a reader includes", { ...units(`${NET}${INCLUDE}`), "app/secrets.hcl": UNREADABLE }],
  ["an included file that may hold the dependency too", { ...units(INCLUDE), "app/secrets.hcl": UNREADABLE }],
  ["an unreadable file in a stack that may read it", { "app/a.tf": sourceOf("${var.k}"), "app/b.tf": UNREADABLE }],
])("an output is not renamed past %s", (_, others) => {
  expect(() => renamedBeside(others)).toThrow("in ../app may hide a use of output.id");
});

test.each([
  ["does not name it", { "app/a.tf": SOURCE, "app/b.tf": `locals { a = (${READ}.idle }` }],
  ["is in a stack that reads no state", { "app/a.tf": "locals { a = (local.b.id }" }],
  ["is a file beside no sign of a state", { "app/a.tf": "locals { a = local.b.id }", "app/b.tf": UNREADABLE }],
  ["is in a stack that reads another state", { "app/a.tf": reader("dns"), "app/b.tf": "locals { a = (local.b.id }" }],
  ["is a file beside a read of another state", { "app/a.tf": reader("dns"), "app/b.tf": UNREADABLE }],
  [
    "is a file that no reader names",
    {
      ...units(NET),
      "dns/terragrunt.hcl": 'locals { a = read_terragrunt_config("secrets.hcl") }',
      "dns/secrets.hcl": UNREADABLE,
    },
  ],
  ["is included only by the unit itself", { "net/terragrunt.hcl": INCLUDE, "net/secrets.hcl": UNREADABLE }],
  [
    "is included by a unit that it depends on",
    {
      ...units(INCLUDE),
      "app/secrets.hcl": UNREADABLE,
      "net/terragrunt.hcl": 'dependency "dns" { config_path = "../dns" }',
      "dns/terragrunt.hcl": 'dependencies { paths = ["../app"] }',
    },
  ],
  ["is in a unit that does not read it", units(`${NET}locals { id = ( }`)],
])("unread text is no obstacle if it %s", (_, others) => {
  expect(renamedBeside(others)["net/main.tf"]).toContain('"other"');
});

test("check names a backend file that it cannot read", () => {
  const found = (text) => open({ "net/main.tf": MODULE, "net/prod.tfbackend": text }).findings();
  expect(found(UNREADABLE)).toMatchObject([{ code: "not-checked", severity: "info" }]);
  expect(found('key = "net"\n')).toEqual([]);
});
