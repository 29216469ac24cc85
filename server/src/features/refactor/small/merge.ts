/** Merges look-alike resources or module calls into one block with `for_each`. */

import { insertBlocksAfter } from "../../../edits/insert";
import { freeName } from "../../../edits/names";
import { say } from "../../../messages/say";
import { type Declaration, expanderOf } from "../../../module/declaration";
import { declarationsOf } from "../../../module/declare";
import { programOf } from "../../../module/files";
import { sourceOf } from "../../../resolve/module-tree";
import { quoted } from "../../../syntax/quoted";
import type { SourceFile } from "../../../syntax/source-file";
import { isName } from "../../../syntax/tokens";
import type { Edit } from "../../../text/edit";
import { spanIn } from "../../../text/span";
import { where } from "../../names/refusal";
import { mentionsOf } from "../../names/uses";
import type { Project } from "../../project";
import type { Planned, Restructuring, Selection } from "../plan";
import { isTaken } from "./extract";
import { checkEditable, planned, refuse, restructuring } from "./guards";
import { checkMergeable, type Members } from "./merge-refusals";
import { mergedText } from "./merge-text";

const FALLBACK_NAME = "this";

export function mergeBlocks(project: Project, selection: Selection): Planned {
  return planned(project, () => merge(project, selection));
}

/** The selected blocks if they are of one type. With a cursor on a header, the file's blocks with the same arguments and the most similar names. */
export function lookAlikesIn(file: SourceFile, start: number, end: number): Declaration[] {
  const blocks = file.blocks.filter(({ type }) => type === "resource" || type === "module");
  const touched = blocks.filter(
    (each) => file.offsetOf(each.source, each.start) <= end && start <= file.offsetOf(each.source, each.end),
  );
  const [first, ...others] = touched.flatMap(declarationsOf);
  if (!first) return [];
  if (others.length > 0) return others.every((each) => kindOf(each) === kindOf(first)) ? [first, ...others] : [];
  if (end > file.offsetOf(first.block.source, first.block.header.end) || expanderOf(first)) return [];
  const argumentsOf = ({ block }: Declaration): string =>
    block.attributes
      .map(({ name }) => name)
      .sort()
      .join();
  const alike = blocks
    .flatMap(declarationsOf)
    .filter((each) => kindOf(each) === kindOf(first) && argumentsOf(each) === argumentsOf(first));
  const closenessOf = (each: Declaration): number => {
    const { shared } = splitNames([first.name, each.name]);
    return each === first || shared === FALLBACK_NAME ? 0 : shared.length;
  };
  const most = Math.max(...alike.map(closenessOf));
  return alike.filter((each) => each === first || closenessOf(each) === most);
}

function kindOf(declaration: Declaration): string {
  return declaration.kind === "module" ? `module ${sourceOf(declaration)}` : declaration.type;
}

export function merge(project: Project, { dir, addresses }: Selection): Restructuring {
  const module = project.moduleAt(dir);
  const missing = addresses.find((address) => !module?.declarations.has(address));
  if (missing !== undefined) refuse(say("merge.undeclared", { address: missing }));
  const [first, ...others] = module?.declarations.values().filter(({ address }) => addresses.includes(address)) ?? [];
  if (!module || !first || others.length === 0) refuse(say("merge.too-few"));
  const members: Members = [first, ...others];
  const reviews = checkMergeable(project, module, members);

  const prefix = first.address.slice(0, -first.name.length);
  const { shared, keys } = splitNames(members.map(({ name }) => name));
  const name = freeName(shared, (each) => isTaken(project, module, prefix + each));
  const instances = keys.map((key) => `${name}[${quoted(key)}]`);
  const moves = members.map(({ address }, at) => `moved {\nfrom = ${address}\nto = ${prefix}${instances[at]}\n}`);
  const edits = [
    ...mergedText(project, module, members, name, keys),
    ...insertBlocksAfter(first.block, moves),
    ...members.flatMap(({ address }, at) => referenceEdits(project, module.dir, address, instances[at] ?? "")),
  ];
  return {
    ...restructuring(project, edits, reviews),
    steps: first.kind === "module" ? [say("modules.step.init", { program: programOf(module) })] : [],
  };
}

/** `private_a` and `private_b` give the name `private`, with the keys `a` and `b`. */
function splitNames(names: readonly string[]): { shared: string; keys: string[] } {
  // Each separator is an item too, so the words are at the even places.
  const split = names.map((name) => name.split(/([_-])/));
  const [first = []] = split;
  const spare = Math.min(...split.map(({ length }) => length)) - 1;
  const isShared = (at: number): boolean => split.every((words) => words.at(at) === first.at(at));
  let [head, tail] = [0, 0];
  while (head + 2 <= spare && isShared(head)) head += 2;
  while (head + tail + 2 <= spare && isShared(-1 - tail)) tail += 2;
  const shared = [...first.slice(0, head), ...first.slice(first.length - tail + 1)].join("").replace(/[_-]$/, "");
  const keys = split.map((words) => words.slice(head, words.length - tail).join(""));
  const isSound = isName(shared) && !keys.includes("") && new Set(keys).size === keys.length;
  return isSound ? { shared, keys } : { shared: FALLBACK_NAME, keys: [...names] };
}

/** Earlier `moved` blocks keep their addresses, and the new ones extend their chain. */
function referenceEdits(project: Project, dir: string, address: string, instance: string): Edit[] {
  const uses = mentionsOf(project, { dir, address }).filter(({ role }) => role === "use");
  return uses.flatMap(({ span }): Edit[] => {
    checkEditable(project, span);
    const { source, start, end } = span;
    if (source.text.startsWith("removed")) refuse(say("merge.removed", { address, place: where(project, span) }));
    // The legacy `depends_on = ["a.b"]` cannot hold a quoted key, so it loses its own quotes.
    const open = /"[\p{ID_Continue}.-]+$/u.exec(source.text.slice(0, start))?.[0];
    const close = open && /^[\p{ID_Continue}.-]*"/u.exec(source.text.slice(end))?.[0];
    if (!open || !close) return [{ span, text: instance }];
    return [
      {
        span: spanIn(source, start - open.length, end + close.length),
        text: open.slice(1) + instance + close.slice(0, -1),
      },
    ];
  });
}
