/** What a counted list is made from, where that may differ between this checkout and the one that was deployed. */
import type { Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { isOverrideFile } from "../../module/files";
import type { Expression } from "../../syntax/ast";
import { attributeOf, childrenOf, descendantsOf } from "../../syntax/query";
import { textOf } from "../../text/span";

const GIVES_FOLDER = /^(?:path\.(?:module|root|cwd)|(?:abspath|pathexpand)\()/;
const DIFFERS = /^(?:terraform\.workspace|path\.cwd|(?:abspath|pathexpand)(?=\())/;
const LISTS_FILES = new Set(["fileset", "fileexists"]);

export interface ListSources {
  /** The name of a folder may be part of the items. */
  readonly readsFolder: boolean;
  /** Something besides a variable that another run may find otherwise. */
  readonly varying: string | undefined;
  /** An override file, which is often not committed. */
  readonly override: string | undefined;
}

/** `behind` holds the nodes that the list reads, directly or not. */
export function sourcesOf(list: Expression, behind: readonly Node[]): ListSources {
  const written = [list, ...behind.flatMap(valuesOf)];
  const texts = written.flatMap(partsInResult).map(textOf);
  const listing = written
    .flatMap(descendantsOf)
    .flatMap((each) => (each.kind === "call" && LISTS_FILES.has(each.name) ? `${each.name}()` : []));
  return {
    readsFolder: texts.some((text) => GIVES_FOLDER.test(text)),
    varying: [...texts.flatMap((text) => DIFFERS.exec(text) ?? []), ...listing][0],
    override: written.map(({ source }) => source.path).find(isOverrideFile),
  };
}

function valuesOf(node: Node): Expression[] {
  const { kind, use, declaration } = node;
  if (kind === "variable") {
    const given = use.caller && attributeOf(use.caller.call.block, declaration.name);
    return given ? [given.value] : [];
  }
  const holdsValues = kind === "local" || kind === "output" || isResourceLike(node);
  return holdsValues ? declaration.block.attributes.map(({ value }) => value) : [];
}

/** All parts but the path of a file that is read, which does not reach the result. */
function partsInResult(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) {
    const readsFile = part.kind === "call" && /^(?:file|templatefile$)/.test(part.name);
    for (const child of readsFile ? part.arguments.slice(1) : childrenOf(part)) parts.push(child);
  }
  return parts;
}
