import { format } from "../edits/format";
import type { Edit, FileChange } from "../text/edit";
import { groupedBy } from "../text/groups";
import type { Project } from "./project";

/** A formatted file stays formatted, though an edit shifts its alignment. Any other is left as its owner likes it. */
export function changesKeepingFormatting(project: Project, edits: readonly Edit[]): FileChange[] {
  return [...groupedBy(edits, ({ span }) => span.source.path)].flatMap(([path, ofFile]) => {
    const text = project.text(path) ?? "";
    return project.changesOf(ofFile, { format: format(text) === text });
  });
}
