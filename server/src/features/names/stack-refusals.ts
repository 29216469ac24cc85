/** Why a rename could not reach all that other stacks and Terragrunt say of a name. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import { isVarFile } from "../../module/files";
import { nameInStep } from "../../stacks/stack-read";
import type { Unit } from "../../stacks/terragrunt/unit";
import { expressionsWithin, nameSpanOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { isSameSpan, type Span } from "../../text/span";
import type { Project } from "../project";
import { mentionsInOtherStacks } from "./across-stacks";
import { checkHiddenReads } from "./hidden-reads";
import type { Name } from "./name";
import { hasWord, Refusal, where } from "./refusal";
import { checkOtherUnits, checkUnitsTakingValues, leftBehindIn, mayDeclareElsewhere } from "./unit-refusals";
import { mayName } from "./unit-texts";
import { wordOf } from "./uses";

export function checkOtherStacks(project: Project, name: Name): void {
  const { stacks } = project;
  const { dir, address } = name;
  const units = stacks.runningAsRoot(dir).flatMap((each) => stacks.unitAt(each) ?? []);
  if (project.moduleAt(dir)?.isRunByTerragrunt && (units.length === 0 || stacks.mayRunOutOfSight(dir)))
    checkUnseenUnits(project, name);
  for (const unit of units) checkUnit(project, unit, name);
  if (address.startsWith("output.")) checkReaders(project, name);
  if (units.length > 0) checkUnfollowed(project, name, units);
  for (const { span } of mentionsInOtherStacks(project, name)) {
    // What a unit generates has its place at the `generate` block.
    const { path } = project.placeOf(span);
    if (path !== span.source.path && path.endsWith(".hcl")) throw leftBehindIn(path, name);
    checkSharedText(project, name, span);
  }
  checkOtherUnits(project, name);
}

/** Terraform ignores an input that names no variable, until a variable takes that name. */
export function checkComputedInputs({ stacks }: Project, renamed: Name): void {
  const name = wordOf(renamed);
  const unit = stacks.runningAsRoot(renamed.dir).find((dir) => stacks.unitAt(dir)?.computedInputs.includes(name));
  if (unit !== undefined) throw new Refusal(say("rename.input-exists", { unit: posix.basename(unit), name }));
}

/** A line that several stacks share must not start to set a variable of another one. */
export function checkSharedValues(project: Project, name: Name, renamed: Name, edited: readonly Span[]): void {
  const { stacks } = project;
  for (const span of edited) {
    const { path } = span.source;
    const takes = (dir: string): boolean =>
      isVarFile(path)
        ? project.varFilesOf(dir).loaded.includes(path)
        : !!stacks.unitAt(dir)?.writtenInputs.some((entry) => isSameSpan(nameSpanOf(entry), span));
    const other = (isVarFile(path) || path.endsWith(".hcl") ? project.rootDirsReaching(posix.dirname(path)) : []).find(
      (dir) =>
        takes(dir) && !stacks.unitAt(dir)?.isTemplate && mayDeclareElsewhere(project, dir, name.dir, renamed.address),
    );
    if (other !== undefined)
      throw new Refusal(
        say("rename.sets-other-variable", {
          place: where(project, span),
          name: wordOf(renamed),
          stack: posix.relative(name.dir, other),
        }),
      );
  }
  checkUnitsTakingValues(
    project,
    name,
    renamed,
    edited.map(({ source }) => source.path),
  );
}

function checkUnseenUnits(project: Project, name: Name): void {
  const word = wordOf(name);
  const file = project.terragruntFiles().find((path) => mayName(project.text(path), name));
  if (file) throw leftBehindIn(file, name);
  // Inputs may also come from YAML files and from the environment.
  if (name.address.startsWith("var.")) throw new Refusal(say("rename.terragrunt-inputs", { name: word }));
}

function checkUnit(project: Project, unit: Unit, name: Name): void {
  const word = wordOf(name);
  const generated = unit.generated.find(({ text }) => mayName(text, name));
  const own = unit.filesDir === undefined || unit.filesDir === name.dir ? [] : project.pathsIn(unit.filesDir);
  const file = generated?.at.source.path ?? own.find((path) => mayName(project.text(path), name));
  if (file) throw leftBehindIn(file, name);
  if (!name.address.startsWith("var.")) return;
  const isComputed = unit.computedInputs.includes(word);
  const isPassed = unit.paths.some((path) => project.text(path)?.includes(`TF_VAR_${word}`));
  if (unit.hasUnseenInputs || isComputed || isPassed)
    throw new Refusal(say("rename.terragrunt-inputs", { name: word }));
}

