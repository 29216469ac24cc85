/** Another major version of a provider may change resources that nobody edited, as by a new default. */
import type { UnseenChange } from "../changes/change";
import { say } from "../messages/say";
import { providerOf, providerSourceOf } from "../module/providers";
import { providerNamesIn } from "../resolve/provider-names";
import { shareMajorVersion } from "../resolve/versions";
import type { Root } from "../rules/rule";

export function unseenUpgrades(root: Root): UnseenChange[] {
  const { base } = root;
  if (!base || base === root) return [];
  const use = root.graph.root;
  const defaults = providerNamesIn(use.module).filter(({ name }) => !name.includes("."));
  return defaults.flatMap(({ name, span }) => {
    const source = providerSourceOf(use.module, name);
    const [before, after] = [versionsOf(base, source), versionsOf(root, source)];
    if (before.join() === after.join() || shareMajorVersion(before, after)) return [];
    // Constraints that contradict each other fail at `init`, and name no version.
    if (!shareMajorVersion(after, after) || !deploys(base, source)) return [];
    const message = say("unseen.upgrade", { name, before: before.join(", "), after: after.join(", ") });
    return { address: `provider.${name}`, span, use, inBase: false, message };
  });
}

function versionsOf({ plan }: Root, source: string): readonly string[] {
  return plan.inputs.providers.versionsOf(source);
}

function deploys({ graph }: Root, source: string): boolean {
  return graph.nodes.some(
    ({ kind, opaque, use, declaration }) =>
      opaque || (kind === "resource" && providerSourceOf(use.module, providerOf(declaration).localName) === source),
  );
}
