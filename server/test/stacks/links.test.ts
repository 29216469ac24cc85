import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { completionAt } from "../../src/features/completion/complete";
import { explain } from "../../src/features/explain";
import { hoverAt } from "../../src/features/hover";
import { toPlainText } from "../../src/features/markdown";
import { definitionsAt, referencesAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { writeRolloutOfStacks } from "../../src/features/rollout/formats";
import { neighbourInfosOf } from "../../src/features/waits";
import { tfstrata } from "../support/built";
import { checkFindings, findingsOf, open, parseFixture, ROOT, withChanges } from "../support/fixture";
import { scratchFolder, writeFiles } from "../support/scratch";

const short = (path) => posix.relative(ROOT, path);
const owner = (backend) => `terraform {\n${backend}\n}\noutput "id" { value = 1 }\n`;
const reader = (backend, config, more = "") =>
  `data "terraform_remote_state" "r" {\nbackend = "${backend}"\nconfig = ${config}\n${more}\n}\n`;
const readerOf = (dir, more) => reader("local", `{ path = "../${dir}/terraform.tfstate" }`, more);
const S3 = 'backend "s3" {\nbucket = "b"\nkey = "net.tfstate"\n}';
const TAGGED = 'cloud {\norganization = "o"\nworkspaces { tags = ["aws"] }\n}';
const ofHcp = (name) => `variable "env" {}\ndata "tfe_outputs" "r" {\norganization = "o"\nworkspace = "${name}"\n}`;

function mapOf(files) {
  const { stacks } = open(files).workspace;
  return stacks.mapOf(stacks.dirs());
}

test.each([
  ["a key", S3, reader("s3", '{ bucket = "b", key = "net.tfstate" }'), {}, "net"],
  [
    "a workspace",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }', "workspace = terraform.workspace"),
    {},
    "net",
  ],
  ["a workspace in the key", S3, reader("s3", '{ bucket = "b", key = "env:/prod/net.tfstate" }'), {}, "net"],
  ["another bucket", S3, reader("s3", '{ bucket = "c", key = "net.tfstate" }'), {}, undefined],
  [
    "a state with two owners",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "copy/main.tf": owner(S3) },
    undefined,
  ],
  [
    "a bucket out of sight",
    S3,
    `variable "b" {}\n${reader("s3", '{ bucket = var.b, key = "net.tfstate" }')}`,
    {},
    "net?",
  ],
  [
    "a key out of sight",
    S3,
    `variable "k" {}\n${reader("s3", '{ bucket = "b", key = "${var.k}.tfstate" }')}`,
    {},
    undefined,
  ],
  [
    "a backend file",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/backends/prod.hcl": 'bucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "a file that ends in .backend",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/prod.backend": 'bucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "a backend file that only its text tells",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/config/prod.hcl": 'region = "r"\nbucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "the backend of a unit's module",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "net/terragrunt.hcl": "" },
    "net",
  ],
  [
    "a backend that an application's settings do not override",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "net/files/app.conf": 'bucket = "logs"' },
    "net",
  ],
  [
    "a unit's remote_state that is an attribute",
    "",
    reader("s3", '{ bucket = "b", key = "net" }'),
    { "net/terragrunt.hcl": 'remote_state = { backend = "s3", config = { bucket = "b", key = "net" } }' },
    "net",
  ],
  [
    "a unit's remote_state that it takes from another file",
    "",
    reader("s3", '{ bucket = "b", key = "net" }'),
    {
      "net/terragrunt.hcl":
        'locals { all = read_terragrunt_config("../all.hcl") }\nremote_state = local.all.remote_state',
      "all.hcl":
        'remote_state {\nbackend = "s3"\nconfig = { bucket = "b", key = basename(get_original_terragrunt_dir()) }\n}',
    },
    "net",
  ],
  [
    "an address",
    'backend "http" { address = "https://example.com/net" }',
    reader("http", '{ address = "https://example.com/net" }'),
    {},
    "net",
  ],
  [
    "a backend in JSON",
    "",
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/b.tf.json": '{ "terraform": { "backend": { "s3": { "bucket": "b", "key": "k" } } } }' },
    "net",
  ],
  [
    "a gcs prefix",
    'backend "gcs" {\nbucket = "b"\nprefix = "net/"\n}',
    reader("gcs", '{ bucket = "b", prefix = "net" }'),
    {},
    "net",
  ],
  [
    "an HCP prefix",
    'backend "remote" {\norganization = "o"\nworkspaces { prefix = "n-" }\n}',
    ofHcp("n-prod"),
    {},
    "net",
  ],
  ["tags and the folder's name", TAGGED, ofHcp("net-${var.env}"), {}, "net?"],
  ["tags and another name", TAGGED, ofHcp("core-${var.env}"), {}, undefined],
  [
    "a declared workspace",
    TAGGED,
    ofHcp("core-${var.env}"),
    { "hcp/main.tf": 'resource "tfe_workspace" "a" {\nname = "core-prod"\nworking_directory = "/net/"\n}' },
    "net?",
  ],
  [
    "a setting that adds",
    S3,
    "",
    { ".tfstrata.json": '{ "links": { "add": [{ "from": "app", "to": "net" }] } }' },
    "net",
  ],
  [
    "a setting that removes",
    "",
    readerOf("net"),
    { ".tfstrata.json": '{ "links": { "remove": [{ "from": "app", "to": "net" }] } }' },
    undefined,
  ],
])("a link by %s", (_, backend, app, more, expected) => {
  const { links } = mapOf({ "net/main.tf": owner(backend), "app/main.tf": app, ...more });
  expect(links.map(({ to, isInferred }) => short(to) + (isInferred ? "?" : ""))).toEqual(expected ? [expected] : []);
});

