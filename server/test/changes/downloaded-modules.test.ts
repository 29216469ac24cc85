/** Roots that call a registry's modules. git ignores what `init` downloaded, so both versions read the same copies. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../../src/analysis/check";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { baseAtRevision } from "../../src/host/revisions";
import { startServer } from "../support/built";
import { commit, git, repository } from "../support/git";
import { writeFiles } from "../support/scratch";
import { block, resource } from "./predicted";

const SOURCE = "acme/store/aws";
const call = (name, version, ...lines) =>
  block(`module "${name}"`, `source = "${SOURCE}"`, `version = "${version}"`, 'name = "logs"', ...lines);
const store = (label = "this") =>
  `variable "name" {}\n${resource(`aws_s3_bucket.${label}`, "bucket = var.name")}` +
  resource("aws_s3_bucket_policy.this", `bucket = aws_s3_bucket.${label}.id`, 'policy = "{}"');

/** `downloads` gives the version that was fetched for each key. */
function project(base, present, downloads, { text = store(), source = `registry.terraform.io/${SOURCE}` } = {}) {
  const dir = repository({ ".gitignore": ".terraform\n", "main.tf": base });
  const records = Object.entries(downloads).map(([Key, Version]) => {
    return { Key, Source: source, Version, Dir: `.terraform/modules/${Key}` };
  });
  writeFiles(dir, {
    "main.tf": present,
    ".terraform/modules/modules.json": JSON.stringify({ Modules: records }),
    ...Object.fromEntries(records.map(({ Dir }) => [`${Dir}/main.tf`, text])),
  });
  return dir;
}

function checked(dir, options = {}) {
  const workspace = new Workspace({
    disk: realDisk,
    folders: [dir],
    options,
    base: baseAtRevision(dir, "HEAD"),
    canChange: true,
    onFailure({ error }) {
      throw error;
    },
  });
  return { ...workspace.changes.in(dir)[0], findings: check(workspace, { folders: [dir], files: [] }).findings };
}

function said(dir, options = {}) {
  const { changes, unseen, findings } = checked(dir, options);
  return {
    changes: changes.map(({ action, address, certain }) => `${certain ? "" : "perhaps "}${action} ${address}`),
    unseen: unseen.map(({ message }) => message),
    findings: findings.map(
      ({ code, severity, place }) =>
        `${place.path.slice(dir.length + 1)} ${code}${severity === "info" ? " (info)" : ""}`,
    ),
  };
}

const NOTHING = { changes: [], unseen: [], findings: [] };

describe("a call with a range of versions", () => {
  test.each([
    ["before init", "a"],
    ["after init in a fresh checkout", "b"],
  ])("is known under its new name %s", (_, key) => {
    const renamed = (more = "") => said(project(call("a", "~> 1.0"), call("b", "~> 1.0") + more, { [key]: "1.2.0" }));
    const unseen = [expect.stringContaining("perhaps in a newer release")];
    expect(renamed()).toMatchObject({ unseen, findings: ["main.tf missing-moved"] });
    expect(renamed(block("moved", "from = module.a", "to = module.b"))).toEqual({
      ...NOTHING,
      unseen,
      changes: ["move module.b.aws_s3_bucket.this", "move module.b.aws_s3_bucket_policy.this"],
    });
  });

  test("does not take the copy of a call that stays, which may be too old for it", () => {
    const dir = project(call("a", "~> 1.0"), call("a", "~> 1.0") + call("b", "~> 1.0", "newer = 1"), { a: "1.2.0" });
    expect(said(dir)).toEqual({ ...NOTHING, changes: ["perhaps create module.b"] });
  });

  test("is out of sight if the range changes and the copy fits both", () => {
    expect(said(project(call("a", ">= 1.0"), call("a", ">= 2.0"), { a: "2.0.0" }))).toEqual({
      ...NOTHING,
      unseen: [expect.stringContaining("one copy of its module is read for both")],
    });
    expect(said(project(call("a", "2.0.0"), call("a", "= 2.0.0"), { a: "2.0.0" }))).toEqual(NOTHING);
  });
});

