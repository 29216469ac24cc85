/** Documents that stay open after their files are moved or deleted. */
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../support/built";
import { scratchFolder, writeFiles } from "../support/scratch";

const DECLARES = "locals {\n  a = 1\n}\n";
const EDITED = "locals {\n  a = 2\n}\n";
const USES = "locals {\n  b = local.a\n}\n";
const FILES = { "app/a.tf": DECLARES, "app/main.tf": USES };

/** A server with `app/a.tf` open, whose client reports the changes on disk. */
async function editing(files = FILES, text = DECLARES) {
  const dir = scratchFolder(files);
  const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const server = await startServer(dir, { capabilities });
  await server.open("app/a.tf", text);
  const declaringFiles = async () =>
    (await server.connection.sendRequest("workspace/symbol", { query: "local.a" }))
      .filter(({ name }) => name === "local.a")
      .map(({ location }) => location.uri.slice(server.uriOf(".").length).replace(/^\//, ""))
      .sort();
  // Each answer shows that the server has read all that was sent before.
  async function onDisk(change, ...names) {
    await declaringFiles();
    change();
    const changes = names.map((name) => ({ uri: server.uriOf(name), type: 2 }));
    await server.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  }
  return {
    server,
    declaringFiles,
    write: (name, content) => onDisk(() => writeFiles(dir, { [name]: content }), name),
    remove: (name) => onDisk(() => rmSync(join(dir, name), { recursive: true }), name),
    move: (from, to) => onDisk(() => renameSync(join(dir, from), join(dir, to)), from, to),
  };
}

const codesIn = (server, name) =>
  expect.poll(() => server.diagnosticsIn(name)?.map(({ code }) => code), { timeout: 60_000 });

test("a renamed file is not declared twice", async () => {
  const { server, move, write } = await editing();
  await move("app/a.tf", "app/b.tf");
  await write("app/b.tf", `${DECLARES}locals {\n  c = var.nope\n}\n`);
  await codesIn(server, "app/b.tf").toEqual(["undeclared-reference"]);
  await codesIn(server, "app/a.tf").toEqual([]);
});

test("a moved folder takes its findings along", async () => {
  const { server, move } = await editing({ "app/a.tf": USES }, USES);
  await codesIn(server, "app/a.tf").toEqual(["undeclared-reference"]);
  await move("app", "web");
  await codesIn(server, "web/a.tf").toEqual(["undeclared-reference"]);
  await codesIn(server, "app/a.tf").toEqual([]);
});

test("a deleted file counts again once it is typed in, and not after that is undone", async () => {
  const { server, remove } = await editing();
  await remove("app/a.tf");
  await codesIn(server, "app/main.tf").toEqual(["undeclared-reference"]);
  await server.change("app/a.tf", EDITED);
  await codesIn(server, "app/main.tf").toEqual([]);
  await server.change("app/a.tf", DECLARES);
  await codesIn(server, "app/main.tf").toEqual(["undeclared-reference"]);
});

test("a file that comes back is read from the editor again", async () => {
  const { remove, write, declaringFiles } = await editing();
  await remove("app/a.tf");
  expect(await declaringFiles()).toEqual([]);
  await write("app/a.tf", "");
  expect(await declaringFiles()).toEqual(["app/a.tf"]);
});

test.each([
  ["has unsaved changes", ["app/a.tf"], ({ server }) => server.change("app/a.tf", EDITED)],
  [
    "was edited and saved",
    [],
    async ({ server, write }) => {
      await server.change("app/a.tf", EDITED);
      await write("app/a.tf", EDITED);
    },
  ],
  [
    "was reloaded",
    [],
    async ({ server, write }) => {
      await write("app/a.tf", EDITED);
      await server.change("app/a.tf", EDITED);
    },
  ],
  ["is behind its file", [], ({ write }) => write("app/a.tf", EDITED)],
])("deleting the file of a document that %s leaves %j", async (_state, expected, prepare) => {
  const editor = await editing();
  await prepare(editor);
  await editor.remove("app/a.tf");
  expect(await editor.declaringFiles()).toEqual(expected);
});

test("a byte order mark and other line endings are no unsaved changes", async () => {
  const { remove, declaringFiles } = await editing({ "app/a.tf": "\uFEFFlocals {\r\n  a = 1\n}" });
  await remove("app/a.tf");
  expect(await declaringFiles()).toEqual([]);
});

test("a new document counts before it has a file", async () => {
  const { write, declaringFiles } = await editing({ "app/main.tf": USES });
  await write("app/other.tf", "");
  expect(await declaringFiles()).toEqual(["app/a.tf"]);
});
