/** What a refactoring gives. `analysis/self-check.ts` then holds it against the present text. */
import type { Message } from "../../messages/say";
import type { FileChange } from "../../text/edit";
import type { Project } from "../project";

export interface Refused {
  /** Why it cannot be done, and what to do instead. */
  readonly refused: Message;
}

export interface Restructuring {
  readonly changes: readonly FileChange[];
  /** The files to delete. */
  readonly deleted?: readonly string[];
  /** What the user must check, because tfstrata cannot. Empty where it is safe. */
  readonly reviews: readonly Message[];
  /** What shows only once the edit is made, for the self-check to ask. */
  reviewsIn?(edited: Project): readonly Message[];
  /** What to run afterwards, in order. */
  readonly steps?: readonly Message[];
  /** The folder of a root that takes over resources. They are forgotten by their own root, and imported by this one. */
  readonly takenOverBy?: string;
  /** Those of them that have no import, without instance keys. That root creates them again, and a review says so. */
  readonly createdAgain?: readonly string[];
  /**
   * A value that may be out of sight, a root's variable, a provider or another stack's output, is read under a new name. The
   * prediction takes that for another value, so only what it is certain of counts.
   */
  readonly renamesUnseenValue?: boolean;
  /** The name is in no state, and no other module knows it. */
  readonly renamesLocal?: boolean;
}

export type Planned = Restructuring | Refused;

/** A refactoring that needs no more than a place in a file. It is planned only once the user picks it. */
export interface Offer {
  /** The same for the same text and place. */
  readonly id: string;
  readonly kind: "extract" | "inline" | "rewrite";
  readonly title: Message;
  plan(): Planned;
}

/** Some declarations of one module, by their addresses in it, such as `aws_vpc.main` or `module.app`. */
export interface Selection {
  readonly dir: string;
  readonly addresses: readonly string[];
}
