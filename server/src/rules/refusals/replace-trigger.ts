import { insertBlocksBefore } from "../../edits/insert";
import { freeName } from "../../edits/names";
import type { Node } from "../../graph/graph";
import { type Message, say } from "../../messages/say";
import { type Named, namedBy } from "../../resolve/address";
import { hasInstances } from "../../stacks/has-instances";
import type { Block, Expression, Step } from "../../syntax/ast";
import { parseQuoted } from "../../syntax/parse";
import { attributeOf, blocksOf, stringOf, unwrapped } from "../../syntax/query";
import { type Span, textOf } from "../../text/span";
import { titled } from "../fix-title";
import { supportIn } from "../releases";
import type { BlockRule, Fix, Report, Root } from "../rule";

/** The first Terraform release with `terraform_data`. */
const HOLDER_SINCE = "1.4.0";

export const replaceTriggerInvalid: BlockRule = {
  code: "replace-trigger-invalid",
  severity: "error",
  summary: say("replace-trigger-invalid.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "resource" && !block.broken && triggersOf(block) !== undefined,

  *check(node, root) {
    const { use, declaration } = node;
    const list = triggersOf(declaration.block) as Expression;
    if (list.kind !== "tuple") {
      const fixes = isTrigger(list) ? [rewrite(list, `[${textOf(list)}]`)] : [];
      yield { use, span: list, message: say("replace-trigger-invalid.not-a-list"), fixes };
      return;
    }
    for (const entry of list.items) if (!isTrigger(entry)) yield { ...faultOf(entry, node, root), use, span: entry };
  },
};

function triggersOf(block: Block): Expression | undefined {
  const [lifecycle] = blocksOf(block, "lifecycle");
  return lifecycle && attributeOf(lifecycle, "replace_triggered_by")?.value;
}

function isTrigger(entry: Expression): boolean {
  const named = namedBy(entry);
  return named?.kind === "resource" && named.steps.every(isFixed);
}

function isFixed(step: Step): boolean {
  if (step.kind !== "index") return step.kind === "attribute";
  return step.key.kind === "literal" || /^(?:count\s*\.\s*index|each\s*\.\s*key)$/.test(textOf(step.key));
}

function faultOf(entry: Expression, node: Node, root: Root): Pick<Report, "message" | "severity" | "fixes"> {
  const bare = (stringOf(entry) !== undefined && parseQuoted(entry)) || unwrapped(entry);
  const named = namedBy(bare);
  const needsNoPlan = bare.kind === "literal" || stringOf(entry) !== undefined;
  if (named && named.kind !== "resource") {
    const message = say("replace-trigger-invalid.not-a-resource", { entry: textOf(bare) });
    const fixes = holderFix(entry, named, node, root);
    return named.kind === "data" ? { ...whenPlanned(message, node, root), fixes } : { message, fixes };
  }
  const message = say(named && bare === entry ? "replace-trigger-invalid.key" : "replace-trigger-invalid.computed");
  const fixes = isTrigger(bare) ? [rewrite(entry, textOf(bare))] : [];
  return { ...(needsNoPlan ? { message } : whenPlanned(message, node, root)), fixes };
}

/** Terraform finds some of these faults only when it plans an instance of the resource. */
function whenPlanned(message: Message, node: Node, root: Root): Pick<Report, "message" | "severity"> {
  return { message, severity: hasInstances(node, root) ? "error" : "warning" };
}

function rewrite(span: Span, text: string): Fix {
  const review = say("replace-trigger-invalid.review");
  return { ...titled("fix.change-to", { text }), review, edits: () => [{ span, text }] };
}

/** Keeps the value in a `terraform_data`, which changes whenever the value does. */
function holderFix(entry: Expression, value: Named, { use, declaration }: Node, root: Root): Fix[] {
  const isOneValue = value.kind !== "ephemeral" && value.steps.every((step) => step.kind === "attribute");
  if (!isOneValue || entry.source !== declaration.block.source || supportIn(root, HOLDER_SINCE) === "none") return [];
  const wanted = `${declaration.name}_${value.name}`;
  const name = freeName(wanted, (each) => use.module.declarations.has(`terraform_data.${each}`));
  const address = `terraform_data.${name}`;
  return [
    {
      ...titled("fix.trigger-through-resource", { address }),
      review: say("replace-trigger-invalid.review-holder", { address, resource: declaration.address }),
      isChoice: true,
      edits: () => [
        ...insertBlocksBefore(declaration.block, [
          `resource "terraform_data" "${name}" {\ninput = ${textOf(value.access)}\n}`,
        ]),
        { span: entry, text: address },
      ],
    },
  ];
}
