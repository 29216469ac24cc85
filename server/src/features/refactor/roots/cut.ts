/**
 * Which declarations each root has after a move. Only resources and module calls belong to one state. What merely
 * computes or reads, such as a local, a data source or a provider, is in whichever root needs it, and so may be in both.
 */

import type { Graph } from "../../../graph/graph";
import { listed } from "../../../messages/listed";
import { say, sentences } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { usesWithin } from "../../../resolve/module-tree";
import { passedBy, providerConfigurationOf } from "../../../resolve/providers";
import { referencesOf } from "../../../resolve/references";
import { groupedBy } from "../../../text/groups";
import { Refusal, where } from "../../names/refusal";
import { type Read, readsIn } from "../border";
import { type Move, readsStack } from "./context";
import { importsOfMoved } from "./forget";
import { whyNotMovable } from "./importable";
import { mayLeave } from "./values";

export interface Cut {
  /** The resources and calls that change their state. */
  readonly moved: ReadonlySet<Declaration>;
  /** All that the target needs, in the order of the files. */
  readonly arriving: ReadonlySet<Declaration>;
  /** Those of them that the source no longer needs. */
  readonly leaving: ReadonlySet<Declaration>;
  /** Every reference in what arrives. */
  readonly readsThere: readonly Read[];
  /** What arrives reads a resource or call that stays. */
  readonly ofSource: readonly Read[];
  /** What stays reads a resource or call that moves. */
  readonly ofTarget: readonly Read[];
  /** The providers that stay only so that the source can forget. */
  readonly idleProviders: readonly Declaration[];
  /** A provider of what moves cannot be configured in the source until the target is applied, or ever again. */
  readonly lacksProvider: boolean;
}

export function holdsState({ kind }: Declaration): boolean {
  return kind === "resource" || kind === "module";
}

export function cutOf(move: Move, selected: readonly Declaration[], isAtHand: (each: Declaration) => boolean): Cut {
  const { graph, project } = move;
  const { module } = graph.root;
  const all = module.declarations.values();
  const moved = new Set(selected.filter(holdsState));
  const dropped = importsOfMoved(module, moved);
  const reads = readsIn(module).filter(({ block }) => !dropped.has(block));
  const readsBy = groupedBy(reads, ({ reader }) => reader);
  const providers = new Map(all.map((each) => [each, providersOf(graph, each)]));
  const needs = (start: Iterable<Declaration>, stopsAt?: (each: Declaration) => boolean): Set<Declaration> => {
    const found = new Set(start);
    for (const each of found)
      for (const next of [...(readsBy.get(each) ?? []).map(({ target }) => target), ...(providers.get(each) ?? [])])
        if (!holdsState(next) && !stopsAt?.(next)) found.add(next);
    return found;
  };
  const readsFrom = (readers: Iterable<Declaration | undefined>): Read[] =>
    [...readers].flatMap((each) => readsBy.get(each) ?? []);
  const ofMoved = ({ target }: Read): boolean => moved.has(target);
  const ofStaying = ({ target }: Read): boolean => holdsState(target) && !moved.has(target);
  const readsMoved = (each: Declaration): boolean => readsFrom(needs([each])).some(ofMoved);

  // Nothing needs an output or a check, so one that reads what moves can be on either side.
  const read = new Set([...reads.map(({ target }) => target), ...[...providers.values()].flat()]);
  const inChecks = new Set(module.declarations.ofKind("check").flatMap(({ block }) => block.blocks));
  const ends = all.filter(
    (each) => !holdsState(each) && !read.has(each) && !inChecks.has(each.block) && !selected.includes(each),
  );
  const free = ends.filter((each) => each.kind !== "provider" && readsMoved(each));
  const ofSettings = module.settings
    .flatMap(referencesOf)
    .flatMap(({ address }) => module.declarations.get(address) ?? []);
  const fixed = [
    ...all.filter((each) => holdsState(each) && !moved.has(each)),
    ...ends.filter((each) => !free.includes(each)),
    ...readsFrom([undefined]).flatMap(({ target }) => (holdsState(target) ? [] : target)),
    ...ofSettings,
  ];
  const used = [...new Set([...moved].flatMap((each) => providers.get(each) ?? []))];
  const [forth] = readsFrom(needs(selected, isAtHand)).filter(ofStaying);
  const [back] = readsFrom([...needs(fixed), undefined]).filter(ofMoved);
  const [readsSource, readsTarget] = linksBetween(move);
  checkOneWay(move, forth ?? readsSource, back ?? readsTarget);

  const outputs = free.flatMap(({ kind, name }) => (kind === "output" ? name : []));
  const isAwaited = (): boolean =>
    readsFrom(needs(free)).some(ofStaying) ||
    move.deployments.some(({ from }) => project.stacks.linksTo(from.dir, outputs).length > 0);
  const follow = Boolean(forth ?? readsSource) || (!(back ?? readsTarget) && !isAwaited());
  const arriving = needs([...selected, ...(follow ? free : []), ...(move.target ? [] : ofSettings)], isAtHand);
  const needed = needs([...fixed, ...(follow ? [] : free)]);
  // Terraform wants the provider of an object that it forgets.
  const idleProviders = all.filter((each) => each.kind === "provider" && !needed.has(each) && !readsMoved(each));
  const computed = needs([...needed, ...idleProviders]);
  const pinned = all.filter(
    (each) =>
      !computed.has(each) &&
      !holdsState(each) &&
      !inChecks.has(each.block) &&
      (!arriving.has(each) ? !readsMoved(each) : !mayLeave(move, each, computed)),
  );
  const staying = needs([...computed, ...pinned]);
  const [ofSource, ofTarget] = [
    readsFrom(arriving).filter(ofStaying),
    readsFrom([...staying, undefined]).filter(ofMoved),
  ];
  checkOneWay(move, ofSource[0] ?? readsSource, ofTarget[0] ?? readsTarget);
  const isOwn = ({ block }: Declaration): boolean => !inChecks.has(block);
  return {
    moved,
    arriving: new Set(all.filter((each) => arriving.has(each) && isOwn(each))),
    leaving: new Set(all.filter((each) => !staying.has(each) && isOwn(each))),
    readsThere: readsFrom(arriving),
    ofSource,
    ofTarget,
    idleProviders,
    lacksProvider: used.some(readsMoved),
  };
}

