/** The settings with which `terraform_remote_state` reads a root's state. */
import { posix } from "node:path";
import { keyText } from "../../../edits/expressions";
import { parseSnippet } from "../../../edits/snippet";
import { stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { groupedBy } from "../../../text/groups";
import { resolveFrom } from "../../../text/paths";
import { type Backend, PLACES, SECRET } from "./backend";
import type { Deployment, Move } from "./context";

/** They matter only to a root that writes the state. */
const FOR_WRITING = /^(?:dynamodb_\w+|use_lockfile|encrypt|acl|lock)$/;

export interface StateConfig {
  readonly backend: string;
  /** The lines of `config`. */
  readonly lines: readonly string[];
  /** The settings that differ between deployments or are out of sight, by the variable that gives each. */
  readonly variables: ReadonlyMap<
    string,
    { readonly setting: string; valueIn(deployment: Deployment): string | undefined }
  >;
}

/** What `terraform_remote_state` needs to read a state from `readerDir`. */
export function stateConfigOf(
  move: Move,
  backend: Backend,
  readerDir: string,
  usesWorkspaces: boolean,
  newVariable: (setting: string) => string,
): StateConfig {
  const { dir, type, settings, files } = backend;
  const variables = new Map<string, { setting: string; valueIn(deployment: Deployment): string | undefined }>();
  const writtenIn = (deployment: Deployment, setting: string): string | undefined =>
    files.get(deployment)?.settings.get(setting) ?? settings.get(setting);
  if (type === "local") {
    const lineOf = (setting: string, usual: string): string => {
      const pathIn = (deployment: Deployment): string => {
        const written = stringOf(parseSnippet(writtenIn(deployment, setting) ?? "null")) ?? usual;
        return posix.isAbsolute(written) ? written : posix.relative(readerDir, resolveFrom(dir, written));
      };
      const [only = usual, ...others] = new Set(move.deployments.map(pathIn));
      if (others.length === 0)
        return `${setting} = ${posix.isAbsolute(only) ? quoted(only) : `"\${path.module}/${quoted(only).slice(1)}`}`;
      const name = newVariable(setting);
      variables.set(name, { setting, valueIn: (deployment) => quoted(pathIn(deployment)) });
      return `${setting} = var.${name}`;
    };
    const lines = [
      lineOf("path", "terraform.tfstate"),
      ...(usesWorkspaces ? [lineOf("workspace_dir", "terraform.tfstate.d")] : []),
    ];
    return { backend: type, lines, variables };
  }
  const isHosted = type === "cloud" || type === "remote";
  const required = requiredSettings(backend);
  const inFiles = [...files.values()].flatMap((file) => [...file.settings.keys()]).filter((name) => !SECRET.test(name));
  const entries = [...new Set([...settings.keys(), ...inFiles, ...required])]
    .filter((name) => !FOR_WRITING.test(name) && !/^workspaces\.(?:tags|project)$/.test(name))
    .map((setting) => {
      const valueIn = (deployment: Deployment): string | undefined => writtenIn(deployment, setting);
      const [only, ...others] = new Set(move.deployments.map(valueIn));
      if (only !== undefined && others.length === 0) return [setting, only] as const;
      const name = newVariable(setting);
      variables.set(name, { setting, valueIn });
      return [setting, `var.${name}`] as const;
    });
  const lines = [...groupedBy(entries, ([name]) => name.split(".")[0] ?? "")].map(([name, own]) => {
    const nested = own.flatMap(([path, text]) =>
      path.includes(".") ? `${keyText(path.slice(name.length + 1))} = ${text}\n` : [],
    );
    return `${name} = ${nested.length > 0 ? `{\n${nested.join("")}}` : own[0]?.[1]}`;
  });
  return { backend: isHosted ? "remote" : type, lines, variables };
}

/** The environment may give a region, and some names have a default. */
function requiredSettings({ type, settings }: Backend): string[] {
  const names =
    type === "local" ? [] : (PLACES[type] ?? []).filter((name) => !/^(?:region|prefix|schema_name)$/.test(name));
  return names.flatMap((name) => (name !== "name" ? name : settings.has("workspaces.prefix") ? [] : "workspaces.name"));
}

/** Those that `init` is given out of sight. */
export function missingSettings(backend: Backend, deployment: Deployment): string[] {
  const file = backend.files.get(deployment);
  return requiredSettings(backend).filter((name) => !backend.settings.has(name) && !file?.settings.has(name));
}
