/** Reads the files of a virtual workspace for the server, which cannot reach them. */
import { Disposable, FileSystemError, FileType, Uri, workspace } from "vscode";
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type FileEvent,
  type LanguageClient,
  type StaticFeature,
} from "vscode-languageclient/node";
import { MAX_FILE_SIZE, TOO_LARGE } from "../../server/src/analysis/disk";
import {
  type FileAnswer,
  type FilesCapability,
  type FolderAnswer,
  READ_FILE,
  READ_FOLDER,
  type ReadFailure,
} from "../../server/src/lsp/files-protocol";
import { say } from "../../server/src/messages/say";

export function serveVirtualFiles(client: LanguageClient): StaticFeature {
  client.onRequest<FolderAnswer, void>(READ_FOLDER, ({ uri }) => readFolder(Uri.parse(uri)).catch(failureOf));
  client.onRequest<FileAnswer, void>(READ_FILE, ({ uri }) => readFile(Uri.parse(uri)).catch(failureOf));
  let listener: Disposable | undefined;
  return {
    fillClientCapabilities: (capabilities) => {
      const own: FilesCapability = { virtualWorkspace: true };
      capabilities.experimental = { ...capabilities.experimental, ...own };
    },
    getState: () => ({ kind: "static" }),
    clear: () => listener?.dispose(),
    initialize: () => {
      listener = reportOwnWrites(client);
    },
  };
}

async function readFolder(uri: Uri): Promise<FolderAnswer> {
  return (await workspace.fs.readDirectory(uri)).map(([name, type]) => ({
    name,
    isFolder: (type & FileType.Directory) !== 0,
    isLink: (type & FileType.SymbolicLink) !== 0,
  }));
}

async function readFile(uri: Uri): Promise<FileAnswer> {
  if ((await workspace.fs.stat(uri)).size > MAX_FILE_SIZE) return { cause: "too-large", detail: TOO_LARGE.detail };
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await workspace.fs.readFile(uri));
}

function failureOf(error: Error): ReadFailure | null {
  const code = error instanceof FileSystemError ? error.code : undefined;
  if (code === "FileNotFound" || code === "FileNotADirectory") return null;
  return code === "NoPermissions" ? { cause: "denied" } : { cause: "failed", detail: error.message };
}

/** Some file systems report no changes at all, and the server keeps a copy of what it has read. */
function reportOwnWrites(client: LanguageClient): Disposable {
  function report(uris: readonly Uri[]): void {
    const changes = uris.map((uri): FileEvent => ({ uri: uri.toString(), type: FileChangeType.Changed }));
    client
      .sendNotification(DidChangeWatchedFilesNotification.type, { changes })
      .catch((error: unknown) => client.error(say("log.save-not-reported"), error, false));
  }
  return Disposable.from(
    workspace.onDidSaveTextDocument(({ uri }) => report([uri])),
    workspace.onDidCreateFiles(({ files }) => report(files)),
    workspace.onDidDeleteFiles(({ files }) => report(files)),
    workspace.onDidRenameFiles(({ files }) => report(files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]))),
  );
}
