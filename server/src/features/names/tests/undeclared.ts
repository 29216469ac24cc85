/** The names in a test file that `terraform test` will not find. */
import { posix } from "node:path";
import { type Message, say, sentences } from "../../../messages/say";
import { type Module, mayDeclare } from "../../../module/module";
import type { SourceFile } from "../../../syntax/source-file";
import { nearestTo } from "../../../text/nearest";
import { contains, type Span, textOf } from "../../../text/span";
import { readsOf } from "./reads";
import { type Folders, testFileOf } from "./test-file";

export interface Undeclared {
  readonly span: Span;
  readonly message: Message;
}

/** Finding the most similar name is slow. */
const MOST_SUGGESTIONS = 50;

export function undeclaredInTest(folders: Folders, file: SourceFile): Undeclared[] {
  const test = testFileOf(folders, file);
  if (!test?.isCertain || file.problems.length > 0) return [];
  const { reads, runReads } = readsOf(folders, test);
  const folderOf = ({ dir }: Module): string => posix.relative(test.tested.dir, dir) || posix.basename(dir);
  const missing = reads.flatMap(({ address, span, modules: [module], isRequired }) =>
    isRequired && module && !module.declarations.has(address) && !mayDeclare(module, textOf(span))
      ? { address, span, module }
      : [],
  );
  const ofModules = missing.map(({ address, span, module }, at): Undeclared => {
    const prefix = address.slice(0, address.indexOf(".") + 1);
    const meant =
      at < MOST_SUGGESTIONS
        ? nearestTo(
            address,
            module.declarations.keys().filter((each) => each.startsWith(prefix)),
          )
        : undefined;
    // A value from the command line or the environment can be read without a declaration.
    const id = prefix === "var." ? "test-file.variable-not-declared" : "test-file.not-declared";
    return { span, message: sentences(say(id, { address, folder: folderOf(module) }), adviceOn(meant)) };
  });
  const ofRuns = runReads.flatMap((read): Undeclared[] => {
    const { name, nameSpan: span } = read;
    const reader = test.runs.findIndex(({ block }) => contains(block, read));
    const named = test.runs.findIndex((run) => run.name === name);
    const meant = nearestTo(
      name,
      test.runs.map((run) => run.name),
    );
    if (named < 0) return [{ span, message: sentences(say("test-file.no-run", { name }), adviceOn(meant)) }];
    return reader >= 0 && named >= reader ? [{ span, message: say("test-file.later-run", { name }) }] : [];
  });
  return [...ofModules, ...ofRuns];
}

function adviceOn(meant: string | undefined): Message {
  return meant === undefined ? say("undeclared-reference.declare") : say("spelling.did-you-mean", { meant });
}
