import type { Span } from "../../text/span";

export interface Name {
  /** The folder of the module that declares it. */
  readonly dir: string;
  readonly address: string;
}

export interface Mention extends Name {
  readonly span: Span;
  /** The ends of a `moved` block are `history`: addresses in a state, which a rename leaves as they are. */
  readonly role: "declaration" | "use" | "history";
}
