/** Code that is perhaps never deployed. What would be a warning elsewhere is an info there. */
import { posix } from "node:path";
import { type Message, say } from "../messages/say";
import type { ModuleUse } from "../resolve/module-use";
import { allowsNoRelease, requiredVersionsIn } from "../resolve/versions";
import { ancestorsOf, isWithin } from "../text/paths";
import { isFragment } from "./graph/undeclared-reference";
import type { Root } from "./rule";

/** `test` and `testing` alone are left out, since they often name an environment. */
const UNUSED_FOLDER =
  /\/(?:tests|test\/(?:examples|setup)|fixtures|testdata|[._]?archived?|(?:[^/]*[._-])?(?:deprecated|obsolete))$/i;
/** A folder above the project, such as `~/archive`, says nothing about the code. */
const SIGNS_OF_PROJECT = [".git/HEAD", ".git", ".gitignore", "README.md"];

export function noteOnUnusedCode(root: Root, use: ModuleUse): Message | undefined {
  if (allowsNoRelease(requiredVersionsIn(root.graph.root.module))) return say("unused-code.no-release");
  return isFragment(use) ? say("unused-code.fragments") : noteOnUnusedFolder(root, use);
}

/** The root must lie in the folder too, since a root outside it deploys what it calls. */
export function noteOnUnusedFolder({ dir, plan }: Root, { module }: ModuleUse): Message | undefined {
  const folder = ancestorsOf(dir).findLast(
    (each) =>
      UNUSED_FOLDER.test(each) &&
      isWithin(each, module.dir) &&
      ancestorsOf(posix.dirname(each)).some((above) =>
        SIGNS_OF_PROJECT.some((name) => plan.inputs.readFile(posix.join(above, name)) !== undefined),
      ),
  );
  return folder === undefined ? undefined : say("unused-code.folder", { folder: posix.basename(folder) });
}
