import { describe, test } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, withEditor } from "./support/code-server.mjs";
import { clickOn, openFile, quickPickRow, runCommand, serverReady } from "./support/workbench.mjs";

const call = (name) =>
  `resource "aws_vpc" "${name}" {}\n\nmodule "${name}" {\n  source = "../../app"\n  vpc    = aws_vpc.${name}.id\n}\n\n`;

const FILES = {
  "app/app.tf": 'variable "vpc" {}\n\nresource "aws_subnet" "a" {\n  vpc_id = var.vpc\n}\n',
  "envs/dev/dev.tf": call("only"),
  "envs/prod/prod.tf": call("blue") + call("green"),
};

async function askWhy(page) {
  await openFile(page, "app.tf");
  await clickOn(page, "vpc_id");
  await runCommand(page, "Why Does This Wait For");
}

async function pick(page, title, row) {
  await page.locator(".quick-input-title", { hasText: title }).waitFor();
  await quickPickRow(page, row).click();
}

describe.skipIf(!hasEditor)("Why Does This Wait For…? in a shared module", { timeout: 900_000, retry: 2 }, () => {
  test("asks which root unless one is on show, and which call where there are several", async () => {
    const options = { folder: scratchFolder(FILES), viewport: { width: 1440, height: 900 } };
    await withEditor(options, async ({ page }) => {
      const tab = (name) => page.locator(".tab.active", { hasText: name });
      await serverReady(page);
      await askWhy(page);
      await pick(page, "Several roots call this module", "envs/dev");
      await pick(page, "In envs/dev, why does module.only.aws_subnet.a wait", "aws_vpc.only");
      await pick(page, "In envs/dev, why module.only.aws_subnet.a waits", "→ aws_vpc.only");
      await tab("dev.tf").waitFor();

      await openFile(page, "prod.tf");
      await runCommand(page, "Focus on Terraform Layers View");
      await page.locator(".pane-header", { hasText: "envs/prod" }).waitFor();
      await askWhy(page);
      await pick(page, "envs/prod calls this module 2 times", "module.green");
      await pick(page, "In envs/prod, why does module.green.aws_subnet.a wait", "aws_vpc.green");
      await pick(page, "In envs/prod, why module.green.aws_subnet.a waits", "→ aws_vpc.green");
      await tab("prod.tf").waitFor();
    });
  });
});