test("a missing output is found through a local and in a module, and not where it is guarded", () => {
  checkFindings(`
    #- net/main.tf
    output "id" { value = 1 }
    #- app/main.tf
    module "m" { source = "../m" }
    #- m/main.tf
    data "terraform_remote_state" "r" {
      backend  = "local"
      config   = { path = "../net/terraform.tfstate" }
      defaults = { zone = 1 }
    }
    locals {
      net  = data.terraform_remote_state.r.outputs
      fine = [local.net.id, local.net.zone, try(local.net.a, 1), lookup(local.net, "b", 1)]
      bad  = local.net.ids
      #                ^^^ stack-output-missing
    }
    resource "terraform_data" "off" {
      count = 0
      input = local.net.c
    }
  `);
});

test("an inferred link raises nothing", () => {
  const app = `${ofHcp("net-${var.env}")}\nlocals { a = data.tfe_outputs.r.values.none }`;
  expect(findingsOf({ "net/main.tf": owner(TAGGED), "app/main.tf": app })).toEqual([]);
});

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

const CHAIN = {
  "net/main.tf":
    'resource "terraform_data" "vpc" { triggers_replace = 1 }\noutput "id" { value = terraform_data.vpc.id }\noutput "name" { value = "n" }\n',
  "app/main.tf": `${readerOf("net")}resource "terraform_data" "a" { triggers_replace = data.terraform_remote_state.r.outputs.id }
resource "terraform_data" "b" { triggers_replace = data.terraform_remote_state.r.outputs.name }
output "id" { value = terraform_data.a.id }\n`,
  "web/main.tf": `${readerOf("app")}resource "terraform_data" "w" { triggers_replace = data.terraform_remote_state.r.outputs.id }\n`,
  "dns/main.tf": `${readerOf("net")}output "n" { value = data.terraform_remote_state.r.outputs.name }\n`,
};
const edited = (path, from, to) => ({ ...CHAIN, [path]: CHAIN[path].replace(from, to) });

test("only a root whose changed outputs are read is followed, and an edit elsewhere leaves that answer valid", () => {
  const { workspace, findings } = open({ ...edited("net/main.tf", "= 1", "= 2"), "far/main.tf": "" }, { base: CHAIN });
  const ask = () => {
    findings();
    return workspace.changes.withReadersAmong(workspace.changes.in(`${ROOT}/net`));
  };
  const { rootDirs, basis } = ask();
  const isSame = () => ask().basis.every((item, at) => item === basis[at]);
  expect(rootDirs.map(short)).toEqual(["net"]);
  workspace.setText(`${ROOT}/far/main.tf`, "locals { a = 1 }");
  expect(isSame()).toBe(true);
  workspace.setText(`${ROOT}/web/main.tf`, CHAIN["web/main.tf"].replace('"w"', '"x"'));
  expect(isSame()).toBe(false);
  workspace.setText(`${ROOT}/net/main.tf`, `${CHAIN["net/main.tf"]}resource "terraform_data" "more" {}\n`);
  expect(ask().rootDirs).toEqual([]);
});

