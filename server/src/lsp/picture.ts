/**
 * The request `tfstrata/picture`: the picture of the root that a file belongs to. After each answer,
 * `tfstrata/pictureStale` is sent at most once, so an editor that stops asking causes no more work.
 */

import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type CancellationToken, ErrorCodes, ResponseError } from "vscode-languageserver/node";
import { say } from "../messages/say";
import { withChanges } from "../picture/changes";
import { pictureInSteps } from "../picture/of-root";
import type { Picture, PictureAnswer, PictureParams } from "../picture/picture";
import type { Root } from "../rules/rule";
import { rootNameOf } from "./root-names";
import type { Handler, Session } from "./session";
import { inSlices } from "./slices";

export const picture: Handler = {
  capabilities: {},

  register(session) {
    const { connection, publisher, uris } = session;
    let watched: string | undefined;

    async function answer(dir: string, params: PictureParams, token: CancellationToken): Promise<PictureAnswer | null> {
      while (!token.isCancellationRequested) {
        const rootDir = rootDirFor(session, dir, params.root);
        await publisher.settled(rootDir);
        const root = session.workspace.rootAt(rootDir, params.environment);
        watched = rootDir;
        if (!root) return null;
        const plain = await drawnUnlessChanged(session, root, token);
        if (!plain) continue;
        const environment = root.environment?.name;
        const compared = session.workspace.changes
          .soFar()
          .roots.filter((each) => each.dir === rootDir && (!environment || each.environment === environment));
        const drawn = withChanges(
          plain,
          compared.flatMap(({ changes }) => changes),
        );
        // The version covers source positions too, since the editor needs the current ones for a click.
        const version = createHash("sha1")
          .update(rootDir + environment + JSON.stringify(drawn))
          .digest("base64");
        const head = { root: rootDir, name: rootNameOf(session, rootDir, environment), version };
        if (version === params.version) return head;
        return { ...head, picture: { ...drawn, files: drawn.files.map((path) => uris.uriOf(path)) } };
      }
      return null;
    }

    connection.onRequest<PictureAnswer | null, void>("tfstrata/picture", (params: PictureParams | undefined, token) => {
      if (typeof params?.uri !== "string") return new ResponseError(ErrorCodes.InvalidParams, say("request.no-uri"));
      const path = session.pathOf(params);
      return path === undefined ? null : answer(posix.dirname(path), params, token);
    });
    publisher.onPublished((dir) => {
      if (dir !== watched) return;
      watched = undefined;
      connection.sendNotification("tfstrata/pictureStale").catch(() => {});
    });
  },
};

/** Keeps the root that is shown while the user's file is in a module that it calls, or in a downloaded one. */
function rootDirFor({ workspace }: Session, dir: string, shown: string | undefined): string {
  const rootDirs = workspace.rootDirsReaching(dir);
  return shown !== undefined && (rootDirs.length === 0 || rootDirs.includes(shown)) ? shown : (rootDirs[0] ?? dir);
}

/** Works in short slices so that edits are handled in between, and gives up once one has changed the workspace. */
function drawnUnlessChanged(session: Session, root: Root, token: CancellationToken): Promise<Picture | undefined> {
  const { workspace } = session;
  const { revision } = workspace;
  const isWanted = (): boolean =>
    session.workspace === workspace && workspace.revision === revision && !token.isCancellationRequested;
  return inSlices(pictureInSteps(workspace, root), isWanted);
}
