/** Looks into an argument that holds a document, such as a Kubernetes manifest, as an object or as YAML. */
import { withinBudget } from "../values/domain/budget";
import { isMapping, NULL, string, UNSEEN, type Value } from "../values/domain/value";
import { yamldecode } from "../values/functions/encodings";
import { joined, piecesOf, termOf, unconverted } from "./terms";

/** These change only the form of a document. */
const CODECS = ["yamlencode()", "yamldecode()", "jsonencode()", "jsondecode()"];

/** Around the number of a piece that is out of sight. YAML reads this private-use character as any letter. */
const GAP = "\uE000";

/** A piece that starts a line may hold any keys, as a template's `if` does. */
const GAP_FOR_LINES = new RegExp(`^[ \\t]*${GAP}`, "m");

/** Gives the value at a path of keys with dots. The document is parsed once, and only if asked. Must run inside a cell. */
export function readerOf(document: Value): (path: string) => Value {
  let parsed: Parsed | undefined;
  return (path) => {
    parsed ??= parse(document);
    const value = path.split(".").reduce(entryOf, parsed.top);
    if (value.kind !== "string" || !value.value.includes(GAP)) return value;
    const { gaps } = parsed;
    return joined(value.value.split(GAP).map((part, at) => (at % 2 ? (gaps[Number(part)] ?? UNSEEN) : string(part))));
  };
}

interface Parsed {
  readonly top: Value;
  readonly gaps: readonly Value[];
}

function parse(document: Value): Parsed {
  const value = unconverted(document);
  const { operation = "", operands: [inner] = [] } = termOf(value) ?? {};
  if (inner && CODECS.includes(operation)) return parse(inner);
  if (isMapping(value)) return { top: value, gaps: [] };
  const pieces = piecesOf(value);
  const text = pieces.map((piece, at) => (piece.kind === "string" ? piece.value : `${GAP}${at}${GAP}`)).join("");
  return { top: GAP_FOR_LINES.test(text) ? UNSEEN : withinBudget(() => yamldecode(text), UNSEEN), gaps: pieces };
}

function entryOf(holder: Value, key: string): Value {
  const value = unconverted(holder);
  return isMapping(value) ? (value.entries.get(key) ?? NULL) : value.kind === "null" ? NULL : UNSEEN;
}
