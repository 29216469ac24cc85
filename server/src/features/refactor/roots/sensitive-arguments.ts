/** An imported value is not marked as sensitive. Terraform plans an update only to mark it, and OpenTofu does not. */

import { schemaFor } from "../../../catalog/providers";
import type { BlockSchema } from "../../../catalog/schemas";
import { isIgnoredWhole } from "../../../changes/lifecycle";
import type { Node } from "../../../graph/graph";
import type { Root } from "../../../rules/rule";
import type { Body } from "../../../syntax/ast";
import { blocksOf } from "../../../syntax/query";
import { hasMark } from "../../../values/domain/inspect";
import { typeMadeBy } from "../../../values/walk/nested-blocks";
import { valuesIn } from "./unread-arguments";

/** Whether some deployment gives a sensitive value to an argument that its provider does not mark already. */
export function gainsSensitivity(roots: readonly Root[], node: Node): boolean {
  const { declaration, use } = node;
  const within = (body: Body, schema: BlockSchema | undefined): boolean => {
    const counts = (name: string): boolean => body !== declaration.block || !isIgnoredWhole(node.declaration, name);
    const isMarked = body.attributes.some(({ name, value }) => {
      const attribute = schema?.attributes.get(name);
      if (!attribute || attribute.sensitive || attribute.writeOnly || !counts(name)) return false;
      return valuesIn(roots, node, value).some(hasMark);
    });
    return (
      isMarked ||
      body.blocks.some((nested) => {
        const name = typeMadeBy(nested);
        const bodies = nested.type === "dynamic" ? blocksOf(nested, "content") : [nested];
        return counts(name) && bodies.some((each) => within(each, schema?.blocks.get(name)?.block));
      })
    );
  };
  return within(declaration.block, schemaFor(use.module, declaration));
}
