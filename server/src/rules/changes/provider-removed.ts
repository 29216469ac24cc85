import type { Change } from "../../changes/change";
import { isGoneFrom, providerNodeAt, providersOf } from "../../changes/deployed-provider";
import { declarationAt } from "../../changes/moves/addresses";
import { predictionOf } from "../../changes/predict";
import type { Node } from "../../graph/graph";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import type { Report, Root, RootRule } from "../rule";
import { MOST_LISTED } from "./losses";

export const providerRemoved: RootRule = {
  code: "provider-removed",
  severity: "error",
  summary: say("provider-removed.summary"),
  scope: "root",

  *check(root) {
    const { base } = root;
    const changes = (base && predictionOf(root)?.changes) ?? [];
    // An instance of a block that stays is destroyed through that block's present provider.
    const orphans = changes.filter(
      ({ action, path }) => (action === "destroy" || action === "forget") && !declarationAt(root, path),
    );
    const needs = [...groupedBy(orphans, ({ before }) => before?.node as Node)].flatMap(([node, changes]) =>
      providersOf(node).flatMap((address) => {
        const provider = base && isGoneFrom(root.graph, address) && providerNodeAt(base.graph, address);
        return provider ? { provider, changes } : [];
      }),
    );
    for (const [provider, all] of groupedBy(needs, (each) => each.provider))
      yield reportOn(
        root,
        provider,
        all.flatMap((each) => each.changes),
      );
  },
};

function reportOn({ graph }: Root, { use, declaration }: Node, orphans: readonly Change[]): Report {
  const isCertain = orphans.some(({ certain }) => certain);
  const name = [declaration.type, declaration.name].filter(Boolean).join(".");
  const call = use.prefix.slice(0, -1);
  const provider = use.caller ? say("provider-removed.in-module", { provider: name, call }) : name;
  const goesWithCall = !graph.uses.some(({ prefix }) => prefix === use.prefix);
  const values = {
    provider,
    addresses: listed(
      orphans.map(({ address }) => address),
      1,
    ),
  };
  return {
    use,
    span: declaration.block.header,
    severity: isCertain ? "error" : "warning",
    message: sentences(
      say(isCertain ? "provider-removed.sure" : "provider-removed.perhaps", values),
      !isCertain && orphans[0]?.doubt,
      say(goesWithCall ? "provider-removed.keep-call" : "provider-removed.keep-block"),
    ),
    related: orphans
      .slice(0, MOST_LISTED)
      .map(({ span, address }) => ({ span, message: say("provider-removed.needs", { address }) })),
  };
}
