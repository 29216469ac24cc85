/** Why a rename would leave the code broken, or meaning something else. */

import { posix } from "node:path";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { type Module, mayHide } from "../../module/module";
import { CALL_META_ARGUMENTS } from "../../resolve/inputs";
import { outputReadsOf } from "../../resolve/output-reads";
import { isName } from "../../syntax/tokens";
import { contains, type Span } from "../../text/span";
import type { Project } from "../project";
import { calledDirOf, declarationNamed } from "./mentions";
import type { Name } from "./name";
import { hasWord, Refusal, where } from "./refusal";
import { checkComputedInputs, checkOtherStacks } from "./stack-refusals";
import { checkTestsFollow } from "./tests/refusals";
import { isInterface, mentionsOf, modulesThatMayMention, wordOf } from "./uses";
import { varFilesMeantFor } from "./var-files";

export const NO_VARIABLE_NAMES = [...CALL_META_ARGUMENTS, "lifecycle", "locals", "provider", "_"];

export function checkNewName(project: Project, { kind }: Declaration, renamed: Name, newName: string): void {
  if (!isName(newName)) throw new Refusal(say("rename.invalid-name", { name: newName }));
  if (kind === "variable" && NO_VARIABLE_NAMES.includes(newName))
    throw new Refusal(say("rename.reserved-name", { name: newName }));
  const existing = declarationNamed(project, renamed);
  if (existing)
    throw new Refusal(say("rename.taken", { address: renamed.address, place: where(project, existing.nameSpan) }));
  // A leftover .tfvars entry, module argument or `removed` block with the new name would start to apply to it. A read
  // of an output in `try` or `lookup` would no longer take its fallback.
  const isInputOrOutput = kind === "variable" || kind === "output";
  const stray = mentionsOf(project, renamed).find(
    ({ role, span }) => (role === "use" || role === "shared") && (isInputOrOutput || isInRemoved(project, span)),
  );
  if (stray)
    throw new Refusal(say("rename.already-named", { place: where(project, stray.span), address: renamed.address }));
  if (kind === "variable") checkComputedInputs(project, renamed);
}

export function checkEveryUseEditable(
  project: Project,
  name: Name,
  mentions: readonly { readonly span: Span }[],
): void {
  for (const { span } of mentions) {
    const why = project.whyNotEditable(span.source.path);
    if (why) throw new Refusal(say(`rename.uneditable.${why}`, { address: name.address, place: where(project, span) }));
  }
  checkOutsideUses(project, name);
  for (const module of modulesThatMayMention(project, name)) {
    if (mayHide(module, wordOf(name)))
      throw new Refusal(say("rename.hidden-use", { folder: posix.basename(module.dir), address: name.address }));
    checkOtherDialect(project, module, name);
    const duplicate =
      module.dir === name.dir && module.declarations.duplicates().find(({ address }) => address === name.address);
    if (duplicate)
      throw new Refusal(say("rename.duplicate", { address: name.address, place: where(project, duplicate.nameSpan) }));
  }
  if (name.address.startsWith("output.")) checkOutputReads(project, name);
  if (name.address.startsWith("var.")) checkVarFiles(project, name);
}

/**
 * Refuses if the name may be used where a rename cannot follow: in Terragrunt, tests, or a call with a computed
 * source.
 */
function checkOutsideUses(project: Project, name: Name): void {
  const { dir, address } = name;
  checkOtherStacks(project, name);
  const [caller] = isInterface(name) ? project.computedCallersOf(dir) : [];
  if (caller !== undefined)
    throw new Refusal(say("rename.computed-caller", { folder: posix.relative(dir, caller), address }));
  checkTestsFollow(project, name);
}

function containsName(project: Project, path: string, name: Name): boolean {
  return hasWord(project.text(path), wordOf(name));
}

/** Terraform skips `.tofu` files, and OpenTofu the `.tf` files that they replace. The other program still reads them. */
function checkOtherDialect(project: Project, { dir, files }: Module, name: Name): void {
  const skipped = project
    .pathsIn(dir)
    .find((path) => !files.some((file) => file.path === path) && containsName(project, path, name));
  if (skipped) throw new Refusal(say("rename.other-dialect", { file: posix.basename(skipped), address: name.address }));
}

function checkOutputReads(project: Project, name: Name): void {
  for (const module of project.callersOf(name.dir).flatMap((dir) => project.moduleAt(dir) ?? [])) {
    const lost = outputReadsOf(module).escapes.find(({ call }) => calledDirOf(project, module, call) === name.dir);
    if (lost)
      throw new Refusal(
        say("rename.module-passed-whole", {
          call: lost.call.address,
          place: where(project, lost.span),
          name: wordOf(name),
        }),
      );
  }
}

export function unreadVarFile(project: Project, path: string, values: { file: string; address: string }): Refusal {
  const command = project.decrypterOf(path);
  return new Refusal(
    command ? say("rename.encrypted-var-file", { ...values, command }) : say("rename.unreadable-var-file", values),
  );
}

function checkVarFiles(project: Project, name: Name): void {
  for (const path of varFilesMeantFor(project, name.dir, name.address)) {
    const file = project.file(path);
    if (!file) throw unreadVarFile(project, path, { file: posix.basename(path), address: name.address });
    if (file.unreadTexts.some((text) => text.includes(wordOf(name))))
      throw new Refusal(say("rename.broken-var-file", { file: posix.basename(path), address: name.address }));
    if (!file.attributes.some((each) => each.name === wordOf(name))) continue;
    const real = project.realPath(path) ?? path;
    const sharesIt = (dir: string): boolean =>
      dir !== name.dir &&
      varFilesMeantFor(project, dir, name.address).some((each) => (project.realPath(each) ?? each) === real) &&
      !!declarationNamed(project, { ...name, dir });
    const other = project.moduleDirs().find(sharesIt);
    if (other)
      throw new Refusal(
        say("rename.shared-var-file", {
          file: posix.basename(path),
          address: name.address,
          folder: posix.relative(name.dir, other),
        }),
      );
  }
}

function isInRemoved(project: Project, span: Span): boolean {
  return project.moduleAt(posix.dirname(span.source.path))?.removed.some((block) => contains(block, span)) ?? false;
}
