/** Where the programs that some tests need are found. `.ci/install-tools` installs them. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../../..", import.meta.url)).replace(/[\\/]$/, "");

const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
const inTools = (path) => [join(tools, path)].find(existsSync);
const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Each program's path, or undefined where it is missing. */
export const programs = {
  terraform: inTools("terraform/bin/terraform"),
  "code-server": inTools("editors/bin/code-server"),
  workbench: inTools("editors/share/code-server/lib/vscode"),
  nvim: inTools("editors/bin/nvim") ?? onPath("nvim"),
  actionlint: inTools("actionlint/bin/actionlint"),
  chromium: onPath("chromium"),
  dot: onPath("dot"),
  "pre-commit": onPath("pre-commit"),
};
