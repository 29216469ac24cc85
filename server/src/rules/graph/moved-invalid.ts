import { addressOf, type Path } from "../../changes/address";
import { isSameEnd } from "../../changes/moves/conflicts";
import { movesIn } from "../../changes/statements";
import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { type Endpoint, endpointOf } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, literalOf } from "../../syntax/query";
import { isJson, textOf } from "../../text/span";
import type { Plan } from "../../values/plan";
import type { Instance } from "../../values/walk/instance";
import { reportOf } from "../plan/wording";
import type { ModuleRule, Report, Root } from "../rule";
import { partsOf, type ResolvedPart, resolveParts, spellingOf } from "./endpoints";

interface End {
  readonly span: Expression;
  readonly endpoint: Endpoint;
  readonly address: string;
}

interface Move {
  readonly from: End;
  readonly to: End;
}

export const movedInvalid: ModuleRule = {
  code: "moved-invalid",
  severity: "error",
  summary: say("moved-invalid.summary"),
  scope: "module",

  *check(use, root) {
    const { moved, removed } = use.module;
    for (const block of [...moved, ...removed]) yield* malformedIn(use, block);
    for (const block of removed) yield* faultsOfRemoval(use, block);
    const moves = moved.flatMap((block) => {
      const [from, to] = [endOf(block, "from"), endOf(block, "to")];
      return from && to ? { from, to } : [];
    });
    yield* faultsAmong(root, use, moves);
    if (moves.some(({ from, to }) => [from, to].some(({ endpoint }) => partsOf(endpoint).length > 1)))
      yield* conflictsWithCalled(root, use);
  },
};

function endOf(block: Block, name: string): End | undefined {
  const span = block.broken ? undefined : attributeOf(block, name)?.value;
  const endpoint = endpointOf(span);
  const address = endpoint && spellingOf(endpoint);
  return span && endpoint && address ? { span, endpoint, address } : undefined;
}

function* malformedIn(use: ModuleUse, block: Block): Iterable<Report> {
  for (const { name, value: span } of block.broken || isJson(block) ? [] : block.attributes) {
    if ((name !== "from" && name !== "to") || endOf(block, name)) continue;
    if (span.kind === "literal") yield { use, span, message: say("moved-invalid.quoted", { argument: name }) };
    else if (endpointOf(span))
      yield {
        use,
        span,
        message: say("moved-invalid.computed-key", { argument: name }),
      };
  }
}

function* faultsOfRemoval(use: ModuleUse, block: Block): Iterable<Report> {
  const from = endOf(block, "from");
  if (!from) return;
  const { span, endpoint, address } = from;
  const last = resolveLastPart(use, endpoint)?.declaration;
  if (partsOf(endpoint).some(({ key }) => key))
    yield {
      use,
      span,
      message: say("moved-invalid.removed-instance"),
    };
  else if (endpoint.resource?.address.startsWith("data."))
    yield { use, span, message: say("moved-invalid.removed-data") };
  else if (last) {
    const message = say("moved-invalid.removed-still-declared", { address });
    yield { use, span, message, related: [{ span: last.block.header, message: say("moved-invalid.declared-here") }] };
  }
}

function* faultsAmong(root: Root, use: ModuleUse, moves: readonly Move[]): Iterable<Report> {
  const byFrom = new Map<string, Move>();
  const byStart = new Map<string, Move>();
  const byEnd = new Map<string, Move>();
  for (const move of moves) {
    const { from, to } = move;
    const span = from.span;
    // To Terraform, `a` in `a → a[0]` is the instance without a key, and so not the `a` of `a → b`.
    const [start, end] = [`${isWhole(move)} ${from.address}`, `${isWhole(move)} ${to.address}`];
    const conflict = [byStart.get(start), byEnd.get(end)].find(
      (each) => each && (each.from.address !== from.address || each.to.address !== to.address),
    );
    if (from.address === to.address) {
      const message = say("moved-invalid.to-itself", { address: from.address });
      // Terraform checks this once for each instance of the module, so not at all where it has none.
      yield { use, span, message, ...(!root.plan.isInstantiated(use) && { severity: "warning" }) };
    } else if (!from.endpoint.resource !== !to.endpoint.resource)
      yield {
        use,
        span,
        message: say("moved-invalid.other-kind"),
      };
    else if (leadsBack(move, byFrom))
      yield {
        use,
        span,
        message: say("moved-invalid.loop", { address: from.address }),
      };
    else if (conflict && root.plan.isInstantiated(use)) {
      const related = [{ span: conflict.from.span, message: say("moved-invalid.other-move") }];
      yield {
        use,
        span,
        message: say("moved-invalid.two-moves", { from: conflict.from.address, to: conflict.to.address }),
        related,
      };
    } else yield* stillDeclared(root, use, move);
    if (!byFrom.has(from.address)) byFrom.set(from.address, move);
    if (!byStart.has(start)) byStart.set(start, move);
    if (!byEnd.has(end)) byEnd.set(end, move);
  }
}

