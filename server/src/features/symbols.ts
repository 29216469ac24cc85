/** The outline of a file, and the search for a declaration in the workspace. */
import type { Declaration } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import type { Attribute, Block } from "../syntax/ast";
import { nameSpanOf } from "../syntax/query";
import type { Place, Range } from "../text/lines";
import type { Project } from "./project";

export interface Outline {
  readonly name: string;
  /** A kind of declaration, or else `block` or `attribute`. */
  readonly kind: Declaration["kind"] | "block" | "attribute";
  readonly range: Range;
  readonly nameRange: Range;
  readonly children: readonly Outline[];
}

export interface FoundSymbol {
  readonly address: string;
  readonly kind: Declaration["kind"];
  readonly place: Place;
}

export function outlineOf(project: Project, path: string): Outline[] {
  const ofAttribute = (attribute: Attribute, isLocal: boolean): Outline => ({
    name: isLocal ? `local.${attribute.name}` : attribute.name || '""',
    kind: isLocal ? "local" : "attribute",
    range: project.placeOf(attribute).range,
    nameRange: project.placeOf(nameSpanOf(attribute)).range,
    children: [],
  });
  const ofBlock = (block: Block, isTop: boolean): Outline => {
    const isLocals = isTop && block.type === "locals";
    const [declaration] = isTop && !isLocals ? declarationsOf(block) : [];
    const range = project.placeOf(block).range;
    return {
      name: declaration?.address ?? [block.type, ...block.labels.map(({ name }) => name)].join(" "),
      kind: declaration?.kind ?? "block",
      range,
      // In JSON, a list of bodies has its name outside each of them.
      nameRange: block.header.start < block.start ? range : project.placeOf(block.header).range,
      children: isLocals
        ? block.attributes.map((each) => ofAttribute(each, true))
        : block.blocks.map((each) => ofBlock(each, false)),
    };
  };
  const file = project.file(path);
  return [
    ...(file?.attributes.map((each) => ofAttribute(each, false)) ?? []),
    ...(file?.blocks.map((each) => ofBlock(each, true)) ?? []),
  ];
}

/** The declarations in a folder whose address holds every word of the query. Only files that may have one are parsed. */
export function symbolsIn(project: Project, dir: string, query: string): FoundSymbol[] {
  const words = query.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const spelled = words.filter((word) => !"var local output module data provider check".includes(word));
  const mayDeclare = (text: string): boolean => spelled.every((word) => text.includes(word));
  return project
    .pathsIn(dir)
    .filter((path) => mayDeclare(project.text(path)?.toLowerCase() ?? ""))
    .flatMap((path) => project.file(path)?.blocks.flatMap(declarationsOf) ?? [])
    .filter(({ address }) => words.every((word) => address.toLowerCase().includes(word)))
    .map(({ address, kind, nameSpan }) => ({ address, kind, place: project.placeOf(nameSpan) }));
}
