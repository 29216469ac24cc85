import { repetitionOf } from "../../module/declaration";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import type { BlockRule } from "../rule";

export const countAndForEach: BlockRule = {
  code: "count-and-for-each",
  severity: "error",
  summary: "A block has both count and for_each.",
  scope: "block",
  appliesTo: (declaration, kind) => kind !== "module-end" && !declaration.block.broken && !!repetitionOf(declaration),

  *check({ use, declaration: { block, address, overrides } }) {
    const [count, forEach] = [attributeOf(block, "count"), attributeOf(block, "for_each")];
    // Terraform looks at each block as written, before it merges overrides.
    if (!count || !forEach || (overrides.length > 0 && count.source !== forEach.source)) return;
    yield {
      use,
      span: nameSpanOf(forEach),
      message: `${address} has both count and for_each, and Terraform takes only one. To switch it off, write for_each = { for key, item in items : key => item if condition }.`,
      related: [{ span: nameSpanOf(count), message: "count is set here." }],
    };
  },
};
