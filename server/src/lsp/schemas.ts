/** The request `tfstrata/schemas`: keeps the schemas of the providers of the root that a file belongs to. */
import { posix } from "node:path";
import { ErrorCodes, ResponseError } from "vscode-languageserver/node";
import type { SchemasKept } from "../host/keep-schemas";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import type { SchemasAnswer, SchemasParams } from "./schemas-protocol";
import type { Handler, Session } from "./session";

export const schemas: Handler = {
  capabilities: {},

  register(session) {
    session.connection.onRequest<SchemasAnswer, void>(
      "tfstrata/schemas",
      (params: Partial<SchemasParams> | undefined) =>
        typeof params?.uri === "string"
          ? answer(session, { ...params, uri: params.uri })
          : new ResponseError(ErrorCodes.InvalidParams, say("schemas.no-uri")),
    );
  },
};

async function answer(session: Session, { uri, root: wanted }: SchemasParams): Promise<SchemasAnswer> {
  const { disk, machine } = session.host;
  if (!machine) return { refusal: say("virtual.no-schemas") };
  // Terraform starts the providers, which are programs that the workspace brings along.
  if (!session.settings.isTrusted) return { refusal: say("schemas.not-trusted") };
  const path = session.pathOf({ uri });
  if (path === undefined) return { refusal: say("request.unsaved-file") };
  const roots = session.workspace.rootDirsReaching(posix.dirname(path));
  const dir = roots.length > 1 ? roots.find((each) => each === wanted) : (roots[0] ?? posix.dirname(path));
  if (dir === undefined) return { roots };
  const dialect = session.workspace.rootAt(dir)?.plan.inputs.dialect;
  if (!dialect) return { refusal: say("request.no-root") };

  // Terraform's answer takes seconds to come and to read, and tens of megabytes.
  const worker = machine.newWorker();
  const result = (await worker
    .run({ kind: "schemas", order: { dir, dialect } })
    .finally(() => worker.stop())) as SchemasKept;
  if ("refusal" in result) return result;
  session.workspace.changedOnDisk(result.kept.map(({ path }) => disk.realPath(path) ?? path));
  session.publisher.changed(undefined);
  const providers = listed(result.kept.map(({ source, version }) => `${source} ${version}`));
  return { summary: say("schemas.kept", { providers }) };
}
