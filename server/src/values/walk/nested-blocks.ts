import { iteratorOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import { spend } from "../domain/budget";
import { isOpen } from "../domain/facts";
import { marked } from "../domain/marks";
import { hasKnownLength } from "../domain/sets";
import { isSequence, UNSEEN, type Value } from "../domain/value";
import { evaluate } from "../language/evaluate";
import { iterate } from "../language/loops";
import type { Scope } from "../language/scope";
import { bindPair } from "./expansion";

export interface ScopedBlock {
  readonly block: Block;
  readonly scope: Scope;
}

export function typeMadeBy(nested: Block): string {
  return nested.type === "dynamic" ? (nested.labels[0]?.name ?? "") : nested.type;
}

/** The blocks that a nested block stands for. For a `dynamic` whose number of blocks is not known, its collection. */
export function unrolled(nested: Block, scope: Scope): ScopedBlock[] | Value {
  if (nested.type !== "dynamic") return [{ block: nested, scope }];
  const [written, [block]] = [attributeOf(nested, "for_each")?.value, blocksOf(nested, "content")];
  if (!written || !block) return UNSEEN;
  const collection = evaluate(written, scope);
  if (isOpen(collection)) return collection;
  if (isSequence(collection) && !hasKnownLength(collection)) return UNSEEN;
  const pairs = iterate(collection);
  spend(pairs.length);
  return pairs.map(([key, value]) => ({
    block,
    scope: bindPair(scope, iteratorOf(nested), marked(key, collection.marks), marked(value, collection.marks)),
  }));
}
