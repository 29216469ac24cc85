/** Remote modules that are read from a git clone at hand: the repository itself, or one that Terragrunt fetched. */
import { join, relative } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { check } from "../../src/analysis/check";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { baseAtRevision } from "../../src/host/revisions";
import { startServer } from "../support/built";
import { commit, git, repository } from "../support/git";
import { scratchFolder, writeFiles } from "../support/scratch";

const HTTPS = "https://github.com/acme/mods.git";
const bucket = (name) => `resource "aws_s3_bucket" "logs" {\n  bucket = "${name}"\n}\n`;
const call = (source, more = "") => `module "far" {\n  source = "${source}"\n  ${more}\n}\n`;
const unit = (source, more = "inputs = { size = 1 }") => `terraform {\n  source = "${source}"\n}\n${more}\n`;
const at = (ref) => `git::${HTTPS}//net?ref=${ref}`;

function open(dir, { base = undefined, disk = realDisk, warmsUp = false, ...options } = {}) {
  const workspace = new Workspace({
    disk,
    folders: [dir],
    options,
    base: base && baseAtRevision(dir, base),
    canChange: true,
    warmsUp,
    onFailure({ error }) {
      throw error;
    },
  });
  const checked = () => check(workspace, { folders: [dir], files: [] });
  const found = () => checked().findings.map(({ code, place }) => `${relative(dir, place.path)} ${code}`);
  const changes = (root) => workspace.changes.in(join(dir, root))[0];
  return { workspace, checked, found, changes };
}

/** `net` needs `old` at v1.0.0, and `size` from v2.0.0 on. */
function released() {
  const dir = repository({ "net/old.tf": 'variable "old" {}\n', "net/main.tf": bucket("one") });
  git(dir, "tag", "-a", "v1.0.0", "-m", "first");
  git(dir, "tag", "v1");
  git(dir, "tag", "v1.0");
  git(dir, "tag", "v7");
  git(dir, "branch", "release-1.0");
  git(dir, "rm", "net/old.tf");
  commit(dir, { "net/size.tf": 'variable "size" { type = number }\n', "net/main.tf": bucket("two") });
  git(dir, "tag", "v2.0.0");
  git(dir, "remote", "add", "origin", "git@github.com:acme/mods.git");
  return dir;
}

