/** Each resource's Layer, beside its header. */
import { posix } from "node:path";
import type { InlayHint } from "vscode-languageserver/node";
import { firstUseOf } from "../features/cursor";
import type { Project } from "../features/project";
import { labelsOf } from "../layers/labels";
import { declarationsOf } from "../module/declare";
import type { Range } from "../text/lines";
import type { Handler } from "./session";

export const inlayHints: Handler = {
  capabilities: { inlayHintProvider: true },

  register(session) {
    const { connection, publisher, client } = session;
    const askedAbout = new Set<string>();
    connection.languages.inlayHint.on(async ({ textDocument, range }, token) => {
      const path = session.pathOf(textDocument);
      if (path === undefined) return [];
      const dir = posix.dirname(path);
      if (session.settings.inlayHints) await publisher.settled(dir);
      askedAbout.add(dir);
      return session.settings.inlayHints && !token.isCancellationRequested
        ? hintsIn(session.workspace, path, range)
        : [];
    });
    // A Layer can change with another file, or with the settings.
    publisher.onPublished((dir) => {
      if (askedAbout.delete(dir) && client.workspace?.inlayHint?.refreshSupport)
        connection.languages.inlayHint.refresh().catch(() => {});
    });
  },
};

function hintsIn(project: Project, path: string, { start, end }: Range): InlayHint[] {
  const resources = project.file(path)?.blocks.filter(({ type }) => type === "resource") ?? [];
  const found = resources.length > 0 ? firstUseOf(project, posix.dirname(path)) : undefined;
  if (!found) return [];
  const { root, use } = found;
  return resources.flatMap((block) => {
    const position = project.placeOf(block.header).range.end;
    if (position.line < start.line || position.line > end.line) return [];
    const node = root.graph.nodeAt(use, declarationsOf(block)[0]?.address ?? "");
    const labels = node && labelsOf(node, root);
    return labels ? { position, label: labels.layer, tooltip: labels.reason, paddingLeft: true } : [];
  });
}
