import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { cli, tfstrata } from "../support/built";
import { scratchFolder, writeFiles } from "../support/scratch";

const CYCLE = "locals {\n  a = local.b\n  b = local.a\n}\n";
const REDUNDANT = 'resource "a_b" "x" {}\nresource "a_b" "y" {\n  id = a_b.x.id\n  depends_on = [a_b.x]\n}\n';
const findingsIn = (dir, ...args) => JSON.parse(tfstrata(dir, ["check", "--format", "json", ...args]).stdout).findings;

test("the exit status follows --fail-on", () => {
  const dir = scratchFolder({ "warn/main.tf": REDUNDANT, "fail/main.tf": CYCLE });
  const status = (...args) => tfstrata(dir, ["check", ...args]).status;
  expect([status("warn"), status("warn", "--fail-on", "warning"), status("fail"), status()]).toEqual([0, 1, 1, 1]);
});

test.each([
  ["check", "nowhere"],
  ["check", "--format", "xml"],
  ["check", "--baseline", "none.json"],
  ["lint"],
  ["fix", "--rule", "x"],
  ["explain", "cycel"],
])("%s %s is refused in plain words", (...args) => {
  const { status, stdout, stderr } = tfstrata(scratchFolder({ "main.tf": CYCLE }), args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a file stands for its module, once", () => {
  const dir = scratchFolder({
    "a/x.tf": "locals { a = local.b }\n",
    "a/y.tf": "locals { b = local.a }\n",
    "b/x.tf": CYCLE,
  });
  expect(findingsIn(dir, "a/x.tf", "a/y.tf").map(({ file }) => file)).toEqual(["a/x.tf", "a/y.tf"]);
  expect(findingsIn(dir, "a/x.tf")).toHaveLength(2);
});

test("text shows the line, in colour only where that is wanted, and a pipe gets no progress", () => {
  const dir = scratchFolder({ "main.tf": REDUNDANT });
  const { stdout, stderr } = tfstrata(dir, ["check"]);
  expect(stdout).toContain("   4 |   depends_on = [a_b.x]\n     |                 ^^^^^\n");
  expect(stdout + stderr).not.toContain("\x1b");
  expect(tfstrata(dir, ["check"], { FORCE_COLOR: "1" }).stdout).toContain("\x1b[33m");
  expect(tfstrata(dir, ["check"], { CI: "true", NO_COLOR: "1" }).stdout).not.toContain("\x1b");
});

test("a mistake in the settings above the path is status 2", () => {
  const dir = scratchFolder({ ".tfstrata.json": '{\n"rule": {}}', "a/main.tf": "" });
  expect(tfstrata(dir, ["check", "a"])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining(".tfstrata.json:2:1"),
  });
});

test("a folder that git ignores is checked when it is named", () => {
  const dir = scratchFolder({
    ".git/HEAD": "",
    ".gitignore": "out\n",
    "out/a/main.tf": CYCLE,
    "in/out/main.tf": CYCLE,
    "in/main.tf": "",
  });
  expect([findingsIn(dir), findingsIn(dir, "in"), findingsIn(dir, "out")].map(({ length }) => length)).toEqual([
    0, 0, 2,
  ]);
});

test("GitHub's annotations keep odd names as text", () => {
  const lines = tfstrata(scratchFolder({ "a,b:100%/main.tf": CYCLE }), ["check", "--format", "github"]).stdout.split(
    "\n",
  );
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatch(
    /^::error file=a%2Cb%3A100%25\/main\.tf,line=2,endLine=2,col=7,endColumn=14,title=tfstrata cycle::a,b:100%25\/main\.tf:2: cycle: .*%0A/,
  );
});

test("SARIF has help, related places, and fingerprints that outlast a moved line", () => {
  const dir = scratchFolder({ "my #1/main.tf": CYCLE });
  const run = () => JSON.parse(tfstrata(dir, ["check", "--format", "sarif"]).stdout).runs[0];
  const { tool, results } = run();
  expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
    id: "cycle",
    help: { markdown: expect.stringContaining("## Wrong") },
  });
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe("my%20%231/main.tf");
  expect(results[0].relatedLocations).toHaveLength(2);
  expect(results[0].partialFingerprints).not.toEqual(results[1].partialFingerprints);
  writeFiles(dir, { "my #1/main.tf": `\n\n${CYCLE}` });
  expect(run().results.map((each) => each.partialFingerprints)).toEqual(
    results.map((each) => each.partialFingerprints),
  );
});

test("SARIF keeps braces as text, and links each related place from the message", () => {
  const dir = scratchFolder({ "{0}/main.tf": CYCLE });
  const [{ message }] = JSON.parse(tfstrata(dir, ["check", "--format", "sarif"]).stdout).runs[0].results;
  expect(message.text).toMatch(/\n\[\{\{0\}\}\/main\.tf:\d\]\(0\): .*\n\[.*\]\(1\): /);
});

