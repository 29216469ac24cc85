/** Folds and lays out a picture, off the view's own thread. */
import { bestLayoutOf, type Drawing, type Layout, layoutKeyOf, layoutOf } from "../../server/src/picture/layout";
import { sceneOf } from "../../server/src/picture/scene";
import type { LayoutRequest } from "./messages";

/** Most keystrokes change no box and no arrow. */
let last: { key: string; layout: Layout } | undefined;

addEventListener("message", ({ data: { picture, view, flow, room } }: MessageEvent<LayoutRequest>) => {
  const scene = sceneOf(picture, view);
  const key = layoutKeyOf(scene);
  if (last?.key !== key || last.layout.flow !== flow)
    last = { key, layout: flow ? layoutOf(scene, flow) : bestLayoutOf(scene, room) };
  postMessage({ scene, layout: last.layout } satisfies Drawing);
});
