/** The answers to `tfstrata/changes` and `tfstrata/impact`. They come worded, so that any client can show them. */
import type { Location } from "vscode-languageserver/node";
import type { Action } from "../changes/change";
import type { Message } from "../messages/say";

export interface BaseState {
  /** `absent` where nothing is wrong: there is no repository, or the workspace is virtual or not trusted. */
  readonly state: "reading" | "ready" | "off" | "absent" | "failed";
  readonly name?: string;
  /** What the base is, or why there is none and what to do. */
  readonly message: Message;
}

export interface ListedStep {
  readonly message: Message;
  /** Nothing where its file is gone. */
  readonly location?: Location;
}

export interface ListedChange {
  readonly address: string;
  readonly action: Action;
  readonly certain: boolean;
  /** The action in words, as in "perhaps replace". */
  readonly verb: Message;
  readonly remarks: readonly Message[];
  readonly doubt?: Message;
  readonly location?: Location;
  /** The chain from the edit, which comes first. */
  readonly because: readonly ListedStep[];
}

export interface ChangeList {
  readonly root: string;
  readonly environment?: string | undefined;
  readonly name: string;
  /** Of all its changes, as in "1 to replace and 2 to update". */
  readonly counts: string;
  /** The worst first. */
  readonly changes: readonly ListedChange[];
  /** The edits whose effect is out of sight. */
  readonly unseen: readonly ListedStep[];
  /** About the whole root. */
  readonly notes: readonly ListedStep[];
}

export interface ChangesAnswer {
  readonly base: BaseState;
  /** For a status bar. */
  readonly brief: Message;
  readonly summary: Message;
  /** Some roots are still being read. */
  readonly isWorking: boolean;
  /** How many instances are destroyed or replaced, or perhaps so. */
  readonly losses: number;
  /** One of those holds data. */
  readonly losesData: boolean;
  /** Those with something to tell. Roots with a loss come first. */
  readonly roots: readonly ChangeList[];
}

/** In a shared module, which root and which of its calls are meant. The default is the first of each. */
export interface ImpactChoice {
  readonly root?: string | undefined;
  readonly address?: string | undefined;
  readonly environment?: string | undefined;
}

export interface ImpactAnswer extends ChangeList {
  readonly address: string;
  readonly summary: Message;
  /** The choices: each root that reaches the block, and in this root the block's address under each call. */
  readonly roots: readonly { readonly root: string; readonly name: string }[];
  readonly addresses: readonly string[];
  /** What perhaps follows in the stacks that read this one. */
  readonly readers: readonly ChangeList[];
}
