/** VS Code drops a hover's links to a virtual file system, so each becomes a command that can only open such a file. */
import { commands, type Disposable, Range, Uri, workspace } from "vscode";
import { showFile } from "./documents";

export const OPEN_LINE = "tfstrata.openLine";
/** The server escapes parentheses and spaces in an address. */
const LINK_TO_LINE = /(?<=`\]\()([^()\s]+)#L(\d+)(?=\))/g;

export function linksAsCommands(markdown: string): string {
  return markdown.replace(
    LINK_TO_LINE,
    (_link, uri: string, line: string) =>
      // VS Code decodes the arguments twice.
      `command:${OPEN_LINE}?${encodeURIComponent(encodeURIComponent(JSON.stringify([uri, Number(line) - 1])))}`,
  );
}

export function openLinks(): Disposable {
  return commands.registerCommand(OPEN_LINE, async (given: string, line: number) => {
    const uri = Uri.parse(given);
    if (workspace.getWorkspaceFolder(uri)) await showFile(uri, { selection: new Range(line, 0, line, 0) });
  });
}
