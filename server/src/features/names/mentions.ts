/** Every place in a file where a declared name is written, and which declaration it means. */

import { posix } from "node:path";
import type { Declaration } from "../../module/declaration";
import { declarationsOf } from "../../module/declare";
import { isMockFile, isTestFile, isVarFile } from "../../module/files";
import type { Module } from "../../module/module";
import { endpointOf, type Named } from "../../resolve/address";
import { inputsOf } from "../../resolve/inputs";
import { localDirOf, sourceOf } from "../../resolve/module-tree";
import { outputReadsOf } from "../../resolve/output-reads";
import { namesIn, referencesOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { blocksOf, nameSpanOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Position } from "../../text/lines";
import { contains } from "../../text/span";
import { cursorAt, firstUseOf } from "../cursor";
import type { Project } from "../project";
import { stackMentionsIn } from "./across-stacks";
import { aliasesInBlock } from "./aliases";
import type { Mention, Name } from "./name";
import { mentionsInTest } from "./tests/mentions";
import { ownerOfVarFile } from "./var-files";

/** Arguments that draw no edge, but may read a variable or a local. */
const EARLY_ARGUMENTS = new Set(["source", "version", "provider", "providers"]);

export function mentionAt(project: Project, path: string, position: Position): Mention | undefined {
  const [file, cursor] = [project.file(path), cursorAt(project, path, position)];
  if (!file || !cursor) return undefined;
  const { span, reference, declaration } = cursor;
  const mentions = mentionsIn(project, file);
  // With the cursor on the `aws_vpc` of `aws_vpc.main`, or on the `var` of `var.x`, the name after the dot is meant.
  const meant = [reference, declaration?.block.header].find((each) => each && contains(each, span));
  const nameSpan = meant && (meant === reference ? reference : declaration)?.nameSpan;
  return (
    mentions.find((each) => contains(each.span, span)) ??
    (nameSpan && mentions.find((each) => contains(each.span, nameSpan)))
  );
}

export function mentionsIn(project: Project, file: SourceFile): Mention[] {
  if (isTestFile(file.path) || isMockFile(file.path)) return mentionsInTest(project, file);
  if (isVarFile(file.path)) {
    const dir = ownerOfVarFile(project, file.path);
    return dir === undefined ? [] : assignmentsIn(file, dir);
  }
  return [...mentionsInModule(project, file), ...stackMentionsIn(project, file)];
}

/** Without the names that come from other stacks. */
export function mentionsInModule(project: Project, file: SourceFile): Mention[] {
  const module = project.moduleAt(posix.dirname(file.path));
  if (!module?.files.includes(file)) return [];
  const outputs = outputReadsOf(module).reads.flatMap(({ call, name, span }): Mention[] => {
    const dir = span.source.path === file.path ? calledDirOf(project, module, call) : undefined;
    return dir === undefined ? [] : [{ dir, address: `output.${name}`, span, role: "use" }];
  });
  return [...file.blocks.flatMap((block) => mentionsInBlock(project, module, block)), ...outputs];
}

export function assignmentsIn(varFile: SourceFile, dir: string): Mention[] {
  return varFile.attributes.map((each) => ({ dir, address: `var.${each.name}`, span: nameSpanOf(each), role: "use" }));
}

export function calledDirOf(project: Project, { dir }: Module, call: Declaration): string | undefined {
  const local = localDirOf(dir, sourceOf(call));
  return local ? project.realPath(local) : firstUseOf(project, dir)?.use.child(call.name)?.module.dir;
}

export function declarationNamed(project: Project, { dir, address }: Name): Declaration | undefined {
  return project.moduleAt(dir)?.declarations.get(address);
}

function mentionsInBlock(project: Project, module: Module, block: Block): Mention[] {
  const { dir } = module;
  const declared = declarationsOf(block).filter(({ kind }) => kind !== "provider");
  // The block of an override file may leave the source out.
  const call = block.type === "module" ? module.declarations.get(`module.${block.labels[0]?.name}`) : undefined;
  const calledDir = call && calledDirOf(project, module, call);
  return [
    // First, since an entry of `configuration_aliases` also reads like a reference.
    ...aliasesInBlock(block, dir, calledDir),
    ...declared.map(({ address, nameSpan }): Mention => ({ dir, address, span: nameSpan, role: "declaration" })),
    ...namedIn(block).map(({ address, nameSpan }): Mention => ({ dir, address, span: nameSpan, role: "use" })),
    ...(calledDir === undefined ? [] : argumentsIn(block, calledDir)),
    ...(["import", "moved", "removed"].includes(block.type) ? endpointsIn(project, module, block) : []),
  ];
}

function namedIn(block: Block): Named[] {
  const blocks = block.type === "check" ? [block, ...blocksOf(block, "data")] : [block];
  const all = blocks.flatMap((each) => [
    ...referencesOf(each),
    ...each.attributes
      .filter(({ name }) => EARLY_ARGUMENTS.has(name))
      .flatMap(({ value }) => namesIn(value).filter(({ kind }) => kind === "variable" || kind === "local")),
  ]);
  return [...new Map(all.map((named) => [named.access, named])).values()];
}

function argumentsIn(block: Block, dir: string): Mention[] {
  return inputsOf(block).map((input) => ({ dir, address: `var.${input.name}`, span: nameSpanOf(input), role: "use" }));
}

function endpointsIn(project: Project, module: Module, block: Block): Mention[] {
  const mentions: Mention[] = [];
  const role = block.type === "moved" ? "history" : "use";
  for (const { name, value } of block.attributes) {
    const endpoint = name === "from" || name === "to" ? endpointOf(value) : undefined;
    let owner: Module | undefined = module;
    for (const part of endpoint ? [...endpoint.calls, endpoint.resource] : []) {
      if (!owner || !part) break;
      mentions.push({ dir: owner.dir, address: part.address, span: part.nameSpan, role });
      const call: Declaration | undefined = owner.declarations.get(part.address);
      const dir: string | undefined = call?.kind === "module" ? calledDirOf(project, owner, call) : undefined;
      owner = dir === undefined ? undefined : project.moduleAt(dir);
    }
  }
  return mentions;
}
