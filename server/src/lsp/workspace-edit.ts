import {
  type AnnotatedTextEdit,
  CreateFile,
  DeleteFile,
  TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import type { FileChange } from "../text/edit";
import { LineIndex } from "../text/lines";
import type { Session } from "./session";

const REVIEW = "review";

function textEditsOf({ before, splices }: FileChange): TextEdit[] {
  const lines = new LineIndex(before);
  return splices.map(({ start, end, text }) => ({ range: lines.rangeOf(start, end), newText: text }));
}

export function takesAnnotations({ client }: Session): boolean {
  const support = client.workspace?.workspaceEdit;
  return support?.documentChanges === true && support.changeAnnotationSupport !== undefined;
}

/** Whether the editor can create and delete the files that an edit needs. */
export function takesFileOperations(
  { client }: Session,
  changes: readonly FileChange[],
  deleted: readonly string[] = [],
): boolean {
  const { documentChanges, resourceOperations = [] } = client.workspace?.workspaceEdit ?? {};
  const takes = (operation: "create" | "delete"): boolean =>
    !!documentChanges && resourceOperations.includes(operation);
  return (changes.every(({ created }) => !created) || takes("create")) && (deleted.length === 0 || takes("delete"));
}

interface Extras {
  readonly review?: { readonly label: string; readonly description: string } | undefined;
  readonly deleted?: readonly string[];
}

/** One undoable edit, in the richest form that the editor takes. With `review`, the editor is asked to confirm it. */
export function workspaceEditOf(
  session: Session,
  changes: readonly FileChange[],
  { review, deleted = [] }: Extras = {},
): WorkspaceEdit {
  const { uris, documents, client } = session;
  if (!client.workspace?.workspaceEdit?.documentChanges)
    return { changes: Object.fromEntries(changes.map((change) => [uris.uriOf(change.path), textEditsOf(change)])) };

  const annotationId = review && takesAnnotations(session) ? REVIEW : undefined;
  return {
    documentChanges: [
      // VS Code undoes text edits together only where no file operation stands between them.
      ...changes.flatMap(({ created, path }) =>
        created ? CreateFile.create(uris.uriOf(path), undefined, annotationId) : [],
      ),
      ...changes.map((change) => {
        const uri = uris.uriOf(change.path);
        const edits = textEditsOf(change).map((edit): TextEdit | AnnotatedTextEdit =>
          annotationId ? { ...edit, annotationId } : edit,
        );
        return TextDocumentEdit.create({ uri, version: documents.versionOf(uri) ?? null }, edits);
      }),
      ...deleted.map((path) => DeleteFile.create(uris.uriOf(path), undefined, annotationId)),
    ],
    changeAnnotations: annotationId && review ? { [REVIEW]: { ...review, needsConfirmation: true } } : undefined,
  };
}
