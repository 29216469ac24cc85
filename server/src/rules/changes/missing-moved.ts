import { addressOf } from "../../changes/address";
import type { Change } from "../../changes/change";
import { fewestMoves, type Move, type Versions } from "../../changes/moves/blocks";
import type { Pair } from "../../changes/moves/evidence";
import { pairingOf } from "../../changes/moves/pairs";
import { type Shift, shiftsIn } from "../../changes/moves/shifts";
import { predictionOf } from "../../changes/predict";
import { insertBlocksAfter } from "../../edits/insert";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { SINCE, supportUnder } from "../../resolve/versions";
import type { Block } from "../../syntax/ast";
import { groupedBy } from "../../text/groups";
import { titled, titledFor } from "../fix-title";
import type { Fix, Note, Report, Root, RootRule } from "../rule";
import { reportsOnStrayMoves } from "./stray-moves";

const MOST_CHOICES = 5;
const MOST_RELATED = 20;

export const missingMoved: RootRule = {
  code: "missing-moved",
  severity: "warning",
  summary: say("missing-moved.summary"),
  scope: "root",

  *check(root) {
    const prediction = root.base && predictionOf(root);
    if (!root.base || !prediction) return;
    const versions = { before: root.base, after: root, changes: prediction.changes };
    const { pairs, choices } = pairingOf(root);
    const { reports, explained } = reportsOnStrayMoves(versions, pairs);
    yield* reports;
    const moves = fewestMoves(
      versions,
      pairs.filter(({ lost }) => !explained.has(lost)),
    );
    for (const ofUse of groupedBy(moves, ({ use }) => use).values())
      for (const [block, ofBlock] of groupedBy(ofUse, blockOf)) if (block) yield reportOn(root, block, ofBlock);
    for (const options of choices)
      if (!explained.has(options[0]?.lost as Change))
        yield* reportOnChoice(root, versions, options.slice(0, MOST_CHOICES));
    for (const shift of shiftsIn(prediction)) yield* reportOnShift(shift);
  },
};

/** The new resource, or the call that leads to it, in the module where the move is written. */
function blockOf({ use, to }: Move): Block | undefined {
  return use.module.declarations.get(to[0]?.name ?? "")?.block;
}

function reportOn(root: Root, block: Block, moves: readonly Move[]): Report {
  const [first] = moves as [Move];
  const pairs = moves.flatMap((move) => move.pairs);
  const [{ lost, found }] = pairs.toSorted((a, b) => Number(b.lost.holdsData) - Number(a.lost.holdsData)) as [Pair];
  const fixes = movedFix(root, block, moves);
  const isSpelt = moves.every(({ from }) => from);
  return {
    use: first.use,
    span: block.header,
    message: sentences(
      say("missing-moved.moved", { from: lost.before.address, to: found.address }),
      pairs.length > 1 && say("missing-moved.more", { count: pairs.length - 1 }),
      pairs.some((pair) => pair.lost.holdsData) && say("missing-moved.data"),
      say(fixes.length > 0 ? "missing-moved.add" : isSpelt ? "missing-moved.too-old" : "missing-moved.unseen-keys"),
    ),
    related: pairs.slice(0, MOST_RELATED).map(noteOn),
    fixes,
  };
}

function* reportOnChoice(root: Root, versions: Versions, options: readonly Pair[]): Iterable<Report> {
  const [{ lost }] = options as [Pair];
  const fixes = options.flatMap((pair) => {
    const moves = fewestMoves(versions, [pair]);
    const block = moves[0] && blockOf(moves[0]);
    const to = pair.found.address;
    const title = titledFor(to, "fix.move-to", { from: lost.address, to });
    return block ? movedFix(root, block, moves).map((fix) => ({ ...fix, ...title, isChoice: true })) : [];
  });
  const to = listed(options.map(({ found }) => found.address));
  yield {
    use: lost.before.node.use,
    span: lost.before.node.declaration.block.header,
    severity: options.length > 1 ? "warning" : "info",
    message: say("missing-moved.choice", { from: lost.before.address, to, count: options.length }),
    related: options.map(({ found }) => ({
      span: found.after.node.declaration.block.header,
      message: say("missing-moved.created", { to: found.address }),
    })),
    fixes,
  };
}

function* reportOnShift({ lost, found: { node, address } }: Shift): Iterable<Report> {
  const span = repetitionOf(node.declaration);
  if (span) yield { use: node.use, span, message: say("missing-moved.shifted", { from: lost.address, to: address }) };
}

function noteOn({ lost, found }: Pair): Note {
  const message = say("missing-moved.pair", { from: lost.before.address, to: found.address });
  return { span: found.after.node.declaration.block.header, message };
}

function movedFix({ graph }: Root, block: Block, moves: readonly Move[]): Fix[] {
  const support = supportUnder(graph.root, SINCE.moved);
  const blocks = moves.flatMap(({ from, to }) =>
    from ? `moved {\nfrom = ${addressOf(from)}\nto = ${addressOf(to)}\n}` : [],
  );
  if (support === "none" || blocks.length === 0) return [];
  const review = sentences(say("missing-moved.review"), support === "some" && say("missing-moved.review-version"));
  return [
    { ...titled("fix.add-moved", { count: blocks.length }), review, edits: () => insertBlocksAfter(block, blocks) },
  ];
}
