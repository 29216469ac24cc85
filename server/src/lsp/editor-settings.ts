import type { Options } from "../analysis/settings/settings";

/** What an editor sends under the key `tfstrata`. */
export interface EditorSettings {
  readonly options: Options;
  readonly inlayHints: boolean;
  /** Whether definitions, references, symbols, completion, formatting and syntax errors are ours to serve. */
  readonly servesLanguage: boolean;
}

/** Whatever is missing or of the wrong type takes its default. */
export function editorSettingsFrom(sent: unknown): EditorSettings {
  const { dialect, varFiles, inlayHints, languageFeatures, otherExtensionActive } = Object(Object(sent).tfstrata);
  const files = Array.isArray(varFiles) ? varFiles.filter((path) => typeof path === "string") : [];
  return {
    options: {
      dialect: dialect === "terraform" || dialect === "opentofu" ? dialect : undefined,
      varFiles: files.length > 0 ? files : undefined,
    },
    inlayHints: inlayHints !== false,
    servesLanguage: languageFeatures === "on" || (languageFeatures !== "off" && otherExtensionActive !== true),
  };
}
