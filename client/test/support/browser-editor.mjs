/**
 * VS Code with nothing behind it: its web workbench, which code-server ships, from a server of static files.
 * There is no remote extension host, so extensions run in the browser's workers or not at all.
 */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { patience } from "./code-server.mjs";
import { quietSettings } from "./profile.mjs";
import { programs, projectRoot } from "./programs.mjs";

export const hasBrowserEditor = Boolean(programs.workbench && programs.chromium);

/**
 * Opens `files`, texts by name, as the folder `memory://host/my repo#`, and calls `use({ page, execute, requested })`.
 * `execute` runs a command by its id, and `requested` lists the paths that the browser has asked for.
 */
export async function withBrowserEditor({ files, open }, use) {
  const requested = [];
  const server = createServer((request, response) => {
    requested.push(request.url);
    answer(request, response, files);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  let browser;
  try {
    const args = ["--disable-gpu", "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    browser = await chromium.launch({ executablePath: programs.chromium, args });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(patience);
    await page.goto(`http://127.0.0.1:${server.address().port}/?open=${open}`);
    const execute = (...given) => page.evaluate((all) => globalThis.commands.executeCommand(...all), given);
    return await use({ page, execute, requested });
  } finally {
    await browser?.close();
    server.close();
  }
}

const MOUNTS = {
  vscode: programs.workbench,
  tfstrata: projectRoot,
  memory: join(projectRoot, "test-fixtures/memory-files-extension"),
};

function answer(request, response, files) {
  const [, first, rest] = /^\/([^/?]*)(.*)/.exec(request.url);
  response.setHeader("Access-Control-Allow-Origin", "*");
  if (first === "") response.setHeader("Content-Type", "text/html").end(PAGE);
  else if (request.url === SCRIPT) response.setHeader("Content-Type", "text/javascript").end(workbenchScript());
  else if (first === "files.json") response.end(JSON.stringify(files));
  else if (MOUNTS[first]) sirv(MOUNTS[first], { dev: true })(Object.assign(request, { url: rest }), response);
  else response.writeHead(404).end();
}

const SCRIPT = "/vscode/out/vs/workbench/workbench.web.main.internal.js";

/** code-server's build keeps the user's settings on its server. This puts them back into the browser, as VS Code has them. */
function workbenchScript() {
  const script = readFileSync(SCRIPT.replace("/vscode", programs.workbench), "utf8");
  return script.replace(/(?<=\(this\.userDataPath\)\.with\(\{scheme:\w+\.)vscodeRemote/, "vscodeUserData");
}

const PAGE = `<!doctype html>
<meta charset="utf-8">
<link rel="stylesheet" href="/vscode/out/vs/workbench/workbench.web.main.internal.css">
<script>globalThis._VSCODE_FILE_ROOT = location.origin + "/vscode/out/";</script>
<script type="module" src="/vscode/out/nls.messages.js"></script>
<script type="module">
  import { commands, create, URI } from "${SCRIPT}";
  // As from a marketplace, the extensions come from another origin than the editor.
  const extensionAt = (path) => URI.parse("http://localhost:" + location.port + path);
  const open = new URLSearchParams(location.search).get("open");
  globalThis.commands = commands;
  create(document.body, {
    additionalBuiltinExtensions: ["/tfstrata", "/memory"].map(extensionAt),
    configurationDefaults: ${JSON.stringify(quietSettings)},
    userDataPath: "/data",
    isEnabledCoderGettingStarted: false,
    isEnabledFileDownloads: false,
    isEnabledFileUploads: false,
    webviewEndpoint: location.origin + "/vscode/out/vs/workbench/contrib/webview/browser/pre/",
    workspaceProvider: {
      workspace: { folderUri: URI.parse("memory://host/my%20repo%23") },
      payload: [["openFile", "memory://host/my%20repo%23/" + open]],
      trusted: true,
      open: async () => false,
    },
  });
</script>`;
