/** What a person does in the workbench, for a `page` from `withEditor`. Each step waits for its effect. */

/** Waits until the server has read the workspace. */
export async function serverReady(page) {
  await statusItem(page, /tfstrata: (\d+ root|루트 \d+개)/).waitFor();
}

export function statusItem(page, text) {
  return page.locator(".statusbar-item", { hasText: text });
}

export function quickPickRow(page, text) {
  return page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
}

/** An editor or a view that is still opening takes the focus, which closes the list. It is then opened again. */
async function pickInQuickOpen(page, typed, text, triesLeft = 5) {
  const options = triesLeft > 0 ? { timeout: 10_000 } : {};
  try {
    await page.keyboard.press("F1");
    await page.locator(".quick-input-box input").fill(typed, options);
    await quickPickRow(page, text).click(options);
  } catch (error) {
    if (triesLeft === 0) throw error;
    await pickInQuickOpen(page, typed, text, triesLeft - 1);
  }
}

/** Runs a command by its title in the command palette. */
export async function runCommand(page, title) {
  await pickInQuickOpen(page, `>${title}`, title);
}

/** Applies the fix in the preview, and waits until the preview has closed. */
export async function applyFix(page) {
  await page.getByRole("button", { name: "Apply Fix" }).click();
  await page.locator(".tab", { hasText: "Review: " }).waitFor({ state: "detached" });
}

export async function openFile(page, name) {
  await pickInQuickOpen(page, name, name);
  await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${name}"] .view-line`).first().waitFor();
}

/** Moves the mouse to the start of `text`, which must be in view in an editor. */
async function pointAt(page, text) {
  const find = (wanted) => {
    for (const line of document.querySelectorAll(".editor-instance .view-line")) {
      let offset = line.textContent.replaceAll("\u00a0", " ").indexOf(wanted);
      const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      while (offset >= 0 && walker.nextNode()) {
        if (offset < walker.currentNode.length) {
          const range = new Range();
          range.setStart(walker.currentNode, offset);
          range.setEnd(walker.currentNode, offset + 1);
          const { right, top, height } = range.getBoundingClientRect();
          return { x: right, y: top + height / 2 };
        }
        offset -= walker.currentNode.length;
      }
    }
  };
  const point = await (await page.waitForFunction(find, text)).jsonValue();
  await page.mouse.move(point.x - 2, point.y);
  await page.mouse.move(point.x, point.y, { steps: 2 });
  return point;
}

/** Puts the cursor after the first character of `text`. */
export async function clickOn(page, text) {
  const { x, y } = await pointAt(page, text);
  await page.mouse.click(x, y);
}

/** Types key by key before the last character of `text`, such as a closing quote. */
export async function typeAtEndOf(page, text, typed) {
  await clickOn(page, text);
  for (let left = text.length - 2; left > 0; left--) await page.keyboard.press("ArrowRight");
  await page.keyboard.type(typed, { delay: 50 });
}

/** Opens the hover on `text`, and gives it once it holds `expected`. */
export async function hoverOn(page, text, expected) {
  await clickOn(page, text);
  await page.mouse.move(0, 0);
  await runCommand(page, "Show or Focus Hover");
  const hover = page.locator(".monaco-hover:not(.hidden)", { hasText: expected });
  await hover.waitFor();
  return hover;
}

/** Opens the quick fixes on `text`, and gives the row of the one named `title`. */
export async function quickFixOn(page, text, title) {
  await clickOn(page, text);
  const row = page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
  const refusal = page.locator(".monaco-editor-overlaymessage:not(.fadeOut)");
  // Soon after a click the editor asks by itself, which cancels a request that is still on its way.
  for (let tries = 0; tries < 3 && !(await row.isVisible()); tries++) {
    if (tries > 0) await page.keyboard.press("Escape");
    await page.keyboard.press("Control+.");
    await row.or(refusal).first().waitFor();
  }
  await row.waitFor();
  return row;
}

/** The document inside the open webview. */
export function webview(page) {
  return page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
}
