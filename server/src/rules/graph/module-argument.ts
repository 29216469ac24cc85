import { listed } from "../../messages/listed";
import type { Declaration } from "../../module/declaration";
import { type Module, mayDeclare, mayHide } from "../../module/module";
import { query } from "../../query/query";
import { inputsOf } from "../../resolve/inputs";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { titled } from "../fix-title";
import type { BlockRule, Report } from "../rule";

export const moduleArgument: BlockRule = {
  code: "module-argument",
  severity: "error",
  summary: "A module call leaves out a required input, or sets one that the module does not have.",
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "module-end" && !block.broken,

  *check({ use, declaration }) {
    const called = use.module.lacksFiles ? undefined : use.child(declaration.name)?.module;
    if (called) for (const mistake of mistakesIn(declaration, called)) yield { ...mistake, use };
  },
};

const variablesOf = query((module: Module) => module.declarations.ofKind("variable"));

const requiredOf = query((module: Module) =>
  variablesOf(module).filter(
    ({ block, name }) => !attributeOf(block, "default") && !block.broken && !mayHide(module, name),
  ),
);

function* mistakesIn({ block, address }: Declaration, module: Module): Iterable<Omit<Report, "use">> {
  const inputs = inputsOf(block);
  const isUnset = ({ name }: Declaration): boolean => !inputs.some((input) => input.name === name);
  const misspelt = new Set<string | undefined>();
  for (const input of inputs) {
    if (module.declarations.has(`var.${input.name}`) || mayDeclare(module, input.name)) continue;
    const unset = variablesOf(module).filter(isUnset);
    const meant = nearestTo(
      input.name,
      unset.map(({ name }) => name),
    );
    misspelt.add(meant);
    const span = nameSpanOf(input);
    const advice = meant ? `Did you mean ${meant}?` : "Remove it, or declare the variable in the module.";
    const review = `${meant} is a guess from the spelling. Check that it is what you meant.`;
    const fixes = meant
      ? [{ ...titled("fix.change-to", { text: meant }), review, edits: () => [{ span, text: meant }] }]
      : [];
    yield { span, message: `${address} has no input named ${input.name}. ${advice}`, fixes };
  }

  const missing = requiredOf(module).filter(isUnset);
  if (missing.every(({ name }) => misspelt.has(name))) return;
  const [them, have] = missing.length === 1 ? ["it", "has"] : ["them", "have"];
  yield {
    span: block.header,
    message: `${address} does not set ${listed(
      missing.map(({ name }) => name),
      5,
    )}, which ${have} no default. Set ${them} in the call.`,
    related: missing.map((variable) => ({ span: variable.block.header, message: `${variable.name} is required.` })),
  };
}
