/** What the extension, the graph view and its worker say to each other. */

import type { Translation } from "../../server/src/messages/say";
import type { Size } from "../../server/src/picture/geometry";
import type { Manner } from "../../server/src/picture/layout";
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
  /** Without one, the worker picks the one that suits `room`, the size of the view. */
  readonly manner: Manner | undefined;
  readonly room: Size;
}

export type ToWorker = LayoutRequest | { readonly translation: Translation | undefined };
