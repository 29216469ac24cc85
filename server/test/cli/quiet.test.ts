/** What `check` holds back, what it says it could not see, and when it has checked nothing. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const INFO = 'resource "a_b" "x" {}\nmodule "far" {\n  source = "acme/far/aws"\n  depends_on = [a_b.x]\n}\n';

test.each([
  [[], false],
  [["--infos"], true],
  [["--fail-on", "info"], true],
  [["--format", "github"], false],
  [["--format", "github", "--infos"], true],
  [["--format", "json"], true],
  [["--format", "sarif"], true],
])("check %j prints an info: %s", (flags, isPrinted) => {
  const { stdout, stderr } = tfstrata(scratchFolder({ "main.tf": INFO }), ["check", ...flags]);
  expect(stdout.includes("depends_on holds back all of module.far")).toBe(isPrinted);
  expect((stdout + stderr).includes("1 info held back")).toBe(!isPrinted);
});

test("the last line says what was out of sight, and is absent where nothing was", () => {
  const dir = scratchFolder({ "a/main.tf": INFO, "b/main.tf": 'resource "aws_vpc" "a" {}' });
  expect(tfstrata(dir, ["check", "a"]).stdout).toMatch(/\nOut of sight: 1 of 1 module call \(.*terraform init.*\n$/);
  expect(tfstrata(dir, ["check", "b"]).stdout).toBe("No findings in 1 folder.\n");
  expect(JSON.parse(tfstrata(dir, ["check", "a", "--format", "json"]).stdout).coverage).toMatchObject({
    moduleCalls: 1,
    modulesOutOfSight: [{ address: "module.far", file: "a/main.tf", line: 2 }],
  });
});

test.each([
  [["docs"], 2],
  [["docs/notes.txt"], 2],
  [["app", "docs"], 2],
  [["envs/prod.tfvars"], 0],
  [["app"], 0],
  [["app/secrets.tfvars"], 0],
  [["app", "--var-file", "app/secrets.tfvars"], 2],
  [["shared"], 0],
])("check %j exits with %i", (args, status) => {
  const dir = scratchFolder({
    "docs/notes.txt": "",
    "envs/prod.tfvars": "a = 1",
    "app/main.tf": "",
    "shared/a.tf": "",
  });
  symlinkSync("../private/secrets.tfvars", join(dir, "app/secrets.tfvars"));
  symlinkSync("../shared/a.tf", join(dir, "app/a.tf"));
  expect(tfstrata(dir, ["check", ...args]).status).toBe(status);
});
