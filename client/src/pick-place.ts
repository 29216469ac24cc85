/** Quick picks whose rows are places in the code. */
import { type Location, type QuickPickItem, type QuickPickOptions, type TextEditor, window, workspace } from "vscode";
import type { Message } from "../../server/src/messages/say";
import { withoutLinks } from "../../server/src/text/notices";
import { showFile } from "./documents";

export interface PlaceItem extends QuickPickItem {
  readonly location: Location | undefined;
}

/** Shows each row's place as it is selected. If none is picked, it goes back to `start`. */
export async function pickPlace<Item extends PlaceItem>(
  start: Pick<TextEditor, "document" | "selection">,
  items: readonly Item[],
  options: QuickPickOptions,
): Promise<Item | undefined> {
  const { document, selection } = start;
  const chosen = await window.showQuickPick(items, {
    ...options,
    matchOnDetail: true,
    onDidSelectItem: ({ location }: Item) =>
      location && showFile(location.uri, { selection: location.range, preview: true, preserveFocus: true }),
  });
  if (chosen?.location) await showFile(chosen.location.uri, { selection: chosen.location.range });
  else await showFile(document.uri, { selection });
  return chosen;
}

export function lineOf({ uri, range }: Location): string {
  return `${workspace.asRelativePath(uri)}:${range.start.line + 1}`;
}

/** A quick pick draws `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}

export function inform(message: Message): void {
  void window.showInformationMessage(withoutLinks(message));
}
