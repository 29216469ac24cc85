import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  cpSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cli, tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const FIXED = 'resource "a_b" "x" {}\nresource "a_b" "y" {\n  id = a_b.x.id\n}\n';
const REDUNDANT = FIXED.replace("id\n", "id\n\n  depends_on = [a_b.x]\n");
const NEEDS_REVIEW = 'resource "a_b" "x" {\n  id = a_b.y.id\n}\nresource "a_b" "y" {\n  depends_on = [a_b.x]\n}\n';
const read = (dir, name = "main.tf") => readFileSync(join(dir, name), "utf8");

test("a file keeps its BOM, line endings, mode and link, and a second run changes nothing", () => {
  const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const dir = scratchFolder({ "real.txt": saved(REDUNDANT) });
  symlinkSync("real.txt", join(dir, "main.tf"));
  chmodSync(join(dir, "real.txt"), 0o640);
  expect(tfstrata(dir, ["fix"]).stdout).toContain("Applied 1 fix in 1 file.");
  expect(read(dir)).toBe(saved(FIXED));
  expect(lstatSync(join(dir, "main.tf")).isSymbolicLink()).toBe(true);
  expect(statSync(join(dir, "real.txt")).mode & 0o777).toBe(0o640);
  expect(tfstrata(dir, ["fix"]).stdout).toBe("Nothing to fix.\n");
});

test("--dry-run prints a patch and writes nothing", () => {
  const dir = scratchFolder({ "main.tf": REDUNDANT });
  expect(tfstrata(dir, ["fix", "--dry-run"]).stdout).toMatch(/^--- a\/main\.tf\n[\s\S]*^- {2}depends_on/m);
  expect(read(dir)).toBe(REDUNDANT);
});

test("a fix that needs review waits for --unsafe, and --rule picks", () => {
  const dir = scratchFolder({ "main.tf": NEEDS_REVIEW });
  expect(tfstrata(dir, ["fix"]).stdout).toContain("add --unsafe");
  tfstrata(dir, ["fix", "--unsafe", "--rule", "count-type"]);
  expect(read(dir)).toBe(NEEDS_REVIEW);
  expect(tfstrata(dir, ["fix", "--unsafe"]).stdout).toContain("Review:");
  expect(read(dir)).not.toContain("depends_on");
});

test("what is silenced is not fixed", () => {
  const text = `# tfstrata-ignore-file: depends-on-redundant\n${REDUNDANT}`;
  const dir = scratchFolder({ "main.tf": text });
  tfstrata(dir, ["fix"]);
  expect(read(dir)).toBe(text);
});

test("with no room for the second file, neither changes", () => {
  const text = `${"# filler\n".repeat(2000)}${REDUNDANT}`;
  const dir = scratchFolder({ "a.tf": REDUNDANT.replaceAll("a_b", "a_c"), "main.tf": text });
  const limited = 'ulimit -f 4 && exec "$@"';
  const { status, stderr } = spawnSync("sh", ["-c", limited, "sh", process.execPath, cli, "fix"], {
    cwd: dir,
    encoding: "utf8",
  });
  expect([read(dir, "a.tf"), read(dir)]).toEqual([REDUNDANT.replaceAll("a_b", "a_c"), text]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("main.tf could not be written")]);
  expect(readdirSync(dir)).toEqual(["a.tf", "main.tf"]);
});

/** Runs `fix` on two files. `script` runs in the command's process, before the second new text takes its file's place. */
function fixInterrupted(script) {
  const dir = scratchFolder({ "a/main.tf": REDUNDANT, "b/main.tf": REDUNDANT });
  const hooks = scratchFolder({
    "hook.cjs": `const fs = require("node:fs");
      const { renameSync } = fs;
      let calls = 0;
      fs.renameSync = (...paths) => { if (++calls >= 2) { ${script} } renameSync(...paths); };`,
  });
  const run = tfstrata(dir, ["fix"], { NODE_OPTIONS: `--require ${JSON.stringify(join(hooks, "hook.cjs"))}` });
  const textsIn = (folder) =>
    readdirSync(join(dir, folder))
      .sort()
      .map((name) => read(dir, `${folder}/${name}`));
  return { ...run, a: textsIn("a"), b: textsIn("b") };
}

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s between two files ends the command once both are written", (signal) => {
  expect(fixInterrupted(`process.kill(process.pid, "${signal}");`)).toMatchObject({
    signal,
    stdout: expect.stringContaining("Applied 2 fixes in 2 files."),
    a: [FIXED],
    b: [FIXED],
  });
});

