import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, withEditor } from "./support/code-server.mjs";
import { quickPickRow, runCommand, webview } from "./support/workbench.mjs";

describe.skipIf(!hasEditor)("the walkthrough", { timeout: 900_000, retry: 2 }, () => {
  test("shows each feature on its sample, in a workspace with no Terraform, and ticks each step", async () => {
    const options = { folder: scratchFolder({ "notes.md": "" }), viewport: { width: 1440, height: 900 } };
    await withEditor(options, async ({ page }) => {
      const action = (title) => page.locator(".action-widget .monaco-list-row", { hasText: title });
      const effects = {
        findings: action("Split inline rules"),
        hover: page.locator(".monaco-hover:not(.hidden)", { hasText: "Dependent" }),
        changes: quickPickRow(page, "aws_db_snapshot.launch"),
        refactoring: action("Extract to a module"),
        graph: webview(page).locator("#world .box"),
      };
      await page.locator(".statusbar").waitFor();
      await runCommand(page, "Welcome: Open Walkthrough");
      await quickPickRow(page, "Get Started with tfstrata").click();
      await webview(page)
        .locator("img")
        .evaluate((picture) => picture.decode());
      for (const [id, effect] of Object.entries(effects)) {
        const step = page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
        expect(await step.locator(".codicon-getting-started-step-checked").count()).toBe(0);
        await step.locator(".step-title").click();
        await step.locator(".monaco-button").click();
        await effect.first().waitFor();
        await page.keyboard.press("Escape");
        await page.locator(".tab", { hasText: /Welcome|Walkthrough/ }).click();
        await step.locator(".codicon-getting-started-step-checked").waitFor();
      }
    });
  });
});