describe("across a link", () => {
  const at = (path, from, to) => {
    const fixture = Object.entries(edited(path, from, to)).map(([name, text]) => `#- ${name}\n${text}`);
    const { workspace, cursor, files } = open(fixture.join(""));
    return { files, asked: [workspace, cursor.path, cursor.position] };
  };

  test("an impact reaches what reads the changed output, and no other", () => {
    const { readers } = open(CHAIN).workspace.changes.impactOf(`${ROOT}/net`, "terraform_data.vpc");
    const told = readers.flatMap(({ dir, changes }) =>
      changes.map((each) => [short(dir), each.address, each.action, each.certain]),
    );
    expect(told).toEqual([
      ["app", "terraform_data.a", "replace", false],
      ["web", "terraform_data.w", "replace", false],
    ]);
  });

  test("a removed output names its readers", () => {
    const found = findingsOf(edited("net/main.tf", /output "name".*/, ""), { base: CHAIN });
    expect(found.find(({ place }) => short(place.path) === "net/main.tf").message).toMatch(
      /name is gone, but app and dns still read it/,
    );
  });

  test("definition, references, hover, completion and the call hierarchy cross it", () => {
    const { asked } = at("dns/main.tf", "outputs.name", "outputs.na$0me");
    expect(definitionsAt(...asked).map(({ path }) => short(path))).toEqual(["net/main.tf"]);
    expect(referencesAt(...asked, false).map(({ path }) => short(path))).toEqual(["app/main.tf", "dns/main.tf"]);
    const hover = toPlainText(hoverAt(...at("net/main.tf", '"name"', '"na$0me"').asked).passages);
    expect(hover).toContain("Read by the stacks ../app, ../dns");
    expect(hover).not.toContain("Waited for by nothing");
    const { suggestions } = completionAt(...at("dns/main.tf", "outputs.name", "outputs.$0").asked);
    expect(suggestions.map(({ label }) => label)).toEqual(["id", "name"]);
    const callers = neighbourInfosOf(asked[0], { rootDir: `${ROOT}/net`, address: "output.id" }, "awaitedBy");
    expect(callers.map(({ neighbour }) => short(neighbour.rootDir))).toEqual(["app"]);
  });

  test("a rename reaches the readers of that stack alone, or says why not", () => {
    const { asked, files } = at("net/main.tf", 'output "id"', 'output "i$0d"');
    const after = withChanges(files, rename(...asked, "vpc_id"));
    expect(Object.keys(after).filter((name) => after[name].includes("vpc_id"))).toEqual(["net/main.tf", "app/main.tf"]);
    expect(findingsOf(after)).toEqual([]);
    asked[0].setText(`${ROOT}/dns/all.tf`, 'output "all" { value = data.terraform_remote_state.r.outputs }\n');
    expect(() => rename(...asked, "vpc_id")).toThrow(/dns passes on all outputs/);
  });

  test("one pipeline applies them in order, and none is written for a cycle", () => {
    const writtenFor = (files) => {
      const { workspace } = open(files);
      return writeRolloutOfStacks(
        workspace,
        workspace.stacks.mapOf(workspace.stacks.dirs()),
        undefined,
        "github-actions",
        ROOT,
      );
    };
    const { jobs } = parse(writtenFor(CHAIN).text);
    const checks = Object.values(jobs).filter(({ name }) => name.endsWith("Check"));
    expect(checks.map(({ name, needs = [] }) => [name, ...needs.map((id) => jobs[id].name)].join(" < "))).toEqual([
      "net: Check",
      "app: Check < net: Apply",
      "dns: Check < net: Apply",
      "web: Check < app: Apply",
    ]);
    expect(writtenFor({ ...CHAIN, "net/more.tf": readerOf("web") }).refusal).toMatch(/in a circle/);
  });
});

