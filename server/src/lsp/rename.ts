import { LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import { Refusal } from "../features/names/refusal";
import { rename as renamed, renameTargetAt } from "../features/names/rename";
import type { Handler } from "./session";
import { workspaceEditOf } from "./workspace-edit";

export const rename: Handler = {
  capabilities: { renameProvider: { prepareProvider: true } },

  register(session) {
    session.connection.onPrepareRename(
      session.inFile((path, { position }) =>
        orRefusal(() => {
          const { range, name } = renameTargetAt(session.workspace, path, position);
          return { range, placeholder: name };
        }),
      ),
    );
    session.connection.onRenameRequest(
      session.inFile((path, { position, newName }) =>
        orRefusal(() => workspaceEditOf(session, renamed(session.workspace, path, position, newName.trim()))),
      ),
    );
  },
};

function orRefusal<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
  }
}
