/** Why an instance changes: the chain from the edit to it. Chains that start alike share their links. */
import { bundledCatalog } from "../catalog/catalog";
import type { Node } from "../graph/graph";
import { type Message, say } from "../messages/say";
import { attributeOf } from "../syntax/query";
import type { Span } from "../text/span";
import { describe } from "../values/domain/describe";
import { hasMark, hasUnknown } from "../values/domain/inspect";
import type { Value } from "../values/domain/value";
import type { Instance as ModuleInstance } from "../values/walk/instance";
import { addressOf, blockAddressOf, identityOf, type Path } from "./address";
import { BlockInstance, blockAt } from "./block-instance";
import type { Cause } from "./change";
import type { Comparison, Outcome } from "./comparison";
import type { Difference } from "./differences";
import type { EvaluatedVersion } from "./evaluated-version";
import { importOf } from "./imports";
import { looseLikenessOf, typedLikenessOf } from "./likeness";
import { outcomeOf } from "./outcome";
import type { Deployed } from "./state";
import { movesIn, rewritten, selects } from "./statements";
import { argumentTexts, repeaterTexts, type TextPair, trace } from "./trace";

export interface Chain {
  readonly first: Cause;
  readonly last: Cause;
  readonly previous: Chain | undefined;
  readonly length: number;
}

/** Of a longer chain, the edit and the links nearest to its end are told. */
const LONGEST = 40;
const LONGEST_VALUE = 48;

export function linked(previous: Chain | undefined, last: Cause): Chain {
  return { first: previous?.first ?? last, last, previous, length: (previous?.length ?? 0) + 1 };
}

export function causesIn(chain: Chain): Cause[] {
  const causes: Cause[] = [];
  let link: Chain | undefined = chain;
  for (; link && (causes.length < LONGEST || link.length <= 2); link = link.previous) causes.push(link.last);
  if (link) causes.push({ ...link.last, message: say("chain.cut", { count: link.length - 1 }) }, link.first);
  return causes.reverse();
}

export function causeAt(node: Node, message: Message, span: Span = node.declaration.block.header): Cause {
  return { message, span, use: node.use, inBase: false };
}

/** With an `attribute` that changes whether or not the instance is replaced, the chain is that of this attribute. */
export function chainOf(comparison: Comparison, instance: BlockInstance, attribute?: string): Chain {
  const outcome = outcomeOf(comparison, instance);
  const named = outcome.differences.find(
    ({ path, isCertain }) =>
      path[0] === attribute && (outcome.action === "update" || (isCertain && !outcome.isCertain)),
  );
  const difference = named || outcome.differences[0];
  const otherwise = linked(undefined, causeAt(instance.node, say("chain.differs", { subject: instance.address })));
  return instance.cached(
    `chain ${difference?.path.join(".")}`,
    () => explain(comparison, instance, outcome, difference) ?? otherwise,
    otherwise,
  );
}

function explain(
  comparison: Comparison,
  instance: BlockInstance,
  outcome: Outcome,
  difference?: Difference,
): Chain | undefined {
  const { node, address } = instance;
  const { prior, trigger, action } = outcome;
  if (action === "import") {
    const span = importOf(comparison.planned, instance)?.header;
    return (
      span &&
      linked(undefined, {
        ...causeAt(node, say("chain.imported", { address }), span),
        use: comparison.planned.graph.root,
      })
    );
  }
  if (!prior) return chainOfNew(comparison, instance);
  if (comparison.isSupposed(node, instance))
    return linked(undefined, causeAt(node, say("chain.supposed", { address })));
  if (trigger?.source instanceof BlockInstance) {
    const message = say(trigger.isCertain ? "chain.triggered" : "chain.triggered-perhaps", {
      address,
      source: trigger.source.address,
    });
    return linked(chainOf(comparison, trigger.source), causeAt(node, message, trigger.span));
  }
  if (!difference) return undefined;
  const message = messageOf(instance, difference);
  const [defaults] = bundledCatalog.rowsFor("provider-default", instance.declaration.type);
  const provider = defaults && difference.path[0] === defaults.into && comparison.planned.providerOf(instance);
  if (!provider) return traced(comparison, argumentTexts(instance, prior.instance, difference.path), message);
  const texts = argumentTexts(provider, comparison.deployed.providerOf(prior.instance), [defaults.written]);
  return linked(traced(comparison, texts), causeAt(node, message));
}

/** `message` takes the place of the last link's own. */
function traced(comparison: Comparison, texts: TextPair, message?: Message): Chain {
  const { causes, source } = trace(comparison, texts);
  let chain =
    source &&
    (source.instance instanceof BlockInstance
      ? chainOf(comparison, source.instance, source.attribute)
      : chainOfLost(comparison, source.instance));
  for (const cause of causes.toReversed())
    chain = linked(chain, message && cause === causes[0] ? { ...cause, message } : cause);
  return chain as Chain;
}

