import { posix } from "node:path";
import { say } from "../messages/say";
import { isWithin } from "../text/paths";
import type { Session } from "./session";

/** What the editor calls a root: its path in the workspace, or else the name of its folder. */
export function rootNameOf({ folders }: Session, rootDir: string, environment?: string): string {
  const folder = folders.find((each) => isWithin(each, rootDir));
  const root = (folder && posix.relative(folder, rootDir)) || posix.basename(rootDir);
  return environment === undefined ? root : say("environments.root-in", { root, environment });
}