describe("a source that names this repository", () => {
  test("is read at a tag or a commit, in each spelling, and at nothing that may have moved", () => {
    const dir = released();
    const sources = {
      https: at("v1.0.0"),
      ssh: "git::ssh://git@github.com/acme/mods//net?depth=1&ref=v1.0.0",
      short: "github.com/Acme/mods//net?ref=v1.0.0",
      commit: at(git(dir, "rev-parse", "--short", "HEAD~")),
      numbered: at("v7"),
      "silent/fits": at("v2.0.0"),
      "silent/branch": at("release-1.0"),
      "silent/floating": at("v1"),
      "silent/floating-minor": at("v1.0"),
      "silent/option": at("--output=1.0"),
      "silent/absent": at("v9.0.0"),
      "silent/no-ref": `git::${HTTPS}//net`,
      "silent/no-folder": `git::${HTTPS}//gone?ref=v1.0.0`,
      "silent/other": "git::https://github.com/acme/mods-two.git//net?ref=v1.0.0",
      "silent/other-host": "git::https://example.com/acme/mods.git//net?ref=v1.0.0",
    };
    for (const [name, source] of Object.entries(sources))
      writeFiles(dir, { [`${name}/main.tf`]: call(source, name === "silent/fits" ? "size = 1" : "size = 1\nodd = 1") });
    writeFiles(dir, { "https/main.tf": call(sources.https) });
    expect([...new Set(open(dir).found())]).toEqual(
      ["commit", "https", "numbered", "short", "ssh"].map((name) => `${name}/main.tf module-argument`),
    );
    expect(open(dir, { isUntrusted: true }).found()).toEqual([]);
  });

  test("is read in a second working tree too", () => {
    const dir = released();
    git(dir, "worktree", "add", "--detach", join(dir, "second"));
    writeFiles(dir, { "second/app/main.tf": call(at("v1.0.0")) });
    expect(open(join(dir, "second")).found()).toEqual(["app/main.tf module-argument"]);
  });

  test("among several remotes, is read at a tag only if that is in the history of the one it names", () => {
    const dir = released();
    git(dir, "update-ref", "refs/remotes/origin/main", "HEAD");
    git(dir, "remote", "add", "other", "https://token@github.com/acme/other.git");
    writeFiles(dir, {
      "own/main.tf": call(at("v1.0.0")),
      "other/main.tf": call("github.com/acme/other//net?ref=v1.0.0"),
    });
    expect(open(dir).found()).toEqual(["own/main.tf module-argument"]);
  });

  test("is not fetched into a partial clone, even where the user's settings allow that", () => {
    const [origin, dir] = [released(), scratchFolder()];
    git(origin, "config", "uploadpack.allowFilter", "true");
    git(dir, "clone", "--filter=blob:none", "--config=protocol.file.allow=always", `file://${origin}`, ".");
    writeFiles(dir, { "app/main.tf": call(`git::file://${origin}//net?ref=v1.0.0`) });
    const objects = git(dir, "count-objects", "-v");
    expect(open(dir).found()).toEqual([]);
    expect(git(dir, "count-objects", "-v")).toBe(objects);
  });

  test("is the only kind that git is asked about", () => {
    const dir = released();
    const other = "git::https://example.com/all.git//net?ref=v1.0.0";
    writeFiles(dir, {
      "a/main.tf": call(other),
      "b/main.tf": call("../net", "size = 1"),
      "c/main.tf": call(at("main")),
    });
    const folderOf = vi.fn();
    expect(open(dir, { disk: { ...realDisk, history: { folderOf } } }).found()).toEqual([]);
    expect(folderOf).not.toHaveBeenCalled();
  });

  test("a new version is predicted from both commits, with its data files and the same path.module", () => {
    const text = `resource "terraform_data" "path" { triggers_replace = abspath("\${path.module}/a.zip") }
      resource "terraform_data" "text" { triggers_replace = file("\${path.module}/files/a.txt") }
      module "inner" { source = "../inner" }`;
    const dir = repository({ "net/main.tf": text, "net/files/a.txt": "one", "inner/main.tf": bucket("one") });
    git(dir, "remote", "add", "origin", HTTPS);
    git(dir, "tag", "v1.0.0");
    commit(dir, { "net/files/a.txt": "two", "inner/main.tf": bucket("two"), "app/main.tf": call(at("v1.0.0")) });
    git(dir, "tag", "v2.0.0");
    writeFiles(dir, { "app/main.tf": call(at("v2.0.0")) });
    const { changes, found } = open(dir, { base: "HEAD" });
    expect(
      changes("app")
        .changes.map(({ action, address }) => `${action} ${address}`)
        .sort(),
    ).toEqual(["replace module.far.module.inner.aws_s3_bucket.logs", "replace module.far.terraform_data.text"]);
    expect([...new Set(found())]).toEqual(["app/main.tf will-replace"]);

    commit(dir, { "live/terragrunt.hcl": unit(at("v1.0.0"), "") });
    writeFiles(dir, { "live/terragrunt.hcl": unit(at("v2.0.0"), "") });
    const ofUnit = open(dir, { base: "HEAD" }).changes("live").changes;
    expect(ofUnit.map(({ address }) => address).sort()).toEqual([
      "module.inner.aws_s3_bucket.logs",
      "terraform_data.text",
    ]);

    writeFiles(dir, { "app/main.tf": call(at("v3.0.0")) });
    expect(open(dir, { base: "HEAD" }).changes("app")).toMatchObject({ changes: [], unseen: [{}] });
  });

  test("a root that is typed in gets its findings without git, and the module afterwards", async () => {
    const dir = released();
    const folderOf = vi.fn();
    const { workspace } = open(dir, { disk: { ...realDisk, history: { folderOf } }, warmsUp: true });
    workspace.setText(join(dir, "app/main.tf"), call(at("v1.0.0")));
    const codes = () => workspace.watch(join(dir, "app")).findings.map(({ code }) => code);
    expect(codes()).toEqual([]);
    await workspace.clones.catchUp(async (questions) => questions.map(realDisk.history.folderOf));
    expect(codes()).toEqual(["module-argument"]);
    expect(workspace.clones.isAwaited).toBe(false);
    expect(folderOf).not.toHaveBeenCalled();
  });

  test("the editor reads it once it is trusted, leads to the working tree, and sees a new tag after a save", async () => {
    const dir = released();
    writeFiles(dir, {
      "app/main.tf": call(at("v2.0.0"), "size = 1\nodd = 1"),
      "net/size.tf": '\n\nvariable "size" { type = number }\n',
    });
    const server = await startServer(dir, { initializationOptions: { tfstrata: { isTrusted: false } } });
    const codes = () =>
      expect.poll(() => server.diagnosticsIn("app/main.tf")?.map(({ code }) => code), { timeout: 60_000 });
    await server.open("app/main.tf");
    await codes().toEqual([]);
    await server.connection.sendNotification("workspace/didChangeConfiguration", { settings: { tfstrata: {} } });
    await codes().toEqual(["module-argument"]);
    const position = { line: 2, character: 3 };
    expect(await server.request("textDocument/definition", "app/main.tf", { position })).toMatchObject([
      { uri: server.uriOf("net/size.tf"), range: { start: { line: 2 } } },
    ]);
    await server.change("app/main.tf", call(at("v2.0.1")));
    await codes().toEqual([]);
    git(dir, "tag", "v2.0.1");
    writeFiles(dir, { "app/main.tf": call(at("v2.0.1")) });
    await codes().toEqual(["module-argument"]);
  });

  test.each([false, true])("a definition never leads to another version (commit files: %s)", async (commitFiles) => {
    const [moved, edited, gone] = ["moved", "edited", "gone"].map((name) => `variable "${name}" {}\n`);
    const tagged = `${moved}${edited}${gone}resource "aws_vpc" "a" {}\n`;
    const dir = repository({ "net/main.tf": tagged });
    git(dir, "tag", "v1.0.0");
    git(dir, "remote", "add", "origin", HTTPS);
    writeFiles(dir, {
      "app/main.tf": call(at("v1.0.0"), "moved = 1\n  edited = 1\n  gone = 1\n  odd = 1"),
      "net/main.tf": 'variable "other" {}\nvariable "edited" { default = 1 }\nvariable "new" {}\n',
      "net/more.tf": `\r\n\r\n${moved}`,
    });
    const server = await startServer(dir, { capabilities: { experimental: { commitFiles } } });
    await server.open("app/main.tf");
    await expect.poll(() => server.diagnosticsIn("app/main.tf")?.length, { timeout: 60_000 }).toBe(1);
    const definitionAt = (line, character = 3) =>
      server.request("textDocument/definition", "app/main.tf", { position: { line, character } });
    const read = (uri) => server.connection.sendRequest("tfstrata/commitFile", { uri });
    const inCommit = (line) =>
      commitFiles ? [{ uri: expect.stringMatching(/^tfstrata-commit:/), range: { start: { line } } }] : [];

    expect(await definitionAt(2)).toMatchObject([
      { uri: server.uriOf("net/more.tf"), range: { start: { line: 2, character: 10 } } },
    ]);
    expect(await definitionAt(3)).toMatchObject(inCommit(1));
    expect(await definitionAt(4)).toMatchObject(inCommit(2));
    expect(await definitionAt(1, 20)).toMatchObject(inCommit(0));
    const links = await server.request("textDocument/documentLink", "app/main.tf");
    expect(await Promise.all(links.map(({ target }) => read(target)))).toEqual(commitFiles ? [tagged] : []);
    const drawn = await server.connection.sendRequest("tfstrata/picture", { uri: server.uriOf("app/main.tf") });
    expect(drawn.picture.files.some((uri) => uri.startsWith("tfstrata-commit:"))).toBe(commitFiles);
    expect(await read(`tfstrata-commit:${dir}/net/main.tf`)).toBeNull();
  });
});

