/** What `tfstrata stacks --base` lists. A stack that is left out is never planned in CI. */
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { baseAtRevision } from "../../src/host/revisions";
import { tfstrata } from "../support/built";
import { open, ROOT } from "../support/fixture";
import { repository } from "../support/git";
import { scratchFolder, writeFiles } from "../support/scratch";

const block = (header, ...lines) => `${header} {\n${lines.join("\n")}\n}\n`;
const holds = (value) => block('resource "terraform_data" "x"', `input = ${value}`);
const output = (value, name = "id") => `output "${name}" { value = ${value} }\n`;
const zips = (path) =>
  block('data "archive_file" "z"', 'type = "zip"', `source_dir = ${path}`, 'output_path = "z.zip"');
const source = (path, ...more) => block("terraform", `source = "${path}"`, ...more);
const dependency = (name) => `dependency "${name}" { config_path = "../${name}" }\n`;
const backend = (key) => block("terraform", block('backend "s3"', 'bucket = "b"', `key = "${key}"`));
const reads = (key) =>
  block('data "terraform_remote_state" "r"', 'backend = "s3"', `config = { bucket = "b", key = "${key}" }`) +
  holds("data.terraform_remote_state.r.outputs.id");

function namesIn(workspace, top) {
  const plans = [...workspace.changes.plansNeeded().list()].flat();
  const names = plans.map(({ dir, environment }) => relative(top, dir) + (environment ? `:${environment}` : ""));
  return [...new Set(names)].sort().join(" ");
}

/** An edit without a text deletes its file. */
function edited(files, edits) {
  const dir = repository({ "other/main.tf": holds(1), ...files });
  for (const [path, text] of Object.entries(edits))
    if (text === undefined) rmSync(join(dir, path));
    else writeFiles(dir, { [path]: text });
  return dir;
}

