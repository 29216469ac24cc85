/** Keeps other stacks reading the outputs that move, and the target's own reads from pointing back at itself. */
import { posix } from "node:path";
import { operand, textWith } from "../../../edits/expressions";
import { insertBlocksAfter } from "../../../edits/insert";
import { freeName, slug } from "../../../edits/names";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Root } from "../../../rules/rule";
import { type Link, nameInStep, type OutputRead } from "../../../stacks/stack-read";
import { UNIT_FILE } from "../../../stacks/terragrunt/files";
import type { Expression } from "../../../syntax/ast";
import { attributeOf, blocksOf, descendantsOf, stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { contains, spanIn, textOf } from "../../../text/span";
import { checkHiddenReads } from "../../names/hidden-reads";
import { Refusal, where } from "../../names/refusal";
import { checkEditable, type Read } from "../border";
import { type Backend, PLACES } from "./backend";
import { type Deployment, type Move, readsStack } from "./context";

interface Redirection {
  readonly move: Move;
  /** The outputs that go to the target, with their names there. */
  readonly outputs: ReadonlyMap<Declaration, string>;
  readonly backends: { readonly from: Backend; readonly to: Backend };
  /** What makes the source's text fit the target. */
  readonly edits: readonly Edit[];
}

/** Returns the stacks that now read the target. Throws a `Refusal` where one would be left reading a missing output. */
export function redirectReaders(redirection: Redirection): string[] {
  const { move, outputs } = redirection;
  const { project, names } = move;
  const moving = [...outputs.keys()].map(({ name }) => name);
  for (const name of moving) checkHiddenReads(project, move.source.dir, name);
  const unlinked = move.deployments.flatMap(({ from }) => project.stacks.unlinkedReadsOf(from.dir, moving));
  const notes = unlinked.flatMap(({ from, read }) =>
    read.outputs
      .filter(({ name, isMock }) => !isMock && moving.includes(name))
      .map(({ name, at }) =>
        say("roots.reader.unlinked", {
          ...names,
          stack: posix.basename(from),
          place: where(project, at),
          output: name,
        }),
      ),
  );
  move.reviews.push(...new Set(notes));
  const done = new Set<string>();
  const stacks = move.deployments.flatMap((deployment) =>
    (moving.length > 0 ? project.stacks.linksTo(deployment.from.dir, moving) : []).flatMap(({ root, link }) => {
      const reads = link.read.outputs.filter(({ name }) => moving.includes(name));
      const [whole] = link.read.wholeReads;
      const at = whole ?? reads[0]?.at;
      if (!at) return [];
      // A block that several environments or stacks share is rewritten once.
      const place = JSON.stringify(project.placeOf(link.read.at));
      const isTarget = link.from === deployment.toDir;
      if (done.has(place)) return isTarget ? [] : link.from;
      done.add(place);
      const isLoop = !isTarget && deployment.to !== undefined && readsStack(project, deployment.toDir, link.from);
      const edits =
        whole || isLoop
          ? undefined
          : link.read.kind === "dependency"
            ? ofDependency(redirection, deployment, link, reads)
            : ofState(redirection, root, link, reads, isTarget);
      if (!edits)
        throw new Refusal(
          say("roots.reader.fixed", {
            ...names,
            stack: posix.basename(link.from),
            place: where(project, at),
            output: reads[0]?.name ?? moving[0] ?? "",
          }),
        );
      for (const { span } of edits) checkEditable(project, span);
      move.draft.edit(edits);
      return isTarget ? [] : link.from;
    }),
  );
  return [...new Set(stacks)];
}

function renamed({ outputs }: Redirection, { name, at }: OutputRead): Edit[] {
  return [...outputs].flatMap(([output, there]) =>
    output.name === name && there !== name ? { span: at, text: there } : [],
  );
}

function ofState(
  redirection: Redirection,
  { graph }: Root,
  { read }: Link,
  reads: readonly OutputRead[],
  isTarget: boolean,
): Edit[] | undefined {
  const { move, outputs, backends } = redirection;
  const data = graph.nodes.find(({ address }) => address === read.address);
  const references = (data?.awaitedBy ?? []).flatMap(({ reference }) => reference ?? []);
  const uses = reads.map((each) => ({ each, reference: references.find(({ access }) => contains(access, each.at)) }));
  if (!data || read.kind !== "remote-state" || (isTarget && data.use.caller)) return undefined;
  const { block, nameSpan } = data.declaration;
  const edits: Edit[] = [];
  const name = freeName(slug(posix.basename(move.toDir)).replace(/^(?![a-z])/, "stack_"), (each) =>
    data.use.module.declarations.has(`data.terraform_remote_state.${each}`),
  );
  for (const { each, reference } of uses) {
    const step = reference?.steps.find((candidate) => contains(candidate, each.at));
    const output = [...outputs.keys()].find((candidate) => candidate.name === each.name);
    const value = output && attributeOf(output.block, "value")?.value;
    if (!reference || !step || !value) return undefined;
    if (isTarget)
      edits.push({
        span: spanIn(step.source, reference.start, step.end),
        text: operand(textWith(value, redirection.edits)),
      });
    else edits.push({ span: reference.nameSpan, text: name }, ...renamed(redirection, each));
  }
  if (isTarget) return edits;

  const config = attributeOf(block, "config")?.value;
  const settings = config && settingEdits(backends, descendantsOf(config), graph.root.module.dir);
  if (!settings) return undefined;
  const own = [...settings, { span: nameSpan, text: name }];
  const isStillRead = references.some((reference) => !uses.some((use) => use.reference === reference));
  return [...edits, ...(isStillRead ? insertBlocksAfter(block, [textWith(block, own)]) : own)];
}

/** Turns the settings that name the source's state into the target's. Nothing where they are not written just so. */
function settingEdits(
  { from, to }: Redirection["backends"],
  config: readonly Expression[],
  readerDir: string,
): Edit[] | undefined {
  const items = config.flatMap((each) => (each.kind === "object" ? each.items : []));
  const writtenFor = (name: string): Expression | undefined =>
    items.find(({ key }) => stringOf(key) === name.split(".").at(-1))?.value;
  if (from.type !== to.type || from.files.size + to.files.size > 0) return undefined;
  if (from.type === "local") {
    const written = writtenFor("path");
    const ending = `${posix.relative(readerDir, from.dir)}/terraform.tfstate"`;
    if (
      !written ||
      from.settings.size + to.settings.size > 0 ||
      writtenFor("workspace_dir") ||
      !textOf(written).endsWith(ending)
    )
      return undefined;
    return [
      {
        span: written,
        text:
          textOf(written).slice(0, -ending.length) +
          quoted(`${posix.relative(readerDir, to.dir)}/terraform.tfstate`).slice(1),
      },
    ];
  }
  const differing = [...new Set([...from.settings.keys(), ...to.settings.keys()])].filter(
    (name) =>
      from.settings.get(name) !== to.settings.get(name) &&
      (writtenFor(name) || /workspace/.test(name) || PLACES[from.type]?.includes(name)),
  );
  const edits = differing.flatMap((name) => {
    const [span, text] = [writtenFor(name), to.settings.get(name)];
    return span && text !== undefined && textOf(span) === from.settings.get(name) ? { span, text } : [];
  });
  return edits.length > 0 && edits.length === differing.length ? edits : undefined;
}

function ofDependency(
  redirection: Redirection,
  { toDir }: Deployment,
  { from, read }: Link,
  reads: readonly OutputRead[],
): Edit[] | undefined {
  const file = redirection.move.project.file(posix.join(from, UNIT_FILE));
  const label = read.address.slice("dependency.".length);
  const all = file ? blocksOf(file, "dependency") : [];
  const block = all.find(({ labels }) => labels[0]?.name === label);
  const [path, written] = [block && attributeOf(block, "config_path")?.value, block?.labels[0]];
  if (!block || !path || !written || from === toDir || reads.some(({ at }) => at.source.path !== file?.path))
    return undefined;
  const name = freeName(slug(posix.basename(toDir)).replace(/^(?![a-z])/, "unit_"), (each) =>
    all.some(({ labels }) => labels[0]?.name === each),
  );
  const edits: Edit[] = [];
  for (const each of reads.filter(({ isMock }) => !isMock)) {
    const start = each.at.start - `${label}.outputs.`.length;
    if (each.at.source.text.slice(start, each.at.start) !== `${label}.outputs.`) return undefined;
    edits.push(
      { span: spanIn(each.at.source, start, start + label.length), text: name },
      ...renamed(redirection, each),
    );
  }
  const own = [
    { span: written, text: name },
    { span: path, text: quoted(posix.relative(from, toDir)) },
  ];
  const isStillRead = read.outputs.some((each) => !each.isMock && !reads.includes(each));
  return [...edits, ...(isStillRead ? insertBlocksAfter(block, [textWith(block, own)]) : own)];
}

/** The source's data sources that hold the state of a target which exists. */
export function statesOfTarget({ project, source, target, toDir }: Move): Declaration[] {
  const links = target ? project.stacks.linksFrom(source.dir).filter(({ to }) => to.dir === toDir) : [];
  return links.flatMap(({ read }) => source.declarations.get(read.address) ?? []);
}

/** In the target, a read of one of its own outputs becomes that output's value. */
export function ownOutputsInstead({ project, target, names }: Move, reads: readonly Read[]): Edit[] {
  return reads.map(({ reference }) => {
    const [holder, step] = reference.steps;
    const output = nameInStep(holder) && target?.declarations.get(`output.${nameInStep(step)?.name}`);
    const value = output && attributeOf(output.block, "value")?.value;
    if (!step || !value)
      throw new Refusal(say("roots.reads-own-state", { ...names, place: where(project, reference) }));
    return { span: spanIn(step.source, reference.start, step.end), text: operand(textOf(value)) };
  });
}

/** A copied read of a third stack must not lead back to the target. */
export function checkCopiedLinks({ project, deployments, names }: Move, arriving: Iterable<Declaration>): void {
  const addresses = [...arriving].map(({ address }) => address);
  for (const { from, to, toDir } of deployments)
    for (const link of to ? project.stacks.linksFrom(from.dir) : []) {
      const isCopied = addresses.some((each) => link.read.address === each || link.read.address.startsWith(`${each}.`));
      if (isCopied && (link.to.dir === toDir || readsStack(project, link.to.dir, toDir)))
        throw new Refusal(say("roots.reads-own-state", { ...names, place: where(project, link.read.at) }));
    }
}
