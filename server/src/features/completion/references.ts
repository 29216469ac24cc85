/** What an expression may name, and which of those would close a cycle. */

import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { CALL_META_ARGUMENTS } from "../../resolve/inputs";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import { attributeOf } from "../../syntax/query";
import { builtinNames } from "../../values/functions/index";
import { attributesAfter } from "./attributes";
import { type InExpression, KEY } from "./context";
import { descriptionOf, typeWrittenFor } from "./items";
import { LITERALS, TYPE_WORDS } from "./language";
import { keyword, RANK, type Suggestion } from "./suggestion";

const PATHS = ["path.module", "path.root", "path.cwd", "terraform.workspace"];
const NAMEABLE = new Set(["resource", "data", "ephemeral", "module", "variable", "local"]);
const SEES_SELF = new Set(["provisioner", "connection", "postcondition"]);

export function expressionsFor(context: InExpression, root: Root, use: ModuleUse): Suggestion[] {
  const { blocks, argument, chain } = context;
  if (blocks[0]?.type === "variable" && blocks.length === 1) return constantsFor(context);

  const own = use.module.declarations.get(ownAddressOf(context));
  const waiter = own && dependentNodeFor(own, context, root, use);
  const waiting = waiter ? walk(waiter, "awaitedBy", ({ to }) => !to.opaque) : new Map<Node, unknown>();
  const marked = (suggestion: Suggestion, node: Node | undefined): Suggestion =>
    node && waiting.has(node)
      ? { ...suggestion, note: say("completion.closes-cycle"), rank: RANK.closesCycle }
      : suggestion;

  const isDependsOn = argument === "depends_on";
  const nameable = [...use.module.declarations.values()].filter(({ kind }) => NAMEABLE.has(kind));
  const written = chain.map((name) => `${name}.`).join("");
  const target = nameable.find(({ address }) => written.startsWith(`${address}.`));
  if (target) {
    const rest = chain.slice(target.address.split(".").length);
    const child = target.kind === "module" ? use.child(target.name) : undefined;
    return attributesAfter(root, use, target, rest).map((each) => {
      const output = child && rest.every((step) => step === KEY) && root.graph.nodeAt(child, `output.${each.label}`);
      return marked(each, child ? output || undefined : root.graph.nodeAt(use, target.address));
    });
  }
  if (own && chain[0] === "self") return attributesAfter(root, use, own, chain.slice(1));

  const declared = nameable
    .filter(
      (each) => (each !== own || each.kind === "variable") && !(isDependsOn && /^(variable|local)$/.test(each.kind)),
    )
    // Reading one output of a call may close no cycle although waiting for the whole call would.
    .map((each) =>
      marked(
        referenceTo(each),
        each.kind !== "module" || isDependsOn
          ? root.graph.nodeAt(use, each.address)
          : root.graph.startAt(use, each.address),
      ),
    );
  return [...declared, ...(isDependsOn ? [] : builtInFor(context, own))]
    .filter(({ label }) => label.startsWith(written))
    .map((each) => ({ ...each, label: each.label.slice(written.length) }));
}

/** Where nothing can be named: in a variable's own arguments, and in a variable file. */
export function constantsFor({ blocks, argument, chain }: InExpression): Suggestion[] {
  if (chain.length > 0) return [];
  const types = blocks.length > 0 && argument === "type" ? TYPE_WORDS : [];
  // Literals are offered in a type too, for the defaults of its optional attributes.
  return [
    ...types.map((label): Suggestion => ({ label, kind: "type", rank: RANK.required })),
    ...LITERALS.map(keyword),
  ];
}

function referenceTo(declaration: Declaration): Suggestion {
  const { address, kind } = declaration;
  const note = kind === "variable" ? typeWrittenFor(declaration) : undefined;
  return { label: address, kind: "reference", note, description: descriptionOf(declaration), rank: RANK.usual };
}

function builtInFor({ blocks, bound, argument, startsList }: InExpression, own: Declaration | undefined): Suggestion[] {
  const repeatsBy = (name: string): boolean =>
    !!own && own.kind !== "local" && !!attributeOf(own.block, name) && !(blocks.length === 1 && argument === name);
  const iterators = blocks.slice(0, -1).flatMap(({ type, labels }) => (type === "dynamic" ? labels : []));
  const near = [
    ...bound,
    ...[...iterators, ...(repeatsBy("for_each") ? ["each"] : [])].flatMap((name) => [`${name}.key`, `${name}.value`]),
    ...(repeatsBy("count") ? ["count.index"] : []),
    ...(blocks.some(({ type }) => SEES_SELF.has(type)) ? ["self"] : []),
  ];
  return [
    ...near.map((label): Suggestion => ({ label, kind: "reference", rank: RANK.required })),
    ...[...LITERALS, ...(startsList ? ["for"] : [])].map(keyword),
    ...PATHS.map((label): Suggestion => ({ label, kind: "reference", rank: RANK.rare })),
    ...builtinNames().map(
      (label): Suggestion => ({ label, kind: "function", snippet: `${label}($0)`, rank: RANK.rare }),
    ),
  ];
}

function ownAddressOf({ blocks: [top, inner], argument }: InExpression): string {
  const { type = "", labels = [] } = top ?? {};
  if (type === "locals") return `local.${argument}`;
  if (type === "check" && inner?.type === "data") return ["data", ...inner.labels].join(".");
  return [...(type === "resource" ? [] : [type === "variable" ? "var" : type]), ...labels].join(".");
}

/** The node that a reference written here would make wait. */
function dependentNodeFor(
  own: Declaration,
  { argument }: InExpression,
  { graph }: Root,
  use: ModuleUse,
): Node | undefined {
  if (own.kind === "variable") return undefined;
  if (own.kind !== "module") return graph.nodeAt(use, own.address);
  if (CALL_META_ARGUMENTS.includes(argument)) return graph.startAt(use, own.address);
  const child = use.child(own.name);
  return child && graph.nodeAt(child, `var.${argument}`);
}
