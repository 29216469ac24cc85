/** Renames a declaration with every use of it, and writes the `moved` block that keeps its objects. */
import { format } from "../../edits/format";
import type { Declaration } from "../../module/declaration";
import type { Edit, FileChange } from "../../text/edit";
import { groupedBy } from "../../text/groups";
import type { Position, Range } from "../../text/lines";
import type { Project } from "../project";
import { declarationNamed, type Mention, mentionAt } from "./mentions";
import { movesFor } from "./moves";
import { checkNewName, checkReach, Refusal } from "./refusals";
import { mentionsOf } from "./uses";

/** Throws a `Refusal` where the name under the cursor cannot be renamed. */
export function renameTargetAt(project: Project, path: string, position: Position): { range: Range; name: string } {
  const { mention, declaration } = targetAt(project, path, position);
  return { range: project.placeOf(mention.span).range, name: declaration.name };
}

export function rename(project: Project, path: string, position: Position, newName: string): FileChange[] {
  const { mention, declaration } = targetAt(project, path, position);
  if (newName === declaration.name) return [];
  const renamed = { dir: mention.dir, address: declaration.address.slice(0, -declaration.name.length) + newName };
  checkNewName(project, declaration, renamed, newName);
  const mentions = mentionsOf(project, mention).filter(({ role }) => role !== "history");
  checkReach(project, mention, mentions);

  const edits: Edit[] = [
    ...mentions.map(({ span }) => ({ span, text: newName })),
    ...movesFor(project, declaration, renamed),
  ];
  return [...groupedBy(edits, ({ span }) => span.source.path)].flatMap(([each, ofFile]) => {
    // A longer name shifts the alignment. A file that nobody formats is left as its owner likes it.
    const text = project.text(each) ?? "";
    return project.changesOf(ofFile, { format: format(text) === text });
  });
}

function targetAt(project: Project, path: string, position: Position): { mention: Mention; declaration: Declaration } {
  const mention = mentionAt(project, path, position);
  if (!mention)
    throw new Refusal("Put the cursor on the name of a resource, data source, module call, local, variable or output.");
  const declaration = declarationNamed(project, mention);
  if (!declaration) throw new Refusal(`${mention.address} is declared nowhere, so there is nothing to rename.`);
  checkReach(project, mention, [{ ...mention, span: declaration.nameSpan }]);
  return { mention, declaration };
}
