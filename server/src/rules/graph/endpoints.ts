/** What the addresses in `import`, `moved` and `removed` blocks lead to. */
import type { Declaration } from "../../module/declaration";
import { mayDeclare, mayHide } from "../../module/module";
import type { Endpoint, EndpointPart } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { literalOf } from "../../syntax/query";

export interface Stop {
  readonly part: EndpointPart;
  readonly use: ModuleUse;
  /** Nothing where it is certainly not declared. */
  readonly declaration: Declaration | undefined;
}

export function partsOf({ calls, resource }: Endpoint): EndpointPart[] {
  return resource ? [...calls, resource] : [...calls];
}

/** Each part in turn, as far as it is in sight. */
export function stopsOf(start: ModuleUse, endpoint: Endpoint): Stop[] {
  const stops: Stop[] = [];
  let use: ModuleUse | undefined = start;
  for (const part of partsOf(endpoint)) {
    if (!use || mayHide(use.module, part.name)) break;
    const declaration = use.module.declarations.get(part.address);
    if (declaration ? declaration.block.broken : mayDeclare(use.module, part.name)) break;
    stops.push({ part, use, declaration });
    use = use.child(part.name);
  }
  return stops;
}

/** One spelling for each address. Nothing where a key is computed. */
export function spellingOf(endpoint: Endpoint): string | undefined {
  const parts = partsOf(endpoint);
  if (parts.some(({ key }) => key && key.kind !== "literal")) return undefined;
  return parts.map(({ address, key }) => (key ? `${address}[${JSON.stringify(literalOf(key))}]` : address)).join(".");
}
