/** `path.module` and relative sources, which change their meaning with their folder. */
import { posix } from "node:path";
import { mentionsIn } from "../../../edits/snippet";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { localDirOf, sourceOf } from "../../../resolve/module-tree";
import { providersIn } from "../../../resolve/providers";
import type { Attribute, Block, Body, Expression } from "../../../syntax/ast";
import { attributeOf, attributesWithin, blocksOf, descendantsOf, stringOf, unwrapped } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { contains, type Span, textOf } from "../../../text/span";
import { Refusal, where } from "../../names/refusal";
import type { Project } from "../../project";
import { fittedIn } from "./fitting";

/** One place where a name that no block declares is read, such as `path.module` or `each.key`. */
export interface Builtin {
  readonly path: string;
  readonly span: Span;
  readonly whole: Expression;
}

export function builtinsIn(attributes: readonly Attribute[], paths: readonly string[]): Builtin[] {
  return attributes.flatMap(({ value }) =>
    mentionsIn(value).flatMap((span) => (paths.includes(span.path) ? { path: span.path, span, whole: value } : [])),
  );
}

export function modulePathsIn(body: Body): Builtin[] {
  return builtinsIn(attributesWithin(body), ["path.module"]);
}

export function replacing({ span, whole }: Builtin, text: string): Edit[] {
  const part = descendantsOf(whole).find(
    (each) => each.kind === "access" && each.start === span.start && contains(each, span),
  );
  return part ? fittedIn(whole, part, span, text) : [{ span, text }];
}

/** Only the file that it leads to counts there, and not how it is spelt. */
export function onlyFindsFile({ span, whole }: Builtin): boolean {
  return descendantsOf(whole).some((each) => {
    const path = each.kind === "call" && /^(?:file\w*|templatefile)$/.test(each.name) ? each.arguments[0] : undefined;
    return path !== undefined && contains(path, span);
  });
}

/** The folder itself is handed on, or listed in a way that finds its Terraform files. */
export function readsWholeFolder({ span, whole }: Builtin): boolean {
  const isFolder = (each: Expression | undefined): boolean => !!each && textOf(unwrapped(each)) === textOf(span);
  const listsAll = (each: Expression): boolean =>
    each.kind === "call" &&
    each.name === "fileset" &&
    isFolder(each.arguments[0]) &&
    /^(?:\*\*\/)?[^/]*(?:\*|\.tf)$/.test(stringOf(each.arguments[1]) ?? "*");
  return isFolder(whole) || descendantsOf(whole).some(listsAll);
}

/** A module that only lacks callers in sight may be a library, whose `path.root` is someone else's folder. */
export function isSurelyRoot(project: Project, module: Module): boolean {
  const keepsState = module.settings.some(({ blocks }) =>
    blocks.some(({ type }) => type === "backend" || type === "cloud"),
  );
  const isCalled = project.callersOf(module.dir).length + project.computedCallersOf(module.dir).length > 0;
  return !isCalled && (keepsState || providersIn(module).length > 0);
}

export function sourceText(from: string, to: string): string {
  const path = posix.relative(from, to);
  return quoted(path === ".." ? "../" : path.startsWith("../") ? path : `./${path}`);
}

/** Keeps a call on its module when the call goes from one folder to another. */
export function rebasedSource(project: Project, call: Declaration, from: string, to: string): Edit[] {
  const written = attributeOf(call.block, "source")?.value;
  if (call.kind !== "module" || !written) return [];
  const version = attributeOf(call.block, "version")?.value;
  if (sourceOf(call) === undefined || (version && version.kind !== "literal"))
    throw new Refusal(say("modules.computed-source", { address: call.address, place: where(project, written) }));
  const dir = localDirOf(from, sourceOf(call));
  return dir === undefined ? [] : [{ span: written, text: sourceText(to, dir) }];
}

/** There, only `self`, `count.index`, `each.key`, `path` and `terraform` may be read. */
export function runsOnDestroy(block: Block, span: Span): boolean {
  const provisioners = blocksOf(block, "provisioner").filter((each) => {
    const when = attributeOf(each, "when");
    return when !== undefined && textOf(when.value).includes("destroy");
  });
  return (
    provisioners.length > 0 && [...provisioners, ...blocksOf(block, "connection")].some((each) => contains(each, span))
  );
}
