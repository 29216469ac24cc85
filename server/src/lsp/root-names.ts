import { posix } from "node:path";
import { isWithin } from "../text/paths";
import type { Session } from "./session";

/** What the editor calls a root: its path in the workspace, or else the name of its folder. */
export function rootNameOf({ folders }: Session, rootDir: string): string {
  const folder = folders.find((each) => isWithin(each, rootDir));
  return (folder && posix.relative(folder, rootDir)) || posix.basename(rootDir);
}
