/** What a block writes, as values. A nested block is an object, and those of one type are a tuple. */
import { iteratorOf } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { attributeOf, blocksOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { mapping, NULL, sequence, UNSEEN, type Value } from "../values/domain/value";
import { attempt } from "../values/language/evaluate";
import type { Scope } from "../values/language/scope";
import { bindPair } from "../values/walk/expansion";
import { typeMadeBy, unrolled } from "../values/walk/nested-blocks";
import { anyKeyOf, keysOf, memberUnder } from "./keys";
import { FAILS, term, termOf } from "./terms";

const OF_ANY_BLOCK = ["count", "for_each", "depends_on", "lifecycle"];
const OF_RESOURCE = new Set([...OF_ANY_BLOCK, "provider", "provisioner", "connection", "timeouts"]);
const OF_CALL = new Set([...OF_ANY_BLOCK, "providers", "source", "version"]);

const namesIn = byIdentity((block: Block): readonly string[] => [
  ...new Set([...block.attributes.map(({ name }) => name), ...block.blocks.map(typeMadeBy)]),
]);

/** Without those that only tell Terraform how to go about it. */
export const argumentNamesOf = byIdentity((block: Block): readonly string[] =>
  namesIn(block).filter((name) => !(block.type === "module" ? OF_CALL : OF_RESOURCE).has(name)),
);

/** Null where it is not written. Must run inside a cell. */
export function writtenValue(block: Block, name: string, scope: Scope, depth = 0): Value {
  const attribute = attributeOf(block, name);
  // Content that fails in both versions is that of a `dynamic` which makes no block, and so has not changed.
  if (attribute) return attempt(attribute.value, scope) ?? (depth > 0 ? FAILS : UNSEEN);
  const nested = block.blocks.filter((each) => typeMadeBy(each) === name);
  return nested.length === 0 ? NULL : sequence(nested.flatMap((each) => blocksMadeBy(each, scope, depth)));
}

function blocksMadeBy(nested: Block, scope: Scope, depth: number): Value[] {
  const made = unrolled(nested, scope);
  if (Array.isArray(made)) return made.map((each) => objectOf(each.block, each.scope, depth));
  const [content] = blocksOf(nested, "content");
  if (made.kind === "unknown" || !content) return [made];
  const key = anyKeyOf(made, -1 - depth);
  const inner = bindPair(scope, iteratorOf(nested), key, memberUnder(key, made));
  return [term("dynamic", [keysOf(made), objectOf(content, inner, depth + 1)])];
}

function objectOf(block: Block, scope: Scope, depth: number): Value {
  return mapping(new Map(namesIn(block).map((name) => [name, writtenValue(block, name, scope, depth)])));
}

/** Of a `dynamic` whose collection is out of sight: what decides the number of blocks, and one that stands for all. */
export function dynamicIn(value: Value): { keys: Value; content: Value } | undefined {
  const [keys, content] = termOf(value, "dynamic")?.operands ?? [];
  return keys && content && { keys, content };
}
