import type { Module } from "../../module/module";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import type { Span } from "../../text/span";
import { calledDirOf } from "../names/mentions";
import type { Project } from "../project";
import type { Header } from "../provider-blocks";

/** The module that is being written, as the first root that reaches it uses it. */
export interface Site {
  readonly project: Project;
  readonly root: Root;
  readonly use: ModuleUse;
  readonly cursor: Span;
}

/** Where the cursor is directly in a `module` block, and that module is in sight. */
export function calledFrom({ project, use: { module } }: Site, blocks: readonly Header[]): Module | undefined {
  const [{ type, labels } = { type: "", labels: [] }, inner] = blocks;
  const call = type === "module" && !inner ? module.declarations.get(`module.${labels[0]}`) : undefined;
  const dir = call && calledDirOf(project, module, call);
  return dir === undefined ? undefined : project.moduleAt(dir);
}
