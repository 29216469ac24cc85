/** The locals, variables and data sources that nothing in their module names. Only the editor shows them. */

import { posix } from "node:path";
import type { Declaration } from "../../module/declaration";
import { declarationsOf } from "../../module/declare";
import { declaredIn, indexed } from "../../module/indexes";
import { type Module, mayDeclare } from "../../module/module";
import { testOfModuleNaming } from "../../module/tests";
import type { Block } from "../../syntax/ast";
import type { SourceFile } from "../../syntax/source-file";
import { NAME, scan } from "../../syntax/tokens";
import { groupedBy } from "../../text/groups";
import { byIdentity } from "../../text/memo";
import { isJson, textOf } from "../../text/span";
import type { Project } from "../project";

const ADDRESS = new RegExp(String.raw`\b(?:var|local|data\s*\.\s*${NAME})\s*\.\s*${NAME}`, "gu");

export function unusedIn(project: Project, path: string): Declaration[] {
  const dir = posix.dirname(path);
  const [file, module] = [project.file(path), project.moduleAt(dir)];
  if (!file || !module?.paths.includes(path)) return [];
  const unnamed = declaredIn(file).filter(
    (each) => isIdleIfUnnamed(each, file, module) && namersOf(module, each.address).length === 0,
  );
  // A file that is linked into other folders may be used there.
  if (unnamed.length === 0 || !project.isEditable(path)) return [];
  const others = project.pathsIn(dir).filter((each) => !module.paths.includes(each));
  const mayBeNamed = ({ address }: Declaration): boolean =>
    mayDeclare(module, address) ||
    others.some((each) => project.text(each)?.includes(address) ?? true) ||
    testOfModuleNaming(module, address) !== undefined;
  return unnamed.filter((each) => !mayBeNamed(each));
}

/** A block with conditions does its work without being named, and so does a check's own data source. */
function isIdleIfUnnamed({ kind, address, block: written }: Declaration, file: SourceFile, module: Module): boolean {
  const isOfKind = kind === "local" || kind === "variable" || (kind === "data" && file.blocks.includes(written));
  const merged = isOfKind ? module.declarations.get(address) : undefined;
  // The second of two declarations is an error of its own, and the fix would remove the first.
  if (!merged || (merged.block !== written && merged.overrides.length === 0)) return false;
  return !merged.block.broken && !merged.block.blocks.some(({ type }) => type === "validation" || type === "lifecycle");
}

const namersOf = indexed(({ blocks }) => groupedBy(blocks.flatMap(partsOf).flatMap(addressesIn), (address) => address));

/** Each local stays the same object while another is edited. */
function partsOf(block: Block): readonly Block[] {
  return block.type === "locals" ? declarationsOf(block).map((each) => each.block) : [block];
}

/** From the text and not the tree, so that a use counts wherever it stands: in a backend, a quoted `depends_on`, JSON. */
const addressesIn = byIdentity((block: Block): string[] => {
  const text = textOf(block);
  const code = isJson(block) || !/[#/]/.test(text) ? text : withoutComments(text);
  return [...new Set(code.match(ADDRESS))].map((address) => address.replace(/\s/g, ""));
});

function withoutComments(text: string): string {
  return [...scan(`${text}\n`)].flatMap((token) => (token.kind === "comment" ? [] : token.text)).join(" ");
}
