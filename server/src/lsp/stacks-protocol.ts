/** The answer to `tfstrata/stacks`. It comes worded, so that any client can show it. */
import type { Location } from "vscode-languageserver/node";
import type { Message } from "../messages/say";

export interface StacksParams {
  /** Leaves out the stacks and links that only other environments have. */
  readonly environment?: string | undefined;
  readonly draws?: boolean;
}

export interface ListedStack {
  readonly root: string;
  readonly name: string;
  readonly environments: readonly string[];
  /** Of a file to open for it. */
  readonly uri: string | undefined;
  readonly reads: readonly { readonly message: Message; readonly location: Location; readonly isResolved: boolean }[];
}

export interface StacksAnswer {
  /** In the order in which to apply them. */
  readonly steps: readonly (readonly ListedStack[])[];
  /** Of all stacks. */
  readonly environments: readonly string[];
  /** Some stacks are still being read. */
  readonly isWorking: boolean;
  /** Only with `draws`, and not for more stacks than can be laid out. */
  readonly svg?: string | undefined;
}
