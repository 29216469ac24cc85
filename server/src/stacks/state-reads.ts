/** What a root's `terraform_remote_state` and `tfe_outputs` read, and which HCP workspaces it declares. */
import type { Graph, Node } from "../graph/graph";
import { indexedBy } from "../module/indexes";
import type { InstanceKey } from "../resolve/address";
import { ANY_TEXT } from "../resolve/sources";
import type { Expression } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import { groupedBy } from "../text/groups";
import { isMapping } from "../values/domain/value";
import type { Plan } from "../values/plan";
import { hasInstances } from "./has-instances";
import { outputReadsFrom } from "./output-reads";
import type { DeclaredWorkspace } from "./owners";
import { isWhole, localBehind, type Speller, spelt, speltAt } from "./spelling";
import { type LinkKind, nameInString, type StackRead } from "./stack-read";
import { CLOUD_HOST, type StateName, stateNamed } from "./states";

const KINDS: ReadonlyMap<string, LinkKind> = new Map([
  ["terraform_remote_state", "remote-state"],
  ["tfe_outputs", "tfe-outputs"],
]);

/** One instance of a block, or one that stands for those out of sight. */
interface Written extends Speller {
  readonly key: InstanceKey | undefined;
  readonly exists: boolean;
  /** Of an argument. */
  text(name: string): string | undefined;
}

const addressesByRole = indexedBy(
  ({ kind, type, block }) => {
    if (kind === "data") return KINDS.has(type) ? "reads" : undefined;
    return (kind === "module" || type === "tfe_workspace") && attributeOf(block, "working_directory")
      ? "declares"
      : undefined;
  },
  ({ address }) => address,
);

function nodesThat(graph: Graph, role: "reads" | "declares"): Node[] {
  return graph.uses.flatMap((use) =>
    addressesByRole(use.module, role).flatMap((each) => graph.nodeAt(use, each) ?? []),
  );
}

/** For text that is not parsed. */
export function mayReadState(text: string): boolean {
  return [...KINDS.keys()].some((type) => text.includes(type));
}

export function stateReadersIn(graph: Graph): Node[] {
  return nodesThat(graph, "reads");
}

/** One for each state that its instances read. */
export function readsBy(data: Node, plan: Plan, rootDir: string): StackRead[] {
  const { type, block } = data.declaration;
  const { reads, wholeReads } = outputReadsFrom(data);
  const instances = instancesOf(data, plan).map((each) => ({ ...each, state: stateReadBy(data, each, rootDir) }));
  const groups = [...groupedBy(instances, ({ state }) => JSON.stringify(state)).values()];
  const defaults = attributeOf(block, "defaults")?.value;
  return groups.map((alike) => {
    const isCertain = !block.broken && alike.some(({ exists }) => exists);
    const hasDefault = (name: string): boolean =>
      alike.some(({ valueFor }) => {
        const given = defaults && valueFor(defaults);
        return given && given.kind !== "null" && (!isMapping(given) || given.entries.get(name) !== undefined);
      });
    const read = reads
      .filter(({ key }) => key === undefined || alike.some((each) => each.key === key || each.key === undefined))
      .map(({ name, at, by, key, isRequired }) => {
        const isOfThisState = groups.length === 1 || key !== undefined;
        return {
          name,
          at,
          isRequired: isRequired && isCertain && isOfThisState && !hasDefault(name) && hasInstances(by, { plan }),
        };
      });
    const given = defaults?.kind === "object" ? defaults.items.flatMap(({ key }) => nameInString(key) ?? []) : [];
    const outputs = [...read, ...given.map((named) => ({ ...named, isRequired: false, isMock: true }))];
    const kind = KINDS.get(type) as LinkKind;
    return { kind, address: data.address, at: block.header, target: alike[0]?.state, isCertain, outputs, wholeReads };
  });
}

/** A call that is out of sight is taken by its arguments' names. One in sight shows its own `tfe_workspace`. */
export function workspacesDeclaredIn(graph: Graph, plan: Plan): DeclaredWorkspace[] {
  return nodesThat(graph, "declares")
    .filter((node) => node.kind === "resource" || node.opaque)
    .flatMap((node) => instancesOf(node, plan))
    .flatMap(({ text }) => {
      const [name, workingDirectory] = [text("workspace_name") ?? text("name"), text("working_directory")];
      return name && workingDirectory && isWhole(workingDirectory) ? { name, workingDirectory } : [];
    });
}

function stateReadBy({ declaration: { type, block } }: Node, written: Written, rootDir: string): StateName | undefined {
  const { text } = written;
  if (type === "tfe_outputs")
    return {
      store: "cloud",
      container: `${CLOUD_HOST}/${text("organization") ?? ANY_TEXT}`,
      object: text("workspace") ?? ANY_TEXT,
    };
  const config = attributeOf(block, "config")?.value;
  const setting = (...path: string[]): string | undefined => config && speltAt(config, path, written);
  return stateNamed(text("backend") ?? "", setting, text("workspace") ?? "default", rootDir);
}

function instancesOf({ use, declaration }: Node, plan: Plan): Written[] {
  const found: Written[] = [];
  const definitionOf = (expression: Expression): Expression | undefined => localBehind(expression, use.module);
  plan.search(use, (instance) => {
    const { members } = instance.expansionOf(declaration);
    instance.scopesOf(declaration).forEach((scope, at) => {
      const speller: Speller = { valueFor: (expression) => instance.valueOf(expression, scope), definitionOf };
      const text = (name: string): string | undefined => {
        const value = attributeOf(declaration.block, name)?.value;
        return value && spelt(value, speller);
      };
      found.push({ ...speller, text, key: members?.[at]?.key, exists: instance.exists && members !== undefined });
    });
  });
  return found;
}
