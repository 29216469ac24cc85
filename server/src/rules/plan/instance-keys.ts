/** References that leave out the key of a repeated block, or give one to a single block. */

import type { Node, NodeKind } from "../../graph/graph";
import { say, sentences } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { mayHide } from "../../module/module";
import { isAlwaysEvaluated } from "../../resolve/evaluated";
import { isLegacy } from "../../resolve/legacy";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import { contains, isJson, spanIn, textOf } from "../../text/span";
import type { Plan } from "../../values/plan";
import { isReachedByTerraform } from "../evaluated";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Report, Root } from "../rule";

interface KeyMistake {
  readonly kind: "missing" | "unexpected";
  readonly reference: Reference;
  readonly target: Declaration;
  readonly user: Declaration;
  /** Terraform finds this mistake without evaluating anything. Any other fails only when the reference is evaluated. */
  readonly isStatic: boolean;
}

export const missingInstanceKey: BlockRule = {
  code: "missing-instance-key",
  severity: "error",
  summary: say("missing-instance-key.summary"),
  scope: "block",
  appliesTo: readsInstances,

  *check(node, root) {
    for (const [mistake, report] of mistakesIn(node, root, "missing")) {
      const { address } = mistake.target;
      const isCounted = repetitionOf(mistake.target)?.name === "count";
      const member = `.${memberOf(mistake.reference)}`;
      const [one, all] = isCounted ? ["[0]", `${address}[*]`] : ['["key"]', `values(${address})[*]`];
      const message = sentences(
        isCounted ? say("missing-instance-key.count", { address }) : say("missing-instance-key.for-each", { address }),
        say("missing-instance-key.pick", { one: address + one + member, all: all + member }),
      );
      yield { ...report, message, fixes: addKey(mistake, root.plan, report.use) };
    }
  },
};

export const unexpectedInstanceKey: BlockRule = {
  code: "unexpected-instance-key",
  severity: "error",
  summary: say("unexpected-instance-key.summary"),
  scope: "block",
  appliesTo: readsInstances,

  *check(node, root) {
    for (const [{ reference, target }, report] of mistakesIn(node, root, "unexpected")) {
      const message = say("unexpected-instance-key.single", { address: target.address });
      const [span] = reference.steps;
      // In `r["id"]` the user means an attribute, so removing the brackets would be wrong.
      const isKey = typeof reference.key !== "string" || reference.steps.length > 1;
      const fix = span && isKey && !isJson(span) && { ...titled("fix.remove-key"), edits: () => [{ span, text: "" }] };
      const review = say("unexpected-instance-key.review", { address: target.address });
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
    // Terraform 0.11 reads a lone instance with or without its index.
    if (isLegacy(use)) return;
    const mistake = { ...found, reference, target, user };
    if (!mistake.isStatic && !failsWhenEvaluated(mistake, plan, use)) continue;
    const isCertain = mistake.isStatic
      ? isReachedByTerraform(user, reference, plan, use)
      : plan.instancesOf(node).certain;
    const repetition = repetitionOf(target);
    const note = repetition
      ? say("missing-instance-key.set-here", { argument: repetition.name })
      : say("unexpected-instance-key.declared-here", { address: target.address });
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
  // In `module.m.x`, `x` may be an instance key under other inputs, so it is a mistake only if it names an output.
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
  const review = say("missing-instance-key.review", { address: target.address });
  return [
    {
      ...titled("fix.pick-instance", { key }),
      review,
      basis: key,
      edits: () => [{ span: spanIn(source, end), text: `[${key}]` }],
    },
  ];
}
