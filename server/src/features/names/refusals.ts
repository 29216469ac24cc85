/** Why a rename would leave the code broken, or meaning something else. */

import { posix } from "node:path";
import type { Uneditable } from "../../edits/uneditable";
import type { Declaration } from "../../module/declaration";
import { type Module, mayHide } from "../../module/module";
import { CALL_META_ARGUMENTS } from "../../resolve/inputs";
import { outputReadsOf } from "../../resolve/output-reads";
import { isName } from "../../syntax/tokens";
import type { Span } from "../../text/span";
import type { Project } from "../project";
import { calledDirOf, declarationNamed, type Mention, type Name } from "./mentions";
import { mentionsOf, modulesThatMayMention, wordOf } from "./uses";
import { varFilesMeantFor } from "./var-files";

export class Refusal extends Error {}

const NO_VARIABLE_NAMES = [...CALL_META_ARGUMENTS, "lifecycle", "locals", "provider", "_"];

const UNEDITABLE: Readonly<Record<Uneditable, string>> = {
  downloaded: "in a downloaded module, which is not yours to change.",
  shared: "in a file that several modules link to. A change that suits one could break another.",
  generated: "in a generated file. Rename it in what generates that file.",
  "not-utf8": "in a file that is not UTF-8, so writing it back would spoil it. Save it as UTF-8 first.",
};

export function checkNewName(project: Project, { kind }: Declaration, renamed: Name, newName: string): void {
  if (!isName(newName))
    throw new Refusal(
      `"${newName}" is not a valid name. Start with a letter or _, and go on with letters, digits, _ or -.`,
    );
  if (kind === "variable" && NO_VARIABLE_NAMES.includes(newName))
    throw new Refusal(`A variable cannot be named ${newName}, which has its own meaning in a module block.`);
  const holder = declarationNamed(project, renamed);
  if (holder) throw new Refusal(`${renamed.address} is already declared, at ${where(project, holder.nameSpan)}.`);
  // A setting or a `removed` block that names nothing today would take hold of the renamed thing.
  const stray = mentionsOf(project, renamed).find(
    ({ role, span }) => role === "use" && (kind === "variable" || isInRemoved(span)),
  );
  if (stray)
    throw new Refusal(
      `${where(project, stray.span)} already names ${renamed.address}. Remove that first, or pick another name.`,
    );
}

export function checkReach(project: Project, name: Name, mentions: readonly Mention[]): void {
  for (const { span } of mentions) {
    const why = project.whyNotEditable(span.source.path);
    if (why) throw new Refusal(`${name.address} is named at ${where(project, span)}, ${UNEDITABLE[why]}`);
  }
  checkOutsiders(project, name);
  for (const module of modulesThatMayMention(project, name)) {
    if (mayHide(module, wordOf(name)))
      throw new Refusal(
        `A syntax error or an unreadable file in ${posix.basename(module.dir)} may hide a use of ${name.address}. Mend it first.`,
      );
    checkOtherDialect(project, module, name);
    const duplicate =
      module.dir === name.dir && module.declarations.duplicates().find(({ address }) => address === name.address);
    if (duplicate)
      throw new Refusal(
        `${name.address} is declared again at ${where(project, duplicate.nameSpan)}, so its uses may mean either. Change one label by hand.`,
      );
  }
  if (name.address.startsWith("output.")) checkOutputReads(project, name);
  if (name.address.startsWith("var.")) checkVarFiles(project, name);
}

/** What sets or reads a module's names from files that a rename does not edit. */
function checkOutsiders(project: Project, name: Name): void {
  const { dir, address } = name;
  const isInterface = /^(?:var|output)\./.test(address);
  if (project.moduleAt(dir)?.isRunByTerragrunt) {
    const unit = project.terragruntFiles().find((path) => spells(project, path, name));
    // Inputs may also come from YAML files and from the environment.
    if (unit || address.startsWith("var."))
      throw new Refusal(
        `Terragrunt runs this module, and ${unit ? posix.relative(dir, unit) : "its inputs"} may name ${wordOf(name)}, which a rename would leave behind. Rename it by hand in both.`,
      );
  }
  const [caller] = isInterface ? project.computedCallersOf(dir) : [];
  if (caller !== undefined)
    throw new Refusal(
      `A call in ${posix.relative(dir, caller)} has a computed source that may be this module, so ${address} may be named there. Rename it by hand.`,
    );
  const test = project.testFilesOf(dir).find((path) => spells(project, path, name));
  if (test)
    throw new Refusal(`${posix.relative(dir, test)} may name ${address}, and would be left behind. Rename it by hand.`);
}

function spells(project: Project, path: string, name: Name): boolean {
  return (
    project
      .text(path)
      ?.split(/[^\p{ID_Continue}-]+/u)
      .includes(wordOf(name)) ?? false
  );
}

/** Terraform skips `.tofu` files, and OpenTofu the `.tf` files that they replace. The other program still reads them. */
function checkOtherDialect(project: Project, { dir, files }: Module, name: Name): void {
  const skipped = project
    .pathsIn(dir)
    .find((path) => !files.some((file) => file.path === path) && spells(project, path, name));
  if (skipped)
    throw new Refusal(
      `${posix.basename(skipped)} may name ${name.address}, but belongs to the other dialect, so it would be left behind. Rename it by hand.`,
    );
}

function checkOutputReads(project: Project, name: Name): void {
  for (const module of project.callersOf(name.dir).flatMap((dir) => project.moduleAt(dir) ?? [])) {
    const lost = outputReadsOf(module).escapes.find(({ call }) => calledDirOf(project, module, call) === name.dir);
    if (lost)
      throw new Refusal(
        `${lost.call.address} is passed on whole at ${where(project, lost.span)}, so not every read of ${wordOf(name)} can be found. Read its outputs by name there.`,
      );
  }
}

function checkVarFiles(project: Project, name: Name): void {
  for (const path of varFilesMeantFor(project, name.dir, name.address)) {
    const file = project.file(path);
    if (!file) throw new Refusal(`${posix.basename(path)} cannot be read, and may set ${name.address}. Mend it first.`);
    if (file.unreadTexts.some((text) => text.includes(wordOf(name))))
      throw new Refusal(
        `A syntax error in ${posix.basename(path)} may hide a value of ${name.address}. Mend it first.`,
      );
    if (!file.attributes.some((each) => each.name === wordOf(name))) continue;
    const real = project.realPath(path) ?? path;
    const sharesIt = (dir: string): boolean =>
      dir !== name.dir &&
      varFilesMeantFor(project, dir, name.address).some((each) => (project.realPath(each) ?? each) === real) &&
      !!declarationNamed(project, { ...name, dir });
    const other = project.moduleDirs().find(sharesIt);
    if (other)
      throw new Refusal(
        `${posix.basename(path)} sets ${name.address}, and may do so for ${posix.relative(name.dir, other)} too. Give each root its own variable file first.`,
      );
  }
}

function isInRemoved({ source }: Span): boolean {
  return source.text.startsWith("removed");
}

export function where(project: Project, span: Span): string {
  const { path, range } = project.placeOf(span);
  return `${posix.basename(path)}:${range.start.line + 1}`;
}
