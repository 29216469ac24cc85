/** What is found about a file as a whole, before there is a graph to check. */

import { say } from "../messages/say";
import type { RuleInfo } from "./rule";

export const syntaxError: RuleInfo = {
  code: "syntax-error",
  severity: "error",
  summary: say("syntax-error.summary"),
};

export const unreadableFile: RuleInfo = {
  code: "unreadable-file",
  severity: "warning",
  summary: say("unreadable-file.summary"),
};

export const notChecked: RuleInfo = {
  code: "not-checked",
  severity: "warning",
  summary: say("not-checked.summary"),
};

export const invalidSettings: RuleInfo = {
  code: "invalid-settings",
  severity: "warning",
  summary: say("invalid-settings.summary"),
};

export const unusedIgnore: RuleInfo = {
  code: "unused-ignore",
  severity: "warning",
  summary: say("unused-ignore.summary"),
  faded: true,
};
