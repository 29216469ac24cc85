/** Code that is perhaps never deployed. What would be a warning elsewhere is an info there. */
import { posix } from "node:path";
import type { Catalog } from "../catalog/catalog";
import { type Message, say } from "../messages/say";
import { keepsState } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import { allowsNoRelease, requiredVersionsIn } from "../resolve/versions";
import { byIdentity } from "../text/memo";
import { ancestorsOf, isWithin } from "../text/paths";
import { hasOutdatedCall } from "./graph/module-argument";
import { isFragment, lacksDeclarations } from "./graph/undeclared-reference";
import type { Root } from "./rule";

/** `test` and `testing` alone are left out, since they often name an environment. */
const UNUSED_FOLDER =
  /\/(?:tests|test\/(?:examples|setup)|fixtures|testdata|[._]?archived?|(?:[^/]*[._-])?(?:deprecated|obsolete))$/i;
const EXAMPLE_FOLDER = /\/examples?$/i;
/** A folder above the project, such as `~/archive`, says nothing about the code. */
const SIGNS_OF_PROJECT = [".git/HEAD", ".git", ".gitignore", "README.md"];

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

function foldersAround({ dir, plan }: Root, pattern: RegExp): string[] {
  const isProject = (above: string): boolean =>
    SIGNS_OF_PROJECT.some((name) => plan.inputs.readFile(posix.join(above, name)) !== undefined);
  return ancestorsOf(dir).filter((each) => pattern.test(each) && ancestorsOf(posix.dirname(each)).some(isProject));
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
