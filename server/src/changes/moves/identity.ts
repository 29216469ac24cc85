/** Whether equal arguments say which object this is, or only how objects of its type are usually set up. */
import { bundledCatalog } from "../../catalog/catalog";
import type { SettingRow } from "../../catalog/kinds/setting";
import { blocksOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { textOf } from "../../text/span";
import { descend, withinBudget } from "../../values/domain/budget";
import { isMapping, isSequence, membersOf, pairsOf, type Value } from "../../values/domain/value";
import { identityOf, isUnseenKeys } from "../address";
import type { BlockInstance } from "../block-instance";
import type { EvaluatedVersion } from "../evaluated-version";
import { digestOf, unconverted } from "../terms";
import { isSameKey, isSamePart } from "./addresses";

export class Identities {
  private readonly tallies = new Map<string, ReadonlyMap<string, readonly BlockInstance[]>>();

  constructor(private readonly deployed: EvaluatedVersion) {}

  /** `equal` names the arguments that are the same in both. */
  isDistinctive(before: BlockInstance, after: BlockInstance, equal: readonly string[]): boolean {
    return withinBudget(() => {
      const tally = this.tallyAround(before, after, equal);
      if ([...tally.values()].flat().length > 1) return tally.get(digestOfAll(before, equal))?.length === 1;
      const rows = bundledCatalog.rowsFor("setting", before.declaration.type);
      const telling = equal.filter((name) =>
        rows.every((row) => isTelling(row, name, before.written(name), row.free.includes(name))),
      );
      const [ours, theirs] = [before, after].map(({ path }) => path.at(-1)?.key);
      // What a block gives to all of its instances cannot tell one key from the next.
      if (typeof ours === "string" && typeof theirs === "string" && ours !== theirs)
        return telling.some((name) => readsOwnKey(before, name));
      return telling.length > 0 || hasSameProvisioners(before, after);
    }, false);
  }

  /** By their arguments, the deployed instances of its block whose addresses differ from its own only where the new one does. */
  private tallyAround(
    before: BlockInstance,
    after: BlockInstance,
    names: readonly string[],
  ): ReadonlyMap<string, readonly BlockInstance[]> {
    const { path, node } = before;
    const differsAt = path.findIndex((part, at) => !isSamePart(part, after.path[at]));
    const shared = path.slice(0, differsAt < 0 ? -1 : differsAt);
    const [key, newKey] = [path.at(-1)?.key, after.path.at(-1)?.key];
    const keepsKey = isSameKey(key, newKey) || isUnseenKeys(key) || isUnseenKeys(newKey);
    if (keepsKey && shared.length === path.length - 1) return new Map();
    const id = JSON.stringify([node.address, identityOf(shared), keepsKey && [key], names]);
    const tally =
      this.tallies.get(id) ??
      groupedBy(
        this.instancesOfBlock(before).filter(
          (other) =>
            shared.every((part, at) => isSamePart(part, other.path[at])) &&
            (!keepsKey || isSameKey(key, other.path.at(-1)?.key)),
        ),
        (other) => digestOfAll(other, names),
      );
    this.tallies.set(id, tally);
    return tally;
  }

  /** In every call of its module. */
  private instancesOfBlock({ node }: BlockInstance): BlockInstance[] {
    const { graph } = this.deployed;
    return graph.uses
      .flatMap((use) => (use.module.dir === node.use.module.dir && graph.nodeAt(use, node.localAddress)) || [])
      .flatMap((each) => this.deployed.instancesOf(each));
  }
}

function digestOfAll(instance: BlockInstance, names: readonly string[]): string {
  return names.map((name) => digestOf(instance.written(name))).join();
}

function isTelling(row: SettingRow, name: string, whole: Value, isFree: boolean): boolean {
  const value = unconverted(whole);
  if (name === "tags" || name === "labels")
    return isMapping(value) && pairsOf(value).some(([key]) => key.toLowerCase() === "name");
  const word = name.replace(/_ids?$/, "").replace(/.*_/, "");
  if (!isFree && (row.lastWords.includes(word) || row.names.includes(name))) return false;
  if (isMapping(value))
    return descend(() => pairsOf(value).some(([key, member]) => isTelling(row, key, member, isFree)));
  if (isSequence(value)) return descend(() => membersOf(value).some((member) => isTelling(row, name, member, isFree)));
  if (value.kind === "string") return !row.values.includes(value.value.toLowerCase());
  if (value.kind === "unseen") return isFree || (value.type.kind !== "number" && value.type.kind !== "bool");
  return isFree && value.kind === "number";
}

function readsOwnKey({ declaration: { block } }: BlockInstance, name: string): boolean {
  const written = [...block.attributes.filter((each) => each.name === name), ...blocksOf(block, name)];
  return written.some((each) => /\beach\./.test(textOf(each)));
}

function hasSameProvisioners(...instances: BlockInstance[]): boolean {
  const [ours, theirs] = instances.map(({ declaration }) =>
    blocksOf(declaration.block, "provisioner").map(textOf).join().replace(/\s/g, ""),
  );
  return ours !== "" && ours === theirs;
}
