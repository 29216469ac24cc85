/** Resources that own the same remote thing, as the catalog's `conflict` rows describe. */
import type { Rule } from "../rule";
import { conflictingOwners } from "./conflicting-owners";

export const ownershipRules: readonly Rule[] = [conflictingOwners];
