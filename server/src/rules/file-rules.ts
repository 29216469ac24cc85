/** What is found about a file as a whole, before there is a graph to check. */
import type { RuleInfo } from "./rule";

export const syntaxError: RuleInfo = {
  code: "syntax-error",
  severity: "error",
  summary: "The text is not HCL.",
};

export const unreadableFile: RuleInfo = {
  code: "unreadable-file",
  severity: "warning",
  summary: "A file or folder cannot be read, so it is not checked.",
};

export const notChecked: RuleInfo = {
  code: "not-checked",
  severity: "warning",
  summary: "A block, a module call or a variable file that is not loaded cannot be checked.",
};

export const invalidSettings: RuleInfo = {
  code: "invalid-settings",
  severity: "warning",
  summary: "An entry of .tfstrata.json is wrong, so it is not used.",
};

export const unusedIgnore: RuleInfo = {
  code: "unused-ignore",
  severity: "warning",
  summary: "An ignore comment silences nothing.",
  faded: true,
};
