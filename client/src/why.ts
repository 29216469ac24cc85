/** The command "Why Does This Wait For…?": pick what the block under the cursor waits for, then walk the path. */
import { type Location, type QuickPickItem, type TextEditor, window, workspace } from "vscode";
import type { LanguageClient, Location as ProtocolLocation } from "vscode-languageclient/node";

interface WaitTargets {
  readonly from: string;
  readonly targets: readonly string[];
}

interface Step {
  readonly from: string;
  readonly to: string;
  readonly reason: string;
  readonly location: ProtocolLocation;
}

interface StepItem extends QuickPickItem {
  readonly location: Location;
}

export async function explainWait(client: LanguageClient, { document, selection }: TextEditor): Promise<void> {
  const cursor = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
  const waits = await client.sendRequest<WaitTargets | null>("tfstrata/waitTargets", cursor);
  if (!waits) return inform("Put the cursor in a resource, a data source, a module call, a local or an output.");
  if (waits.targets.length === 0) return inform(`${waits.from} waits for nothing.`);

  const target = await window.showQuickPick(waits.targets, { title: `Why does ${waits.from} wait for…?` });
  if (target === undefined) return;
  const path = await client.sendRequest<{ steps: Step[] } | null>("tfstrata/why", { ...cursor, target });
  if (!path) return inform(`${waits.from} no longer waits for ${target}.`);

  const chosen = await window.showQuickPick(
    path.steps.map((step, index) => stepItem(client, step, index)),
    {
      title: `Why ${waits.from} waits for ${target}`,
      placeHolder: "Pick a step to go to its source",
      matchOnDetail: true,
      onDidSelectItem: ({ location }: StepItem) =>
        window.showTextDocument(location.uri, { selection: location.range, preview: true, preserveFocus: true }),
    },
  );
  if (chosen) await window.showTextDocument(chosen.location.uri, { selection: chosen.location.range });
  else await window.showTextDocument(document, { selection });
}

function stepItem(client: LanguageClient, step: Step, index: number): StepItem {
  const location = client.protocol2CodeConverter.asLocation(step.location);
  return {
    label: `${index + 1}. ${step.from} → ${step.to}`,
    detail: withoutIcons(`${workspace.asRelativePath(location.uri)}:${location.range.start.line + 1} · ${step.reason}`),
    location,
  };
}

/** A quick pick draws `$(name)` as an icon. */
function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}

function inform(message: string): void {
  void window.showInformationMessage(message);
}
