import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { FileChange } from "../../text/edit";
import type { Position, Range } from "../../text/lines";
import { changesKeepingFormatting } from "../keep-formatting";
import type { Project } from "../project";
import { isAlias } from "./aliases";
import { declarationNamed, mentionAt } from "./mentions";
import { movesFor } from "./moves";
import type { Mention } from "./name";
import { Refusal } from "./refusal";
import { checkEveryUseEditable, checkNewName } from "./refusals";
import { mentionsOfAlias } from "./rename-alias";
import { checkSharedValues } from "./stack-refusals";
import { copiesOfSharedValues } from "./tests/mentions";
import { mentionsOf, wordOf } from "./uses";

/** Throws a `Refusal` where the name under the cursor cannot be renamed. */
export function renameTargetAt(project: Project, path: string, position: Position): { range: Range; name: string } {
  const alias = aliasAt(project, path, position);
  if (alias) {
    mentionsOfAlias(project, alias);
    return { range: project.placeOf(alias.span).range, name: wordOf(alias) };
  }
  const { mention, declaration } = targetAt(project, path, position);
  return { range: project.placeOf(mention.span).range, name: declaration.name };
}

export function aliasAt(project: Project, path: string, position: Position): Mention | undefined {
  const mention = mentionAt(project, path, position);
  return mention && isAlias(mention) ? mention : undefined;
}

export function rename(project: Project, path: string, position: Position, newName: string): FileChange[] {
  const { mention, declaration } = targetAt(project, path, position);
  if (newName === declaration.name) return [];
  const renamed = { dir: mention.dir, address: declaration.address.slice(0, -declaration.name.length) + newName };
  checkNewName(project, declaration, renamed, newName);
  const mentions = mentionsOf(project, mention).filter(({ role }) => role === "declaration" || role === "use");
  const copies = copiesOfSharedValues(project, mention, declaration.name, newName);
  checkEveryUseEditable(project, mention, [...mentions, ...copies]);
  if (declaration.kind === "variable")
    checkSharedValues(
      project,
      mention,
      renamed,
      mentions.map(({ span }) => span),
    );

  const edits = mentions.map(({ span }) => ({ span, text: newName }));
  return changesKeepingFormatting(project, [...edits, ...copies, ...movesFor(project, declaration, renamed)]);
}

export function targetAt(
  project: Project,
  path: string,
  position: Position,
): { mention: Mention; declaration: Declaration } {
  const mention = mentionAt(project, path, position);
  if (!mention) throw new Refusal(say("rename.no-name"));
  const declaration = declarationNamed(project, mention);
  if (!declaration) throw new Refusal(say("rename.undeclared", { address: mention.address }));
  checkEveryUseEditable(project, mention, [{ span: declaration.nameSpan }]);
  return { mention, declaration };
}
