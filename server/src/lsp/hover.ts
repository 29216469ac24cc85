import { MarkupKind, type Position } from "vscode-languageserver/node";
import { checkedOutPlaceOf } from "../analysis/checked-out";
import { type Hover, hoverAt } from "../features/hover";
import { type Link, listsIn, toMarkdown, toPlainText } from "../features/markdown";
import { manualPageUri } from "../host/bundle";
import type { Place } from "../text/lines";
import { hasCommand } from "./client-commands";
import { HOVER_LIST_COMMAND, HOVER_LIST_REQUEST, type HoverListItem, type HoverListParams } from "./hover-protocol";
import type { Handler } from "./session";

export const hover: Handler = {
  capabilities: { hoverProvider: true },

  register(session) {
    const { connection, client, uris } = session;
    const takesMarkdown = client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
    const style = {
      uriOf: (path: string): string => inLink(uris.uriOf(path)),
      // VS Code drops a hover's link to a file of a commit.
      targetOf: (place: Place): Place | undefined => checkedOutPlaceOf(session.workspace, place),
      layersPageUri: inLink(manualPageUri("layers")),
      hasSpans: client.general?.markdown?.allowedTags?.includes("span") ?? false,
    };
    const hoverIn = (path: string, position: Position): Hover | undefined =>
      hoverAt(session.workspace, path, position, session.settings.servesLanguage);
    connection.onRequest(
      HOVER_LIST_REQUEST,
      session.inFile((path, { position, list }: HoverListParams): HoverListItem[] | undefined =>
        listsIn(hoverIn(path, position)?.passages ?? [])[list]?.map(({ code, at }) => ({
          name: code,
          location: session.locationOf(at),
        })),
      ),
    );
    connection.onHover(
      session.inFile((path, { textDocument, position }) => {
        const found = hoverIn(path, position);
        if (!found) return undefined;
        const uriOfList = (links: readonly Link[]): string | undefined =>
          hasCommand(client, HOVER_LIST_COMMAND)
            ? commandUri({ textDocument, position, list: listsIn(found.passages).indexOf(links) })
            : undefined;
        const contents = takesMarkdown
          ? { kind: MarkupKind.Markdown, value: toMarkdown(found.passages, { ...style, uriOfList }) }
          : { kind: MarkupKind.PlainText, value: toPlainText(found.passages) };
        return { range: found.range, contents };
      }),
    );
  },
};

/** VS Code decodes the arguments twice. */
function commandUri(params: HoverListParams): string {
  return inLink(`command:${HOVER_LIST_COMMAND}?${encodeURIComponent(encodeURIComponent(JSON.stringify([params])))}`);
}

function inLink(uri: string): string {
  return uri.replace(/[() ]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
}
