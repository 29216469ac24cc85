/** The command "Why Does This Wait For…?": pick what the block under the cursor waits for, then walk the path. */
import { type Location, type QuickPickItem, type TextEditor, window, workspace } from "vscode";
import type { LanguageClient, Location as ProtocolLocation } from "vscode-languageclient/node";
import { showFile } from "./documents";

interface WaitTargets {
  readonly from: string;
  readonly targets: readonly string[];
  readonly root: string;
  readonly roots: readonly { readonly root: string; readonly name: string }[];
  readonly calls: readonly string[];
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

const NO_BLOCK = "Put the cursor in a resource, a data source, a module call, a local or an output.";

/** In a shared module, it asks which root unless one that calls the module is on show, and then which call. */
export async function explainWait(
  client: LanguageClient,
  editor: TextEditor,
  rootOnShow: string | undefined,
): Promise<void> {
  const cursor = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  const ask = (root: string | undefined, call?: string): Promise<WaitTargets | null> =>
    client.sendRequest("tfstrata/waitTargets", { ...cursor, root, call });

  let waits = await ask(rootOnShow);
  if (waits && waits.root !== rootOnShow && waits.roots.length > 1) {
    const items = waits.roots.map(({ root, name }) => ({ root, label: withoutIcons(name) }));
    const picked = await window.showQuickPick(items, { title: "Several roots call this module. In which?" });
    if (!picked) return;
    waits = await ask(picked.root);
  }
  if (!waits) return inform(NO_BLOCK);

  const { root, roots, calls } = waits;
  const name = roots.find((each) => each.root === root)?.name;
  let [call] = calls;
  if (calls.length > 1) {
    call = await window.showQuickPick(calls, {
      title: `${name} calls this module ${calls.length} times. In which call?`,
    });
    if (call === undefined) return;
    waits = await ask(root, call);
    if (!waits) return inform(`${name} no longer has this block in ${call}.`);
  }

  const { from, targets } = waits;
  if (targets.length === 0) return inform(`In ${name}, ${from} waits for nothing.`);
  const target = await window.showQuickPick(targets, { title: `In ${name}, why does ${from} wait for…?` });
  if (target === undefined) return;
  const path = await client.sendRequest<{ steps: Step[] } | null>("tfstrata/why", { ...cursor, root, call, target });
  if (!path) return inform(`In ${name}, ${from} no longer waits for ${target}.`);
  await walk(client, editor, path.steps, `In ${name}, why ${from} waits for ${target}`);
}

async function walk(
  client: LanguageClient,
  { document, selection }: TextEditor,
  steps: readonly Step[],
  title: string,
): Promise<void> {
  const chosen = await window.showQuickPick(
    steps.map((step, index) => stepItem(client, step, index)),
    {
      title,
      placeHolder: "Pick a step to go to its source",
      matchOnDetail: true,
      onDidSelectItem: ({ location }: StepItem) =>
        showFile(location.uri, { selection: location.range, preview: true, preserveFocus: true }),
    },
  );
  if (chosen) await showFile(chosen.location.uri, { selection: chosen.location.range });
  else await showFile(document.uri, { selection });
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

/** A notification makes a link of "[text](command:…)", and a root's name is any folder's. */
function inform(message: string): void {
  void window.showInformationMessage(message.replaceAll("](", "] ("));
}
