/** What the rules have found in a root, as far as it bears on its rollout. */
import type { Location, Problem } from "./shape";

export interface Finding extends Problem {
  readonly related: readonly Location[];
}

export interface Findings {
  /** Of the rules for what Terraform refuses. One that hangs on an input out of sight is less than an error. */
  readonly errors: readonly Finding[];
  readonly missingOrders: readonly Finding[];
}
