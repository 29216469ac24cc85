/** Completion must not get in the way of someone who types without looking at it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { openFile, serverReady } from "./support/workbench.mjs";

const STACK = readFileSync(join(import.meta.dirname, "data/typed-stack.tf.txt"), "utf8");

/** After these, Enter waits for the list of suggestions. Otherwise it could pass by being faster than the list. */
const OPENS_LIST = /= (string|number|false|true|var\.name|local\.tags|each\.value|aws_vpc\.main\.(id|cidr))$/;

const KEY_DELAY_MS = 15;

const list = (page) => page.locator(".suggest-widget.visible");

/** VS Code drops an answer that comes once the next word has begun, so the last letter may have to be typed again. */
async function typeUntilOffered(page, text, label = "") {
  await page.keyboard.type(text, { delay: KEY_DELAY_MS });
  const row = list(page).locator(".monaco-list-row", { hasText: label }).first();
  async function retry() {
    await row.waitFor({ timeout: 3000 }).catch(async (error) => {
      await page.keyboard.press("Backspace");
      await page.keyboard.type(text.at(-1));
      throw error;
    });
  }
  await vi.waitFor(retry, { timeout: patience });
}

/** The editor indents by itself, and only once it has loaded the language's rules. */
const unindented = (text) => text.replace(/^ +/gm, "");

async function startTyping(page, name) {
  await openFile(page, name);
  await page.locator(".statusbar-item", { hasText: "Terraform (tfstrata)" }).waitFor();
}

async function savedText(page, path) {
  await page.locator(".tab.active.dirty").waitFor();
  await page.keyboard.press("Control+s");
  await page.locator(".tab.active:not(.dirty)").waitFor();
  await expect.poll(() => readFileSync(path, "utf8"), { timeout: patience }).not.toBe("");
  return unindented(readFileSync(path, "utf8"));
}

async function typesStack(page, workspace) {
  await startTyping(page, "main.tf");
  for (const line of unindented(STACK).trimEnd().split("\n")) {
    if (OPENS_LIST.test(line)) await typeUntilOffered(page, line);
    else await page.keyboard.type(line, { delay: KEY_DELAY_MS });
    await page.keyboard.press("Enter");
  }
  expect(await savedText(page, join(workspace, "main.tf"))).toBe(unindented(STACK));
}

async function acceptsOnPurpose(page, workspace) {
  await startTyping(page, "more.tf");
  await typeUntilOffered(page, "locals {\na = var.zon", "zones");
  await page.keyboard.press("Tab");
  await typeUntilOffered(page, "\nb = var.name_p", "name_prefix");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await typeUntilOffered(page, "\nc = fals", "false");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+Space");
  await list(page).locator(".monaco-list-row.focused").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("\n}");
  expect(await savedText(page, join(workspace, "more.tf"))).toBe(
    "locals {\na = var.zones\nb = var.name_prefix\nc = false\n}",
  );
}

describe.skipIf(!hasEditor)("typing", { timeout: 900_000, retry: 2 }, () => {
  test("a stack typed key by key is what was typed, and a suggestion is taken only on purpose", async () => {
    const options = {
      folder: scratchFolder({ "main.tf": "", "more.tf": "" }),
      // Every closing bracket is typed, also those on a line of their own.
      settings: { "editor.autoClosingBrackets": "never" },
    };
    await withEditor(options, async ({ page, workspace }) => {
      await serverReady(page);
      await typesStack(page, workspace);
      await acceptsOnPurpose(page, workspace);
    });
  });
});
