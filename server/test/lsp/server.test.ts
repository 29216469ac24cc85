import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { startServer } from "../support/built";
import { scratchFolder, writeFiles } from "../support/scratch";

const A = "locals {\n  a = local.b\n}\n";
const B = "locals {\n  b = local.a\n}\n";
const REDUNDANT = 'resource "a_b" "x" {}\nresource "a_b" "y" {\n  id = a_b.x.id\n\n  depends_on = [a_b.x]\n}\n';
const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });
const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
const codesIn = (server, name) =>
  expect.poll(() => server.diagnosticsIn(name)?.map(({ code }) => code), { timeout: 60_000 });

test("an unsaved edit in one file updates another, and closing drops it", async () => {
  const server = await startServer(scratchFolder({ "50% #1/a.tf": A, "50% #1/b.tf": B }));
  await codesIn(server, "50% #1/b.tf").toEqual(["cycle"]);
  await server.open("50% #1/a.tf");
  await server.change("50% #1/a.tf", "1", range(1, 6, 13));
  await codesIn(server, "50% #1/b.tf").toEqual([]);
  await server.close("50% #1/a.tf");
  await codesIn(server, "50% #1/b.tf").toEqual(["cycle"]);
});

test("it follows the disk and the settings file by itself, for a client that offers nothing", async () => {
  const dir = scratchFolder({ "a.tf": A });
  const server = await startServer(dir);
  await codesIn(server, "a.tf").toEqual(["undeclared-reference"]);
  writeFiles(dir, { "b.tf": B });
  await codesIn(server, "a.tf").toEqual(["cycle"]);
  writeFiles(dir, { ".tfstrata.json": '{ "rules": { "cycle": "off", "cycel": "off" } }' });
  await codesIn(server, "a.tf").toEqual([]);
  await codesIn(server, ".tfstrata.json").toEqual(["invalid-settings"]);
  rmSync(join(dir, ".tfstrata.json"));
  await codesIn(server, "a.tf").toEqual(["cycle"]);
  await codesIn(server, ".tfstrata.json").toEqual([]);
});

test("a lone file is checked with its folder", async () => {
  const server = await startServer(scratchFolder({ "a.tf": A, "b.tf": B }), { workspaceFolders: null });
  await server.open("a.tf");
  await codesIn(server, "a.tf").toEqual(["cycle"]);
});

test("a branch switch of 3,000 files is followed", async () => {
  const branch = (b) =>
    Object.fromEntries(
      [...Array(1500).keys()].flatMap((n) => [
        [`r${n}/a.tf`, A],
        [`r${n}/b.tf`, b],
      ]),
    );
  const dir = scratchFolder(branch(B));
  const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const server = await startServer(dir, { capabilities });
  let status: unknown;
  server.connection.onNotification("tfstrata/status", (sent) => (status = sent));
  await expect.poll(() => status, { timeout: 120_000 }).toMatchObject({ state: "ready", errors: 3000 });
  const other = branch("locals {\n  b = 1\n}\n");
  writeFiles(dir, other);
  const changes = Object.keys(other).map((name) => ({ uri: server.uriOf(name), type: 2 }));
  await server.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  await expect.poll(() => status, { timeout: 120_000 }).toMatchObject({ state: "ready", errors: 0, roots: 1500 });
});

test("a finding is faded, and offers its fix, then the ignore comments; fix all takes the safe ones", async () => {
  const server = await startServer(scratchFolder({ "a.tf": REDUNDANT }));
  await server.open("a.tf");
  await codesIn(server, "a.tf").toEqual(["depends-on-redundant"]);
  expect(server.diagnosticsIn("a.tf")[0].tags).toEqual([1]);
  const actions = (only) =>
    server.request("textDocument/codeAction", "a.tf", { range: range(4, 17, 17), context: { diagnostics: [], only } });
  const textAfter = ({ edit }) => applied(REDUNDANT, edit.changes[server.uriOf("a.tf")]);
  const [fix, here, inFile] = await actions(undefined);
  expect(fix.isPreferred).toBe(true);
  expect(textAfter(fix)).not.toContain("depends_on");
  expect(textAfter(here)).toContain("  # tfstrata-ignore: depends-on-redundant\n  depends_on");
  expect(textAfter(inFile)).toBe(`# tfstrata-ignore-file: depends-on-redundant\n${REDUNDANT}`);
  expect((await actions(["source.fixAll"])).map(textAfter)).toEqual([textAfter(fix)]);
});

test("an editor that can wait for an edit gets that of an ignore comment once it is picked", async () => {
  const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ["edit"] } } } };
  const server = await startServer(scratchFolder({ "a.tf": REDUNDANT }), { capabilities });
  await server.open("a.tf");
  const params = { range: range(4, 17, 17), context: { diagnostics: [], only: ["quickfix"] } };
  const [, here, inFile] = await server.request("textDocument/codeAction", "a.tf", params);
  expect(here.edit).toBeUndefined();
  const textAfter = async (action) => {
    const { edit } = await server.connection.sendRequest("codeAction/resolve", action);
    return applied(REDUNDANT, edit.changes[server.uriOf("a.tf")]);
  };
  expect(await textAfter(here)).toContain("  # tfstrata-ignore: depends-on-redundant\n  depends_on");
  expect(await textAfter(inFile)).toBe(`# tfstrata-ignore-file: depends-on-redundant\n${REDUNDANT}`);
});

