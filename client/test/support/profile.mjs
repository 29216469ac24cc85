import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { projectRoot } from "./programs.mjs";

export const sampleFolder = join(projectRoot, "test-fixtures/sample");
export const shopFolder = join(projectRoot, "test-fixtures/shop");
export const stacksFolder = join(projectRoot, "test-fixtures/stacks");
export const standInExtension = join(projectRoot, "test-fixtures/stand-in-extension");

export const quietSettings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "files.refactoring.autoSave": false,
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "workbench.enableExperiments": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** A throwaway home for one run of VS Code, with a copy of `folder` as its workspace. The caller deletes `home`. */
export function createProfile({ folder = sampleFolder, settings = {}, extensions = [], committed = false, korean }) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "tfstrata-editor-")));
  const workspace = join(home, basename(folder));
  cpSync(folder, workspace, { recursive: true });
  if (committed) commitAll(workspace);
  mkdirSync(join(home, "data/User"), { recursive: true });
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify({ ...quietSettings, ...settings }));
  for (const path of extensions) cpSync(path, join(home, "extensions", basename(path)), { recursive: true });
  if (korean) addLanguagePack(join(home, "data"));
  const args = [`--user-data-dir=${join(home, "data")}`, `--extensions-dir=${join(home, "extensions")}`];
  return { home, workspace, args };
}

/** VS Code speaks only a language that it has a pack for. This one translates nothing. */
function addLanguagePack(data) {
  const vscode = join(data, "main.i18n.json");
  writeFileSync(vscode, JSON.stringify({ contents: {} }));
  const extensions = [{ extensionIdentifier: { id: "tfstrata.stand-in-language-pack" }, version: "1.0.0" }];
  const ko = { hash: "stand-in", label: "한국어", extensions, translations: { vscode } };
  writeFileSync(join(data, "languagepacks.json"), JSON.stringify({ ko }));
}

function commitAll(cwd) {
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const args of [
    ["init", "-b", "main"],
    ["add", "-A"],
    ["commit", "-m", "Deploy"],
  ])
    execFileSync("git", [...author, ...args], { cwd, stdio: "pipe" });
}
