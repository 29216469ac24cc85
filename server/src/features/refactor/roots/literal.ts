import { keyText } from "../../../edits/expressions";
import { quoted } from "../../../syntax/quoted";
import type { Plain } from "../../../values/domain/inspect";

/** A known value as HCL. */
export function literalText(value: Plain): string {
  if (typeof value === "string") return quoted(value);
  if (value === null || typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(literalText).join(", ")}]`;
  const lines = Object.entries(value).map(([key, member]) => `${keyText(key)} = ${literalText(member)}\n`);
  return lines.length > 0 ? `{\n${lines.join("")}}` : "{}";
}
