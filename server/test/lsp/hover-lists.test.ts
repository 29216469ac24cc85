import { expect, test } from "vitest";
import { startServer } from "../support/built";
import { scratchFolder } from "../support/scratch";

const readers = Array.from({ length: 15 }, (_, at) => `resource "a_b" "r${at}" { x = a_b.hub.id }\n`);
const FILES = { "main.tf": `resource "a_b" "hub" {}\n${readers.join("")}` };

async function hoverFor(commands) {
  const capabilities = {
    textDocument: { hover: { contentFormat: ["markdown"] } },
    experimental: { commands: { commands } },
  };
  const server = await startServer(scratchFolder(FILES), { capabilities });
  await server.open("main.tf");
  const { contents } = await server.request("textDocument/hover", "main.tf", { position: { line: 0, character: 17 } });
  return { server, text: contents.value };
}

test("a cut list links to all of it, in an editor that can show that", async () => {
  expect((await hoverFor([])).text).toMatch(/\) and 3 more/);
  const { server, text } = await hoverFor(["tfstrata.showHoverList"]);
  const [, query] = /and \[3 more\]\(command:tfstrata\.showHoverList\?([^)]+)\)/.exec(text);
  const [params] = JSON.parse(decodeURIComponent(decodeURIComponent(query)));
  const items = await server.connection.sendRequest("tfstrata/hoverList", params);
  expect(items).toHaveLength(15);
  expect(items).toContainEqual({
    name: "a_b.r14",
    location: expect.objectContaining({ uri: server.uriOf("main.tf") }),
  });
  expect(await server.connection.sendRequest("tfstrata/hoverList", { ...params, list: 9 })).toBeNull();
});
