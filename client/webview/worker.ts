/** Folds and lays out a picture, off the view's own thread. */
import { speak } from "../../server/src/messages/say";
import { type Drawing, type Layout, layoutKeyOf, layoutLike, type Manner } from "../../server/src/picture/layout";
import { openingOf } from "../../server/src/picture/opening";
import { type Scene, sceneOf } from "../../server/src/picture/scene";
import type { ToWorker } from "./messages";

/** Most keystrokes change no box and no arrow. */
let last: { key: string; layout: Layout } | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("translation" in data) return speak(data.translation);
  const { picture, view, manner, room } = data;
  const drawing = manner ? redrawn(sceneOf(picture, view), manner) : openingOf(picture, view, room);
  last = { key: layoutKeyOf(drawing.scene), layout: drawing.layout };
  postMessage(drawing);
});

function redrawn(scene: Scene, manner: Manner): Drawing {
  return { scene, layout: last?.key === layoutKeyOf(scene) ? last.layout : layoutLike(scene, manner) };
}
