/** Folds and lays out a picture, off the view's own thread. */
import { speak } from "../../server/src/messages/say";
import { bestLayoutOf, type Drawing, type Layout, layoutKeyOf, layoutLike } from "../../server/src/picture/layout";
import { sceneOf } from "../../server/src/picture/scene";
import type { ToWorker } from "./messages";

/** Most keystrokes change no box and no arrow. */
let last: { key: string; layout: Layout } | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("translation" in data) return speak(data.translation);
  const { picture, view, manner, room } = data;
  const scene = sceneOf(picture, view);
  const key = layoutKeyOf(scene);
  if (last?.key !== key || !manner)
    last = { key, layout: manner ? layoutLike(scene, manner) : bestLayoutOf(scene, room) };
  postMessage({ scene, layout: last.layout } satisfies Drawing);
});
