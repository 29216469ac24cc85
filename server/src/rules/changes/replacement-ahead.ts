/**
 * A replacement that would fail once an edit causes it. That is true of too many resources to tell of each, so this
 * keeps to those that are often replaced, and to one finding for a module.
 */
import type { Catalog } from "../../catalog/catalog";
import { forcesReplacement } from "../../catalog/replacement";
import { ignoredIn, lifecycleSwitch, triggersOf } from "../../changes/lifecycle";
import { ordersOf } from "../../changes/relatives";
import type { Node } from "../../graph/graph";
import { hasAllWaitersDownstream } from "../../graph/syntax-errors";
import { argumentValuesAt } from "../../layers/argument-values";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { perHandle, query } from "../../query/query";
import { attributeOf, stringOf } from "../../syntax/query";
import { typeMadeBy } from "../../values/walk/nested-blocks";
import { answerIn } from "../all-environments";
import type { BlockRule, Note, Root } from "../rule";
import { hasFixedName } from "./fixed-name";
import { MOST_LISTED } from "./losses";
import { adviceOnName, adviceOnUse, createFirstFixes, usersOf, writtenUniqueNameOf } from "./replacement-advice";
import { failingReplacementsIn, replacementOrder } from "./replacement-order";

interface Risk {
  readonly kind: "in-use" | "name";
  readonly problem: Message;
  readonly advice: Message;
  readonly note: Note;
}

export const replacementAhead: BlockRule = {
  code: replacementOrder.code,
  severity: "info",
  summary: replacementOrder.summary,
  scope: "block",
  appliesTo: (declaration, kind, catalog) => kind === "resource" && isCandidate(declaration, catalog),

  *check(node, root) {
    const riskOf = risksIn(root);
    const risk = riskOf(node);
    if (!risk) return;
    const { use, declaration } = node;
    const isWarnedOf = (each: Node): boolean => answerIn(root, (asked) => failingReplacementsIn(asked).has(each));
    const [first, ...others] = use.module.declarations
      .addressesOfType(declaration.type)
      .flatMap((address) => root.graph.nodeAt(use, address) ?? [])
      .filter((each) => riskOf(each)?.kind === risk.kind && !isWarnedOf(each));
    if (first !== node) return;
    const noteOn = ({ declaration: { block, address } }: Node): Note => ({
      span: block.header,
      message: say("replacement-order.also", { address }),
    });
    yield {
      use,
      span: declaration.block.header,
      message: sentences(
        risk.problem,
        risk.advice,
        writtenUniqueNameOf(root, node) !== undefined && say("replacement-order.rename-replaces"),
        others.length > 0 && say("replacement-order.more", { count: others.length }),
      ),
      related: [risk.note, ...others.slice(0, MOST_LISTED).map(noteOn)],
      fixes: risk.kind === "in-use" ? createFirstFixes(root, node) : [],
    };
  },
};

function isCandidate(declaration: Declaration, catalog: Catalog): boolean {
  const { type } = declaration;
  if (lifecycleSwitch(declaration, "prevent_destroy")) return false;
  const kind = lifecycleSwitch(declaration, "create_before_destroy") ? "unique-name" : "in-use";
  return catalog.rowsFor(kind, type).some(({ isOftenReplaced }) => isOftenReplaced);
}

const risksIn = perHandle((root: Root) =>
  query((node: Node): Risk | undefined => {
    const { declaration, use } = node;
    if (use.downloaded || declaration.block.broken || !isCandidate(declaration, root.catalog)) return undefined;
    const risk = root.plan.mayHaveInstances(node) ? riskOf(root, node) : undefined;
    // Asked last, since it rests on every block that waits for this one, and few have a risk.
    return risk && hasAllWaitersDownstream(node) ? risk : undefined;
  }),
);

function riskOf(root: Root, node: Node): Risk | undefined {
  const { declaration } = node;
  if (lifecycleSwitch(declaration, "create_before_destroy")) return riskOfName(root, node, node);
  const { createdFirstBy, unseenDependent } = ordersOf([node]).get(node) ?? {};
  return createdFirstBy ? riskOfName(root, node, createdFirstBy) : unseenDependent ? undefined : riskOfUse(root, node);
}

function riskOfUse(root: Root, node: Node): Risk | undefined {
  // A user that is replaced along with it lets go first. One that ignores the argument is switched by something else.
  const user = usersOf(root, node).find(
    ({ user: each, argument }) =>
      root.plan.mayHaveInstances(each) &&
      triggersOf(each.declaration).length + ignoredIn(each.declaration, argument).length === 0,
  )?.user;
  if (!user) return undefined;
  const values = { address: node.localAddress, user: user.use === node.use ? user.localAddress : user.address };
  return {
    kind: "in-use",
    problem: say("replacement-order.would-be-in-use", values),
    advice: adviceOnUse(root, node),
    note: { span: user.declaration.block.header, message: say("replacement-order.uses", values) },
  };
}

function riskOfName(root: Root, node: Node, source: Node): Risk | undefined {
  const [row] = root.catalog.rowsFor("unique-name", node.type);
  if (!row) return undefined;
  const { argument, within, seldomEdited = [], onlyLiteralName } = row;
  if (onlyLiteralName && stringOf(attributeOf(node.declaration.block, argument)?.value) === undefined) return undefined;
  const left = [argument, ...within, ...seldomEdited];
  const changing = replacingArgumentsOf(root, node).filter((name) => !left.includes(name));
  if (changing.length === 0 || !hasFixedName(root, node, argument, changing)) return undefined;
  const values = { address: node.localAddress, argument, source: source.address, changing: listed(changing, 2) };
  return {
    kind: "name",
    problem: sentences(
      say("replacement-order.would-clash", { ...values, count: changing.length }),
      source !== node && say("replacement-order.inherited", values),
    ),
    advice: adviceOnName(root, node, argument),
    note: { span: source.declaration.block.header, message: say("replacement-order.set-here", values) },
  };
}

function replacingArgumentsOf(root: Root, node: Node): string[] {
  const { declaration } = node;
  const { block, type } = declaration;
  const constraints = root.plan.inputs.providers.constraintsFor(node.use.module, declaration);
  const argument = (name: string): string | null | undefined => {
    const values = argumentValuesAt(node, name, root);
    return values.length === 0 ? null : values[0];
  };
  return [...new Set([...block.attributes.map(({ name }) => name), ...block.blocks.map(typeMadeBy)])].filter(
    (name) =>
      forcesReplacement(type, [name], { unknown: true, argument, constraints }) === "yes" &&
      ignoredIn(declaration, name).length === 0 &&
      argumentValuesAt(node, name, root).length > 0,
  );
}
