/** Indexes over a module's files. Whoever asks one for a key is disturbed only when the answer for that key changes. */
import { Index } from "../query/keyed-index";
import { type Handle, perHandle } from "../query/query";
import type { Block } from "../syntax/ast";
import type { SourceFile } from "../syntax/source-file";
import { withoutCommonEnds } from "../text/groups";
import { byIdentity, byLastPair } from "../text/memo";
import type { Declaration } from "./declaration";
import { declarationsOf } from "./declare";

/** A module, as far as an index needs it. */
export interface HasFiles extends Handle {
  readonly files: readonly SourceFile[];
}

type FileContent = Pick<SourceFile, "path" | "blocks" | "unreadTexts">;

type Entries<Key, Item> = (file: FileContent) => ReadonlyMap<Key, readonly Item[]>;
export type ModuleIndex<Key, Item> = Index<FileContent, Key, Item>;

/** Makes a question about a module out of what each of its files says, by key. */
export function indexed<Key, Item>(entriesOf: Entries<Key, Item>): (module: HasFiles, key: Key) => readonly Item[] {
  const entriesIn = byIdentity(entriesOf);
  const indexOf = perHandle((module: HasFiles) => indexOver(module, entriesIn));
  return (module, key) => indexOf(module).get(key);
}

export function indexOver<Key, Item>(module: HasFiles, entriesIn: Entries<Key, Item>): ModuleIndex<Key, Item> {
  return new Index(() => module.files, entriesIn, withoutCommonBlocks);
}

/** Remembered, since each index asks in turn after an edit. */
const withoutCommonBlocks = byLastPair((before: FileContent, after: FileContent): [FileContent, FileContent] => {
  const [old, now] = withoutCommonEnds(before.blocks, after.blocks);
  const cut = ({ path, unreadTexts }: FileContent, blocks: readonly Block[]): FileContent => ({
    path,
    blocks,
    unreadTexts,
  });
  return [cut(before, old), cut(after, now)];
});

/** Like `indexed`, over the declarations as they are written, with duplicates and overrides. */
export function indexedBy<Key, Item>(
  keyOf: (declaration: Declaration) => Key | undefined,
  itemOf: (declaration: Declaration) => Item,
): (module: HasFiles, key: Key) => readonly Item[] {
  return indexed(entriesBy(keyOf, itemOf));
}

export function entriesBy<Key, Item>(
  keyOf: (declaration: Declaration) => Key | undefined,
  itemOf: (declaration: Declaration) => Item,
): Entries<Key, Item> {
  return (file) => {
    const entries = new Map<Key, Item[]>();
    for (const declaration of declaredIn(file)) {
      const key = keyOf(declaration);
      if (key === undefined) continue;
      const items = entries.get(key);
      if (items) items.push(itemOf(declaration));
      else entries.set(key, [itemOf(declaration)]);
    }
    return entries;
  };
}

export const declaredIn = byIdentity(({ blocks }: FileContent): readonly Declaration[] =>
  blocks.flatMap(declarationsOf),
);
