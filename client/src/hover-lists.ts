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

/** Hovers quote the user's code, so their links may run no command but these. */
export const hoverCommands: Middleware = {
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    for (const part of hover?.contents ?? []) {
      if (!(part instanceof MarkdownString)) continue;
      if (isVirtual) part.value = linksAsCommands(part.value);
      part.isTrusted = { enabledCommands: [HOVER_LIST_COMMAND, OPEN_LINE] };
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
