/** What editing an argument does to a resource that is deployed. It needs no base. */
import { type Answer, forcesReplacement, holdsData } from "../catalog/replacement";
import { ignoredIn } from "../changes/lifecycle";
import { say } from "../messages/say";
import type { Declaration } from "../module/declaration";
import { type Passage, sayInline } from "./markdown";

/** For a change to any other value. For a nested block, for adding or removing one. */
export function replacesOnEdit(type: string, path: readonly string[]): Answer {
  return forcesReplacement(type, path, { unknown: true });
}

/** Nothing for what updates in place. */
export function describeReplacing(
  declaration: Declaration,
  path: readonly string[],
  kind: "argument" | "block",
): Passage[] {
  const { type, address } = declaration;
  const answer = declaration.kind === "resource" ? replacesOnEdit(type, path) : "no";
  if (answer === "no") return [];
  const [top = "", ...inner] = path;
  const isIgnored = ignoredIn(declaration, top).some((steps) =>
    steps.filter((step) => typeof step === "string").every((name, depth) => name === inner[depth]),
  );
  const values = { name: path.join("."), address };
  const paragraph = isIgnored
    ? sayInline("hover.replaces.ignored", values)
    : [
        ...sayInline(`hover.replaces.${kind}.${answer}`, values),
        ...(holdsData(type) ? [" ", say("hover.replaces.data")] : []),
      ];
  return [{ paragraph }];
}
