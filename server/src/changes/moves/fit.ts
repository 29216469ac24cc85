/** Fits a `moved` block that is needed in with those that are written already, and with those proposed before it. */
import { repetitionOf } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import { type Path, unseenKeys } from "../address";
import type { Version } from "../change";
import { movesIn, type Move as Written } from "../statements";
import { absenceOf, declarationAt } from "./addresses";
import { conflictOf, isSameEnd, liesIn, type Statement, statementsFor } from "./conflicts";

export interface Fit {
  /** Where the block leads. A written block may lead on from there. */
  readonly to: Path;
  /** A written block that makes the opposite move, and has to go. */
  readonly undone?: Written;
  /** A written block with this `to`, whose `from` names nothing. It is corrected, and no block is added. */
  readonly mistyped?: Written;
  /** Terraform would refuse the block. A written one is to blame, or else one that is proposed. */
  readonly conflict?: Written | "proposed";
}

export class Fitter {
  private readonly written: readonly Written[];
  private readonly proposed: Statement[] = [];

  constructor(
    private readonly before: Version,
    private readonly after: Version,
  ) {
    this.written = movesIn(after.graph);
  }

  fit(use: ModuleUse, from: Path, to: Path): Fit {
    const ours = statementsFor(this.after, use, from, to);
    const isHere = (other: Written): boolean => other.use.module.dir === use.module.dir;
    const leaving = this.written.find((other) => ours.some((each) => liesIn(each, "to", other, "from")));
    const undone = leaving && isHere(leaving) && this.leadsTo(leaving, ours) ? leaving : undefined;
    const arriving = this.written.find((other) => ours.some((each) => isSameEnd(each, "to", other, "to")));
    const mistyped = arriving && isHere(arriving) && this.isMistyped(arriving) ? arriving : undefined;
    const staying = this.written.filter(({ block }) => block !== undone?.block && block !== mistyped?.block);
    const conflictAt = (end: Path): Fit["conflict"] => {
      const all = end === to ? ours : statementsFor(this.after, use, from, end);
      const written = all.map((each) => conflictOf(each, staying)).find(Boolean);
      if (written || this.proposed.length === 0) return written;
      return all.some((each) => conflictOf(each, [...staying, ...this.proposed])) ? "proposed" : undefined;
    };
    // What arrives at the `from` of another block does not stay there.
    const conflict = leaving && !undone ? leaving : conflictAt(to);
    if (!conflict) return { to, ...(undone && { undone }), ...(mistyped && { mistyped }) };
    const start = arriving && !leaving && !mistyped && this.startOfChain(arriving, ours[0] as Statement);
    return start && !conflictAt(start) ? { to: start } : { to, conflict };
  }

  propose(use: ModuleUse, from: Path, to: Path): void {
    this.proposed.push(...statementsFor(this.after, use, from, to));
  }

  /** Whether the chain that starts with this block ends where ours starts. */
  private leadsTo(first: Written, ours: readonly Statement[]): boolean {
    const chain = new Set([first]);
    for (const each of chain) for (const next of this.written) if (isSameEnd(each, "to", next, "from")) chain.add(next);
    return [...chain].some((last) => ours.some((each) => liesIn(each, "from", last, "to")));
  }

  /** It is new, and nothing is at its `from` in any use of its module. */
  private isMistyped(move: Written): boolean {
    if (movesIn(this.before.graph).some(({ identity }) => identity === move.identity)) return false;
    return this.written
      .filter(({ block }) => block === move.block)
      .every(
        (each) =>
          isUnused(this.before, each) &&
          !this.written.some((other) => liesIn(each, "from", other, "to") && other.within.length >= each.within.length),
      );
  }

  /**
   * Two blocks cannot have one `to`, so ours leads to the first address of the chain that ends there. Nothing where
   * that is occupied, or cannot be spelt from our module.
   */
  private startOfChain(last: Written, ours: Statement): Path | undefined {
    let start = [...ours.within, ...ours.to];
    const chain = new Set([last]);
    for (const move of chain) {
      if (move.within.length < ours.within.length) return undefined;
      start = [...start.slice(0, move.within.length), ...move.from];
      const end = { within: [], from: start, to: start, isWhole: move.isWhole };
      const earlier = this.written.find((other) => isSameEnd(end, "to", other, "to"));
      if (!absenceOf(this.before, { path: start, isWhole: move.isWhole })) return undefined;
      if (earlier) chain.add(earlier);
    }
    return start.slice(ours.within.length);
  }
}

/** The version has nothing at its `from`, in any instance of its module. */
function isUnused(version: Version, { within, from, isWhole }: Written): boolean {
  const calls = within.map((part, at) => {
    const declaration = declarationAt(version, within.slice(0, at + 1));
    const repetition = declaration && repetitionOf(declaration);
    return { ...part, key: repetition && unseenKeys(repetition.name, "") };
  });
  const end = { path: [...calls, ...from], isWhole };
  const absence = absenceOf(version, end);
  // What is only switched off here may be deployed by another caller, or in another environment.
  return absence === "values"
    ? calls.length === 0 && version.environments.every((each) => absenceOf(each, end))
    : !!absence;
}