test("the rest of a renamed call goes with what is known to be the same", () => {
  const text = `variable "name" {}
${resource("aws_s3_bucket.this", "bucket = var.name")}${resource("random_id.suffix", "byte_length = 4")}
${resource("terraform_data.a", "triggers_replace = [random_id.suffix.hex, var.other]", "input = timestamp()")}
variable "other" { default = 1 }`;
  const downloads = { a: "1.0.0", b: "1.0.0" };
  const dir = project(call("a", "1.0.0"), call("b", "1.0.0"), downloads, { text });
  expect(said(dir)).toMatchObject({ unseen: [], findings: ["main.tf missing-moved"] });
  const other = project(call("a", "1.0.0"), call("b", "1.0.0").replace("logs", "mail"), downloads, { text });
  expect(said(other).findings).not.toContain("main.tf missing-moved");
});

test("the id of a bucket's policy is the bucket's name", () => {
  const root = (type) => store() + resource("aws_s3_bucket_ownership_controls.this", `bucket = ${type}.this.id`);
  expect(said(project(root("aws_s3_bucket_policy"), root("aws_s3_bucket"), {})).changes).toEqual([]);
});

test("a switch that a module writes out was off, unless something else turned it on", () => {
  const changesTo = (value, more = "") => {
    const root = (...lines) => resource("aws_s3_bucket.a", 'bucket = "a"', ...lines) + more;
    return said(project(root(), root(`object_lock_enabled = ${value}`), {})).changes;
  };
  expect(changesTo(false)).toEqual([]);
  expect(changesTo(true)).toEqual(["replace aws_s3_bucket.a"]);
  const lock = (count) => resource("aws_s3_bucket_object_lock_configuration.a", 'bucket = "a"', `count = ${count}`);
  expect(changesTo(false, lock(0))).toEqual([]);
  expect(changesTo(true, lock(1))).toEqual(["perhaps replace aws_s3_bucket.a"]);
});

test("a create_before_destroy in a downloaded module is not the user's to take out", () => {
  const first = block("lifecycle", "create_before_destroy = true");
  const text = `variable "name" {}\n${resource("terraform_data.a", "input = var.name", first)}`;
  const root = (key) =>
    resource("aws_dynamodb_table.t", 'name = "t"', `hash_key = "${key}"`) +
    call("a", "1.0.0").replace('"logs"', "aws_dynamodb_table.t.name");
  const { findings } = checked(project(root("a"), root("b"), { a: "1.0.0" }, { text }));
  expect(findings.map(({ code }) => code)).toEqual(["replacement-order", "will-replace"]);
  expect(findings[0].message).toMatch(/or destroy the old one in an earlier apply\.$/);
});

test("the old releases that a downloaded module allows are no reason for review", () => {
  const allowing = block("terraform", 'required_version = ">= 0.13"');
  const reviewOf = (own) => {
    const dir = project(
      call("a", "1.0.0") + own,
      call("b", "1.0.0") + own,
      { a: "1.0.0" },
      { text: store() + allowing },
    );
    return checked(dir).findings[0].fixes[0].review;
  };
  expect(reviewOf("")).not.toContain("required_version");
  expect(reviewOf(allowing)).toContain("required_version");
});

test("only a local module is offered to be inlined", async () => {
  const root = `module "own" { source = "./own" }\n${call("a", "1.0.0")}`;
  const server = await startServer(project(root, root, { a: "1.0.0" }));
  await server.open("main.tf");
  const titlesAt = async (line) => {
    const at = { line, character: 9 };
    const params = { range: { start: at, end: at }, context: { diagnostics: [] } };
    return (await server.request("textDocument/codeAction", "main.tf", params)).map(({ title }) => title);
  };
  expect(await titlesAt(0)).toContain("Inline this module");
  expect(await titlesAt(1)).not.toContain("Inline this module");
});

