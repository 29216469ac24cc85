/** Import ids that only the source's state holds: a required variable for each, and the jq program that prints them. */
import { schemaFor } from "../../../catalog/providers";
import { commentLines } from "../../../edits/comments";
import type { Node } from "../../../graph/graph";
import { say } from "../../../messages/say";
import { expanderOf } from "../../../module/declaration";
import { callersOf } from "../../../resolve/module-tree";
import { plainNames } from "../plain-names";
import type { Move } from "./context";
import type { IdField, IdForm } from "./id-form";

export const PROGRAM_FILE = "import-ids.jq";

export interface StateId {
  readonly node: Node;
  readonly form: IdForm;
  /** Of the variable. */
  readonly name: string;
  readonly type: string;
  /** The arguments of its `import` block. */
  readonly to: string;
  readonly id: string;
  readonly forEach: string | undefined;
  /** The function of the program that gathers its instances. */
  readonly gather: "one" | "by_index" | "by_key" | "by_keys";
}

/** The state also says which instances there are, so the blocks suit every environment. */
export function stateIdOf(
  { source, target }: Move,
  node: Node,
  form: IdForm,
  newVariable: (wanted: string) => string,
): StateId {
  const calls = callersOf(node.use)
    .map(({ call }) => call)
    .reverse();
  const levels = [...calls, node.declaration].map((each) => ({ address: each.address, by: expanderOf(each)?.name }));
  const keyed = levels.filter(({ by }) => by === "count" || by === "for_each");
  const isPlural = levels.some(({ by }) => by);
  const [plain = ""] = plainNames([{ target: node.declaration, member: "id", key: undefined, isPlural }]).values();
  const words = [...calls.map((each) => each.name), plain].join("_").split(/[-_]/);
  const name = newVariable(words.filter((word, at) => word !== words[at + 1]).join("_"));
  const addressWith = (keyAt: (level: number) => string): string =>
    levels.map((level) => level.address + (keyed.includes(level) ? `[${keyAt(keyed.indexOf(level))}]` : "")).join(".");
  // OpenTofu takes a tuple for `for_each`, and no list.
  const list = (target ?? source).dialect === "opentofu" ? `[for item in var.${name} : item]` : `var.${name}`;
  const base = { node, form, name, to: addressWith(() => "each.key"), id: "each.value" };
  if (!isPlural) return { ...base, type: "string", id: `var.${name}`, forEach: undefined, gather: "one" };
  if (keyed.length === 1 && keyed[0]?.by === "count")
    return { ...base, type: "list(string)", forEach: list, gather: "by_index" };
  if (keyed.length === 1) return { ...base, type: "map(string)", forEach: `var.${name}`, gather: "by_key" };
  const keys = keyed.map(({ by }) => (by === "count" ? "number" : "string")).join(", ");
  const type = `list(object({ keys = tuple([${keys}]), id = string }))`;
  return {
    ...base,
    type,
    to: addressWith((at) => `each.value.keys[${at}]`),
    id: "each.value.id",
    forEach: list,
    gather: "by_keys",
  };
}

const INSTANCES = String.raw`def instances($address):
  "\\[(?:\"(?:[^\"\\\\]|\\\\.)*\"|[0-9]+)\\]" as $key
  | .resources[]
  | (.module // "") as $calls
  | select(.mode == "managed" and ("\($calls | gsub($key; "")).\(.type).\(.name)" | ltrimstr(".")) == $address)
  | .instances[]
  | select(.deposed == null)
  | {keys: [($calls | scan($key) | .[1:-1] | fromjson), (.index_key // empty)], attributes};`;

/** Each is written only if the program calls it. A later one is called by an earlier one. */
function functionsOf(): Readonly<Record<string, string>> {
  const failure = (message: string): string => `error($address + ": " + ${JSON.stringify(message)})`;
  return {
    one: `def one($address; id):\n  by_keys($address; id)[0].id // ${failure(say("roots.program.missing"))};`,
    by_index: `def by_index($address; id):\n  by_keys($address; id) | sort_by(.keys)\n  | if map(.keys[0]) == [range(length)] then map(.id) else ${failure(say("roots.program.gap"))} end;`,
    by_key: "def by_key($address; id):\n  by_keys($address; id) | map({key: .keys[0], value: .id}) | from_entries;",
    by_keys: "def by_keys($address; id):\n  [instances($address) | {keys, id: (.attributes | id | tostring)}];",
    optional: String.raw`def optional($before; value; $after):
  [[value] | flatten[] | select(. and . != "") | "\($before)\(.)\($after)"] | join("");`,
    inside: 'def inside:\n  if type == "array" then .[0] else .value // . end;',
    instances: INSTANCES,
  };
}

export function programFor({ names }: Move, ids: readonly StateId[]): string {
  const lines = ids.map(
    ({ name, gather, node, form }) =>
      `  ${JSON.stringify(name)}: ${gather}(${JSON.stringify(node.address)}; ${idFilter(form, node)}),\n`,
  );
  let program = `{\n${lines.join("").replace(/,\n$/, "\n")}}\n`;
  for (const [name, definition] of Object.entries(functionsOf()))
    if (new RegExp(String.raw`[ (\[]${name}[( ]`).test(program)) program = `${definition}\n\n${program}`;
  return `${commentLines(say("roots.comment.program", names))}\n${program}`;
}

function idFilter(form: IdForm, node: Node): string {
  const [only, other] = form;
  if (typeof only === "object" && other === undefined) return fieldFilter(only, node);
  return `"${form.map((part) => (typeof part === "string" ? JSON.stringify(part).slice(1, -1) : `\\(${fieldFilter(part, node)})`)).join("")}"`;
}

function fieldFilter({ paths, isLastSegment, around }: IdField, { use, declaration }: Node): string {
  const filters = paths.map((path) => `.${path.replaceAll(".", " | inside | .")}`);
  const first = filters.length > 1 ? `first(${filters.join(", ")} | select(. and . != ""))` : filters.join("");
  const isFlag = schemaFor(use.module, declaration)?.attributes.get(paths[0] ?? "")?.type === "bool";
  const value = isLastSegment ? `${first} | split("/")[-1]` : first;
  if (!around) return value;
  const [before, after] = around.map((text) => JSON.stringify(text));
  return `optional(${before}; ${isFlag ? `select(${value}) | "${paths[0]}"` : value}; ${after})`;
}
