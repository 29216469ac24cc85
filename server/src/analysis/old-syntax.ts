/** Terraform 0.11 read another syntax, so what today's refuses is perhaps no mistake in code for it. */
import { say } from "../messages/say";
import { syntaxError } from "../rules/file-rules";
import type { Finding } from "./finding";

const MOST_RELATED = 50;

/** The syntax errors among the findings become one info. */
export function asOldSyntax(findings: readonly Finding[]): Finding[] {
  const [first, ...others] = findings.filter(({ code }) => code === syntaxError.code);
  const rest = findings.filter(({ code }) => code !== syntaxError.code);
  if (!first) return rest;
  const message = say("syntax-error.old", { count: others.length + 1, first: first.message });
  const related = others.slice(0, MOST_RELATED).map(({ place, message }) => ({ place, message }));
  return [{ ...first, severity: "info", message, related }, ...rest];
}
