import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasEditor, withEditor } from "./support/code-server.mjs";
import { shopFolder } from "./support/profile.mjs";
import {
  applyFix,
  hoverOn,
  quickFixOn,
  quickPickRow,
  runCommand,
  serverReady,
  statusItem,
  typeAtEndOf,
  webview,
} from "./support/workbench.mjs";

const row = (page, text) => page.locator(".part.panel .monaco-list-row", { hasText: text }).first();

async function warnsOfReplacement(page) {
  await hoverOn(page, "db_name", "Forces replacement");
  await page.keyboard.press("Escape");
  await typeAtEndOf(page, '= "orders"', "_eu");
  await statusItem(page, "3 to replace and 1 to update").click();
  await row(page, /aws_db_instance\.main.*replace, holds data/).waitFor();
  await row(page, /source_arn of aws_rds_export_task\.launch.*exports\.tf:12/).waitFor();
  await hoverOn(page, '"orders_eu"', "Replaces aws_db_instance.main, which holds data, and 2 more");
  await page.keyboard.press("Escape");
  await runCommand(page, "File: Revert File");
  await statusItem(page, "no Terraform changes").waitFor();
}

async function addsMovedBlock(page) {
  const label = (address, text) => webview(page).locator(`.box[data-id="${address}"] .change`, { hasText: text });
  await runCommand(page, "tfstrata: Show Graph");
  await webview(page).locator(".box").first().waitFor();
  await typeAtEndOf(page, '"database"', "_name");
  await label("aws_route53_record.database", "destroy").waitFor();
  await webview(page).locator("#legend li", { hasText: "destroy" }).waitFor();
  await quickFixOn(page, '"database_name"', "Add a moved block");
  await page.keyboard.press("Enter");
  await applyFix(page);
  await page.locator("iframe.webview").nth(1).waitFor({ state: "detached" });
  await label("aws_route53_record.database_name", "move").waitFor();
  await statusItem(page, /^\s*1 to move\s*$/).waitFor();
}

async function choosesBase(page, workspace) {
  await runCommand(page, "tfstrata: Choose Base");
  await quickPickRow(page, "Another revision").click();
  await page.locator(".quick-input-message", { hasText: "A branch" }).waitFor();
  await page.keyboard.type("deployed\n");
  await page.locator(".notification-toast", { hasText: '"deployed" is neither' }).waitFor();
  await statusItem(page, "no Terraform base").waitFor();
  execFileSync("git", ["tag", "deployed"], { cwd: workspace });
  await statusItem(page, "1 to move").waitFor();
  expect(execFileSync("git", ["status", "--porcelain"], { cwd: workspace, encoding: "utf8" })).toBe("");
}

async function showsImpact(page) {
  await hoverOn(page, 'aws_kms_key" "orders', "Independent");
  await page.keyboard.press("Escape");
  await runCommand(page, "tfstrata: Show Impact");
  await quickPickRow(page, /^\s*aws_db_snapshot\.launch/).click();
  await quickPickRow(page, /kms_key_id of aws_db_instance\.main.*database\.tf:7/).click();
  await statusItem(page, /Ln 7, .*selected/).waitFor();
}

describe.skipIf(!hasEditor)("in a git repository", { timeout: 900_000, retry: 2 }, () => {
  const options = {
    folder: shopFolder,
    committed: true,
    file: "database.tf",
    viewport: { width: 1440, height: 900 },
  };

  test("an edit says what it replaces, a rename gets its moved block, and the base can be chosen", async () => {
    await withEditor(options, async ({ page, workspace }) => {
      await serverReady(page);
      await statusItem(page, "no Terraform changes").waitFor();
      await warnsOfReplacement(page);
      await showsImpact(page);
      await addsMovedBlock(page);
      await choosesBase(page, workspace);
    });
  });

  test("a view that is opened right after an edit shows the rows under every root", async () => {
    await withEditor(options, async ({ page, workspace }) => {
      const inner = join(workspace, "inner");
      mkdirSync(inner);
      writeFileSync(join(inner, "main.tf"), 'resource "terraform_data" "a" {}\n');
      execFileSync("git", ["init", "--quiet"], { cwd: inner });
      await serverReady(page);
      await typeAtEndOf(page, '"database"', "_name");
      await statusItem(page, "1 to destroy").click();
      await row(page, "aws_route53_record.database is no longer declared").waitFor();
      await row(page, "not compared").waitFor();
    });
  });
});
