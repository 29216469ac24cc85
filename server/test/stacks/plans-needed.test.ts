/** What `tfstrata stacks --base` lists. A stack that is left out is never planned in CI. */
import { tmpdir } from "node:os";
import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { baseAtRevision } from "../../src/host/revisions";
import { open, ROOT } from "../support/fixture";
import { repository } from "../support/git";
import { writeFiles } from "../support/scratch";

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
  const plans = [...workspace.changes.plansNeeded()].flat();
  const names = plans.map(({ dir, environment }) => relative(top, dir) + (environment ? `:${environment}` : ""));
  return [...new Set(names)].sort().join(" ");
}

function listed(files, edits) {
  const dir = repository({ "other/main.tf": holds(1), ...files });
  writeFiles(dir, edits);
  const workspace = new Workspace({
    disk: realDisk,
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
    ["that completes the backend from afar", block("terraform", 'backend "s3" {}'), "init/a.tfbackend", "app"],
    ["that nothing names", zips('"${path.module}/src"'), "app/README.md", ""],
    ["in a checkout below a folder that a string names", holds(JSON.stringify(tmpdir())), "app/README.md", ""],
    ["that a pattern passes over", holds('fileset(path.module, "*.png")'), "app/README.md", ""],
    ["beside one that is named", `locals { top = ".." }\n${holds('file("${local.top}/a.txt")')}`, "b.txt", ""],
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
    ['iam_role = file("../role.txt")', "role.txt", "app net web"],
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