/** A block that reaches into a call, and shares one end with a block of the module there. */
function* conflictsWithCalled({ graph, plan }: Root, use: ModuleUse): Iterable<Report> {
  const all = movesIn(graph);
  const deeper = all.filter((each) => each.use !== use && each.use.prefix.startsWith(use.prefix));
  for (const move of deeper.length > 0 ? all.filter((each) => each.use === use) : [])
    for (const side of ["from", "to"] as const) {
      const opposite = side === "from" ? "to" : "from";
      const other = deeper.find(
        (each) => isSameEnd(move, side, each, side) && !isSameEnd(move, opposite, each, opposite),
      );
      const span = other && attributeOf(move.block, side)?.value;
      if (!span || !hasInstanceAt(plan, other.use, move[side].slice(0, other.within.length - move.within.length)))
        continue;
      const [from, to] = [addressOf([...other.within, ...other.from]), addressOf([...other.within, ...other.to])];
      const related = [{ span: other.block.header, message: say("moved-invalid.other-move") }];
      yield { use, span, message: say("moved-invalid.two-moves", { from, to }), related };
    }
}

/** Terraform checks a module's blocks once for each instance. `calls` are the last of those that lead to it. */
function hasInstanceAt(plan: Plan, use: ModuleUse, calls: Path): boolean {
  const isAt = (instance: Instance): boolean => {
    let { call } = instance;
    for (const { key } of calls.toReversed()) {
      if (call?.key !== key) return false;
      call = call?.parent.call;
    }
    return true;
  };
  return plan.search(use, (instance) => isAt(instance) || undefined)?.instance.exists ?? false;
}

/** With a key at either end, the move is of one instance. */
function isWhole({ from, to }: Move): boolean {
  return [from, to].every(({ endpoint }) => !partsOf(endpoint).at(-1)?.key);
}

function leadsBack({ from, to }: Move, byFrom: ReadonlyMap<string, Move>): boolean {
  const reached = new Set([to.address]);
  for (const address of reached) reached.add(byFrom.get(address)?.to.address ?? address);
  return reached.has(from.address);
}

function* stillDeclared({ plan }: Root, use: ModuleUse, move: Move): Iterable<Report> {
  const { from } = move;
  const last = resolveLastPart(use, from.endpoint);
  const declaration = last?.declaration;
  const passesRepeatedCall = resolveParts(use, from.endpoint)
    .slice(0, -1)
    .some((each) => each.part.key || (each.declaration && repetitionOf(each.declaration)));
  if (!last || !declaration || passesRepeatedCall) return;
  const key = literalOf(last.part.key);
  const sighting = plan.search(
    last.use,
    (instance) =>
      isWhole(move) || instance.expansionOf(declaration).members?.some((each) => each.key === key) || undefined,
  );
  if (!sighting) return;
  const message = say("moved-invalid.still-declared", { address: textOf(from.span) });
  const report = reportOf({ use, span: from.span, message, certainty: sighting.certainty() });
  yield {
    ...report,
    related: [
      { span: declaration.block.header, message: say("moved-invalid.declared-here") },
      ...(report.related ?? []),
    ],
  };
}

function resolveLastPart(use: ModuleUse, endpoint: Endpoint): ResolvedPart | undefined {
  return resolveParts(use, endpoint)[partsOf(endpoint).length - 1];
}
