/** The arguments and nested blocks of a resource, a data source or a provider. */
import type { TrustedProvider } from "../../catalog/providers";
import type { Node, NodeKind } from "../../graph/graph";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { mayDeclare, mayHide } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import { isEmpty } from "../../resolve/providers";
import { bindingOf, readsIn } from "../../resolve/reads";
import { hasInstances } from "../../stacks/has-instances";
import type { Block } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { contains, type Span, spanIn } from "../../text/span";
import { withinBudget } from "../../values/domain/budget";
import type { Scope } from "../../values/language/scope";
import { typeMadeBy, unrolled } from "../../values/walk/nested-blocks";
import { isReachedByTerraform } from "../evaluated";
import { noteOnUnusedProvider } from "../graph/unused-provider";
import type { BlockRule, Report, Root } from "../rule";
import { type BodyFault, faultsIn } from "./body-faults";
import { fittingFix } from "./fitting-fix";
import { isTrusted, type Mismatch, renamedIn, reportsOn, unknownName, versionOf } from "./trust";

export const unknownArgument: BlockRule = {
  code: "unknown-argument",
  severity: "error",
  summary: say("unknown-argument.summary"),
  scope: "block",
  appliesTo: hasSchema,

  check: (node, root) =>
    reportsFor(node, root, (fault) =>
      fault.kind === "missing" || fault.kind === "deprecated" ? undefined : mismatchOf(fault, node, root),
    ),
};

export const missingArgument: BlockRule = {
  code: "missing-argument",
  severity: "error",
  summary: say("missing-argument.summary"),
  scope: "block",
  appliesTo: hasSchema,

  check: (node, root) =>
    reportsFor(node, root, (fault, { rootIsNewer }, all) => {
      if (fault.kind !== "missing" || mayBeSetElsewhere(node, fault)) return undefined;
      const values = {
        block: nameOf(node.declaration, fault),
        names: listed(fault.names, 5),
        count: fault.names.length,
      };
      // A provider mostly makes an argument optional when it adds another to take its place.
      const mayBeNew = rootIsNewer || all.some(({ kind }) => kind === "unknown" || kind === "read-only");
      const id = fault.isRemovable ? "missing-argument.empty-block" : "missing-argument.missing";
      return { span: fault.span, message: say(id, values), mayBeNew };
    }),
};

export const deprecatedArgument: BlockRule = {
  code: "deprecated-argument",
  severity: "info",
  summary: say("deprecated-argument.summary"),
  struckThrough: true,
  needsEveryUse: true,
  scope: "block",
  appliesTo: hasSchema,

  *check({ use, declaration }, { plan }) {
    const provider = plan.inputs.providers.schemaFor(use.module, declaration);
    // An earlier version may not have deprecated it yet, nor have what takes its place.
    if (!isTrusted(provider, use) || !provider.schema || (provider.trust !== "exact" && !provider.mayBeNewer)) return;
    for (const { kind, span, names } of faultsIn(declaration.block, provider.schema))
      if (kind === "deprecated")
        yield {
          use,
          span,
          message: say("deprecated-argument.deprecated", { name: listed(names), ...versionOf(provider) }),
        };
  },
};

function hasSchema({ block }: Declaration, kind: NodeKind): boolean {
  return (kind === "resource" || kind === "data" || kind === "ephemeral" || kind === "provider") && !block.broken;
}

function reportsFor(
  node: Node,
  root: Root,
  judge: (fault: BodyFault, provider: TrustedProvider, all: readonly BodyFault[]) => Mismatch | undefined,
): Report[] {
  const { use, declaration } = node;
  const provider = root.plan.inputs.providers.schemaFor(use.module, declaration);
  if (!isTrusted(provider, use) || !provider.schema) return [];
  return faultsIn(declaration.block, provider.schema).flatMap((fault, _at, all) => {
    const mismatch = judge(fault, provider, all);
    if (!mismatch) return [];
    const reports = reportsOn({ ...mismatch, mayBeSkipped: !isDecoded(fault, node, root) }, provider, use, root);
    const unused = noteOnUnusedProvider(root, use, declaration);
    return unused
      ? reports.map((each): Report => ({ ...each, message: sentences(each.message, unused), severity: "info" }))
      : reports;
  });
}

function nameOf({ kind, type }: Declaration, { path }: BodyFault): string {
  return [kind === "resource" ? type : `${kind}.${type}`, ...path].join(".");
}

