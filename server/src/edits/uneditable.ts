/** The files that no fix and no rename may change. */
import type { Module } from "../module/module";
import { query } from "../query/query";
import type { SourceFile } from "../syntax/source-file";
import { scan } from "../syntax/tokens";
import { byIdentity } from "../text/memo";

/** `shared` is a file that links put into several modules. `not-utf8` has bytes that writing it back would change. */
export type Uneditable = "downloaded" | "shared" | "generated" | "not-utf8";

/** Terraform's own `# __generated__ by Terraform` is left out: it asks to be edited. */
const GENERATED =
  /\b(?:do not|don't) (?:manually )?(?:edit|modify)|@generated\b|\b(?:auto|automatically|machine|code)[- ]?generated\b|\bgenerated (?:automatically|by terra(?:grunt|mate))\b|\bthis file (?:is|was) generated\b/i;

export const whyUneditable = byIdentity(({ text }: SourceFile): Uneditable | undefined => {
  for (const token of scan(text)) {
    if (token.kind !== "comment" && token.kind !== "newline") break;
    if (GENERATED.test(token.text)) return "generated";
  }
  return text.includes("\uFFFD") ? "not-utf8" : undefined;
});

/** A fix in another of its files may reach into such a file. Generated settings, which are common, are left out. */
export const holdsUneditableCode = query(
  ({ files }: Module): boolean => files.some((file) => whyUneditable(file) !== undefined && !holdsOnlySettings(file)),
  { isEager: true },
);

function holdsOnlySettings({ blocks }: SourceFile): boolean {
  return blocks.length > 0 && blocks.every(({ type }) => type === "terraform" || type === "provider");
}
