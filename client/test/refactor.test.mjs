import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { applyFix, clickOn, quickFixOn, quickPickRow, runCommand, serverReady, webview } from "./support/workbench.mjs";

const MAIN = `resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_network_interface" "web" {
  subnet_id = aws_subnet.app.id
}
`;

function withStack(use) {
  const folder = scratchFolder({ "main.tf": MAIN });
  const settings = { "files.refactoring.autoSave": true };
  return withEditor(
    { folder, settings, file: "main.tf", viewport: { width: 1440, height: 900 } },
    async ({ page, workspace }) => {
      const read = (name) => (existsSync(join(workspace, name)) ? readFileSync(join(workspace, name), "utf8") : "");
      await serverReady(page);
      await use(page, (name) => expect.poll(() => read(name), { timeout: patience }));
    },
  );
}

async function nameModule(page, name) {
  await page.locator(".quick-input-title", { hasText: "Extract" }).waitFor();
  await page.locator(".quick-input-box input").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".multiDiffEntry .line-insert").first().waitFor({ state: "attached" });
}

describe.skipIf(!hasEditor)("extracting a module", { timeout: 900_000, retry: 2 }, () => {
  test("from the light bulb, previews every file and saves them, and one undo takes all back", async () => {
    await withStack(async (page, saved) => {
      await (await quickFixOn(page, 'aws_vpc" "main"', "Extract")).waitFor();
      await page.keyboard.press("Enter");
      await nameModule(page, "network");
      await saved("main.tf").toBe(MAIN);
      await applyFix(page);
      await saved("modules/network/main.tf").toContain('resource "aws_vpc" "main"');
      await saved("main.tf").toContain("module.network.");

      await clickOn(page, 'aws_subnet" "app"');
      await page.keyboard.press("Control+z");
      await page.locator(".tab.dirty", { hasText: "main.tf" }).waitFor();
      await saved("modules/network/main.tf").toBe("");
      await runCommand(page, "File: Save All");
      await saved("main.tf").toBe(MAIN);
    });
  });

  test("from boxes picked in the graph", async () => {
    await withStack(async (page, saved) => {
      const box = (address) => webview(page).locator(`.box[data-id="${address}"]`);
      await runCommand(page, "tfstrata: Show Graph");
      await box("aws_vpc.main").click({ modifiers: ["Control"] });
      await box("aws_subnet.app").click({ modifiers: ["Control"] });
      await webview(page).getByRole("button", { name: "Refactor" }).click();
      await quickPickRow(page, "Extract").click();
      await nameModule(page, "network");
      await applyFix(page);
      await saved("modules/network/main.tf").toMatch(/"aws_vpc" "main".*"aws_subnet" "app"/s);
      await saved("main.tf").toMatch(/subnet_id = module\.network\./);
    });
  });
});