function mismatchOf(fault: BodyFault, node: Node, root: Root): Mismatch {
  const [{ declaration }, { catalog }] = [node, root];
  const { kind, span, meant, most, block: written } = fault;
  const values = { block: nameOf(declaration, fault), name: listed(fault.names) };
  if (kind === "read-only") return { span, message: say("unknown-argument.read-only", values), mayBeNew: true };
  if (kind === "needs-block") return { span, message: say("unknown-argument.needs-block", values), mayBeNew: false };
  if (kind === "needs-equals") return { span, message: say("unknown-argument.needs-equals", values), mayBeNew: false };
  if (kind === "not-dynamic") return { span, message: say("unknown-argument.not-dynamic", values), mayBeNew: false };
  if (most !== undefined)
    return { span, message: say("unknown-argument.too-many", { ...values, most }), mayBeNew: true };
  const what = say(written ? "unknown-argument.no-block" : "unknown-argument.no-argument", values);
  const renamed = fault.path.length === 0 && !written ? renamedIn(declaration, values.name, catalog) : undefined;
  const misnamed = (name: string | undefined): Mismatch => {
    const { fix, ...rest } = unknownName(span, what, say("unknown-argument.remove"), values.name, name);
    return { ...rest, fix: fix && name ? fittingFix(fix, name, fault, node, root) : undefined };
  };
  if (renamed && !attributeOf(declaration.block, renamed)) return { ...misnamed(renamed), mayBeNew: false };
  const mismatch = misnamed(meant);
  return written?.type === "dynamic" ? keepingIterator(mismatch, written, meant) : mismatch;
}

/** A `dynamic` block's label also names its iterator, so a new label must reach the reads of the old one. */
function keepingIterator(mismatch: Mismatch, dynamic: Block, meant: string | undefined): Mismatch {
  const { fix, span } = mismatch;
  if (!fix || !meant || attributeOf(dynamic, "iterator")) return mismatch;
  const edits = (): Edit[] => {
    const alone = { ...dynamic, attributes: [], blocks: [dynamic] };
    const reads = readsIn(alone, (expression, bound) => {
      const base = expression.kind === "access" ? expression.base : expression;
      const binding = base.kind === "name" ? bindingOf(base.name, bound) : undefined;
      return binding?.holds === "iterator" && !binding.outer;
    });
    const names = reads.map(({ source, start }) => spanIn(source, start, start + span.end - span.start));
    return [span, ...names].map((each) => ({ span: each, text: meant }));
  };
  return { ...mismatch, fix: { ...fix, edits } };
}

function mayBeSetElsewhere({ use, declaration }: Node, { path }: BodyFault): boolean {
  if (lacksBase(declaration)) return true;
  if (declaration.kind !== "provider")
    return [declaration.type, declaration.name].every((each) => mayHide(use.module, each));
  // Terraform asks for what a provider lacks, and an empty block may only stand in for the caller's.
  return mayDeclare(use.module, declaration.type) || (path.length === 0 && (isEmpty(declaration) || !use.caller));
}

/** Terraform skips the content of a `dynamic` block whose collection it knows to be empty before it has any input. */
function isDecoded({ loops, span }: BodyFault, node: Node, root: Root): boolean {
  const [{ declaration, use }, { plan }] = [node, root];
  if (followsDynamic(declaration.block, span)) {
    if (!hasInstances(node, root)) return false;
  } else if (loops.length === 0 || withinBudget(() => decodes(loops, plan.firstPassOf(use).scope), false)) return true;
  const content = loops.at(-1)?.blocks[0] ?? span;
  return isReachedByTerraform(declaration, content, plan, use);
}

/** At a `dynamic` block whose collection is unknown, Terraform's first pass gives up on the later blocks of that type. */
function followsDynamic({ blocks }: Block, span: Span): boolean {
  const at = blocks.findIndex((each) => contains(each, span));
  const around = blocks[at];
  if (!around) return false;
  const makesSame = (each: Block): boolean => each.type === "dynamic" && typeMadeBy(each) === typeMadeBy(around);
  return blocks.slice(0, at).some(makesSame) || followsDynamic(around, span);
}

function decodes([outer, ...inner]: readonly Block[], scope: Scope): boolean {
  if (!outer) return true;
  const made = unrolled(outer, scope);
  return Array.isArray(made) ? made.some((each) => decodes(inner, each.scope)) : made.kind === "unknown";
}
