/** The command "Show Impact": all that would follow from the block under the cursor, then why. */
import { type TextEditor, ThemeIcon, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { ImpactAnswer, ImpactChoice, ListedStep } from "../../server/src/lsp/changes-protocol";
import { say } from "../../server/src/messages/say";
import { CHANGE_ICONS } from "./change-icons";
import { inform, lineOf, type PlaceItem, pickPlace, withoutIcons } from "./pick-place";

export async function showImpact(
  client: LanguageClient,
  { document, selection }: TextEditor,
  rootOnShow: string | undefined,
  environment: string | undefined,
): Promise<void> {
  const cursor = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
  const impact = await chosenImpact(
    (choice) => client.sendRequest("tfstrata/impact", { ...cursor, ...choice, environment }),
    rootOnShow,
  );
  if (!impact) return;
  const { summary, unseen, notes, readers } = impact;
  const inReaders = readers.flatMap(({ name, changes: own }) =>
    own.map((each) => ({ ...each, address: `${name}: ${each.address}` })),
  );
  const changes = [...impact.changes, ...inReaders];
  if (changes.length + unseen.length === 0) return inform(summary);

  function stepItem({ message, location: sent }: ListedStep, icon: string): PlaceItem {
    const location = sent && client.protocol2CodeConverter.asLocation(sent);
    const detail = location && withoutIcons(lineOf(location));
    return { label: withoutIcons(message), detail, iconPath: new ThemeIcon(icon), location };
  }

  const items: (PlaceItem & { readonly chain?: readonly PlaceItem[] })[] = [
    ...changes.map(({ address, action, verb, remarks, doubt, location, because }) => ({
      label: withoutIcons(address),
      description: [verb, ...remarks].join(", "),
      detail: withoutIcons(because.at(-1)?.message ?? ""),
      iconPath: CHANGE_ICONS[action],
      location: location && client.protocol2CodeConverter.asLocation(location),
      chain: [
        ...because.map((step) => stepItem(step, "arrow-small-down")),
        ...(doubt ? [stepItem({ message: doubt }, "question")] : []),
      ],
    })),
    ...unseen.map((step) => stepItem(step, "eye-closed")),
    ...notes.map((step) => stepItem(step, "info")),
  ];
  const start = { document, selection };
  const picked = await pickPlace(start, items, { title: summary, placeHolder: say("impact-pick.hint") });
  if (picked?.chain) await pickPlace(start, picked.chain, { title: `${picked.label}: ${picked.description}` });
}

/** In a shared module it asks for the root, unless a view shows one that calls the module, and then for the call. */
async function chosenImpact(
  ask: (choice: ImpactChoice) => Promise<ImpactAnswer | null>,
  rootOnShow: string | undefined,
): Promise<ImpactAnswer | undefined> {
  let impact = await ask({ root: rootOnShow });
  if (impact && impact.root !== rootOnShow && impact.roots.length > 1) {
    const items = impact.roots.map(({ root, name }) => ({ root, label: withoutIcons(name) }));
    const picked = await window.showQuickPick(items, { title: say("why.which-root") });
    if (!picked) return undefined;
    impact = await ask({ root: picked.root });
  }
  if (impact && impact.addresses.length > 1) {
    const title = say("why.which-call", { root: impact.name, count: impact.addresses.length });
    const address = await window.showQuickPick(impact.addresses, { title });
    if (address === undefined) return undefined;
    impact = await ask({ root: impact.root, address });
  }
  if (!impact) inform(say("impact-pick.no-block"));
  return impact ?? undefined;
}
