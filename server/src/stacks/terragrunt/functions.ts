/** Those of Terragrunt's own functions that need nothing run. Any other gives an unseen value. */
import { posix } from "node:path";
import type { Call } from "../../syntax/ast";
import { ancestorsOf, resolveFrom } from "../../text/paths";
import { plainOf } from "../../values/domain/inspect";
import { mapping, string, UNSEEN, type Value } from "../../values/domain/value";
import { constantOf } from "../../values/language/evaluate";
import { UNIT_FILE, type UnitFiles } from "./files";

/** The file in which a function is called. */
export interface Caller {
  readonly files: UnitFiles;
  readonly unitDir: string;
  readonly ownDir: string;
  /** The folder of the included file: this one, the one of that name, or the only one. */
  includeDir(name: string | undefined): string | undefined;
  configAt(path: string, call: Call): Value | undefined;
}

/** It gets its first argument as text, and then the second. A string result is a path. */
type TerragruntFunction = (
  caller: Caller,
  text: string | undefined,
  fallback: Value | undefined,
  call: Call,
) => Value | string | undefined;

const FUNCTIONS: ReadonlyMap<string, TerragruntFunction> = new Map(
  Object.entries<TerragruntFunction>({
    get_terragrunt_dir: ({ ownDir }) => ownDir,
    get_original_terragrunt_dir: ({ unitDir }) => unitDir,
    get_parent_terragrunt_dir: (caller, name) => caller.includeDir(name),
    path_relative_to_include: (caller, name) => between(caller.includeDir(name), caller.ownDir),
    path_relative_from_include: (caller, name) => between(caller.ownDir, caller.includeDir(name)),
    get_repo_root: ({ files }) => files.repositoryDir,
    get_path_from_repo_root: ({ files, ownDir }) => between(files.repositoryDir, ownDir),
    get_path_to_repo_root: ({ files, ownDir }) => between(ownDir, files.repositoryDir),
    // Asking for these files makes a change to them reach the unit.
    mark_as_read: ({ files, ownDir }, path = "") => (files.exists(resolveFrom(ownDir, path)) ? path : undefined),
    sops_decrypt_file: ({ files, ownDir }, path = "") => void files.exists(resolveFrom(ownDir, path)),
    find_in_parent_folders: ({ files, ownDir }, name = UNIT_FILE, fallback) =>
      ancestorsOf(posix.dirname(ownDir))
        .map((dir) => resolveFrom(dir, name))
        .find((path) => files.exists(path)) ?? fallback,
    read_terragrunt_config: (caller, path = "", fallback, call) =>
      caller.configAt(resolveFrom(caller.ownDir, path), call) ?? fallback,
    read_tfvars_file({ files, ownDir }, path = "") {
      const file = files.parsed(resolveFrom(ownDir, path));
      if (!file || file.problems.length > 0) return undefined;
      return JSON.stringify(
        plainOf(mapping(new Map(file.attributes.map(({ name, value }) => [name, constantOf(value)])))),
      );
    },
  }),
);

export function callTerragrunt(call: Call, given: () => readonly Value[], caller: Caller): Value {
  const run = FUNCTIONS.get(call.name);
  const [first, second] = run && !call.expandsLast ? given() : [UNSEEN];
  if (!run || (first && first.kind !== "string")) return UNSEEN;
  const result = run(caller, first?.value, second, call) ?? UNSEEN;
  return typeof result === "string" ? string(result) : result;
}

function between(from: string | undefined, to: string | undefined): string | undefined {
  return from === undefined || to === undefined ? undefined : posix.relative(from, to) || ".";
}
