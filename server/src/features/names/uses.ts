/** Every mention of one name, in its module, its callers, its variable files, tests and other stacks. */

import type { Module } from "../../module/module";
import type { Project } from "../project";
import { mentionsInOtherStacks } from "./across-stacks";
import { assignmentsIn, mentionsInModule } from "./mentions";
import type { Mention, Name } from "./name";
import { mentionsInTests } from "./tests/mentions";
import { varFilesMeantFor } from "./var-files";

export function mentionsOf(project: Project, name: Name): Mention[] {
  const word = wordOf(name);
  const files = modulesThatMayMention(project, name).flatMap((module) => module.files);
  const varFiles = name.address.startsWith("var.") ? varFilesMeantFor(project, name.dir, name.address) : [];
  return [
    ...files.filter(({ text }) => text.includes(word)).flatMap((file) => mentionsInModule(project, file)),
    ...varFiles.flatMap((path) => project.file(path) ?? []).flatMap((file) => assignmentsIn(file, name.dir)),
    ...mentionsInOtherStacks(project, name),
    ...mentionsInTests(project, word),
  ].filter(({ dir, address }) => dir === name.dir && address === name.address);
}

/** Callers set variables, pass providers and read outputs. Callers at any depth name resources in `import` and `moved`. */
export function modulesThatMayMention(project: Project, name: Name): Module[] {
  const dirs = new Set([name.dir]);
  if (isInterface(name)) for (const dir of project.callersOf(name.dir)) dirs.add(dir);
  else if (!/^(?:local|data)\./.test(name.address))
    for (const dir of dirs) for (const caller of project.callersOf(dir)) dirs.add(caller);
  const containsName = (dir: string): boolean =>
    dir === name.dir || project.pathsIn(dir).some((path) => project.text(path)?.includes(wordOf(name)) ?? true);
  return [...dirs].filter(containsName).flatMap((dir) => project.moduleAt(dir) ?? []);
}

export function wordOf({ address }: Name): string {
  return address.slice(address.lastIndexOf(".") + 1);
}

/** A variable, an output or a provider's alias, which the module's callers may name. */
export function isInterface({ address }: Name): boolean {
  return /^(?:var|output|provider)\./.test(address);
}
