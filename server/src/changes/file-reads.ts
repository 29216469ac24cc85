/** Which files a block reads with `file()` and its like. */
import type { Node } from "../graph/graph";
import type { Attribute, Block, Call, Expression } from "../syntax/ast";
import { attributesWithin, descendantsOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { withinBudget } from "../values/domain/budget";
import { absolute } from "../values/functions/files";
import { matchesOf, patternOf } from "../values/functions/pattern";
import type { World } from "../values/language/scope";
import { typeMadeBy } from "../values/walk/nested-blocks";
import { functionNameOf, readsFile } from "./call-terms";
import type { EvaluatedVersion } from "./evaluated-version";

export interface FileReads {
  readonly files: readonly string[];
  readonly folders: readonly Search[];
}

/** What one `fileset` looks for. */
export interface Search {
  readonly dir: string;
  /** A regular expression for the paths below `dir`. Without one, every file counts. */
  readonly pattern: string | undefined;
}

const MAY_READ = /file\w*\s*\(/;

/** Of its arguments and nested blocks. */
export const namesReadingFiles = byIdentity((block: Block): readonly string[] => {
  const reads = (attribute: Attribute): boolean => callsIn(attribute).length > 0;
  const nested = block.blocks.filter((each) => attributesWithin(each).some(reads));
  return [...block.attributes.filter(reads).map(({ name }) => name), ...nested.map(typeMadeBy)];
});

/** Most paths are written out, and so need no instance evaluated. Nothing where one is not, or a template may read more. */
export function filesNamedBy({ use, declaration }: Node, { evaluation }: EvaluatedVersion): FileReads | undefined {
  const module = evaluation.firstPassOf(use);
  const files: string[] = [];
  for (const call of attributesWithin(declaration.block).flatMap(callsIn)) {
    const [written] = call.arguments;
    const path =
      written && isWrittenOut(written) && functionNameOf(call) !== "fileset" ? module.valueOf(written) : undefined;
    if (path?.kind !== "string") return undefined;
    const file = absolute(path.value, module);
    if (functionNameOf(call) === "templatefile" && MAY_READ.test(evaluation.inputs.readFile(file) ?? ""))
      return undefined;
    files.push(file);
  }
  return { files, folders: [] };
}

/** A pattern that reads a variable may be another one where the stack is deployed. So may one in a template. */
export const hasFixedPatterns = byIdentity((block: Block): boolean => {
  const calls = attributesWithin(block).flatMap(callsIn);
  const patterns = calls.flatMap((call) => (functionNameOf(call) === "fileset" ? call.arguments.slice(1) : []));
  return patterns.length > 0 && patterns.every(isWrittenOut);
});

export function joinedReads(all: readonly FileReads[]): FileReads {
  return {
    files: [...new Set(all.flatMap(({ files }) => files))],
    folders: [...new Map(all.flatMap(({ folders }) => folders).map((each) => [JSON.stringify(each), each])).values()],
  };
}

/** Nothing where the folder is out of sight. A name that is too costly to match counts. */
export function foundBy(
  { dir, pattern }: Search,
  files: Pick<World["files"], "listFiles">,
): readonly string[] | undefined {
  const names = files.listFiles(dir);
  const fits = (name: string): boolean => {
    const compiled = pattern === undefined ? undefined : patternOf(pattern);
    return !compiled || matchesOf(compiled, name, 1)?.length !== 0;
  };
  return names && withinBudget(() => names.filter(fits), names);
}

function isWrittenOut(expression: Expression): boolean {
  return descendantsOf(expression).every((each) => each.kind !== "name" || each.name === "path");
}

function callsIn({ value }: Attribute): Call[] {
  const all = MAY_READ.test(textOf(value)) ? descendantsOf(value) : [];
  return all.filter((each): each is Call => each.kind === "call" && readsFile(functionNameOf(each)));
}
