/**
 * Installs the packaged extension in code-server and photographs it.
 * Usage: node scripts/screenshots.mjs [FOLDER [ROOT]]. Without a folder, the manual's pictures go to docs/images.
 * With one, every picture goes there, in a light and a dark theme. ROOT is the root module whose graph is shown.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withEditor } from "../client/test/support/code-server.mjs";
import { sampleFolder, shopFolder } from "../client/test/support/profile.mjs";
import { projectRoot } from "../client/test/support/programs.mjs";
import {
  hoverOn,
  openFile,
  quickFixOn,
  runCommand,
  serverReady,
  statusItem,
  typeAtEndOf,
  webview,
} from "../client/test/support/workbench.mjs";

const { name, version } = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));
const [folder, root = join(projectRoot, "server/test/layers/samples/ecs-and-cloudfront")] = process.argv.slice(2);
const inManual = { changes: "dark", cycle: "dark", hover: "light", graph: "light" };
const themes = { light: "Light Modern", dark: "Dark Modern" };

async function showGraph(page) {
  await runCommand(page, "tfstrata: Show Graph");
  await webview(page).locator("#world .box").first().waitFor();
}

const ofSample = {
  async hover(page) {
    await page.setViewportSize({ width: 1000, height: 820 });
    await hoverOn(page, 'aws_ecs_service" "web"', "Dependent");
  },
  async "depends-on"(page) {
    await openFile(page, "network.tf");
    await hoverOn(page, "aws_vpc.main]", "depends-on-redundant");
  },
  async review(page) {
    await openFile(page, "app.tf");
    await quickFixOn(page, "aws_security_group.db.id", "Split inline rules");
    await page.keyboard.press("Enter");
    await page.locator(".multiDiffEntry .line-insert").nth(10).waitFor({ state: "attached" });
  },
  async cycle(page) {
    await page.setViewportSize({ width: 1340, height: 720 });
    await openFile(page, "database.tf");
    await runCommand(page, "View: Close Other Editors in Group");
    await showGraph(page);
    await quickFixOn(page, "aws_security_group.app.id", "Split inline rules");
  },
};

const ofShop = {
  async changes(page) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await typeAtEndOf(page, '= "orders"', "_eu");
    await statusItem(page, "3 to replace").click();
    await page.locator(".part.panel .monaco-list-row").first().waitFor();
    await showGraph(page);
    await webview(page).locator("#world .change").first().waitFor();
    await hoverOn(page, '"orders_eu"', /Replaces.*Quick Fix/s);
    await page.mouse.move(0, 0);
  },
};

const ofRoot = {
  async graph(page) {
    await page.setViewportSize({ width: 1400, height: 960 });
    await showGraph(page);
  },
};

async function photograph(theme, workspace, scenes) {
  const wanted = Object.entries(scenes).filter(([scene]) => folder || inManual[scene] === theme);
  if (wanted.length === 0) return;
  const settings = {
    "workbench.colorTheme": themes[theme],
    "workbench.activityBar.location": "hidden",
    ...workspace.settings,
  };
  const vsix = join(projectRoot, `${name}-${version}.vsix`);
  await withEditor({ ...workspace, vsix, settings }, async ({ page }) => {
    await serverReady(page);
    await runCommand(page, "View: Toggle Primary Side Bar Visibility");
    for (const [scene, stage] of wanted) {
      await stage(page);
      const path = folder ? join(folder, `${scene}-${theme}.png`) : join(projectRoot, `docs/images/${scene}.png`);
      await page.screenshot({ path, animations: "disabled" });
      await page.keyboard.press("Escape");
    }
  });
}

for (const theme of Object.keys(themes)) {
  const settings = { "editor.hover.above": false };
  await photograph(theme, { folder: shopFolder, committed: true, file: "database.tf", settings }, ofShop);
  await photograph(theme, { folder: sampleFolder, file: "app.tf" }, ofSample);
  await photograph(theme, { folder: root }, ofRoot);
}
