/**
 * Which module calls which by a local source, and so which are roots. To spare parsing the whole
 * workspace, a search of the text names the candidates, and a file is parsed only to confirm one.
 */

import { posix } from "node:path";
import { declarationsOf } from "../module/declare";
import { isConfigurationFile } from "../module/files";
import type { Module } from "../module/module";
import { localDirOf, sourceOf } from "../resolve/module-tree";
import { fitsSpelling, possibleSourcesOf } from "../resolve/sources";
import { SourceFile } from "../syntax/source-file";
import { groupedBy } from "../text/groups";
import type { Changes } from "./changes";
import type { Layout } from "./discovery";
import type { Files } from "./files";

const LOCAL_SOURCE = /source"?\s*[=:]\s*"(\.\.?(?:[/\\][^"\n]*)?)"/g;
/** It also finds the `source` argument of some resources, which `hasComputedCall` tells apart. */
const COMPUTED_SOURCE = /\bsource\s*=\s*(?:[^"\s]|"[^"\n]*\$\{)/g;

interface Calls {
  readonly path: string;
  readonly candidates: readonly string[];
  readonly hasComputedCall: boolean;
  confirmed?: readonly string[];
}

export class Callers {
  private readonly byFile = new Map<string, Calls>();
  private computed: { readonly caller: string; readonly spelling: string }[] | undefined;
  private index: { layout: Layout; byCallee: Map<string, { callee: string; path: string }[]> } | undefined;

  constructor(
    private readonly files: Files,
    private readonly layout: () => Layout,
    private readonly moduleAt: (dir: string) => Module | undefined,
  ) {}

  callersOf(dir: string): string[] {
    const confirmed = (this.byCallee().get(dir) ?? []).filter(({ path }) => this.confirmedIn(path).includes(dir));
    return [...new Set(confirmed.map(({ path }) => posix.dirname(path)))];
  }

  /** The modules that may call this one by a source that variables or locals spell. */
  computedCallersOf(dir: string): string[] {
    this.byCallee();
    this.computed ??= [
      ...new Set(
        [...this.byFile.values()].flatMap(({ path, hasComputedCall }) => (hasComputedCall ? posix.dirname(path) : [])),
      ),
    ].flatMap((caller) => {
      const module = this.moduleAt(caller);
      return (module?.calls.filter((call) => sourceOf(call) === undefined) ?? [])
        .flatMap((call) => (module ? possibleSourcesOf(module, call) : []))
        .flatMap((source) => localDirOf(caller, source) ?? [])
        .map((spelling) => ({ caller, spelling }));
    });
    const callers = this.computed.filter(({ caller, spelling }) => caller !== dir && fitsSpelling(dir, spelling));
    return [...new Set(callers.map(({ caller }) => caller))];
  }

  /** Where modules call each other and nothing else calls them, the first in name order stands as the root. */
  rootsReaching(dir: string): string[] {
    const above = new Set([dir]);
    for (const each of above)
      for (const caller of [...this.callersOf(each), ...this.computedCallersOf(each)]) above.add(caller);
    const isRoot = (each: string): boolean => {
      const callers = this.callersOf(each);
      return (
        callers.length === 0 ||
        [...this.withCallers(each)].every((caller) => caller >= each && this.withCallers(caller).has(each))
      );
    };
    return [...above].filter(isRoot).sort();
  }

  rootCount(): number {
    const byCallee = this.byCallee();
    return [...this.layout().moduleDirs].filter((dir) => !byCallee.has(dir) || this.callersOf(dir).length === 0).length;
  }

  /** The file's text has changed, and nothing else on disk. */
  expire(path: string): void {
    const before = this.byFile.get(path);
    this.byFile.delete(path);
    if (this.computed?.length || before?.hasComputedCall || this.callsIn(path).hasComputedCall)
      this.computed = undefined;
    if (before && this.callsIn(path).candidates.join() !== before.candidates.join()) this.index = undefined;
  }

  forget(changes: Changes): void {
    for (const [path, { candidates }] of this.byFile)
      if (changes.touch(path) || candidates.some((dir) => changes.touch(dir))) this.byFile.delete(path);
    this.index = this.computed = undefined;
  }

  private withCallers(dir: string): Set<string> {
    const found = new Set([dir]);
    for (const each of found) for (const caller of this.callersOf(each)) found.add(caller);
    return found;
  }

  private byCallee(): ReadonlyMap<string, readonly { path: string }[]> {
    const layout = this.layout();
    if (this.index?.layout !== layout) {
      const calls = [...layout.moduleDirs]
        .flatMap((dir) =>
          this.files.fileNamesIn(dir).flatMap((name) => (isConfigurationFile(name) ? posix.join(dir, name) : [])),
        )
        .flatMap((path) => this.callsIn(path).candidates.map((callee) => ({ callee, path })));
      this.index = { layout, byCallee: groupedBy(calls, ({ callee }) => callee) };
    }
    return this.index.byCallee;
  }

  private callsIn(path: string): Calls {
    let calls = this.byFile.get(path);
    if (!calls) {
      const text = this.files.text(path);
      const sources = typeof text === "string" ? [...text.matchAll(LOCAL_SOURCE)].map((match) => match[1]) : [];
      calls = {
        path,
        candidates: this.dirsOf(path, sources),
        hasComputedCall: typeof text === "string" && hasComputedCall(text),
      };
      this.byFile.set(path, calls);
    }
    return calls;
  }

  private confirmedIn(path: string): readonly string[] {
    const calls = this.callsIn(path);
    if (!calls.confirmed) {
      const file = this.files.parsed(path);
      const blocks = file instanceof SourceFile ? file.blocks.filter(({ type }) => type === "module") : [];
      calls.confirmed = this.dirsOf(path, blocks.flatMap(declarationsOf).map(sourceOf));
    }
    return calls.confirmed;
  }

  private dirsOf(path: string, sources: readonly (string | undefined)[]): string[] {
    return [...new Set(sources)]
      .flatMap((source) => localDirOf(posix.dirname(path), source) ?? [])
      .map((dir) => this.files.disk.realPath(dir) ?? dir);
  }
}

function hasComputedCall(text: string): boolean {
  return [...text.matchAll(COMPUTED_SOURCE)].some(({ index }) => {
    const header = text.lastIndexOf("\nmodule ", index) + 1;
    return text.startsWith("module ", header) && !text.slice(header, index).includes("\n}");
  });
}
