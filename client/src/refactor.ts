/** Carries out a refactoring: asks where the blocks go, and shows the result before anything changes. */
import { commands, ProgressLocation, type TextDocument, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Selection } from "../../server/src/features/refactor/plan";
import {
  type BlocksKind,
  type RefactorAnswer,
  type RefactorParams,
  suggestedTarget,
} from "../../server/src/lsp/refactor-protocol";
import { listed } from "../../server/src/messages/listed";
import { say, sentences } from "../../server/src/messages/say";
import { previewCommand } from "./review";
import { warn } from "./warn";

export async function refactor(client: LanguageClient, given: RefactorParams): Promise<void> {
  const params = await withTarget(given);
  if (!params) return;
  const answer = await window.withProgress({ location: ProgressLocation.Window, title: say("refactor.checking") }, () =>
    client.sendRequest<RefactorAnswer>("tfstrata/refactor", params),
  );
  if ("refused" in answer) return warn(answer.refused);
  const isPlain =
    params.kind === "at-place" && answer.reviews.length === 0 && answer.edit.documentChanges?.length === 1;
  if (isPlain) await workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(answer.edit));
  else await commands.executeCommand(previewCommand, answer);
}

/** For boxes picked in the graph of the root in `dir`. */
export async function refactorPicked(client: LanguageClient, dir: string, addresses: readonly string[]): Promise<void> {
  const isOneCall = addresses.length === 1 && /(^|\.)module\.[^.]+$/.test(addresses[0] ?? "");
  const kinds: BlocksKind[] = ["extract-module", "move-to-root"];
  if (isOneCall || addresses.length > 1) kinds.push(isOneCall ? "inline-module" : "merge");
  const items = kinds.map((each) => ({ label: say(`refactor.${each}`), each }));
  const chosen = await window.showQuickPick(items, { title: listed(addresses) });
  if (chosen) await refactor(client, { kind: chosen.each, dir, addresses });
}

/** Proposes the cut for a root that needs two applies. */
export async function splitStack(client: LanguageClient, document: TextDocument): Promise<void> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  const cut = await client.sendRequest<Selection | null>("tfstrata/proposedCut", { textDocument });
  if (cut) await refactor(client, { kind: "move-to-root", ...cut });
  else warn(say("refactor.no-cut"));
}

async function withTarget(params: RefactorParams): Promise<RefactorParams | undefined> {
  if (params.kind !== "extract-module" && params.kind !== "move-to-root") return params;
  if (params.target !== undefined) return params;
  const target = await window.showInputBox({
    title: say(`refactor.${params.kind}`),
    value: suggestedTarget(params),
    prompt: sentences(
      say(params.kind === "extract-module" ? "refactor.ask-module" : "refactor.ask-root"),
      say("refactor.moves", { addresses: listed(params.addresses, 8) }),
    ),
  });
  return target?.trim() ? { ...params, target: target.trim() } : undefined;
}
