import { providersIn } from "../../resolve/providers";
import { nameSpanOf } from "../../syntax/query";
import { listed } from "../../text/words";
import { unknownArguments } from "../../values/walk/deferral";
import type { Rule } from "../rule";
import { causeOf, reportOf } from "./wording";

export const stackBoundary: Rule = {
  code: "stack-boundary",
  severity: "warning",
  summary: "A provider is configured from values known only after apply.",

  *check({ graph, plan }) {
    for (const use of graph.uses) {
      for (const { block, address } of providersIn(use.module)) {
        if (block.broken) continue;
        const sighting = plan.search(use, ({ evaluation, scope }) => {
          const open = evaluation.cell(() => [...unknownArguments(block, scope)], []).get();
          return open.length > 0 ? open : undefined;
        });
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
