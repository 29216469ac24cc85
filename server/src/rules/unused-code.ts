/** Code that is perhaps never deployed. What would be a warning elsewhere is an info there. */

import { posix } from "node:path";
import type { Catalog } from "../catalog/catalog";
import { type Message, say } from "../messages/say";
import { keepsState } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import { allowsNoRelease, requiredVersionsIn } from "../resolve/versions";
import { byIdentity } from "../text/memo";
import { isWithin } from "../text/paths";
import { hasOutdatedCall } from "./graph/module-argument";
import { isFragment, lacksDeclarations } from "./graph/undeclared-reference";
import { EXAMPLE_FOLDER, foldersAround, UNUSED_FOLDER } from "./named-folders";
import type { Root } from "./rule";

export function noteOnUnusedCode(root: Root, use: ModuleUse): Message | undefined {
  if (allowsNoRelease(requiredVersionsIn(root.graph.root.module))) return say("unused-code.no-release");
  if (isFragment(use)) return say("unused-code.fragments");
  return noteOnUnusedFolder(root, use) ?? noteOnRemovedType(root) ?? noteOnNeglect(root);
}

/** The root must lie in the folder too, since a root outside it deploys what it calls. */
export function noteOnUnusedFolder(root: Root, { module }: ModuleUse): Message | undefined {
  const folder = foldersAround(root, UNUSED_FOLDER).findLast((each) => isWithin(each, module.dir));
  return folder === undefined ? undefined : say("unused-code.folder", { folder: posix.basename(folder) });
}

/** The catalog names these types, since any type is unknown while it is half typed. */
function noteOnRemovedType({ catalog, graph }: Root): Message | undefined {
  const type = removedTypesIn(catalog).find((each) => graph.resourcesOfType(each).length > 0);
  return type === undefined ? undefined : say("unused-code.removed-type", { type });
}

const removedTypesIn = byIdentity((catalog: Catalog) =>
  catalog.allRows("trait").flatMap(({ trait, types }) => (trait === "was-removed" ? types : [])),
);

/** In any other root, such errors are work in progress, and its warnings must not change while that goes on. */
function noteOnNeglect(root: Root): Message | undefined {
  const top = root.graph.root;
  if (root.unit || top.module.isRunByTerragrunt) return undefined;
  const isExample = foldersAround(root, EXAMPLE_FOLDER).length > 0;
  if (!isExample && (keepsState(top.module) || !root.plan.inputs.liesAmongCalled())) return undefined;
  if (!lacksDeclarations(top) && !hasOutdatedCall(top)) return undefined;
  return say(isExample ? "unused-code.broken-example" : "unused-code.broken-uncalled");
}
