/** The request `tfstrata/rollout`: the rollout of the root that a file belongs to. */

import { posix } from "node:path";
import { ErrorCodes, ResponseError } from "vscode-languageserver/node";
import { repositoryOf } from "../analysis/git-ignores";
import { ROLLOUT_FORMATS, type RolloutFormat, writeRollout } from "../features/rollout/formats";
import { say } from "../messages/say";
import { isWithin } from "../text/paths";
import type { Handler } from "./session";

interface Params {
  readonly uri?: string;
  readonly format?: RolloutFormat;
  /** One of the `roots` of an earlier answer. */
  readonly root?: string;
  readonly environment?: string;
}

type Answer =
  | (ReturnType<typeof writeRollout> & { readonly root?: string; readonly rootUri?: string })
  | { readonly roots: readonly string[] };

export const rollout: Handler = {
  capabilities: {},

  register(session) {
    session.connection.onRequest<Answer, void>("tfstrata/rollout", (params: Params | undefined) =>
      session.messages.withAllFiles((): Answer | ResponseError => {
        const { uri, format = "markdown", root: wanted, environment } = params ?? {};
        if (typeof uri !== "string" || !ROLLOUT_FORMATS.includes(format))
          return new ResponseError(
            ErrorCodes.InvalidParams,
            say("request.no-uri-or-format", { formats: ROLLOUT_FORMATS.join(", ") }),
          );
        const path = session.pathOf({ uri });
        if (path === undefined) return { refusal: say("request.unsaved-file") };

        const { workspace, folders } = session;
        const dir = posix.dirname(path);
        // A workflow runs from the top of the repository.
        const base = repositoryOf(session.host.disk, dir) ?? folders.find((folder) => isWithin(folder, dir)) ?? dir;
        const nameOf = (rootDir: string): string => posix.relative(base, rootDir) || ".";
        const rootDirs = workspace.rootDirsReaching(dir);
        const chosen = rootDirs.length > 1 ? rootDirs.find((each) => nameOf(each) === wanted) : (rootDirs[0] ?? dir);
        if (chosen === undefined) return { roots: rootDirs.map(nameOf) };
        const root = workspace.rootAt(chosen, environment);
        if (!root) return { refusal: say("request.no-root") };
        const written = writeRollout(workspace, root, format, base);
        return { ...written, root: nameOf(chosen), rootUri: session.uris.uriOf(chosen) };
      }),
    );
  },
};
