import { say } from "../../messages/say";
import type { RootRule } from "../rule";

export const includeInvalid: RootRule = {
  code: "include-invalid",
  severity: "error",
  summary: say("include-invalid.summary"),
  scope: "root",

  check: ({ unit, graph }) =>
    (unit?.faults ?? []).map(({ span, message, doubt }) => ({ use: graph.root, span, message, severity: doubt })),
};