test("a refused rename is an error with its reason", async () => {
  const server = await startServer(scratchFolder({ "a.tf": A, "b.tf": B }));
  const position = { line: 1, character: 2 };
  expect(await server.request("textDocument/prepareRename", "a.tf", { position })).toEqual({
    range: range(1, 2, 3),
    placeholder: "a",
  });
  await expect(server.request("textDocument/rename", "a.tf", { position, newName: "b" })).rejects.toThrow(
    /already declared/,
  );
});

test("a rename that needs review asks for confirmation, and says why", async () => {
  const backend = 'terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "net"\n  }\n}\n';
  const reader = `data "terraform_remote_state" "net" {\n  backend = "s3"\n  config = { bucket = "b", key = "net" }\n}
output "b" { value = try(data.terraform_remote_state.net.outputs.a, 0) }\n`;
  const dir = scratchFolder({ "net/a.tf": `output "a" { value = 1 }\n${backend}`, "app/a.tf": reader });
  const workspaceEdit = { documentChanges: true, changeAnnotationSupport: {} };
  const server = await startServer(dir, { capabilities: { workspace: { workspaceEdit } } });
  const shown = [];
  server.connection.onNotification("window/showMessage", ({ message }) => shown.push(message));
  const position = { line: 0, character: 8 };
  const edit = await server.request("textDocument/rename", "net/a.tf", { position, newName: "c" });
  expect(edit.documentChanges).toHaveLength(2);
  expect(edit.changeAnnotations.review).toMatchObject({ label: "Rename to c", needsConfirmation: true });
  await expect
    .poll(() => shown)
    .toEqual([expect.stringMatching(/fallback value.*Apply this stack before you plan app/)]);
});

test("beside another extension, only what is ours is served", async () => {
  const dir = scratchFolder({ "a.tf": "locals {\na=local.b\n}\n", "b.tf": B });
  const params = {
    position: { line: 1, character: 8 },
    context: { includeDeclaration: true },
    options: {},
    newName: "c",
    query: "b",
  };
  const shared = ["definition", "references", "documentSymbol", "completion", "formatting"].map(
    (name) => `textDocument/${name}`,
  );
  const ours = ["hover", "rename", "prepareCallHierarchy"].map((name) => `textDocument/${name}`);
  const served = async (otherExtensionActive) => {
    const server = await startServer(dir, { initializationOptions: { tfstrata: { otherExtensionActive } } });
    const methods = [...shared, "workspace/symbol", ...ours];
    const answers = await Promise.all(methods.map((method) => server.request(method, "a.tf", params)));
    return methods.filter((_method, index) => Object.keys(answers[index] ?? {}).length > 0);
  };
  expect(await served(false)).toEqual([...shared, "workspace/symbol", ...ours]);
  expect(await served(true)).toEqual(ours);
});

test("Helix is watched for, and reads the related places in the message", async () => {
  const dir = scratchFolder({ "a.tf": A });
  const capabilities = {
    workspace: { didChangeWatchedFiles: { dynamicRegistration: true } },
    textDocument: { publishDiagnostics: { versionSupport: true } },
  };
  const server = await startServer(dir, { capabilities, clientInfo: { name: "helix" } });
  await codesIn(server, "a.tf").toEqual(["undeclared-reference"]);
  writeFiles(dir, { "b.tf": B });
  await codesIn(server, "a.tf").toEqual(["cycle"]);
  const [{ message, relatedInformation }] = server.diagnosticsIn("a.tf");
  expect([message, relatedInformation]).toEqual([expect.stringContaining("\nb.tf:2: "), undefined]);
});

test("an editor that can wait gets a fix's edit, checked, once it is picked", async () => {
  const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ["edit"] } } } };
  const server = await startServer(scratchFolder({ "a.tf": REDUNDANT }), { capabilities });
  await server.open("a.tf");
  const context = { diagnostics: [], only: ["quickfix"] };
  const [action] = await server.request("textDocument/codeAction", "a.tf", { range: range(4, 17, 17), context });
  expect(action.edit).toBeUndefined();
  const { edit, command } = await server.connection.sendRequest("codeAction/resolve", action);
  expect(command).toBeUndefined();
  expect(applied(REDUNDANT, edit.changes[server.uriOf("a.tf")])).not.toContain("depends_on");
  await server.change("a.tf", `\n${REDUNDANT}`);
  await expect(server.connection.sendRequest("codeAction/resolve", action)).rejects.toThrow("The text has changed");
});

test("an editor that can wait gets a split's edit, or why there is none, once it is picked", async () => {
  const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ["edit"] } } } };
  const bucket = 'resource "aws_s3_bucket" "b" {\n  policy = <<EOT\n{}\nEOT\n}\n';
  const server = await startServer(scratchFolder({ "a.tf": bucket }), { capabilities });
  await server.open("a.tf");
  const context = { diagnostics: [], only: ["refactor.rewrite"] };
  const [action] = await server.request("textDocument/codeAction", "a.tf", { range: range(0, 3, 3), context });
  expect(action.edit).toBeUndefined();
  const resolve = () => server.connection.sendRequest("codeAction/resolve", action);
  expect(applied(bucket, (await resolve()).edit.changes[server.uriOf("a.tf")])).toContain("aws_s3_bucket_policy");
  await server.change("a.tf", bucket.replace("\n", "\r\n"));
  const { edit, command } = await resolve();
  expect([edit, command.arguments]).toEqual([undefined, [expect.stringContaining("both LF and CRLF")]]);
  await server.change("a.tf", bucket.replace('"b"', '"c"'));
  await expect(resolve()).rejects.toThrow("The text has changed");
});
