/** The view "Terraform Layers" in the Explorer: the resources of the current root. */

import {
  type Command,
  commands,
  Disposable,
  type Memento,
  Range,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
} from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import type { Item, Origin } from "../../server/src/picture/picture";
import type { CurrentRoot } from "./current-root";
import { RefreshedTree } from "./refreshed-tree";
import { type Grouping, type Heading, type Row, rowsOf } from "./tree-rows";

const GROUPINGS = { layer: "groupByLayer", system: "groupBySystem", module: "groupByModule" } as const;
const MOST_UNFOLDED = 60;

const ICONS: Readonly<Record<string, ThemeIcon>> = {
  Independent: new ThemeIcon("circle-large", new ThemeColor("charts.green")),
  Dependent: new ThemeIcon("debug-stop", new ThemeColor("charts.blue")),
  Binding: new ThemeIcon("link", new ThemeColor("charts.purple")),
  system: new ThemeIcon("server-environment"),
  module: new ThemeIcon("package"),
  "unseen-module": new ThemeIcon("cloud-download"),
};
const CYCLE_ICON = new ThemeIcon("error", new ThemeColor("errorForeground"));

export function showTree(client: LanguageClient, current: CurrentRoot, memory: Memento): Disposable {
  let grouping = memory.get<Grouping>("grouping", "layer");

  function opening({ file, range }: Origin): Command {
    const uri = client.protocol2CodeConverter.asUri(current.shown?.picture.files[file] ?? "");
    return {
      title: say("tree.go-to-source"),
      command: "vscode.open",
      arguments: [uri, { selection: new Range(...range) }],
    };
  }

  function headingItem({ id, label, kind, count, origin }: Heading): TreeItem {
    const isSmall = (current.shown?.picture.items.length ?? 0) <= MOST_UNFOLDED;
    return {
      id: `${current.shown?.root} ${grouping} ${id}`,
      label,
      description: String(count),
      tooltip: origin ? id : label,
      iconPath: ICONS[kind],
      ...(origin && { command: opening(origin) }),
      collapsibleState: isSmall ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed,
    };
  }

  function resourceItem({ address, module, kind, reason, properties, onCycle, isOff, origin }: Item): TreeItem {
    const isUnseen = kind === "unseen-module";
    // The innermost call comes first, since the end of a long row is cut off.
    const calls = module
      .split(".")
      .filter((_, index) => index % 2 === 1)
      .reverse();
    const remarks = [
      module && grouping !== "module" && say("tree.in-module", { module: calls.join(" ‹ ") }),
      isUnseen ? say("legend.unseen-module") : grouping !== "layer" && kind,
      isOff && say("legend.off"),
      ...properties.map(({ name }) => name),
    ];
    return {
      id: address,
      label: module ? address.slice(module.length + 1) : address,
      description: remarks.filter(Boolean).join(" · "),
      tooltip: [
        address,
        isUnseen ? reason : `${kind}: ${reason}`,
        ...properties.map((each) => `${each.name}: ${each.reason}`),
      ].join("\n"),
      iconPath: onCycle ? CYCLE_ICON : ICONS[kind],
      contextValue: "resource",
      command: opening(origin),
    };
  }

  const tree = new RefreshedTree<Row>("tfstrata.layers", {
    topRows: () => (current.shown ? rowsOf(current.shown.picture, grouping) : []),
    rowsUnder: (row) => ("rows" in row ? row.rows : []),
    itemOf: (row) => ("rows" in row ? headingItem(row) : resourceItem(row)),
  });
  const { view } = tree;

  function refresh(): void {
    view.description = current.shown?.name;
    tree.refresh();
  }

  function groupBy(chosen: Grouping): void {
    grouping = chosen;
    void memory.update("grouping", chosen);
    refresh();
  }

  current.setVisible(view, view.visible);
  return Disposable.from(
    tree,
    current.onDidChange(refresh),
    view.onDidChangeVisibility(({ visible }) => current.setVisible(view, visible)),
    ...Object.entries(GROUPINGS).map(([chosen, name]) =>
      commands.registerCommand(`tfstrata.${name}`, () => groupBy(chosen as Grouping)),
    ),
  );
}
