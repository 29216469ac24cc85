/** What editing an argument does to a resource that is deployed. It needs no base. */

import { forcesReplacement, holdsData } from "../catalog/replacement";
import type { Answer } from "../catalog/replacement-rules";
import { isIgnoredWhole } from "../changes/lifecycle";
import { say } from "../messages/say";
import type { Declaration } from "../module/declaration";
import { type Passage, sayInline } from "./markdown";
import type { ProviderBlock } from "./provider-blocks";

/** For a change to any other value. For a nested block, for adding or removing one. */
export function replacesOnEdit({ kind, type, path, provider }: ProviderBlock, name: string): Answer {
  if (kind !== "resource") return "no";
  return forcesReplacement(type, [...path, name], { unknown: true, constraints: provider.constraints });
}

/** Nothing for what updates in place. */
export function describeReplacing(
  declaration: Declaration,
  block: ProviderBlock,
  name: string,
  kind: "argument" | "block",
): Passage[] {
  const { type, address } = declaration;
  const answer = replacesOnEdit(block, name);
  if (answer === "no") return [];
  const values = { name: [...block.path, name].join("."), address };
  const paragraph = isIgnoredWhole(declaration, values.name)
    ? sayInline("hover.replaces.ignored", values)
    : [
        ...sayInline(`hover.replaces.${kind}.${answer}`, values),
        ...(holdsData(type, declaration.block) ? [" ", say("hover.replaces.data")] : []),
      ];
  return [{ paragraph }];
}
