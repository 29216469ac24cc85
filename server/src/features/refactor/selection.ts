/** Which declarations the user means: those that some addresses name, or those that a range of text touches. */

import { posix } from "node:path";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { Root } from "../../rules/rule";
import type { Range } from "../../text/lines";
import { declarationOfAlias } from "../names/rename-alias";
import type { Project } from "../project";
import type { Refused, Selection } from "./plan";

const ALIAS = /^(?:provider\.)?[^.]+\.[^.]+$/;

/** The addresses are a root's, such as `module.app.aws_vpc.main`, and must lie in one module. */
export function selectionNamed({ graph }: Root, addresses: readonly string[]): Selection | Refused {
  const nodes = [];
  for (const address of new Set(addresses)) {
    const node = graph.nodes.find((each) => each.address === address);
    if (!node) return { refused: say(address.includes("[") ? "selection.instance" : "selection.unknown", { address }) };
    nodes.push(node);
  }
  const [first] = nodes;
  if (!first) return { refused: say("selection.empty") };
  const other = nodes.find(({ use }) => use.module !== first.use.module);
  if (other) return { refused: say("selection.two-modules", { first: first.address, second: other.address }) };
  return { dir: first.use.module.dir, addresses: [...new Set(nodes.map(({ localAddress }) => localAddress))] };
}

/** A provider's alias, as `provider.aws.west`. `aws.west` is one too, unless a block has that address. */
export function aliasNamed(project: Project, { graph }: Root, address: string): Selection | undefined {
  const use = graph.uses.find(({ prefix }) => address.startsWith(prefix) && ALIAS.test(address.slice(prefix.length)));
  const local = address.slice(use?.prefix.length);
  if (!use || (!local.startsWith("provider.") && use.module.declarations.has(local))) return undefined;
  const alias = { dir: use.module.dir, address: local.replace(/^(?:provider\.)?/, "provider.") };
  return declarationOfAlias(project, alias) && { dir: alias.dir, addresses: [alias.address] };
}

/** An empty range counts only on the first line of a block, so that no action is offered at every place. */
export function declarationsIn(project: Project, path: string, { start, end }: Range): Declaration[] {
  const declarations = project.moduleAt(posix.dirname(path))?.declarations;
  const isCursor = start.line === end.line;
  // A selection of whole lines ends at the start of the next.
  const lastLine = end.character === 0 && !isCursor ? end.line - 1 : end.line;
  return (declarations?.addressesIn(path) ?? []).flatMap((address) => {
    const declaration = declarations?.get(address);
    if (!declaration || !["resource", "data", "module"].includes(declaration.kind)) return [];
    const header = project.placeOf(declaration.nameSpan).range.start.line;
    return start.line <= header && header <= lastLine ? declaration : [];
  });
}
