/** What is on show of a picture: boxes, the frames of unfolded groups around them, and arrows. */

import { LAYERS, type Layer, PROPERTIES, type PropertyName } from "../catalog/model";
import { countsOf, type Verdict, worstFirst } from "../features/change-words";
import { type Message, say } from "../messages/say";
import { type Arrow, arrowsBetween } from "./arrows";
import { relatedTo } from "./focus";
import { type Group, isGroup, type Part, partsOf } from "./groups";
import type { Item, ItemKind, Origin, Picture } from "./picture";

export interface View {
  /** Addresses. Only they, what they wait for and what waits for them are shown. */
  readonly focus?: readonly string[];
  /** Addresses. Nothing else is shown. */
  readonly only?: readonly string[];
  /** An address whose groups are unfolded. */
  readonly reveal?: string;
  /** Whether each group is folded, by its id. Other groups are unfolded level by level while the scene stays readable. */
  readonly folded?: ReadonlyMap<string, boolean>;
  /** How many boxes count as readable, where the room is small. */
  readonly mostBoxes?: number;
  /** Whether lookups are shown. By default they are in a small picture. */
  readonly lookups?: boolean;
  /** Folds nothing and leaves nothing out. */
  readonly whole?: boolean;
}

export interface Frame {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  /** The id of the frame around it. */
  readonly parent: string | undefined;
  readonly origin?: Origin;
}

export interface Box extends Frame {
  readonly kind: ItemKind | "folded";
  readonly marks: readonly PropertyName[];
  readonly onCycle: boolean;
  /** All that it stands for has no instance. */
  readonly isOff?: boolean | undefined;
  /** The worst of what applying does to it. */
  readonly change: Verdict | undefined;
  /** The addresses of the items that it stands for. */
  readonly holds: readonly string[];
  /** In a folded box, the resources of each Layer. */
  readonly layers: readonly { readonly layer: Layer; readonly count: number }[];
  /** A heading, then sentences. */
  readonly notes: readonly string[];
}

export interface Scene {
  readonly boxes: readonly Box[];
  /** The outer ones first. */
  readonly frames: readonly Frame[];
  readonly arrows: readonly Arrow[];
  /** The arrows that are not drawn, because others imply them. */
  readonly omitted: readonly Arrow[];
  readonly lookups: boolean;
}

export const READABLE_BOXES = 48;

export function sceneOf(picture: Picture, view: View = {}): Scene {
  const related = view.focus ? relatedTo(view.focus, picture.links) : view.only && new Set(view.only);
  const wanted = picture.items.filter(({ address }) => related?.has(address) ?? true);
  const lookups = view.whole || (view.lookups ?? wanted.length <= READABLE_BOXES);
  const isAskedFor = ({ address }: Item): boolean => address === view.reveal;
  const top = partsOf(
    picture,
    wanted.filter((item) => lookups || item.kind !== "lookup" || isAskedFor(item)),
  );
  const openLevels = readableLevelsOf(top, view.mostBoxes ?? READABLE_BOXES);
  const isFolded = ({ id, items }: Group, level: number): boolean =>
    !view.whole && !items.some(isAskedFor) && (view.folded?.get(id) ?? level >= openLevels);

  const boxes: Box[] = [];
  const frames: Frame[] = [];
  const queue = top.map((part): { part: Part; level: number; parent?: string } => ({ part, level: 0 }));
  for (const { part, level, parent } of queue) {
    if (!isGroup(part)) boxes.push(boxOfItem(part, parent));
    else if (isFolded(part, level)) boxes.push(boxOfGroup(part, parent));
    else {
      const { id, type, name, origin } = part;
      frames.push({ id, type, name, origin, parent });
      queue.push(...part.parts.map((inner) => ({ part: inner, level: level + 1, parent: id })));
    }
  }
  return { boxes, frames, lookups, ...arrowsBetween(boxes, picture.links, view.whole ?? false) };
}

function readableLevelsOf(top: readonly Part[], mostBoxes: number): number {
  let parts = top;
  for (let levels = 0; parts.some(isGroup); levels++) {
    parts = parts.flatMap((part) => (isGroup(part) ? part.parts : part));
    if (parts.length > mostBoxes) return levels;
  }
  return Number.POSITIVE_INFINITY;
}

function boxOfItem(item: Item, parent: string | undefined): Box {
  const { address, kind, type, name, origin, onCycle, isOff, reason, properties } = item;
  const layer = LAYERS.find((each) => each === kind);
  const { change, counts } = changesAmong([item]);
  const notes = [
    address,
    ...counts,
    ...(onCycle ? [say("picture.box.on-cycle")] : []),
    ...(isOff ? [say("picture.box.off")] : []),
    ...(reason ? [layer ? `${layer}: ${reason}` : reason] : []),
    ...properties.map((property) => `${property.name}: ${property.reason}`),
  ];
  const marks = properties.map((property) => property.name);
  return {
    id: address,
    kind,
    type,
    name,
    origin,
    parent,
    onCycle,
    isOff,
    change,
    marks,
    holds: [address],
    layers: [],
    notes,
  };
}

function boxOfGroup({ id, type, name, origin, items }: Group, parent: string | undefined): Box {
  const layers = LAYERS.map((layer) => ({ layer, count: items.filter(({ kind }) => kind === layer).length }));
  const marks = PROPERTIES.filter((mark) => items.some(({ properties }) => properties.some((p) => p.name === mark)));
  const holds = items.map(({ address }) => address);
  const onCycle = items.some((item) => item.onCycle);
  const { change, counts } = changesAmong(items);
  const notes = [
    `${type}: ${name}`,
    ...counts,
    ...(onCycle ? [say("picture.box.has-cycle")] : []),
    say("picture.box.contents", {
      total: contentsOf({ layers, holds }),
      layers: layers.map(({ layer, count }) => say("summary.layer-count", { count, layer })).join(", "),
    }),
    ...(marks.length > 0 ? [say("picture.box.properties", { names: marks.join(", ") })] : []),
  ];
  return {
    id,
    kind: "folded",
    type,
    name,
    origin,
    parent,
    onCycle,
    isOff: items.every(({ isOff }) => isOff),
    change,
    marks: [],
    holds,
    layers,
    notes,
  };
}

function changesAmong(items: readonly Item[]): { change: Verdict | undefined; counts: Message[] } {
  const all = items.flatMap(({ changes = [] }) => changes).sort(worstFirst);
  return { change: all[0], counts: all.length > 0 ? [say("picture.box.changes", { counts: countsOf(all) })] : [] };
}

export function contentsOf({ layers, holds }: Pick<Box, "layers" | "holds">): Message {
  const resources = layers.reduce((sum, { count }) => sum + count, 0);
  return resources > 0
    ? say("picture.box.resources", { count: resources })
    : say("picture.box.blocks", { count: holds.length });
}
