/** The target's `terraform` block: the versions, the providers that what moves needs, and a new root's backend. */

import { posix } from "node:path";
import { changeOf } from "../../../edits/apply";
import { withComments } from "../../../edits/comments";
import { textWith } from "../../../edits/expressions";
import { addToBlock } from "../../../edits/insert";
import { cutItems } from "../../../edits/remove";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { isOverrideFile, LOCK_FILE, pinsOf } from "../../../module/files";
import type { Module } from "../../../module/module";
import { providerOf, providerSourceOf, requirementsOf } from "../../../module/providers";
import { usesWithin } from "../../../resolve/module-tree";
import { passedBy } from "../../../resolve/providers";
import { allows, constraintsOn, SINCE } from "../../../resolve/versions";
import { backendAmong } from "../../../stacks/states";
import type { Attribute, Block } from "../../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit, FileChange } from "../../../text/edit";
import { isJson, textOf } from "../../../text/span";
import { Refusal, where } from "../../names/refusal";
import { fileIn, type Move } from "./context";

const LEAST_VERSION = `>= ${SINCE.removed.replace(/\.0$/, "")}`;

const PIN_FILES = new Set([...pinsOf("terraform"), ...pinsOf("opentofu")].map(([name]) => name));

/** Returns copies of the files by which a new root imports with the release and the providers that wrote the state. */
export function writeNewSettings(
  move: Move,
  arriving: readonly Declaration[],
  backendEdits: readonly Edit[],
): FileChange[] {
  const { project, source, toDir, draft } = move;
  const needed = requirementsFor(move, arriving);
  const backend = backendAmong(source.files);
  const version = `required_version = ${quoted(LEAST_VERSION)}`;
  const hasVersion = source.settings.some((block) => attributeOf(block, "required_version"));
  if (!hasVersion && source.settings.length === 0)
    draft.append(fileIn(move, toDir, "versions"), [`terraform {\n${version}\n}`]);
  for (const [at, block] of source.settings.entries()) {
    if (isJson(block)) throw new Refusal(say("border.uneditable.json", { place: where(project, block.header) }));
    const unneeded = block.blocks.flatMap((inner): Block | (Attribute | Block)[] => {
      if (inner.type !== "required_providers")
        return /^(?:backend|cloud)$/.test(inner.type) && inner !== backend ? inner : [];
      const entries = inner.attributes.filter((each) => !needed.includes(each));
      return entries.length === inner.attributes.length ? inner : entries;
    });
    const constraint = attributeOf(block, "required_version")?.value;
    const edits = [
      ...cutItems(unneeded),
      ...backendEdits,
      ...(constraint ? [{ span: constraint, text: quoted(raised(stringOf(constraint) ?? "")) }] : []),
    ];
    const text = textWith(block, edits);
    const whole = hasVersion || at > 0 ? text : text.replace(/\{\s*/, `{\n${version}\n\n`).replace(/\n\n\}$/, "\n}");
    const name = posix.basename(block.source.path);
    if (!/^terraform\s*\{\s*\}$/.test(whole))
      draft.append(isOverrideFile(name) && !backend ? fileIn(move, toDir, "versions") : posix.join(toDir, name), [
        whole,
      ]);
  }
  return [LOCK_FILE, ...PIN_FILES].flatMap((name) => {
    const text = project.text(posix.join(source.dir, name));
    const path = posix.join(toDir, name);
    return text === undefined || project.text(path) !== undefined
      ? []
      : changeOf(path, undefined, [{ start: 0, end: 0, text }], { format: false, neighbour: text });
  });
}

/** `import` takes `for_each` from the release that brought `removed`. */
function raised(constraint: string): string {
  if (!allows([constraint], `<${SINCE.removed}`)) return constraint;
  return [
    LEAST_VERSION,
    ...constraint
      .split(",")
      .map((part) => part.trim())
      .filter((part) => !part.startsWith(">")),
  ].join(", ");
}

export function addRequirements(move: Move, target: Module, arriving: readonly Declaration[]): void {
  const { source, draft, names, reviews, toDir } = move;
  const theirs = target.settings.flatMap((block) => blocksOf(block, "required_providers"));
  const missing = requirementsFor(move, arriving).filter(({ name }) => {
    if (!theirs.some((block) => attributeOf(block, name))) return true;
    const provider = providerSourceOf(source, name);
    if (providerSourceOf(target, name) !== provider)
      throw new Refusal(say("roots.provider-source", { ...names, name }));
    if (constraintsOn([source], provider).join() !== constraintsOn([target], provider).join())
      reviews.push(say("roots.provider-version", { ...names, name }));
    return false;
  });
  if (missing.length === 0) return;
  const entries = missing.map((entry) => textOf(withComments(entry))).join("\n");
  const [[list], [settings]] = [theirs, target.settings];
  if (list) draft.edit(addToBlock(list, entries));
  else if (settings) draft.edit(addToBlock(settings, `required_providers {\n${entries}\n}`));
  else draft.append(fileIn(move, toDir, "versions"), [`terraform {\nrequired_providers {\n${entries}\n}\n}`]);
}

/** The source's entries of `required_providers` that what arrives depends on, itself or through the modules that it calls. */
function requirementsFor({ source, graph }: Move, arriving: readonly Declaration[]): Attribute[] {
  const sourcesIn = (module: Module, declarations: readonly Declaration[]): string[] =>
    declarations
      .flatMap((each) => [
        ...(each.kind === "provider" ? [each.type] : each.type === "" ? [] : [providerOf(each).localName]),
        ...(each.kind === "module" ? passedBy(each).map(({ outer }) => outer.localName) : []),
        ...[...textOf(each.block).matchAll(/\bprovider::([\w-]+)::/g)].map(([, name = ""]) => name),
      ])
      .map((name) => providerSourceOf(module, name));
  const called = arriving
    .flatMap(({ kind, name }) => (kind === "module" && graph.root.child(name)) || [])
    .flatMap(usesWithin);
  const used = new Set([
    ...sourcesIn(source, arriving),
    ...called.flatMap(({ module }) => sourcesIn(module, module.declarations.values())),
  ]);
  return requirementsOf(source).filter(({ name }) => used.has(providerSourceOf(source, name)));
}
