/** Completion in a `.tftest.hcl` file. */
import { schemaOf } from "../../../catalog/schemas";
import { attributeOf, stringOf } from "../../../syntax/query";
import { constantsFor } from "../../completion/constants";
import { type Context, KEY } from "../../completion/context";
import { inputsTo } from "../../completion/items";
import { continuing, keyword, RANK, type Suggestion } from "../../completion/suggestion";
import type { Project } from "../../project";
import { type NameInTest, scopeInTest } from "./in-scope";

const OVERRIDES = ["override_resource", "override_data", "override_module"];

/** By the type of the block, its arguments and then its nested blocks. */
const ITEMS = new Map<string, readonly [readonly string[], readonly string[]]>([
  ["", [[], ["run", "variables", "variable", "provider", "mock_provider", "test", ...OVERRIDES]]],
  ["test", [["parallel"], []]],
  [
    "run",
    [
      ["command", "providers", "expect_failures", "state_key", "parallel"],
      ["assert", "variables", "module", "plan_options", ...OVERRIDES],
    ],
  ],
  ["assert", [["condition", "error_message"], []]],
  ["module", [["source", "version"], []]],
  ["plan_options", [["mode", "refresh", "replace", "target"], []]],
  [
    "mock_provider",
    [
      ["alias", "source", "override_during"],
      ["mock_resource", "mock_data", "override_resource", "override_data"],
    ],
  ],
  ["mock_resource", [["defaults", "override_during"], []]],
  ["mock_data", [["defaults", "override_during"], []]],
  ["override_resource", [["target", "values", "override_during"], []]],
  ["override_data", [["target", "values", "override_during"], []]],
  ["override_module", [["target", "outputs", "override_during"], []]],
]);
const LABELLED = ["run", "variable", "provider", "mock_provider", "mock_resource", "mock_data"];
const KEYWORDS = new Map([
  ["command", ["plan", "apply"]],
  ["override_during", ["plan", "apply"]],
  ["mode", ["normal", "refresh-only"]],
]);

export function inTestFile(project: Project, path: string, context: Context): Suggestion[] {
  const file = project.file(path);
  const inner = context.blocks.at(-1)?.type ?? "";
  if (!file) return [];
  if (context.kind === "item")
    return inner === "variables" ? inputsTo(scopeInTest(project, file, context.blocks).module) : itemsOf(inner);
  if (context.kind !== "expression") return [];
  const words = inner === "variables" ? undefined : KEYWORDS.get(context.argument);
  if (words) return words.map(keyword);

  const { names } = scopeInTest(project, file, context.blocks, context.argument);
  const chain = context.chain.filter((name) => name !== KEY);
  const subject = inner === "assert" ? names.find(({ address }) => address === chain.join(".")) : undefined;
  return [...continuing(chain, names.map(referenceTo)), ...attributesOf(subject), ...constantsFor(context)];
}

function itemsOf(type: string): Suggestion[] {
  const [names = [], blocks = []] = ITEMS.get(type) ?? [];
  return [
    ...names.map(
      (label): Suggestion => ({ label, kind: "argument", snippet: `${label} = $0`, opens: "list", rank: RANK.usual }),
    ),
    ...blocks.map((label): Suggestion => {
      const snippet = `${label}${LABELLED.includes(label) ? ' "$1"' : ""} {\n\t$0\n}`;
      return { label, kind: "block", snippet, rank: RANK.usual };
    }),
  ];
}

function referenceTo({ address, declaration }: NameInTest): Suggestion {
  const isDescribed = declaration?.kind === "variable" || declaration?.kind === "output";
  const description = isDescribed ? stringOf(attributeOf(declaration.block, "description")?.value) : undefined;
  return { label: address, kind: "reference", description, rank: RANK.usual };
}

function attributesOf(name: NameInTest | undefined): Suggestion[] {
  const { kind, type = "" } = name?.declaration ?? {};
  const schema = kind === "resource" || kind === "data" ? schemaOf(kind, type) : undefined;
  const labels = schema ? [...schema.attributes.keys(), ...schema.blocks.keys()] : [];
  return labels.map((label) => ({ label, kind: "attribute", rank: RANK.usual }));
}
