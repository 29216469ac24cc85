/** Decides what the plan does to each instance of a resource, and what others then read from it. */
import { heldIn, providerDefaultsOf } from "../catalog/deployed";
import { type Answer, unknownInUpdate } from "../catalog/replacement";
import { expanderOf } from "../module/declaration";
import { mayDeclare } from "../module/module";
import { namedBy } from "../resolve/address";
import { referencesOf } from "../resolve/references";
import type { Expression } from "../syntax/ast";
import { DYNAMIC, mentions } from "../values/domain/types";
import { NULL, string, typeOf, UNSEEN, unknown, type Value } from "../values/domain/value";
import { attempt } from "../values/language/evaluate";
import { typeFrom } from "../values/walk/schema-types";
import { memberAt } from "./access-terms";
import { isUnseenKeys } from "./address";
import { changedPerhaps, deployedAttribute, newAttribute, objectWith, trailOf } from "./attributes";
import type { Comparison, Outcome, Trigger } from "./comparison";
import { type Difference, differencesIn } from "./differences";
import { isSameArgument } from "./edits";
import { importOf } from "./imports";
import { ignoredIn, keeping, triggersOf } from "./lifecycle";
import { likenessOf } from "./likeness";
import type { Placed } from "./placed";
import { carriesValue } from "./reach";
import { type Deployed, mayBeSame } from "./state";

const KEPT: Outcome = {
  action: "keep",
  isCertain: true,
  changes: "no",
  prior: undefined,
  isGuessed: false,
  differences: [],
  trigger: undefined,
};
const OUT_OF_SIGHT: Outcome = { ...KEPT, action: "unseen", isCertain: false };

export function outcomeOf(comparison: Comparison, placed: Placed): Outcome {
  return placed.part("outcome", () => decide(comparison, placed), OUT_OF_SIGHT);
}

function decide(comparison: Comparison, placed: Placed): Outcome {
  const { state, reach } = comparison;
  if (!reach.has(placed.node)) return KEPT;
  const { all, byIdentity } = state.at(placed.path);
  const exact = byIdentity.get(placed.identity);
  const prior = exact ?? all.find(({ path }) => mayBeSame(path, placed.path));
  if (!prior) {
    if (state.isInsideUnseen(placed.path) || state.arrivalFromUnseen(placed.path)) return OUT_OF_SIGHT;
    const imported = placed.node.kind === "resource" && importOf(comparison.planned, placed);
    if (imported) return { ...KEPT, action: "import", isCertain: false, changes: "perhaps" };
    return { ...KEPT, action: "create", changes: "yes" };
  }
  const found = { ...KEPT, prior, isGuessed: !exact, changes: exact ? "no" : "perhaps" } as const;
  if (comparison.isSupposed(placed.node, placed)) return { ...found, action: "replace", changes: "yes" };
  const differences = differencesOf(comparison, placed, prior).sort((a, b) => weightOf(b) - weightOf(a));
  const [first] = differences;
  if (placed.node.opaque) return { ...found, differences };
  const weight = first ? weightOf(first) : 0;
  const fired = weight === REPLACES ? undefined : triggerOf(comparison, placed);
  const trigger = fired && (fired.isCertain || weight < MAY_REPLACE) ? fired : undefined;
  if (!first && !trigger) return found;
  const isReplaced = !!trigger || weight >= MAY_REPLACE;
  const isCertain = trigger?.isCertain ?? (weight === REPLACES || weight === UPDATES);
  const changes = exact && (isCertain || differences.some((each) => each.isCertain)) ? "yes" : "perhaps";
  return { ...found, action: isReplaced ? "replace" : "update", isCertain, changes, differences, trigger };
}

const [REPLACES, MAY_REPLACE, UPDATES] = [5, 3, 2];

function weightOf({ forces, isCertain }: Difference): number {
  if (forces === "no") return isCertain ? UPDATES : 1;
  return forces === "yes" && isCertain ? REPLACES : MAY_REPLACE + Number(isCertain);
}

function differencesOf(comparison: Comparison, placed: Placed, { placed: before }: Deployed): Difference[] {
  const subject = { placed, chosen: (name: string) => deployedAttribute(comparison.deployed, before, name) };
  const own = namesToCompare(comparison, placed, before).flatMap((name) => {
    if (ignoredIn(placed.declaration, name).some((steps) => steps.length === 0)) return [];
    return differencesIn(subject, name, before.written(name), plannedArgument(placed, before, name));
  });
  return [...own, ...providerDifferences(comparison, placed, before)];
}

/** An argument with the same text, which names nothing that an edit reaches, is the same. */
function namesToCompare({ edits, reach }: Comparison, placed: Placed, before: Placed): string[] {
  const { node, declaration } = placed;
  const { module } = node.use;
  // A name that is declared nowhere is most often still being typed.
  const unfinished = referencesOf(declaration.block)
    .filter(({ address, name }) => !module.declarations.has(address) && !mayDeclare(module, name))
    .map(({ path }) => path[0]);
  const names = [...new Set([...placed.argumentNames(), ...before.argumentNames()])].filter(
    (name) => !unfinished.includes(name),
  );
  const reached = new Set(
    node.waitsFor
      .filter((edge) => edge.reference && carriesValue(edge) && reach.has(edge.to))
      .map(({ reference }) => reference?.path[0]),
  );
  const isTouched = (name: string): boolean =>
    reached.has(name) || !isSameArgument(before.declaration.block, declaration.block, name);
  const repeater = expanderOf(declaration)?.name;
  const isElsewhere = before.identity !== placed.identity || before.node.use.module.dir !== module.dir;
  return isElsewhere || (repeater && isTouched(repeater)) || edits.readsChangedFile(node)
    ? names
    : names.filter(isTouched);
}

