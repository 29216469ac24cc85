/** New blocks with their required arguments, in the protocol's snippet syntax. */
import type { BlockSchema } from "../../catalog/schemas";
import type { Items } from "./notation";
import { gapFor } from "./suggestion";

const PLACE = /\$(?:(\w+)\$)?/g;

/**
 * Each `$` in the header and the lines is a place to fill in, in order. `$name$` has that name in it already.
 * Without a header, it is the lines alone.
 */
export function snippetOfBlock(header: string | undefined, lines: readonly string[]): string {
  const all = (header === undefined ? aligned(lines) : linesOfBlock(header, lines)).join("\n");
  const hasOne = all.match(PLACE)?.length === 1;
  let place = 0;
  return all.replace(PLACE, (_mark, name?: string) =>
    name ? `\${${++place}:${name}}` : hasOne ? "$0" : `$${++place}`,
  );
}

export function requiredLines(block: BlockSchema | Items): string[] {
  if ("nested" in block)
    return [
      ...[...block.arguments].flatMap(([name, shape]) =>
        shape.traits().isRequired ? `${name} = ${gapFor(shape, "$")}` : [],
      ),
      ...[...block.nested].flatMap(([name, { isRequired }]) => (isRequired ? linesOfBlock(name, []) : [])),
    ];
  return [
    ...[...block.attributes].flatMap(([name, { required }]) => (required ? `${name} = $` : [])),
    ...[...block.blocks].flatMap(([name, { minItems, block: inner }]) =>
      minItems > 0 ? linesOfBlock(name, requiredLines(inner)) : [],
    ),
  ];
}

export function linesOfBlock(header: string, lines: readonly string[]): string[] {
  return [
    `${header} {`,
    ...(lines.length > 0 ? aligned(lines) : ["$"]).map((line) => `\t${line.replaceAll("\n", "\n\t")}`),
    "}",
  ];
}

/** As `terraform fmt` would have them. */
function aligned(lines: readonly string[]): string[] {
  const nameIn = /^[^\s=]+(?= = )/;
  const width = Math.max(0, ...lines.map((line) => nameIn.exec(line)?.[0].length ?? 0));
  return lines.map((line) => line.replace(nameIn, (name) => name.padEnd(width)));
}
