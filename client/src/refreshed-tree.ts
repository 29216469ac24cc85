/**
 * A tree view that survives a refresh during its first load. VS Code queues refreshes behind each other, but not behind
 * that load. It then answers from half-filled caches, and a row loses its children or gets those of another.
 */
import { Disposable, EventEmitter, type TreeItem, type TreeView, window } from "vscode";

/** Longer than the 200 ms within which VS Code joins two refreshes into one. */
const REPEAT_MS = 1000;

export interface Rows<Row> {
  topRows(): readonly Row[];
  rowsUnder(row: Row): readonly Row[];
  itemOf(row: Row): TreeItem;
}

/** An item that holds its children. */
export interface NestedItem extends TreeItem {
  readonly rows?: readonly NestedItem[];
}

export function nestedItems(topRows: () => readonly NestedItem[]): Rows<NestedItem> {
  return { topRows, rowsUnder: ({ rows }) => rows ?? [], itemOf: (row) => row };
}

export class RefreshedTree<Row> implements Disposable {
  readonly view: TreeView<Row>;
  private readonly changes = new EventEmitter<void>();
  private isLoaded = false;
  private repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, { topRows, rowsUnder, itemOf }: Rows<Row>) {
    const getChildren = (row?: Row): Row[] => {
      this.isLoaded = true;
      return [...(row ? rowsUnder(row) : topRows())];
    };
    this.view = window.createTreeView<Row>(id, {
      showCollapseAll: true,
      treeDataProvider: { onDidChangeTreeData: this.changes.event, getTreeItem: itemOf, getChildren },
    });
  }

  refresh(): void {
    // A refresh is delivered late, so one from before the view was opened could still fall into its load.
    if (!this.isLoaded) return;
    this.changes.fire();
    // Only the first can overlap the load. The repeat waits behind it, and draws the tree anew.
    this.repeat ??= setTimeout(() => this.changes.fire(), REPEAT_MS);
  }

  dispose(): void {
    clearTimeout(this.repeat);
    Disposable.from(this.view, this.changes).dispose();
  }
}
