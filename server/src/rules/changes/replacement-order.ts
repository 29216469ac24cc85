/** A replacement that the plan accepts and the cloud refuses, in the order that Terraform will use. */
import { schemaFor } from "../../catalog/providers";
import { blockAddressOf } from "../../changes/address";
import type { BlockInstance } from "../../changes/block-instance";
import type { Prediction } from "../../changes/change";
import { providersOf } from "../../changes/deployed-provider";
import { readersOf, resourcesReadBy } from "../../changes/moves/arguments";
import { blockPathOf, nodeAtPath } from "../../changes/node-paths";
import { predictionOf } from "../../changes/predict";
import { ordersOf } from "../../changes/relatives";
import type { Node } from "../../graph/graph";
import { type Message, say, sentences } from "../../messages/say";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { Note, Report, Root, RootRule } from "../rule";
import { protectionOf } from "./destroy-prevented";
import { isSureWhereDeployed, type Loss, lossesIn, markOf, notesOn } from "./losses";

type Replaced = Loss & { readonly before: BlockInstance; readonly after: BlockInstance };

export const replacementOrder: RootRule = {
  code: "replacement-order",
  severity: "warning",
  summary: say("replacement-order.summary"),
  scope: "root",

  *check(root) {
    const hasRows = ({ declaration: { type } }: Node): boolean =>
      root.catalog.rowsFor("unique-name", type).length + root.catalog.rowsFor("in-use", type).length > 0;
    const replaced = lossesIn(root).filter(
      (loss): loss is Replaced =>
        loss.action === "replace" &&
        !!loss.before &&
        hasRows(loss.before.node) &&
        isSureWhereDeployed(loss) &&
        !protectionOf(root, loss),
    );
    const byNode = groupedBy(replaced, ({ after }) => after.node);
    const orders = ordersOf(byNode.keys());
    for (const [node, losses] of byNode) {
      const { createdFirstBy, unseenDependent } = orders.get(node) ?? {};
      if (createdFirstBy) yield* reportOnName(root, losses, createdFirstBy);
      else if (!unseenDependent) yield* reportOnUse(root, losses[0] as Replaced);
    }
  },
};

function* reportOnName(root: Root, losses: readonly Replaced[], source: Node): Iterable<Report> {
  const { node, declaration } = (losses[0] as Replaced).after;
  const [row] = root.catalog.rowsFor("unique-name", declaration.type);
  const loss =
    row && losses.find((each) => keepsName(predictionOf(root) as Prediction, each, row.argument, row.within));
  if (!row || !loss) return;
  const values = { address: loss.address, argument: row.argument, source: source.address };
  const hasPrefix = schemaFor(node.use.module, declaration)?.attributes.has(`${row.argument}_prefix`);
  const message = sentences(
    say("replacement-order.name-taken", values),
    source !== node && say("replacement-order.inherited", values),
    say(hasPrefix ? "replacement-order.use-prefix" : "replacement-order.change-name", values),
  );
  yield reportOn(loss, message, {
    span: source.declaration.block.header,
    message: say("replacement-order.set-here", values),
  });
}

function keepsName(
  prediction: Prediction,
  { before, after }: Replaced,
  argument: string,
  within: readonly string[],
): boolean {
  const { kind } = after.written(argument);
  // Modules write both, and set one of the two to null.
  const isWritten =
    kind === "string" || (kind === "unseen" && !attributeOf(after.declaration.block, `${argument}_prefix`));
  const [ours, theirs] = [before, after].map(({ node }) => providersOf(node)[0]?.alias);
  return (
    isWritten &&
    ours === theirs &&
    [argument, ...within].every((name) => prediction.compare(before, after, name) === "same")
  );
}

function* reportOnUse(root: Root, loss: Replaced): Iterable<Report> {
  const { node, declaration } = loss.before;
  const [row] = root.catalog.rowsFor("in-use", declaration.type);
  const takes = (reader: Node): boolean =>
    (row?.users[reader.declaration.type] ?? []).some((name) => resourcesReadBy(reader, name).includes(node));
  const user = readersOf(node).find((reader) => takes(reader) && outlasts(root, reader, node));
  if (!user) return;
  const values = { address: loss.address, user: user.address };
  const isNamed = root.catalog.rowsFor("unique-name", declaration.type).length > 0;
  const message = sentences(
    say("replacement-order.in-use", values),
    say(isNamed ? "replacement-order.create-first-renamed" : "replacement-order.create-first"),
  );
  yield reportOn(loss, message, {
    span: user.declaration.block.header,
    message: say("replacement-order.uses", values),
  });
}

/** One that is destroyed or replaced too lets go first. Of several instances, only an update shows which one is used. */
function outlasts(root: Root, user: Node, used: Node): boolean {
  const own = (predictionOf(root)?.changes ?? []).filter(({ path }) => blockAddressOf(path) === user.address);
  if (own.length > 0) return own.some(({ action }) => action === "update");
  const isSingle = (node: Node): boolean => root.base?.plan.instancesOf(node).count === "one";
  return !!nodeAtPath(root.graph, blockPathOf(user)) && isSingle(user) && isSingle(used);
}

function reportOn(loss: Loss, message: Message, note: Note): Report {
  return { ...markOf(loss), message, related: [note, ...notesOn([loss])] };
}
