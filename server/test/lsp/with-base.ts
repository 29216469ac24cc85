import { expect } from "vitest";
import { startServer } from "../support/built";

export const poll = (read) => expect.poll(read, { timeout: 60_000 });
export const bucket = (name, cloudName = name) =>
  `resource "aws_s3_bucket" "${name}" {\n  bucket = "${cloudName}"\n}\n`;
export const policy =
  'resource "aws_s3_bucket_policy" "logs" {\n  bucket = aws_s3_bucket.logs.id\n  policy = "{}"\n}\n';
export const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`;

export async function serve(dir, tfstrata = {}, params = {}) {
  const server = await startServer(dir, { initializationOptions: { tfstrata }, ...params });
  const popUps = [];
  server.connection.onNotification("window/showMessage", ({ message }) => popUps.push(message));
  const changes = async () => {
    await poll(async () => (await server.connection.sendRequest("tfstrata/changes")).isWorking).toBe(false);
    return server.connection.sendRequest("tfstrata/changes");
  };
  return {
    ...server,
    popUps,
    changes,
    base: async () => (await changes()).base,
    listed: async () =>
      (await changes()).roots.flatMap(({ name, changes }) =>
        changes.map(({ verb, address }) => `${name}: ${verb} ${address}`),
      ),
    codesIn: (name) => server.diagnosticsIn(name)?.map(({ code }) => code),
    configure: (settings) =>
      server.connection.sendNotification("workspace/didChangeConfiguration", { settings: { tfstrata: settings } }),
  };
}
