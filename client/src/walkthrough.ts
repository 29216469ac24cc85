/** The buttons of the walkthrough. Each shows its feature on a copy of a sample, so it works in any workspace. */
import { commands, type Disposable, type ExtensionContext, languages, Selection, Uri, window, workspace } from "vscode";
import { showFile } from "./documents";

interface Stop {
  /** In `dist/samples`. */
  readonly file: string;
  /** The cursor goes to this text. */
  readonly at: string;
  readonly command: string;
}

const STOPS = new Map<string, Stop>([
  ["findings", { file: "sample/database.tf", at: "aws_security_group.app.id", command: "editor.action.quickFix" }],
  ["hover", { file: "sample/app.tf", at: "aws_ecs_service", command: "editor.action.showHover" }],
  ["graph", { file: "shop/database.tf", at: "aws_db_instance", command: "tfstrata.graph" }],
  ["changes", { file: "shop/database.tf", at: "aws_db_instance", command: "tfstrata.impact" }],
  ["refactoring", { file: "shop/database.tf", at: 'aws_kms_key" ', command: "editor.action.refactor" }],
]);

/** A sample whose cycle is fixed already may never get a finding. */
const MOST_WAIT_MS = 5000;

export function guideThroughSamples(context: ExtensionContext, started: () => Promise<unknown>): Disposable {
  return commands.registerCommand("tfstrata.trySample", async (step: string) => {
    const stop = STOPS.get(step);
    if (!stop) return;
    const uri = Uri.joinPath(await copyOfSamples(context), stop.file);
    // Beside the walkthrough there would be no room for its pages, nor for a preview.
    await showFile(uri, {});
    const editor = window.activeTextEditor;
    if (editor?.document.uri.fsPath !== uri.fsPath) return;
    const cursor = editor.document.positionAt(editor.document.getText().indexOf(stop.at) + 1);
    editor.selection = new Selection(cursor, cursor);
    await started();
    if (step === "findings") await firstFindingIn(uri);
    // The step's `completionEvents` watch this key.
    await commands.executeCommand("setContext", `tfstrata.tried.${step}`, true);
    await commands.executeCommand(stop.command);
  });
}

/** The user's edits stay in the copy. */
async function copyOfSamples({ extensionUri, globalStorageUri }: ExtensionContext): Promise<Uri> {
  // On the desktop the storage has a scheme of its own, which the server does not read.
  const copy = Uri.joinPath(Uri.file(globalStorageUri.fsPath), "samples");
  await workspace.fs
    .stat(copy)
    .then(undefined, () => workspace.fs.copy(Uri.joinPath(extensionUri, "dist/samples"), copy));
  return copy;
}

async function firstFindingIn(uri: Uri): Promise<void> {
  const hasOne = (): boolean => languages.getDiagnostics(uri).some(({ source }) => source === "tfstrata");
  let listener: Disposable | undefined;
  await new Promise<void>((resolve) => {
    if (hasOne()) return resolve();
    listener = languages.onDidChangeDiagnostics(() => hasOne() && resolve());
    setTimeout(resolve, MOST_WAIT_MS);
  });
  listener?.dispose();
}
