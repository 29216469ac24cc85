/** Why an instance changes: the chain from the edit to it. Chains that start alike share their links. */
import { providerDefaultsOf } from "../catalog/deployed";
import type { Node } from "../graph/graph";
import { type Message, say } from "../messages/say";
import { attributeOf } from "../syntax/query";
import type { Span } from "../text/span";
import { describe } from "../values/domain/describe";
import { hasMark, hasUnknown } from "../values/domain/inspect";
import type { Value } from "../values/domain/value";
import type { Instance as ModuleInstance } from "../values/walk/instance";
import { addressOf, blockAddressOf, identityOf, type Path } from "./address";
import type { Cause } from "./change";
import type { Comparison, Outcome } from "./comparison";
import type { Difference } from "./differences";
import { importOf } from "./imports";
import { outcomeOf } from "./outcome";
import { Placed } from "./placed";
import type { Side } from "./side";
import type { Deployed } from "./state";
import { repeaterSpot, type Spot, spotOf, trace } from "./trace";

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

/** With an `attribute` that an update changes, the chain is that of this attribute. */
export function chainOf(comparison: Comparison, placed: Placed, attribute?: string): Chain {
  const outcome = outcomeOf(comparison, placed);
  const named = outcome.action === "update" && outcome.differences.find(({ path }) => path[0] === attribute);
  const difference = named || outcome.differences[0];
  const otherwise = linked(undefined, causeAt(placed.node, say("chain.differs", { subject: placed.address })));
  return placed.part(
    `chain ${difference?.path[0]}`,
    () => explain(comparison, placed, outcome, difference) ?? otherwise,
    otherwise,
  );
}

function explain(comparison: Comparison, placed: Placed, outcome: Outcome, difference?: Difference): Chain | undefined {
  const { node, address } = placed;
  const { prior, trigger, action } = outcome;
  if (action === "import") {
    const span = importOf(comparison.planned, placed)?.header;
    return (
      span &&
      linked(undefined, {
        ...causeAt(node, say("chain.imported", { address }), span),
        use: comparison.planned.graph.root,
      })
    );
  }
  if (!prior) return chainOfNew(comparison, placed);
  if (comparison.isSupposed(node, placed)) return linked(undefined, causeAt(node, say("chain.supposed", { address })));
  if (trigger?.source instanceof Placed) {
    const message = say(trigger.isCertain ? "chain.triggered" : "chain.triggered-perhaps", {
      address,
      source: trigger.source.address,
    });
    return linked(chainOf(comparison, trigger.source), causeAt(node, message, trigger.span));
  }
  if (!difference) return undefined;
  const message = messageOf(placed, difference);
  const defaults = providerDefaultsOf(placed.declaration.type);
  const provider = defaults && difference.path[0] === defaults.into && comparison.planned.providerOf(placed);
  if (!provider) return traced(comparison, spotOf(placed, prior.placed, difference.path), message);
  const spot = spotOf(provider, comparison.deployed.providerOf(prior.placed), [defaults.written]);
  return linked(traced(comparison, spot), causeAt(node, message));
}

/** `message` is told at the spot itself. */
function traced(comparison: Comparison, spot: Spot, message?: Message): Chain {
  const { causes, source } = trace(comparison, spot);
  let chain =
    source &&
    (source.instance instanceof Placed
      ? chainOf(comparison, source.instance, source.attribute)
      : chainOfLost(comparison, source.instance));
  for (const cause of causes.toReversed())
    chain = linked(chain, message && cause === causes[0] ? { ...cause, message } : cause);
  return chain as Chain;
}

