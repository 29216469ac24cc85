/** The fix for an unused name. */
import { posix } from "node:path";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { isVarFile } from "../../module/files";
import { inputsOf } from "../../resolve/inputs";
import type { Attribute, Block } from "../../syntax/ast";
import { attributesWithin, descendantsOf } from "../../syntax/query";
import type { FileChange } from "../../text/edit";
import { groupedBy } from "../../text/groups";
import { contains, isJson } from "../../text/span";
import { changesKeepingFormatting } from "../keep-formatting";
import { mentionsOf } from "../names/uses";
import type { Project } from "../project";
import { erasing, inFile } from "../refactor/block-text";
import { extentsOf } from "./extent";

export interface Removal {
  readonly title: Message;
  /** Nothing where it is safe. */
  readonly review: Message | undefined;
  readonly changes: readonly FileChange[];
}

/** Before there were conditions, a local that fails in one of these stood in for one. */
const USED_TO_FAIL = new Set(["file", "index", "one", "regex", "tobool", "tonumber", "parseint"]);

/** Nothing where a part of it stands in JSON, in an override file, or in a file that is never edited. */
export function removalOf(project: Project, dir: string, address: string): Removal | undefined {
  project.reparseEditedComments();
  const declaration = project.moduleAt(dir)?.declarations.get(address);
  if (!declaration || declaration.overrides.length > 0) return undefined;
  const { kind, name } = declaration;
  const setters = kind === "variable" ? mentionsOf(project, { dir, address }).filter(({ role }) => role === "use") : [];
  const paths = [...new Set(setters.map(({ span }) => span.source.path))];
  const given = paths
    .filter((path) => !isVarFile(path))
    .flatMap((path) => project.file(path)?.blocks.filter(({ type }) => type === "module") ?? [])
    .flatMap(inputsOf)
    .filter((input) => setters.some(({ span }) => contains(input, span)));
  const items = [itemOf(project, declaration), ...given];
  const files = paths.filter((path) => !given.some(({ source }) => source.path === path));
  if (items.some((item) => isJson(item) || !project.isEditable(item.source.path))) return undefined;

  const edits = [...groupedBy(items, ({ source }) => source.path)].flatMap(([path, ofFile]) => {
    const file = project.file(path);
    return file ? erasing(ofFile.flatMap((item) => extentsOf(inFile(file, item)))) : [];
  });
  const names = listed(files.map((path) => posix.relative(dir, path)));
  return {
    title:
      given.length > 0
        ? say("unused.remove-with-arguments", { address, count: given.length })
        : say("unused.remove", { address }),
    review:
      kind === "variable"
        ? sentences(
            say("unused.review.variable"),
            files.length > 0 && say("unused.review.var-files", { name, files: names }),
          )
        : reviewOf(declaration),
    changes: changesKeepingFormatting(project, edits),
  };
}

function reviewOf({ kind, address, block }: Declaration): Message | undefined {
  if (kind === "data") return say("unused.review.data", { address });
  const parts = attributesWithin(block).flatMap(({ value }) => descendantsOf(value));
  const mayBeCheck = parts.some(
    (part) => part.kind === "call" && (USED_TO_FAIL.has(part.name) || part.name.includes("::")),
  );
  return mayBeCheck ? say("unused.review.local", { address }) : undefined;
}

/** The last local takes its block with it. */
function itemOf(project: Project, { kind, block }: Declaration): Attribute | Block {
  const [local] = block.attributes;
  if (kind !== "local" || !local) return block;
  const holder = project.file(block.source.path)?.blocks.find(({ attributes }) => attributes.includes(local));
  return holder?.attributes.length === 1 ? holder : local;
}
