/** What may follow a reference and a dot: attributes from the schema, outputs, and the keys of a value. */

import { schemaFor } from "../../catalog/providers";
import type { BlockSchema } from "../../catalog/schemas";
import { say } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import { attributeOf } from "../../syntax/query";
import { isName } from "../../syntax/tokens";
import { isMapping, isSequence, type Value } from "../../values/domain/value";
import { KEY } from "./context";
import { descriptionOf } from "./items";
import { RANK, type Suggestion, typeName } from "./suggestion";

export function attributesAfter(
  root: Root,
  use: ModuleUse,
  target: Declaration,
  steps: readonly string[],
): Suggestion[] {
  const value = valueAfter(root, use, target, steps);
  const entries = value && isMapping(value) && !value.marks ? value.entries : undefined;
  const names = steps.filter((step) => step !== KEY);
  const suggest = (label: string, type?: string, isLikelyUnknown = false): Suggestion => {
    const kind = entries?.get(label)?.kind ?? "unseen";
    const isUnknown = kind === "unknown" || (kind === "unseen" && isLikelyUnknown);
    const note = !isUnknown ? type : type ? say("completion.typed-unknown", { type }) : say("completion.unknown");
    return { label, kind: "attribute", note, rank: RANK.usual };
  };

  const { kind, block } = target;
  // Without a key, a repeated block is a list or a map.
  if (kind !== "local" && repetitionOf(target) && steps.length === 0) return [];
  if (kind === "module" && names.length === 0)
    return [...(use.child(target.name)?.module.declarations.values() ?? [])]
      .filter((each) => each.kind === "output")
      .map((output) => ({ ...suggest(output.name), description: descriptionOf(output) }));
  const schema = nestedSchema(schemaFor(use.module, target), names);
  if (schema)
    return [
      ...[...schema.attributes].map(([name, { type, computed, optional, deprecated }]) => ({
        ...suggest(
          name,
          typeName(type),
          kind === "resource" && computed && (!optional || name === "id") && !attributeOf(block, name),
        ),
        deprecated,
      })),
      ...[...schema.blocks.keys()].map((name) => suggest(name, say("completion.block"))),
    ];
  const ofType = value && "type" in value && value.type?.kind === "object" ? value.type.attributes.keys() : [];
  return [...(entries?.keys() ?? ofType)].filter(isName).map((name) => suggest(name));
}

function nestedSchema(schema: BlockSchema | undefined, names: readonly string[]): BlockSchema | undefined {
  return names.reduce((outer, name) => outer?.blocks.get(name)?.block, schema);
}

/** An index step takes the collection's first item. Nothing for a sensitive value, whose keys must not be shown. */
function valueAfter(
  { plan }: Root,
  use: ModuleUse,
  { address }: Declaration,
  steps: readonly string[],
): Value | undefined {
  let value = plan.search(use, (instance) => instance.valueAt(address))?.found;
  for (const step of steps) {
    if (!value || value.marks) return undefined;
    if (isSequence(value)) value = step === KEY ? value.items[0] : undefined;
    else if (isMapping(value)) value = value.entries.get(step === KEY ? ([...value.entries.keys()][0] ?? "") : step);
    else return undefined;
  }
  return value;
}
