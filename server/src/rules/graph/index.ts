import type { Rule } from "../rule";
import { cycle } from "./cycle";

export const graphRules: readonly Rule[] = [cycle];
