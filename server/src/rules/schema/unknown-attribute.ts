import type { Node } from "../../graph/graph";
import { type Message, say, sentences } from "../../messages/say";
import { namedBy } from "../../resolve/address";
import { loopsAround, maySkipOrCatch } from "../../resolve/evaluated";
import { type Binding, bindingOf, freeNameOf, hasRead, type Read, readsIn } from "../../resolve/reads";
import { unquoted } from "../../resolve/references";
import { hasInstances } from "../../stacks/has-instances";
import type { Access, AttributeStep, Block, Expression, Name, Step } from "../../syntax/ast";
import { attributeOf, blocksOf, descendantsOf } from "../../syntax/query";
import { contains, isJson, type Span, spanIn, textOf } from "../../text/span";
import { outputsOf } from "../../values/walk/inputs-and-outputs";
import { isLookedUp, isReachedByTerraform } from "../evaluated";
import { misspelt } from "../graph/misspelt";
import { noteOnUnusedProvider } from "../graph/unused-provider";
import type { BlockRule, Report, Root } from "../rule";
import { shapeOfType } from "./fitting-fix";
import { type WrongStep, wrongStepFrom, wrongStepIn } from "./held";
import { hasMember, membersOf } from "./objects";
import { asWarning, isPlural, isTrusted, type Mismatch, nameMeantBy, renamedIn, reportsOn, unknownName } from "./trust";

const HOLD_NO_RESOURCE = new Set(["var", "count", "path", "terraform"]);
const ITERATOR_MEMBERS = ["key", "value"];

