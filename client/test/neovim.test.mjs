import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { sampleFolder } from "./support/profile.mjs";
import { programs, projectRoot } from "./support/programs.mjs";

describe.skipIf(!programs.nvim)("Neovim", () => {
  test("shows findings and the hover, and applies a fix, with the manual's set-up", () => {
    const manual = readFileSync(join(projectRoot, "docs/other-editors.md"), "utf8");
    const home = scratchFolder({ "init.lua": /```lua\n(.*?)```/s.exec(manual)[1], "sample/.git/HEAD": "" });
    cpSync(sampleFolder, join(home, "sample"), { recursive: true });
    mkdirSync(join(home, "bin"));
    symlinkSync(join(projectRoot, "dist/cli.js"), join(home, "bin/tfstrata"));

    const script = join(projectRoot, "client/test/neovim.lua");
    const { status, stdout, stderr } = spawnSync(programs.nvim, ["-u", join(home, "init.lua"), "-l", script], {
      cwd: join(home, "sample"),
      env: { HOME: home, PATH: [join(home, "bin"), dirname(process.execPath)].join(delimiter) },
      encoding: "utf8",
    });

    expect(status, stderr).toBe(0);
    const { cycle, hover, fixed } = JSON.parse(stdout);
    expect(cycle).toContain("aws_security_group.db");
    expect(hover).toContain("Dependent");
    expect(hover).not.toContain("<span");
    expect(fixed).toContain('cidr_block = "10.0.1.0/24"\n}');
  });
});
