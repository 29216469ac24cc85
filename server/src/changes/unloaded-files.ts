/** A variable file that is not loaded changes nothing here, but does for whoever passes it to Terraform. */
import { posix } from "node:path";
import { say } from "../messages/say";
import type { Attribute, Body } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import { isSameCode } from "../syntax/same-code";
import { textOf } from "../text/span";
import type { UnseenChange } from "./change";
import type { Comparison } from "./comparison";

/** One for each such file that is edited, new or gone. A file that is only renamed has none. */
export function unloadedFiles({ planned, deployed }: Comparison): UnseenChange[] {
  const { root } = planned.graph;
  const [ours, theirs] = [deployed.evaluation.inputs, planned.evaluation.inputs];
  const before = new Map(ours.otherVarFiles.map(({ path, body }) => [path, body]));
  const now = new Map(theirs.otherVarFiles.map(({ path, body }) => [path, body]));
  const firstEdit = (old: Body | undefined, body: Body | undefined): Attribute | undefined =>
    old === body
      ? undefined
      : [...(body?.attributes ?? []), ...(old?.attributes ?? [])].find(
          ({ name }) => !isSameCode(spelt(old, name), spelt(body, name)) && root.module.declarations.has(`var.${name}`),
        );
  const gone = [...before].flatMap(([path, old]) => (now.has(path) ? [] : old));
  const added = [...now].flatMap(([path, body]) => (before.has(path) ? [] : body));
  return [...new Set([...now.keys(), ...before.keys()])].flatMap((path) => {
    const [old, body] = [before.get(path), now.get(path)];
    const edited = firstEdit(old, body);
    if (!edited) return [];
    if (!old && gone.some((each) => !firstEdit(each, body))) return [];
    if (!body && added.some((each) => !firstEdit(old, each))) return [];
    const [address, file] = [`var.${edited.name}`, posix.relative(root.module.dir, path)];
    const id = !old ? "unseen.var-file-new" : !body ? "unseen.var-file-gone" : "unseen.var-file";
    const inBase = !body?.attributes.includes(edited);
    return { address, span: edited, use: root, inBase, message: say(id, { address, file }) };
  });
}

function spelt(file: Body | undefined, name: string): string | undefined {
  const value = file && attributeOf(file, name)?.value;
  return value && textOf(value);
}
