/** The arguments and blocks that a language itself has in a block, as suggestions. */
import type { Header } from "../provider-blocks";
import type { Language, Nested } from "./notation";
import { requiredLines, snippetOfBlock } from "./snippets";
import { assignment, inOrder, RANK, type Suggestion } from "./suggestion";

export function ownItemsIn(language: Language, blocks: readonly Header[]): Suggestion[] {
  const own = language(blocks);
  const assignments = [...own.arguments].map(([name, shape]) => assignment(name, shape));
  const nested = [...own.nested].map(([label, each]) =>
    newBlock(label, each, requiredLines(language([...blocks, { type: label, labels: [] }]))),
  );
  return inOrder(blocks.length === 0 ? [...nested, ...assignments] : [...assignments, ...nested]);
}

export function newBlock(label: string, nested: Partial<Nested>, lines: readonly string[]): Suggestion {
  const { isRequired, isSingle, isListed, isNamed } = nested;
  const block = { label, kind: "block", rank: isRequired ? RANK.required : RANK.usual } as const;
  const most = isSingle ? 1 : undefined;
  // The label that is chosen next brings the rest of the block.
  if (isListed) return { ...block, most, snippet: `${label} "$0"`, opens: "list" };
  const snippet = snippetOfBlock(isNamed ? `${label} "$"` : label, lines);
  return { ...block, most, snippet, opens: isNamed ? undefined : "list" };
}
