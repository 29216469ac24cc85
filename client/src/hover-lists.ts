/** Opens a list that a hover has cut, as in "and 20 more". */
import { MarkdownString, window } from "vscode";
import type { LanguageClient, Middleware } from "vscode-languageclient/node";
import {
  HOVER_LIST_COMMAND,
  HOVER_LIST_REQUEST,
  type HoverListItem,
  type HoverListParams,
} from "../../server/src/lsp/hover-protocol";
import { say } from "../../server/src/messages/say";
import { lineOf, pickPlace, withoutIcons } from "./pick-place";
import { isVirtual } from "./server-process";
import { linksAsCommands, OPEN_LINE } from "./virtual-links";

const COMMANDS = isVirtual ? [HOVER_LIST_COMMAND, OPEN_LINE] : [HOVER_LIST_COMMAND];

/** Hovers quote the user's code, so only one that links to one of `COMMANDS` may run a command, and only that one. */
export const hoverCommands: Middleware = {
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    for (const part of hover?.contents ?? []) {
      if (!(part instanceof MarkdownString)) continue;
      if (isVirtual) part.value = linksAsCommands(part.value);
      const enabledCommands = COMMANDS.filter((command) => part.value.includes(`](command:${command}?`));
      if (enabledCommands.length > 0) part.isTrusted = { enabledCommands };
    }
    return hover;
  },
};

export async function showHoverList(client: LanguageClient, params: HoverListParams): Promise<void> {
  const editor = window.activeTextEditor;
  const listed = await client.sendRequest<HoverListItem[] | null>(HOVER_LIST_REQUEST, params);
  if (!editor || !listed) return;
  const items = listed.map((each) => {
    const location = client.protocol2CodeConverter.asLocation(each.location);
    return { label: withoutIcons(each.name), description: withoutIcons(lineOf(location)), location };
  });
  await pickPlace(editor, items, { placeHolder: say("hover.pick-link", { count: items.length }) });
}
