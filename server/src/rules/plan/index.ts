import type { Rule } from "../rule";
import { countType, countUnknown } from "./count";
import { countAndForEach } from "./count-and-for-each";
import { forEachSensitive, forEachType, forEachUnknown, importForEachUnknown } from "./for-each";
import { importUnknown } from "./imports";
import { missingInstanceKey, unexpectedInstanceKey } from "./instance-keys";
import { stackBoundary } from "./stack-boundary";

export const planRules: readonly Rule[] = [
  countUnknown,
  forEachUnknown,
  importForEachUnknown,
  forEachSensitive,
  forEachType,
  countType,
  countAndForEach,
  missingInstanceKey,
  unexpectedInstanceKey,
  stackBoundary,
  importUnknown,
];
