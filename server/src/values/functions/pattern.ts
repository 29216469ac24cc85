/** Regular expressions in Go's syntax, on an engine that never backtracks without end, with their work charged to the budget. */
import type * as Re2 from "re2js";
import { cachedByText } from "../../text/text-cache";
import { spend } from "../domain/budget";

export interface Pattern {
  readonly program: Re2.RE2JS;
  /** A name or nothing, for each group. */
  readonly groups: readonly (string | undefined)[];
  /** The most that a search spends on one character. */
  readonly stepsPerCharacter: number;
}

export const LONGEST_PATTERN = 4000;
/** Compiling cannot be stopped, so it is not begun for a pattern that might give more. */
const MOST_INSTRUCTIONS_EXPECTED = 250_000;
const MOST_INSTRUCTIONS = 20_000;
/** Go refuses counts in braces that multiply to more. */
const MOST_REPEATS = 1000;
const INSTRUCTIONS_PER_STEP = 32;
/** A search that might take more is not begun, so that the value around it can still be worked out. */
const MOST_STEPS_PER_SEARCH = 200_000;
const CACHED_CHARACTERS = 100_000;

const compiled = cachedByText((source): { pattern?: Pattern; steps: number } => {
  if (source.length * repeatsIn(source) > MOST_INSTRUCTIONS_EXPECTED) return { steps: 1 };
  const { RE2JS, RE2JSException }: typeof Re2 = require("re2js");
  let program: Re2.RE2JS;
  try {
    program = RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSException) return { steps: source.length };
    throw error;
  }
  const size = program.programSize();
  const steps = source.length + size;
  if (size > MOST_INSTRUCTIONS) return { steps };
  const groups = new Array<string | undefined>(program.groupCount()).fill(undefined);
  for (const [name, place] of Object.entries(program.namedGroups())) groups[place - 1] = name;
  // With groups, the engine searches a second time, and copies their bounds as it goes.
  const passes = groups.length === 0 ? 1 : 2 + groups.length / 32;
  return { pattern: { program, groups, stepsPerCharacter: (size * passes) / INSTRUCTIONS_PER_STEP }, steps };
}, CACHED_CHARACTERS);

/** How often a character of the pattern may be copied, if all its counts, as in `a{2,5}`, lie within each other. */
function repeatsIn(source: string): number {
  const counts = Array.from(source.matchAll(/[{,](\d+),?\}/g), ([, count]) => Number(count) || 1);
  return counts.reduce((product, count) => Math.min(product * count, MOST_REPEATS), 1);
}

/** Nothing for one that is too large, or that the library refuses: another version of Go may accept it. */
export function patternOf(source: string): Pattern | undefined {
  if (source.length > LONGEST_PATTERN) return undefined;
  const { pattern, steps } = compiled(source);
  // Also when it was cached, so that no result depends on what was asked before.
  spend(steps);
  return pattern;
}

/** As Go finds them, up to `most`. Nothing where the text is too long for this pattern. */
export function matchesOf(pattern: Pattern, text: string, most = Number.POSITIVE_INFINITY): Match[] | undefined {
  if (text.length * pattern.stepsPerCharacter > MOST_STEPS_PER_SEARCH) return undefined;
  const watched = new WatchedText(text);
  const matcher = pattern.program.matcher(watched as unknown as string);
  const matches: Match[] = [];
  for (let from = 0; matches.length < most; ) {
    watched.readUpTo = from;
    watched.skimmed = 0;
    const found = matcher.find();
    spend(1 + (watched.readUpTo - from) * pattern.stepsPerCharacter + watched.skimmed / 256);
    if (!found) break;
    const [start, end] = [matcher.start(), matcher.end()];
    // Go skips an empty match just after another match.
    if (end > start || start !== matches.at(-1)?.end) {
      spend(pattern.groups.length);
      matches.push({ start, end, captured: pattern.groups.map((_, at) => matcher.group(at + 1) ?? undefined) });
    }
    from = end;
  }
  return matches;
}

export interface Match {
  readonly start: number;
  readonly end: number;
  /** Nothing for a group that took no part. */
  readonly captured: readonly (string | undefined)[];
}

/**
 * A string that notes how far the engine reads it. Most searches stop at their match, but each one for `a*b|a` in a run
 * of `a` goes on to the end, so finding all matches can be quadratic.
 */
class WatchedText extends String {
  readUpTo = 0;
  /** The characters passed over in looking for a literal part of the pattern, which is much quicker. */
  skimmed = 0;

  constructor(private readonly text: string) {
    super(text);
  }

  override charCodeAt(at: number): number {
    if (at > this.readUpTo) this.readUpTo = at;
    return this.text.charCodeAt(at);
  }

  override indexOf(part: string, from = 0): number {
    const at = this.text.indexOf(part, from);
    this.skimmed += (at < 0 ? this.text.length : at) - from;
    return at;
  }
}
