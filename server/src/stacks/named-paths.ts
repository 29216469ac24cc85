/**
 * The files and folders that a text may name. Providers read files too, as `archive_file` reads its `source_dir`, and
 * no schema tells which arguments are paths. So every string counts that fits one.
 */
import { posix } from "node:path";
import { type Named, namedBy } from "../resolve/address";
import { ANY_TEXT, fitsSpelling } from "../resolve/sources";
import type { Attribute, Expression } from "../syntax/ast";
import { childrenOf, unwrapped } from "../syntax/query";
import { ancestorsOf, isWithin, resolveFrom } from "../text/paths";
import { isWhole, type Speller, spelt } from "./spelling";

/** An expression that may give a path. */
export interface PathText {
  readonly expression: Expression;
  /** Of `fileset`, whose folder `expression` gives. */
  readonly pattern: Expression | undefined;
  /** The function that takes it as its first argument. */
  readonly takenBy: string | undefined;
  /** It is no argument of a function, but for `abspath`. */
  readonly isGivenAsItIs: boolean;
}

const MAY_BE_PATH = new Set(["literal", "template", "access", "call"]);
const LONGEST_PATH = 1024;
const NOTES = /\/(?:README|CHANGELOG)(?:\.(?:md|txt|rst|adoc))?$/i;
/** These are followed by themselves. */
const OF_TERRAFORM = /\/(?:terragrunt[^/]*\.hcl|\.terraform\.lock\.hcl|[^/]*\.(?:tfvars(?:\.json)?|tfbackend))$/;
/** A folder around the stack holds much that is not meant for it. */
const NO_CONTENT_AROUND = /\/\.|\.(?:md|hcl)$/;

export function pathTextsIn({ value }: Attribute): PathText[] {
  const all: PathText[] = [{ expression: value, pattern: undefined, takenBy: undefined, isGivenAsItIs: true }];
  for (const { expression, isGivenAsItIs } of all) {
    const call = expression.kind === "call" ? expression : undefined;
    const isPiece = expression.kind === "template" || (!!call && !/^(?:abspath|merge)$/.test(call.name));
    const children = expression.kind === "object" ? expression.items.map((item) => item.value) : childrenOf(expression);
    for (const child of children) {
      const takenBy = call?.arguments[0] === child ? call.name : undefined;
      const pattern = takenBy === "fileset" ? call?.arguments[1] : undefined;
      if (!isNoPathIn(expression, child))
        all.push({ expression: child, pattern, takenBy, isGivenAsItIs: isGivenAsItIs && !isPiece });
    }
  }
  return all.filter(({ expression }) => MAY_BE_PATH.has(unwrapped(expression).kind));
}

/** A reference in a template only leads to the path that this spells. A key, or a text that is compared, names no file. */
function isNoPathIn({ kind }: Expression, child: Expression): boolean {
  const inner = unwrapped(child).kind;
  return kind === "template" ? inner === "access" : (kind === "binary" || kind === "access") && inner === "literal";
}

/** What a template starts with. The ARN or the URL of something that is deployed starts no path. */
export function startOf({ expression }: PathText): Named | undefined {
  const whole = unwrapped(expression);
  const [first] = whole.kind === "template" ? whole.parts : [];
  return first?.kind === "interpolation" ? namedBy(first.expression) : undefined;
}

/** Nothing where it is no path, or too little of it is in sight to tell it from any other text. */
export function pathSpeltBy({ expression, pattern }: PathText, speller: Speller): string | undefined {
  const start = spelt(expression, speller);
  const glob = pattern && (spelt(pattern, speller) ?? "").replace(/\*\*\/|[*?]+|\{.*\}|\[.*\]/g, ANY_TEXT);
  const path = start === undefined || glob === undefined ? start : `${start}/${glob}`;
  if (!path || path === "/" || path.length > LONGEST_PATH || path.includes("\n")) return undefined;
  return isWhole(path) || (/[./]/.test(path) && /[\p{L}\p{N}]/u.test(path)) ? path : undefined;
}

/** As a spelling from the top. One whose start is out of sight may lie anywhere. */
export function pathFrom(dir: string, spelling: string): string {
  if (!spelling.startsWith(ANY_TEXT)) return resolveFrom(dir, spelling);
  return posix.normalize(spelling.replace(/^.*\.\.\//s, `${ANY_TEXT}/`)).replace(/\/$/, "");
}

/** Whether it is the file, or a folder that holds it. One above `top`, such as `/tmp`, holds it only by chance. */
export function leadsTo(spelling: string, path: string, stackDir: string, top: string): boolean {
  const holds = (dir: string): boolean =>
    dir.length >= top.length &&
    fitsSpelling(dir, spelling) &&
    !(isWithin(dir, stackDir) && NO_CONTENT_AROUND.test(path.slice(dir.length)));
  if (NOTES.test(path)) return !spelling.endsWith(ANY_TEXT) && fitsSpelling(path, spelling);
  return fitsSpelling(path, spelling) || (!OF_TERRAFORM.test(path) && ancestorsOf(path).slice(1).some(holds));
}
