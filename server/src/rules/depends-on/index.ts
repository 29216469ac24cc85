import type { Rule } from "../rule";
import { dependsOnDefersData } from "./defers-data";
import { dependsOnInvalid } from "./invalid";
import { dependsOnModule } from "./module";
import { dependsOnRedundant } from "./redundant";
import { dependsOnReplaceable } from "./replaceable";

export const dependsOnRules: readonly Rule[] = [
  dependsOnInvalid,
  dependsOnRedundant,
  dependsOnModule,
  dependsOnDefersData,
  dependsOnReplaceable,
];