describe("an upgrade", () => {
  /** The second release renames the bucket, with no `moved` block. */
  function cloned(dir, checkedOut, [first, second] = ["v1.0.0", "2.0.0"], texts = [store(), store("main")]) {
    const origin = repository({ "main.tf": texts[0] });
    git(origin, "tag", "-a", first, "-m", "first");
    commit(origin, { "main.tf": texts[1] });
    git(origin, "tag", second);
    const clone = join(dir, ".terraform/modules/a");
    git(clone, "init");
    git(clone, "remote", "add", "origin", "https://github.com/acme/store.git");
    git(clone, "fetch", "--tags", origin);
    git(clone, "checkout", "--force", "--detach", checkedOut);
    return dir;
  }
  const upgraded = (version) => project(call("a", "1.0.0"), call("a", "2.0.0"), { a: version });
  const PREDICTED = {
    changes: [
      "create module.a.aws_s3_bucket.main",
      "destroy module.a.aws_s3_bucket.this",
      "replace module.a.aws_s3_bucket_policy.this",
    ],
    unseen: [],
    findings: expect.arrayContaining(["main.tf missing-moved"]),
  };

  test("is predicted from the clone that init left, before and after the next init", () => {
    expect(said(cloned(upgraded("1.0.0"), "v1.0.0"))).toEqual(PREDICTED);
    expect(said(cloned(upgraded("2.0.0"), "2.0.0"))).toEqual(PREDICTED);
  });

  test("is told from the edit to the version", () => {
    const { changes, findings } = checked(cloned(upgraded("2.0.0"), "2.0.0"));
    for (const { because } of changes) expect(because[0].message).toMatch(/^The version of module.a changes/);
    expect(findings.find(({ code }) => code === "will-replace").place.range.start.line).toBe(2);
  });

  test("calls nothing inside the module an edit", () => {
    const named = (name) => store().replace("var.name", "local.name") + block("locals", `name = "${name}"`);
    const releases = [named("a"), named("b")];
    const [{ because }] = checked(cloned(upgraded("2.0.0"), "2.0.0", undefined, releases)).changes;
    expect(because.map(({ message }) => message).join()).not.toContain("edited");
  });

  test("names the version as what is out of sight, also after an input that changes with it", () => {
    const root = (name, version) =>
      block('module "a"', `source = "${SOURCE}"`, `name = "${name}"`, `version = "${version}"`);
    expect(said(project(root("a", "1.0.0"), root("b", "2.0.0"), { a: "2.0.0" })).unseen).toEqual([
      expect.stringMatching(/^The version of module.a changes, and the release that was deployed/),
    ]);
  });

  test.each(["1.0.0", "2.0.0"])("is predicted in the editor, where init fetched %s", async (version) => {
    const dir = cloned(upgraded(version), version === "1.0.0" ? "v1.0.0" : version);
    const server = await startServer(dir);
    const codes = () =>
      expect.poll(() => server.diagnosticsIn("main.tf")?.map(({ code }) => code), { timeout: 20_000 });
    await server.open("main.tf");
    await codes().toContain("missing-moved");
    await server.change("main.tf", call("a", "1.0.0"));
    await codes().toEqual([]);
    await server.change("main.tf", call("a", "2.0.0"));
    await codes().toContain("missing-moved");
  });

  test("of a git source is predicted too", () => {
    const at = (ref) => `git::https://github.com/acme/store.git?ref=${ref}`;
    const root = (ref) => block('module "a"', `source = "${at(ref)}"`, 'name = "logs"');
    const dir = project(root("v1.0.0"), root("2.0.0"), { a: undefined }, { source: at("2.0.0") });
    expect(said(cloned(dir, "2.0.0"))).toEqual(PREDICTED);
  });

  test("is out of sight without a clone, without trust, and where the tags are not the registry's versions", () => {
    const unseen = { ...NOTHING, unseen: [expect.stringContaining("the release that was deployed is out of sight")] };
    expect(said(upgraded("2.0.0"))).toEqual(unseen);
    expect(said(cloned(upgraded("2.0.0"), "2.0.0"), { isUntrusted: true })).toEqual(unseen);
    expect(said(cloned(upgraded("2.0.0"), "store-2.0.0", ["v1.0.0", "store-2.0.0"]))).toEqual(unseen);
  });
});
