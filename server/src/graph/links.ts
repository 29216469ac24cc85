/** The edges that a declaration's text asks for, before it is known what their addresses lead to. */
import { type Declaration, isValidated } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import { isTriggerCondition, type Reference, referencesOf } from "../resolve/references";
import { attributeOf, blocksOf } from "../syntax/query";
import { trimmed } from "../text/groups";
import { byIdentity } from "../text/memo";
import { contains } from "../text/span";
import type { Edge } from "./graph";

/** It hangs on the declaration alone, so every use of the module shares it. */
export interface Link extends Pick<Edge, "kind" | "span" | "reference"> {
  /** Which node waits: the declaration's own, its call's start, its validation, or the called module's variable. */
  readonly from: "own" | "start" | "validation" | "input";
  /** The address that it leads to. Empty for a provider. */
  readonly target: string;
}

const BEFORE_EXPANSION = new Set(["count", "for_each", "depends_on", "lifecycle"]);

export const linksOf = byIdentity((declaration: Declaration): readonly Link[] => {
  const { kind, address, block } = declaration;
  const plain = (as: Link["kind"], target: string, span = block.header, from: Link["from"] = "own"): Link => {
    return { kind: as, span, reference: undefined, from, target };
  };
  const references = referencesOf(block).filter((each) => isDrawn(declaration, each));
  if (kind === "module") {
    const isEarly = ({ path }: Reference): boolean => BEFORE_EXPANSION.has(path[0] ?? "");
    return [
      ...references.filter(isEarly).map((each) => linkOf(each, "start")),
      plain("module-end", address),
      ...references.filter((each) => !isEarly(each)).map((each) => linkOf(each, "input")),
    ];
  }
  if (kind === "variable") {
    const links = references.map((each) => linkOf(each, "validation"));
    return isValidated(declaration) ? [...links, plain("validation", address, block.header, "validation")] : [];
  }
  const links = references.map((each) => linkOf(each, "own"));
  if (kind === "check")
    for (const data of declarationsOf(block).slice(1)) links.push(plain("reference", data.address, data.block.header));
  else if (declaration.type && kind !== "provider")
    links.push(plain("provider", "", attributeOf(block, "provider")?.value));
  return trimmed(links);
});

export function linkOf(reference: Reference, from: Link["from"]): Link {
  const { entry, access, address } = reference;
  const kind = entry ? "depends-on" : reference.kind === "action" ? "action" : "reference";
  return { kind, span: entry ?? access, reference, from, target: address };
}

function isDrawn(declaration: Declaration, reference: Reference): boolean {
  if (declaration.kind === "variable" && reference.address === declaration.address) return false;
  const isInTrigger = reference.kind === "action" || isTriggerCondition(reference);
  return !isInTrigger || runsBeforeCreation(declaration, reference);
}

/** Any other event comes after the resource, or never from an empty state. */
function runsBeforeCreation({ block }: Declaration, reference: Reference): boolean {
  const triggers = blocksOf(block, "lifecycle").flatMap((lifecycle) => blocksOf(lifecycle, "action_trigger"));
  const trigger = triggers.find((each) => contains(each, reference));
  const events = trigger && attributeOf(trigger, "events")?.value;
  return (
    events?.kind === "tuple" && events.items.some((event) => event.kind === "name" && event.name === "before_create")
  );
}
