/** The values that variable files give to the variables that go to the target, in every environment. */
import { posix } from "node:path";
import { withComments } from "../../../edits/comments";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import { type Declaration, isMarkedSensitive } from "../../../module/declaration";
import { autoLoadedAmong } from "../../../module/files";
import { stemOf } from "../../../stacks/file-environments";
import type { Attribute } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import { isWithin } from "../../../text/paths";
import { isJson, spanIn, textOf } from "../../../text/span";
import { plainOf } from "../../../values/plan";
import { hasWord, Refusal } from "../../names/refusal";
import { unreadVarFile } from "../../names/refusals";
import { erasing, inFile } from "../block-text";
import { type Deployment, instanceOf, type Move } from "./context";
import { literalText } from "./literal";

/** The files that the source loads or may be given, the winning one last. */
function varFilesOf({ project, source, toDir, deployments }: Move): SourceFile[] {
  const { loaded, near } = project.varFilesOf(source.dir);
  const ofEnvironments = deployments.flatMap(({ from }) => from.environment?.varFiles ?? []);
  const others = near.filter(
    (path) => isWithin(source.dir, path) && !(isWithin(source.dir, toDir) && isWithin(toDir, path)),
  );
  return [...new Set([...loaded, ...ofEnvironments, ...others])].flatMap((path) => project.file(path) ?? []);
}

/** The target would get the default, or nothing, in the place of a value that cannot be copied. */
function checkValuesInSight({ project, source, deployments }: Move, { name, address }: Declaration): void {
  const ofEnvironments = deployments.flatMap(({ from }) => from.environment?.varFiles ?? []);
  for (const path of [...project.varFilesOf(source.dir).loaded, ...ofEnvironments]) {
    const file = project.file(path);
    const values = { file: posix.relative(source.dir, path), address };
    if (!file && project.realPath(path)) throw unreadVarFile(project, path, values);
    if (file?.unreadTexts.some((text) => hasWord(text, name))) throw new Refusal(say("rename.broken-var-file", values));
  }
}

function isAutoLoaded({ source }: Move, path: string): boolean {
  return posix.dirname(path) === source.dir && autoLoadedAmong([posix.basename(path)]).length > 0;
}

/** Whether a declaration that only the target needs can be deleted from the source. `needed` are those that stay. */
export function mayLeave(
  move: Move,
  { kind, name, nameSpan, overrides }: Declaration,
  needed: ReadonlySet<Declaration>,
): boolean {
  const { project, source } = move;
  if (kind === "output" || kind === "check") return true;
  const isTested = project.testFilesOf(source.dir).some((path) => hasWord(project.text(path), name));
  if (
    isTested ||
    !source.paths.includes(nameSpan.source.path) ||
    !project.isEditable(nameSpan.source.path) ||
    overrides.length > 0
  )
    return false;
  if (kind !== "variable") return true;
  const staysSet = ({ attributes }: SourceFile): boolean =>
    attributes.some((each) => needed.has(source.declarations.get(`var.${each.name}`) as Declaration));
  // A pipeline names the files that it passes, so none of those may be emptied.
  return varFilesOf(move)
    .filter((file) => attributeOf(file, name))
    .every(
      (file) =>
        isWithin(source.dir, file.path) &&
        !file.path.endsWith(".json") &&
        project.isEditable(file.path) &&
        (isAutoLoaded(move, file.path) || staysSet(file)),
    );
}

