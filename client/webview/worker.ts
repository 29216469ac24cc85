/** Folds and lays out a picture, off the view's own thread. */
import { bestLayoutOf, type Drawing, type Layout, layoutKeyOf, layoutLike } from "../../server/src/picture/layout";
import { sceneOf } from "../../server/src/picture/scene";
import type { LayoutRequest } from "./messages";

/** Most keystrokes change no box and no arrow. */
let last: { key: string; layout: Layout } | undefined;

addEventListener("message", ({ data: { picture, view, manner, room } }: MessageEvent<LayoutRequest>) => {
  const scene = sceneOf(picture, view);
  const key = layoutKeyOf(scene);
  if (last?.key !== key || !manner)
    last = { key, layout: manner ? layoutLike(scene, manner) : bestLayoutOf(scene, room) };
  postMessage({ scene, layout: last.layout } satisfies Drawing);
});
