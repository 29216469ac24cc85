/** The refactorings that work on chosen blocks, for the command and the editor alike. */
import { say } from "../../messages/say";
import { programOf } from "../../module/files";
import { Refusal } from "../names/refusal";
import { rename } from "../names/rename";
import type { Project } from "../project";
import { extractModule } from "./modules/extract";
import { checkVersion } from "./modules/history";
import { inlineModule } from "./modules/inline";
import type { Planned, Selection } from "./plan";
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
    case "rename":
      try {
        const { path, range } = project.placeOf(declaration.nameSpan);
        const changes = rename(project, path, range.start, request.name);
        const needsInit = declaration.kind === "module" && changes.length > 0;
        const isMoved = needsInit || (declaration.kind === "resource" && changes.length > 0);
        return {
          changes,
          reviews: isMoved ? checkVersion(project, dir) : [],
          steps: needsInit ? [say("modules.step.init", { program: programOf(module) })] : [],
        };
      } catch (error) {
        if (error instanceof Refusal) return { refused: error.message };
        throw error;
      }
  }
}