describe("a module that other stacks run", () => {
  const MODULE = `
    #- m/main.tf
    variable "n" { default = 0 }
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" {
      count = var.n
      input = terraform_data.a.id
    }
    output "i$0d" { value = terraform_data.a.id }`;
  const UNITS = `${MODULE}
    #- dev/net/terragrunt.hcl
    terraform { source = "../../m" }
    #- prod/net/terragrunt.hcl
    terraform { source = "../../m" }
    inputs = { n = 1 }
    #- prod/app/terragrunt.hcl
    dependency "net" { config_path = "../net" }
    inputs = { id = dependency.net.outputs.id }
    #- prod/app/main.tf
    variable "id" {}
    resource "terraform_data" "c" { input = var.id }`;
  const CALLS = `${MODULE}
    #- one/main.tf
    module "m" { source = "../m" }
    #- two/main.tf
    module "m" { source = "../m" }
    resource "terraform_data" "c" { input = module.m.id }`;
  const impact = (fixture, address, environment?: string) =>
    open(fixture)
      .workspace.changes.impactOf(`${ROOT}/m`, address, environment)
      .readers.flatMap(({ dir, changes }) => changes.map((each) => `${short(dir)} ${each.address}`));
  const hover = (fixture) => {
    const { workspace, cursor } = open(fixture);
    return toPlainText(hoverAt(workspace, cursor.path, cursor.position).passages);
  };

  test("has an impact in them and in their readers, and nothing is told twice", () => {
    expect(impact(UNITS, "output.id")).toEqual(["prod/app terraform_data.c"]);
    expect(impact(UNITS, "output.id", "dev")).toEqual([]);
    expect(impact(UNITS, "terraform_data.a")).toEqual(["prod/app terraform_data.c"]);
    const { changes } = open(UNITS).workspace.changes.impactOf(`${ROOT}/m`, "terraform_data.a");
    expect(changes.map(({ address }) => address)).toEqual(["terraform_data.a", "terraform_data.b"]);
    expect(impact(CALLS, "terraform_data.a")).toEqual(["two terraform_data.c"]);
  });

  test("has the readers of every unit", () => {
    const { workspace, cursor } = open(UNITS);
    expect(hover(UNITS)).toContain("Read by the stack ../prod/app");
    expect(toPlainText(explain(workspace, workspace.rootAt(`${ROOT}/m`), "output.id"))).toContain("../prod/app");
    expect(toPlainText(explain(workspace, workspace.rootAt(`${ROOT}/dev/net`), "output.id"))).not.toContain("app");
    const references = referencesAt(workspace, cursor.path, cursor.position, false);
    expect(references.map(({ path }) => short(path))).toEqual(["prod/app/terragrunt.hcl"]);
    const callers = neighbourInfosOf(workspace, { rootDir: `${ROOT}/dev/net`, address: "output.id" }, "awaitedBy");
    expect(callers.map(({ neighbour }) => short(neighbour.rootDir))).toEqual(["prod/app"]);
  });

  test("is not said to be awaited by nothing where another caller may read it", () => {
    expect(hover(CALLS)).toContain("Waited for by any caller that reads output.id");
    expect(hover(CALLS.slice(0, CALLS.indexOf("#- two")))).toContain("Waited for by nothing");
  });
});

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

