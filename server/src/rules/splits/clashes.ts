/** Inline entries are a set, in which a repeated or empty one does no harm. As resources of their own, those fail. */
import type { Split } from "../../catalog/kinds/split";
import { parseSnippet } from "../../edits/snippet";
import { declarationsNaming } from "../../graph/mentions";
import { say } from "../../messages/say";
import type { Module } from "../../module/module";
import { namedBy } from "../../resolve/address";
import { textOf } from "../../text/span";
import { plainOf } from "../../values/domain/inspect";
import { isSequence, type Value } from "../../values/domain/value";
import { CannotSplit } from "./cannot-split";
import { ownerRepetition, type PlanTimeIn } from "./levels";
import { enumerated, guardedLevels, ONCE, type Repetition } from "./repetition";
import type { Standalone } from "./write";

/** A standalone resource: a new one, or one that the module has already. */
interface Holder {
  readonly type: string;
  readonly repetition: Repetition;
  readonly texts: ReadonlyMap<string, string>;
}

/** Judges by the values in sight. `owner` is an address in `module`. */
export function requireDistinct(
  split: Split,
  module: Module,
  owner: string,
  resources: readonly Standalone[],
  planTimeIn: PlanTimeIn,
): void {
  const names = identifyingArgumentsOf(split);
  if (names.length === 0) return;
  const added = resources.map(({ type, spec }) => ({
    type,
    repetition: spec.repetition,
    texts: new Map(spec.arguments.map(({ name, text }) => [name, text])),
  }));
  const existing = existingIn(module, owner, split);
  if (existing.length === 0 && added.length === 1 && added[0]?.repetition.levels.length === 0) return;
  const listOf = (holders: readonly Holder[]): string =>
    `[${holders.flatMap((holder) => identitiesOf(holder, owner, split.link[0], names) ?? []).join(", ")}]`;
  const inEachCall = planTimeIn(ONCE).valuesOf(`[${listOf(added)}, ${listOf(existing)}]`);
  for (const lists of inEachCall) {
    const [own = [], others = []] = isSequence(lists) ? lists.items.map(knownStringsIn) : [];
    const taken = new Set(others);
    if (own.some((identity) => taken.has(identity) || !taken.add(identity)))
      throw new CannotSplit((moved) => say("split.cannot.repeated", moved));
  }
}

export function requireSources(split: Split, resources: readonly Standalone[], planTimeIn: PlanTimeIn): void {
  const sources = sourceArgumentsOf(split);
  for (const { spec } of resources) {
    const source = spec.arguments.find(({ name }) => sources.includes(name));
    const values = source ? planTimeIn(spec.repetition).valuesOf(source.text) : [];
    if (values.some((value) => plainOf(value) === ""))
      throw new CannotSplit((moved) => say("split.cannot.empty-element", moved));
  }
}

/** What the cloud tells entries apart by: a name, a destination, or a protocol with its ports and its source. */
function identifyingArgumentsOf(split: Split): string[] {
  const { namedBy: naming = [], omits, fields } = split;
  const identifying = new Set([...naming, ...(omits ? [omits.when, ...omits.fields] : [])]);
  return [...[...identifying].flatMap((field) => fields[field] ?? []), ...sourceArgumentsOf(split)];
}

function sourceArgumentsOf({ sources = {} }: Split): string[] {
  return Object.values(sources).map(({ argument }) => argument);
}

function existingIn(module: Module, owner: string, { parts }: Split): Holder[] {
  return declarationsNaming(module, owner)
    .filter(({ kind, type }) => kind === "resource" && parts.some(({ standalone }) => standalone === type))
    .map((declaration) => ({
      type: declaration.type,
      repetition: ownerRepetition(declaration).repetition,
      texts: new Map(declaration.block.attributes.map(({ name, value }) => [name, textOf(value)])),
    }));
}

/** An expression that gives a string for each instance. Nothing for a resource that does not name the owner itself. */
function identitiesOf(
  { type, repetition, texts }: Holder,
  owner: string,
  link: string,
  names: readonly string[],
): string | undefined {
  const linked = namedBy(parseSnippet(texts.get(link) ?? "null"));
  if (linked?.address !== owner || !names.some((name) => texts.has(name))) return undefined;
  const [step] = linked.steps;
  const key = step?.kind === "index" ? textOf(step.key) : undefined;
  const parts = [key, ...names.map((name) => texts.get(name))].map((text) => `tostring(${text ?? "null"}\n)`);
  return enumerated({ ...ONCE, levels: guardedLevels(repetition) }, `jsonencode(["${type}", ${parts.join(", ")}])`);
}

function knownStringsIn(value: Value): string[] {
  if (isSequence(value)) return value.items.flatMap(knownStringsIn);
  const plain = plainOf(value);
  return typeof plain === "string" ? [plain] : [];
}
