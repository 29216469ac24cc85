/** Dependencies shown as a call hierarchy, and the requests behind "Why Does This Wait For…?". */
import { posix } from "node:path";
import type { CallHierarchyItem, TextDocumentPositionParams } from "vscode-languageserver/node";
import { type Choice, type NodeInfo, neighbourInfosOf, nodeInfoAt, waitTargetsAt, whyAt } from "../features/waits";
import { rootNameOf } from "./root-names";
import type { Handler } from "./session";
import { SYMBOL_KINDS } from "./symbols";

type Question = TextDocumentPositionParams & Choice;

export const waits: Handler = {
  capabilities: { callHierarchyProvider: true },

  register(session) {
    const { connection } = session;
    const itemOf = ({ rootDir, address, kind, header }: NodeInfo): CallHierarchyItem => ({
      name: address,
      kind: SYMBOL_KINDS[kind],
      detail: posix.relative(rootDir, header.path),
      ...session.locationOf(header),
      selectionRange: header.range,
      data: { rootDir, address },
    });
    const { callHierarchy } = connection.languages;
    callHierarchy.onPrepare(
      session.inFile((path, { position }) => {
        const node = nodeInfoAt(session.workspace, path, position);
        return node && [itemOf(node)];
      }),
    );
    callHierarchy.onOutgoingCalls(({ item }) =>
      neighbourInfosOf(session.workspace, item.data, "waitsFor").map(({ neighbour, range }) => ({
        to: itemOf(neighbour),
        fromRanges: [range],
      })),
    );
    callHierarchy.onIncomingCalls(({ item }) =>
      neighbourInfosOf(session.workspace, item.data, "awaitedBy").map(({ neighbour, range }) => ({
        from: itemOf(neighbour),
        fromRanges: [range],
      })),
    );

    connection.onRequest(
      "tfstrata/waitTargets",
      session.inFile((path, { position, root, call }: Question) => {
        const found = waitTargetsAt(session.workspace, path, position, { root, call });
        if (!found) return undefined;
        const rootDirs = new Set([...session.workspace.rootDirsReaching(posix.dirname(path)), found.root]);
        return { ...found, roots: [...rootDirs].map((dir) => ({ root: dir, name: rootNameOf(session, dir) })) };
      }),
    );
    connection.onRequest(
      "tfstrata/why",
      session.inFile((path, { position, target, root, call }: Question & { target: string }) => {
        const steps = whyAt(session.workspace, path, position, target, { root, call });
        return (
          steps && { steps: steps.map(({ place, ...step }) => ({ ...step, location: session.locationOf(place) })) }
        );
      }),
    );
  },
};
