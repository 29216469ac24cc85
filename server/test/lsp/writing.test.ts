import { expect, test } from "vitest";
import { startServer, tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const FILES = { "a.tf": 'resource "aws_subnet" "a" {\n  \n  vpc_id = upper("a")\n}\nlocals {\n  spare = 1\n}\n' };
const at = (line, character) => ({ position: { line, character } });

test("a client gets snippets, commands and Markdown only if it declares them", async () => {
  const answers = async (capabilities) => {
    const server = await startServer(scratchFolder(FILES), { capabilities });
    const { items } = await server.request("textDocument/completion", "a.tf", at(1, 2));
    const { textEdit, command } = items.find(({ label }) => label === "cidr_block");
    const { contents } = await server.request("textDocument/hover", "a.tf", at(2, 3));
    return [textEdit.newText, command?.command, contents.kind];
  };
  expect(await answers({})).toEqual(["cidr_block", undefined, "plaintext"]);
  const textDocument = {
    completion: { completionItem: { snippetSupport: true } },
    hover: { contentFormat: ["markdown"] },
  };
  expect(await answers({ textDocument })).toEqual(["cidr_block = $0", undefined, "markdown"]);
  const command = "editor.action.triggerSuggest";
  expect((await answers({ textDocument, experimental: { commands: { commands: [command] } } }))[1]).toBe(command);
});

test("in the middle of a word, a client may choose whether the word's end stays", async () => {
  const editFor = async (insertReplaceSupport) => {
    const capabilities = { textDocument: { completion: { completionItem: { insertReplaceSupport } } } };
    const server = await startServer(scratchFolder(FILES), { capabilities });
    const { items } = await server.request("textDocument/completion", "a.tf", at(2, 13));
    return items.find(({ label }) => label === "lower").textEdit;
  };
  const upTo = (character) => ({ start: at(2, 11).position, end: at(2, character).position });
  expect(await editFor(true)).toEqual({ insert: upTo(13), replace: upTo(16), newText: "lower" });
  expect(await editFor(false)).toEqual({ range: upTo(13), newText: "lower" });
});

test("signature help and semantic tokens are left to another extension", async () => {
  const served = async (otherExtensionActive) => {
    const initializationOptions = { tfstrata: { otherExtensionActive } };
    const server = await startServer(scratchFolder(FILES), { initializationOptions });
    const help = await server.request("textDocument/signatureHelp", "a.tf", at(2, 17));
    const tokens = await server.request("textDocument/semanticTokens/full", "a.tf");
    return [help?.signatures[0].label, tokens?.data.slice(0, 3)];
  };
  expect(await served(false)).toEqual(["upper(text string) string", [0, 10, 10]]);
  expect(await served(true)).toEqual([undefined, undefined]);
});

test("an unused name is a dimmed hint with a fix, and no finding of the command", async () => {
  const dir = scratchFolder(FILES);
  const server = await startServer(dir);
  await server.open("a.tf");
  const { items } = await server.request("textDocument/diagnostic", "a.tf");
  expect(items).toMatchObject([{ severity: 4, tags: [1], message: "Nothing in this module uses local.spare." }]);
  const context = { diagnostics: [], only: ["quickfix"] };
  const actions = await server.request("textDocument/codeAction", "a.tf", { range: items[0].range, context });
  expect(actions).toMatchObject([{ title: "Remove local.spare", isPreferred: true }]);
  expect(tfstrata(dir, ["check", "--fail-on", "info"]).status).toBe(0);
});
