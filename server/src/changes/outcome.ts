/** Decides what the plan does to each instance of a resource, and what others then read from it. */
import { heldIn } from "../catalog/deployed";
import { unknownInUpdate } from "../catalog/replacement";
import type { Answer } from "../catalog/replacement-rules";
import { expanderOf } from "../module/declaration";
import { namedBy } from "../resolve/address";
import type { Expression } from "../syntax/ast";
import { DYNAMIC, mentions } from "../values/domain/types";
import { string, typeOf, UNSEEN, unknown, type Value } from "../values/domain/value";
import { attempt } from "../values/language/evaluate";
import { typeFrom, typeOfBlock } from "../values/walk/schema-types";
import { memberAt } from "./access-terms";
import { isUnseenKeys } from "./address";
import { changedPerhaps, deployedAttribute, newAttribute, objectWith, trailOf } from "./attributes";
import type { BlockInstance } from "./block-instance";
import type { Comparison, Outcome, Trigger } from "./comparison";
import { type Difference, differencesAmong, differencesIn } from "./differences";
import { isSameArgument } from "./edits";
import { isUnfinishedIn, unfinishedReferencesIn } from "./half-typed";
import { importOf } from "./imports";
import { ignoredIn, isIgnoredWhole, partsNoLongerIgnored, triggersOf, typeWithin, withIgnored } from "./lifecycle";
import { isEquallySensitive, likenessOf, typedLikenessOf } from "./likeness";
import { providerDifferences } from "./provider-defaults";
import { carriesValue } from "./reach";
import { type Deployed, mayBeSame } from "./state";
import { replacingAfterMove } from "./type-moves";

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

export function outcomeOf(comparison: Comparison, instance: BlockInstance): Outcome {
  return instance.cached("outcome", () => decide(comparison, instance), OUT_OF_SIGHT);
}

