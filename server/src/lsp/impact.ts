/** The request `tfstrata/impact`: what would follow if the block at a position were replaced, or got a new value. */

import { posix } from "node:path";
import type { TextDocumentPositionParams } from "vscode-languageserver/node";
import { countsOf } from "../features/change-words";
import { cursorAt, nodeNamedBy } from "../features/cursor";
import { type Message, say } from "../messages/say";
import { listOf } from "./change-lists";
import type { ImpactAnswer, ImpactChoice } from "./changes-protocol";
import { rootNameOf } from "./root-names";
import type { Handler, Session } from "./session";

type Question = TextDocumentPositionParams & ImpactChoice;

export const impact: Handler = {
  capabilities: {},

  register(session) {
    session.connection.onRequest(
      "tfstrata/impact",
      session.inFile((path, question: Question) => answerTo(session, path, question)),
    );
  },
};

function answerTo(session: Session, path: string, question: Question): ImpactAnswer | undefined {
  const { workspace } = session;
  const dir = posix.dirname(path);
  const rootDirs = workspace.rootDirsReaching(dir);
  const rootDir = rootDirs.find((each) => each === question.root) ?? rootDirs[0] ?? dir;
  const [root, cursor] = [workspace.rootAt(rootDir), cursorAt(workspace, path, question.position)];
  if (!root || !cursor) return undefined;
  const { reference, declaration, span } = cursor;
  const nodes = root.graph.uses
    .filter(({ module }) => module.dir === dir)
    .flatMap(
      (use) =>
        (reference && nodeNamedBy(root, use, reference, span)) ??
        (declaration && root.graph.nodeAt(use, declaration.address)) ??
        [],
    );
  const node = nodes.find(({ address }) => address === question.address) ?? nodes[0];
  const prediction = node && workspace.changes.impactOf(rootDir, node.address, question.environment);
  if (!node || !prediction) return undefined;
  const { address, kind } = node;
  const list = listOf(session, rootDir, prediction);
  const all = [prediction, ...prediction.readers].flatMap(({ changes }) => changes);
  const values = { address, root: list.name, counts: countsOf(all) };
  const isReplaced = kind === "resource" || kind === "module-end";
  const summary: Message =
    all.length === 0
      ? say("impact-pick.nothing", values)
      : say(isReplaced ? "impact-pick.replaced" : "impact-pick.changed", values);
  return {
    ...list,
    address,
    summary,
    roots: rootDirs.map((each) => ({ root: each, name: rootNameOf(session, each) })),
    readers: prediction.readers.map((each) => listOf(session, each.dir, each)),
    addresses: nodes.map((each) => each.address),
  };
}
