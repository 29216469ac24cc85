/** Configurations that work, although a plain reading of their folder would refuse them. */
import { describe, expect, test } from "vitest";
import { check } from "../../src/analysis/check";
import { block } from "../rules/blocks";
import { checkJudged } from "../rules/judged";
import { reported } from "../rules/said";
import { checkFindings, findingsOf, open, ROOT } from "../support/fixture";

const codesOf = (fixture, options = {}) => findingsOf(fixture, options).map(({ code }) => code);
const NEEDS_INPUT = 'variable "keys" { default = null }\nresource "terraform_data" "a" { for_each = var.keys }\n';

test("a file whose name starts with # is read", () => {
  checkJudged({
    "#1-net.tf": 'resource "terraform_data" "a" {}',
    "main.tf": 'output "a" { value = terraform_data.a.id }',
  });
});

test("in JSON, deprecated is plain text", () => {
  checkFindings({ "main.tf.json": '{ "variable": { "a": { "deprecated": "Use ${var.b}." } } }' });
});

test.each([
  ["after_create", []],
  ["before_create", ["cycle", "cycle"]],
])("the condition of a trigger on %s that reads a dependant gives %j", (event, codes) => {
  const trigger = `action_trigger {\nevents = [${event}]\ncondition = a_b.y.on\nactions = []\n}`;
  expect(codesOf(`resource "a_b" "x" {\nlifecycle {\n${trigger}\n}\n}\nresource "a_b" "y" { id = a_b.x.id }`)).toEqual(
    codes,
  );
});

test("a name that a .tofu file declares is undeclared only if Terraform was asked for", () => {
  const files = { "main.tf": "locals { a = [var.name, var.nope] }", "more.tofu": 'variable "name" {}' };
  expect(findingsOf(files).map(({ message }) => message.split(" ")[0])).toEqual(["var.nope"]);
  expect(codesOf(files, { dialect: "terraform" })).toHaveLength(2);
});

test.each([
  ["false", []],
  ["true", ["for-each-type"]],
  ['terraform_data.a.id != ""', ["count-unknown", "for-each-type"]],
])("a call with lifecycle.enabled = %s gives %j", (enabled, codes) => {
  const main = `resource "terraform_data" "a" {}\nmodule "m" {\nsource = "./m"\nlifecycle { enabled = ${enabled} }\n}`;
  expect(codesOf({ "main.tofu": main, "m/main.tf": NEEDS_INPUT }).sort()).toEqual(codes);
});

describe("a computed source", () => {
  const files = (source, input, more = {}) => ({
    "main.tf": `variable "size" { default = "small" }\nlocals { dir = "./modules" }\nmodule "m" {\nsource = ${source}\n${input}\n}`,
    "modules/small/main.tf": NEEDS_INPUT,
    "modules/large/main.tf": NEEDS_INPUT,
    ...more,
  });

  test("calls its module, and any other that it may name is not planned with its defaults", () => {
    expect(codesOf(files('"${local.dir}/${var.size}"', "keys = {}"))).toEqual([]);
  });

  test("shows an input that the module lacks", () => {
    expect(codesOf(files('"./modules/${var.size}"', "keys = {}\ncolour = 1"))).toEqual(["module-argument"]);
  });

  test("is out of sight where a variable file that is not loaded changes it", () => {
    expect(codesOf(files('"./modules/${var.size}"', "colour = 1", { "prod.tfvars": 'size = "large"' }))).toEqual([]);
  });
});

describe("a provider of another major version", () => {
  const LOOP = 'data "aws_route_tables" "a" {}\nresource "aws_route" "a" { for_each = data.aws_route_tables.a.ids }\n';
  const required = (version) => `terraform {\nrequired_providers {\naws = { version = "${version}" }\n}\n}\n`;

  test.each([
    [{ "versions.tf": required("~> 3.0") }, []],
    [{ "versions.tf": 'provider "aws" { version = "< 4" }' }, []],
    [{ ".terraform.lock.hcl": 'provider "registry.example/hashicorp/aws" {\n  version = "3.76.1"\n}' }, []],
    [{ "versions.tf": required(">= 3.0") }, ["for-each-type"]],
  ])("with %j gives %j", (files, codes) => expect(codesOf({ "main.tf": LOOP, ...files })).toEqual(codes));

  test("still makes ids only at apply", () => {
    const text = 'resource "aws_vpc" "a" {}\nresource "aws_subnet" "a" { for_each = toset([aws_vpc.a.id]) }';
    expect(codesOf(required("~> 5.0") + text)).toEqual(["for-each-unknown"]);
  });
});

