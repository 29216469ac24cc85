/**
 * Installs the packaged extension in code-server and photographs the sample, in a light and a dark theme.
 * Usage: node scripts/screenshots.mjs [FOLDER]. With a folder, every picture goes there; without, the manual's go
 * to docs/images.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withEditor } from "../client/test/support/code-server.mjs";
import { projectRoot } from "../client/test/support/programs.mjs";
import { hoverOn, openFile, quickFixOn, runCommand, serverReady } from "../client/test/support/workbench.mjs";

const { name, version } = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));
const [folder] = process.argv.slice(2);
const inManual = ["cycle-dark", "hover-light"];
const themes = { light: "Light Modern", dark: "Dark Modern" };

const scenes = {
  async hover(page) {
    await hoverOn(page, 'aws_ecs_service" "web"', "Dependent");
  },
  async cycle(page) {
    await hoverOn(page, "aws_security_group.db.id", /cycle/i);
  },
  async "depends-on-redundant"(page) {
    await openFile(page, "network.tf");
    await hoverOn(page, "aws_vpc.main]", "depends-on-redundant");
  },
  async "depends-on-module"(page) {
    await hoverOn(page, "aws_ecs_cluster.main]", "depends-on-module");
  },
  async "quick-fix"(page) {
    await openFile(page, "app.tf");
    await quickFixOn(page, "aws_security_group.db.id", "Split inline rules");
  },
  async review(page) {
    await quickFixOn(page, "aws_security_group.db.id", "Split inline rules");
    await page.keyboard.press("Enter");
    await page.locator(".notification-toast", { hasText: "Review this fix" }).waitFor();
  },
};

for (const [theme, colorTheme] of Object.entries(themes)) {
  const options = {
    vsix: join(projectRoot, `${name}-${version}.vsix`),
    file: "app.tf",
    viewport: { width: 1000, height: 900 },
    settings: { "workbench.colorTheme": colorTheme, "workbench.activityBar.location": "hidden" },
  };
  await withEditor(options, async ({ page }) => {
    await serverReady(page);
    await runCommand(page, "View: Toggle Primary Side Bar Visibility");
    for (const [scene, stage] of Object.entries(scenes)) {
      const picture = `${scene}-${theme}`;
      if (!folder && !inManual.includes(picture)) continue;
      await stage(page);
      const path = join(folder ?? join(projectRoot, "docs/images"), `${picture}.png`);
      await page.screenshot({ path, animations: "disabled" });
      await page.keyboard.press("Escape");
    }
  });
}
