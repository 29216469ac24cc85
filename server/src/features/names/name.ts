import type { Span } from "../../text/span";

export interface Name {
  /** The folder of the module that declares it. */
  readonly dir: string;
  readonly address: string;
}

export interface Mention extends Name {
  readonly span: Span;
  /**
   * A rename leaves two of these as they are. The ends of a `moved` block are `history`: addresses in a state. A test's
   * variable is `shared` where it serves another module too.
   */
  readonly role: "declaration" | "use" | "history" | "shared";
}
