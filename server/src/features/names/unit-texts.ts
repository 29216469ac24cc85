/** The text that a Terragrunt unit brings besides its module, in which a name can be searched but not followed. */
import { posix } from "node:path";
import { isConfigurationFile } from "../../module/files";
import { isWhole } from "../../stacks/spelling";
import type { Unit } from "../../stacks/terragrunt/unit";
import { blocksOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { isWithin } from "../../text/paths";
import { textOf } from "../../text/span";
import type { Project, ProjectStacks } from "../project";
import type { Name } from "./name";
import { hasWord } from "./refusal";
import { wordOf } from "./uses";

interface AddedText {
  /** For generated text, the file of its `generate` block. */
  readonly path: string;
  readonly text: string | undefined;
}

/** As in `source = "hashicorp/aws"`, which is no call of a folder `aws`. */
const REGISTRY_SOURCE = /\bsource"?\s*[=:]\s*"\w[\w.-]*(?:\/[\w-]+)+"/g;

/** A block is named together with its type. Alone, `this` or `default` is just a word. */
export function mayName(text: string | undefined, name: Name): boolean {
  const words = /^(?:var|local|output)\./.test(name.address)
    ? [wordOf(name)]
    : name.address.replace(/^provider\./, "").split(".");
  return words.every((word) => hasWord(text, word));
}

/** Each with its folder. */
export function unitsOf(project: Project): [string, NonNullable<ReturnType<ProjectStacks["unitAt"]>>][] {
  const { stacks } = project;
  return (project.terragruntFiles().length > 0 ? stacks.dirs() : []).flatMap((dir) => {
    const unit = stacks.unitAt(dir);
    return unit ? [[dir, unit]] : [];
  });
}

/** The file of a unit that runs this module, and names one of its blocks in text that no check parses. */
export function unitFileNaming(project: Project, name: Name): string | undefined {
  const names = (text: string): boolean => text.includes(name.address) && mayName(text, name);
  // In a hook, `local.x` is Terragrunt's own.
  const mayBeInCommand = !name.address.startsWith("local.");
  const units = project.stacks.runningAsRoot(name.dir).flatMap((each) => project.stacks.unitAt(each) ?? []);
  return (
    units.flatMap((unit) => [
      ...unit.generated.flatMap(({ text, at }) => (!isWhole(text) && names(text) ? at.source.path : [])),
      ...unit.paths.filter((path) => mayBeInCommand && commandsIn(project.file(path)).some(names)),
    ])[0] ?? textsPutInto(project, name.dir).find(({ text = "" }) => names(text))?.path
  );
}

/** A unit may generate a call of a module, or copy one over its source, where the path counts from another folder. */
export function unitAddingCallOf(project: Project, moduleDir: string): string | undefined {
  return unitsOf(project).find(([dir, unit]) =>
    textsAddedBy(project, dir, unit).some(({ text }) => mayCall(text, moduleDir)),
  )?.[0];
}

/** What a unit generates, and its own files where it copies them over a source. */
export function textsAddedBy(project: Project, dir: string, { generated, filesDir }: Unit): AddedText[] {
  const copied =
    filesDir !== undefined && filesDir !== project.stacks.moduleDirOf(dir) ? project.pathsIn(filesDir) : [];
  return [
    ...generated.map(({ text, at }) => ({ path: at.source.path, text })),
    ...copied.map((path) => ({ path, text: project.text(path) })),
  ];
}

/** The Terraform files that units generate in, or copy into, a module that lies below the one they run. No check parses them. */
export function textsPutInto(project: Project, dir: string): AddedText[] {
  const { stacks } = project;
  return (project.terragruntFiles().length > 0 ? project.rootDirsReaching(dir) : []).flatMap((unitDir) => {
    const [unit, top] = [stacks.unitAt(unitDir), stacks.moduleDirOf(unitDir)];
    if (!unit || top === undefined || top === dir || !isWithin(top, dir)) return [];
    const below = posix.relative(top, dir);
    const copied = unit.filesDir && unit.filesDir !== top ? project.pathsIn(posix.join(unit.filesDir, below)) : [];
    return [
      ...unit.generated
        .filter(({ name }) => posix.dirname(name) === below && isConfigurationFile(posix.basename(name)))
        .map(({ text, at }) => ({ path: at.source.path, text })),
      ...copied.map((path) => ({ path, text: project.text(path) })),
    ];
  });
}

/** The arguments of its hooks and of `extra_arguments`. */
export function commandsIn(file: SourceFile | undefined): string[] {
  const blocks = file ? blocksOf(file, "terraform").flatMap(({ blocks }) => blocks) : [];
  return blocks.flatMap(({ attributes }) => attributes.map(textOf));
}

/** Whether some `source` has the name of the folder in its path. */
export function namesFolder(text: string | undefined, dir: string): boolean {
  return (text?.match(/\bsource"?\s*[=:].*/g) ?? []).some((line) => line.split(/[/"]/).includes(posix.basename(dir)));
}

/** The same in Terraform's own text, where a bare path is an address in a registry. */
export function mayCall(text: string | undefined, dir: string): boolean {
  return namesFolder(text?.replace(REGISTRY_SOURCE, ""), dir);
}
