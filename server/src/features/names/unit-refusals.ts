/** Why a rename could not follow a name into the Terragrunt units that use it without running its module. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import { isConfigurationFile } from "../../module/files";
import { isWhole } from "../../stacks/spelling";
import { nameInStep } from "../../stacks/stack-read";
import { mayReadState } from "../../stacks/state-reads";
import type { Unit } from "../../stacks/terragrunt/unit";
import type { Expression } from "../../syntax/ast";
import { expressionsWithin, stringOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { textOf } from "../../text/span";
import type { Project } from "../project";
import type { Name } from "./name";
import { hasWord, Refusal, where } from "./refusal";
import { commandsIn, mayCall, mayName, namesFolder, textsAddedBy, textsPutInto, unitsOf } from "./unit-texts";
import { wordOf } from "./uses";

export function leftBehindIn(path: string, name: Name): Refusal {
  return new Refusal(say("rename.terragrunt-file", { file: posix.relative(name.dir, path), name: wordOf(name) }));
}

export function checkOtherUnits(project: Project, name: Name): void {
  const { stacks } = project;
  const added = textsPutInto(project, name.dir).find(({ text }) => mayName(text, name));
  if (added) throw leftBehindIn(added.path, name);
  if (/^(?:local|data)\./.test(name.address) || project.terragruntFiles().length === 0) return;
  const running = stacks.runningAsRoot(name.dir);
  const reaching = project.rootDirsReaching(name.dir);
  const isRunByUnit = running.some((dir) => stacks.unitAt(dir));
  const inJson = project.terragruntFiles().find((path) => {
    const text = path.endsWith(".json") ? project.text(path) : undefined;
    return name.address.startsWith("var.") && mayName(text, name) && (isRunByUnit || namesFolder(text, name.dir));
  });
  if (inJson) throw leftBehindIn(inJson, name);
  for (const [dir, unit] of unitsOf(project)) {
    if (reaching.includes(dir)) checkCommands(project, unit, name, running.includes(dir));
    if (!running.includes(dir)) checkAddedFiles(project, dir, unit, name, reaching.includes(dir));
    if (running.length === 0 || !name.address.startsWith("output.")) continue;
    checkUnseenStateReads(project, dir, unit, name);
    if (isRunByUnit) checkUnseenDependencies(project, dir, unit, name);
  }
}

/** As in `-target=aws_vpc.main`, or a hook that runs `terraform output`. */
function checkCommands(project: Project, unit: Unit, name: Name, isRoot: boolean): void {
  const isOutput = name.address.startsWith("output.");
  if (/^(?:var|provider)\./.test(name.address) || (isOutput && !isRoot)) return;
  const hasCommand = (file: SourceFile): boolean =>
    commandsIn(file).some((text) => mayName(text, name) && (!isOutput || hasWord(text, "output")));
  const found = unit.paths.flatMap((path) => project.file(path) ?? []).find(hasCommand);
  if (found) throw leftBehindIn(found.path, name);
}

/** What a unit generates, or copies over its source, may call the module. */
function checkAddedFiles(project: Project, dir: string, unit: Unit, name: Name, callsIt: boolean): void {
  // The files of a known caller are renamed like any others.
  const callers = project.callersOf(name.dir);
  const found = textsAddedBy(project, dir, unit).find(
    ({ path, text }) =>
      !(isConfigurationFile(posix.basename(path)) && callers.includes(posix.dirname(path))) &&
      mayName(text, name) &&
      (mayCall(text, name.dir) || (callsIt && hasWord(text, "module"))),
  );
  if (found) throw leftBehindIn(found.path, name);
}

/** Generated text with a part out of sight is not parsed, so its reads make no links. */
function checkUnseenStateReads(project: Project, dir: string, { generated, filesDir }: Unit, name: Name): void {
  const reader = generated.find(({ text }) => !isWhole(text) && mayReadState(text));
  if (!reader) return;
  const read = new RegExp(String.raw`(?:outputs|values)\W{1,3}${wordOf(name)}(?![\w-])`);
  const paths = [project.stacks.moduleDirOf(dir), filesDir].flatMap((each) => (each ? project.pathsIn(each) : []));
  const path = read.test(reader.text)
    ? reader.at.source.path
    : paths.find((each) => read.test(project.text(each) ?? ""));
  if (path) throw leftBehindIn(path, name);
}

function checkUnseenDependencies(project: Project, dir: string, unit: Unit, name: Name): void {
  const word = wordOf(name);
  for (const { target, outputs, wholeReads } of unit.isTemplate ? [] : unit.dependencies) {
    const at = target === undefined && (outputs.find((each) => each.name === word)?.at ?? wholeReads[0]);
    if (at)
      throw new Refusal(
        say("rename.unlinked-read", { stack: posix.basename(dir), place: where(project, at), name: word }),
      );
  }
}

/**
 * A unit may take the files that set a variable as data: all their `inputs` at once, or by `read_tfvars_file`. It may
 * then pick the name out of them, or hand it to another module.
 */
export function checkUnitsTakingValues(project: Project, name: Name, renamed: Name, edited: readonly string[]): void {
  const word = wordOf(name);
  for (const [dir, unit] of unitsOf(project)) {
    const paths = unit.isTemplate ? [] : [...new Set([...unit.paths, ...unit.readPaths])];
    if (!edited.some((path) => paths.includes(path))) continue;
    const files = paths.flatMap((path) => (path.endsWith(".hcl") && project.file(path)) || []);
    const taker = files.find((file) => expressionsWithin(file).some(takesAllValues));
    if (!taker) continue;
    const picker = files.find((file) => expressionsWithin(file).some((each) => picks(each, word)));
    const isHandedOn = unit.computedInputs.includes(word) || unit.hasUnseenInputs;
    if (
      picker ||
      (isHandedOn && [name, renamed].some(({ address }) => mayDeclareElsewhere(project, dir, name.dir, address)))
    )
      throw leftBehindIn((picker ?? taker).path, name);
  }
}

/** Whether a stack runs another module than the one in `moduleDir`, which may have this name too. */
export function mayDeclareElsewhere(project: Project, dir: string, moduleDir: string, address: string): boolean {
  const own = project.stacks.moduleDirOf(dir);
  return own !== moduleDir && (own === undefined || !!project.rootAt(dir)?.graph.root.module.declarations.has(address));
}

function takesAllValues(expression: Expression): boolean {
  if (expression.kind === "call")
    return (
      expression.name === "read_tfvars_file" ||
      (expression.name === "lookup" && stringOf(expression.arguments[1]) === "inputs")
    );
  const names = expression.kind === "access" ? expression.steps.map((step) => nameInStep(step)?.name) : [];
  return names.some((each, at) => each === "inputs" && names[at + 1] === undefined);
}

/** Not as in `local.size`, `values.size`, `.locals.size` or `.outputs.size`, which mean something else. */
function picks(expression: Expression, word: string): boolean {
  if (expression.kind === "call") return expression.name === "lookup" && stringOf(expression.arguments[1]) === word;
  if (expression.kind !== "access") return false;
  const names = [textOf(expression.base), ...expression.steps.map((step) => nameInStep(step)?.name)];
  return names.some(
    (each, at) =>
      at > 0 && each === word && !/^(?:locals?|values|outputs|dependency|include)$/.test(names[at - 1] ?? ""),
  );
}
