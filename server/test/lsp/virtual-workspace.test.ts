/** A workspace whose files the editor reads for the server. */
import { expect, test } from "vitest";
import { LIMITS } from "../../src/host/mirror";
import { startServer } from "../support/built";

const TOP = "vscode-vfs://github%2B7b/owner/repo";
const BROKEN = "locals {\n  a = var.nope\n}\n";
const VARIABLE = 'variable "size" {}\n\noutput "size" {\n  value = var.size\n}\n';
const CALLER = 'module "m" {\n  source = "../../../m"\n  size   = 1\n}\n';

/** `files` maps a name to its text, or to a function that answers for it. The test may change it. */
async function startOn(files, links = {}) {
  const asked = [];
  const answer = (method, { uri }) => {
    if (!method.startsWith("tfstrata/read")) return null;
    asked.push(uri);
    let name = decodeURIComponent(uri.slice(TOP.length + 1));
    for (const [link, target] of Object.entries(links)) name = name.replace(new RegExp(`^(${link}(/|$))+`), target);
    if (method === "tfstrata/readFile")
      return typeof files[name] === "function" ? files[name]() : (files[name] ?? null);
    const prefix = name && `${name}/`;
    const steps = [...Object.keys(files), ...Object.keys(links).map((link) => `${link}/.`)].flatMap((path) =>
      path.startsWith(prefix) ? [path.slice(prefix.length).split("/")] : [],
    );
    const entries = [...new Map(steps.map(([first, more]) => [first, more !== undefined]))];
    return entries.length > 0 ? entries.map(([name, isFolder]) => ({ name, isFolder, isLink: name in links })) : null;
  };
  const params = { workspaceFolders: [{ uri: TOP }], capabilities: { experimental: { virtualWorkspace: true } } };
  const { connection } = await startServer("/", params, answer);
  const [published, shown] = [[], []];
  connection.onNotification("textDocument/publishDiagnostics", (sent) => published.push(sent));
  connection.onNotification("window/showMessage", ({ message }) => shown.push(message));
  const uriOf = (name) => `${TOP}/${encodeURI(name)}`;
  const lastIn = (name) => published.findLast(({ uri }) => uri === uriOf(name))?.diagnostics;
  return {
    connection,
    asked,
    shown,
    uriOf,
    lastIn,
    /** Every code that was ever published. */
    allCodes: () => [...new Set(published.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)))],
    codesIn: (name) => expect.poll(() => lastIn(name)?.map(({ code }) => code), { timeout: 60_000 }),
    open: (name) =>
      connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri: uriOf(name), languageId: "terraform", version: 1, text: files[name] },
      }),
    changed: (name) =>
      connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [{ uri: uriOf(name), type: 2 }] }),
  };
}

test("only what analysis needs is read, and nothing is published from half of it", async () => {
  const server = await startOn({
    ".gitignore": "build/\n",
    "build/main.tf": BROKEN,
    "node_modules/a/main.tf": BROKEN,
    "README.md": "",
    "한 글/main.tf": 'module "m" {\n  source = "../../outside"\n}\n\noutput "a" {\n  value = var.a\n}\n',
    "한 글/variables.tf": 'variable "a" {}\n',
    "data/main.tf": 'resource "terraform_data" "a" {\n  for_each = jsondecode(file("deep/keys.json"))\n}\n',
    "data/deep/keys.json": "[1]",
  });
  await server.open("한 글/main.tf");
  await server.codesIn("data/main.tf").toEqual(["for-each-type"]);
  await server.codesIn("한 글/main.tf").toEqual([]);
  expect(server.allCodes()).toEqual(["for-each-type"]);
  expect(server.asked.filter((uri) => !uri.startsWith(TOP) || /build|node_modules|README/.test(uri))).toEqual([]);
  expect(new Set(server.asked).size).toBe(server.asked.length);
});

