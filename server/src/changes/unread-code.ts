/** Compares what two versions of a unit hand to Terraform unread. */
import type { Unread } from "../stacks/terragrunt/unread";
import type { Block } from "../syntax/ast";
import { parseFile } from "../syntax/parse";
import { codeOf } from "../syntax/same-code";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { pairsOf, type Value } from "../values/domain/value";
import { choiceIn, digestOf, piecesOf } from "./terms";

const HCL_FILE = /\.(?:tf|tofu|tfvars)$/;

/** Those that say something which none of the others says. So a block may move from one generated file to another. */
export function lackingIn(others: readonly Unread[], all: readonly Unread[]): Unread[] {
  const said = new Set(others.flatMap(statementsIn));
  return all.filter((each) => statementsIn(each).some((statement) => !said.has(statement)));
}

const statementsIn = byIdentity(({ kind, name, value }: Unread): readonly string[] =>
  name !== undefined && HCL_FILE.test(name) ? statementsOfFile(name, value) : [`${kind} ${name} ${digestOf(value)}`],
);

function statementsOfFile(name: string, contents: Value): string[] {
  const choice = choiceIn(contents);
  // As in `local.is_test ? file("test.tf") : file("real.tf")`.
  if (choice)
    return pairsOf(choice.options).flatMap(([label, option]) =>
      statementsOfFile(name, option).map((statement) => `${digestOf(choice.selector)} ${label} ${statement}`),
    );
  // A name that is made of its digest stands in for each part that is out of sight.
  const text = piecesOf(contents)
    .map((piece) => (piece.kind === "string" ? piece.value : `_${digestOf(piece).replace(/\W/g, "")}`))
    .join("");
  const { blocks, attributes, unreadTexts } = parseFile(name, text);
  // Versions change no resource, and a backend is compared by the state that it names.
  const statements = blocks.filter(({ type }) => type !== "terraform").map(statementOf);
  return [...statements, ...[...attributes.map(textOf), ...unreadTexts].map(codeOf)];
}

/** The same for blocks that differ only in comments, layout and the order of their arguments. */
export function statementOf(block: Block): string {
  if (block.broken) return codeOf(textOf(block));
  const settings = block.attributes.map((each) => codeOf(textOf(each))).sort();
  const inner = block.blocks.toSorted((a, b) => a.type.localeCompare(b.type)).map(statementOf);
  return `${block.type} ${block.labels.map(({ name }) => name)} { ${[...settings, ...inner].join("")} }`;
}
