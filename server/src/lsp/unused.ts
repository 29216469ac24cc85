/**
 * Unused names, as hints that the editor asks for. They are not findings, so no count, baseline or exit status holds
 * them, and no edit waits for them.
 */
import {
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  DocumentDiagnosticReportKind,
} from "vscode-languageserver/node";
import { unusedIn } from "../features/unused/find";
import { say } from "../messages/say";
import type { Handler, Session } from "./session";

export const unused: Handler = {
  capabilities: {
    diagnosticProvider: { identifier: "unused", interFileDependencies: true, workspaceDiagnostics: false },
  },

  register(session) {
    session.connection.languages.diagnostics.on(async ({ textDocument }, token) => {
      await session.publisher.idle();
      const path = token.isCancellationRequested ? undefined : session.pathOf(textDocument);
      const items = path === undefined ? [] : unusedHintsIn(session, path).map(({ diagnostic }) => diagnostic);
      return { kind: DocumentDiagnosticReportKind.Full, items };
    });
  },
};

export function unusedHintsIn({ workspace }: Session, path: string): { address: string; diagnostic: Diagnostic }[] {
  return unusedIn(workspace, path).map(({ address, kind, nameSpan, block }) => ({
    address,
    diagnostic: {
      range: workspace.placeOf(kind === "local" ? nameSpan : block.header).range,
      severity: DiagnosticSeverity.Hint,
      source: "tfstrata",
      message: say("unused.message", { address }),
      tags: [DiagnosticTag.Unnecessary],
    },
  }));
}
