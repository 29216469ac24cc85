/** The host of a workspace whose files only the editor can read, such as `vscode-vfs://github/owner/repo`. */
import { posix } from "node:path";
import { URI } from "vscode-uri";
import type { Listing, Text } from "../analysis/saved-files";
import { isWithin } from "../text/paths";
import type { Host } from "./host";
import { Mirror } from "./mirror";

/** Neither fails: what goes wrong is an `Unreadable`. */
export interface EditorFiles {
  list(uri: string): Promise<Listing>;
  read(uri: string): Promise<Text>;
}

export function virtualHost(files: EditorFiles): Host {
  const folders = new Map<string, URI>();
  const holderOf = (path: string): [dir: string, uri: URI] | undefined =>
    [...folders].find(([dir]) => isWithin(dir, path));

  function uriOf(path: string): string {
    const [dir = "", uri = URI.file("/")] = holderOf(path) ?? [];
    return uri.with({ path: posix.join(uri.path || "/", path.slice(dir.length)) }).toString();
  }

  const mirror = new Mirror({
    holds: (path) => holderOf(path) !== undefined,
    list: (dir) => files.list(uriOf(dir)),
    read: (path) => files.read(uriOf(path)),
  });
  return {
    disk: mirror.disk,
    mirror,
    uriOf,
    pathOf(uri) {
      const path = pathFor(URI.parse(uri));
      return holderOf(path) && path;
    },
    folderOf(uri) {
      const parsed = URI.parse(uri);
      folders.set(pathFor(parsed), parsed);
      return pathFor(parsed);
    },
  };
}

/** Two branches of one repository may differ only in the authority, and a folder's own path may be `/`. */
function pathFor({ scheme, authority, path }: URI): string {
  return posix.join("/", scheme, encodeURIComponent(authority.toLowerCase() || scheme), path).replace(/\/$/, "");
}