test("a kill between two files leaves each whole, with its old text beside it", () => {
  expect(fixInterrupted('process.kill(process.pid, "SIGKILL");')).toMatchObject({
    a: [FIXED, REDUNDANT],
    b: [REDUNDANT, FIXED, REDUNDANT],
  });
});

test("if the second file cannot be replaced, the first is put back", () => {
  expect(fixInterrupted('if (calls === 2) throw new Error("EBUSY");')).toMatchObject({
    status: 2,
    stderr: "tfstrata: b/main.tf could not be written (EBUSY), so nothing was written.\n",
    a: [REDUNDANT],
    b: [REDUNDANT],
  });
});

test("if the first cannot be put back either, its old text is kept and named", () => {
  expect(fixInterrupted('throw new Error("EIO");')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Restore a\/main\.tf from a\/main\.tf\.tfstrata-\w+\.old\.\n$/),
    a: [FIXED, REDUNDANT],
    b: [REDUNDANT],
  });
});

test("a file keeps its other hard links", () => {
  const dir = scratchFolder({ "main.tf": REDUNDANT });
  linkSync(join(dir, "main.tf"), join(dir, "twin.txt"));
  tfstrata(dir, ["fix"]);
  expect([read(dir), read(dir, "twin.txt")]).toEqual([FIXED, FIXED]);
  expect(readdirSync(dir)).toEqual(["main.tf", "twin.txt"]);
});

const USERS = [
  ["root", 0],
  ["its owner", 4001],
  ["another member of its group", 4002],
];

// Only root can act as other users, and not under `unshare -r`. A skip would fail where TFSTRATA_NO_SKIPS is set.
const canBeOthers = spawnSync(process.execPath, ["-e", "process.setuid(4001)"]).status === 0;

test.each(canBeOthers ? USERS : [])("a file keeps its owner, group and mode when %s fixes it", (_who, user) => {
  const dir = scratchFolder({
    "main.tf": REDUNDANT,
    "user.cjs": `process.setgroups([4242]); process.setgid(${user}); process.setuid(${user});`,
  });
  // The user may have no right to enter the folder of the build.
  cpSync(dirname(cli), join(dir, "dist"), { recursive: true });
  chmodSync(dir, 0o777);
  chownSync(join(dir, "main.tf"), 4001, 4242);
  chmodSync(join(dir, "main.tf"), 0o660);
  spawnSync(process.execPath, ["--require", "./user.cjs", "dist/cli.js", "fix", "main.tf"], { cwd: dir });
  expect(read(dir)).toBe(FIXED);
  expect(statSync(join(dir, "main.tf"))).toMatchObject({ uid: 4001, gid: 4242, mode: 0o100660 });
});

test("a file with a Latin-1 letter keeps every byte", () => {
  const bytes = Buffer.from(`# Renée\n${REDUNDANT}`, "latin1");
  const dir = scratchFolder({ "main.tf": bytes });
  tfstrata(dir, ["fix"]);
  expect(readFileSync(join(dir, "main.tf"))).toEqual(bytes);
});

test("a fix that is passed over says why", () => {
  const hashed = `${REDUNDANT}resource "terraform_data" "deploy" {\n  triggers_replace = filemd5("\${path.module}/main.tf")\n}\n`;
  const dir = scratchFolder({ "main.tf": hashed });
  expect(tfstrata(dir, ["fix"]).stdout).toMatch(
    /^Nothing to fix\.\nmain\.tf:5: depends-on-redundant: its fix is not applied\. .* would replace terraform_data\.deploy\.\n$/,
  );
  expect(read(dir)).toBe(hashed);
});

test("a finding that stands for several blocks is fixed in each", () => {
  const pair = (name) => `resource "aws_lb_target_group" "${name}" {
  port = 80
}
resource "aws_lb_listener" "${name}" {
  load_balancer_arn = "arn"
  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.${name}.arn
  }
}
`;
  const dir = scratchFolder({ "main.tf": pair("web") + pair("api") });
  const { stdout } = tfstrata(dir, ["fix", "--unsafe", "--rule", "replacement-order"]);
  expect(stdout).toMatch(/Applied 2 fixes in 1 file\.\n$/);
  expect(read(dir).match(/create_before_destroy = true/g)).toHaveLength(2);
});