test("a rename that is asked for at once reaches a caller that is still on its way", async () => {
  const server = await startOn({ "m/main.tf": VARIABLE, "a/b/c/main.tf": CALLER });
  const { changes } = await server.connection.sendRequest("textDocument/rename", {
    textDocument: { uri: server.uriOf("m/main.tf") },
    position: { line: 0, character: 11 },
    newName: "amount",
  });
  expect(Object.keys(changes).sort()).toEqual(["a/b/c/main.tf", "m/main.tf"].map(server.uriOf));
});

test("a hover waits for a file that nothing has read before", async () => {
  const text = 'locals {\n  a = file("deep/a.txt")\n  b = local.a\n}\n';
  const server = await startOn({ "main.tf": text, "deep/a.txt": "from the file" });
  const at = { textDocument: { uri: server.uriOf("main.tf") }, position: { line: 2, character: 13 } };
  expect((await server.connection.sendRequest("textDocument/hover", at)).contents.value).toContain("from the file");
});

test("files and folders that are created, changed and deleted are followed", async () => {
  const files = { "a/main.tf": BROKEN };
  const server = await startOn(files);
  await server.codesIn("a/main.tf").toEqual(["undeclared-reference"]);
  files["a/variables.tf"] = 'variable "nope" {}\n';
  await server.changed("a/variables.tf");
  await server.codesIn("a/main.tf").toEqual([]);
  files["a/variables.tf"] = "";
  await server.changed("");
  await server.codesIn("a/main.tf").toEqual(["undeclared-reference"]);
  files["b/c/main.tf"] = BROKEN;
  await server.changed("b/c/main.tf");
  await server.codesIn("b/c/main.tf").toEqual(["undeclared-reference"]);
  delete files["b/c/main.tf"];
  await server.changed("b");
  await server.codesIn("b/c/main.tf").toEqual([]);
  files["b/c/main.tf"] = BROKEN;
  await server.changed("b");
  await server.codesIn("b/c/main.tf").toEqual(["undeclared-reference"]);
});

test("a file that cannot be read says why, and the rest is checked", async () => {
  const server = await startOn({
    "denied/main.tf": () => ({ cause: "denied" }),
    "failed/main.tf": () => Promise.reject(new Error("rate limit")),
    "binary/main.tf": "a\0b",
    "main.tf": BROKEN,
  });
  await server.codesIn("main.tf").toEqual(["undeclared-reference"]);
  for (const [dir, reason] of Object.entries({ denied: "permission denied", failed: "rate limit", binary: "UTF-8" })) {
    await server.codesIn(`${dir}/main.tf`).toEqual(["unreadable-file"]);
    expect(server.lastIn(`${dir}/main.tf`)[0].message).toContain(reason);
  }
});

test("a link that leads round in a loop is followed once", async () => {
  const server = await startOn({ "main.tf": BROKEN }, { loop: "" });
  await server.codesIn("loop/main.tf").toEqual(["undeclared-reference"]);
  expect(server.asked.filter((uri) => uri.includes("loop/loop"))).toEqual([]);
});

test("beyond the limit, it says so and checks the folders of open files", async () => {
  const many = Array.from({ length: LIMITS.files }, (_, index) => [`many/${index}.tf`, BROKEN]);
  const server = await startOn({
    ...Object.fromEntries(many),
    "m/main.tf": VARIABLE,
    "a/b/c/main.tf": CALLER.replace("size ", "other"),
  });
  await server.open("a/b/c/main.tf");
  await server.codesIn("a/b/c/main.tf").toContain("module-argument");
  expect(server.shown).toEqual([expect.stringContaining(`the limit is ${LIMITS.files} files`)]);
  expect(server.allCodes()).toEqual(["module-argument"]);
  expect(server.asked.length).toBeLessThan(100);
});

test("the base and the reading of schemas say that they are off", async () => {
  const { connection, uriOf } = await startOn({ "main.tf": BROKEN });
  const base = async () => (await connection.sendRequest("tfstrata/changes")).base;
  await expect.poll(base, { timeout: 60_000 }).toEqual({ state: "absent", message: expect.stringContaining("is off") });
  const { refusal } = await connection.sendRequest("tfstrata/schemas", { uri: uriOf("main.tf") });
  expect(refusal).toContain("is off");
});
