/** Helpers for the tests that run inside VS Code. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { commands, extensions, languages, Range, Uri, window, workspace } from "vscode";

/** The suite runs twice: alone, and beside an extension that claims `.tf`. */
export const besideStandIn = extensions.getExtension("tfstrata-tests.stand-in") !== undefined;

export async function languageClient() {
  return (await extensions.getExtension("tfstrata.tfstrata").activate()).client;
}

export function uriOf(name) {
  return Uri.joinPath(workspace.workspaceFolders[0].uri, name);
}

/** Tries `check` until it stops throwing, and gives its result. */
export async function eventually(check, patience = 60_000) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}

export async function open(name) {
  const editor = await window.showTextDocument(uriOf(name), { preview: false });
  await eventually(() => assert.notEqual(editor.document.languageId, "plaintext"));
  return editor;
}

export function rangeOf(document, text) {
  const offset = document.getText().indexOf(text);
  assert.ok(offset >= 0, `${document.fileName} does not hold ${text}`);
  return new Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

/** Changes the text without saving it. */
export async function replace(editor, before, after) {
  assert.ok(await editor.edit((edit) => edit.replace(rangeOf(editor.document, before), after)));
}

export function findings(name, code) {
  return languages.getDiagnostics(uriOf(name)).filter((found) => (found.code?.value ?? found.code) === code);
}

export function expectFindings(name, code, count, patience) {
  return eventually(() => {
    const found = findings(name, code);
    assert.equal(found.length, count, `${code} in ${name}: ${JSON.stringify(found)}`);
    return found;
  }, patience);
}

export function setSetting(name, value) {
  return workspace.getConfiguration("tfstrata").update(name, value, true);
}

/** Drops unsaved text, and waits until the server has seen the sample as it is on disk. */
export async function resetWorkspace() {
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await window.showTextDocument(document);
    await commands.executeCommand("workbench.action.files.revert");
  }
  await open("app.tf");
  await expectFindings("database.tf", "cycle", 1);
  await expectFindings("network.tf", "depends-on-redundant", 1);
}
