/**
 * The `moved` block of a rename. Earlier blocks keep their addresses and the new one extends their chain,
 * which Terraform follows from any earlier state, also through keys and module calls.
 */

import { posix } from "node:path";
import { lineEnd } from "../../edits/whitespace";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { extensionOf } from "../../module/files";
import type { Module } from "../../module/module";
import { endpointOf } from "../../resolve/address";
import { SINCE } from "../../resolve/versions";
import { supportIn } from "../../rules/releases";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { contains, isJson, spanIn } from "../../text/span";
import type { Project } from "../project";
import type { Name } from "./name";
import { Refusal, where } from "./refusal";
import { mentionsOf } from "./uses";

/** A `moved` block that renames a whole resource or call within one module. */
interface Move {
  readonly from: string;
  readonly to: string;
  readonly fromSpan: Expression;
  readonly toSpan: Expression;
}

export function movesFor(project: Project, declaration: Declaration, renamed: Name): Edit[] {
  const module = project.moduleAt(renamed.dir);
  if (!module || (declaration.kind !== "resource" && declaration.kind !== "module")) return [];
  for (const root of project.rootsReaching(renamed.dir))
    if (supportIn(root, SINCE.moved) === "none")
      throw new Refusal(say("rename.no-moved-blocks", { address: declaration.address }));
  const history = mentionsOf(project, renamed).filter(({ role }) => role === "history");
  if (history.length === 0)
    return [
      newBlock(
        project,
        module,
        declaration,
        `moved {\n  from = ${declaration.address}\n  to   = ${renamed.address}\n}`,
      ),
    ];

  const moves = module.moved.flatMap(moveOf);
  const left = moves.find(({ from }) => from === renamed.address);
  const isPlain = history.every(({ span }) =>
    moves.some(({ fromSpan, toSpan }) => contains(fromSpan, span) || contains(toSpan, span)),
  );
  if (!left || !isPlain || !addressesAfter(left, moves).has(declaration.address))
    throw new Refusal(
      say("rename.earlier-address", {
        address: renamed.address,
        place: where(project, history[0]?.span ?? declaration.nameSpan),
      }),
    );
  // Renaming back to an earlier name would make the moves a cycle. So a → b → c, renamed to a, becomes b → c → a.
  return [
    ...moves.filter(({ to }) => to === renamed.address).map(({ toSpan }) => ({ span: toSpan, text: left.to })),
    { span: left.fromSpan, text: declaration.address },
    { span: left.toSpan, text: renamed.address },
  ];
}

function moveOf(block: Block): Move[] {
  const [fromSpan, toSpan] = ["from", "to"].map((name) => attributeOf(block, name)?.value);
  const [from, to] = [fromSpan, toSpan].map((end) => {
    const endpoint = endpointOf(end);
    const [only, second] = endpoint ? [...endpoint.calls, endpoint.resource] : [];
    return only?.key || second ? undefined : only?.address;
  });
  return from && to && fromSpan && toSpan ? [{ from, to, fromSpan, toSpan }] : [];
}

function addressesAfter(first: Move, moves: readonly Move[]): Set<string> {
  const reached = new Set([first.to]);
  for (const address of reached) reached.add(moves.find(({ from }) => from === address)?.to ?? address);
  return reached;
}

/** Puts the block below the declaration, or into `moved.tf` if that is in JSON, which is mostly generated. */
function newBlock(project: Project, module: Module, { block }: Declaration, text: string): Edit {
  const path = isJson(block) ? posix.join(module.dir, `moved${extensionOf(module)}`) : block.source.path;
  const file = project.file(path);
  if (!file) return { span: spanIn({ path, text: "" }, 0), text: `${text}\n` };
  const end = isJson(block) ? file.text.trimEnd().length : file.offsetOf(block.source, block.end);
  const rest = file.text.slice(end, lineEnd(file.text, end));
  return { span: spanIn(file, rest.includes("/*") ? end : end + rest.length), text: `\n\n${text}` };
}
