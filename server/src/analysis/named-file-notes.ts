/** A file that only a provider reads, such as a function's code, changes no prediction. So its change gets a note. */
import { posix } from "node:path";
import { say } from "../messages/say";
import { firstBy } from "../text/groups";
import { Unreadable } from "./disk";
import { NamedFiles } from "./named-files";
import { inEnvironment, type LoadedRoot } from "./root";
import type { RootChanges } from "./root-changes";
import type { Scope } from "./scope";

/** `changes` are the root's, one for each environment. */
export function withNotesOnNamedFiles(
  root: LoadedRoot,
  changes: readonly RootChanges[],
  changedPaths: readonly string[],
): RootChanges[] {
  const { scope, dir } = root;
  const namedIn = new NamedFiles(scope, surelyChanged(scope, changedPaths)).inModulesOf(root);
  return changes.map((each) => {
    const notes = (each.isNew ? [] : namedIn(inEnvironment(root, each.environment)))
      // The files that `fileset` lists are read by other functions, which the prediction follows.
      .filter(({ text }) => text.takenBy !== "fileset")
      .filter(({ node }) => !each.changes.some((change) => change.node === node.address))
      .filter(firstBy(({ node }) => node))
      .map(({ node: { address }, text, path }) => ({
        address,
        message: say("unseen.named-file", { address, file: posix.relative(dir, path) }),
        place: scope.placeOf(text.expression),
      }));
    return { ...each, unseen: [...each.unseen, ...notes] };
  });
}

/** Only git tells whether a file that is no text has changed. */
function surelyChanged({ outside, files }: Scope, paths: readonly string[]): readonly string[] {
  const base = outside.base();
  return base && "commit" in base ? paths : paths.filter((path) => !(files.text(path) instanceof Unreadable));
}
