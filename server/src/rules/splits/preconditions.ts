/** Conditions that rule a split out, whatever the inline blocks say. */

import type { Split } from "../../catalog/kinds/split";
import { providerOfType } from "../../catalog/schemas";
import { mentionsIn } from "../../edits/snippet";
import type { Node } from "../../graph/graph";
import { say } from "../../messages/say";
import { allows, constraintsOn, modulesOf } from "../../resolve/versions";
import type { Block, Step } from "../../syntax/ast";
import { attributesWithin } from "../../syntax/query";
import { isJson } from "../../text/span";
import type { Root } from "../rule";
import { CannotSplit } from "./cannot-split";
import { linkedOwnerOf } from "./links";

/** `owners` are the nodes of one declaration, one for each use of its module. */
export function requireSplittable(root: Root, owners: readonly Node[], split: Split): void {
  const { graph } = root;
  for (const owner of owners) {
    const { declaration, use } = owner;
    if (use.downloaded) throw new CannotSplit((moved) => say("split.cannot.downloaded", moved));
    if (isJson(declaration.block)) throw new CannotSplit((moved) => say("split.cannot.json", moved));
    if (declaration.overrides.length > 0 || /(?:\/|_)override\.\w+$/.test(declaration.block.source.path))
      throw new CannotSplit((moved) => say("split.cannot.override", moved));
    if (declaration.block.broken) throw new CannotSplit((moved) => say("split.cannot.syntax-error", moved));
    if (use.module.lacksFiles) throw new CannotSplit((moved) => say("split.cannot.unreadable", moved));

    const edges = [...owner.awaitedBy, ...owner.selfReferences];
    for (const { inline, standalone, isValue } of split.parts) {
      const reader = readsFromSelf(declaration.block, inline)
        ? owner
        : edges.find(({ reference }) => reference && memberRead(reference.steps) === inline)?.from;
      if (reader)
        throw new CannotSplit((moved) =>
          say("split.cannot.read-elsewhere", { ...moved, reader: reader.address, argument: inline }),
        );
      const conflicting = isValue && split.essential ? graph.resourcesOfType(standalone) : [];
      const conflict = conflicting.find((node) => linkedOwnerOf(node, split.link[0]) === owner);
      if (conflict)
        throw new CannotSplit((moved) => say("split.cannot.already-set", { ...moved, other: conflict.address }));
    }
  }
  requireStandaloneType(root, split);
}

function requireStandaloneType({ graph, plan }: Root, split: Split): void {
  const since = split.since?.join(".");
  if (!since) return;
  const source = `hashicorp/${providerOfType(split.types[0] ?? "")}`;
  const type = split.parts[0]?.standalone ?? "";
  const isTooOld = (constraint: string): boolean => !allows([constraint], `>=${since}.0`);
  const constraint = [...new Set(constraintsOn(modulesOf(graph.uses), source))].find(isTooOld);
  if (constraint)
    throw new CannotSplit((moved) => say("split.cannot.provider-version", { ...moved, type, since, constraint }));
  const version = plan.inputs.providers.at(source)?.rootVersion;
  if (version && isTooOld(version))
    throw new CannotSplit((moved) => say("split.cannot.provider-locked", { ...moved, type, since, version }));
}

/** In a postcondition or a provisioner. */
function readsFromSelf(block: Block, argument: string): boolean {
  const mentions = attributesWithin(block).flatMap(({ value }) => mentionsIn(value));
  return mentions.some(({ path }) => path === `self.${argument}`);
}

function memberRead(steps: readonly Step[]): string | undefined {
  const step = steps.find(({ kind }) => kind !== "index");
  return step?.kind === "splat" ? memberRead(step.steps) : step?.kind === "attribute" ? step.name : undefined;
}
