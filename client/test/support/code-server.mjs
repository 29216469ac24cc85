/** Real VS Code for tests and screenshots: code-server on loopback, shown in headless Chromium. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { createProfile } from "./profile.mjs";
import { programs, projectRoot } from "./programs.mjs";

export const hasEditor = Boolean(programs["code-server"] && programs.chromium);

/** Long enough for a busy machine. Nothing waits this long unless it is about to fail. */
export const patience = 120_000;

/**
 * Opens a copy of `folder`, calls `use({ page, workspace })`, then ends the editor and deletes the copy.
 *
 * - `file`: a file to open, relative to the folder.
 * - `vsix`: a package to install. Without one, the checkout's last build is loaded.
 * - `extensions`: folders of more extensions to install.
 * - `settings`, `viewport`, `scale`: the user's settings and the window.
 * - `committed`: makes the copy a git repository, with one commit on `main`.
 * - `korean`: starts the editor in Korean. VS Code's own words stay English.
 * - `untrusted`: leaves Workspace Trust on.
 * - `payload`, `prepare(page)`: more start-up options for the workbench, and a hook before it loads.
 */
export async function withEditor(options, use) {
  const { vsix, viewport = { width: 1280, height: 800 }, scale = 1 } = options;
  const profile = createProfile(options);
  // code-server's launcher takes `node` from PATH, and needs the one that it came with.
  const PATH = dirname(programs["code-server"]) + delimiter + process.env.PATH;
  const env = { PATH, HOME: profile.home, EXTENSIONS_GALLERY: "{}" };
  let server;
  let browser;
  try {
    if (vsix) execFileSync(programs["code-server"], [...profile.args, "--install-extension", vsix], { env });
    server = spawn(programs["code-server"], [...profile.args, ...serverFlags(options)], { env, detached: true });
    const host = await listeningHost(server);
    browser = await chromium.launch({ executablePath: programs.chromium, args: browserFlags });
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale });
    page.setDefaultTimeout(patience);
    await options.prepare?.(page);
    await page.goto(workbenchUrl(host, profile.workspace, options));
    return await use({ page, workspace: profile.workspace });
  } finally {
    await browser?.close();
    if (server?.exitCode === null) {
      process.kill(-server.pid, "SIGKILL");
      await once(server, "exit");
    }
    rmSync(profile.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

const browserFlags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

function serverFlags({ untrusted, korean }) {
  const disabled = ["telemetry", "update-check", "getting-started-override", "proxy"];
  if (!untrusted) disabled.push("workspace-trust");
  const locale = `--locale=${korean ? "ko" : "en"}`;
  return ["--bind-addr=127.0.0.1:0", "--auth=none", locale, ...disabled.map((name) => `--disable-${name}`)];
}

function listeningHost(server) {
  return new Promise((resolve, reject) => {
    let output = "";
    function read(chunk) {
      output += chunk;
      const host = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (host) resolve(host);
    }
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", reject);
    server.on("exit", () => reject(new Error(`code-server ended:\n${output}`)));
  });
}

function workbenchUrl(host, workspace, { file, vsix, payload = [] }) {
  const paths = [
    ...(vsix ? [] : [["extensionDevelopmentPath", projectRoot]]),
    ...(file ? [["openFile", join(workspace, file)]] : []),
    ...payload,
  ];
  const entries = paths.map(([key, path]) => [key, `vscode-remote://${host}${path}`]);
  return `http://${host}/?${new URLSearchParams({ folder: workspace, payload: JSON.stringify(entries) })}`;
}
