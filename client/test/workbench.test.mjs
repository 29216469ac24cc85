/** What the mocha suite cannot reach: the packaged extension, driven by keyboard and mouse. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { projectRoot } from "./support/programs.mjs";
import { clickOn, hoverOn, openFile, quickFixOn, quickPickRow, runCommand, serverReady } from "./support/workbench.mjs";

function packageExtension() {
  const vsix = join(scratchFolder(), "tfstrata.vsix");
  execFileSync("npm", ["run", "package:vsix", "--", "--out", vsix], { cwd: projectRoot });
  return vsix;
}

const activeTab = (page, name) => page.locator(".tab.active", { hasText: name }).waitFor();

async function followsHoverLink(page) {
  const hover = await hoverOn(page, 'aws_security_group" "app"', "Dependent");
  await hover.locator("a", { hasText: "aws_vpc.main" }).first().click();
  await activeTab(page, "network.tf");
  await page.locator(".statusbar-item", { hasText: "Ln 3," }).waitFor();
}

async function explainsWait(page) {
  await openFile(page, "app.tf");
  await clickOn(page, 'aws_ecs_service" "web"');
  await runCommand(page, "Why Does This Wait For");
  await quickPickRow(page, "aws_vpc.main").click();
  await quickPickRow(page, /2\. .* → aws_vpc\.main/).click();
  await page.locator(".statusbar-item", { hasText: /Ln (3|8), .*selected/ }).waitFor();
}

async function splitsRules(page, workspace) {
  await openFile(page, "database.tf");
  await quickFixOn(page, "aws_security_group.app.id", "Split inline rules into separate resources");
  await page.keyboard.press("Enter");
  await page.locator(".notification-toast", { hasText: /Review this fix.*import/ }).waitFor();
  await runCommand(page, "File: Save All");
  const saved = (name) => expect.poll(() => readFileSync(join(workspace, name), "utf8"), { timeout: patience });
  await saved("app.tf").toContain("aws_vpc_security_group_egress_rule");
  await saved("database.tf").toContain("aws_vpc_security_group_ingress_rule");
}

describe.skipIf(!hasEditor)("the packaged extension", { timeout: 900_000 }, () => {
  test("links from the hover, explains a wait and fixes the cycle, in an untrusted workspace", async () => {
    const options = {
      vsix: packageExtension(),
      file: "app.tf",
      viewport: { width: 1280, height: 1000 },
      untrusted: true,
      settings: { "security.workspace.trust.startupPrompt": "never" },
    };
    await withEditor(options, async ({ page, workspace }) => {
      await page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
      await serverReady(page);
      await followsHoverLink(page);
      await explainsWait(page);
      await splitsRules(page, workspace);
    });
  });
});
