import { say, sentences } from "../../messages/say";
import { mayDeclare } from "../../module/module";
import type { Attribute } from "../../syntax/ast";
import { nameSpanOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { respelling } from "../graph/misspelt";
import type { Report, RootRule } from "../rule";
import { testNaming } from "../tested";

export const variableUnusedValue: RootRule = {
  code: "variable-unused-value",
  severity: "warning",
  summary: say("variable-unused-value.summary"),
  scope: "root",

  check({ graph: { root: use }, plan: { inputs } }) {
    const { module } = use;
    const ofUnit = [...inputs.unitInputs.values()];
    const own = [
      ...inputs.varFiles
        .flatMap(({ attributes }) => attributes)
        .filter(({ source }) => inputs.isOnlyForThisRoot(source.path)),
      ...ofUnit.flatMap(({ entry, isOwn }) => (isOwn && !inputs.isTakenByOtherUnit(entry.name) ? entry : [])),
    ];
    const isUnused = ({ name }: Attribute): boolean =>
      !module.declarations.has(`var.${name}`) && !mayDeclare(module, name) && !testNaming(use, `var.${name}`);
    return own.filter(isUnused).map((entry): Report => {
      const variables = module.declarations.addressesOfKind("variable").map((address) => address.slice("var.".length));
      const meant = nearestTo(
        entry.name,
        variables.filter((name) => !own.some((each) => each.name === name && each.source.path === entry.source.path)),
      );
      const [span, lead] = [nameSpanOf(entry), say("variable-unused-value.message", { name: entry.name })];
      // Without a variable that it was meant for, the value is only left over.
      if (meant === undefined)
        return { use, span, severity: "info", message: sentences(lead, say("variable-unused-value.remove")) };
      const review = say("variable-unused-value.review", { meant });
      const fix = { ...respelling(span, meant), review };
      return { use, span, message: sentences(lead, say("spelling.did-you-mean", { meant })), fixes: [fix] };
    });
  },
};