/** As in `include.common.inputs.size`, or `dependency.net.outputs.id` where the unit is out of sight or switched off. */
function checkUnfollowed(project: Project, name: Name, units: readonly Unit[]): void {
  const { stacks } = project;
  const word = wordOf(name);
  const isInput = name.address.startsWith("var.");
  if (!isInput && !name.address.startsWith("output.")) return;
  const entries = units.flatMap(({ writtenInputs }) => writtenInputs.filter((entry) => entry.name === word));
  if (isInput && entries.length === 0) return;
  const isFollowed = (span: Span): boolean =>
    project
      .rootDirsReaching(posix.dirname(span.source.path))
      .flatMap((dir) => stacks.unitAt(dir)?.dependencies ?? [])
      .some(({ target, outputs }) => target !== undefined && outputs.some(({ at }) => isSameSpan(at, span)));
  for (const path of project.terragruntFiles()) {
    const file = hasWord(project.text(path), word) ? project.file(path) : undefined;
    const spans = file ? membersNamedIn(file, isInput ? "inputs" : "outputs", word) : [];
    if (spans.some((span) => isInput || !isFollowed(span))) throw leftBehindIn(path, name);
  }
}

function membersNamedIn(file: SourceFile, holder: string, word: string): Span[] {
  return expressionsWithin(file)
    .flatMap((each) => (each.kind === "access" ? [each.steps.map(nameInStep)] : []))
    .flatMap((names) =>
      names.flatMap((each, at) => (each?.name === word && names[at - 1]?.name === holder ? each.at : [])),
    );
}

function checkReaders(project: Project, name: Name): void {
  const word = wordOf(name);
  for (const dir of project.stacks.runningAsRoot(name.dir))
    for (const { from, read } of project.stacks.unlinkedReadsOf(dir, [word])) {
      const named = read.outputs.find((each) => each.name === word);
      if (!named) continue;
      const place = where(project, named.at);
      throw new Refusal(say("rename.unlinked-read", { stack: posix.basename(from), place, name: word }));
    }
  for (const dir of project.stacks.runningAsRoot(name.dir))
    for (const { link } of project.stacks.linksTo(dir, [word])) {
      const [whole] = link.read.wholeReads;
      if (whole)
        throw new Refusal(
          say("rename.stack-passed-whole", {
            stack: posix.basename(link.from),
            place: where(project, whole),
            name: word,
          }),
        );
      if (link.read.computedMocks?.includes(word)) throw leftBehindIn(link.read.at.source.path, name);
      const guessed = link.to.isInferred && link.read.outputs.find((each) => each.name === word);
      if (guessed)
        throw new Refusal(
          say("rename.inferred-link", {
            stack: posix.basename(link.from),
            place: where(project, guessed.at),
            name: word,
          }),
        );
    }
  checkHiddenReads(project, name.dir, word);
}

/** One line of an included file or of a shared module may mean another module's name in the next stack. */
function checkSharedText(project: Project, name: Name, span: Span): void {
  const { stacks } = project;
  const meansOther = (dir: string): boolean => {
    const isInput = stacks.unitAt(dir)?.writtenInputs.some((entry) => isSameSpan(nameSpanOf(entry), span));
    if (isInput) return mayDeclareElsewhere(project, dir, name.dir, name.address);
    return stacks.readsOf(dir).some((read) => {
      const [link] = stacks.linksFrom(dir, [read]);
      return (
        read.outputs.some(({ at }) => isSameSpan(at, span)) && (!link || stacks.moduleDirOf(link.to.dir) !== name.dir)
      );
    });
  };
  const other = project.rootDirsReaching(posix.dirname(span.source.path)).find(meansOther);
  if (other !== undefined)
    throw new Refusal(
      say("rename.shared-by-stacks", {
        place: where(project, span),
        name: wordOf(name),
        stack: posix.relative(name.dir, other),
      }),
    );
}
