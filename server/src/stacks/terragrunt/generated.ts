/** The files that a unit's `generate` blocks write beside its module. */
import { ANY_TEXT } from "../../resolve/sources";
import { attributeOf } from "../../syntax/query";
import type { Span } from "../../text/span";
import { isWhole, spelt } from "../spelling";
import { blocksIn, flagAmong, type Merged, namedBlocks, setting, valueAmong } from "./merged";

export interface GeneratedFile {
  readonly name: string;
  /** A spelling. */
  readonly text: string;
  readonly at: Span;
  /** A file of the module with the same name stays. */
  readonly givesWay: boolean;
}

/** Nothing where one of them is out of sight. */
export function generatedFilesOf(merged: Merged): GeneratedFile[] | undefined {
  if (merged.configs.some(({ file }) => attributeOf(file, "generate"))) return undefined;
  const files: GeneratedFile[] = [];
  for (const blocks of namedBlocks(merged, blocksIn(merged, "generate")).values()) {
    const [isDisabled, path, ifExists] = [
      flagAmong(blocks, "disable", false),
      valueAmong(blocks, "path"),
      valueAmong(blocks, "if_exists"),
    ];
    const written = setting(blocks, "contents");
    const contents = written && attributeOf(written.block, "contents")?.value;
    const ifDisabled = isDisabled ? valueAmong(blocks, "if_disabled") : undefined;
    const removes = ifDisabled?.kind === "string" && ifDisabled.value === "remove";
    if ((isDisabled && !removes) || !contents) continue;
    if (path?.kind !== "string") return undefined;
    // An empty file stands for the one of the module that is removed.
    const isSure = isDisabled === false && ifExists?.kind !== "unseen";
    const text = removes ? "" : (isSure ? "" : ANY_TEXT) + spelt(contents, written.config);
    const givesWay = !removes && (!ifExists || (ifExists.kind === "string" && ifExists.value === "skip"));
    files.push({ name: path.value.replace(/^\.\//, ""), text, at: written.block.header, givesWay });
  }
  return files;
}

/** As an attribute, or else as a block. */
export function firstGenerateOf(merged: Merged): Span | undefined {
  const [attribute] = merged.configs.flatMap(({ file }) => attributeOf(file, "generate") ?? []);
  return attribute ?? blocksIn(merged, "generate")[0]?.block.header;
}

/** A part out of sight that has a line to itself may be whole blocks. */
export function mayHoldAnything({ text }: Pick<GeneratedFile, "text">): boolean {
  return !isWhole(text) && /^\s*\0/m.test(text);
}