function messageOf({ address }: Placed, difference: Difference): Message {
  const { path, before, after, forces, isCertain, isSecret } = difference;
  const effect = forces === "no" ? "update" : forces === "yes" ? "replace" : "perhaps";
  const values = { argument: path.join("."), address, effect: say(`chain.effect.${effect}`) };
  if (!isCertain) return say("chain.argument-unsure", values);
  if (hasUnknown(after)) return say("chain.argument-unknown", values);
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
  side: Side,
  path: Path,
): { at: number; found: { module: ModuleInstance; node: Node } | undefined } {
  for (let at = 0; ; at++) {
    const module = side.moduleAt(path.slice(0, at));
    const node = module && side.graph.nodeAt(module.use, path[at]?.name ?? "");
    if (!module || !node || at >= path.length - 1 || !side.moduleAt(path.slice(0, at + 1)))
      return { at, found: module && node && { module, node } };
  }
}

/** The block at one part of an instance's path: a call around it, or its own. */
function blockAt(side: Side, placed: Placed, at: number): { module: ModuleInstance; node: Node } {
  let { module, node } = placed;
  for (let depth = placed.path.length - 1; depth > at && module.call && module.use.caller; depth--) {
    node = side.graph.nodeAt(module.use.caller.use, module.use.caller.address) ?? node;
    module = module.call.parent;
  }
  return { module, node };
}

function chainOfNew(comparison: Comparison, placed: Placed): Chain {
  const { at, found } = firstMissing(comparison.deployed, placed.path);
  const own = blockAt(comparison.planned, placed, at);
  const address = addressOf(placed.path.slice(0, at + 1));
  const start = found
    ? traced(comparison, repeaterSpot(own, found), say("chain.key-new", { address }))
    : linked(undefined, causeAt(own.node, say("chain.block-new", { address: own.node.address })));
  if (at === placed.path.length - 1) return start;
  return linked(start, causeAt(placed.node, say("chain.created-with", { address: placed.address, call: address })));
}

/** Of an instance that only its block's new keys, which are out of sight, may bring. */
export function chainOfGuessed(comparison: Comparison, placed: Placed): Chain {
  const at = placed.path.findIndex((_, end) => !comparison.deployed.moduleAt(placed.path.slice(0, end + 1)));
  const { found } = firstMissing(comparison.deployed, placed.path);
  const message = say("chain.keys-unsure", { address: blockAddressOf(placed.path.slice(0, at + 1)) });
  return traced(comparison, repeaterSpot(blockAt(comparison.planned, placed, at), found), message);
}

export function chainOfMoves({ placed, path, moves }: Deployed, node: Node = placed.node): Chain | undefined {
  const values = { from: placed.address, to: addressOf(path) };
  const move = moves.at(-1);
  if (move) {
    const span = attributeOf(move.block, "to") ?? move.block.header;
    return linked(undefined, { message: say("chain.moved", values), span, use: move.use, inBase: false });
  }
  return identityOf(path) === placed.identity
    ? undefined
    : linked(undefined, causeAt(node, say("chain.moved-implied", values)));
}

/** Of a deployed instance that the present text does not have, or perhaps. Must run inside a cell. */
export function chainOfLost(comparison: Comparison, lost: Deployed, isCertain = true): Chain {
  const { placed, path, moves } = lost;
  const { at, found } = firstMissing(comparison.planned, path);
  const address = addressOf(path.slice(0, at + 1));
  const own = blockAt(comparison.deployed, placed, at);
  const gone = (node: Node, message: Message): Cause => ({ ...causeAt(node, message), inBase: true });
  const moved = moves.length > 0 ? chainOfMoves(lost) : undefined;
  if (moved)
    return linked(moved, {
      ...moved.last,
      message: say(found ? "chain.key-gone" : "chain.moved-nowhere", { address }),
    });
  const told = isCertain ? say("chain.key-gone", { address }) : say("chain.keys-unsure", { address: own.node.address });
  const start = found
    ? traced(comparison, repeaterSpot(found, own), told)
    : linked(undefined, gone(own.node, say("chain.block-gone", { address: own.node.address })));
  if (at === path.length - 1) return start;
  return linked(start, gone(placed.node, say("chain.gone-with", { address: addressOf(path), call: address })));
}
