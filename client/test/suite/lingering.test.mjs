/** A document that an extension has opened stays open, unseen, after its file is gone. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { commands, workspace } from "vscode";
import { expectFindings, open, replace, uriOf } from "./editor.mjs";

const pathOf = (name) => uriOf(name).fsPath;

/** The finding in it shows when the server has seen the file under its new name. */
async function openUnseen(name) {
  writeFileSync(pathOf(name), "locals {\n  a = var.nope\n}\n");
  await workspace.openTextDocument(uriOf(name));
  await expectFindings(name, "undeclared-reference", 1);
}

describe("the document of a renamed file", () => {
  beforeEach(() => mkdirSync(pathOf("renames")));
  afterEach(() => rmSync(pathOf("renames"), { recursive: true }));

  it("is left out, also by a new server", async () => {
    await openUnseen("renames/a.tf");
    renameSync(pathOf("renames/a.tf"), pathOf("renames/b.tf"));
    await expectFindings("renames/a.tf", "undeclared-reference", 0);
    await expectFindings("renames/b.tf", "undeclared-reference", 1);

    await commands.executeCommand("tfstrata.restart");
    await replace(await open("renames/b.tf"), "var.nope", "[var.one, var.two]");
    await expectFindings("renames/b.tf", "undeclared-reference", 2);
    await expectFindings("renames/b.tf", "duplicate-declaration", 0);
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  });

  it("counts until its unsaved changes are discarded", async () => {
    await openUnseen("renames/c.tf");
    await replace(await open("renames/c.tf"), "var.nope", "1");
    await expectFindings("renames/c.tf", "undeclared-reference", 0);
    renameSync(pathOf("renames/c.tf"), pathOf("renames/d.tf"));
    await expectFindings("renames/d.tf", "duplicate-declaration", 1);
    await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    await expectFindings("renames/d.tf", "duplicate-declaration", 0);
  });
});
