/** The view "Terraform Changes" in the panel, which is wide enough for sentences: each change, the worst first, with its chain. */
import { Disposable, ThemeIcon, type TreeItem, TreeItemCollapsibleState } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { ChangeList, ListedChange, ListedStep } from "../../server/src/lsp/changes-protocol";
import { say, sentences } from "../../server/src/messages/say";
import { CHANGE_ICONS } from "./change-icons";
import type { CurrentChanges } from "./current-changes";
import { nestedItems, RefreshedTree, type NestedItem as Row } from "./refreshed-tree";

/** With more losses than this in a root, their chains start folded. */
const MOST_UNFOLDED = 5;

export function showChanges(client: LanguageClient, current: CurrentChanges): Disposable {
  function linkTo(location: ListedStep["location"]): Pick<TreeItem, "command"> {
    if (!location) return {};
    const { uri, range } = client.protocol2CodeConverter.asLocation(location);
    return {
      command: { title: say("tree.go-to-source"), command: "vscode.open", arguments: [uri, { selection: range }] },
    };
  }

  function stepRow({ message, location }: ListedStep, icon: string): Row {
    // With its folder, since a root and its modules each have a `main.tf`.
    const file = location && client.protocol2CodeConverter.asUri(location.uri).path.split("/").slice(-2).join("/");
    const description = location && `${file}:${location.range.start.line + 1}`;
    const tooltip = [message, description].join("\n").trim();
    return { label: message, description, tooltip, iconPath: new ThemeIcon(icon), ...linkTo(location) };
  }

  function changeRow(root: string, change: ListedChange, isUnfolded: boolean): Row {
    const { address, action, verb, remarks, doubt, location, because } = change;
    const description = [verb, ...remarks].join(", ");
    const rows = [
      ...because.map((step, index) => stepRow(step, index === 0 ? "circle-small-filled" : "indent")),
      ...(doubt ? [stepRow({ message: doubt }, "question")] : []),
    ];
    return {
      id: `${root} ${action} ${address}`,
      label: address,
      description,
      tooltip: [`${address}: ${description}`, ...rows.map(({ label }) => label)].join("\n"),
      iconPath: CHANGE_ICONS[action],
      collapsibleState: isUnfolded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed,
      rows,
      ...linkTo(location),
    };
  }

  function rootRow({ root: dir, environment = "", name, counts, changes, unseen, notes }: ChangeList): Row {
    const root = `${dir} ${environment}`;
    const losses = changes.filter(({ action }) => action === "destroy" || action === "replace");
    const outOfSight: Row = {
      id: `${root} unseen`,
      label: say("changes.unseen-title"),
      description: String(unseen.length),
      iconPath: new ThemeIcon("eye-closed"),
      collapsibleState: TreeItemCollapsibleState.Expanded,
      rows: unseen.map((step) => stepRow(step, "question")),
    };
    return {
      id: root,
      label: name,
      description: counts,
      iconPath: new ThemeIcon("root-folder"),
      collapsibleState: TreeItemCollapsibleState.Expanded,
      rows: [
        ...notes.map((note) => stepRow(note, "info")),
        ...losses.map((change) => changeRow(root, change, losses.length <= MOST_UNFOLDED)),
        ...(unseen.length > 0 ? [outOfSight] : []),
        ...changes.slice(losses.length).map((change) => changeRow(root, change, false)),
      ],
    };
  }

  const tree = new RefreshedTree(
    "tfstrata.changes",
    nestedItems(() => current.answer?.roots.map(rootRow) ?? []),
  );
  const { view } = tree;

  function refresh(): void {
    const { base, summary, isWorking, losses = 0, roots = [] } = current.answer ?? {};
    const isReady = base?.state === "ready";
    view.message = sentences(
      roots.length === 0 && summary,
      isReady && base.message,
      isReady && isWorking && say("changes-view.working"),
    );
    view.badge = losses > 0 ? { value: losses, tooltip: say("changes-view.losses", { count: losses }) } : undefined;
    tree.refresh();
  }

  return Disposable.from(tree, current.onDidChange(refresh));
}