export const unknownAttribute: BlockRule = {
  code: "unknown-attribute",
  severity: "error",
  summary: say("unknown-attribute.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) =>
    kind !== "module-start" &&
    kind !== "variable" &&
    !block.broken &&
    (ignoredIn(block).length > 0 || hasRead(block, mayReadMember)),

  *check(node, root) {
    const { block } = node.declaration;
    for (const steps of ignoredIn(block)) {
      const wrong = wrongStepFrom(node, steps, root);
      if (wrong) yield* reportsFor(wrong, false, node, root);
    }
    for (const read of readsIn(block, mayReadMember)) {
      yield* reportsOnIterator(read, node, root);
      const wrong = wrongStepIn(read.expression as Access, read.bound, node, root);
      // Terraform plans a new resource with any attribute in its triggers.
      if (!wrong || read.path[1] === "replace_triggered_by") continue;
      const kind = kindAtFixedStart(read, wrong);
      if (kind === "resource" || kind === "data" || kind === "ephemeral")
        yield* reportsFor(wrong, !isLookedUp(node, read, root.plan), node, root);
      // An output that is named right after its call is for `undeclared-reference`.
      else if (!isCaught(read, wrong.step) && !(kind === "module" && isOutputOfNamedCall(read, wrong)))
        yield* reportsFor(wrong, !isEvaluated(read, node, root) || !isHeld(wrong, root), node, root);
    }
  },
};

function mayReadMember(expression: Name | Access, bound: Binding | undefined): boolean {
  if (expression.kind === "name") return false;
  const name = freeNameOf(expression, bound);
  if (name === undefined || name === "self") return true;
  const afterName = name === "module" || name === "data" ? 2 : 1;
  const { steps } = expression;
  return !HOLD_NO_RESOURCE.has(name) && (steps.length > afterName || steps.at(-1)?.kind === "splat");
}

/** Each entry of `ignore_changes`, as steps from the resource. */
function ignoredIn(block: Block): (readonly Step[])[] {
  const [lifecycle] = block.type === "resource" ? blocksOf(block, "lifecycle") : [];
  const list = lifecycle && attributeOf(lifecycle, "ignore_changes")?.value;
  return (list?.kind === "tuple" ? list.items : []).map(unquoted).map((entry) => {
    const [base, steps] = entry.kind === "access" ? [entry.base, entry.steps] : [entry, []];
    return base.kind === "name" ? [{ ...base, kind: "attribute" }, ...steps] : [];
  });
}

/** Terraform holds the fixed start of a reference to the schema without evaluating it, so not even `try` hides a fault there. */
function kindAtFixedStart({ expression, bound }: Read, { step }: WrongStep): string | undefined {
  const name = freeNameOf(expression, bound);
  const kind = name === "self" ? "resource" : name && namedBy(expression)?.kind;
  const { steps } = expression as Access;
  const isFixed = (each: Step): boolean =>
    each.kind === "attribute" || (each.kind === "index" && each.key.kind === "literal");
  return steps.includes(step) && steps.slice(0, steps.indexOf(step)).every(isFixed) ? kind : undefined;
}

function isOutputOfNamedCall({ expression }: Read, { step }: WrongStep): boolean {
  return namedBy(expression)?.steps.find(({ kind }) => kind === "attribute") === step;
}

/** The iterator of a `dynamic` block has a key and a value, and people forget the step to the value. */
function reportsOnIterator(read: Read, node: Node, root: Root): Report[] {
  const { base, steps } = read.expression as Access;
  const [step] = steps;
  const binding = base.kind === "name" && !isJson(read) ? bindingOf(base.name, read.bound) : undefined;
  if (binding?.holds !== "iterator" || step?.kind !== "attribute") return [];
  if (ITERATOR_MEMBERS.includes(step.name) || isCaught(read, step)) return [];
  const what = say("unknown-attribute.iterator", { iterator: binding.name, name: step.name });
  // `day` is two letters from `key`, and far more likely an attribute of the value.
  const near = nameMeantBy(step.name, ITERATOR_MEMBERS);
  const meant = near && near[0] === step.name[0]?.toLowerCase() ? near : undefined;
  // In `key = rule.env.key`, `env` may as well stand in the place of `value` as lack it in front.
  const isInDoubt = steps[1]?.kind === "attribute" && steps[1].name === read.attribute.name;
  const slip = misspelt(node.use, nameSpanIn(step), what, meant ?? (isInDoubt ? undefined : `value.${step.name}`));
  const alike = meant ? undefined : noteOnLikeSlip(node.declaration.block, read, binding.name);
  const report = { ...slip, message: sentences(slip.message, alike) };
  return [isEvaluated(read, node, root) ? report : skipped(report, root)];
}

/** Beside `tag = record.tag`, `value = record.value` is most likely the same slip, though the iterator has a value. */
function noteOnLikeSlip(block: Block, read: Read, iterator: string): Message | undefined {
  const [content] = loopsAround(block, read).at(-1)?.blocks ?? [];
  const written = content && attributeOf(content, "value")?.value;
  return written && textOf(written) === `${iterator}.value`
    ? say("unknown-attribute.whole-element", { iterator })
    : undefined;
}

function skipped(report: Report, root: Root): Report {
  return asWarning({ ...report, message: sentences(report.message, say("schema.may-be-skipped")) }, root);
}

function nameSpanIn({ source, end, name }: AttributeStep): Span {
  return spanIn(source, end - name.length, end);
}

/** A `try` or `can` of the same name is how a module serves several versions of a provider. */
function isCaught(read: Read, step: AttributeStep): boolean {
  return descendantsOf(read.attribute.value).some((each) => {
    const isGuard = each.kind === "call" && /^(?:core::)?(?:try|can)$/.test(each.name);
    return (isGuard && textOf(each).includes(step.name)) || (each.kind === "literal" && each.value === step.name);
  });
}

/** There certainly is an object to read the attribute from. */
function isHeld({ held }: WrongStep, root: Root): boolean {
  return !held.mayBeEmpty && held.path.length === 0 && hasInstances(held.node, root);
}

/** Some instance of the block certainly evaluates the read. */
function isEvaluated(read: Read, node: Node, root: Root): boolean {
  const [{ use, declaration }, { plan }] = [node, root];
  const { base } = read.expression as Access;
  const ownLoop = base.kind === "name" ? bindingOf(base.name, read.bound)?.collection : undefined;
  const maySkip = (outer: Expression): boolean =>
    outer.kind === "for" ? outer.collection !== ownLoop || !!outer.condition : maySkipOrCatch(outer);
  const isInRepetition = read.path.length === 1 && ["count", "for_each"].includes(read.attribute.name);
  return (
    !["check", "validation", "action", "provider"].includes(node.kind) &&
    !["lifecycle", "provisioner", "connection", "precondition"].includes(read.path[0] ?? "") &&
    !descendantsOf(read.attribute.value).some(
      (outer) => outer !== read.expression && contains(outer, read) && maySkip(outer),
    ) &&
    (isInRepetition ? plan.isInstantiated(use) : hasInstances(node, root)) &&
    (loopsAround(declaration.block, read).length === 0 || isReachedByTerraform(declaration, read, plan, use))
  );
}

function reportsFor(wrong: WrongStep, mayBeSkipped: boolean, { use, declaration }: Node, root: Root): Report[] {
  const { node, schema } = wrong.held;
  if (!schema) {
    const [called, output] = [node.use.child(node.declaration.name), wrong.step.name];
    const what = say("undeclared-reference.no-output", { address: node.localAddress, output });
    const meant = called && nameMeantBy(output, outputsOf(called.module));
    const advice = say("undeclared-reference.declare");
    const { span, message, fix } = unknownName(nameSpanIn(wrong.step), what, advice, output, meant);
    const report = { use, span, message, fixes: fix ? [fix] : [] };
    return [mayBeSkipped ? skipped(report, root) : report];
  }
  const provider = root.plan.inputs.providers.schemaFor(node.use.module, node.declaration);
  if (!isTrusted(provider, use)) return [];
  const isUnused = noteOnUnusedProvider(root, use, declaration) !== undefined;
  return reportsOn({ ...mismatchOf(wrong, root), mayBeSkipped: mayBeSkipped || isUnused }, provider, use, root);
}

function mismatchOf({ held: { node, schema, path, within }, step }: WrongStep, { catalog }: Root): Mismatch {
  const { name } = step;
  const span = nameSpanIn(step);
  const block = [node.localAddress, ...path].join(".");
  if (within.length > 0) {
    const message = say(within[0] === "set" ? "unknown-attribute.set" : "unknown-attribute.list", { block, name });
    return { span, message, mayBeNew: false };
  }
  const what = say("unknown-attribute.no-attribute", { block, name });
  const { declaration } = node;
  const known =
    path.length === 0 && (renamedIn(declaration, name, catalog) ?? withoutTypeWords(name, declaration.type));
  if (schema && known && hasMember(schema, known))
    return { ...unknownName(span, what, what, name, known), mayBeNew: false };
  const meant = nameMeantBy(name, schema ? membersOf(schema) : []);
  const mismatch = unknownName(span, what, say("unknown-attribute.look-up"), name, meant);
  const type = meant && schema?.attributes.get(meant)?.type;
  // What reads one value cannot take a list, nor the other way round, unless it goes on to pick an item.
  const isOtherShape =
    !!type && (shapeOfType(type) === "single" ? isPlural(name, meant) : isPlural(meant, name) && !isIndexed(step));
  return isOtherShape ? { ...mismatch, fix: undefined } : mismatch;
}

function isIndexed({ source, end }: AttributeStep): boolean {
  return textOf(spanIn(source, end, end + 1)) === "[";
}

/** `id` for the `vpc_id` of an `aws_vpc`: other resources call it by the longer name. */
function withoutTypeWords(name: string, type: string): string | undefined {
  const at = name.lastIndexOf("_");
  return at > 0 && type.endsWith(`_${name.slice(0, at)}`) ? name.slice(at + 1) : undefined;
}
