/** Text of other stacks that could not be parsed. A read of an output in it makes no link, so no edit would follow it. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import type { Module } from "../../module/module";
import { mayReadState } from "../../stacks/state-reads";
import { UNIT_FILE } from "../../stacks/terragrunt/files";
import type { Project } from "../project";
import { hasWord, Refusal } from "./refusal";

const DATA_SOURCE = /\bdata\.\w+\.[\p{ID_Continue}-]+/gu;

interface Search {
  readonly project: Project;
  readonly output: string;
  /** Whether a stack may read one of those that have the output. */
  mayBeReader(dir: string): boolean;
  /** Whether a unit could have a `dependency` on one of them. */
  mayDepend(dir: string): boolean;
}

/** Throws a `Refusal` where such text may read this output of the module in `dir`. */
export function checkHiddenReads(project: Project, dir: string, output: string): void {
  const { stacks } = project;
  const running = stacks.runningAsRoot(dir);
  if (running.length === 0) return;
  const mayBeReader = (from: string): boolean => running.some((each) => stacks.mayReadStack(from, each));
  // Terragrunt refuses a cycle, so no unit depends on itself, nor on a unit that depends on it.
  const mayDepend = (from: string): boolean => running.some((each) => !waitsFor(project, each, from));
  const search = { project, output, mayBeReader, mayDepend };
  const unitFiles = running.some((each) => stacks.unitAt(each)) ? project.terragruntFiles() : [];
  const unitFile = existingAmong(project, unitFiles).find((path) => mayHideInUnitFile(search, path));
  const folder =
    (unitFile && posix.dirname(unitFile)) ??
    stacks.moduleDirsReadingStates().find((each) => mayHideInModule(search, each));
  if (folder !== undefined)
    throw new Refusal(
      say("rename.hidden-use", { folder: posix.relative(dir, folder) || ".", address: `output.${output}` }),
    );
}

/** Whether a unit is the other one, or depends on it, directly or through others. */
function waitsFor({ stacks }: Project, dir: string, other: string): boolean {
  const reached = new Set([dir]);
  for (const each of reached)
    for (const { target } of stacks.unitAt(each)?.dependencies ?? [])
      if (typeof target === "string") reached.add(target);
  return reached.has(other);
}

/** A link to a file that this checkout lacks has no text to mend. */
function existingAmong(project: Project, paths: readonly string[]): string[] {
  return paths.filter((path) => project.text(path) !== undefined || project.realPath(path) !== undefined);
}

function mayHideInUnitFile(search: Search, path: string): boolean {
  const { project, output, mayDepend } = search;
  const text = project.text(path);
  if (text === undefined)
    return (posix.basename(path) === UNIT_FILE && mayDepend(posix.dirname(path))) || mayServeReader(search, path);
  const unread = hasWord(text, output) ? (project.file(path)?.unreadTexts ?? []) : [];
  return unread.some((each) => hasWord(each, output) && /outputs/.test(each));
}

/** Of a file that cannot be read. One that is included may hold the `dependency` as well as the read. */
function mayServeReader({ project, mayBeReader, mayDepend }: Search, path: string): boolean {
  const namesIt = (each: string): boolean => project.text(each)?.includes(posix.basename(path)) ?? false;
  return project.stacks.dirs().some((dir) => {
    const unit = project.stacks.unitAt(dir);
    return (
      unit && ((unit.unreadIncludes.includes(path) && mayDepend(dir)) || (unit.paths.some(namesIt) && mayBeReader(dir)))
    );
  });
}

/** A link takes both the read and its data source, so either may be what is hidden. */
function mayHideInModule({ project, output, mayBeReader }: Search, dir: string): boolean {
  const paths = existingAmong(project, project.pathsIn(dir));
  const texts = paths.flatMap((path) => project.text(path) ?? []);
  // A local may hold all outputs, so any member of that name counts.
  const asMember = new RegExp(String.raw`[."]${output}(?![\w-])`);
  const asOutput = new RegExp(String.raw`(?:outputs|values)\W{1,3}${output}(?![\w-])`);
  const lacksFile = texts.length < paths.length;
  // The texts rule out most modules, which then need no parsing.
  const module = lacksFile || texts.some((text) => asMember.test(text)) ? project.moduleAt(dir) : undefined;
  if (!module) return false;

  const unread = module.files.flatMap(({ unreadTexts }) => unreadTexts);
  const mayHideRead = lacksFile || unread.some((text) => asMember.test(text));
  const mayHideSource = unread.some(mayReadState) || (lacksFile && texts.some((text) => lacksSourceOf(text, module)));
  // A hidden source may be of any state. One in sight tells whether it may be of this one.
  if (mayHideSource) return mayHideRead || texts.some((text) => asOutput.test(text));
  return mayHideRead && texts.some(mayReadState) && project.rootDirsReaching(dir).some(mayBeReader);
}

/** The text names a data source of a state that the module does not declare. */
function lacksSourceOf(text: string, { declarations }: Module): boolean {
  return (text.match(DATA_SOURCE) ?? []).some((address) => mayReadState(address) && !declarations.has(address));
}
