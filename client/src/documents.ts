/** Documents are chosen by file name, never by language: the language may belong to another extension. */
import {
  commands,
  type Disposable,
  languages,
  type TextDocument,
  type TextDocumentShowOptions,
  type Uri,
  workspace,
} from "vscode";
import { isVirtual } from "./server-process";

const hclPattern = "**/*.{tf,tofu,tfvars,tftest.hcl,tofutest.hcl,tfmock.hcl}";
/** A unit may include any `.hcl` file, and other tools use that ending too. These are the usual names. */
const terragruntPattern = "**/{terragrunt,terragrunt.stack,root,common,env,account,region}.hcl";
const jsonPattern = "**/*.{tf,tofu,tfvars}.json";

const schemes = isVirtual ? [...new Set(workspace.workspaceFolders?.map(({ uri }) => uri.scheme))] : ["file"];
const named = (pattern: string): { scheme: string; pattern: string }[] =>
  schemes.map((scheme) => ({ scheme, pattern }));

export const hclDocuments = [hclPattern, terragruntPattern].flatMap(named);
export const terraformDocuments = [...hclDocuments, ...named(jsonPattern)];

export function isTerraform(document: TextDocument): boolean {
  return languages.match(terraformDocuments, document) > 0;
}

export async function anyTerraformFile(): Promise<Uri | undefined> {
  const found = await workspace.findFiles(
    "**/{*.tf,*.tofu,*.tf.json,*.tofu.json,terragrunt.hcl}",
    "**/node_modules/**",
    1,
  );
  return found[0];
}

/** `window.showTextDocument` would keep the document open, unseen, for minutes after its tab is closed. */
export async function showFile(uri: Uri, options: TextDocumentShowOptions): Promise<void> {
  await commands.executeCommand("vscode.open", uri, options);
}

/** Calls `visit` for each document that is open now, and for each that opens later. */
export function forEachDocument(visit: (document: TextDocument) => void): Disposable {
  workspace.textDocuments.forEach(visit);
  return workspace.onDidOpenTextDocument(visit);
}

/**
 * Gives our grammar to the files that no extension has claimed. The manifest cannot do it:
 * the last extension to claim `.tf` wins, and that would switch HashiCorp's off.
 */
export function adoptPlainText(): Disposable {
  // A change of language reopens the document. Whoever picks "Plain Text" by hand keeps it.
  const seen = new WeakSet<TextDocument>();
  return forEachDocument((document) => {
    if (seen.has(document)) return;
    seen.add(document);
    if (
      document.languageId !== "plaintext" ||
      languages.match([{ pattern: hclPattern }, { pattern: terragruntPattern }], document) === 0
    )
      return;
    // This fails only when the document has closed in the meantime.
    languages.setTextDocumentLanguage(document, "tfstrata").then(undefined, () => {});
  });
}
