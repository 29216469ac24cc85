/** How what arrives fits among the declarations that the target has: it is there already, or gets a free name. */
import { isDeepStrictEqual } from "node:util";
import { tokensOf } from "../../../edits/comments";
import { freeName } from "../../../edits/names";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { referencesOf } from "../../../resolve/references";
import { attributeOf } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import type { Span } from "../../../text/span";
import { unmarkedDeeply } from "../../../values/domain/marks";
import { plainOf } from "../../../values/plan";
import { Refusal } from "../../names/refusal";
import { instanceOf, type Move } from "./context";
import { type Cut, holdsState } from "./cut";

/** The names in one root, with those that the move adds. */
export class Names {
  private readonly added = new Set<string>();

  constructor(private readonly isDeclared: (address: string) => boolean) {}

  has(address: string): boolean {
    return this.added.has(address) || this.isDeclared(address);
  }

  /** `prefix` is what stands before the name in an address, such as `var.`. */
  add(prefix: string, wanted: string): string {
    const name = freeName(wanted, (each) => this.has(prefix + each));
    this.added.add(prefix + name);
    return name;
  }
}

export interface Merge {
  /** What is written into the target, with its name there. */
  readonly written: ReadonlyMap<Declaration, string>;
  readonly names: Names;
  readonly renames: readonly Edit[];
}

/** Whether the target has the declaration, so that nothing which it reads has to come along. */
export function hasProvider({ target, deployments }: Move, { kind, address }: Declaration): boolean {
  return kind === "provider" && !!target && !!deployments[0]?.to?.graph.root.module.declarations.has(address);
}

export function mergeOf(move: Move, { arriving, moved, readsThere }: Cut): Merge {
  const { source, names: folders, reviews } = move;
  const target = move.deployments[0]?.to?.graph.root.module;
  const there = ({ address }: Declaration): Declaration | undefined => target?.declarations.get(address);
  const taken = [...moved].find(there);
  if (taken) throw new Refusal(say("roots.address-taken", { ...folders, address: taken.address }));

  const shared = new Set([...arriving].filter((each) => isSame(move, each, there(each))));
  for (let size = 0; size !== shared.size; ) {
    size = shared.size;
    for (const { reader, target: read } of readsThere)
      if (reader && reader.kind !== "variable" && (holdsState(read) || !shared.has(read))) shared.delete(reader);
  }
  // Terragrunt generates its files for the target's unit too.
  const own = [...arriving].filter((each) => !shared.has(each) && source.paths.includes(each.nameSpan.source.path));
  const keeping = new Set(own.filter((each) => !there(each)).map(({ address }) => address));
  const names = new Names((address) => keeping.has(address) || !!target?.declarations.has(address));
  const written = new Map(
    own.map((each) => [each, there(each) ? names.add(each.address.slice(0, -each.name.length), each.name) : each.name]),
  );
  const renamed = (each: Declaration, span: Span): Edit | [] => {
    const name = written.get(each);
    return name !== undefined && name !== each.name ? { span, text: name } : [];
  };
  const renames = [
    ...own.flatMap((each) => renamed(each, each.nameSpan)),
    ...readsThere.flatMap(({ target: read, reference }) => renamed(read, reference.nameSpan)),
  ];

  for (const { address, kind, name } of own)
    if (
      kind === "provider" &&
      name === "" &&
      target?.declarations.values().some((each) => `provider.${each.type.split("_")[0]}` === address)
    )
      reviews.push(say("roots.provider-added", { ...folders, address }));
  return { written, names, renames };
}

/** The target's own configuration serves what moves. Another region or account would not hold the objects. */
export function reviewProviders(move: Move, used: Iterable<Declaration>): void {
  const target = move.deployments[0]?.to?.graph.root.module;
  for (const provider of used) {
    const theirs = target?.declarations.get(provider.address);
    if (!theirs) continue;
    const isAlike = ({ address }: { address: string }): boolean => {
      const read = move.graph.root.module.declarations.get(address);
      return (
        !!read &&
        isSame(move, read, target?.declarations.get(address)) &&
        (read.kind === "variable" || referencesOf(read.block).length === 0)
      );
    };
    if (!isSame(move, provider, theirs) || !referencesOf(provider.block).every(isAlike))
      move.reviews.push(say("roots.provider-differs", { ...move.names, address: provider.address }));
  }
}

function isSame({ deployments }: Move, ours: Declaration, theirs: Declaration | undefined): boolean {
  if (!theirs) return false;
  if (ours.kind !== "variable") {
    const words = wordsOf(ours.block);
    return words === wordsOf(theirs.block) && !/\bpath \. |\bfile\w* \(/.test(words);
  }
  const isTermSame = (name: string): boolean =>
    wordsOf(attributeOf(ours.block, name)) === wordsOf(attributeOf(theirs.block, name));
  return (
    ["type", "sensitive", "ephemeral"].every(isTermSame) &&
    deployments.every(({ from, to }) => {
      const [here, there] = [from, to ?? from].map((root) =>
        plainOf(unmarkedDeeply(instanceOf(root).valueAt(ours.address))),
      );
      return isDeepStrictEqual(here, there);
    })
  );
}

/** Without layout and comments. */
function wordsOf(span: Span | undefined): string {
  const tokens = span ? tokensOf(span.source).filter(({ start, end }) => start >= span.start && end <= span.end) : [];
  return tokens.flatMap(({ kind, text }) => (kind === "comment" || kind === "newline" ? [] : text)).join(" ");
}
