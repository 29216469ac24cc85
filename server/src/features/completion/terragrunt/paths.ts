/** The files and folders that a string of Terragrunt's may name. */
import { posix } from "node:path";
import { STACK_FILE, UNIT_FILE } from "../../../stacks/terragrunt/files";
import { isWithin } from "../../../text/paths";
import type { InString } from "../context";
import { escaped, folderFrom } from "../strings";
import { keyword, type Suggestion } from "../suggestion";
import type { Place } from "./place";

/** By block and argument, the file that the folder holds. */
const HOLDING = new Map([
  ["dependency.config_path", UNIT_FILE],
  ["dependencies.paths", UNIT_FILE],
  ["unit.source", UNIT_FILE],
  ["stack.source", STACK_FILE],
]);

/** Nothing where the string is no path. */
export function pathsFor({ blocks, argument, slot }: InString, { project, file }: Place): Suggestion[] | undefined {
  const here = posix.dirname(file.path);
  const last = slot.at(-1);
  const others = project.terragruntFiles().filter((path) => posix.dirname(path) !== here);
  if (last?.into === "call" && last.name === "find_in_parent_folders" && last.argument === 0) {
    const above = others.filter((path) => isWithin(posix.dirname(path), here));
    return [...new Set(above.map((path) => escaped(posix.basename(path))))].map(keyword);
  }
  if (slot.some(({ into }) => into !== "item")) return undefined;
  const place = `${blocks.at(-1)?.type}.${argument}`;
  const isRunByUnit = (dir: string): boolean => project.stacks.runningAsRoot(dir).some((each) => each !== dir);
  if (place === "terraform.source")
    return project.moduleDirs().flatMap((dir) => (dir === here ? [] : folderFrom(here, dir, isRunByUnit(dir))));
  const name = HOLDING.get(place);
  const dirs = others.flatMap((path) => (posix.basename(path) === name ? posix.dirname(path) : []));
  return name ? dirs.map((dir) => folderFrom(here, dir, posix.dirname(dir) === posix.dirname(here))) : undefined;
}
