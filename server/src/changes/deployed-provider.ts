/** The state names the provider configuration of each resource, and one whose block is gone needs that very one. */
import type { Graph, Node } from "../graph/graph";
import type { Declaration } from "../module/declaration";
import { isComplete } from "../module/module";
import { providerOf, providerSourceOf } from "../module/providers";
import type { ModuleUse } from "../resolve/module-use";
import { isEmpty, passedBy, providersIn } from "../resolve/providers";
import { blockPathOf, useAt } from "./node-paths";

type ProviderName = ReturnType<typeof providerOf>;

/** The root's default one may have no block. */
export interface ProviderAddress {
  readonly use: ModuleUse;
  readonly source: string;
  readonly alias: string;
}

/** Of a resource, its one. Of a call, those that it passes. */
export function providersOf({ kind, use, declaration }: Node): ProviderAddress[] {
  const names = kind === "resource" ? [providerOf(declaration)] : passedBy(declaration).map(({ outer }) => outer);
  return names.map((name) => resolved(addressIn(use, name)));
}

export function providerNodeAt(graph: Graph, address: ProviderAddress): Node | undefined {
  const use = counterpartOf(graph, address.use);
  const block = use && blockAt({ ...address, use });
  return use && block && graph.nodeAt(use, block.address);
}

/** False where text that does not parse, or a module out of sight, may still have it. */
export function isGoneFrom(graph: Graph, address: ProviderAddress): boolean {
  // Terraform makes up an empty default configuration in the root.
  if (!address.use.caller && address.alias === "") return false;
  let use = graph.root;
  for (const { name } of callsTo(address.use)) {
    const call = use.module.declarations.get(name);
    if (!call) return isComplete(use.module);
    const child = use.child(call.name);
    if (!child || call.block.broken) return false;
    use = child;
  }
  const isWhole = isComplete(use.module) && !providersIn(use.module).some(({ block }) => block.broken);
  return isWhole && !blockAt({ ...address, use }) && !passedFor({ ...address, use });
}

/** An empty block in a called module is a configuration of its own, unless the call passes one in its place. */
function resolved(address: ProviderAddress): ProviderAddress {
  const { caller } = address.use;
  const block = blockAt(address);
  if (!caller || (block && !isEmpty(block))) return address;
  const outer = passedFor(address);
  if (outer) return resolved(addressIn(caller.use, outer));
  return block || address.alias !== "" ? address : resolved({ ...address, use: caller.use });
}

function addressIn(use: ModuleUse, { localName, alias }: ProviderName): ProviderAddress {
  return { use, source: providerSourceOf(use.module, localName), alias };
}

function isNamedBy({ use, source, alias }: ProviderAddress, name: ProviderName): boolean {
  return name.alias === alias && providerSourceOf(use.module, name.localName) === source;
}

function blockAt(address: ProviderAddress): Declaration | undefined {
  return providersIn(address.use.module).find(({ type, name }) => isNamedBy(address, { localName: type, alias: name }));
}

function passedFor(address: ProviderAddress): ProviderName | undefined {
  const { caller } = address.use;
  return caller && passedBy(caller.call).find(({ inner }) => isNamedBy(address, inner))?.outer;
}

function counterpartOf(graph: Graph, use: ModuleUse): ModuleUse | undefined {
  return useAt(graph, callsTo(use));
}

function callsTo(use: ModuleUse): readonly { readonly name: string }[] {
  return blockPathOf({ use, localAddress: "" }).slice(0, -1);
}
