/** The command "Show Rollout Plan": the plan of the current file's root, as a new document. */

import { commands, type QuickPickItem, type TextDocument, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import { warn } from "./warn";

type Answer = { readonly text: string } | { readonly refusal: string } | { readonly roots: readonly string[] };

const FORMATS: readonly (QuickPickItem & { readonly format: string; readonly language: string })[] = [
  { label: "Markdown", description: say("rollout-command.markdown"), format: "markdown", language: "markdown" },
  { label: "GitHub Actions", description: say("rollout-command.workflow"), format: "github-actions", language: "yaml" },
  { label: "JSON", description: say("rollout-command.json"), format: "json", language: "json" },
];

/** A key binding may pass the format, and is then not asked for it. */
export async function showRollout(
  client: LanguageClient,
  document: TextDocument,
  environment: string | undefined,
  wanted?: unknown,
): Promise<void> {
  const chosen =
    FORMATS.find(({ format }) => format === wanted) ??
    (await window.showQuickPick(FORMATS, { title: say("rollout-command.title") }));
  if (!chosen) return;
  const params = { uri: client.code2ProtocolConverter.asUri(document.uri), format: chosen.format, environment };
  let answer = await client.sendRequest<Answer>("tfstrata/rollout", params);
  if ("roots" in answer) {
    const root = await window.showQuickPick(answer.roots, { title: say("rollout-command.which-root") });
    if (root === undefined) return;
    answer = await client.sendRequest<Answer>("tfstrata/rollout", { ...params, root });
  }
  if ("refusal" in answer) warn(answer.refusal);
  if (!("text" in answer)) return;
  const plan = await workspace.openTextDocument({ content: answer.text, language: chosen.language });
  await window.showTextDocument(plan);
  if (chosen.format === "markdown") await commands.executeCommand("markdown.showPreview", plan.uri);
}
