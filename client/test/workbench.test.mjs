/** What the mocha suite cannot reach: the packaged extension, driven by keyboard and mouse. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { projectRoot } from "./support/programs.mjs";
import {
  applyFix,
  clickOn,
  hoverOn,
  openFile,
  quickFixOn,
  quickPickRow,
  runCommand,
  serverReady,
  webview,
} from "./support/workbench.mjs";

function packageExtension() {
  const vsix = join(scratchFolder(), "tfstrata.vsix");
  execFileSync("npm", ["run", "package:vsix", "--", "--out", vsix], { cwd: projectRoot });
  return vsix;
}

const activeTab = (page, name) => page.locator(".tab.active", { hasText: name }).waitFor();
const cursorAt = (page, text) => page.locator(".statusbar-item", { hasText: text }).waitFor();

/** The status bar does not tell while the graph has the focus. */
function selectionOnLine(page, line) {
  const editor = page.locator(".editor-instance .monaco-editor", { has: page.locator(".selected-text") });
  return editor.locator(".active-line-number", { hasText: new RegExp(`^${line}$`) }).waitFor();
}

async function followsHoverLink(page) {
  const hover = await hoverOn(page, 'aws_security_group" "app"', "Dependent");
  await hover.locator("a", { hasText: "aws_vpc.main" }).first().click();
  await activeTab(page, "network.tf");
  await cursorAt(page, "Ln 3,");
}

async function explainsWait(page) {
  await openFile(page, "app.tf");
  await clickOn(page, 'aws_ecs_service" "web"');
  await runCommand(page, "Why Does This Wait For");
  await quickPickRow(page, "aws_vpc.main").click();
  await quickPickRow(page, /2\. .* → aws_vpc\.main/).click();
  await cursorAt(page, /Ln (3|8), .*selected/);
}

async function splitsRules(page, workspace) {
  await openFile(page, "database.tf");
  await quickFixOn(page, "aws_security_group.app.id", "Split inline rules into separate resources");
  await page.keyboard.press("Enter");
  await activeTab(page, "Review: Split inline rules");
  await webview(page)
    .locator("li", { hasText: /import/ })
    .waitFor();
  await applyFix(page);
  await page.locator(".tab.dirty", { hasText: "database.tf" }).waitFor();
  await runCommand(page, "File: Save All");
  const saved = (name) => expect.poll(() => readFileSync(join(workspace, name), "utf8"), { timeout: patience });
  await saved("app.tf").toContain("aws_vpc_security_group_egress_rule");
  await saved("database.tf").toContain("aws_vpc_security_group_ingress_rule");
}

async function listsBySystem(page) {
  const row = (text) => page.locator(".customview-tree .monaco-list-row", { hasText: text });
  await runCommand(page, "Focus on Terraform Layers View");
  await row("Independent").waitFor();
  await runCommand(page, "tfstrata: Group by System");
  await row("ECS: aws_ecs_cluster.main").waitFor();
  await row(/^aws_ecs_cluster\.main/).click();
  await cursorAt(page, /Ln 14, .*selected/);
}

/** The sample's own cycle has been fixed by now. */
async function drawsTypedCycle(page) {
  const view = webview(page);
  const box = (address) => view.locator(`.box[data-id="${address}"]`);
  const zoom = () => view.locator("#world").evaluate((world) => world.transform.baseVal.consolidate().matrix.a);
  await openFile(page, "network.tf");
  await runCommand(page, "tfstrata: Show Graph");
  await box("aws_subnet.app").click();
  await view.locator("#canvas").press("-");
  const zoomBefore = await zoom();
  expect(await view.locator("#world .cycle").count()).toBe(0);

  await clickOn(page, '"10.0.0.0/16"');
  await page.keyboard.press("End");
  await page.keyboard.type("\ntags = aws_subnet.app.tags ");
  await box("aws_vpc.main").and(view.locator(".cycle")).waitFor();
  const arrow = view.locator('.arrow.cycle[data-id^="aws_vpc.main"]');
  // The last key draws the graph again, and a line that has just been replaced has no colour.
  const isRed = async () => {
    const colour = await arrow.locator(".line").evaluate((line) => getComputedStyle(line).stroke);
    const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
    return red > 2 * Math.max(green, blue);
  };
  await expect.poll(isRed, { timeout: 30_000 }).toBe(true);
  expect(await zoom()).toBe(zoomBefore);
  expect(await view.locator(".selected").getAttribute("data-id")).toBe("aws_subnet.app");

  await arrow.locator(".head").click();
  await selectionOnLine(page, 5);
}

/** A drawing replaces every element, so a box that is still in the page has not been drawn again. */
async function keepsDrawingWhenTextMoves(page) {
  const view = webview(page);
  const box = view.locator('.box[data-id="aws_vpc.main"]');
  await view.locator(".arrow.cycle", { hasText: "aws_subnet.app.tags in tags" }).waitFor();
  const drawn = await box.elementHandle();
  await clickOn(page, '"10.0.0.0/16"');
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("# One\n# Two\n");
  // The new positions arrive after a pause in typing.
  const selectedLine = page.locator(".editor-instance .monaco-editor:has(.selected-text) .active-line-number");
  const lineAfterClick = () => box.click().then(() => selectedLine.first().textContent());
  await expect.poll(lineAfterClick, { timeout: patience }).toBe("5");
  expect(await drawn.evaluate((element) => element.isConnected)).toBe(true);
  await view.getByRole("button", { name: "Fit" }).click();
  await view.locator('.box[data-id="aws_ecs_service.web"]').click();
  await activeTab(page, "app.tf");
}

async function worksByKeyboard(page, workspace) {
  const view = webview(page);
  const canvas = view.locator("#canvas");
  await canvas.press(" ");
  await view.locator(".box.folded.selected", { hasText: "ECS system" }).waitFor();
  await canvas.press("/");
  await page.keyboard.type("ecs_cluster");
  await page.keyboard.press("Enter");
  await view.locator('.selected[data-id="aws_ecs_cluster.main"]').waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await view.locator('[data-id="aws_vpc.main"]').waitFor({ state: "detached" });
  await view.locator('[data-id="aws_ecs_service.web"]').waitFor();
  await page.keyboard.press("Enter");
  const lines = readFileSync(join(workspace, "app.tf"), "utf8").split("\n");
  await selectionOnLine(page, lines.indexOf('resource "aws_ecs_cluster" "main" {') + 1);
}

describe.skipIf(!hasEditor)("the packaged extension", { timeout: 900_000, retry: 2 }, () => {
  test("links from the hover, explains a wait, fixes a cycle and draws another, in an untrusted workspace", async () => {
    const options = {
      vsix: packageExtension(),
      file: "app.tf",
      viewport: { width: 1800, height: 1000 },
      untrusted: true,
      settings: { "security.workspace.trust.startupPrompt": "never" },
    };
    await withEditor(options, async ({ page, workspace }) => {
      await page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
      await serverReady(page);
      await followsHoverLink(page);
      await explainsWait(page);
      await listsBySystem(page);
      await splitsRules(page, workspace);
      await drawsTypedCycle(page);
      await keepsDrawingWhenTextMoves(page);
      await worksByKeyboard(page, workspace);
    });
  });
});