describe("what Terragrunt has fetched", () => {
  // The names that Terragrunt 1.0 gave to these addresses and queries.
  const OF_GIT = "KOy628ep7AwDWpT1YnLuuy6oXG8";
  const OF_REGISTRY = "MjLDCdQdIAkwhdPOJEiM3t8Ne7g";
  const REGISTRY = "127.0.0.1:8443/acme/mods/aws";
  const VERSIONS = {
    "v2.0.0": "4vWFnsKT_f-kiIxSjPzmgm-z9gI",
    main: "EvZT-ubmUbDacLydvidcL5AeWik",
    "1.0.0": "N1d3UoIZkzIvAvalQv6UFXORO08",
  };
  const WRONG = 'inputs = { size = "many" }';

  /** As Terragrunt leaves it: with the unit's files, and one of an earlier version that is not in this one. */
  function live(files, { name = OF_GIT, version = "v2.0.0" } = {}) {
    const dir = repository({ ".gitignore": ".terragrunt-cache\n", ...files });
    const clone = join(dir, "a/.terragrunt-cache/unit", name);
    git(dir, "clone", released(), clone);
    git(clone, "remote", "set-url", "origin", HTTPS);
    writeFiles(clone, {
      ".terragrunt-source-version": VERSIONS[version],
      "net/old.tf": 'variable "size" {}\n',
      "net/own.tf": 'output "a" { value = var.gone }\n',
    });
    return { dir, clone };
  }

  test("serves its unit, and other units and roots that name a tag of that repository", () => {
    const { dir } = live({
      "a/terragrunt.hcl": unit(at("v2.0.0"), WRONG),
      "b/terragrunt.hcl": unit("git@github.com:acme/mods.git//net?ref=v2.0.0", WRONG),
      "fits/terragrunt.hcl": unit(at("v2.0.0")),
      "absent/terragrunt.hcl": unit(at("v3.0.0"), WRONG),
      "other/terragrunt.hcl": unit("git::https://example.com/acme/mods.git//net?ref=v2.0.0", WRONG),
      "root/main.tf": call(at("v1.0.0")),
    });
    expect(open(dir).found()).toEqual([
      "a/terragrunt.hcl variable-value",
      "b/terragrunt.hcl variable-value",
      "root/main.tf module-argument",
    ]);
  });

  test("a branch serves only the unit that fetched it", () => {
    const files = { "a/terragrunt.hcl": unit(at("main"), WRONG), "b/terragrunt.hcl": unit(at("main"), WRONG) };
    expect(open(live(files, { version: "main" }).dir).found()).toEqual(["a/terragrunt.hcl variable-value"]);
    expect(open(live(files).dir).found()).toEqual([]);
  });

  test("a branch that is fetched again is read again", () => {
    const { dir, clone } = live({ "a/terragrunt.hcl": unit(at("main"), WRONG) }, { version: "main" });
    const { workspace, found } = open(dir);
    expect(found()).toEqual(["a/terragrunt.hcl variable-value"]);
    writeFiles(clone, { "net/size.tf": 'variable "size" { type = string }\n' });
    git(clone, "commit", "-am", "text");
    workspace.changedOnDisk([join(clone, ".terragrunt-source-version")]);
    expect(found()).toEqual([]);
  });

  test("serves in a git hook too", () => {
    const { dir } = live({ "a/terragrunt.hcl": unit(at("v2.0.0"), WRONG) });
    vi.stubEnv("GIT_DIR", join(dir, ".git"));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(open(dir).found()).toEqual(["a/terragrunt.hcl variable-value"]);
  });

  test("a registry's module serves only at its very version", () => {
    const files = {
      "a/terragrunt.hcl": unit(`tfr://${REGISTRY}//net?version=1.0.0`, WRONG),
      "b/terragrunt.hcl": unit(`tfr://${REGISTRY}//net?version=1.0.1`, WRONG),
      "exact/main.tf": call(`${REGISTRY}//net`, 'version = "1.0.0"'),
      "range/main.tf": call(`${REGISTRY}//net`, 'version = "~> 1.0.0"'),
    };
    expect(open(live(files, { name: OF_REGISTRY, version: "1.0.0" }).dir).found()).toEqual([
      "a/terragrunt.hcl variable-value",
      "exact/main.tf module-argument",
    ]);
  });

  test("a damaged clone is not taken for the repository around it", () => {
    const files = { "a/terragrunt.hcl": unit(at("main"), WRONG), "net/main.tf": 'variable "size" { type = number }\n' };
    const { dir, clone } = live(files, { version: "main" });
    writeFiles(clone, { ".git/HEAD": "" });
    expect(open(dir).found()).toEqual([]);
  });

  test("a new ref is predicted and told at the source, and one that is not at hand is out of sight", () => {
    const { dir } = live({ "a/terragrunt.hcl": unit(at("v1.0.0"), "") });
    writeFiles(dir, { "a/terragrunt.hcl": unit(at("v2.0.0")) });
    const { found, checked } = open(dir, { base: "HEAD" });
    expect(found()).toEqual(["a/terragrunt.hcl will-replace"]);
    expect(checked().findings[0].fixes).toEqual([]);
    expect(checked().coverage.changed).toMatchObject([{ changes: [{ action: "replace" }] }]);

    for (const [before, after] of [
      ["v2.0.0", "v3.0.0"],
      ["v3.0.0", "v2.0.0"],
    ]) {
      commit(dir, { "a/terragrunt.hcl": unit(at(before)) });
      writeFiles(dir, { "a/terragrunt.hcl": unit(at(after)) });
      const { found, changes, workspace } = open(dir, { base: "HEAD" });
      expect(changes("a")).toMatchObject({ changes: [], unseen: [{ address: "terraform.source" }] });
      expect(found()).toEqual([]);
      expect([...workspace.changes.plansNeeded().list()].flat()).toEqual([
        { dir: join(dir, "a"), environment: undefined },
      ]);
      git(dir, "checkout", ".");
      commit(dir, { "a/terragrunt.hcl": "" });
    }
  });

  test("the modules that init fetched there serve the unit, and others at one version", () => {
    const fetched = (source, Version) => ({ Key: "far", Source: source, Version, Dir: ".terraform/modules/far" });
    const cache = (dir, record, head = "0".repeat(40)) => {
      const download = `${dir}/.terragrunt-cache/unit/local`;
      return {
        [`${download}/.terragrunt-source-version`]: "x",
        [`${download}/app/.terraform/modules/modules.json`]: JSON.stringify({ Modules: [record] }),
        [`${download}/app/.terraform/modules/far/main.tf`]: 'variable "needed" {}\nlocals { unused = 1 }\n',
        [`${download}/app/.terraform/modules/far/.git/HEAD`]: head,
        [`${dir}/terragrunt.hcl`]: unit("../modules//app", ""),
      };
    };
    const [tag, branch, numbered, floating] = ["v1.0.0", "release-1.0", "v1", "v2"].map(
      (ref) => `git::https://example.com/far.git?ref=${ref}`,
    );
    const dir = repository({
      "modules/app/main.tf": call("acme/far/aws", 'version = "~> 1.0"'),
      "exact/main.tf": call("acme/far/aws", 'version = "1.2.0"'),
      "range/main.tf": call("acme/far/aws", 'version = "~> 1.0"'),
      "tag/main.tf": call(tag),
      "branch/main.tf": call(branch),
      "numbered/main.tf": call(numbered),
      "floating/main.tf": call(floating),
    });
    writeFiles(dir, {
      ...cache("a", fetched("registry.example/acme/far/aws", "1.2.0")),
      ...cache("b", fetched(tag)),
      ...cache("c", fetched(branch), "ref: refs/heads/release-1.0\n"),
      ...cache("d", fetched(numbered)),
      ...cache("e", fetched(floating)),
      "e/.terragrunt-cache/unit/local/app/.terraform/modules/far/.git/packed-refs":
        "0 refs/tags/v2\n0 refs/tags/v2.1.0\n",
    });
    expect(open(dir).found()).toEqual(
      ["exact", "modules/app", "numbered", "tag"].map((name) => `${name}/main.tf module-argument`),
    );
  });
});
