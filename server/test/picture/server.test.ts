/** What the language server gives to the views. */
import { expect, test } from "vitest";
import { startServer } from "../support/built";
import { scratchFolder } from "../support/scratch";

const FILES = {
  "a/main.tf": 'module "m" { source = "../m" }\n',
  "b/main.tf": 'module "m" { source = "../m" }\n',
  "m/main.tf": 'resource "aws_sqs_queue" "q" { kms_master_key_id = local.key }\nresource "aws_kms_key" "k" {}\n',
  "m/locals.tf": 'locals { key = "alias/x" }\n',
};
const READS_KEY = "locals { key = aws_kms_key.k.id }\n";

test("the picture stays with its root, is sent once for each version, and is said to be stale once", async () => {
  const server = await startServer(scratchFolder(FILES));
  const ask = (name, more) => server.connection.sendRequest("tfstrata/picture", { uri: server.uriOf(name), ...more });
  let notices = 0;
  server.connection.onNotification("tfstrata/pictureStale", () => notices++);
  await server.open("m/locals.tf");
  const { root, name, version, picture } = await ask("b/main.tf");
  expect([name, picture.links]).toEqual(["b", []]);
  expect(await ask("m/main.tf", { root, version })).toEqual({ root, name, version });

  const before = notices;
  await server.change("m/locals.tf", "locals { key = local.gone }\n");
  await expect.poll(() => notices, { timeout: 60_000 }).toBe(before + 1);
  await server.change("m/locals.tf", READS_KEY);
  await server.request("textDocument/codeAction", "m/locals.tf", {
    range: { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } },
    context: { diagnostics: [] },
  });
  expect(notices).toBe(before + 1);
  expect((await ask("m/main.tf", { root, version })).picture.links).toMatchObject([{ to: "module.m.aws_kms_key.k" }]);
});

test("the badges are refreshed when another file changes a Layer", async () => {
  const capabilities = { workspace: { inlayHint: { refreshSupport: true } } };
  const server = await startServer(scratchFolder(FILES), { capabilities });
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 99 } };
  const badges = () => server.request("textDocument/inlayHint", "m/main.tf", { range });
  await server.open("m/locals.tf");
  expect(await badges()).toMatchObject([{ label: "Independent", position: { line: 0, character: 28 } }]);

  const refreshed = new Promise((resolve) =>
    server.connection.onRequest("workspace/inlayHint/refresh", () => resolve(null)),
  );
  await server.change("m/locals.tf", READS_KEY);
  await refreshed;
  expect(await badges()).toMatchObject([{ label: "Dependent" }]);
});
