/** What decides a block's instances. */
import type { Edge, Node } from "./graph";
import { isResourceLike, walk } from "./paths";

/** What its `count` or `for_each` reads, also through locals and inputs. The nearest comes first. */
export function readByRepeater(node: Node): Node[] {
  // The `count` of a call is read by its start.
  const start = node.kind === "module-end" ? node.waitsFor.find(({ to }) => to.kind === "module-start")?.to : node;
  const follows = ({ from, kind, reference }: Edge): boolean =>
    kind === "reference" && (from !== start || ["count", "for_each"].includes(reference?.path[0] ?? ""));
  return start ? [...walk(start, "waitsFor", follows, (each) => !isResourceLike(each)).keys()] : [];
}
