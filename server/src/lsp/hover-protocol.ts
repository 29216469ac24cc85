/** How an editor opens a list that a hover has cut. The extension imports this file too. */
import type { Location, TextDocumentPositionParams } from "vscode-languageserver";

/** A client that lists it in `experimental.commands` gets a link to it, with the params of the request. */
export const HOVER_LIST_COMMAND = "tfstrata.showHoverList";
export const HOVER_LIST_REQUEST = "tfstrata/hoverList";

export interface HoverListParams extends TextDocumentPositionParams {
  /** Its place among the hover's lists. */
  readonly list: number;
}

export interface HoverListItem {
  readonly name: string;
  readonly location: Location;
}
