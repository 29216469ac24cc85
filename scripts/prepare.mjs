/** Builds when npm installs from source. For a global install, npm runs this without having installed the build's tools. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

if (!existsSync("node_modules/esbuild")) {
  const flags = [
    "--global=false",
    "--location=project",
    "--prefix=.",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
  ];
  execFileSync(process.execPath, [process.env.npm_execpath, "ci", ...flags], { stdio: "inherit" });
}

// It has also linked the global folder to its temporary clone, where it would unpack the package and then delete it.
const { npm_config_global_prefix: prefix = "", _PACOTE_NO_PREPARE_: isNested } = process.env;
const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/tfstrata");
const isClone = basename(process.cwd()).startsWith("git-clone");
if (isClone && !isNested && existsSync(installed) && realpathSync(installed) === process.cwd()) {
  unlinkSync(installed);
  mkdirSync(installed);
}

await import("./build.mjs");
