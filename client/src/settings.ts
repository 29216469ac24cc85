import { Disposable, type Extension, extensions, workspace } from "vscode";
import { isVirtual } from "./server-process";

/** What the server reads under the key `tfstrata`, besides the base. */
interface Settings {
  readonly dialect: string;
  readonly varFiles: readonly string[];
  readonly isTrusted: boolean;
  readonly inlayHints: boolean;
  readonly languageFeatures: string;
  readonly otherExtensionActive: boolean;
}

interface Manifest {
  readonly main?: string;
  readonly contributes?: { readonly languages?: readonly { readonly extensions?: readonly string[] }[] };
}

export function currentSettings(): Settings {
  const user = workspace.getConfiguration("tfstrata");
  return {
    dialect: user.get("dialect", "auto"),
    varFiles: user.get("varFiles", []),
    isTrusted: workspace.isTrusted,
    inlayHints: user.get("inlayHints", true),
    languageFeatures: user.get("languageFeatures", "auto"),
    // The others start a program that reads the disk.
    otherExtensionActive: !isVirtual && extensions.all.some(servesTerraform),
  };
}

export function onDidChangeSettings(listener: () => void): Disposable {
  return Disposable.from(
    extensions.onDidChange(listener),
    workspace.onDidGrantWorkspaceTrust(listener),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("tfstrata")) listener();
    }),
  );
}

/** Whether completion, formatting and the like are ours to serve. */
export function servesLanguageFeatures(): boolean {
  const { languageFeatures, otherExtensionActive } = currentSettings();
  return languageFeatures === "auto" ? !otherExtensionActive : languageFeatures === "on";
}

/** An extension that claims the files and runs code. One with a grammar alone leaves every feature to us. */
function servesTerraform(extension: Extension<unknown>): boolean {
  const { main, contributes }: Manifest = extension.packageJSON;
  if (main === undefined || !Array.isArray(contributes?.languages)) return false;
  return contributes.languages.some(({ extensions }) => extensions?.includes(".tf") || extensions?.includes(".tofu"));
}
