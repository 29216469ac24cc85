import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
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

test("a write that fails halfway leaves the old file whole", () => {
  const text = `${"# filler\n".repeat(2000)}${REDUNDANT}`;
  const dir = scratchFolder({ "main.tf": text });
  const limited = 'ulimit -f 4 && exec "$@"';
  const { status, stderr } = spawnSync("sh", ["-c", limited, "sh", process.execPath, cli, "fix"], {
    cwd: dir,
    encoding: "utf8",
  });
  expect(read(dir)).toBe(text);
  expect([status, stderr]).toEqual([2, expect.stringContaining("main.tf could not be written")]);
  expect(readdirSync(dir)).toEqual(["main.tf"]);
});
