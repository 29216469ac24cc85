/** An edit that gives an `import` block another address, which an old release of Terraform would carry out again. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import { endpointOf } from "../../resolve/address";
import { unquoted } from "../../resolve/references";
import { spellingOf } from "../../rules/graph/endpoints";
import { supportForMovedImports } from "../../rules/releases";
import type { Block } from "../../syntax/ast";
import { parseFile } from "../../syntax/parse";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { FileChange } from "../../text/edit";
import { where } from "../names/refusal";
import type { Project } from "../project";
import type { Planned } from "./plan";

/** Refuses an edit that gives an import another address, or asks for review, where such a release may run it. */
export function withImportsChecked(project: Project, planned: Planned): Planned {
  if ("refused" in planned || planned.takenOverBy !== undefined) return planned;
  const doubts = planned.changes.flatMap((change) => {
    const block = readdressedBy(project, change);
    const roots = block ? [...project.rootsReaching(posix.dirname(change.path))] : [];
    return roots.flatMap((root) => {
      const support = supportForMovedImports(root);
      return block && support !== "all"
        ? { support, message: say("self-check.import-again", { place: where(project, block) }) }
        : [];
    });
  });
  const certain = doubts.find(({ support }) => support === "none");
  if (certain) return { refused: certain.message };
  return doubts[0] ? { ...planned, reviews: [...planned.reviews, doubts[0].message] } : planned;
}

function readdressedBy(project: Project, { path, before, after }: FileChange): Block | undefined {
  const previous = before.includes("import") ? project.file(path) : undefined;
  const imports = previous ? blocksOf(previous, "import") : [];
  // Terraform 1.5 refuses `for_each` and a computed key there, so it cannot be in use.
  if (imports.length === 0 || imports.some((block) => attributeOf(block, "for_each") || !addressIn(block)))
    return undefined;
  const kept = new Set(blocksOf(parseFile(path, after, { previous }), "import").map(addressIn));
  return imports.find((block) => !kept.has(addressIn(block)));
}

/** Nothing where a key is computed. */
function addressIn(block: Block): string | undefined {
  const to = attributeOf(block, "to")?.value;
  const endpoint = endpointOf(to && unquoted(to));
  return endpoint && spellingOf(endpoint);
}
