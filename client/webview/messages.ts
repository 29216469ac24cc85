/** What the extension, the graph view and its worker say to each other. */

import type { Flow, Size } from "../../server/src/picture/geometry";
import type { Origin, Picture } from "../../server/src/picture/picture";
import type { View } from "../../server/src/picture/scene";

export type ToView =
  | { readonly type: "root"; readonly root: string | undefined; readonly picture: Picture | undefined }
  | { readonly type: "focus"; readonly address: string };

export type FromView =
  { readonly type: "ready" } | { readonly type: "open"; readonly uri: string; readonly range: Origin["range"] };

export interface Order {
  readonly picture: Picture;
  readonly view: View;
  /** Without one, the worker takes the flow that suits the room. */
  readonly flow: Flow | undefined;
  readonly room: Size;
}
