/** What the rules have found in a root, as far as it bears on its rollout. */
import type { Location, Problem } from "./shape";

export interface Finding extends Problem {
  readonly related: readonly Location[];
}

export interface Findings {
  /**
   * The findings of rules that predict a Terraform error. One that depends on an input out of sight has a lower
   * severity.
   */
  readonly errors: readonly Finding[];
  readonly missingOrders: readonly Finding[];
}
