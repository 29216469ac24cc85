/** References that leave out the key of a repeated block, or give one to a single block. */

import type { Node, NodeKind } from "../../graph/graph";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { mayHide } from "../../module/module";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import { contains, isJson, spanIn, textOf } from "../../text/span";
import type { Plan } from "../../values/plan";
import { isAlwaysEvaluated, isLookedAt } from "../evaluated";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Report, Root } from "../rule";

interface KeyMistake {
  readonly kind: "missing" | "unexpected";
  readonly reference: Reference;
  readonly target: Declaration;
  readonly user: Declaration;
  /** Terraform sees it in the text. Any other fails only when it is evaluated. */
  readonly isStatic: boolean;
}

export const missingInstanceKey: BlockRule = {
  code: "missing-instance-key",
  severity: "error",
  summary: "An attribute is read from a block with count or for_each, without saying of which instance.",
  scope: "block",
  appliesTo: readsInstances,

  *check(node, root) {
    for (const [mistake, report] of mistakesIn(node, root, "missing")) {
      const { address } = mistake.target;
      const isCounted = repetitionOf(mistake.target)?.name === "count";
      const member = `.${memberOf(mistake.reference)}`;
      const [one, all] = isCounted ? ["[0]", `${address}[*]`] : ['["key"]', `values(${address})[*]`];
      const message = `${address} has ${isCounted ? "count" : "for_each"}, so it is ${isCounted ? "a list" : "a map"} of instances. Pick one, as in ${address}${one}${member}, or take all with ${all}${member}.`;
      yield { ...report, message, fixes: addKey(mistake, root.plan, report.use) };
    }
  },
};

export const unexpectedInstanceKey: BlockRule = {
  code: "unexpected-instance-key",
  severity: "error",
  summary: "An instance key is given to a block that has neither count nor for_each.",
  scope: "block",
  appliesTo: readsInstances,

  *check(node, root) {
    for (const [{ reference, target }, report] of mistakesIn(node, root, "unexpected")) {
      const message = `${target.address} has neither count nor for_each, so it has one instance and takes no key. Remove the key.`;
      const [span] = reference.steps;
      // `r["id"]` is meant as an attribute.
      const isKey = typeof reference.key !== "string" || reference.steps.length > 1;
      const fix = span && isKey && !isJson(span) && { ...titled("fix.remove-key"), edits: () => [{ span, text: "" }] };
      const review = `Check that ${target.address} has not lost its count or for_each by mistake.`;
      yield { ...report, message, fixes: fix ? [{ ...fix, review }] : [] };
    }
  },
};

const KEYED = new Set(["resource", "data", "ephemeral", "module"]);

function readsInstances({ block }: Declaration, kind: NodeKind): boolean {
  const isChecked = kind !== "provider" && kind !== "module-start" && kind !== "validation" && !block.broken;
  return isChecked && referencesOf(block).some(goesPastName);
}

function goesPastName({ kind, steps, path }: Reference): boolean {
  return steps.length > 0 && KEYED.has(kind) && path[1] !== "replace_triggered_by";
}

function* mistakesIn(
  node: Node,
  { plan }: Root,
  kind: KeyMistake["kind"],
): Iterable<[KeyMistake, Omit<Report, "message">]> {
  const { use, declaration: user } = node;
  for (const reference of referencesOf(user.block)) {
    const target = goesPastName(reference) ? use.module.declarations.get(reference.address) : undefined;
    const found = target && !target.block.broken ? mistakeOf(reference, target) : undefined;
    if (!target || found?.kind !== kind || mayHide(use.module, target.name)) continue;
    const mistake = { ...found, reference, target, user };
    if (!mistake.isStatic && !failsWhenEvaluated(mistake, plan, use)) continue;
    const isCertain = mistake.isStatic ? isLookedAt(user, reference, plan, use) : plan.instancesOf(node).certain;
    const repetition = repetitionOf(target);
    const note = repetition ? `${repetition.name} is set here.` : `${target.address} is declared here.`;
    const related = [{ span: repetition ?? target.block.header, message: note }];
    yield [mistake, { use, span: reference.access, related, ...(!isCertain && { severity: "warning" }) }];
  }
}

function mistakeOf(
  { steps, key, entry }: Reference,
  target: Declaration,
): Pick<KeyMistake, "kind" | "isStatic"> | undefined {
  const [step] = steps;
  const repetition = repetitionOf(target);
  const isResource = target.kind !== "module";
  if (step?.kind === "index") {
    if (repetition) return undefined;
    if (isResource && key !== undefined) return { kind: "unexpected", isStatic: true };
    const isNumber = typeof key === "number" || textOf(step.key) === "count.index";
    return isNumber && !entry ? { kind: "unexpected", isStatic: false } : undefined;
  }
  if (!repetition || entry) return undefined;
  if (step?.kind === "attribute") return { kind: "missing", isStatic: isResource };
  const readsMember = step?.kind === "splat" && step.steps[0]?.kind === "attribute";
  return readsMember && repetition.name === "for_each" ? { kind: "missing", isStatic: false } : undefined;
}

function memberOf({ steps: [step] }: Reference): string {
  const member = step?.kind === "splat" ? step.steps[0] : step;
  return member?.kind === "attribute" ? member.name : "";
}

function failsWhenEvaluated({ reference, target, user, kind }: KeyMistake, plan: Plan, use: ModuleUse): boolean {
  if (!isAlwaysEvaluated(user.block, reference)) return false;
  const failing = plan.search(use, (instance) => {
    const keys = instance.expansionOf(target).members?.map(({ key }) => key);
    const isCounted = repetitionOf(target)?.name === "count";
    const fails = kind === "unexpected" || isCounted || keys?.includes(memberOf(reference)) === false;
    const isReached = reference.attribute === repetitionOf(user) || instance.scopesOf(user).length > 0;
    return (fails && isReached) || undefined;
  });
  // With other inputs, the name may be a key after all.
  const outputs = use.child(target.name)?.module.declarations;
  const mayBeKey = kind === "missing" && target.kind === "module" && repetitionOf(target)?.name === "for_each";
  return !!failing && (!mayBeKey || !!outputs?.has(`output.${memberOf(reference)}`));
}

function addKey({ reference, target, user }: KeyMistake, plan: Plan, use: ModuleUse): Fix[] {
  const [own, theirs] = [repetitionOf(user), repetitionOf(target)];
  if (!theirs || isJson(reference)) return [];
  const { source, start, end } = reference;
  if (reference.steps[0]?.kind === "splat")
    return [
      {
        ...titled("fix.values"),
        edits: () => [{ span: spanIn(source, start, end), text: `values(${textOf(reference)})` }],
      },
    ];
  const loop = own && !contains(own, reference) && own.name === theirs.name ? textOf(own.value) : undefined;
  const isInStep =
    loop !== undefined && [textOf(theirs.value), target.address, `length(${target.address})`].includes(loop);
  const hasOtherCount = plan.search(use, (instance) =>
    instance.expansionOf(target).members?.length !== 1 ? true : undefined,
  );
  const key = isInStep
    ? theirs.name === "count"
      ? "count.index"
      : "each.key"
    : theirs.name === "count" && !hasOtherCount
      ? "0"
      : undefined;
  if (!key) return [];
  const review = `Check that this is the instance of ${target.address} that is meant, and that it always exists.`;
  return [
    {
      ...titled("fix.pick-instance", { key }),
      review,
      basis: key,
      edits: () => [{ span: spanIn(source, end), text: `[${key}]` }],
    },
  ];
}
