/** The server's own watching, for a client that does none. */
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../support/built";
import { scratchFolder, writeFiles } from "../support/scratch";

const BROKEN = "locals {\n  a = var.nope\n}\n";
const SOUND = "locals {\n  a = 1\n}\n";
const codesIn = (server, name) =>
  expect.poll(() => server.diagnosticsIn(name)?.map(({ code }) => code), { timeout: 60_000 });

test("the folders inside a replaced folder are followed", async () => {
  const dir = scratchFolder({ "envs/prod/main.tf": BROKEN });
  const server = await startServer(dir);
  await codesIn(server, "envs/prod/main.tf").toEqual(["undeclared-reference"]);
  renameSync(join(dir, "envs"), join(dir, "old"));
  writeFiles(dir, { "envs/prod/main.tf": SOUND, "envs/prod/other.tf": "locals {\n  b = var.nope\n}\n" });
  await codesIn(server, "envs/prod/other.tf").toEqual(["undeclared-reference"]);
  await codesIn(server, "envs/prod/main.tf").toEqual([]);
  writeFiles(dir, { "envs/prod/main.tf": BROKEN });
  await codesIn(server, "envs/prod/main.tf").toEqual(["undeclared-reference"]);
});

test.each([
  ["moved away", (dir) => renameSync(dir, `${dir}-old`)],
  ["deleted", (dir) => rmSync(dir, { recursive: true })],
])("the workspace's own folder is followed after it is %s and made again", async (_how, remove) => {
  const dir = join(scratchFolder({ "infra/prod/main.tf": BROKEN }), "infra");
  const server = await startServer(dir);
  await codesIn(server, "prod/main.tf").toEqual(["undeclared-reference"]);
  remove(dir);
  await codesIn(server, "prod/main.tf").toEqual([]);
  writeFiles(dir, { "prod/main.tf": BROKEN });
  await codesIn(server, "prod/main.tf").toEqual(["undeclared-reference"]);
  writeFiles(dir, { "prod/main.tf": SOUND });
  await codesIn(server, "prod/main.tf").toEqual([]);
});

test("a module outside the workspace is followed once it is there", async () => {
  const top = scratchFolder({
    "infra/main.tf": `module "db" {\n  source = "../modules/db"\n}\nlocals {\n  b = module.db.host\n}\n`,
    "infra/other.tf": BROKEN,
  });
  const server = await startServer(join(top, "infra"));
  await codesIn(server, "other.tf").toEqual(["undeclared-reference"]);
  writeFiles(top, { "modules/db/main.tf": SOUND });
  await codesIn(server, "main.tf").toEqual(["undeclared-reference"]);
  writeFiles(top, { "modules/db/main.tf": 'output "host" {\n  value = 1\n}\n' });
  await codesIn(server, "main.tf").toEqual([]);
});
