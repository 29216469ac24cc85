import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { type Module, mayDeclare, mayHide } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import { query } from "../../query/query";
import { inputsOf } from "../../resolve/inputs";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import type { BlockRule, Report } from "../rule";
import { respelling } from "./misspelt";

export const moduleArgument: BlockRule = {
  code: "module-argument",
  severity: "error",
  summary: say("module-argument.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "module-end" && !block.broken,

  *check({ use, declaration }) {
    const called = use.module.lacksFiles ? undefined : use.child(declaration.name)?.module;
    if (called) for (const mistake of mistakesIn(declaration, called)) yield { ...mistake, use };
  },
};

/** One of its calls lacks several required inputs, as after the module has moved on. One could be half typed. */
export const hasOutdatedCall = query(
  (use: ModuleUse): boolean =>
    !use.module.lacksFiles &&
    use.module.calls.some((call) => {
      const called = call.block.broken || lacksBase(call) ? undefined : use.child(call.name)?.module;
      const inputs = inputsOf(call.block).map(({ name }) => name);
      return !!called && requiredOf(called).filter(({ name }) => !inputs.includes(name)).length > 1;
    }),
  { isEager: true },
);

const variablesOf = query((module: Module) => module.declarations.ofKind("variable"));

const requiredOf = query((module: Module) =>
  variablesOf(module).filter(
    ({ block, name }) => !attributeOf(block, "default") && !block.broken && !mayHide(module, name),
  ),
);

function* mistakesIn(call: Declaration, module: Module): Iterable<Omit<Report, "use">> {
  const { block, address } = call;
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
    const advice = meant ? say("spelling.did-you-mean", { meant }) : say("module-argument.remove-or-declare");
    const fixes = meant ? [respelling(span, meant)] : [];
    yield { span, message: sentences(say("module-argument.no-input", { address, name: input.name }), advice), fixes };
  }

  const missing = requiredOf(module).filter(isUnset);
  if (lacksBase(call) || missing.every(({ name }) => misspelt.has(name))) return;
  const names = missing.map(({ name }) => name);
  yield {
    span: block.header,
    message: say("module-argument.missing", { address, names: listed(names, 5), count: names.length }),
    related: missing.map((variable) => ({
      span: variable.block.header,
      message: say("module-argument.required", { name: variable.name }),
    })),
  };
}
