/** How the language server finds the base and follows it. */
import { readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { commit, git, repository } from "../support/git";
import { scratchFolder, writeFiles } from "../support/scratch";
import { bucket, call, poll, serve } from "./with-base";

describe("finding the base", () => {
  test("it is where the branch left the default branch, and follows commits, checkouts and fetches", async () => {
    const origin = repository({ "app/main.tf": bucket("logs") });
    const dir = scratchFolder();
    git(dir, "clone", origin, ".");
    git(dir, "switch", "-c", "work");
    commit(dir, { "app/main.tf": bucket("logs", "other") });
    const server = await serve(dir);
    await poll(server.listed).toEqual(["app: replace aws_s3_bucket.logs"]);
    expect((await server.base()).message).toMatch(/shares with origin\/main/);

    git(dir, "switch", "main");
    await poll(server.listed).toEqual([]);
    git(dir, "switch", "work");
    await poll(server.listed).toEqual(["app: replace aws_s3_bucket.logs"]);

    git(origin, "pull", "--ff-only", dir, "work");
    git(dir, "fetch");
    await poll(server.listed).toEqual([]);
  });

  test("with no default branch it is HEAD, and a commit moves it", async () => {
    const dir = repository({ "app/main.tf": bucket("logs") });
    git(dir, "branch", "-m", "trunk");
    writeFiles(dir, { "app/main.tf": bucket("logs") + bucket("more") });
    const server = await serve(dir);
    await poll(server.listed).toEqual(["app: create aws_s3_bucket.more"]);
    expect((await server.base()).name).toBe("HEAD");
    commit(dir);
    await poll(server.listed).toEqual([]);
  });

  test("the setting names a revision, a folder or none", async () => {
    const dir = repository({ "app/main.tf": bucket("first") });
    commit(dir, { "app/main.tf": bucket("first") + bucket("second") });
    const server = await serve(dir, { base: "HEAD~" });
    await poll(server.listed).toEqual(["app: create aws_s3_bucket.second"]);
    await server.configure({ base: scratchFolder({ "app/main.tf": bucket("second") }) });
    await poll(server.listed).toEqual(["app: create aws_s3_bucket.first"]);
    await server.configure({ base: "off" });
    await poll(server.changes).toMatchObject({ base: { state: "off" }, roots: [] });
    expect(server.popUps).toEqual([]);
  });

  test("a base folder inside the workspace is no new root", async () => {
    const dir = scratchFolder({ "app/main.tf": bucket("a") + bucket("b"), "old/app/main.tf": bucket("a") });
    await poll((await serve(dir, { base: "./old" })).listed).toEqual(["app: create aws_s3_bucket.b"]);
  });

  test("with no repository all goes on quietly, until there is one", async () => {
    const dir = scratchFolder({ "app/main.tf": `${bucket("logs")}output "a" {\n  value = var.gone\n}\n` });
    const server = await serve(dir);
    expect(await server.base()).toMatchObject({ state: "absent", message: expect.stringMatching(/no git repository/) });
    await poll(() => server.codesIn("app/main.tf")).toEqual(["undeclared-reference"]);
    git(dir, "init", "-b", "main");
    await poll(async () => (await server.base()).message).toMatch(/no commit yet/);
    commit(dir);
    await poll(server.base).toMatchObject({ state: "ready" });
    expect(server.popUps).toEqual([]);
  });

  test("an unknown revision is told once, and used as soon as it exists", async () => {
    const dir = repository({ "app/main.tf": bucket("logs") });
    const server = await serve(dir, { base: "deployed" });
    expect(await server.base()).toMatchObject({ state: "failed", message: expect.stringMatching(/git fetch/) });
    git(dir, "tag", "other");
    git(dir, "tag", "deployed");
    await poll(server.base).toMatchObject({ state: "ready", name: "deployed" });
    expect(server.popUps).toEqual([expect.stringContaining('"deployed"')]);
  });

  test("a shallow clone says how to get the history", async () => {
    const origin = repository({ "app/main.tf": bucket("a") });
    commit(origin, { "app/main.tf": bucket("b") });
    const dir = scratchFolder();
    git(dir, "clone", "--depth=1", `file://${origin}`, ".");
    const server = await serve(dir, { base: "HEAD~" });
    expect(await server.base()).toMatchObject({ state: "failed", message: expect.stringMatching(/--unshallow/) });
    git(dir, "fetch", "--unshallow");
    await poll(server.base).toMatchObject({ state: "ready" });
  });

  test("a base that does not parse predicts nothing, and says so", async () => {
    const dir = repository({ "app/main.tf": `${bucket("logs")}resource "aws_vpc" {{\n` });
    writeFiles(dir, { "app/main.tf": bucket("other") });
    const { brief, roots } = await (await serve(dir)).changes();
    expect(brief).toBe("no Terraform changes in sight");
    expect(roots).toMatchObject([{ changes: [], notes: [{ message: expect.stringMatching(/does not parse/) }] }]);
  });

  test("there is no base until the workspace is trusted", async () => {
    const dir = repository({ "app/main.tf": bucket("logs") });
    writeFiles(dir, { "app/main.tf": bucket("logs", "other") });
    const server = await serve(dir, { isTrusted: false });
    expect(await server.changes()).toMatchObject({
      base: { state: "absent", message: expect.stringMatching(/trusted/) },
      roots: [],
    });
    await server.configure({ isTrusted: true });
    await poll(server.listed).toEqual(["app: replace aws_s3_bucket.logs"]);
  });

  test("nothing in the repository is written", async () => {
    const dir = repository({ "app/main.tf": bucket("logs") });
    writeFiles(dir, { "app/main.tf": bucket("logs", "other") });
    const stamps = () => readdirSync(dir, { recursive: true }).map((name) => [name, statSync(join(dir, name)).mtimeMs]);
    const before = stamps();
    await poll((await serve(dir)).listed).toHaveLength(1);
    expect(stamps()).toEqual(before);
  });
});

describe("several repositories", () => {
  /** `one` calls a module of `two`. Each has a changed bucket. */
  function siblings() {
    const dir = scratchFolder();
    const files = {
      one: { "app/main.tf": bucket("logs"), "far/main.tf": call("m", "../../two/module") },
      two: { "app/main.tf": bucket("logs"), "calm/main.tf": bucket("calm"), "module/main.tf": bucket("shared") },
    };
    for (const [name, own] of Object.entries(files)) {
      renameSync(repository(own), join(dir, name));
      writeFiles(dir, { [`${name}/app/main.tf`]: bucket("logs", "other") });
    }
    return dir;
  }
  const foldersIn = (dir, ...names) => ({
    workspaceFolders: names.map((name) => ({ uri: pathToFileURL(join(dir, name)).href, name })),
  });
  const BOTH = ["one/app: replace aws_s3_bucket.logs", "two/app: replace aws_s3_bucket.logs"];
  const notes = async (server) =>
    (await server.changes()).roots.flatMap(({ name, notes }) => notes.map(({ message }) => `${name}: ${message}`));

  test.each([
    ["as folders of the workspace", ["one", "two"]],
    ["in one folder", ["."]],
  ])("%s, each is compared with its own base, and follows its commits", async (_, names) => {
    const dir = siblings();
    const server = await serve(dir, {}, foldersIn(dir, ...names));
    await poll(server.listed).toEqual(BOTH);
    expect((await server.base()).message).toBe("Each repository has its own base: main in one and main in two.");
    expect(await notes(server)).toEqual([]);

    commit(join(dir, "two"));
    await poll(server.listed).toEqual([BOTH[0]]);
    await server.open("two/calm/main.tf");
    await server.change("two/calm/main.tf", "");
    await poll(() => server.codesIn("two/calm/main.tf")).toContain("will-destroy");
    await server.close("two/calm/main.tf");
    writeFiles(dir, { "two/module/main.tf": bucket("shared", "other") });
    await poll(server.listed).toEqual([BOTH[0], "one/far: replace module.m.aws_s3_bucket.shared"]);
    commit(join(dir, "two"));
    await poll(server.listed).toEqual([BOTH[0]]);
  });

  test("one inside another has its own base, and a submodule has not", async () => {
    const dir = repository({ "app/main.tf": bucket("logs") });
    git(dir, "-c", "protocol.file.allow=always", "submodule", "add", repository({ "main.tf": bucket("a") }), "sub");
    commit(dir);
    commit(join(dir, "sub"), { "main.tf": bucket("a", "other") });
    renameSync(repository({ "main.tf": bucket("a") }), join(dir, "inner"));
    writeFiles(dir, { "inner/main.tf": bucket("a") + bucket("b") });
    const server = await serve(dir);
    await poll(server.listed).toEqual(["sub: replace aws_s3_bucket.a", "inner: create aws_s3_bucket.b"]);
  });

  test("one without the revision is not compared with the repository around it", async () => {
    const dir = repository({ "app/main.tf": bucket("logs"), "far/main.tf": call("m", "../inner/module") });
    git(dir, "tag", "live");
    renameSync(repository({ "app/main.tf": bucket("a"), "module/main.tf": bucket("b") }), join(dir, "inner"));
    writeFiles(dir, { "app/main.tf": bucket("logs", "other") });
    const server = await serve(dir, { base: "live" });
    await server.open("far/main.tf");
    await poll(server.listed).toEqual(["app: replace aws_s3_bucket.logs"]);
    expect(await notes(server)).toEqual([expect.stringMatching(/^inner: This folder is not compared\. .*live/)]);
  });

  test("each folder that is not compared is named, with the reason", async () => {
    const dir = siblings();
    git(join(dir, "two"), "tag", "live");
    writeFiles(dir, { "loose/main.tf": bucket("logs"), "docs/README.md": "" });
    const server = await serve(dir, { base: "live" }, foldersIn(dir, "one", "two", "loose", "docs"));
    await poll(server.listed).toEqual([BOTH[1]]);
    expect(await notes(server)).toEqual([
      expect.stringMatching(/^loose: This folder is not compared\. It lies in no git repository/),
      expect.stringMatching(/^one: This folder is not compared\. .*live/),
    ]);
    const { base, brief } = await server.changes();
    expect(base.message).toMatch(/The roots in loose and one are not compared/);
    expect(brief).toMatch(/partly out of sight/);

    await server.configure({ base: "../two" });
    await poll(() => notes(server)).toContainEqual(expect.stringMatching(/^two: .*first folder of the workspace/));
  });
});
