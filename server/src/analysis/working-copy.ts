/** Terragrunt runs a unit in a copy of its module, with the unit's own files and the generated ones on top. */
import { posix } from "node:path";
import type { UnitFiles } from "../stacks/terragrunt/files";
import { isWithin } from "../text/paths";
import type { Scope } from "./scope";

type DataFiles = Pick<UnitFiles, "readFile" | "listFiles">;

/** What the module's functions find at the paths in its folder. A root that is no unit finds what is there. */
export function inWorkingCopy({ units }: Scope, dir: string, moduleDir: string, disk: DataFiles): DataFiles {
  const unitAt = (path: string): { ownPath: string | undefined; generated: string[] } | undefined => {
    const unit = isWithin(moduleDir, path) ? units.at(dir) : undefined;
    if (!unit) return undefined;
    const { filesDir = moduleDir } = unit;
    return {
      ownPath: filesDir === moduleDir ? undefined : filesDir + path.slice(moduleDir.length),
      generated: unit.generated.map(({ name }) => posix.join(moduleDir, name)),
    };
  };
  return {
    readFile(path) {
      const { ownPath, generated = [] } = unitAt(path) ?? {};
      // Terragrunt may put its signature above the text.
      if (generated.includes(path)) return undefined;
      return (ownPath === undefined ? undefined : disk.readFile(ownPath)) ?? disk.readFile(path);
    },
    listFiles(path) {
      const unit = unitAt(path);
      if (!unit) return disk.listFiles(path);
      const own = unit.ownPath === undefined ? undefined : disk.listFiles(unit.ownPath);
      const ofModule = disk.listFiles(path);
      // Terragrunt copies no hidden file, and so not its cache.
      const copied = own?.filter((name) => !/(?:^|\/)\./.test(name)) ?? [];
      const generated = unit.generated.flatMap((each) => (isWithin(path, each) ? posix.relative(path, each) : []));
      return (own ?? ofModule) && [...new Set([...(ofModule ?? []), ...copied, ...generated])].sort();
    },
  };
}
