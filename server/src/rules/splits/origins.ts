/** What the graph says about where a value comes from. It holds for every input, where an evaluation holds for one. */

import { schemaFor } from "../../catalog/providers";
import type { Edge, Graph, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { isMarkedSensitive } from "../../module/declaration";
import { query } from "../../query/query";
import type { Named } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { textOf } from "../../text/span";

export interface Origins {
  /** The value depends on something that may be known only after apply. */
  readonly mayBeLate: boolean;
  readonly mayBeSensitive: boolean;
  readonly hasInput: boolean;
  /** `null` or `""` is written or implied in something that the value is made from. */
  readonly mayHoldNull: boolean;
  readonly mayHoldEmpty: boolean;
}

export function originsOf(graph: Graph, uses: readonly ModuleUse[], names: readonly Named[]): Origins {
  const all = uses.flatMap((use) =>
    names.flatMap((named) => {
      const child = named.kind === "module" ? use.child(named.name) : undefined;
      const node = (child && graph.nodeAt(child, `output.${named.member}`)) ?? graph.nodeAt(use, named.address);
      if (!node) return [];
      const origins = originsOfNode(node);
      return [readsSensitive(node, named) ? { ...origins, mayBeSensitive: true } : origins];
    }),
  );
  const any = (flag: keyof Origins): boolean => all.some((origins) => origins[flag]);
  return {
    mayBeLate: any("mayBeLate"),
    mayBeSensitive: any("mayBeSensitive"),
    hasInput: any("hasInput"),
    mayHoldNull: any("mayHoldNull"),
    mayHoldEmpty: any("mayHoldEmpty"),
  };
}

const originsOfNode = query((node: Node): Origins => {
  const awaited = [node, ...walk(node, "waitsFor", delaysValue, (each) => !isLate(each)).keys()];
  const passing = passesValue(node) ? walk(node, "waitsFor", isReference, passesValue).keys() : [];
  const holders = [node, ...passing].filter(passesValue);
  const texts = holders.map(textBehind);
  return {
    mayBeLate: awaited.some(isLate),
    mayBeSensitive: holders.some(isSensitive),
    hasInput: holders.some(({ kind }) => kind === "variable"),
    mayHoldNull: texts.some((text) => /\b(?:null|optional|jsondecode|yamldecode)\b/.test(text)),
    mayHoldEmpty: texts.some((text) => /[=,:?]\s*""/.test(text)),
  };
});

function isLate({ kind, opaque }: Node): boolean {
  return kind === "resource" || kind === "ephemeral" || (opaque && kind === "module-end");
}

/** A data source is read late when anything that it waits for is new. */
function delaysValue(edge: Edge): boolean {
  return isReference(edge) || (edge.kind !== "provider" && !passesValue(edge.from));
}

function isReference({ kind, to }: Edge): boolean {
  return (kind === "reference" && to.kind !== "validation") || (kind === "module-end" && to.kind === "output");
}

function passesValue({ kind }: Node): boolean {
  return kind === "local" || kind === "variable" || kind === "output" || kind === "module-end";
}

function isSensitive({ declaration: { block }, waitsFor }: Node): boolean {
  return (
    isMarkedSensitive(block) ||
    /\bsensitive\(/.test(textOf(block)) ||
    waitsFor.some(({ to, reference }) => reference && readsSensitive(to, reference))
  );
}

function readsSensitive({ kind, use, declaration }: Node, { steps }: Named): boolean {
  const member = steps.find((step) => step.kind === "attribute")?.name;
  const schema = kind === "data" || kind === "resource" ? schemaFor(use.module, declaration) : undefined;
  return member !== undefined && schema?.attributes.get(member)?.sensitive === true;
}

/** A variable's value is its default, or what the call gives. */
function textBehind({ kind, declaration, use }: Node): string {
  if (kind !== "variable") return textOf(declaration.block);
  const given = use.caller && attributeOf(use.caller.call.block, declaration.name);
  const written = [given, attributeOf(declaration.block, "default"), attributeOf(declaration.block, "type")];
  return written.map((attribute) => (attribute ? textOf(attribute) : "")).join("\n");
}
