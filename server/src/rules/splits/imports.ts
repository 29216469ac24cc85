/** The imports that a deployed stack needs. They are comments, since code with a made-up id does not plan. */
import { bundledCatalog } from "../../catalog/catalog";
import type { Split } from "../../catalog/kinds/split";
import { commentLines } from "../../edits/comments";
import { parseSnippet } from "../../edits/snippet";
import { say, sentences } from "../../messages/say";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf, stringOf } from "../../syntax/query";
import { quoted } from "../../syntax/quoted";
import { hasMark } from "../../values/domain/inspect";
import { isMapping, membersOf, sortedKeys, type Value } from "../../values/domain/value";
import type { PlanTime } from "./plan-time";
import { folded } from "./repetition";
import type { Argument, ResourceSpec } from "./resource-specs";
import type { Standalone } from "./write";

const MOST_KEYS = 8;
const ANY_KEY = { count: "[<index>]", for_each: '["<key>"]' };

/** `planTime` evaluates at the top level of the module, outside any repetition. */
export function importsComment(
  { imports, noun }: Split,
  resources: readonly Standalone[],
  uses: readonly ModuleUse[],
  planTime: PlanTime,
  takesBlocks: boolean,
): string[] {
  if (!imports || resources.length === 0) return [];
  const [use, otherUse] = uses;
  const prefix = use ? prefixOf(use) : "";
  let lacksKeys = false;
  const blocks = resources.flatMap(({ type, name, spec }) => {
    const ending = spec.arguments.find((argument) => imports.idEndsIn?.includes(argument.name));
    const id = imports.id + (ending ? shown(ending) : "") + suffixOf(type, spec);
    const { argument } = folded(
      spec.repetition,
      spec.arguments.map(({ text }) => text),
    );
    const keys = argument ? (keysOf(planTime.valuesOf(argument.text)) ?? [ANY_KEY[argument.name]]) : [""];
    lacksKeys ||= keys.some((key) => Object.values(ANY_KEY).includes(key));
    return keys.map((key) => {
      const address = `${prefix}${type}.${name}${key}`;
      return takesBlocks
        ? `import {\n  to = ${address}\n  id = ${quoted(id)}\n}`
        : `terraform import ${shellWord(address)} ${shellWord(id)}`;
    });
  });
  const where = otherUse ? say("split.imports-in-root-each") : say("split.imports-in-root");
  const lines = [
    say("split.imports-needed", { noun, failure: imports.failure }),
    sentences(
      takesBlocks ? say("split.imports-as-blocks") : say("split.imports-as-commands"),
      takesBlocks && prefix !== "" && where,
      lacksKeys && say("split.imports-keys"),
      say("split.imports-ids"),
    ),
    `  ${imports.command}`,
    "",
    ...blocks,
  ];
  return [commentLines(lines.join("\n"))];
}

function shown({ name, text }: Argument): string {
  return stringOf(parseSnippet(text)) ?? `<${name.split("_")[0]}>`;
}

/** Such as `@eu-west-1`, without which the provider looks for the object in its own region. */
function suffixOf(type: string, spec: ResourceSpec): string {
  const suffixes = bundledCatalog.rowsFor("import-suffix", type).flatMap(({ argument, suffix }) => {
    const given = spec.arguments.find(({ name }) => name === argument);
    return given ? suffix.replace(/[[\]]/g, "").replace(`{${argument}}`, () => shown(given)) : [];
  });
  return suffixes.join("");
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function prefixOf(use: ModuleUse): string {
  const steps = callersOf(use).map(({ call }) => {
    const repeat = (["count", "for_each"] as const).find((name) => attributeOf(call.block, name));
    return `${call.address}${repeat ? ANY_KEY[repeat] : ""}.`;
  });
  return steps.reverse().join("");
}

function keysOf([value, other]: readonly Value[]): string[] | undefined {
  if (!value || other || hasMark(value)) return undefined;
  const keys =
    value.kind === "number"
      ? Array.from({ length: Math.min(value.value, MOST_KEYS + 1) }, (_, index) => String(index))
      : isMapping(value)
        ? sortedKeys(value).map(quoted)
        : membersOf(value).map((member) => (member.kind === "string" ? quoted(member.value) : ""));
  const isListed = keys.length > 0 && keys.length <= MOST_KEYS && !keys.includes("");
  return isListed ? keys.map((key) => `[${key}]`) : undefined;
}
