import { repetitionOf } from "../../module/declaration";
import { fromEach } from "../../module/parts";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import type { Report, Rule } from "../rule";

const pairingsIn = fromEach((declaration): Omit<Report, "use">[] => {
  const { block, address, overrides } = declaration;
  if (block.broken || !repetitionOf(declaration)) return [];
  const [count, forEach] = [attributeOf(block, "count"), attributeOf(block, "for_each")];
  // Terraform looks at each block as written, before it merges overrides.
  if (!count || !forEach || (overrides.length > 0 && count.source !== forEach.source)) return [];
  const message = `${address} has both count and for_each, and Terraform takes only one. To switch it off, write for_each = { for key, item in items : key => item if condition }.`;
  return [
    { span: nameSpanOf(forEach), message, related: [{ span: nameSpanOf(count), message: "count is set here." }] },
  ];
});

export const countAndForEach: Rule = {
  code: "count-and-for-each",
  severity: "error",
  summary: "A block has both count and for_each.",
  check: ({ graph }) => graph.uses.flatMap((use) => pairingsIn(use.module).map((report) => ({ ...report, use }))),
};
