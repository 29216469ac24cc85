import { renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { runCommand, serverReady, webview } from "./support/workbench.mjs";

const FILES = {
  "main.tf": 'resource "aws_subnet" "app" {\n  vpc_id = aws_vpc.main.id\n}\n',
  "network.tf": 'resource "aws_vpc" "main" {\n  cidr_block = var.nope\n}\n',
};

describe.skipIf(!hasEditor)("a file that is renamed on disk", { timeout: 900_000, retry: 2 }, () => {
  test("has its findings under the new name alone, whether its tab was closed or is still open", async () => {
    await withEditor({ folder: scratchFolder(FILES), file: "main.tf" }, async ({ page, workspace }) => {
      const tab = (name) => page.locator(".tab", { hasText: name });
      async function renameLeavesOneFinding(from, to) {
        renameSync(join(workspace, from), join(workspace, to));
        const rows = () => page.locator(".markers-panel .monaco-list-row").allTextContents();
        await expect
          .poll(rows, { timeout: patience })
          .toEqual([expect.stringContaining(to), expect.stringContaining("undeclared-reference")]);
      }

      await serverReady(page);
      await runCommand(page, "View: Focus Problems");
      await runCommand(page, "tfstrata: Show Graph");
      await webview(page).locator('.box[data-id="aws_vpc.main"]').click();
      await tab("network.tf").click({ button: "middle" });
      await tab("network.tf").waitFor({ state: "detached" });
      await renameLeavesOneFinding("network.tf", "vpc.tf");

      await page.locator(".markers-panel .monaco-list-row", { hasText: "undeclared-reference" }).dblclick();
      await tab("vpc.tf").waitFor();
      await renameLeavesOneFinding("vpc.tf", "base.tf");
    });
  });
});
