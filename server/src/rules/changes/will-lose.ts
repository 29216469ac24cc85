/** `will-destroy` and `will-replace`: one finding for each edit that causes such a loss. */
import type { Change } from "../../changes/change";
import { pairingOf } from "../../changes/moves/pairs";
import { type Message, say, sentences } from "../../messages/say";
import type { Fix, Report, Root, RootRule } from "../rule";
import { protectionOf } from "./destroy-prevented";
import { byEdit, isSureWhereDeployed, type Loss, type Losses, lossesIn, markOf, notesOn, summaryOf } from "./losses";
import { removedFix } from "./removed-fix";
import { reportsOnStrayMoves } from "./stray-moves";

export const willDestroy: RootRule = {
  code: "will-destroy",
  severity: "warning",
  summary: say("will-destroy.summary"),
  scope: "root",
  check: (root) => byEdit(unpaired(root, unprotected(root, "destroy"))).map((losses) => reportOn(root, losses)),
};

export const willReplace: RootRule = {
  code: "will-replace",
  severity: "warning",
  summary: say("will-replace.summary"),
  scope: "root",
  check: (root) => byEdit(unprotected(root, "replace")).map((losses) => reportOn(root, losses)),
};

/** `destroy-prevented` tells of the others. */
function unprotected(root: Root, action: Loss["action"]): Loss[] {
  return lossesIn(root).filter((loss) => loss.action === action && !protectionOf(root, loss));
}

/** `missing-moved` tells of the others. Where it only guesses at a partner, the loss of data still gets its warning. */
function unpaired(root: Root, losses: readonly Loss[]): Loss[] {
  if (!root.base || losses.length === 0) return [];
  const { pairs, choices } = pairingOf(root);
  const guessed = choices.flat().filter(({ lost }) => !lost.holdsData);
  const told = new Set<Change>([...pairs, ...guessed].map(({ lost }) => lost));
  const strays = reportsOnStrayMoves({ before: root.base, after: root, changes: losses }, pairs).reports;
  const isStray = (loss: Loss): boolean =>
    loss.from !== undefined && strays.some(({ span }) => span.source === loss.edit().span.source);
  return losses.filter((loss) => !told.has(loss) && !isStray(loss));
}

function reportOn(root: Root, losses: Losses): Report {
  const [first] = losses;
  const { action } = first;
  const [sure, unsure] = [losses.filter(isSureWhereDeployed), losses.filter((loss) => !isSureWhereDeployed(loss))];
  const isGrave = isSureWhereDeployed(first) && first.holdsData;
  const fixes = removedFix(root, first);
  const message = sentences(
    isSome(sure) && say(`will-${action}.sure`, { losses: summaryOf(sure) }),
    isSome(unsure) && say(`will-${action}.${isSome(sure) ? "also" : "perhaps"}`, { losses: summaryOf(unsure) }),
    reasonFor(first),
    (unsure[0] ?? first).doubt,
    adviceOn(first, fixes),
  );
  return { ...markOf(first.edit()), message, severity: isGrave ? "warning" : "info", related: notesOn(losses), fixes };
}

function isSome(losses: readonly Loss[]): losses is Losses {
  return losses.length > 0;
}

/** The last link of a replacement's chain names the argument. The first of a destruction's says what is gone. */
function reasonFor(loss: Loss): Message | undefined {
  const chain = loss.because();
  if (loss.action === "replace") return chain.at(-1)?.message;
  return loss.edit().inBase ? say("will-destroy.deleted") : chain.findLast(({ inBase }) => !inBase)?.message;
}

function adviceOn({ action, holdsData }: Loss, fixes: readonly Fix[]): Message | false {
  if (fixes.length > 0) return say("will-destroy.keep");
  return holdsData && say(action === "replace" ? "will-replace.data" : "will-destroy.data");
}
