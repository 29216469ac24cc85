/** How a block in an override file changes the one that it names. */
import type { Block } from "../syntax/ast";
import type { Declaration } from "./declaration";
import { isOverrideFile } from "./files";

export function overridden(base: Declaration, override: Declaration): Declaration {
  return { ...base, block: merged(base.block, override.block), overrides: [...base.overrides, override] };
}

/** An argument, or all nested blocks of one type, are replaced. Only `lifecycle` is merged item by item. */
function merged(base: Block, override: Block): Block {
  const attributes = override.attributes.filter(
    ({ name }) => name !== "replace_triggered_by" || override.type !== "lifecycle",
  );
  const blocks = override.blocks.map((block) => {
    if (block.type !== "lifecycle") return block;
    return merged(
      base.blocks.find(({ type }) => type === "lifecycle") ?? { ...block, attributes: [], blocks: [] },
      block,
    );
  });
  const replaced = new Set([...attributes.map(({ name }) => name), ...blocks.map(generatedType)]);
  return {
    ...base,
    attributes: [...base.attributes.filter(({ name }) => !replaced.has(name)), ...attributes],
    blocks: [...base.blocks.filter((block) => !replaced.has(generatedType(block))), ...blocks],
    broken: base.broken || override.broken,
  };
}

function generatedType(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0]?.name ?? block.type) : block.type;
}

/** It overrides a block that is out of sight, which may hold whatever it lacks. */
export function lacksBase({ block }: Declaration): boolean {
  return isOverrideFile(block.source.path);
}
