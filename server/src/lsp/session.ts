/** What every handler shares: the connection, the workspace, and the conversion between URIs and paths. */

import type {
  CancellationToken,
  ClientCapabilities,
  Connection,
  InitializeParams,
  Location,
  ServerCapabilities,
  TextDocumentIdentifier,
} from "vscode-languageserver/node";
import { checkedOutPlaceOf } from "../analysis/checked-out";
import { describeFailure } from "../analysis/finding";
import { Workspace } from "../analysis/workspace";
import type { Host } from "../host/host";
import { FILE_START, type Place } from "../text/lines";
import { BaseFollower } from "./base-follower";
import { CloneFollower } from "./clone-follower";
import type { CommitFilesCapability } from "./commit-files-protocol";
import type { SessionContext } from "./context";
import { Documents } from "./documents";
import { type EditorSettings, editorSettingsFrom } from "./editor-settings";
import type { HeldMessages } from "./held-messages";
import { Publisher } from "./publisher";
import { Uris } from "./uris";
import { Watcher } from "./watcher";

/** One part of the protocol. */
export interface Handler {
  readonly capabilities: ServerCapabilities;
  register(session: Session): void;
}

interface InFile {
  readonly textDocument: TextDocumentIdentifier;
}

type Answer<Params, Result> = (path: string, params: Params) => Result | undefined;
type FileHandler<Params, Result> = (params: Params, token: CancellationToken) => Result | null | Promise<Result | null>;

export class Session implements SessionContext {
  readonly uris: Uris;
  readonly client: ClientCapabilities;
  readonly documents: Documents;
  readonly publisher: Publisher;
  readonly watcher: Watcher;
  readonly baseFollower: BaseFollower;
  settings: EditorSettings;
  folders: readonly string[];
  /** Replaced when the folders or the settings change, so read it anew in each request. */
  workspace: Workspace;

  constructor(
    readonly connection: Connection,
    readonly host: Host,
    readonly messages: HeldMessages,
    { capabilities, clientInfo, initializationOptions, workspaceFolders, rootUri }: InitializeParams,
  ) {
    const { commitFiles = false }: CommitFilesCapability = capabilities.experimental ?? {};
    this.uris = new Uris(host, commitFiles);
    this.client = capabilities ?? {};
    this.settings = editorSettingsFrom(initializationOptions);
    const given = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    this.folders = given.flatMap((uri) => this.uris.folderOf(uri) ?? []);
    this.documents = new Documents(this);
    this.publisher = new Publisher(this);
    this.watcher = new Watcher(this, clientInfo?.name);
    this.workspace = this.newWorkspace();
    this.baseFollower = new BaseFollower(this);
    this.publisher.onIdle(() => this.baseFollower.follow());
    const cloneFollower = new CloneFollower(this);
    this.publisher.onIdle(() => void cloneFollower.follow());
  }

  pathOf({ uri }: TextDocumentIdentifier): string | undefined {
    return this.documents.pathOf(uri) ?? this.uris.pathOf(uri);
  }

  /** A handler for requests about one file. One that was cancelled while it waited gets `null`. */
  inFile<Params extends InFile, Result>(answer: Answer<Params, Result>): FileHandler<Params, Result> {
    return (params, token) => {
      const path = token.isCancellationRequested ? undefined : this.pathOf(params.textDocument);
      return path === undefined ? null : this.messages.withAllFiles(() => answer(path, params) ?? null);
    };
  }

  /** Like `inFile`, for a feature that is switched off while another Terraform extension provides it. */
  ifServingLanguage<Params extends InFile, Result>(answer: Answer<Params, Result>): FileHandler<Params, Result> {
    return this.inFile((path, params) => (this.settings.servesLanguage ? answer(path, params) : undefined));
  }

  locationOf(place: Place): Location {
    // A line of another version would point at something else.
    return this.openableLocationOf(place) ?? { uri: this.uris.uriOf(place.path), range: FILE_START };
  }

  /** Nothing for a place that only a commit has, where the editor cannot show a file of a commit. */
  openableLocationOf(place: Place): Location | undefined {
    const shown = checkedOutPlaceOf(this.workspace, place) ?? (this.uris.showsCommits ? place : undefined);
    return shown && { uri: this.uris.uriOf(shown.path), range: shown.range };
  }

  /** Analyses everything anew, with the folders and settings as they now are. */
  startOver(): void {
    this.workspace = this.newWorkspace();
    for (const [path, text] of this.documents.texts()) this.workspace.setText(path, text);
    this.searchAhead();
    this.publisher.republish();
  }

  /** Has a mirror fetch the next folders of the search at once, so that no request is answered in between. */
  searchAhead(): void {
    if (this.host.mirror) this.workspace.checkedDirs();
  }

  private newWorkspace(): Workspace {
    return new Workspace({
      disk: this.watcher.disk,
      folders: this.folders,
      options: this.settings.options,
      canChange: true,
      warmsUp: true,
      onFailure: (failure) =>
        this.connection.console.error(`${describeFailure(failure, failure.rootDir)}\n${failure.error.stack}`),
    });
  }
}
