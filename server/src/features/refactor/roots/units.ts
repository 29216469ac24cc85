/** The Terragrunt side of a move: a new unit beside each of the source's, their inputs, and the `dependency`. */
import { posix } from "node:path";
import { withComments } from "../../../edits/comments";
import { addAttribute } from "../../../edits/insert";
import { freeName, slug } from "../../../edits/names";
import { endsLine, startsLine } from "../../../edits/whitespace";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Root } from "../../../rules/rule";
import { UNIT_FILE } from "../../../stacks/terragrunt/files";
import type { Unit } from "../../../stacks/terragrunt/unit";
import { attributeOf, blocksOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { SourceFile } from "../../../syntax/source-file";
import { applySplices, type Edit } from "../../../text/edit";
import { contains, type Span, spanIn, textOf } from "../../../text/span";
import { plainOf } from "../../../values/plan";
import { Refusal, where } from "../../names/refusal";
import { erasing, inFile } from "../block-text";
import type { Deployment, Move } from "./context";
import type { UnitInput } from "./crossing";
import { literalText } from "./literal";

export interface UnitChanges {
  /** The variables that the target gets, with their names there. */
  readonly copied: ReadonlyMap<Declaration, string>;
  readonly leaving: ReadonlySet<Declaration>;
  readonly intoTarget: readonly UnitInput[];
  readonly intoSource: readonly UnitInput[];
}

const BY_FOLDER =
  /\b(?:path_relative_to_include|get_terragrunt_dir|get_original_terragrunt_dir|get_path_from_repo_root)\(/;

export function writeUnits(
  move: Move,
  deployment: Deployment,
  { copied, leaving, intoTarget, intoSource }: UnitChanges,
): void {
  const { project, draft, source, names } = move;
  const { from, to, toDir } = deployment;
  const [unit, file] = [from.unit as Unit, unitFileOf(move, from.dir)];
  const ownEntries = (isWanted: (name: string) => boolean): Span[] =>
    unit.writtenInputs
      .filter(({ name, source: { path } }) => path === file.path && isWanted(name))
      .map((entry) => withComments(inFile(file, entry)))
      .map((span) => (file.text[span.end] === "," ? spanIn(file, span.start, span.end + 1) : span))
      .filter(({ start, end }) => startsLine(file.text, start) && endsLine(file.text, end));
  const isLeaving = (name: string): boolean => leaving.has(source.declarations.get(`var.${name}`) as Declaration);
  const gone = erasing(ownEntries(isLeaving));
  const reading = dependencyOn(file, from, toDir, intoSource, true);
  draft.edit([...gone, ...reading.edits]);
  draft.append(file.path, reading.blocks);

  if (to) {
    const given = [...copied].flatMap(([{ name }, there]) => {
      const input = unit.inputs.get(name);
      const value = input && plainOf(input.value);
      if (input && value === undefined)
        throw new Refusal(say("roots.unit.input-out-of-sight", { ...names, name, place: where(project, input.entry) }));
      return value === undefined ? [] : `${there} = ${literalText(value)}`;
    });
    const theirs = unitFileOf(move, toDir);
    const { edits, blocks } = dependencyOn(theirs, to, from.dir, intoTarget, false, given);
    draft.edit(edits);
    draft.append(theirs.path, blocks);
    return;
  }

  const stateText = unit.stateAt
    ? (project.text(unit.stateAt.source.path) ?? "")
    : unit.generated.some(({ text }) => /\bbackend\b/.test(text))
      ? unit.paths.map((path) => project.text(path)).join()
      : undefined;
  if (stateText !== undefined && !BY_FOLDER.test(stateText)) throw new Refusal(say("roots.unit.same-state", names));
  const unneeded = ownEntries((name) => ![...copied.keys()].some((each) => each.name === name));
  const isUnread = (name: string): boolean =>
    [...file.text.matchAll(/\bdependency\.([\p{ID_Continue}-]+)/gu)].every(
      (match) => match[1] !== name || unneeded.some((span) => contains(span, spanIn(file, match.index))),
    ) && file.text.includes(`dependency.${name}`);
  const unread = blocksOf(file, "dependency")
    .filter(({ labels }) => isUnread(labels[0]?.name ?? ""))
    .map((block) => withComments(inFile(file, block)));
  const added = dependencyOn(file, undefined, from.dir, intoTarget, false);
  const located = sourceFor(move, deployment, file);
  const splices = [...erasing([...unneeded, ...unread]), ...added.edits, ...located.edits].map(({ span, text }) => ({
    ...inFile(file, span),
    text,
  }));
  const text = applySplices(file.text, splices)
    .replace(/^\uFEFF/, "")
    .replace(/^inputs = \{\s*\}$/m, "")
    .trim();
  draft.append(posix.join(toDir, UNIT_FILE), [text, ...located.blocks, ...added.blocks].filter(Boolean));
}

function unitFileOf({ project, names }: Move, dir: string): SourceFile {
  const file = project.file(posix.join(dir, UNIT_FILE));
  if (!file || file.problems.length > 0) throw new Refusal(say("roots.units-differ", names));
  return file;
}

interface Additions {
  readonly edits: readonly Edit[];
  /** For the end of the file. */
  readonly blocks: readonly string[];
}

function sourceFor({ source, toDir: moduleDir }: Move, { from, toDir }: Deployment, file: SourceFile): Additions {
  if (from.dir === source.dir) return { edits: [], blocks: [] };
  const [block] = blocksOf(file, "terraform");
  const written = block && attributeOf(block, "source")?.value;
  const ending = `/${posix.basename(source.dir)}"`;
  const name = quoted(posix.basename(moduleDir)).slice(1);
  const path = `${quoted(posix.relative(toDir, posix.dirname(moduleDir))).slice(0, -1)}//${name}`;
  if (written)
    return {
      edits: [
        {
          span: written,
          text: textOf(written).endsWith(ending) ? `${textOf(written).slice(0, -ending.length)}/${name}` : path,
        },
      ],
      blocks: [],
    };
  return block
    ? { edits: addAttribute(block, "source", path), blocks: [] }
    : { edits: [], blocks: [`terraform {\nsource = ${path}\n}`] };
}

/** `reader` is nothing for a new unit. With `isAwaited`, the other unit has no outputs yet when the reader's state is edited. */
function dependencyOn(
  file: SourceFile,
  reader: Root | undefined,
  dir: string,
  inputs: readonly UnitInput[],
  isAwaited: boolean,
  more: readonly string[] = [],
): Additions {
  const known = isAwaited
    ? undefined
    : reader?.unit?.dependencies.find(
        ({ kind, target, isCertain }) => kind === "dependency" && target === dir && isCertain,
      );
  const isTaken = (name: string): boolean =>
    blocksOf(file, "dependency").some(({ labels }) => labels[0]?.name === name) ||
    !!reader?.unit?.dependencies.some(({ address }) => address === `dependency.${name}`);
  const name =
    known?.address.slice("dependency.".length) ??
    freeName(slug(posix.basename(dir)).replace(/^(?![a-z])/, "unit_"), isTaken);
  const mocks = `\n# ${say("roots.comment.mocks")}\nmock_outputs_allowed_terraform_commands = ["init", "state"]\nmock_outputs_merge_strategy_with_state = "shallow"\nmock_outputs = {\n${inputs.map(({ output }) => `${output} = null\n`).join("")}}\n`;
  const path = quoted(posix.relative(posix.dirname(file.path), dir) || `../${posix.basename(dir)}`);
  const dependency =
    known || inputs.length === 0 ? [] : [`dependency "${name}" {\nconfig_path = ${path}\n${isAwaited ? mocks : ""}}`];
  const lines = [
    ...more,
    ...inputs.map(({ variable, output, mayBeNull, isUntyped }) => {
      const read = `dependency.${name}.outputs.${output}`;
      const value = mayBeNull ? `try(${read}, null)` : read;
      return `${variable} = ${isUntyped ? `jsonencode(${value})` : value}`;
    }),
  ]
    .map((line) => `${line}\n`)
    .join("");
  const written = attributeOf(file, "inputs");
  if (lines === "" || !written)
    return { edits: [], blocks: [...dependency, ...(lines === "" ? [] : [`inputs = {\n${lines}}`])] };
  const value = inFile(file, written.value);
  const at = (offset: number, text: string): Edit => ({ span: spanIn(file, offset), text });
  const before = at(withComments(inFile(file, written)).start, dependency.map((text) => `${text}\n\n`).join(""));
  const isTall = written.value.kind === "object" && startsLine(file.text, value.end - 1);
  const edits = isTall ? [at(value.end - 1, lines)] : [at(value.start, "merge("), at(value.end, `, {\n${lines}})`)];
  return { edits: [before, ...edits], blocks: [] };
}
