/** The `moved` blocks of a refactoring, and the `import` and `removed` blocks that must follow what moves. */
import { posix } from "node:path";
import { redirecting } from "../../../edits/moved";
import { type Message, say } from "../../../messages/say";
import { extensionOf } from "../../../module/files";
import type { Module } from "../../../module/module";
import { type EndpointPart, endpointOf } from "../../../resolve/address";
import { SINCE } from "../../../resolve/versions";
import { supportIn } from "../../../rules/releases";
import type { Block, Expression } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { isJson, type Span, spanIn, textOf } from "../../../text/span";
import { calledDirOf } from "../../names/mentions";
import { Refusal, where } from "../../names/refusal";
import type { Project } from "../../project";
import type { Draft } from "../draft";

export interface Move {
  readonly from: string;
  readonly to: string;
  /** The lines that go above its block. */
  readonly comments?: readonly string[];
}

/** An address in an `import` or a `removed` block, from the place where it enters one module. */
export interface Entering {
  readonly block: Block;
  readonly parts: readonly EndpointPart[];
  /** From the start of the first part to the end of the address. */
  readonly span: Span;
}

/** Refuses where no `moved` block can be written, and otherwise gives what to review. */
export function checkVersion(project: Project, dir: string): Message[] {
  const supports = [...project.rootsReaching(dir)].map((root) => supportIn(root, SINCE.moved));
  if (supports.includes("none")) throw new Refusal(say("modules.no-moved-blocks"));
  return supports.includes("some") ? [say("modules.review.version")] : [];
}

/** Earlier blocks keep their addresses, since Terraform follows a chain. One that a new block undoes would be a circle, and is turned round. */
export function writeMoves(project: Project, draft: Draft, module: Module, moves: readonly Move[]): void {
  const undone = module.moved.filter((block) => moves.some((move) => undoes(move, block)));
  const clash = module.moved.find(
    (block) => !undone.includes(block) && moves.some(({ to }) => to === endOf(block, "from")),
  );
  if (clash)
    throw new Refusal(say("modules.earlier-address", { address: endOf(clash, "from"), place: where(project, clash) }));
  draft.edit(
    undone.flatMap((block) =>
      turnedRound(
        block,
        moves.find((move) => undoes(move, block)),
      ),
    ),
  );
  const added = moves.filter((move) => !undone.some((block) => undoes(move, block)));
  const usual = module.paths.find((path) => /^move[ds]\.(?:tf|tofu)$/.test(posix.basename(path)));
  draft.append(
    usual ?? posix.join(module.dir, `moved${extensionOf(module)}`),
    added.map(({ from, to, comments = [] }) => [...comments, `moved {\nfrom = ${from}\nto = ${to}\n}`].join("\n")),
  );
}

/** Whether a state may still hold something else at the address that a move leads to. */
export function isEarlierAddress(module: Module, move: Move): boolean {
  return [...module.moved, ...module.removed].some((block) => {
    const from = endOf(block, "from");
    return (
      !undoes(move, block) && (from === move.to || from.startsWith(`${move.to}[`) || from.startsWith(`${move.to}.`))
    );
  });
}

/** In the module itself and in all that call it, at any depth. */
export function addressesEntering(project: Project, dir: string): Entering[] {
  const dirs = new Set([dir]);
  for (const each of dirs) for (const caller of project.callersOf(each)) dirs.add(caller);
  return [...dirs]
    .flatMap((each) => project.moduleAt(each) ?? [])
    .flatMap((module) =>
      [...module.imports, ...module.removed].flatMap((block) => {
        const address = attributeOf(block, block.type === "import" ? "to" : "from")?.value;
        return address ? enteringOf(project, module, dir, block, address) : [];
      }),
    );
}

function enteringOf(project: Project, holder: Module, dir: string, block: Block, address: Expression): Entering[] {
  const endpoint = endpointOf(address);
  const parts = endpoint ? [...endpoint.calls, ...(endpoint.resource ? [endpoint.resource] : [])] : [];
  let module: Module | undefined = holder;
  for (const [at, part] of parts.entries()) {
    if (module?.dir === dir) {
      const start = at === 0 ? address.start : part.nameSpan.end - part.address.length;
      return [{ block, parts: parts.slice(at), span: spanIn(address.source, start, address.end) }];
    }
    const call = module?.declarations.get(part.address);
    const called: string | undefined =
      module && call?.kind === "module" ? calledDirOf(project, module, call) : undefined;
    module = called === undefined ? undefined : project.moduleAt(called);
  }
  return [];
}

/** In its place, so that its comments stay. */
function turnedRound(block: Block, { comments = [] }: Partial<Move> = {}): Edit[] {
  const above = comments.map((comment) => ({ span: spanIn(block.source, block.start), text: `${comment}\n` }));
  return [...above, ...redirecting(block, endOf(block, "to"), endOf(block, "from"))];
}

function undoes({ from, to }: Move, block: Block): boolean {
  return !isJson(block) && endOf(block, "from") === to && endOf(block, "to") === from;
}

export function endOf(block: Block, end: "from" | "to"): string {
  const value = attributeOf(block, end)?.value;
  return value ? textOf(value).replace(isJson(value) ? /^"|"$/g : /^resource\./, "") : "";
}
