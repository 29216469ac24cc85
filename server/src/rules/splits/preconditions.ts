/** What rules a split out before any of its text is read. */
import type { Split } from "../../catalog/splits";
import type { Graph, Node } from "../../graph/graph";
import type { Module } from "../../module/module";
import type { Step } from "../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { linkedOwnerOf } from "./links";
import { Obstacle } from "./obstacle";

/** `owners` are the nodes of one declaration, one for each use of its module. */
export function requireSplittable(graph: Graph, owners: readonly Node[], split: Split): void {
  for (const owner of owners) {
    const { declaration, use } = owner;
    if (use.downloaded) throw new Obstacle("it is in a downloaded module");
    if (isJson(declaration.block)) throw new Obstacle("it is written in JSON");
    if (declaration.overrides.length > 0 || /(?:\/|_)override\.\w+$/.test(declaration.block.source.path))
      throw new Obstacle("an override file changes it");
    if (declaration.block.broken) throw new Obstacle("it has a syntax error");
    if (use.module.lacksFiles) throw new Obstacle("a file of its module cannot be read");

    const edges = [...owner.awaitedBy, ...graph.selfReferences.filter(({ to }) => to === owner)];
    for (const { inline, standalone, isValue } of split.parts) {
      const reader = edges.find(({ reference }) => reference && memberRead(reference.steps) === inline);
      if (reader) throw new Obstacle(`${reader.from.address} reads its ${inline}, which would no longer be set`);
      const rivals = isValue && split.essential ? graph.resourcesOfType(standalone) : [];
      const rival = rivals.find((node) => linkedOwnerOf(node, split.link[0]) === owner);
      if (rival) throw new Obstacle(`${rival.address} already sets its ${split.noun}, and it can have only one`);
    }
  }
  const { since } = split;
  const pin =
    since &&
    [...new Set(graph.uses.map(({ module }) => module))]
      .flatMap((module) => versionsIn(module, split))
      .find((each) => endsBefore(each, since));
  if (pin) {
    const type = split.parts[0]?.standalone;
    throw new Obstacle(`${type} came with provider version ${since.join(".")}, which "${pin}" does not allow`);
  }
}

function memberRead(steps: readonly Step[]): string | undefined {
  const step = steps.find(({ kind }) => kind !== "index");
  return step?.kind === "splat" ? memberRead(step.steps) : step?.kind === "attribute" ? step.name : undefined;
}

function versionsIn(module: Module, { owner }: Split): string[] {
  return module.settings
    .flatMap((block) => blocksOf(block, "required_providers"))
    .flatMap((block) => {
      const value = attributeOf(block, owner.split("_")[0] ?? "")?.value;
      const version =
        value?.kind === "object" ? value.items.find(({ key }) => stringOf(key) === "version")?.value : value;
      return stringOf(version) ?? [];
    });
}

/** Whether a version constraint allows nothing from `major.minor.0` on. */
function endsBefore(constraint: string, [major, minor]: readonly [number, number]): boolean {
  return constraint.split(",").some((part) => {
    const [, operator = "", first, second, third] =
      /^\s*(~>|<=?|=?)\s*(\d+)(?:\.(\d+))?(?:\.(\d+))?\s*$/.exec(part) ?? [];
    if (first === undefined) return false;
    if (operator === "~>" && third === undefined) return Number(first) < major;
    const distance = Number(first) - major || Number(second ?? 0) - minor || Number(third ?? 0);
    return operator === "<" ? distance <= 0 : distance < 0;
  });
}
