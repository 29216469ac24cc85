/** The edges that a module's text draws, as far as the module alone can tell where they lead. */
import { type Declaration, isValidated } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import { type Module, providerOf } from "../module/module";
import { byOutline } from "../module/parts";
import { isTriggerCondition, type Reference, referencesOf } from "../resolve/references";
import { attributeOf, blocksOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { contains } from "../text/span";
import type { Cause } from "./edges";
import { slotsOf } from "./slots";

/** It hangs on the declaration alone, so it outlives edits to the rest of the module. */
export interface Wire extends Cause {
  /** The address that it leads to. For a provider, its name as it is written. */
  readonly target: string;
  /** Set where it reads one output of a call. */
  readonly output: string | undefined;
  /** Set where it is an input of a call, and so an edge of the variable that takes it. */
  readonly input: string | undefined;
}

export interface Wiring {
  readonly wires: readonly Wire[];
  /** For each wire, the slot that it starts at, and the slot of its target. */
  readonly from: readonly number[];
  readonly to: readonly number[];
}

export const NO_SLOT = -1;

const BEFORE_EXPANSION = new Set(["count", "for_each", "depends_on", "lifecycle"]);

export const wiringsOf = byOutline((part, module): Wiring => {
  const { slotAt } = slotsOf(module);
  const wiring = { wires: [] as Wire[], from: [] as number[], to: [] as number[] };
  const lay = (wires: readonly Wire[], slot: number): void => {
    for (const wire of wires) {
      const isToStart = wire.kind === "module-end";
      wiring.wires.push(wire);
      wiring.from.push(slot);
      wiring.to.push(isToStart ? slot - 1 : (slotAt.get(wire.target) ?? NO_SLOT));
    }
  };
  for (const declaration of part) {
    const { own, atStart } = wiresOf(declaration);
    const slot = slotAt.get(declaration.address) as number;
    lay(atStart, slot - 1);
    if (declaration.kind !== "variable") lay(own, slot);
    else if (isValidated(declaration)) lay(own, slot + 1);
  }
  return wiring;
});

/** For each slot, why the end of the module's call waits for it. */
export const endsOf = byIdentity((module: Module): readonly Cause[] =>
  slotsOf(module).declarations.map((declaration) => wiresOf(declaration).end),
);

export function wireOf(reference: Reference, input?: string): Wire {
  const { entry, access, address, member } = reference;
  const kind = entry ? "depends-on" : reference.kind === "action" ? "action" : "reference";
  const output = reference.kind === "module" ? member : undefined;
  return { kind, span: entry ?? access, reference, target: address, output, input };
}

/** `own` are those of a call's end, of a variable's validation, or else of the declaration's one node. */
const wiresOf = byIdentity((declaration: Declaration): { own: Wire[]; atStart: Wire[]; end: Cause } => {
  const { kind, address, block } = declaration;
  const plain = (as: Wire["kind"], target: string, span = block.header): Wire => {
    return { kind: as, span, reference: undefined, target, output: undefined, input: undefined };
  };
  const end = plain("module-end", address);
  const references = referencesOf(block).filter((each) => isDrawn(declaration, each));
  if (kind === "module") {
    const isEarly = ({ path }: Reference): boolean => BEFORE_EXPANSION.has(path[0] ?? "");
    const inputs = references.filter((each) => !isEarly(each)).map((each) => wireOf(each, `var.${each.path[0]}`));
    return { own: [end, ...inputs], atStart: references.filter(isEarly).map((each) => wireOf(each)), end };
  }
  const own = references.map((each) => wireOf(each));
  if (kind === "variable") own.push(plain("validation", address));
  else if (kind === "check")
    for (const data of declarationsOf(block).slice(1)) own.push(plain("reference", data.address, data.block.header));
  else if (declaration.type && kind !== "provider") {
    const written = attributeOf(block, "provider")?.value;
    const { localName, alias } = providerOf(declaration);
    if (written?.kind !== "broken") own.push(plain("provider", `${localName}.${alias}`, written));
  }
  return { own, atStart: [], end };
});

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
