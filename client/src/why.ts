/** The command "Why Does This Wait For…?": pick what the block under the cursor waits for, then walk the path. */

import { type TextEditor, window } from "vscode";
import type { LanguageClient, Location as ProtocolLocation } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import { inform, lineOf, type PlaceItem, pickPlace, withoutIcons } from "./pick-place";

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

/**
 * In a shared module it first asks for the root, unless a view shows one that calls the module, and then for the
 * call.
 */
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
    const picked = await window.showQuickPick(items, { title: say("why.which-root") });
    if (!picked) return;
    waits = await ask(picked.root);
  }
  if (!waits) return inform(say("why.no-block"));

  const { root, roots, calls } = waits;
  const name = roots.find((each) => each.root === root)?.name ?? root;
  let [call] = calls;
  if (calls.length > 1) {
    call = await window.showQuickPick(calls, {
      title: say("why.which-call", { root: name, count: calls.length }),
    });
    if (call === undefined) return;
    waits = await ask(root, call);
    if (!waits) return inform(say("why.block-gone", { root: name, call }));
  }

  const { from, targets } = waits;
  if (targets.length === 0) return inform(say("why.nothing", { root: name, from }));
  const target = await window.showQuickPick(targets, { title: say("why.which-target", { root: name, from }) });
  if (target === undefined) return;
  const path = await client.sendRequest<{ steps: Step[] } | null>("tfstrata/why", { ...cursor, root, call, target });
  if (!path) return inform(say("why.wait-gone", { root: name, from, target }));
  const items = path.steps.map((step, index) => stepItem(client, step, index));
  const title = say("why.title", { root: name, from, target });
  await pickPlace(editor, items, { title, placeHolder: say("why.pick-step") });
}

function stepItem(client: LanguageClient, step: Step, index: number): PlaceItem {
  const location = client.protocol2CodeConverter.asLocation(step.location);
  return {
    label: `${index + 1}. ${step.from} → ${step.to}`,
    detail: withoutIcons(`${lineOf(location)} · ${step.reason}`),
    location,
  };
}