/** With the deployed values in place of what `ignore_changes` names. */
function plannedArgument(placed: Placed, before: Placed, name: string): Value {
  return ignoredIn(placed.declaration, name).reduce(
    (value, steps) => keeping(steps, before.written(name), value),
    placed.written(name),
  );
}

/** A provider's default tags are part of each resource that takes tags. */
function providerDifferences({ deployed, planned }: Comparison, placed: Placed, before: Placed): Difference[] {
  const defaults = providerDefaultsOf(placed.declaration.type);
  if (!defaults || !placed.schema?.attributes.has(defaults.into)) return [];
  const provider = planned.providerOf(placed);
  if (!provider || ignoredIn(placed.declaration, defaults.into).length > 0) return [];
  const [old, fresh] = [
    deployed.providerOf(before)?.written(defaults.written) ?? NULL,
    provider.written(defaults.written),
  ];
  const likeness = provider.declaration.block.broken ? "same" : likenessOf(old, fresh);
  if (likeness === "same") return [];
  const isCertain = likeness === "different";
  return [{ path: [defaults.into], isCertain, forces: "no", before: old, after: fresh, isSecret: true }];
}

function triggerOf(comparison: Comparison, placed: Placed): Trigger | undefined {
  const fired = triggersOf(placed.declaration).flatMap((entry) => firedBy(comparison, placed, entry));
  return fired.find(({ isCertain }) => isCertain) ?? fired[0];
}

/** An update or a replacement fires it, and a creation does not. An attribute must also differ, or be unknown. */
function firedBy(comparison: Comparison, { module, scope }: Placed, span: Expression): Trigger[] {
  const { planned, deployed, reach } = comparison;
  const named = namedBy(span);
  const node = named?.kind === "resource" ? planned.graph.nodeAt(module.use, named.address) : undefined;
  if (!named || !node || !reach.has(node)) return [];
  const steps = named.steps.map((step) =>
    step.kind === "attribute"
      ? string(step.name)
      : step.kind === "index"
        ? (attempt(step.key, scope) ?? UNSEEN)
        : UNSEEN,
  );
  const key = named.steps[0]?.kind === "index" ? steps.shift() : undefined;
  return planned.placedIn(module, node).flatMap((source) => {
    const own = source.path.at(-1)?.key;
    if (key && "value" in key && !isUnseenKeys(own) && key.value !== own) return [];
    const { action, prior, changes } = outcomeOf(comparison, source);
    if (!prior || (action !== "update" && action !== "replace")) return [];
    const [name, ...rest] = steps;
    let likeness = "different";
    if (name?.kind === "string") {
      const before = deployedAttribute(deployed, prior.placed, name.value);
      const after = plannedAttribute(comparison, source, name.value);
      likeness = likenessOf(rest.reduce(memberAt, before), rest.reduce(memberAt, after));
    }
    const isNamed = !isUnseenKeys(own) && key?.kind !== "unseen";
    return likeness === "same"
      ? []
      : { span, source, isCertain: changes === "yes" && likeness === "different" && isNamed };
  });
}

export function plannedObject(comparison: Comparison, placed: Placed): Value {
  return objectWith(placed, (name) => plannedAttribute(comparison, placed, name));
}

function plannedAttribute(comparison: Comparison, placed: Placed, name: string): Value {
  const { planned, deployed } = comparison;
  const { action, prior, isCertain, isGuessed, differences } = outcomeOf(comparison, placed);
  if (!prior) return newAttribute(planned, placed, name, placed.written(name), action === "create");
  if (action === "replace") {
    const given = isCertain ? placed.written(name) : plannedArgument(placed, prior.placed, name);
    return newAttribute(planned, placed, name, given, isCertain && !isGuessed);
  }
  const kept = deployedAttribute(deployed, prior.placed, name);
  if (action !== "update") return kept;
  if (differences.some(({ path }) => path[0] === name))
    return newAttribute(planned, placed, name, plannedArgument(placed, prior.placed, name), false);
  return placed.written(name).kind === "null" ? afterUpdate(placed, prior.placed, name, differences, kept) : kept;
}

/** An attribute that the block does not write. Most keep their values through an update. */
function afterUpdate(
  placed: Placed,
  before: Placed,
  name: string,
  differences: readonly Difference[],
  kept: Value,
): Value {
  const { type } = placed.declaration;
  const held = heldIn(type, name, false);
  const attribute = placed.schema?.attributes.get(name);
  const causes =
    held?.kind === "echo"
      ? differences.filter((each) => each.path[0] === held.of && likenessOf(each.before, each.after) !== "same")
      : differences;
  const answer: Answer = held?.kind === "echo" ? "yes" : attribute?.computed ? unknownInUpdate(type, name) : "no";
  if (answer === "no" || causes.length === 0) return kept;
  const source = held?.kind === "echo" ? typeOf(plannedArgument(placed, before, held.of)) : undefined;
  const made = source && !mentions(source, "unseen") ? source : attribute ? typeFrom(attribute.type) : DYNAMIC;
  const isCertain = answer === "yes" && causes.some((each) => each.isCertain);
  return isCertain ? unknown(made, trailOf(placed, name)) : changedPerhaps(placed, name, made);
}
