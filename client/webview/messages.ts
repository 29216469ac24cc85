/** What the extension, the graph view and its worker say to each other. */

import type { Flow, Size } from "../../server/src/picture/geometry";
import type { Picture } from "../../server/src/picture/picture";
import type { View } from "../../server/src/picture/scene";

export type ToView =
  | { readonly type: "root"; readonly root: string | undefined; readonly picture: Picture | undefined }
  | { readonly type: "focus"; readonly address: string };

export type FromView =
  | { readonly type: "ready" }
  | { readonly type: "open"; readonly originId: string }
  | { readonly type: "refactor"; readonly addresses: readonly string[] };

export interface LayoutRequest {
  readonly picture: Picture;
  readonly view: View;
  /** Without one, the worker picks the direction that suits `room`, the size of the view. */
  readonly flow: Flow | undefined;
  readonly room: Size;
}
