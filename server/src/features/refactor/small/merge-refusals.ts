/** Why some blocks cannot become the instances of one. */
import { posix } from "node:path";
import type { Node } from "../../../graph/graph";
import { walk } from "../../../graph/paths";
import { type Message, say } from "../../../messages/say";
import { type Declaration, expanderOf } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { usesWithin } from "../../../resolve/module-tree";
import type { ModuleUse } from "../../../resolve/module-use";
import { isEmpty, providersIn } from "../../../resolve/providers";
import { referencesOf } from "../../../resolve/references";
import { SINCE } from "../../../resolve/versions";
import { supportIn } from "../../../rules/releases";
import type { Root } from "../../../rules/rule";
import type { Block, Expression } from "../../../syntax/ast";
import { attributeOf, blocksOf, childrenOf } from "../../../syntax/query";
import { where } from "../../names/refusal";
import { checkTestsFollow } from "../../names/tests/refusals";
import { modulesThatMayMention } from "../../names/uses";
import type { Project } from "../../project";
import { checkAllInSight, checkEditable, refuse } from "./guards";
import { isSame, isSameBlock } from "./sameness";
import { runsAtDestroy } from "./sites";

export type Members = readonly [Declaration, ...Declaration[]];

/** They hold for a block as a whole, and cannot read `each`. */
const SHARED_ARGUMENTS = {
  module: ["source", "version", "providers", "depends_on", "ignore_nested_deprecations"],
  resource: ["provider", "depends_on"],
};

/** Throws a `Refusal`, or gives what the user must check. */
export function checkMergeable(project: Project, module: Module, members: Members): Message[] {
  const [first] = members;
  for (const member of members) {
    const { address, kind, type, block } = member;
    if (kind !== "resource" && kind !== "module") refuse(say("merge.kind", { address }));
    if (kind !== first.kind || type !== first.type)
      refuse(say("merge.types", { first: first.address, other: address }));
    checkEditable(project, block);
    for (const each of modulesThatMayMention(project, { dir: module.dir, address }))
      checkAllInSight(project, each, address);
    checkTestsFollow(project, { dir: module.dir, address });
    if (block.broken) refuse(say("small.broken"));
    const expander = expanderOf(member);
    if (expander) refuse(say("merge.repeated", { address, argument: expander.name }));
    const argument = differingMetaArgument(first.block, block, SHARED_ARGUMENTS[kind]);
    if (argument) refuse(say("merge.meta-argument", { first: first.address, other: address, argument }));
    const own = referencesOf(block).find((each) => each.address === address);
    if (own) refuse(say("merge.reads-itself", { address, place: where(project, own) }));
  }
  const reviews: Message[] = [];
  for (const root of project.rootsReaching(module.dir)) {
    const support = supportIn(root, SINCE.moved);
    if (support === "none") refuse(say("merge.no-moved-blocks"));
    if (support === "some") reviews.push(say("modules.review.version"));
    for (const use of root.graph.uses.filter((each) => each.module.dir === module.dir)) {
      checkIndependent(root, use, members);
      if (first.kind === "module") reviews.push(...checkRepeatable(use, first));
    }
  }
  return reviews;
}

function differingMetaArgument(ours: Block, theirs: Block, names: readonly string[]): string | undefined {
  const differs = (a: Block | undefined, b: Block | undefined, name: string): boolean => {
    const [one, other] = [a, b].map((block) => block && attributeOf(block, name)?.value);
    return one && other ? !isSameSet(one, other) : one !== other;
  };
  const [[life], [otherLife]] = [blocksOf(ours, "lifecycle"), blocksOf(theirs, "lifecycle")];
  const settings = [life, otherLife].flatMap((block) => block?.attributes.map(({ name }) => name) ?? []);
  // What runs at destroy time cannot read `each.value`.
  const isFixed = (block: Block, all: readonly Block[]): boolean =>
    runsAtDestroy(block) || (block.type === "connection" && all.some(runsAtDestroy));
  const [fixed = [], otherFixed = []] = [ours, theirs].map(({ blocks }) =>
    blocks.filter((each) => isFixed(each, blocks)),
  );
  const isSameAtDestroy =
    fixed.length === otherFixed.length && fixed.every((block, at) => isSameBlock(block, otherFixed[at] ?? block));
  return (
    names.find((name) => differs(ours, theirs, name)) ??
    settings.find((name) => differs(life, otherLife, name)) ??
    (isSameAtDestroy ? undefined : "provisioner")
  );
}

/** The order of a list of addresses means nothing. */
function isSameSet(a: Expression, b: Expression): boolean {
  const covers = (one: Expression, other: Expression): boolean =>
    childrenOf(one).every((item) => childrenOf(other).some((each) => isSame(item, each)));
  return a.kind === "tuple" && b.kind === "tuple" ? covers(a, b) && covers(b, a) : isSame(a, b);
}

/** Terraform orders whole blocks, so instances of one block cannot wait for each other. */
function checkIndependent({ graph }: Root, use: ModuleUse, members: Members): void {
  const ownerOf = (node: Node): Declaration | undefined =>
    members.find(({ address }) =>
      node.use === use ? node.localAddress === address : node.use.prefix.startsWith(`${use.prefix}${address}.`),
    );
  for (const member of members) {
    const start = graph.nodeAt(use, member.address);
    const reached = start ? [...walk(start, "waitsFor").keys()] : [];
    const other = reached.map(ownerOf).find((owner) => owner && owner !== member);
    if (other) refuse(say("merge.reads-other", { reader: member.address, other: other.address }));
    const between = reached.find((node) => !ownerOf(node) && node.waitsFor.some(({ to }) => ownerOf(to)));
    if (between) refuse(say("merge.feeds-itself", { address: member.address, other: between.address }));
  }
}

function checkRepeatable(use: ModuleUse, call: Declaration): Message[] {
  const child = use.child(call.name);
  const uses = child ? usesWithin(child) : [];
  const configuring = uses.find(({ module }) => providersIn(module).some((provider) => !isEmpty(provider)));
  if (configuring) refuse(say("merge.own-provider", { folder: posix.basename(configuring.module.dir) }));
  const isInSight = child && uses.every((each) => each.module.calls.every(({ name }) => each.child(name)));
  return isInSight ? [] : [say("merge.review-out-of-sight", { address: call.address })];
}
