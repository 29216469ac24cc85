/** What the place of the cursor asks for, and how well a value answers that. */
import type { Module } from "../../module/module";
import { parseExpression } from "../../syntax/parse";
import { constraintOf } from "../../values/language/evaluate";
import { functionNamed, parameterFor } from "../functions/signatures";
import { providerBlockAt } from "../provider-blocks";
import { shapeOfArgument, shapeOfType, shapeOfVariable } from "../shapes/known";
import { ANY, either, plain, record, type Shape, type ShapeKind, shapeNamed } from "../shapes/shape";
import type { InValue } from "./context";
import { languageItemsIn } from "./language";
import { asObject } from "./notation";
import { calledFrom, type Site } from "./site";
import type { SlotStep } from "./slot";
import type { OpenBlock } from "./statement";
import { RANK, type Rank } from "./suggestion";

export interface Expected {
  readonly shape: Shape;
  /** Of the argument or key that the value is for. */
  readonly name: string;
  /** Other kinds that do as well as the shape's own. */
  readonly also?: readonly ShapeKind[];
}

/** Their arguments are expected to be what their result is. */
const PASSING_ON = new Set([
  "try",
  "coalesce",
  "coalescelist",
  "concat",
  "merge",
  "compact",
  "distinct",
  "toset",
  "tolist",
]);
const ALIKE: Partial<Record<ShapeKind, ShapeKind>> = { list: "set", set: "list", map: "object", object: "map" };
const COLLECTION: Expected = { shape: plain("map"), name: "", also: ["object", "set", "list"] };
const REQUIREMENT = record(["source", "version", "configuration_aliases"], (name) =>
  shapeNamed(name === "configuration_aliases" ? "list" : "string"),
);

export function expectedAt(context: InValue, site: Site): Expected {
  const { blocks, argument, slot } = context;
  if (argument === "for_each" && slot.length === 0 && blocks[0]?.type !== "locals")
    return blocks.at(-1)?.type === "dynamic" ? COLLECTION : { ...COLLECTION, also: ["object", "set"] };
  return expectedWithin(argument === "for_each" ? ANY : shapeOfValue(context, site), context);
}

/** Where the argument sets a variable of the module. */
export function expectedOfInput(module: Module | undefined, context: InValue): Expected {
  return expectedWithin(shapeOfVariable(module?.declarations.get(`var.${context.argument}`)), context);
}

/** Given what the argument as a whole takes. */
export function expectedWithin(shape: Shape, { blocks, argument, slot }: InValue): Expected {
  const output = blocks[0]?.type === "output" && argument === "value" ? blocks[0].labels[0] : undefined;
  return slot.reduce(stepInto, { shape, name: output ?? argument });
}

export function fits({ shape: wanted, also }: Expected, shape: Shape): boolean {
  const kind = wanted.kind();
  if (kind === "any") return false;
  const given = shape.kind();
  if (given !== kind && !(also ?? [ALIKE[kind]]).includes(given)) return false;
  if (kind === "object" || !(kind in ALIKE)) return true;
  const item = wanted.element();
  return item.kind() === "any" || shape.element().kind() === "any" || fits({ shape: item, name: "" }, shape.element());
}

/** For a value with this name of its own. `vpc_id` asks for `vpc_id`, and then for `id`. */
export function rankOf(expected: Expected, name: string, shape: Shape): Rank {
  const isOpen = (): boolean => expected.shape.kind() === "any" || shape.kind() === "any";
  const isFitting = fits(expected, shape);
  if (isAskedFor(expected, name) && (isFitting || isOpen())) return RANK.required;
  return isFitting ? RANK.fits : RANK.usual;
}

function isAskedFor({ name: wanted }: Expected, name: string): boolean {
  return wanted !== "" && [name, `${name}s`].some((each) => `_${wanted}`.endsWith(`_${each}`));
}

function shapeOfValue({ blocks, argument }: InValue, site: Site): Shape {
  const { module } = site.use;
  const own = blocks.at(-1);
  if (own?.type === "required_providers") return REQUIREMENT;
  if (own?.type === "variable" && argument === "default") {
    const declared = module.declarations.get(`var.${own.labels[0]}`);
    // The block that is being typed may be too broken to have been read.
    const written = parseExpression("", own.written.get("type") ?? "");
    return either([shapeOfType(written && constraintOf(written)), shapeOfVariable(declared)]);
  }
  if (own?.labels[0] === "terraform_remote_state" && argument === "config") return settingsOfBackend(own);
  const ofProvider = providerBlockAt(blocks, site.root, module)?.schema.attributes.get(argument);
  if (ofProvider) return shapeOfArgument(ofProvider);
  const input = calledFrom(site, blocks)?.declarations.get(`var.${argument}`);
  return input ? shapeOfVariable(input) : (languageItemsIn(blocks).arguments.get(argument) ?? ANY);
}

/** For a block that has the arguments `backend` and `config`. */
export function settingsOfBackend({ written }: OpenBlock): Shape {
  const backend = written.get("backend")?.replaceAll('"', "") ?? "";
  return asObject(languageItemsIn([{ type: "backend", labels: [backend] }]));
}

function stepInto({ shape, name }: Expected, step: SlotStep): Expected {
  if (step.into === "item") return { shape: shape.element(), name };
  if (step.into === "member") return { shape: shape.member(step.name), name: step.name };
  if (step.into === "collection") return COLLECTION;
  if (step.into === "other") return { shape: plain(step.kind), name: "" };
  const signature = functionNamed(step.name);
  const taken = signature?.parameters[parameterFor(signature, step.argument)]?.shape ?? ANY;
  return PASSING_ON.has(step.name) ? { shape: either([shape, taken]), name } : { shape: taken, name: "" };
}
