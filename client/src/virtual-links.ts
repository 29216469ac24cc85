/** VS Code drops a hover's links to a virtual file system, so each becomes a command that can only open such a file. */
import { commands, type Disposable, MarkdownString, Range, Uri, workspace } from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import { showFile } from "./documents";

const OPEN_LINE = "tfstrata.openLine";
/** The server escapes parentheses and spaces in an address. */
const LINK_TO_LINE = /(?<=`\]\()([^()\s]+)#L(\d+)(?=\))/g;

export const linksAsCommands: Middleware = {
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    for (const part of hover?.contents ?? []) {
      if (!(part instanceof MarkdownString)) continue;
      part.value = part.value.replace(
        LINK_TO_LINE,
        (_link, uri: string, line: string) =>
          // VS Code decodes the arguments twice.
          `command:${OPEN_LINE}?${encodeURIComponent(encodeURIComponent(JSON.stringify([uri, Number(line) - 1])))}`,
      );
      part.isTrusted = { enabledCommands: [OPEN_LINE] };
    }
    return hover;
  },
};

export function openLinks(): Disposable {
  return commands.registerCommand(OPEN_LINE, async (given: string, line: number) => {
    const uri = Uri.parse(given);
    if (workspace.getWorkspaceFolder(uri)) await showFile(uri, { selection: new Range(line, 0, line, 0) });
  });
}
