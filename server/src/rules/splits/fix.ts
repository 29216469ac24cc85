/** Several splits as one fix. */
import type { Split } from "../../catalog/kinds/split";
import { lifecycleSwitch } from "../../changes/lifecycle";
import { addDependsOn } from "../../edits/insert";
import { walk } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import type { Module } from "../../module/module";
import { groupedBy } from "../../text/groups";
import { lateReadsAt } from "../depends-on/late-reads";
import { type FixTitle, titledFor } from "../fix-title";
import type { Fix, Root } from "../rule";
import { testNaming } from "../tested";
import { CannotSplit, trySplit } from "./cannot-split";
import { editsOf, ignoresChanges, type Move, moveOf, type Target } from "./move";
import { Names } from "./naming";
import { orderAfter } from "./order";

export function titleOf(splits: readonly Split[]): FixTitle {
  const subject = splits.map(({ types, parts }) => `${types[0]}.${parts[0]?.inline}`).join();
  const nouns = listed([...new Set(splits.map(({ noun }) => noun))]);
  const { id, title } = titledFor(subject, "fix.split-inline", { nouns });
  const [only, second] = splits;
  return { id, title: only && !second ? fromRow(only.title) : title };
}

/** The fix, or a sentence that says what stands in its way. */
export function fixFor(root: Root, targets: readonly Target[]): Fix | Message {
  const names = new Map<Module, Names>();
  const moves: Move[] = [];
  for (const target of targets) {
    const { module } = target.owners[0]?.use ?? root.graph.root;
    const free = names.get(module) ?? new Names(module);
    names.set(module, free);
    const move = trySplit(() => moveOf(root, target, free));
    if (move instanceof CannotSplit)
      return move.explain({ noun: target.split.noun, address: target.declaration.address });
    moves.push(move);
  }
  const order = orderAfter(root.graph, moves);
  if (typeof order === "string") return order;

  const splits = [...new Set(moves.map(({ split }) => split))];
  const nouns = listed([...new Set(splits.map(({ noun }) => noun))]);
  const lost = order.lost.map(({ address }) => address);
  const warning = say("split.review-order", { nouns, addresses: listed(lost) });
  // What is deployed may then differ from the text, which the new resources write once, whatever they ignore later.
  const ignored = targets.flatMap(({ split, declaration: { block, address } }) =>
    split.parts.flatMap(({ inline }) =>
      ignoresChanges(block, inline) ? say("split.review-ignored", { argument: inline, address }) : [],
    ),
  );
  return {
    ...titleOf(splits),
    review: sentences(
      ...new Set(splits.map(({ review }) => fromRow(review))),
      ...ignored,
      lost.length > 0 && warning,
      noteOnLateReads(root, moves),
      ...notesOnLaterEdits(moves),
      ...moves.flatMap(notesOnTests),
    ),
    basis: moves.some(({ variesWithInputs }) => variesWithInputs)
      ? moves.flatMap(({ blocks }) => blocks).join("\n")
      : undefined,
    edits: () => [
      ...[...groupedBy(moves, ({ declaration }) => declaration.block)].flatMap(([block, own]) => editsOf(block, own)),
      ...[...order.waits].flatMap(([{ block }, awaited]) =>
        addDependsOn(
          block,
          awaited.flatMap(({ addresses }) => addresses),
          say("split.comment-needs", {
            needed: listed(
              awaited.map(({ split, declaration }) =>
                say("split.comment-needed", { noun: split.noun, address: declaration.address }),
              ),
            ),
          }),
        ),
      ),
    ],
  };
}

/** A new resource is a change in its module, which delays the data sources behind a `depends_on` on that module. */
function noteOnLateReads(root: Root, moves: readonly Move[]): Message | undefined {
  const readers = moves
    .flatMap(({ owners, addresses }) => (addresses.length > 0 ? owners : []))
    .flatMap((owner) => [...walk(owner, "awaitedBy", ({ kind }) => kind === "module-end").keys()])
    .flatMap(({ kind, awaitedBy }) => (kind === "module-end" ? awaitedBy : []))
    .filter(({ kind, from }) => kind === "depends-on" && (from.kind === "data" || from.kind === "module-start"))
    .flatMap(({ from }) => lateReadsAt(root, from))
    .flatMap((read) => read.readers.map(({ from }) => from.address));
  return readers.length > 0
    ? say("split.review-late-read", { addresses: listed([...new Set(readers)], 2) })
    : undefined;
}

/** Edits that did no harm while the entries were inline. */
function notesOnLaterEdits(moves: readonly Move[]): Message[] {
  const positional = moves.flatMap((move) => move.positional);
  const createdFirst = moves.filter(
    ({ declaration, addresses }) => addresses.length > 0 && lifecycleSwitch(declaration, "create_before_destroy"),
  );
  return [
    ...(positional.length > 0 ? [say("split.review-positions", { addresses: listed(positional, 2) })] : []),
    ...createdFirst.map(({ split: { noun }, declaration: { address } }) =>
      say("split.review-create-first", { noun, address }),
    ),
  ];
}

function notesOnTests({ declaration: { address }, owners, items }: Move): Message[] {
  return [...new Set(items.map(({ part }) => part.inline))].flatMap((argument) => {
    const read = new RegExp(String.raw`(?:\[[^\]]*\])?\.${argument}\b`);
    const [file] = owners.flatMap(({ use }) => testNaming(use, address, read) ?? []);
    return file ? say("split.review-test", { file, address, argument }) : [];
  });
}
