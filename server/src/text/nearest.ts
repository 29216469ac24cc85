import { distance } from "fastest-levenshtein";

const MOST_SLIPS = 3;

/** The one candidate that a slip of the finger could have turned into `typed`. Nothing where two are as near. */
export function nearestTo(typed: string, candidates: Iterable<string>): string | undefined {
  const name = typed.slice(typed.lastIndexOf(".") + 1);
  let limit = name.length <= 2 ? 1 : name.length < 10 ? 2 : MOST_SLIPS;
  let nearest: string[] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const apart = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (apart > limit) continue;
    nearest = apart < limit ? [candidate] : [...nearest, candidate];
    limit = apart;
  }
  return nearest.length === 1 ? nearest[0] : undefined;
}

/** Whether `nearestTo` could pick a candidate that starts so. It rules out many at the price of one. */
export function mayStartWith(typed: string, start: string): boolean {
  // Slips that add or drop letters also move the place where `typed` is cut, so each may count twice.
  return distance(typed.slice(0, start.length).toLowerCase(), start.toLowerCase()) <= 2 * MOST_SLIPS;
}

export function isShuffled(a: string, b: string, separator: string): boolean {
  return a.split(separator).sort().join() === b.split(separator).sort().join();
}

/** People name what they add after what they have: `ipv6_cidr` beside `ipv4_cidr`, `secret_wo`, `zone_b`. No slip does that. */
export function isSibling(name: string, meant: string): boolean {
  const [words, meantWords] = [name.split("_"), meant.split("_")];
  const [added, dropped] = [
    words.filter((word) => !meantWords.includes(word)),
    meantWords.filter((word) => !words.includes(word)),
  ];
  if (added.length === 0 || dropped.length === 0) return added.length > 0;
  const [typed, known] = [added.join(""), dropped.join("")];
  if (typed.replace(/\d/g, "") === known.replace(/\d/g, "")) return typed !== known;
  const slips = known.length === 1 ? 0 : known.length < 6 ? 1 : 2;
  return !isShuffled(typed, known, "") && distance(typed.toLowerCase(), known) > slips;
}
