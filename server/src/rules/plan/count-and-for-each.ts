import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import type { BlockRule } from "../rule";

export const countAndForEach: BlockRule = {
  code: "count-and-for-each",
  severity: "error",
  summary: say("count-and-for-each.summary"),
  scope: "block",
  appliesTo: (declaration, kind) => kind !== "module-end" && !declaration.block.broken && !!repetitionOf(declaration),

  *check({ use, declaration: { block, address, overrides } }) {
    const [count, forEach] = [attributeOf(block, "count"), attributeOf(block, "for_each")];
    // Terraform looks at each block as written, before it merges overrides.
    if (!count || !forEach || (overrides.length > 0 && count.source !== forEach.source)) return;
    yield {
      use,
      span: nameSpanOf(forEach),
      message: say("count-and-for-each.both", { address }),
      related: [{ span: nameSpanOf(count), message: say("count-and-for-each.count-here") }],
    };
  },
};