/** Returns what to pass to the target with `-var-file`, for each deployment. `more` are further lines for each root. */
export function writeValues(
  move: Move,
  copied: ReadonlyMap<Declaration, string>,
  leaving: ReadonlySet<Declaration>,
  more: Record<"here" | "there", (deployment: Deployment) => readonly string[]>,
): Map<Deployment, string[]> {
  const { draft, deployments, source, reviews, names } = move;
  for (const variable of copied.keys()) checkValuesInSight(move, variable);
  const nameThere = new Map([...copied].map(([{ name }, there]) => [name, there]));
  const lines = new Map<string, Map<string, string>>();
  const put = (path: string, name: string, text: string): void =>
    void lines.set(path, (lines.get(path) ?? new Map()).set(name, text));
  for (const file of varFilesOf(move)) {
    const gone = file.attributes.filter(({ name }) =>
      leaving.has(source.declarations.get(`var.${name}`) as Declaration),
    );
    draft.edit(erasing(gone.map((entry) => withComments(inFile(file, entry)))));
    const entries = file.attributes.filter(({ name }) => nameThere.has(name));
    const paths = counterpartsOf(move, file.path);
    if (entries.length > 0 && paths.length === 0 && move.target)
      reviews.push(say("roots.values.other-file", { ...names, file: posix.basename(file.path) }));
    for (const path of paths.filter((each) => each !== file.path))
      for (const entry of entries) put(path, entry.name, entryText(move, file, entry, nameThere.get(entry.name) ?? ""));
  }
  for (const deployment of deployments) {
    const path = filesThere(move, deployment).at(-1) ?? posix.join(move.toDir, "terraform.tfvars");
    for (const line of more.there(deployment)) put(path, line, line);
    const own = deployment.from.environment?.ownFiles.at(-1) ?? posix.join(source.dir, "terraform.tfvars");
    for (const line of more.here(deployment)) put(own, line, line);
  }
  // An environment is known by its file, so each gets one as soon as any has.
  const own = move.target
    ? []
    : deployments
        .flatMap(({ from }) => from.environment?.ownFiles.slice(-1) ?? [])
        .flatMap((path) => counterpartsOf(move, path).filter((each) => each !== path));
  if (own.some((path) => lines.has(path)))
    for (const path of own) if (!lines.has(path)) put(path, "", `# ${say("roots.comment.defaults")}`);
  for (const [path, byName] of lines) draft.append(path, [[...byName.values()].join("\n")]);

  const variables = [...copied.keys()];
  const isSet = ({ name }: Declaration): boolean => varFilesOf(move).some((file) => attributeOf(file, name));
  const secret = variables.filter((each) => isMarkedSensitive(each.block) && isSet(each));
  const unset = move.usesTerragrunt
    ? []
    : variables.filter((each) => !attributeOf(each.block, "default") && !isSet(each));
  const addresses = (some: readonly Declaration[]): string =>
    listed(
      some.map(({ address }) => address),
      10,
    );
  if (secret.length > 0) reviews.push(say("roots.values.secret", { ...names, addresses: addresses(secret) }));
  if (unset.length > 0) reviews.push(say("roots.values.out-of-sight", { ...names, addresses: addresses(unset) }));
  const exists = (path: string): boolean => lines.has(path) || move.project.text(path) !== undefined;
  return new Map(deployments.map((each) => [each, filesThere(move, each).filter(exists)]));
}

function filesThere(move: Move, { from, to }: Deployment): readonly string[] {
  return to
    ? (to.environment?.varFiles ?? [])
    : (from.environment?.varFiles ?? []).flatMap((path) => counterpartsOf(move, path));
}

/** The target's files that take the place of one of the source's. A file that both can load stands for itself. */
function counterpartsOf(move: Move, path: string): string[] {
  const { source, target, toDir, deployments } = move;
  if (target) {
    const loading = deployments.filter(({ from }) => from.environment?.varFiles.includes(path));
    if (loading.length === 0) return isAutoLoaded(move, path) ? [posix.join(toDir, "terraform.tfvars")] : [];
    return loading.flatMap(({ to }) =>
      to?.environment?.varFiles.includes(path)
        ? path
        : (to?.environment?.ownFiles.findLast((each) => !each.endsWith(".json")) ?? []),
    );
  }
  const inHcl = path.replace(/\.json$/, "");
  if (isWithin(source.dir, path)) return [posix.join(toDir, posix.relative(source.dir, inHcl))];
  return [
    stemOf(path) === posix.basename(source.dir) ? posix.join(path, "..", `${posix.basename(toDir)}.tfvars`) : path,
  ];
}

function entryText({ deployments }: Move, file: SourceFile, entry: Attribute, name: string): string {
  if (isJson(entry)) {
    const value = deployments[0] && plainOf(instanceOf(deployments[0].from).valueOf(entry.value));
    return `${name} = ${value === undefined ? textOf(entry.value) : literalText(value)}`;
  }
  const own = inFile(file, entry);
  const { start, end } = withComments(own);
  return textOf(spanIn(file, start, own.start)) + name + textOf(spanIn(file, own.start + entry.name.length, end));
}
