import type { Attribute, Block } from "../syntax/ast";
import { attributeOf, blocksOf, nameSpanOf, stringOf } from "../syntax/query";
import { isName } from "../syntax/tokens";
import { byIdentity } from "../text/memo";
import type { Declaration, DeclarationKind } from "./declaration";

const TYPED: Readonly<Record<string, string>> = {
  resource: "",
  data: "data.",
  ephemeral: "ephemeral.",
  action: "action.",
};
const NAMED: Readonly<Record<string, string>> = {
  variable: "var.",
  output: "output.",
  module: "module.",
  check: "check.",
};
const NONE: readonly never[] = [];

/** What one top-level block declares. */
export const declarationsOf = byIdentity((block: Block): readonly Declaration[] => {
  const [first, second] = block.labels;
  const kind = block.type as DeclarationKind;
  if (block.type === "locals") return block.attributes.map(localOf);
  // Terraform refuses such a name, and no reference could spell it.
  if (!first || !block.labels.every(({ name }) => isName(name))) return NONE;
  if (Object.hasOwn(TYPED, kind) && second) {
    const address = `${TYPED[kind]}${first.name}.${second.name}`;
    return [{ kind, address, type: first.name, name: second.name, nameSpan: second, block, overrides: NONE }];
  }
  if (kind === "provider") {
    const alias = stringOf(attributeOf(block, "alias")?.value) ?? "";
    return [
      {
        kind,
        address: providerAddress(first.name, alias),
        type: first.name,
        name: alias,
        nameSpan: first,
        block,
        overrides: NONE,
      },
    ];
  }
  if (!Object.hasOwn(NAMED, kind)) return NONE;
  const own = {
    kind,
    address: NAMED[kind] + first.name,
    type: "",
    name: first.name,
    nameSpan: first,
    block,
    overrides: NONE,
  };
  return kind === "check" ? [own, ...blocksOf(block, "data").flatMap(declarationsOf)] : [own];
});

export function providerAddress(localName: string, alias: string): string {
  return alias ? `provider.${localName}.${alias}` : `provider.${localName}`;
}

/** By the attribute, which stays the same object while another local of its block is edited. */
const localOf = byIdentity((attribute: Attribute): Declaration => {
  const { name, source, start, end, value } = attribute;
  const header = nameSpanOf(attribute);
  const block: Block = {
    kind: "block",
    source,
    start,
    end,
    type: "locals",
    labels: NONE,
    header,
    bodyStart: start,
    attributes: [attribute],
    blocks: NONE,
    broken: value.kind === "broken",
  };
  return { kind: "local", address: `local.${name}`, type: "", name, nameSpan: header, block, overrides: NONE };
});