function messageOf({ address }: BlockInstance, difference: Difference): Message {
  const { path, before, after, forces, isCertain, isSecret } = difference;
  const effect = forces === "no" ? "update" : forces === "yes" ? "replace" : "perhaps";
  const values = { argument: path.join("."), address, effect: say(`chain.effect.${effect}`) };
  if (!isCertain) return say("chain.argument-unsure", values);
  if (typedLikenessOf(before, after) === "same") return say("chain.argument-sensitivity", values);
  if (hasUnknown(after)) return say("chain.argument-unknown", values);
  if (looseLikenessOf(before, after) === "same") return say("chain.argument-type", values);
  const [from, to] = isSecret || hasMark(before) || hasMark(after) ? [] : [shown(before), shown(after)];
  return from && to && from !== to
    ? say("chain.argument-values", { ...values, from, to })
    : say("chain.argument", values);
}

function shown(value: Value): string | undefined {
  const text = "value" in value || value.kind === "null" ? describe(value) : "";
  return text.length <= LONGEST_VALUE ? text : undefined;
}

/** The first part of a path that a version lacks: a block, or only its key. */
function firstMissing(
  version: EvaluatedVersion,
  path: Path,
): { at: number; found: { module: ModuleInstance; node: Node } | undefined } {
  for (let at = 0; ; at++) {
    const module = version.moduleAt(path.slice(0, at));
    const node = module && version.graph.nodeAt(module.use, path[at]?.name ?? "");
    if (!module || !node || at >= path.length - 1 || !version.moduleAt(path.slice(0, at + 1)))
      return { at, found: module && node && { module, node } };
  }
}

function chainOfNew(comparison: Comparison, instance: BlockInstance): Chain {
  const { at, found } = firstMissing(comparison.deployed, instance.path);
  const own = blockAt(comparison.planned, instance, at);
  const address = addressOf(instance.path.slice(0, at + 1));
  const start = found
    ? traced(comparison, repeaterTexts(own, found), say("chain.key-new", { address }))
    : linked(undefined, causeAt(own.node, say("chain.block-new", { address: own.node.address })));
  if (at === instance.path.length - 1) return start;
  return linked(start, causeAt(instance.node, say("chain.created-with", { address: instance.address, call: address })));
}

/** Of an instance that only its block's new keys, which are out of sight, may bring. */
export function chainOfGuessed(comparison: Comparison, instance: BlockInstance): Chain {
  const at = instance.path.findIndex((_, end) => !comparison.deployed.moduleAt(instance.path.slice(0, end + 1)));
  const { found } = firstMissing(comparison.deployed, instance.path);
  const message = say("chain.keys-unsure", { address: blockAddressOf(instance.path.slice(0, at + 1)) });
  return traced(comparison, repeaterTexts(blockAt(comparison.planned, instance, at), found), message);
}

export function chainOfMoves({ instance, path, moves }: Deployed, node: Node = instance.node): Chain | undefined {
  const values = { from: instance.address, to: addressOf(path) };
  const move = moves.at(-1);
  if (move) {
    const span = attributeOf(move.block, "to") ?? move.block.header;
    return linked(undefined, { message: say("chain.moved", values), span, use: move.use, inBase: false });
  }
  return identityOf(path) === instance.identity
    ? undefined
    : linked(undefined, causeAt(node, say("chain.moved-implied", values)));
}

/** Of a deployed instance that the present text does not have, or perhaps. Must run inside a cell. */
export function chainOfLost(comparison: Comparison, lost: Deployed, isCertain = true): Chain {
  const { instance, path, moves } = lost;
  const { at, found } = firstMissing(comparison.planned, path);
  const address = addressOf(path.slice(0, at + 1));
  const own = blockAt(comparison.deployed, instance, at);
  const gone = (node: Node, message: Message): Cause => ({ ...causeAt(node, message), inBase: true });
  const moved = moves.length > 0 ? chainOfMoves(lost) : undefined;
  if (moved)
    return linked(moved, {
      ...moved.last,
      message: say(found ? "chain.key-gone" : "chain.moved-nowhere", { address }),
    });
  if (found && comparison.edits.isEmptied(found.node)) {
    const call = found.node.address;
    const source = attributeOf(found.node.declaration.block, "source");
    const emptied = linked(undefined, causeAt(found.node, say("chain.module-emptied", { address: call }), source));
    return linked(emptied, gone(instance.node, say("chain.block-gone", { address: instance.node.address })));
  }
  const told = isCertain ? say("chain.key-gone", { address }) : say("chain.keys-unsure", { address: own.node.address });
  const start = found
    ? traced(comparison, repeaterTexts(found, own), told)
    : linked(undefined, gone(own.node, say("chain.block-gone", { address: own.node.address })));
  const within = say("chain.gone-with", { address: addressOf(path), call: address });
  const chain = at === path.length - 1 ? start : linked(start, gone(instance.node, within));
  const blocked = blockedMoveOf(comparison, path);
  return blocked ? linked(chain, blocked) : chain;
}

/** The `moved` block that names an instance and does not move it. */
function blockedMoveOf({ planned, state }: Comparison, path: Path): Cause | undefined {
  const move = movesIn(planned.graph).find((each) => selects(each, each.from, path) === "yes");
  if (!move || !state.isTaken(move, path)) return undefined;
  const to = addressOf(rewritten(move, path, move.from, move.to).named);
  const message = say("chain.move-blocked", { from: addressOf(path), to });
  return { message, span: move.block.header, use: move.use, inBase: false };
}