function decide(comparison: Comparison, instance: BlockInstance): Outcome {
  const { state, reach } = comparison;
  if (!reach.has(instance.node)) return KEPT;
  const { all, byIdentity } = state.at(instance.path);
  const exact = byIdentity.get(instance.identity);
  const prior = exact ?? all.find(({ path }) => mayBeSame(path, instance.path));
  if (!prior) {
    if (state.isInsideUnseen(instance.path) || state.arrivalFromUnseen(instance.path)) return OUT_OF_SIGHT;
    const imported = instance.node.kind === "resource" && importOf(comparison.planned, instance);
    if (imported) return { ...KEPT, action: "import", isCertain: false, changes: "perhaps" };
    return { ...KEPT, action: "create", changes: "yes" };
  }
  const found = { ...KEPT, prior, isGuessed: !exact, changes: exact ? "no" : "perhaps" } as const;
  if (comparison.isSupposed(instance.node, instance)) return { ...found, action: "replace", changes: "yes" };
  if (prior.instance.declaration.type !== instance.declaration.type) {
    const differences = exact ? replacingAfterMove(prior.instance, instance) : [];
    return differences.length > 0
      ? { ...found, action: "replace", changes: "yes", differences }
      : { ...found, isCertain: false };
  }
  const differences = differencesOf(comparison, instance, prior).sort((a, b) => weightOf(b) - weightOf(a));
  const [first] = differences;
  if (instance.node.opaque) return { ...found, differences };
  const weight = first ? weightOf(first) : 0;
  const fired = weight === REPLACES ? undefined : triggerOf(comparison, instance);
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

function differencesOf(comparison: Comparison, instance: BlockInstance, { instance: before }: Deployed): Difference[] {
  const subject = { instance, chosen: (name: string) => deployedAttribute(comparison.deployed, before, name) };
  const inArgument = (name: string): Difference[] => {
    if (isIgnoredWhole(instance.declaration, name)) return [];
    return differencesIn(subject, name, before.written(name), plannedArgument(instance, before, name));
  };
  const { touched, all } = namesToCompare(comparison, instance, before);
  const valuesOf = (name: string) => [before.written(name), instance.written(name)] as const;
  const found = [
    ...differencesAmong(instance.schema, touched, valuesOf, inArgument),
    ...providerDifferences(comparison, instance, before),
  ];
  // What every plan changes is no edit's doing. But it must not be called an update if it is a replacement.
  if (found.length === 0 || instance.node.opaque || !comparison.isRenewed(before.node)) return found;
  return [...found, ...all.filter((name) => !touched.includes(name)).flatMap(inArgument)];
}

/** An argument with the same text, which names nothing that an edit reaches, is the same. */
function namesToCompare(
  { edits, planned, reach }: Comparison,
  instance: BlockInstance,
  before: BlockInstance,
): { touched: string[]; all: string[] } {
  const { node, declaration } = instance;
  const { module } = node.use;
  const unfinished = unfinishedReferencesIn(node, before.node).map(({ path }) => path[0]);
  const isHalfSpelt = (name: string): boolean =>
    !before.argumentNames().includes(name) && isUnfinishedIn(instance.schema, name);
  const names = [...new Set([...instance.argumentNames(), ...before.argumentNames()])].filter(
    (name) => !unfinished.includes(name) && !isHalfSpelt(name),
  );
  // The `for_each` of a call is read by its start.
  const start = node.opaque ? planned.graph.startAt(node.use, node.localAddress) : undefined;
  const reached = new Set(
    [...node.waitsFor, ...(start?.waitsFor ?? [])]
      .filter((edge) => edge.reference && carriesValue(edge) && reach.has(edge.to))
      .map(({ reference }) => reference?.path[0]),
  );
  const isTouched = (name: string): boolean =>
    reached.has(name) ||
    !isSameArgument(before.declaration.block, declaration.block, name) ||
    partsNoLongerIgnored(before.declaration, declaration, name).length > 0;
  const repeater = expanderOf(declaration)?.name;
  const isElsewhere = before.identity !== instance.identity || before.node.use.module.dir !== module.dir;
  const isAllTouched = isElsewhere || (repeater && isTouched(repeater)) || edits.readsChangedFile(node);
  return { touched: isAllTouched ? names : names.filter(isTouched), all: names };
}

/** With the deployed values in place of what `ignore_changes` names. */
function plannedArgument(instance: BlockInstance, before: BlockInstance, name: string): Value {
  const { declaration, schema } = instance;
  return ignoredIn(declaration, name).reduce(
    (value, steps) => withIgnored(steps, before.written(name), value, schema && typeWithin(typeOfBlock(schema), name)),
    instance.written(name),
  );
}

function triggerOf(comparison: Comparison, instance: BlockInstance): Trigger | undefined {
  const fired = triggersOf(instance.declaration).flatMap((entry) => firedBy(comparison, instance, entry));
  return fired.find(({ isCertain }) => isCertain) ?? fired[0];
}

/** An update or a replacement fires it, and a creation does not. An attribute must also differ, or be unknown. */
function firedBy(comparison: Comparison, { module, scope }: BlockInstance, span: Expression): Trigger[] {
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
  return planned.instancesIn(module, node).flatMap((source) => {
    const own = source.path.at(-1)?.key;
    if (key && "value" in key && !isUnseenKeys(own) && key.value !== own) return [];
    const { action, prior, changes } = outcomeOf(comparison, source);
    if (!prior || (action !== "update" && action !== "replace")) return [];
    const [name, ...rest] = steps;
    let likeness = "different";
    if (name?.kind === "string") {
      const before = rest.reduce(memberAt, deployedAttribute(deployed, prior.instance, name.value));
      const after = rest.reduce(memberAt, plannedAttribute(comparison, source, name.value));
      if (isEquallySensitive(before, after)) likeness = likenessOf(before, after);
    }
    const isNamed = !isUnseenKeys(own) && key?.kind !== "unseen";
    return likeness === "same"
      ? []
      : { span, source, isCertain: changes === "yes" && likeness === "different" && isNamed };
  });
}

export function plannedObject(comparison: Comparison, instance: BlockInstance): Value {
  return objectWith(instance, (name) => plannedAttribute(comparison, instance, name));
}

function plannedAttribute(comparison: Comparison, instance: BlockInstance, name: string): Value {
  const { planned, deployed, state } = comparison;
  // A module out of sight keeps its outputs whatever its inputs are, and an input may well read one of them.
  const call = instance.node.opaque && state.at(instance.path).byIdentity.get(instance.identity);
  if (call && !comparison.isSupposed(instance.node, instance)) return deployedAttribute(deployed, call.instance, name);
  const { action, prior, isCertain, isGuessed, differences } = outcomeOf(comparison, instance);
  if (!prior) return newAttribute(planned, instance, name, instance.written(name), action === "create");
  if (action === "replace") {
    const given = isCertain ? instance.written(name) : plannedArgument(instance, prior.instance, name);
    return newAttribute(planned, instance, name, given, isCertain && !isGuessed);
  }
  const kept = deployedAttribute(deployed, prior.instance, name);
  if (action !== "update") return kept;
  if (differences.some(({ path }) => path[0] === name))
    return newAttribute(planned, instance, name, plannedArgument(instance, prior.instance, name), false);
  return instance.written(name).kind === "null" ? afterUpdate(instance, prior.instance, name, differences, kept) : kept;
}

/** An attribute that the block does not write. Most keep their values through an update. */
function afterUpdate(
  instance: BlockInstance,
  before: BlockInstance,
  name: string,
  differences: readonly Difference[],
  kept: Value,
): Value {
  const { type } = instance.declaration;
  const held = heldIn(type, name, false);
  if (held?.holds === "kept" && !differences.some(({ path }) => held.setBy.includes(path[0] ?? ""))) return kept;
  const attribute = instance.schema?.attributes.get(name);
  const causes =
    held?.holds === "echo"
      ? differences.filter((each) => each.path[0] === held.of && typedLikenessOf(each.before, each.after) !== "same")
      : differences;
  const answer: Answer = held?.holds === "echo" ? "yes" : attribute?.computed ? unknownInUpdate(type, name) : "no";
  if (answer === "no" || causes.length === 0) return kept;
  const source = held?.holds === "echo" ? typeOf(plannedArgument(instance, before, held.of)) : undefined;
  const made = source && !mentions(source, "unseen") ? source : attribute ? typeFrom(attribute.type) : DYNAMIC;
  const isCertain = answer === "yes" && !instance.isOtherMajor && causes.some((each) => each.isCertain);
  return isCertain ? unknown(made, trailOf(instance, name)) : changedPerhaps(instance, name, made);
}
