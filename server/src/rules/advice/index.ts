/** What `plan` accepts, and `apply` or the next change breaks. */
import type { Rule } from "../rule";
import { countIndexShift } from "./count-index-shift";
import { hiddenDependency } from "./hidden-dependency";
import { notReady } from "./not-ready";
import { runtimeConfigDrift } from "./runtime-config-drift";

export const adviceRules: readonly Rule[] = [hiddenDependency, notReady, runtimeConfigDrift, countIndexShift];
