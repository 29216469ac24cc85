/** The refactorings that work on chosen blocks, for the command and the editor alike. */

import { say } from "../../messages/say";
import type { Span } from "../../text/span";
import { isAlias } from "../names/aliases";
import { declarationOfAlias } from "../names/rename-alias";
import type { Project } from "../project";
import { extractModule } from "./modules/extract";
import { checkVersion } from "./modules/history";
import { inlineModule } from "./modules/inline";
import type { Planned, Selection } from "./plan";
import { planRename } from "./rename";
import { moveToRoot } from "./roots/move";
import { mergeBlocks } from "./small/merge";

export type Request =
  | { readonly kind: "rename" | "extract-module"; readonly name: string }
  | { readonly kind: "move-to-root"; readonly toDir: string }
  | { readonly kind: "inline-module" | "merge" };

export function planOf(project: Project, request: Request, selection: Selection): Planned {
  const { dir, addresses } = selection;
  const [address = ""] = addresses;
  project.reparseEditedComments();
  const alias = isAlias({ dir, address }) ? declarationOfAlias(project, { dir, address }) : undefined;
  if (alias && request.kind === "rename") return renameAt(project, alias.span, request.name);
  const module = project.moduleAt(dir);
  const declaration = module?.declarations.get(address);
  if (!module || !declaration) return { refused: say("selection.unknown", { address }) };
  switch (request.kind) {
    case "extract-module":
      return extractModule(project, selection, request);
    case "move-to-root":
      return moveToRoot(project, selection, request);
    case "merge":
      return mergeBlocks(project, selection);
    case "inline-module":
      if (declaration.kind !== "module") return { refused: say("refactor.no-call", { address }) };
      return inlineModule(project, { dir, name: declaration.name });
    case "rename": {
      const planned = renameAt(project, declaration.nameSpan, request.name);
      if ("refused" in planned || planned.changes.length === 0) return planned;
      const isMoved = declaration.kind === "module" || declaration.kind === "resource";
      return { ...planned, reviews: [...planned.reviews, ...(isMoved ? checkVersion(project, dir) : [])] };
    }
  }
}

function renameAt(project: Project, name: Span, newName: string): Planned {
  const { path, range } = project.placeOf(name);
  return planRename(project, path, range.start, newName);
}
