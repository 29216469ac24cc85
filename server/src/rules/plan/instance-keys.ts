/** References that leave out the key of a repeated block, or give one to a single block. */

import { type Declaration, repetitionOf } from "../../module/declaration";
import { type Module, mayHide } from "../../module/module";
import { byOutline } from "../../module/parts";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import { byIdentity } from "../../text/memo";
import { contains, isJson, spanIn, textOf } from "../../text/span";
import type { Plan } from "../../values/plan";
import { isAlwaysEvaluated, isLookedAt } from "../evaluated";
import type { Fix, Report, Root, Rule } from "../rule";

interface Slip {
  readonly kind: "missing" | "unexpected";
  readonly reference: Reference;
  readonly target: Declaration;
  readonly user: Declaration;
  /** Terraform sees it in the text. Any other slip fails only when it is evaluated. */
  readonly isStatic: boolean;
}

export const missingInstanceKey: Rule = {
  code: "missing-instance-key",
  severity: "error",
  summary: "An attribute is read from a block with count or for_each, without saying of which instance.",

  *check(root) {
    for (const [slip, report] of slipsUnder(root, "missing")) {
      const { address } = slip.target;
      const isCounted = repetitionOf(slip.target)?.name === "count";
      const member = `.${memberOf(slip.reference)}`;
      const [one, all] = isCounted ? ["[0]", `${address}[*]`] : ['["key"]', `values(${address})[*]`];
      const message = `${address} has ${isCounted ? "count" : "for_each"}, so it is ${isCounted ? "a list" : "a map"} of instances. Pick one, as in ${address}${one}${member}, or take all with ${all}${member}.`;
      yield { ...report, message, fixes: addKey(slip, root.plan, report.use) };
    }
  },
};

export const unexpectedInstanceKey: Rule = {
  code: "unexpected-instance-key",
  severity: "error",
  summary: "An instance key is given to a block that has neither count nor for_each.",

  *check(root) {
    for (const [{ reference, target }, report] of slipsUnder(root, "unexpected")) {
      const message = `${target.address} has neither count nor for_each, so it has one instance and takes no key. Remove the key.`;
      const [span] = reference.steps;
      // `r["id"]` is meant as an attribute.
      const isKey = typeof reference.key !== "string" || reference.steps.length > 1;
      const fix = span && isKey && !isJson(span) && { title: "Remove the key", edits: () => [{ span, text: "" }] };
      const review = `Check that ${target.address} has not lost its count or for_each by mistake.`;
      yield { ...report, message, fixes: fix ? [{ ...fix, review }] : [] };
    }
  },
};

function* slipsUnder({ graph, plan }: Root, kind: Slip["kind"]): Iterable<[Slip, Omit<Report, "message">]> {
  for (const use of graph.uses) {
    for (const slip of slipsIn(use.module)) {
      const { reference, target, user, isStatic } = slip;
      const node = slip.kind === kind ? graph.nodeAt(use, user.address) : undefined;
      if (!node || (!isStatic && !failsWhenEvaluated(slip, plan, use))) continue;
      const isCertain = isStatic ? isLookedAt(user, reference, plan, use) : plan.instancesOf(node).certain;
      const repetition = repetitionOf(target);
      const note = repetition ? `${repetition.name} is set here.` : `${target.address} is declared here.`;
      const related = [{ span: repetition ?? target.block.header, message: note }];
      yield [slip, { use, span: reference.access, related, ...(!isCertain && { severity: "warning" }) }];
    }
  }
}

const slipsIn = byIdentity((module: Module): Slip[] =>
  suspectsIn(module)
    .flat()
    .flatMap((slip) => {
      const target = module.declarations.get(slip.reference.address);
      return target && !mayHide(module, target.name) ? { ...slip, target } : [];
    }),
);

const KEYED = new Set(["resource", "data", "ephemeral", "module"]);

const suspectsIn = byOutline((part, { declarations }) => {
  const slips: Omit<Slip, "target">[] = [];
  for (const user of part) {
    for (const reference of user.block.broken || user.kind === "provider" ? [] : referencesOf(user.block)) {
      const { kind, address, steps, path } = reference;
      const target =
        steps.length > 0 && KEYED.has(kind) && path[1] !== "replace_triggered_by" && declarations.get(address);
      const slip = target && !target.block.broken && slipOf(reference, target);
      if (slip) slips.push({ ...slip, reference, user });
    }
  }
  return slips;
});

function slipOf({ steps, key, entry }: Reference, target: Declaration): Pick<Slip, "kind" | "isStatic"> | undefined {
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

function failsWhenEvaluated({ reference, target, user, kind }: Slip, plan: Plan, use: ModuleUse): boolean {
  if (!isAlwaysEvaluated(user.block, reference)) return false;
  const failing = plan.search(use, (instance) => {
    const keys = instance.expansionOf(target).members?.map(({ key }) => key);
    const isCounted = repetitionOf(target)?.name === "count";
    const fails = kind === "unexpected" || isCounted || keys?.includes(memberOf(reference)) === false;
    const isReached = reference.attribute === repetitionOf(user) || instance.scopesOf(user).length > 0;
    return (fails && isReached) || undefined;
  });
  // With other inputs, the name may be a key after all.
  const outputs = use.children.get(target.name)?.module.declarations;
  const mayBeKey = kind === "missing" && target.kind === "module" && repetitionOf(target)?.name === "for_each";
  return !!failing && (!mayBeKey || !!outputs?.has(`output.${memberOf(reference)}`));
}

function addKey({ reference, target, user }: Slip, plan: Plan, use: ModuleUse): Fix[] {
  const [own, theirs] = [repetitionOf(user), repetitionOf(target)];
  if (!theirs || isJson(reference)) return [];
  const { source, start, end } = reference;
  if (reference.steps[0]?.kind === "splat")
    return [
      {
        title: "Take the instances with values()",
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
      title: `Pick the instance with [${key}]`,
      review,
      basis: key,
      edits: () => [{ span: spanIn(source, end), text: `[${key}]` }],
    },
  ];
}
