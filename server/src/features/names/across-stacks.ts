/** The names that one stack takes from another, and those that a Terragrunt unit gives to its module. */
import { posix } from "node:path";
import type { Link } from "../../stacks/stack-read";
import { nameSpanOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { isSameSpan } from "../../text/span";
import type { Project } from "../project";
import type { Mention, Name } from "./name";

/** As the first stack that reaches the file has them. */
export function stackMentionsIn(project: Project, { path }: SourceFile): Mention[] {
  const { stacks } = project;
  const isOfUnit = path.endsWith(".hcl");
  const rootDirs = project.rootDirsReaching(posix.dirname(path));
  const dir = isOfUnit ? rootDirs.find((each) => stacks.unitAt(each)?.paths.includes(path)) : rootDirs[0];
  if (dir === undefined) return [];
  const reads = stacks.readsOf(dir).filter(({ outputs }) => outputs.some(({ at }) => at.source.path === path));
  const all = [
    ...stacks.linksFrom(dir, reads).flatMap((link) => outputMentionsOf(project, link)),
    ...inputMentionsOf(project, dir),
  ];
  return distinct(all.filter(({ span }) => span.source.path === path));
}

/** In the stacks that read an output, or in the units that set a variable. */
export function mentionsInOtherStacks(project: Project, name: Name): Mention[] {
  const [kind, word = ""] = name.address.split(".");
  const all = (kind === "var" || kind === "output" ? project.stacks.runningAsRoot(name.dir) : []).flatMap((dir) =>
    kind === "var"
      ? inputMentionsOf(project, dir)
      : project.stacks.linksTo(dir, [word]).flatMap(({ link }) => outputMentionsOf(project, link)),
  );
  return distinct(all.filter(({ dir, address }) => dir === name.dir && address === name.address));
}

function outputMentionsOf({ stacks }: Project, { to, read }: Link): Mention[] {
  const dir = stacks.moduleDirOf(to.dir);
  return dir === undefined
    ? []
    : read.outputs.map(({ name, at }) => ({ dir, address: `output.${name}`, span: at, role: "use" }));
}

function inputMentionsOf({ stacks }: Project, unitDir: string): Mention[] {
  const [unit, dir] = [stacks.unitAt(unitDir), stacks.moduleDirOf(unitDir)];
  if (!unit || dir === undefined) return [];
  return unit.writtenInputs.map((entry) => ({
    dir,
    address: `var.${entry.name}`,
    span: nameSpanOf(entry),
    role: "use",
  }));
}

/** Several units include one file, and several environments make one read. */
function distinct(mentions: readonly Mention[]): Mention[] {
  return mentions.filter(
    ({ span, dir }, at) => mentions.findIndex((each) => each.dir === dir && isSameSpan(each.span, span)) === at,
  );
}
