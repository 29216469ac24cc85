/** Terraform 0.11 read another syntax, so what today's refuses is perhaps no mistake in code for it. */
import { say } from "../messages/say";
import { syntaxError } from "../rules/file-rules";
import type { Finding } from "./finding";

const MOST_RELATED = 50;
const BRACKETS = [
  { opener: "[", closer: "]" },
  { opener: "{", closer: "}" },
];

/** The syntax errors among the findings become one info. A bracket that is never closed stays an error, as it was then. */
export function asOldSyntax(findings: readonly Finding[]): Finding[] {
  const unclosed = BRACKETS.map((bracket) => say("syntax.unclosed-bracket", bracket));
  const mayBeOld = ({ code, message }: Finding): boolean => code === syntaxError.code && !unclosed.includes(message);
  const [first, ...others] = findings.filter(mayBeOld);
  const rest = findings.filter((finding) => !mayBeOld(finding));
  if (!first) return rest;
  const message = say("syntax-error.old", { count: others.length + 1, first: first.message });
  const related = others.slice(0, MOST_RELATED).map(({ place, message }) => ({ place, message }));
  return [{ ...first, severity: "info", message, related }, ...rest];
}
