/** A first name for an extracted value, from the place where it stands. */
import { namedBy } from "../../../resolve/address";
import type { Expression, Step } from "../../../syntax/ast";
import { stringOf } from "../../../syntax/query";
import { isName } from "../../../syntax/tokens";
import { contains } from "../../../text/span";
import { outwardFrom, type Site } from "./sites";

/** Words that say nothing without the name of their block. */
const VAGUE = new Set([
  "id",
  "name",
  "type",
  "value",
  "values",
  "input",
  "description",
  "count",
  "for_each",
  "condition",
]);

/** The words in snake case, without repeats. Any script is kept. */
export function nameOf(words: readonly (string | undefined)[]): string {
  const parts = words.flatMap(
    (word) =>
      word
        ?.replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  const name = parts.filter((part, at) => part !== parts[at - 1]).join("_");
  return isName(name) ? name : ["value", ...parts].filter((part) => isName(`_${part}`)).join("_");
}

export function nameFor(site: Site): string {
  const { expression, blocks, attribute } = site;
  const read = nameOfRead(expression);
  if (read) return read;
  const item = outwardFrom(site)
    .flatMap((each) => (each.expression.kind === "object" ? each.expression.items : []))
    .find(({ key, value }) => stringOf(key) !== undefined && contains(value, expression));
  const word = nameOf([stringOf(item?.key) ?? attribute.name]);
  const owner = blocks.findLast(({ labels }) => labels.length > 0)?.labels.at(-1)?.name;
  const isLocal = blocks[0].type === "locals";
  const whole = item?.value ?? attribute.value;
  const isWhole =
    whole === expression ||
    (whole.kind === "call" && /^to[a-z]+$/.test(whole.name) && site.parent?.expression === whole);
  const role = isWhole ? undefined : roleOf(site);
  const prefix = isLocal ? item && attribute.name : VAGUE.has(word) || role === "" ? owner : undefined;
  return nameOf([prefix, word === "for_each" ? "items" : word, isLocal && role === "" ? "part" : role]);
}

/** `data.aws_region.current.name` gives `region_name`, and `aws_subnet.app[0].id` gives `app_id`. */
export function nameOfRead(expression: Expression): string | undefined {
  const named = namedBy(expression);
  const last = named && wordsOf(named.steps).at(-1);
  if (!named) return undefined;
  const type = named.address.split(".").at(-2) ?? "";
  const isTyped = !["variable", "local", "module"].includes(named.kind);
  const isPlain = isTyped && ["this", "main", "current", "default"].includes(named.name);
  return nameOf([isPlain ? type.slice(type.indexOf("_") + 1) : named.name, last]);
}

function wordsOf(steps: readonly Step[]): string[] {
  return steps.flatMap((step) =>
    step.kind === "splat" ? wordsOf(step.steps) : step.kind === "attribute" ? step.name : (stringOf(step.key) ?? []),
  );
}

/** No text where the name of the block says more. */
function roleOf({ expression, parent }: Site): string | undefined {
  if (parent?.expression.kind === "conditional")
    return parent.expression.condition === expression ? "condition" : "option";
  if (parent?.expression.kind === "tuple") return "item";
  return expression.kind === "call" ? expression.name.split("::").at(-1) : "";
}