/** The root's provider blocks that a declaration uses, itself or in the modules that it calls. */
export function providersOf({ root }: Graph, declaration: Declaration): Declaration[] {
  const child = declaration.kind === "module" ? root.child(declaration.name) : undefined;
  const users = child
    ? usesWithin(child).flatMap((use) => use.module.declarations.values().map((each) => ({ use, each })))
    : [{ use: root, each: declaration }];
  const addresses = users.flatMap(({ use, each }) => {
    const found = ["resource", "data", "ephemeral", "action"].includes(each.kind) && providerConfigurationOf(use, each);
    return found && found.use === root ? found.address : [];
  });
  const passed = declaration.kind === "module" ? passedBy(declaration) : [];
  const named = passed.map(({ outer }) => ["provider", outer.localName, outer.alias].filter(Boolean).join("."));
  // A module that is out of sight may use any default configuration.
  const isOpaque = declaration.kind === "module" && !child && passed.length === 0;
  const inherited = isOpaque ? root.module.declarations.ofKind("provider").filter(({ name }) => name === "") : [];
  return [
    ...[...new Set([...addresses, ...named])].flatMap((each) => root.module.declarations.get(each) ?? []),
    ...inherited,
  ];
}

function linksBetween({ project, deployments }: Move): [readsSource: true | undefined, readsTarget: true | undefined] {
  const existing = deployments.filter(({ to }) => to);
  return [
    existing.some(({ from, toDir }) => readsStack(project, toDir, from.dir)) || undefined,
    existing.some(({ from, toDir }) => readsStack(project, from.dir, toDir)) || undefined,
  ];
}

/** `true` stands for a link that the two stacks have already. */
function checkOneWay(
  { project, names, graph, deployments }: Move,
  forth: Read | true | undefined,
  back: Read | true | undefined,
): void {
  if (!forth || !back || (forth === true && back === true)) return;
  const described = ({ reader, block, target, reference }: Read): Record<"reader" | "target" | "place", string> => {
    return { reader: reader?.address ?? block.type, target: target.address, place: where(project, reference) };
  };
  const reasons = [
    forth === true
      ? say("roots.cycle.linked", { reader: names.to, read: names.from })
      : say("roots.cycle.forth", { ...names, ...described(forth) }),
    back === true
      ? say("roots.cycle.linked", { reader: names.from, read: names.to })
      : say("roots.cycle.back", { ...names, ...described(back) }),
  ];
  const roots = deployments.map(({ from }) => from);
  const mayMove = ({ kind, address }: Declaration): boolean => {
    const node = kind === "resource" ? graph.nodeAt(graph.root, address) : undefined;
    return kind === "module" || (node !== undefined && !whyNotMovable(roots, node));
  };
  const more = [forth !== true && forth.target, back !== true && back.reader].flatMap((each) =>
    each && mayMove(each) ? each.address : [],
  );
  const advice =
    more.length > 0
      ? say("roots.cycle.select-more", { addresses: listed([...new Set(more)]), count: new Set(more).size })
      : undefined;
  throw new Refusal(sentences(say("roots.cycle", names), ...reasons, advice));
}
