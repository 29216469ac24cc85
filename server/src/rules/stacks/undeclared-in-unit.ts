import { say, sentences } from "../../messages/say";
import { nearestTo } from "../../text/nearest";
import { undeclaredReference } from "../graph/undeclared-reference";
import type { RootRule } from "../rule";

export const undeclaredInUnit: RootRule = {
  code: undeclaredReference.code,
  severity: "error",
  summary: undeclaredReference.summary,
  scope: "root",

  check: ({ unit, graph }) =>
    (unit?.undeclared ?? []).map(({ root, name, at, declared }) => {
      const meant = nearestTo(name, declared);
      const message = sentences(
        say(`undeclared-reference.unit-${root}`, { name }),
        meant ? say("spelling.did-you-mean", { meant }) : say("undeclared-reference.declare"),
      );
      return { use: graph.root, span: at, message };
    }),
};
