/** Builds when npm installs from source. For a global install, npm runs this without having installed the build's tools. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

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
await import("./build.mjs");
