/** What is known to differ although it is out of sight: hashes, encodings, ids and random values. */
import { byIdentity } from "../text/memo";
import { descend } from "../values/domain/budget";
import { membersOf, type Term, type Value } from "../values/domain/value";
import { digestOf, termOf, unconverted } from "./terms";

/** Functions that give another result for other arguments. */
const ONE_TO_ONE =
  /^(?:jsonencode|yamlencode|base64encode|base64gzip|md5|sha\d+|base64sha\d+|file\w*(?:md5|sha\d+|base64))\(\)$/;

/** Two terms of one operation give other results if their operands differ. */
export function showsDifferences(ours: Term, theirs: Term): boolean {
  return (
    ONE_TO_ONE.test(ours.operation) || areLikePartsOfHashes(ours, theirs) || ours.operation.startsWith("identifier ")
  );
}

/** Two hashes agree in this many digits once in 16 million times. */
const TELLING_DIGITS = 6;

/** As `substr(filesha256(path), 0, 8)` in both versions. */
function areLikePartsOfHashes(...terms: Term[]): boolean {
  const [ours, theirs] = terms.map(({ operation, operands: [whole, start, length] }) => {
    const hash = (operation === "substr()" && whole && termOf(unconverted(whole))?.operation) || "";
    const isAtStart = start?.kind === "number" && start.value === 0;
    const isTelling = isHash(hash) && isAtStart && length?.kind === "number" && length.value >= TELLING_DIGITS;
    return isTelling ? `${hash} ${length.value}` : undefined;
  });
  return ours !== undefined && ours === theirs;
}

function isHash(operation: string): boolean {
  return /md5|sha\d/.test(operation) && ONE_TO_ONE.test(operation);
}

/** Known, or drawn at random: nothing else that is known or drawn can equal the latter. */
export function isFixed(value: Value): boolean {
  return value.kind === "unseen" ? value.term?.operation === "random" : value.kind !== "unknown";
}

/** Such as `md5(random_id.a.hex)` against a literal, or against the same of another id. */
export function differsInRandomParts(a: Value, b: Value): boolean {
  const [ours, theirs] = [a, b].map(randomPartsOf);
  return !!ours && !!theirs && ours.join() !== theirs.join();
}

/** The digests of the random values that show in it. Nothing where anything else is out of sight. */
const randomPartsOf = byIdentity((whole: Value): readonly string[] | undefined =>
  descend(() => {
    const value = unconverted(whole);
    const { operation = "", operands = [] } = termOf(value) ?? {};
    if (operation === "random") return [digestOf(value)];
    const showsAll = ONE_TO_ONE.test(operation) || ["join", "upper()", "lower()"].includes(operation);
    if (value.kind === "unknown" || (value.kind === "unseen" && !showsAll)) return undefined;
    const parts = (showsAll ? operands : membersOf(value)).map(randomPartsOf);
    return parts.includes(undefined) ? undefined : [...new Set(parts.flat() as string[])].sort();
  }),
);

export function isNeverEmpty(piece: Value): boolean {
  const operation = termOf(piece)?.operation ?? "";
  return isFixed(piece) || operation.startsWith("identifier ") || isHash(operation);
}
