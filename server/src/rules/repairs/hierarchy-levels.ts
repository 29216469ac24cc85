/**
 * Writes a hierarchy as one block for each depth. The top level keeps its address. The last takes all items that are
 * left, so one that lies deeper finds no parent and fails the plan, and is never dropped.
 */
import { operand, substituted, textWith } from "../../edits/expressions";
import { insertBlocksAfter, insertBlocksBefore } from "../../edits/insert";
import { freeName } from "../../edits/names";
import { rebound } from "../../edits/snippet";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { endpointOf } from "../../resolve/address";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, stringOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { isJson, type Span, textOf } from "../../text/span";

export interface ParentRead {
  readonly reference: Reference;
  /** The conditional or `try` around it. */
  readonly guard: Expression;
  /** An expression over `each` that gives the parent's key, or "" at the top. */
  readonly parent: string;
  /** What the guard gives at the top, and below it. */
  readonly top: Expression;
  readonly below: Expression;
}

interface Level {
  readonly name: string;
  readonly address: string;
  /** The name of the local with its keys. */
  readonly keys: string;
}

/**
 * Nothing where a reference to the instances cannot be rewritten. `depths` says at which level an imported key lies.
 */
export function levelEdits(
  use: ModuleUse,
  declaration: Declaration,
  reads: readonly ParentRead[],
  count: number,
  depths: ReadonlyMap<string, number> | undefined,
): (() => Edit[]) | undefined {
  const { module } = use;
  const { address, block, name, nameSpan } = declaration;
  const loop = attributeOf(block, "for_each")?.value;
  const names = (span: Span): boolean => textOf(span).includes(`${address}[`);
  const others = [...module.declarations.values()].filter((each) => each !== declaration).map((each) => each.block);
  const readers = [...others, ...module.imports].flatMap(referencesOf).filter((each) => each.address === address);
  const imports = module.imports.filter((each) => importedPartOf(each)?.address === address);
  const addressed = callersOf(use).flatMap((caller) => [...caller.use.module.imports, ...caller.use.module.moved]);
  const isPlaced = (each: Block): boolean =>
    !isJson(each) &&
    importedPartOf(each)?.key !== undefined &&
    !referencesOf(each).some((reference) => reference.address === address) &&
    (attributeOf(each, "for_each") !== undefined || depths?.has(stringOf(importedPartOf(each)?.key) ?? "") === true);
  const cannotRewrite = (reader: Reference): boolean => isJson(reader) || reader.path.at(-1) === "replace_triggered_by";
  if (!loop || [...addressed, ...module.moved].some(names) || readers.some(cannotRewrite) || !imports.every(isPlaced))
    return undefined;

  return () => {
    const prefix = address.slice(0, -name.length);
    const local = (suffix: string): string =>
      freeName(`${name}_${suffix}`, (each) => module.declarations.has(`local.${each}`));
    const levels = Array.from({ length: count }, (_, depth): Level => {
      const own =
        depth === 0 ? name : freeName(`${name}_level_${depth}`, (each) => module.declarations.has(prefix + each));
      return { name: own, address: prefix + own, keys: local(`level_${depth}`) };
    });
    const [items, parents, all] = [local("items"), local("parents"), local("all")];
    const keysOf = (depth: number): string => `local.${levels[depth]?.keys}`;
    const loopOf = (depth: number): Edit => ({
      span: loop,
      // The items may be a set, which takes no index.
      text: `{ for key, item in local.${items} : key => item if contains(${keysOf(depth)}, key) }`,
    });
    const testOf = (depth: number): string => {
      if (depth === 0) return 'parent == ""';
      if (depth < count - 1) return `contains(${keysOf(depth - 1)}, parent)`;
      const above = levels.slice(0, -1).map(({ keys }) => `local.${keys}`);
      return `!contains(${above.length > 1 ? `concat(${above.join(", ")})` : above[0]}, key)`;
    };
    const definitions = [
      `${items} = ${textOf(loop)}`,
      `${parents} = ${overItems(`local.${items}`, reads[0]?.parent ?? "", (key, _, parent) => `${key} => ${parent}`)}`,
      "",
      `# ${say("cycle.comment-last-level")}`,
      ...levels.map(({ keys }, depth) => `${keys} = [for key, parent in local.${parents} : key if ${testOf(depth)}]`),
      ...(readers.some(({ entry }) => !entry)
        ? ["", `${all} = merge(${levels.map((each) => each.address).join(", ")})`]
        : []),
    ];
    const copies = levels.slice(1).map((level, above) =>
      textWith(block, [
        { span: nameSpan, text: level.name },
        loopOf(above + 1),
        ...reads.map(({ reference, guard, below }) => ({
          span: guard,
          text: substituted(below, [{ span: reference, text: levels[above]?.address ?? address }]),
        })),
      ]),
    );
    return [
      ...insertBlocksBefore(block, [`locals {\n${definitions.join("\n")}\n}`]),
      loopOf(0),
      ...reads.map(({ guard, top }) => ({ span: guard, text: textOf(top) })),
      ...insertBlocksAfter(block, copies),
      // Each level waits for the one above, so an entry for the last waits for all.
      ...readers.map(({ entry, ...reader }) =>
        entry ? { span: entry, text: levels.at(-1)?.address ?? address } : { span: reader, text: `local.${all}` },
      ),
      ...imports.flatMap((each) => importEdits(each, levels, depths)),
    ];
  };
}

function importedPartOf(block: Block): NonNullable<ReturnType<typeof endpointOf>>["resource"] {
  const to = endpointOf(attributeOf(block, "to")?.value);
  return to?.calls[0] ?? to?.resource;
}

function importEdits(block: Block, levels: readonly Level[], depths: ReadonlyMap<string, number> | undefined): Edit[] {
  const part = importedPartOf(block);
  const loop = attributeOf(block, "for_each")?.value;
  if (!part?.key) return [];
  const { nameSpan, key } = part;
  if (!loop) return [{ span: nameSpan, text: levels[depths?.get(stringOf(key) ?? "") ?? 0]?.name ?? part.name }];
  const [top = [], ...lower] = levels.map(({ name, keys }): Edit[] => [
    { span: nameSpan, text: name },
    {
      span: loop,
      text: overItems(
        textOf(loop),
        textOf(key),
        (k, item, own) => `${k} => ${item} if contains(local.${keys}, ${own})`,
      ),
    },
  ]);
  return [
    ...top,
    ...insertBlocksAfter(
      block,
      lower.map((edits) => textWith(block, edits)),
    ),
  ];
}

/** A `for` over a collection, with an expression over `each` rewritten for its variables. */
function overItems(
  collection: string,
  expression: string,
  body: (key: string, item: string, rewritten: string) => string,
): string {
  const free = (wanted: string): string =>
    freeName(wanted, (name) => new RegExp(`(?<![\\w.-])${name}(?![\\w-])`).test(expression));
  const [key, item] = [free("key"), free("item")];
  const bindings = new Map([
    ["each.key", key],
    ["each.value", item],
  ]);
  return `{ for ${key}, ${item} in ${operand(collection)} : ${body(key, item, rebound(expression, bindings))} }`;
}
