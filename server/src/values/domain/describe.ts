/** A value as text for people. Nothing sensitive or ephemeral gets into it. */
import { say } from "../../messages/say";
import { isMapping, isSequence, sortedKeys, UNSEEN, type Value } from "./value";

const MOST_MEMBERS = 12;
const MOST_NODES = 60;
const LONGEST_STRING = 120;
const WIDTH = 72;

/** In HCL's notation, on several lines where one is too long, and cut short where it is large. */
export function describe(value: Value): string {
  let nodesLeft = MOST_NODES;

  function written(part: Value, indent: string): string {
    nodesLeft--;
    if (part.marks) return say(part.marks.sensitive ? "value.sensitive" : "value.ephemeral");
    if (part.kind === "string") return quoted(part.value);
    if ("value" in part) return String(part.value);
    const inner = `${indent}  `;
    if (isSequence(part)) {
      const list = around(
        "[]",
        first(part.items, (item) => written(item, inner)),
        indent,
      );
      return part.kind === "set" ? `toset(${list})` : list;
    }
    if (isMapping(part)) {
      const entry = (key: string): string =>
        `${/^[a-z_][\w-]*$/i.test(key) ? key : quoted(key)} = ${written(part.entries.get(key) ?? UNSEEN, inner)}`;
      return around("{}", first(sortedKeys(part), entry), indent);
    }
    return part.kind === "null" ? "null" : say(part.kind === "unknown" ? "value.unknown" : "value.unseen");
  }

  function first<Member>(members: readonly Member[], write: (member: Member) => string): string[] {
    const shown: string[] = [];
    for (const member of members) {
      if (shown.length === MOST_MEMBERS || nodesLeft <= 0)
        return [...shown, say("value.more", { count: members.length - shown.length })];
      shown.push(write(member));
    }
    return shown;
  }

  return written(value, "");
}

function around(brackets: "[]" | "{}", parts: readonly string[], indent: string): string {
  if (parts.length === 0) return brackets;
  const [gap, comma] = brackets === "[]" ? ["", ","] : [" ", ""];
  const line = `${brackets[0]}${gap}${parts.join(", ")}${gap}${brackets[1]}`;
  if (indent.length + line.length <= WIDTH && !line.includes("\n")) return line;
  return `${brackets[0]}\n${parts.map((part) => `${indent}  ${part}${comma}\n`).join("")}${indent}${brackets[1]}`;
}

function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_STRING ? `${text.slice(0, LONGEST_STRING)}…` : text);
}
