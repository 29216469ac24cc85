/** Text of other stacks that could not be parsed. A read of an output in it makes no link, so no edit would follow it. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import { mayReadState } from "../../stacks/state-reads";
import type { Project } from "../project";
import { hasWord, Refusal } from "./refusal";

/** Throws a `Refusal` where such text may read this output of the module in `dir`. */
export function checkHiddenReads(project: Project, dir: string, output: string): void {
  const { stacks } = project;
  const running = stacks.runningAsRoot(dir);
  if (running.length === 0) return;
  const unitFiles = running.some((each) => stacks.unitAt(each)) ? project.terragruntFiles() : [];
  const unitFile = unitFiles.find((path) => mayHideInUnitFile(project, path, output));
  const folder =
    (unitFile && posix.dirname(unitFile)) ??
    stacks.moduleDirsReadingStates().find((each) => mayHideInModule(project, each, output));
  if (folder !== undefined)
    throw new Refusal(
      say("rename.hidden-use", { folder: posix.relative(dir, folder) || ".", address: `output.${output}` }),
    );
}

function mayHideInUnitFile(project: Project, path: string, output: string): boolean {
  const text = project.text(path);
  if (text === undefined) return true;
  const unread = hasWord(text, output) ? (project.file(path)?.unreadTexts ?? []) : [];
  return unread.some((each) => hasWord(each, output) && /outputs/.test(each));
}

/** Either the read is hidden, or the data source that it reads. */
function mayHideInModule(project: Project, dir: string, output: string): boolean {
  const paths = project.pathsIn(dir);
  const texts = paths.flatMap((path) => project.text(path) ?? []);
  const ofState = new RegExp(String.raw`(?:outputs|values)\W{1,3}${output}(?![\w-])`);
  const isRead = texts.some((text) => ofState.test(text));
  if (texts.length < paths.length && (isRead || texts.some(mayReadState))) return true;
  // A local may hold all outputs, so any member of that name counts.
  const asMember = new RegExp(String.raw`[."]${output}(?![\w-])`);
  if (!texts.some((text) => asMember.test(text))) return false;
  const unread = project.moduleAt(dir)?.files.flatMap(({ unreadTexts }) => unreadTexts) ?? [];
  return unread.some((text) => asMember.test(text) || (isRead && mayReadState(text)));
}
