/** The files that no fix and no rename may change. */
import { referencesOf } from "../resolve/references";
import type { SourceFile } from "../syntax/source-file";
import { scan } from "../syntax/tokens";
import { byIdentity } from "../text/memo";

/** `shared` is a file that links or `generate` put into several modules. `not-utf8` has bytes that writing it back would change. */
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

/** A fix in another file may reach into this one. Mere settings, which are often generated or linked, read only variables. */
export const isInReachOfFixes = byIdentity(
  ({ blocks }: SourceFile): boolean =>
    blocks.length === 0 ||
    blocks.some(
      (block) =>
        (block.type !== "terraform" && block.type !== "provider") ||
        referencesOf(block).some(({ kind }) => kind !== "variable"),
    ),
);