describe("a baseline", () => {
  const OLD = 'locals {\n\ta="${local.b}"\n\tb=local.a\n}\n';

  test("outlasts moves and reformatting, from any folder, and fails on a new finding", () => {
    const dir = scratchFolder({ ".git/HEAD": "", "app/main.tf": OLD });
    expect(tfstrata(dir, ["check", "--write-baseline", "base.json"]).status).toBe(0);
    writeFiles(dir, { "app/main.tf": "", "app/moved.tf": `# moved\r\n${CYCLE.replaceAll("\n", "\r\n")}` });
    expect(tfstrata(join(dir, "app"), ["check", "--baseline", "../base.json"])).toMatchObject({
      status: 0,
      stdout: "No new findings in 1 folder. The baseline holds 2 findings.\n",
    });
    writeFiles(dir, { "app/main.tf": "locals {\n  c = local.d\n  d = local.c\n}\n" });
    expect(tfstrata(dir, ["check", "--baseline", "base.json"]).status).toBe(1);
    expect(findingsIn(dir, "--baseline", "base.json").map(({ file }) => file)).toEqual(["app/main.tf", "app/main.tf"]);
  });

  test("is written over a damaged one, and over no other file", () => {
    const files = { "main.tf": CYCLE, "empty.tfvars": "", "notes.md": "Mine\n", "base.json": '<<<<\n"findings": [' };
    const dir = scratchFolder(files);
    for (const name of Object.keys(files)) {
      const { status } = tfstrata(dir, ["check", "--write-baseline", name]);
      const isKept = readFileSync(join(dir, name), "utf8") === files[name];
      expect([name, status, isKept]).toEqual(name === "base.json" ? [name, 0, false] : [name, 2, true]);
    }
  });

  test("keeps its line ends and its BOM when it is written again", () => {
    const dir = scratchFolder({ "main.tf": CYCLE, "saved.json": '\uFEFF{\r\n  "findings": []\r\n}\r\n' });
    const [plain, saved] = ["plain.json", "saved.json"].map((name) => {
      tfstrata(dir, ["check", "--write-baseline", name]);
      return readFileSync(join(dir, name), "utf8");
    });
    expect(saved).toBe(`\uFEFF${plain.replaceAll("\n", "\r\n")}`);
  });

  test("of version 1 still holds", () => {
    const stored = join(import.meta.dirname, "../data/baseline-v1.json");
    expect(findingsIn(scratchFolder({ "app/main.tf": OLD }), "--baseline", stored)).toEqual([]);
  });

  test("that holds a loss in the module accepts it in the variable file, until the edit replaces more", () => {
    const bucket = (name) => `resource "aws_s3_bucket" "${name}" {\n  bucket = var.name\n}\n`;
    const findingsWith = (...names) => {
      const main = `variable "name" {}\n${names.map(bucket).join("")}`;
      const dir = scratchFolder({
        "old/main.tf": main,
        "old/env/prod.tfvars": 'name = "a"\n',
        "new/main.tf": main,
        "new/env/prod.tfvars": 'name = "b"\n',
        "new/.git/HEAD": "",
      });
      const stored = join(import.meta.dirname, "../data/baseline-v1-loss.json");
      const flags = ["--base", "../old", "--var-file", "env/prod.tfvars", "--baseline", stored];
      return findingsIn(join(dir, "new"), ...flags).map(({ file, code }) => `${file} ${code}`);
    };
    expect(findingsWith("logs")).toEqual([]);
    expect(findingsWith("logs", "more")).toEqual(["env/prod.tfvars will-replace"]);
  });

  test.each([
    ['{ "version": 2 }', /Update tfstrata/],
    ["<<<<<<< HEAD", /is no baseline/],
    ['{ "findings": [] }', /needs a "version"/],
  ])("%s is refused", (text, message) => {
    const { status, stderr } = tfstrata(scratchFolder({ "b.json": text }), ["check", "--baseline", "b.json"]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test("the action's step checks paths that look like commands", () => {
  const top = join(cli, "../..");
  const { run } = parse(readFileSync(join(top, "action.yml"), "utf8")).runs.steps.at(-1);
  const dir = scratchFolder({ "-a $(b) *'/main.tf": CYCLE, "good/main.tf": REDUNDANT });
  const step = (inputs) =>
    spawnSync("bash", ["-eo", "pipefail", "-c", run], {
      cwd: dir,
      encoding: "utf8",
      env: { PATH: process.env.PATH, GITHUB_ACTION_PATH: top, FAIL_ON: "error", ...inputs },
    });
  expect(step({ PATHS: "good\n-a $(b) *'\n" })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error file=-a \$\(b\)/),
  });
  expect(step({ PATHS: "good", SARIF_FILE: "out.sarif" })).toMatchObject({ status: 0, stdout: "" });
  expect(JSON.parse(readFileSync(join(dir, "out.sarif"), "utf8")).runs[0].results).toHaveLength(1);
});

describe("a variable file that is loaded", () => {
  const main = 'variable "x" {\n  default = ["a"]\n}\nresource "terraform_data" "r" {\n  for_each = var.x\n}\n';

  test.each([
    ["unreadable-file", "warning", Buffer.from("\uFEFFx = { a = 1 }\n", "utf16le")],
    ["syntax-error", "error", "x = { a = 1\n"],
  ])("gives one %s wherever it lies, and the default is not judged", (code, severity, content) => {
    for (const [path, target] of [
      ["envs/prod.tfvars", "app"],
      ["envs/prod.tfvars", "."],
      ["app/prod.tfvars", "app"],
    ]) {
      const dir = scratchFolder({ "app/main.tf": main, [path]: content });
      expect(findingsIn(dir, target, "--var-file", path)).toMatchObject([{ code, file: path, severity }]);
    }
  });
});