function listed(files, edits, disk = realDisk) {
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

describe("a file", () => {
  test.each([
    ["in a folder that a provider packs", zips('"${path.module}/src"'), "app/src/a.py", "app"],
    ["above the root", zips('"../src"'), "src/a.py", "app"],
    ["in a folder around the root", `locals { top = "\${path.module}/.." }\n${zips("local.top")}`, "a.py", "app"],
    ["of a module out of sight", block('module "f"', 'source = "a/b/aws"', 'path = "fn"'), "app/fn/a.py", "app"],
    ["that is no text", holds('filemd5("f.zip")'), "app/f.zip", "app"],
    ["that a pattern finds", holds('[for f in fileset(path.module, "**/*.png") : filemd5(f)]'), "app/a.png", "app"],
    ["at a path out of sight", holds('file("../config/${terraform.workspace}.yaml")'), "config/dev.yaml", "app"],
    ["that pins the version", holds(1), "app/.terraform-version", "app"],
    ["that a script builds", block('data "external" "e"', 'program = ["fn/bin/a.sh"]'), "app/fn/src/a.rs", "app"],
    ["beside the root's scripts", block('data "external" "e"', 'program = ["bin/a.sh"]'), "app/src/a.rs", ""],
    ["of notes beside those at an open path", holds('file("../data/${terraform.workspace}")'), "data/README.md", ""],
    ["that nothing names", zips('"${path.module}/src"'), "app/README.md", ""],
    ["in a checkout below a folder that a string names", holds(JSON.stringify(tmpdir())), "app/README.md", ""],
    ["that a pattern passes over", holds('fileset(path.module, "*.png")'), "app/README.md", ""],
    ["beside one that is named", `locals { top = ".." }\n${holds('file("${local.top}/a.txt")')}`, "b.txt", ""],
    ["of notes in a folder that is packed", zips('"src"'), "app/src/README.md", ""],
    ["of notes in the root that is packed", zips("path.module"), "app/guide.md", ""],
    ["of Markdown that is packed", zips('"site"'), "app/site/index.md", "app"],
    ["in a folder named like a key", holds('{ a = 1 }["docs"]'), "app/docs/a.txt", ""],
    ["in a folder named like a text that is compared", holds('terraform.workspace == "qa"'), "app/qa/a.txt", ""],
    ["named like the end of an ARN", holds(1) + output('"${terraform_data.x.id}/logs"'), "app/logs/a.txt", ""],
    ["that a provisioner runs", holds(`1\n${block('provisioner "local-exec"', 'command = "./a.sh"')}`), "app/a.sh", ""],
    ["in the folder that a separator spells", holds('split(".", "a.b")'), "app/README.md", ""],
  ])("%s", (_, text, path, expected) => {
    const content = (version) => (/\.(?:zip|png)$/.test(path) ? `\0${version}` : version);
    expect(listed({ "app/main.tf": text, [path]: content("1") }, { [path]: content("2") })).toBe(expected);
  });

  const inEnvironments = (text) => ({
    "app/main.tf": `variable "env" {}\n${text}`,
    "app/dev.tfvars": 'env = "dev"',
    "app/prod.tfvars": 'env = "prod"',
  });

  test.each([
    ["by a template", zips('"src/${var.env}"'), { "app/src/prod/a.py": "" }],
    ["by a variable file", zips("var.env"), { "app/prod/a.py": "" }],
    ["if it does not parse", holds("var.env"), { "app/prod.tfvars": "env = [" }],
  ])("reaches only its environment %s", (_, text, edits) => {
    expect(listed(inEnvironments(text), edits)).toBe("app:prod");
  });

  test("is compared with a folder too", () => {
    const files = { "app/main.tf": zips('"src"'), "app/src/a.py": "1", "other/main.tf": zips('"src"') };
    expect(namesIn(open({ ...files, "app/src/a.py": "2" }, { base: files }).workspace, ROOT)).toBe("app");
  });
});

describe("a reader", () => {
  const far = (version, value = "module.v.id") =>
    block('module "v"', 'source = "a/b/aws"', `version = "${version}"`) + output(value);

  test.each([
    ["of an output that is removed", output(1), "", "app net"],
    ["of a module out of sight", far("1.0.0"), far("2.0.0"), "app net"],
    ["of another output than that", far("1.0.0", 1), far("2.0.0", 1), "net"],
    ["of an output that stays", output(1), output(1) + output(2, "new"), "net"],
  ])("%s", (_, before, after, expected) => {
    const files = { "net/main.tf": backend("net") + before, "app/main.tf": reads("net") };
    expect(listed(files, { "net/main.tf": backend("net") + after })).toBe(expected);
  });

  test("of what a provider makes of a file", () => {
    const net = backend("net") + zips('"src"') + output("data.archive_file.z.output_sha");
    expect(listed({ "net/main.tf": net, "app/main.tf": reads("net") }, { "net/src/a.py": "" })).toBe("app net");
  });

  test("of one of several stacks that fit", () => {
    const files = {
      "dev/main.tf": backend("dev/net") + output(1),
      "prod/main.tf": backend("prod/net") + output(1),
      "app/main.tf": `variable "env" {}\n${reads("${var.env}/net")}`,
      "web/main.tf": `variable "env" {}\n${reads("${var.env}/dns")}`,
    };
    expect(listed(files, { "prod/main.tf": backend("prod/net") + output(2) })).toBe("app prod");
  });

  test("of a state whose backend file is named otherwise than its environment", () => {
    const files = {
      "net/main.tf": `${block("terraform", 'backend "s3" {}')}variable "n" {}\n${output("var.n")}`,
      "net/production.tfbackend": 'bucket = "b"\nkey = "net"',
      "net/dev.tfvars": "n = 1",
      "net/prod.tfvars": "n = 1",
      "app/main.tf": reads("net"),
    };
    expect(listed(files, { "net/prod.tfvars": "n = 2" })).toBe("app net:prod");
  });

  test("that a setting links", () => {
    const links = JSON.stringify({ links: { add: [{ from: "app", to: "net" }] } });
    const files = { "net/main.tf": holds(1), "app/main.tf": holds(1), ".tfstrata.json": links };
    expect(listed(files, { "net/main.tf": holds(2) })).toBe("app net");
  });
});

describe("a unit", () => {
  const [LOCAL, REMOTE] = [source("../m"), source("tfr:///a/b/aws?version=1.0.0")];
  const takes = (name) => `${dependency(name)}inputs = { id = dependency.${name}.outputs.id }`;
  const units = (net, app = LOCAL + takes("net")) => ({
    "m/main.tf": `variable "id" {}\n${output("var.id")}`,
    "net/terragrunt.hcl": net,
    "app/terragrunt.hcl": app,
    "web/terragrunt.hcl": LOCAL + takes("app"),
  });

  test.each([
    ["a source out of sight", REMOTE, REMOTE + takes("net")],
    ["all outputs at once", LOCAL, `${LOCAL}${dependency("net")}inputs = dependency.net.outputs`],
    [
      "a file that it reads",
      LOCAL,
      `${LOCAL}inputs = { id = read_terragrunt_config("../needs/net.hcl").dependency.net.outputs.id }`,
    ],
  ])("hands a change on through %s", (_, net, app) => {
    const files = { ...units(`${net}inputs = { id = 1 }`, app), "needs/net.hcl": dependency("net") };
    expect(listed(files, { "net/terragrunt.hcl": `${net}inputs = { id = 2 }` })).toBe("app net web");
  });

  test.each([
    ['inputs = { id = file("../config/${get_env("ENV")}.yaml") }', "config/dev.yaml", "app net web"],
    ['inputs = { id = sops_decrypt_file(find_in_parent_folders("s.yaml")) }', "s.yaml", "app net web"],
    ['inputs = { id = "${get_repo_root()}/src" }', "src/a.py", "app net web"],
    ['iam_role = file("../role.txt")', "role.txt", "net"],
    [
      block('generate "p"', 'path = "p.txt"', 'contents = templatefile("../p.tpl", { a = get_env("A") })'),
      "p.tpl",
      "net",
    ],
    ['inputs = { id = templatefile("../p.tpl", { a = get_env("A") }) }', "p.tpl", "app net web"],
    ["locals { top = get_repo_root() }\ninputs = { id = basename(get_terragrunt_dir()) }", "net/README.md", ""],
  ])("with %s follows %s", (text, path, expected) => {
    expect(listed({ ...units(LOCAL + text), [path]: "1" }, { [path]: "2" })).toBe(expected);
  });

  test("follows a variable file that its arguments pass", () => {
    const passes = block('extra_arguments "v"', 'commands = ["plan"]', 'arguments = ["-var-file=../all.tfvars"]');
    expect(listed(units(source("../m", passes)), { "all.tfvars": "id = 1" })).toBe("app net web");
  });

  test("gives its own files to its module", () => {
    const files = { "m/main.tf": holds('file("a.json")'), "a/terragrunt.hcl": LOCAL, "b/terragrunt.hcl": LOCAL };
    expect(listed(files, { "a/a.json": "1" })).toBe("a");
    expect(listed({ "a/terragrunt.hcl": REMOTE }, { "a/a.json": "1" })).toBe("a");
  });

  test("follows the block of the stack file that makes it, and what that reads", () => {
    const made = (name, ref, value) =>
      block(
        `unit "${name}"`,
        `source = "git::https://example.com/units.git//a?ref=${ref}"`,
        `path = "${name}"`,
        `values = { n = ${value} }`,
      );
    const shared = 'read_terragrunt_config("../all.hcl").locals.n';
    const stack = (ref) => ({ "live/terragrunt.stack.hcl": made("a", ref, 1) + made("b", "v1", shared) });
    const files = { ...stack("v1"), "all.hcl": "locals { n = 1 }" };
    expect(listed(files, stack("v2"))).toBe("live/.terragrunt-stack/a");
    expect(listed(files, { "all.hcl": "locals { n = 2 }" })).toBe("live/.terragrunt-stack/b");
  });
});

describe("comments and layout", () => {
  const versions = (comment) => `terraform {\n${comment}}\n`;
  const list = (comment) => `[\n${comment}1,\n]`;
  const call = (comment) =>
    block('module "m"', 'source = "../m"', `n = ${list(comment)}`) +
    block('module "far"', 'source = "a/b/aws"', `n = ${list(comment)}`);
  const shared = 'yamldecode(file("${get_repo_root()}/all.yaml")).size';
  const made = (comment) => block('unit "a"', `${comment}source = "../unit"`, 'path = "a"');

  test.each([
    ["app/main.tf", (comment) => comment + holds(list(comment))],
    ["app/calls.tf", call],
    ["app/versions.tf", versions],
    ["app/terraform.tfvars", (comment) => `n = ${list(comment)}\n`],
    ["app/prod.tfbackend", (comment) => `${comment}bucket = "b"\n`],
    ["m/main.tf", (comment) => `${comment}variable "n" {}\n`],
    [
      "root.hcl",
      (comment) => `${comment}inputs = { n = ${shared} }\nlocals { e = read_terragrunt_config("../e.hcl") }`,
    ],
    ["common/all.tf", (comment) => `${comment}variable "all" {}\n`],
    ["e.hcl", (comment) => `${comment}locals {}\n`],
    ["all.yaml", (comment) => `${comment}size: 1\n`],
    ["far/terraform.tfvars", (comment) => `${comment}n = 1\n`],
    ["live/terragrunt.stack.hcl", made],
  ])("in %s list nothing", (path, textWith) => {
    const included = 'include { path = "../root.hcl" }\n';
    const files = {
      "app/variables.tf": `variable "n" {}\n${block("terraform", 'backend "s3" {}')}`,
      "app/calls.tf": call(""),
      "m/main.tf": 'variable "n" {}\n',
      "m/versions.tf": versions(""),
      "near/terragrunt.hcl": source("../m") + included,
      "far/terragrunt.hcl": source("tfr:///a/b/aws?version=1.0.0") + included,
      "unit/terragrunt.hcl": "",
      "root.hcl": `${block('generate "a"', 'path = "a.tf"', 'contents = file("common/all.tf")')}inputs = { n = ${shared} }`,
      [path]: textWith(""),
    };
    expect(listed(files, { [path]: textWith("\n  # Why.\n"), "app/README.md": "New." })).toBe("");
  });

  test.each([
    ["a string", (comment) => ({ "app/main.tf": holds(`"a ${comment}"`) })],
    ["a heredoc", (comment) => ({ "app/main.tf": holds(`<<E\n${comment}\nE`) })],
    ["a file that is read as text", (comment) => ({ "app/main.tf": holds('file("p.hcl")'), "app/p.hcl": comment })],
    [
      "a file that a unit copies",
      (comment) => ({
        "app/terragrunt.hcl": block('generate "p"', 'path = "p.txt"', 'contents = file("../p.hcl")'),
        "p.hcl": comment,
      }),
    ],
  ])("count in %s", (_, filesWith) => {
    expect(listed(filesWith("# a"), filesWith("# b"))).toBe("app");
  });
});

describe("a file around the stacks", () => {
  const partial = { "app/main.tf": block("terraform", 'backend "s3" {}') };

  test.each([
    ["init/a.tfbackend", 'bucket = "b"', "app"],
    ["Dockerfile.backend", "FROM a", ""],
    ["backend/nginx.conf", "listen 80;", ""],
  ])("such as %s may complete a backend", (path, text, expected) => {
    expect(listed(partial, { [path]: text })).toBe(expected);
  });

  test("does not complete a backend if it goes with another stack", () => {
    const files = { ...partial, "old/main.tf": holds(1), "old/a.tfbackend": 'bucket = "b"' };
    expect(listed(files, { "old/main.tf": undefined, "old/a.tfbackend": undefined })).toBe("");
  });

  test("pins the version of those that pin none, and changes no output", () => {
    const files = {
      "net/main.tf": backend("net") + output(1),
      "app/main.tf": reads("net"),
      "app/.terraform-version": "1.9.0",
      ".terraform-version": "1.9.0",
    };
    expect(listed(files, { ".terraform-version": "1.9.1" })).toBe("net other");
  });

  test("is not read outside the repository", () => {
    const outside = scratchFolder();
    writeFiles(outside, { "a.txt": "" });
    const paths: string[] = [];
    const disk = { ...realDisk, read: (path) => paths.push(path) && realDisk.read(path) };
    const unit = (n) => ({ "app/terragrunt.hcl": `inputs = { a = file("${outside}/a.txt"), n = ${n} }` });
    expect(listed({ ...unit(1), "app/main.tf": 'variable "a" {}\nvariable "n" {}' }, unit(2), disk)).toBe("app");
    expect(paths.filter((path) => path.startsWith(outside))).toEqual([]);
  });
});

describe("only the environments that are reached", () => {
  const files = {
    "app/main.tf": `variable "env" {}\n${block("terraform", 'backend "s3" {}')}${holds('"prod"')}`,
    "app/dev.tfvars": 'env = "dev"',
    "app/prod.tfvars": 'env = "prod"',
  };

  test("by a backend file", () => {
    expect(listed(files, { "app/prod.tfbackend": 'bucket = "b"' })).toBe("app:prod");
  });

  test("are all of them where the base does not parse", () => {
    const broken = { ...files, "app/more.tf": "locals {" };
    expect(listed(broken, { "app/more.tf": "" })).toBe("app:dev app:prod");
    expect(listed(broken, { "app/README.md": "" })).toBe("");
  });
});

describe("among many units", () => {
  const inputs = (value, own = source("../../m")) =>
    `${own}include { path = "../../root.hcl" }\ninputs = { id = ${value} }`;
  const both = (value, root = "", own?: string) => ({
    "m/main.tf": `variable "id" {}\n${output("var.id")}`,
    "root.hcl": root,
    "dev/a/terragrunt.hcl": inputs(value.replace("ENV", "dev"), own),
    "prod/a/terragrunt.hcl": inputs(value.replace("ENV", "prod"), own),
  });

  test("a shared file lists those whose values change", () => {
    const all = (n) => ({ "all.hcl": `locals {\ndev = 1\nprod = ${n}\n}` });
    const value = 'read_terragrunt_config("../../all.hcl").locals.ENV';
    for (const own of [undefined, source("tfr:///a/b/aws?version=1.0.0")])
      expect(listed({ ...both(value, "", own), ...all(1) }, all(2))).toBe("prod/a");
  });

  test.each([
    ["an input that no module takes", "inputs = { other = 1 }", ""],
    ["a setting", 'iam_role = "a"', "dev/a prod/a"],
    ["a mistake", "locals {", "dev/a prod/a"],
  ])("%s in an included file", (_, text, expected) => {
    expect(listed(both("1"), { "root.hcl": text })).toBe(expected);
  });

  test("a word in an included file does not name the folder beside it", () => {
    expect(listed(both("1", 'locals { live = ["prod"] }'), { "prod/notes.txt": "" })).toBe("");
  });

  test("a path that is handed on counts, although the unit only looks for it", () => {
    const files = { ...both('concat([find_in_parent_folders("ENV.txt")])'), "dev.txt": "", "prod.txt": "" };
    expect(listed(files, { "prod.txt": "2" })).toBe("prod/a");
  });

  test("a file at an open path is for the folder that it is named after", () => {
    const files = { ...both('file("../../${get_env("E")}.yaml")'), "dev.yaml": "", "prod.yaml": "" };
    const shared = both("1", 'inputs = { all = read_tfvars_file("../../${get_env("E")}.tfvars") }');
    expect(listed({ ...shared, "dev.tfvars": "" }, { "prod.tfvars": "a = 1" })).toBe("prod/a");
    expect(listed({ ...shared, "dev.tfvars": "" }, { "dev.tfvars": "# Why." })).toBe("");
    expect(listed(files, { "prod.yaml": "a: 1" })).toBe("prod/a");
    expect(listed(files, { "qa.yaml": "a: 1" })).toBe("dev/a prod/a");
  });

  test.each([
    'optional_var_files = ["../../env/${get_env("E")}/all.tfvars"]',
    'arguments = ["-var-file=../../env/${get_env("E")}/all.tfvars"]',
  ])("a variable file at an open path is for the modules that take what differs: %s", (line) => {
    const path = "env/x/all.tfvars";
    const passes = block('extra_arguments "v"', 'commands = ["plan"]', line);
    const files = { ...both("1", "", source("../../m", passes)), [path]: "id = 1\nother = 1" };
    const remote = { ...files, "dev/a/terragrunt.hcl": source("tfr:///a/b/aws?version=1.0.0", passes) };
    expect(listed(files, { [path]: "id = 1\nother = 2" })).toBe("");
    expect(listed(remote, { [path]: "id = 1\nother = 2" })).toBe("dev/a");
    expect(listed({ ...files, "m/more.tofu": 'variable "other" {}' }, { [path]: "id = 1\nother = 2" })).toBe(
      "dev/a prod/a",
    );
    for (const text of ["id = 2\nother = 1", "other = 1", "id = 1\nother = [", undefined])
      expect(listed(files, { [path]: text })).toBe("dev/a prod/a");
  });

  test("a module reaches those that may run it", () => {
    const files = both("1", "", source('${get_env("E") == "a" ? "git::https://example.com/m.git" : "../../m"}'));
    expect(listed(files, { "m/more.tf": holds(1) })).toBe("dev/a m prod/a");
    expect(listed(files, { "m/README.md": "" })).toBe("");
  });
});

test("a file that comes or goes counts only where it fits the pattern of a fileset", () => {
  const files = {
    "app/main.tf": holds('fileset(path.module, "files/*.json")'),
    "app/files/a.json": "",
    "app/files/a.txt": "",
  };
  expect(listed(files, { "app/files/b.txt": "", "app/files/a.txt": undefined })).toBe("");
  expect(listed(files, { "app/files/b.json": "" })).toBe("app");
  expect(listed(files, { "app/files/a.json": undefined })).toBe("app");
});

test.each(['"../files/*.json"', "var.pattern", 'format("../%s/*.json", "files")'])(
  "a fileset climbs out of its folder by the pattern %s",
  (pattern) => {
    const hashes = holds(`[for f in fileset(path.module, ${pattern}) : filemd5(f)]`);
    const files = {
      "app/main.tf": `variable "pattern" { default = "../files/*.json" }\n${hashes}`,
      "files/a.json": "",
    };
    for (const edits of [{ "files/b.json": "" }, { "files/a.json": "1" }, { "files/a.json": undefined }])
      expect(listed(files, edits)).toBe("app");
    expect(listed(files, { "files/b.txt": "", "more/b.json": "" })).toBe("");
  },
);

test("any file counts for a fileset whose pattern a variable may change", () => {
  const main = `variable "type" { default = "yaml" }\n${holds('fileset("files", "*.${var.type}")')}`;
  const files = { "app/main.tf": main, "app/files/a.json": "", "app/prod.tfvars": 'type = "json"' };
  expect(listed(files, { "app/files/b.json": "" })).toBe("app");
});

test.each(["app/terraform.tfvars", "app/secrets.tfvars"])("a change to the encrypted %s lists its stack", (path) => {
  const [locked, changed] = ["\0GITCRYPT\0a", "\0GITCRYPT\0b"];
  const files = { "app/main.tf": `variable "a" {}\n${holds("var.a")}`, [path]: locked };
  expect(listed(files, { [path]: changed })).toBe("app");
  expect(listed(files, { "app/README.md": "" })).toBe("");
});

test("a stack that is deleted is named, and not listed", () => {
  const made = (name) => block(`unit "${name}"`, 'source = "../unit"', `path = "${name}"`);
  const files = {
    "old/main.tf": holds(1),
    "unit/terragrunt.hcl": "",
    "live/terragrunt.stack.hcl": made("a") + made("b"),
  };
  const dir = edited(files, { "old/main.tf": undefined, "live/terragrunt.stack.hcl": made("a") });
  const run = (...args) => tfstrata(dir, ["stacks", "--base", "HEAD", ...args]);
  expect(JSON.parse(run("--format", "json").stdout)).toMatchObject({
    stacks: [],
    goneRoots: ["live/.terragrunt-stack/b", "old"],
  });
  expect(run("old")).toMatchObject({ status: 0, stdout: expect.stringContaining("The root old is gone") });
  expect(run("--format", "dot").stderr).toContain("The root old is gone");
});
