/** Resolves the addresses in `import`, `moved` and `removed` blocks to declarations. */
import type { Declaration } from "../../module/declaration";
import { mayDeclare, mayHide } from "../../module/module";
import type { Endpoint, EndpointPart } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { literalOf } from "../../syntax/query";

export interface ResolvedPart {
  readonly part: EndpointPart;
  readonly use: ModuleUse;
  /** Absent only where the name is certainly not declared. */
  readonly declaration: Declaration | undefined;
}

export function partsOf({ calls, resource }: Endpoint): EndpointPart[] {
  return resource ? [...calls, resource] : [...calls];
}

/** Resolves the module calls of an address and then its resource. Stops at a module or block that cannot be read. */
export function resolveParts(start: ModuleUse, endpoint: Endpoint): ResolvedPart[] {
  const resolved: ResolvedPart[] = [];
  let use: ModuleUse | undefined = start;
  for (const part of partsOf(endpoint)) {
    if (!use || mayHide(use.module, part.name)) break;
    const declaration = use.module.declarations.get(part.address);
    if (declaration ? declaration.block.broken : mayDeclare(use.module, part.name)) break;
    resolved.push({ part, use, declaration });
    use = use.child(part.name);
  }
  return resolved;
}

/** The address in a canonical form, so that two can be compared. Nothing where a key is computed. */
export function spellingOf(endpoint: Endpoint): string | undefined {
  const parts = partsOf(endpoint);
  if (parts.some(({ key }) => key && key.kind !== "literal")) return undefined;
  return parts.map(({ address, key }) => (key ? `${address}[${JSON.stringify(literalOf(key))}]` : address)).join(".");
}
