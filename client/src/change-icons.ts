import { ThemeColor, ThemeIcon } from "vscode";
import type { Action } from "../../server/src/changes/change";

export const CHANGE_ICONS: Readonly<Record<Action, ThemeIcon>> = {
  destroy: new ThemeIcon("trash", new ThemeColor("charts.red")),
  replace: new ThemeIcon("sync", new ThemeColor("charts.red")),
  forget: new ThemeIcon("debug-disconnect"),
  create: new ThemeIcon("add", new ThemeColor("charts.green")),
  import: new ThemeIcon("cloud-download"),
  update: new ThemeIcon("edit", new ThemeColor("charts.yellow")),
  move: new ThemeIcon("arrow-right"),
};
