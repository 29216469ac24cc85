/**
 * A root as a person would draw it, for `tfstrata graph`, the graph view and the tree view.
 *
 * The graph becomes a `Picture` of blocks, which is folded into a `Scene` of boxes, which is laid out as a
 * `Drawing`. All three are plain data. Only the first step needs the analysis: the others run in a browser too.
 */
import type { Layer, PropertyName } from "../catalog/model";
import type { Verdict } from "../features/change-words";

/** Where in the source a box, frame or arrow comes from. */
export interface Origin {
  /** Unique in its picture, and the same wherever the text moves. */
  readonly id: string;
  /** An index into `Picture.files`. */
  readonly file: number;
  readonly range: readonly [line: number, character: number, endLine: number, endCharacter: number];
}

/** A lookup is a data source that waits for no resource, so no order runs through it. */
export type ItemKind = Layer | "data" | "lookup" | "unseen-module" | "other";

export interface Item {
  readonly address: string;
  readonly kind: ItemKind;
  readonly type: string;
  readonly name: string;
  /** The address of the call that it lies in. Empty in the root module. */
  readonly module: string;
  readonly system?: { readonly name: string; readonly anchor: string };
  readonly reason?: string;
  readonly properties: readonly { readonly name: PropertyName; readonly reason: string }[];
  readonly onCycle: boolean;
  /** With the inputs in sight, its `count` or `for_each`, or that of a call above it, gives it no instance. */
  readonly isOff?: boolean | undefined;
  /** With a base, one for each of its instances that does not stay as it is. */
  readonly changes?: readonly Verdict[] | undefined;
  readonly origin: Origin;
}

/** `implied` is an order that no expression gives: that of a provider, or of a module call's start or end. */
export type LinkKind = "reference" | "depends-on" | "redundant" | "implied";

/** From what waits to what it waits for, through any locals, variables and outputs between them. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly kind: LinkKind;
  readonly onCycle: boolean;
  readonly reason: string;
  readonly origin: Origin;
}

interface Call {
  readonly address: string;
  readonly name: string;
  /** The address of the call around it. */
  readonly module: string;
  readonly origin: Origin;
}

export interface Picture {
  readonly items: readonly Item[];
  readonly links: readonly Link[];
  /** The calls whose modules are in sight, callers first. */
  readonly calls: readonly Call[];
  readonly files: readonly string[];
}

/** Of the request `tfstrata/picture`. `root` and `version` are those of the last answer, if there was one. */
export interface PictureParams {
  readonly uri: string;
  readonly root?: string;
  readonly version?: string;
  /** Where the root has it, the picture is of this environment. */
  readonly environment?: string | undefined;
}

export interface PictureAnswer {
  readonly root: string;
  readonly name: string;
  readonly version: string;
  /** With URIs as its files. Absent while the version is the same. */
  readonly picture?: Picture;
}
