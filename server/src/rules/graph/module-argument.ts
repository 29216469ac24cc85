import type { Declaration } from "../../module/declaration";
import { type Module, mayDeclare, mayHide } from "../../module/module";
import { inputsOf } from "../../resolve/inputs";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { nearestTo } from "../../text/nearest";
import { listed } from "../../text/words";
import type { Report, Rule } from "../rule";

export const moduleArgument: Rule = {
  code: "module-argument",
  severity: "error",
  summary: "A module call leaves out a required input, or sets one that the module does not have.",

  *check({ graph }) {
    for (const { caller, module } of graph.uses)
      if (caller && !caller.call.block.broken && !caller.use.module.lacksFiles)
        for (const slip of slipsOf(caller.call, module)) yield { ...slip, use: caller.use };
  },
};

const variablesOf = byIdentity((module: Module) =>
  [...module.declarations.values()].filter(({ kind }) => kind === "variable"),
);

const requiredOf = byIdentity((module: Module) =>
  variablesOf(module).filter(
    ({ block, name }) => !attributeOf(block, "default") && !block.broken && !mayHide(module, name),
  ),
);

const slipsByModule = byIdentity((_call: Declaration) => new WeakMap<Module, Omit<Report, "use">[]>());

function slipsOf(call: Declaration, module: Module): Omit<Report, "use">[] {
  const known = slipsByModule(call);
  if (!known.has(module)) known.set(module, [...slipsIn(call, module)]);
  return known.get(module) ?? [];
}

function* slipsIn({ block, address }: Declaration, module: Module): Iterable<Omit<Report, "use">> {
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
    const fixes = meant ? [{ title: `Change to ${meant}`, review, edits: () => [{ span, text: meant }] }] : [];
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
