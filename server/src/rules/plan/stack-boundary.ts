import { providersIn } from "../../resolve/providers";
import { nameSpanOf } from "../../syntax/query";
import { listed } from "../../text/words";
import { type UnknownArgument, unknownArguments } from "../../values/walk/deferral";
import type { ModuleInstance } from "../../values/walk/module-instance";
import type { Rule } from "../rule";
import { causeOf, reportOf } from "./wording";

export const stackBoundary: Rule = {
  code: "stack-boundary",
  severity: "warning",
  summary: "A provider is configured from values known only after apply.",

  *check({ graph, plan }) {
    for (const use of graph.uses) {
      for (const { block, address } of providersIn(use.module)) {
        const probe = ({ evaluation, scope }: ModuleInstance): UnknownArgument[] | undefined => {
          const open = evaluation.cell(() => [...unknownArguments(block, scope)], []).get();
          return open.length > 0 ? open : undefined;
        };
        const node = block.broken ? undefined : graph.nodeAt(use, address);
        if (!node || !plan.recall(node, "takes unknowns", () => !!plan.search(use, probe))) continue;
        const sighting = plan.search(use, probe);
        const [first, ...others] = sighting?.found ?? [];
        if (!sighting || !first) continue;
        const { trail } = first.value;
        const names = listed([...new Set(sighting.found.map(({ attribute }) => attribute.name))]);
        const message = `${address} takes ${names} from values known only after apply, so the first plan runs without them, and so does any that replaces their source. ${causeOf(trail)} Split the stack here: move what uses this provider to a later root that reads these values with a data source.`;
        const report = reportOf({ use, span: first.attribute.value, message, trail, footing: sighting.footing() });
        const rest = others.map(({ attribute }) => ({
          span: nameSpanOf(attribute),
          message: `${attribute.name} is unknown too.`,
        }));
        yield { ...report, related: [...(report.related ?? []), ...rest] };
      }
    }
  },
};
