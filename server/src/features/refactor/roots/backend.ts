/** Where each root keeps its state, and a backend of its own for a new root. */
import { posix } from "node:path";
import { changeOf } from "../../../edits/apply";
import { textWith } from "../../../edits/expressions";
import { addAttribute } from "../../../edits/insert";
import { freeName } from "../../../edits/names";
import { say } from "../../../messages/say";
import type { Module } from "../../../module/module";
import { backendFileFor, namesAState } from "../../../stacks/backend-files";
import { backendAmong } from "../../../stacks/states";
import type { Attribute, Body } from "../../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { SourceFile } from "../../../syntax/source-file";
import { applySplices, type Edit, type FileChange } from "../../../text/edit";
import { isWithin, resolveFrom } from "../../../text/paths";
import { Refusal } from "../../names/refusal";
import { inFile } from "../block-text";
import type { Deployment, Move } from "./context";

/** For each kind of backend, the setting that tells one state from another, and then those that say where it lies. */
export const PLACES: Readonly<Record<string, readonly string[]>> = {
  s3: ["key", "bucket", "region"],
  gcs: ["prefix", "bucket"],
  azurerm: ["key", "storage_account_name", "container_name"],
  local: ["path"],
  consul: ["path"],
  pg: ["schema_name"],
  kubernetes: ["secret_suffix"],
  oss: ["key", "bucket"],
  cos: ["key", "bucket"],
  remote: ["name", "organization"],
  cloud: ["name", "organization"],
};

export const SECRET = /secret_key|access_key|token|password|credentials|client_secret|encryption_key|conn_str/;

/** Where a backend is usually written. To read every file of a large repository would take seconds. */
const SETTINGS_FILE = /(?:backend|main|version|provider|terraform|state|setting|config)[^/]*$/;

export interface Backend {
  readonly dir: string;
  readonly type: string;
  /** As HCL. Those of a `workspaces` block start with `workspaces.`. */
  readonly settings: ReadonlyMap<string, string>;
  /** The `-backend-config` file of each deployment that has one, with its settings. */
  readonly files: ReadonlyMap<Deployment, { readonly path: string; readonly settings: ReadonlyMap<string, string> }>;
}

export function backendOf({ project, deployments }: Pick<Move, "project" | "deployments">, module: Module): Backend {
  const block = backendAmong(module.files);
  const paths = block ? project.backendFilesOf(module.dir).map((path) => posix.relative(module.dir, path)) : [];
  const names = project.stacks.environmentsOf(module.dir);
  const files = deployments.flatMap((deployment) => {
    const path = backendFileFor(deployment.name, names, paths);
    const file = path === undefined ? undefined : project.file(posix.join(module.dir, path));
    return file ? [[deployment, { path: file.path, settings: settingsIn(file) }] as const] : [];
  });
  return {
    dir: module.dir,
    type: block ? (block.labels[0]?.name ?? block.type) : "local",
    settings: block ? settingsIn(block) : new Map(),
    files: new Map(files),
  };
}

function settingsIn(body: Body, edits: readonly Edit[] = []): Map<string, string> {
  const entries = body.attributes.map(({ name, value }) => [name, textWith(value, edits)] as const);
  return new Map([
    ...entries,
    ...body.blocks.flatMap((inner) =>
      [...settingsIn(inner, edits)].map(([name, text]) => [`${inner.type}.${name}`, text] as const),
    ),
  ]);
}

export interface NewBackend extends Backend {
  /** Turn the source's block into the target's. */
  readonly edits: readonly Edit[];
  readonly changes: readonly FileChange[];
}

/** The source's backend files. `naming` is the setting that tells one state from another. */
function filesToCopy({ project, source, names }: Move, naming: string): SourceFile[] {
  const paths = project.backendFilesOf(source.dir);
  // A name of the state that is not read would be copied as it is, and two roots would share that state.
  const unread = paths.find((path) => mayHideSetting(project, path, `(?:${naming}|workspaces)`));
  if (unread !== undefined)
    throw new Refusal(say("roots.backend.unread", { ...names, file: posix.relative(source.dir, unread) }));
  // An application's own settings, such as an `nginx.conf`, may lie in a folder called `backend` too.
  const isOfTerraform = (file: SourceFile): boolean =>
    file.unreadTexts.length === 0 || !!attributeOf(file, naming) || namesAState(file.text);
  return paths.flatMap((path) => project.file(path) ?? []).filter(isOfTerraform);
}

/** A file that cannot be read may hide any. A dead link hides none. */
function mayHideSetting(project: Move["project"], path: string, namePattern: string): boolean {
  const file = project.file(path);
  if (!file) return project.realPath(path) !== undefined;
  const setting = new RegExp(String.raw`^\s*"?${namePattern}\b|\b${namePattern}"?\s*[=:]`, "m");
  return file.unreadTexts.some((text) => setting.test(text));
}

