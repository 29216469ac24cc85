/** What a view shows of a picture before the user has chosen anything. */
import { OVERVIEW_SCALE } from "./captions";
import type { Size } from "./geometry";
import { bestLayoutOf, type Drawing } from "./layout";
import type { Picture } from "./picture";
import { READABLE_BOXES, type Scene, sceneOf, type View } from "./scene";

/** Fewer say too little, as where a root is one call. */
const FEWEST_BOXES = 3;

/** A large picture is folded further, if that lets all of it be read in the room. */
export function openingOf(picture: Picture, view: View, room: Size): Drawing {
  const drawn = (scene: Scene): Drawing => ({ scene, layout: bestLayoutOf(scene, room) });
  const fits = ({ layout }: Drawing): boolean =>
    Math.min(room.width / layout.width, room.height / layout.height) >= OVERVIEW_SCALE;
  const usual = drawn(sceneOf(picture, view));
  const isChosen = view.focus || view.only || view.reveal || view.folded?.size;
  if (isChosen || picture.items.length <= READABLE_BOXES) return usual;

  let drawing = usual;
  while (!fits(drawing)) {
    const mostBoxes = drawing.scene.boxes.length - 1;
    const scene = sceneOf(picture, { ...view, mostBoxes });
    if (scene.boxes.length > mostBoxes || scene.boxes.length < FEWEST_BOXES) return usual;
    drawing = drawn(scene);
  }
  return drawing;
}
