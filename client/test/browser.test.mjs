/** The extension in a browser-only editor, over a file system that is not a disk. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasBrowserEditor, withBrowserEditor } from "./support/browser-editor.mjs";
import { patience } from "./support/code-server.mjs";
import { sampleFolder } from "./support/profile.mjs";
import {
  applyFix,
  clickOn,
  hoverOn,
  quickFixOn,
  runCommand,
  serverReady,
  statusItem,
  webview,
} from "./support/workbench.mjs";

const sample = readdirSync(sampleFolder, { recursive: true })
  .filter((name) => name.endsWith(".tf"))
  .map((name) => [name, readFileSync(join(sampleFolder, name), "utf8")]);
const FILES = { ...Object.fromEntries(sample), "locked/main.tf": null };

const problem = (page, text) => page.locator(".markers-panel .monaco-list-row", { hasText: text }).first();
const activeTab = (page, name) => page.locator(".tab.active", { hasText: name }).waitFor();
const notice = (page, text) => page.locator(".notification-list-item", { hasText: text }).first().waitFor();

/** Only files were served: the bundles for a browser, and the data of the one provider in use. */
function runsInBrowserAlone({ requested }) {
  const asked = (pattern) => [...new Set(requested.flatMap((path) => pattern.exec(path)?.[1] ?? []))].sort();
  expect(asked(/^\/tfstrata\/dist\/(.*\.js)$/)).toEqual(["browser-extension.js", "browser-server.js"]);
  expect(asked(/^\/tfstrata\/dist\/data\/schemas\/(aws|google|azurerm)\.txt$/)).toEqual(["aws"]);
}

async function fixesCycle({ page, execute }) {
  await execute("workbench.panel.markers.view.focus");
  await problem(page, "Cycle: aws_security_group.app").waitFor();
  await problem(page, "main.tf is not checked: it cannot be read: permission denied").waitFor();
  await quickFixOn(page, "aws_security_group.app.id", "Split inline rules into separate resources");
  await page.keyboard.press("Enter");
  await activeTab(page, "Review: Split inline rules");
  await applyFix(page);
  for (const name of ["app.tf", "database.tf"]) await page.locator(".tab.dirty", { hasText: name }).waitFor();
  await execute("workbench.action.files.saveAll");
  const saved = () => execute("memory.text", "app.tf");
  await expect.poll(saved, { timeout: patience }).toContain("aws_vpc_security_group_egress_rule");
  // With every file closed, only what was saved can make the cycle go.
  await execute("workbench.action.closeAllEditors");
  await execute("workbench.panel.markers.view.focus");
  await problem(page, "permission denied").waitFor();
  await problem(page, "Cycle: aws_security_group.app").waitFor({ state: "detached" });
}

async function followsOutsideChanges({ page, execute }) {
  await execute("memory.change", "new/deep/main.tf", "output a {\n  value = var.first\n}\n");
  await problem(page, "var.first").waitFor();
  await execute("memory.change", "new/deep/main.tf", "output a {\n  value = var.second\n}\n");
  await problem(page, "var.second").waitFor();
  await execute("memory.change", "new");
  await problem(page, "var.second").waitFor({ state: "detached" });
  await execute("workbench.action.closePanel");
}

async function open({ page, execute }, name) {
  await execute("vscode.open", { $mid: 1, scheme: "memory", authority: "host", path: `/my repo#/${name}` });
  await activeTab(page, name.split("/").at(-1));
}

async function hoversAndNavigates(editor) {
  const { page } = editor;
  await open(editor, "app.tf");
  const hover = await hoverOn(page, 'aws_security_group" "app"', "Dependent");
  await hover.locator("a", { hasText: "aws_vpc.main" }).first().click();
  await activeTab(page, "network.tf");
  await statusItem(page, "Ln 3,").waitFor();
  await clickOn(page, "aws_ecs_cluster.main");
  await page.keyboard.press("F12");
  await activeTab(page, "app.tf");
}

/** Hashes, a file that is read on demand, and a provider's compressed descriptions each need a stand-in for Node. */
async function evaluatesAndCompletes(editor) {
  const { page, execute } = editor;
  await execute("memory.change", "values/name.txt", "한글");
  const text =
    'locals {\n  digest = md5(file("name.txt"))\n}\n\nresource "random_pet" "a" {\n  prefix = local.digest\n}\n';
  await execute("memory.change", "values/main.tf", text);
  await open(editor, "values/main.tf");
  await hoverOn(page, "local.digest", createHash("md5").update("한글").digest("hex"));
  await page.keyboard.press("Escape");
  await hoverOn(page, "prefix", "A string to prefix the name with");
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await page.keyboard.type("\nsep", { delay: 50 });
  await page.locator(".suggest-widget .monaco-list-row", { hasText: "separator" }).waitFor();
  await execute("workbench.action.revertAndCloseActiveEditor");
}

async function showsTreeAndGraph(editor) {
  const { page } = editor;
  await open(editor, "network.tf");
  await runCommand(page, "Focus on Terraform Layers View");
  await page.locator(".customview-tree .monaco-list-row", { hasText: "Independent" }).first().waitFor();
  await runCommand(page, "tfstrata: Show Graph");
  const box = webview(page).locator('.box[data-id="aws_ecs_service.web"]');
  await box.click();
  await activeTab(page, "app.tf");
}

async function saysWhatIsOff(editor) {
  const { page, execute } = editor;
  await open(editor, "app.tf");
  await execute("tfstrata.schemas");
  await notice(page, "Reading schemas is off in a browser");
  await execute("tfstrata.showChanges");
  await page.locator(".panel .message", { hasText: "The base is off in a browser" }).waitFor();
}

async function restarts({ page, execute }) {
  const workers = page.workers().length;
  await execute("tfstrata.restart");
  await execute("memory.change", "third/main.tf", "locals {}\n");
  await statusItem(page, "tfstrata: 4 roots").waitFor();
  await expect.poll(() => page.workers().length, { timeout: patience }).toBeLessThanOrEqual(workers);
}

describe.skipIf(!hasBrowserEditor)(
  "in a browser, with only static files behind it",
  { timeout: 900_000, retry: 2 },
  () => {
    test("the extension sees a cycle, fixes it, hovers, completes, draws, and follows the files", async () => {
      await withBrowserEditor({ files: FILES, open: "database.tf" }, async (editor) => {
        await serverReady(editor.page);
        await fixesCycle(editor);
        runsInBrowserAlone(editor);
        await followsOutsideChanges(editor);
        await hoversAndNavigates(editor);
        await evaluatesAndCompletes(editor);
        await showsTreeAndGraph(editor);
        await saysWhatIsOff(editor);
        await restarts(editor);
      });
    });
  },
);