test("the command lists the order, and with a base only what a change reaches", () => {
  const [dir, base] = [scratchFolder(), scratchFolder()];
  const environments = parseFixture(
    '#- env/main.tf\nvariable "n" {}\n#- env/dev.tfvars\nn = 1\n#- env/prod.tfvars\nn = 1',
  ).files;
  writeFiles(base, { ...CHAIN, ...environments });
  writeFiles(dir, { ...edited("net/main.tf", "= 1", "= 2"), ...environments, "env/prod.tfvars": "n = 2\n" });
  const json = (...args) => JSON.parse(tfstrata(dir, [...args, "--format", "json"]).stdout);
  expect(json("stacks").order).toEqual([["env", "net"], ["app", "dns"], ["web"]]);
  expect(json("stacks").links[0]).toEqual({
    from: "app",
    to: "net",
    kind: "remote-state",
    outputs: ["id", "name"],
    file: "app/main.tf",
    line: 1,
  });
  expect(json("stacks", "--base", base).stacks.map(({ id, environments: names }) => [id, ...names].join())).toEqual([
    "app",
    "env,prod",
    "net",
    "web",
  ]);
  expect(
    json("changes", "--base", base)
      .changes.map(({ root, certain }) => `${root} ${certain}`)
      .sort(),
  ).toEqual(["app false", "net true", "web false"]);
  expect(tfstrata(dir, ["check", "--environment", "prd"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("dev and prod"),
  });
});

describe("a module that is not downloaded", () => {
  const call = (source) => `module "far" {\n${source}\n}\n`;
  const fetched = {
    "other/main.tf": "",
    "other/.terraform/modules/far/main.tf": 'variable "needed" {}\n',
    "other/.terraform/modules/modules.json": JSON.stringify({
      Modules: [{ Key: "x", Source: "registry.example/acme/far/aws", Version: "1.2.0", Dir: ".terraform/modules/far" }],
    }),
    "../checkout/far/main.tf": 'variable "needed" {}\n',
    ".tfstrata.json": '{ "moduleSources": { "git::https://example.com/all.git": "../checkout" } }',
  };

  test.each([
    ['source = "acme/far/aws"\nversion = "1.2.0"', 1],
    ['source = "acme/far/aws"\nversion = "1.3.0"', 0],
    ['source = "acme/far/aws"\nversion = "~> 1.0"', 0],
    ['source = "git::https://example.com/all.git//far?ref=v2"', 1],
    ['source = "git::https://example.com/all-others.git//far?ref=v2"', 0],
  ])("is taken from a copy only where that is certain: %s", (source, count) => {
    expect(findingsOf({ ...fetched, "app/main.tf": call(source) }).map(({ code }) => code)).toEqual(
      Array(count).fill("module-argument"),
    );
  });
});

describe("outputs that are handed through a module", () => {
  const ALL = "data.terraform_remote_state.r.outputs";
  const call = (...lines) => `module "m" {\nsource = "./m"\n${lines.join("\n")}\n}\n`;
  const reads = (value) => `output "o" { value = ${value} }\n`;
  const inward = (variable, value, ...more) => ({
    "app/main.tf": readerOf("net") + call(`net = ${ALL}`, ...more),
    "app/m/main.tf": `variable "net" { ${variable} }\n${reads(value)}`,
  });
  const outward = (value, ...more) => ({
    "app/main.tf": call(...more) + reads(value),
    "app/m/main.tf": `${readerOf("net")}output "all" { value = ${ALL} }\n`,
  });
  const withNet = (files) => ({ "net/main.tf": owner(""), ...files });

  test.each([
    ["into a variable", inward("", "var.net.ids"), ["app/m/main.tf"]],
    ["into one of any type", inward("type = any", 'var.net["ids"]'), ["app/m/main.tf"]],
    ["out of a call", outward("module.m.all.ids"), ["app/main.tf"]],
    ["out of a call that is read by key", outward('module.m["all"].ids'), ["app/main.tf"]],
    ["out by key to a read that is right", outward('module.m["all"].id'), []],
    ["to a read that is right", inward("", "var.net.id"), []],
    ["out to a read that is right", outward("module.m.all.id"), []],
    ["past a call that is read by key", outward('module.m["other"].all'), []],
    ["to a guarded read", inward("", "try(var.net.ids, 1)"), []],
    ["into a type that adds it", inward("type = object({ ids = optional(string) })", "var.net.ids"), []],
    ["into a call without instances", inward("", "var.net.ids", "count = 0"), []],
    ["out of one of several instances", outward("module.m[0].all.id", "count = 1"), []],
  ])("%s", (_, files, paths) =>
    expect(findingsOf(withNet(files)).map(({ code, place }) => `${short(place.path)} ${code}`)).toEqual(
      paths.map((path) => `${path} stack-output-missing`),
    ),
  );

  const viaLocal = (text) => ({ "app/main.tf": `${readerOf("net")}locals {\n  net = ${ALL}\n}\n${text}` });

  test.each([
    ["into a module", inward("", "var.net.id")],
    ["out of a module", outward("module.m.all.id")],
    ["through a local to a module out of sight", viaLocal('module "m" {\nsource = "a/b/c"\nnet = local.net\n}\n')],
    ["to a computed key", viaLocal(`variable "k" {}\n${reads("local.net[var.k]")}`)],
  ])("are not renamed when they go %s, in a stack that nothing has read yet", (_, files) => {
    const { workspace } = open(withNet(files));
    const renamed = () => rename(workspace, `${ROOT}/net/main.tf`, { line: 3, character: 9 }, "other");
    expect(renamed).toThrow(/app passes on all outputs/);
  });

  test("a local that stands for them is completed", () => {
    const { workspace, cursor } = open(
      `#- net/main.tf\n${owner("")}#- app/main.tf\n${viaLocal(reads("local.net.$0"))["app/main.tf"]}`,
    );
    expect(JSON.stringify(completionAt(workspace, cursor.path, cursor.position))).toContain('"label":"id"');
  });

  test("a stack that names only other outputs is not loaded", () => {
    const { workspace } = open(withNet(viaLocal(reads(`[local.net.a, local.net["b"], ${ALL}.c]`))));
    expect(workspace.stacks.linksTo(`${ROOT}/net`, ["id"])).toEqual([]);
  });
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