describe("Terragrunt", () => {
  const RUN = `${NEEDS_INPUT}locals { a = local.generated }`;
  const unit = (source) => `terraform { source = ${source} }`;

  test.each([
    ["starts from the repository", { "live/app/terragrunt.hcl": unit('"${get_repo_root()}/modules/app"') }],
    [
      "names this repository",
      { "live/app/terragrunt.hcl": unit('"git::https://example.com/a/b.git//modules/app?ref=v1"') },
    ],
    ["chooses", { "live/app/terragrunt.hcl": unit('get_env("A") == "" ? "tfr:///a/b/c" : "../../modules//app"') }],
    ["includes the source", { "live/app/terragrunt.hcl": "", "common/app.hcl": unit('"../../modules/app"') }],
  ])("a unit that %s may declare names and give inputs there, and nowhere else", (_, files) => {
    const found = findingsOf({ "modules/app/main.tf": RUN, "plain/main.tf": RUN, ...files });
    expect(found.map(({ place }) => place.path)).toEqual([`${ROOT}/plain/main.tf`, `${ROOT}/plain/main.tf`]);
  });

  test.each([
    ["runs its own folder", { "modules/app/terragrunt.hcl": "" }],
    ["names a folder", { "live/app/terragrunt.hcl": unit('"../../modules//app"') }],
  ])("a unit that %s and is wholly in sight hides nothing", (_, files) => {
    expect(codesOf({ "modules/app/main.tf": RUN, ...files })).toEqual(["for-each-type", "undeclared-reference"]);
  });

  test("a cycle is still found", () => {
    expect(codesOf({ "terragrunt.hcl": "", "main.tf": "locals { a = local.a }" })).toEqual(["cycle"]);
  });
});

describe("a folder of fragments", () => {
  const READS =
    "locals { all = [var.region, var.stage, local.tags, module.network.id, aws_vpc.main.id, var.region] }\n";

  test("gets one finding, with the other names as related locations", () => {
    const found = findingsOf({ "a.tf": READS, "b.tf": "locals { all = 1 }" });
    expect(found).toMatchObject([{ code: "undeclared-reference", message: expect.stringContaining("5 names") }]);
    expect(found[0].related).toHaveLength(5);
  });

  test.each([
    ["keeps a state", { "main.tf": `${READS}terraform {\nbackend "s3" {}\n}` }],
    ["is called", { "a/main.tf": READS, "main.tf": 'module "a" { source = "./a" }' }],
  ])("is none if it %s", (_, files) => expect(findingsOf(files)).toHaveLength(6));
});

test("the coverage names calls and providers, and no credential", () => {
  const { workspace } = open({
    "main.tf": `module "near" { source = "./near" }
module "far" { source = "git::https://user:hunter2@example.com/a.git?ref=v1&sshkey=hunter2" }
module "gone" { source = "./gone" }
resource "aws_vpc" "a" {}`,
    "near/main.tf": 'resource "acme_thing" "a" {}\nresource "acme_thing" "b" {}',
  });
  expect(check(workspace, { folders: [ROOT], files: [] }).coverage).toMatchObject({
    moduleCalls: 3,
    unseenCalls: [
      { address: "module.far", reason: "not-downloaded", source: "git::https://example.com/a.git?ref=v1&sshkey=…" },
      { address: "module.gone", reason: "not-found" },
    ],
    unseenProviders: [{ source: "hashicorp/acme", reason: "no-schema", blocks: 2 }],
  });
});

test.each([
  ["main.tf", ["missing-argument", "missing-argument", "undeclared-reference"]],
  ["a_override.tf", []],
])("blocks that are not whole, alone in %s", (name, codes) => {
  const text =
    block('data "terraform_remote_state" "a"', "workspace = var.name") + block('output "a"', "sensitive = true");
  expect(
    findingsOf({ [name]: text })
      .map(({ code }) => code)
      .sort(),
  ).toEqual(codes);
});

test.each([
  ["main.tf", 1],
  ["override.tf", 0],
])("a call without its input, alone in %s", (name, count) => {
  const files = { [name]: block('module "app"', 'source = "./app"'), "app/main.tf": block('variable "a"') };
  expect(reported("module-argument", files)).toHaveLength(count);
});

test.each([
  ["app/.gitignore", "made.tf\r\n", "info"],
  [".gitignore", "*/made.tf", "info"],
  [".gitignore", "made.tf", "error"],
  [".gitignore", "other/made.tf", "error"],
  ["app/.gitignore", "# made.tf\n!made.tf\n*.tf.json\nmain.tf\nbackend.tf\noverride.tf\nmade.tfvars", "error"],
])("where %s has %j, a name that a missing file may declare is an %s", (path, text, severity) => {
  const main = block("locals", "size = 1", "a = local.region", "b = local.szie");
  const findings = findingsOf({ ".git/HEAD": "", [path]: text, "app/main.tf": main });
  expect(findings.map((each) => each.severity)).toEqual([severity, "error"]);
});

test.each([
  [14, 14],
  [15, 1],
])("a large folder that lacks %i names gets %i findings", (missing, count) => {
  const lines = (length, line) => Array.from({ length }, (_, at) => line(at));
  const own = lines(80, (at) => `own${at} = ${at === 0 ? 1 : `local.own${at - 1}`}`);
  expect(findingsOf(block("locals", ...own, ...lines(missing, (at) => `r${at} = var.shared${at}`)))).toHaveLength(
    count,
  );
});