/** The source's backend, with another name for the state wherever one is written. */
export function newBackend(move: Move, old: Backend): NewBackend {
  const { source, toDir, names, reviews } = move;
  const block = backendAmong(source.files);
  const [naming] = PLACES[old.type] ?? [];
  if (!block) return { ...old, dir: toDir, edits: [], changes: [] };
  if (naming === undefined) throw new Refusal(say("roots.backend.unknown", { ...names, type: old.type }));
  const renamingIn = (body: Body): Edit[] =>
    namingIn(body, old.type).map(({ name, value }) => {
      const text = stringOf(value);
      if (name === "tags") return { span: value, text: `[${quoted(posix.basename(toDir))}]` };
      if (text === undefined) throw new Refusal(say("roots.backend.computed", { ...names, name }));
      return { span: value, text: quoted(ownName(move, old.type, name, text)) };
    });
  const edits = renamingIn(block);
  const copies = filesToCopy(move, naming).map((file) => {
    const own = renamingIn(file);
    const text = applySplices(
      file.text,
      own.map((edit) => ({ ...inFile(file, edit.span), text: edit.text })),
    );
    const path = posix.join(toDir, posix.relative(source.dir, file.path));
    return {
      from: file.path,
      path,
      isNamed: own.length > 0,
      settings: settingsIn(file, own),
      change: changeOf(path, undefined, [{ start: 0, end: 0, text }], { format: false, neighbour: text }),
    };
  });
  for (const { path, settings } of copies)
    if ([...settings.keys()].some((name) => SECRET.test(name)))
      reviews.push(say("roots.backend.secret", { ...names, file: posix.basename(path) }));
  const isNamed =
    edits.length > 0 ||
    old.type === "local" ||
    move.usesTerragrunt ||
    (copies.length > 0 && copies.every((each) => each.isNamed));
  // Without a setting, these backends fall back on one name for all roots.
  const added =
    !isNamed && ["gcs", "pg"].includes(old.type) && block.attributes.length > 0
      ? quoted(posix.basename(toDir))
      : undefined;
  if (!isNamed && added === undefined) reviews.push(say("roots.backend.name-out-of-sight", { ...names, name: naming }));
  if (old.type === "cloud" || old.type === "remote") reviews.push(say("roots.backend.workspace-settings", names));
  return {
    ...old,
    dir: toDir,
    settings: new Map([...settingsIn(block, edits), ...(added === undefined ? [] : [[naming, added] as const])]),
    files: new Map(
      [...old.files].flatMap(([deployment, { path }]) =>
        copies.flatMap((copy) => (copy.from === path ? [[deployment, copy] as const] : [])),
      ),
    ),
    edits: added === undefined ? edits : addAttribute(block, naming, added),
    changes: copies.map(({ change }) => change),
  };
}

function namingIn(body: Body, type: string): Attribute[] {
  const names = PLACES[type]?.[0] === "name" ? ["name", "prefix", "tags"] : (PLACES[type]?.slice(0, 1) ?? []);
  const holders: Body[] = names.length > 1 ? blocksOf(body, "workspaces") : [body];
  return holders.flatMap((holder) => names.flatMap((name) => attributeOf(holder, name) ?? []));
}

/** The target's name in the place of the source's, or else beside it. No other root in sight may use it. */
function ownName({ project, source, toDir }: Move, type: string, setting: string, old: string): string {
  const [from, to] = [posix.basename(source.dir), posix.basename(toDir)];
  const resolved = resolveFrom(source.dir, old);
  if (type === "local" && isWithin(source.dir, resolved) && !posix.isAbsolute(old)) return old;
  const pieces = old.split(from);
  const at = pieces.findLastIndex(
    (after, index) =>
      index > 0 &&
      !/^[\p{L}\p{N}]/u.test(after) &&
      !/[\p{L}\p{N}]$/u.test(pieces[index - 1] ?? "") &&
      !(from === "terraform" && after === ".tfstate"),
  );
  const candidate = (name: string): string => {
    if (at > 0 && from !== to) return pieces.slice(0, at).join(from) + name + pieces.slice(at).join(from);
    if (/^(?:s3|azurerm|oss|cos|local)$/.test(type)) return posix.join(posix.dirname(old), name, posix.basename(old));
    // A name that goes on from the source's would pass for one of its workspaces.
    return type === "gcs" || type === "consul"
      ? `${old.replace(/\/$/, "")}-${name}`
      : `${name}${type === "pg" ? "_" : "-"}${old}`;
  };
  const texts = project
    .moduleDirs()
    .flatMap((dir) => project.pathsIn(dir))
    .flatMap((path) => (SETTINGS_FILE.test(path) && project.text(path)) || [])
    .filter((text) => /\b(?:backend "|cloud \{)/.test(text));
  const isUsed = (name: string): boolean =>
    texts.some((text) =>
      text.split("\n").some((line) => line.trimStart().startsWith(setting) && line.includes(quoted(candidate(name)))),
    );
  const name = candidate(freeName(to, isUsed));
  return type === "local" && !posix.isAbsolute(name) ? posix.relative(toDir, resolveFrom(source.dir, name)) : name;
}
