/** Misspelt arguments in Terraform's own blocks. A name that is like no known one may belong to a later release. */
import { say } from "../../messages/say";
import type { Block } from "../../syntax/ast";
import { nameSpanOf } from "../../syntax/query";
import { isJson, type Span, spanIn } from "../../text/span";
import { misspelt } from "../graph/misspelt";
import type { BlockRule } from "../rule";
import { unknownArgument } from "./arguments";
import { isSibling, nameMeantBy } from "./trust";

const CONDITION = ["condition", "error_message"];
const DOCUMENTED = ["description", "type", "sensitive", "ephemeral", "deprecated", "depends_on"];

/** What Terraform or OpenTofu takes, by the type of the block. */
const NAMES: Readonly<Record<string, readonly string[]>> = {
  variable: [...DOCUMENTED, "default", "nullable", "const", "validation"],
  output: [...DOCUMENTED, "value", "precondition"],
  lifecycle: [
    "create_before_destroy",
    "prevent_destroy",
    "ignore_changes",
    "replace_triggered_by",
    "precondition",
    "postcondition",
    "action_trigger",
    "enabled",
    "destroy",
  ],
  validation: CONDITION,
  precondition: CONDITION,
  postcondition: CONDITION,
  dynamic: ["for_each", "iterator", "labels", "content"],
};

interface Slip {
  readonly span: Span;
  readonly block: string;
  readonly name: string;
  readonly meant: string;
}

export const unknownLanguageArgument: BlockRule = {
  ...unknownArgument,
  appliesTo: ({ block }, kind) => kind !== "validation" && !block.broken && slipsIn(block).length > 0,

  check: ({ use, declaration }) =>
    slipsIn(declaration.block).map(({ span, block, name, meant }) =>
      misspelt(use, span, say("unknown-argument.no-argument", { block, name }), meant),
    ),
};

/** `isOwn` is false for a provider's block, which may have the same type as one of Terraform's, such as `output`. */
function slipsIn(block: Block, isOwn = true, slips: Slip[] = []): Slip[] {
  const known = isOwn && Object.hasOwn(NAMES, block.type) ? NAMES[block.type] : undefined;
  if (known) {
    for (const item of [...block.attributes, ...block.blocks]) {
      const name = item.kind === "block" ? item.type : item.name;
      if (known.includes(name) || (item.kind === "block" && isJson(item))) continue;
      const unset = known.filter((each) => !block.attributes.some((attribute) => attribute.name === each));
      const meant = nameMeantBy(name, unset);
      const span = item.kind === "block" ? spanIn(item.source, item.start, item.start + name.length) : nameSpanOf(item);
      if (meant && !isSibling(name, meant)) slips.push({ span, block: block.type, name, meant });
    }
  }
  for (const nested of block.blocks) {
    const isTopLifecycle = isOwn && !known && nested.type === "lifecycle" && block.type !== "provider";
    slipsIn(
      nested,
      nested.type === "dynamic" || isTopLifecycle || (!!known?.includes(nested.type) && block.type !== "dynamic"),
      slips,
    );
  }
  return slips;
}
