/** The values that cross a border: `aws_vpc.main.id` and not the whole VPC, each once however often it is read. */

import { mentions } from "../../edits/snippet";
import { say } from "../../messages/say";
import { type Declaration, expanderOf } from "../../module/declaration";
import type { Block, Expression, Step } from "../../syntax/ast";
import { descendantsOf, literalOf, unwrapped } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { groupedBy } from "../../text/groups";
import { contains, type Span, spanIn, textOf } from "../../text/span";
import { Refusal } from "../names/refusal";
import type { Read } from "./border";
import { sitesIn } from "./small/sites";

export interface Carried {
  /** The expression that gives it, on the side of its target. It cannot fail where the reads did not. */
  readonly text: string;
  readonly target: Declaration;
  /** The attribute or output that is picked, if any. */
  readonly member: string | undefined;
  /** The attributes that lead to a member further in, as `s3_bucket` does in `module.alb.s3_bucket.id`. */
  readonly holders?: readonly string[];
  /** The key of the one instance that is picked, if any. */
  readonly key: string | number | undefined;
  /** It holds the member of every instance. */
  readonly isPlural: boolean;
  readonly uses: readonly Use[];
}

export interface Use extends Read {
  /** What gives way to the new name. */
  readonly replaced: Span;
  /** The member's step after a key, which goes: `a[i].id` becomes `ids[i]`. */
  readonly dropped: Span | undefined;
}

type Piece = Omit<Carried, "uses" | "target"> & { readonly use: Use };

/** For reads of values. An entry of `depends_on` is none. */
export function carriedBy(reads: readonly Read[]): Carried[] {
  const certain = new Set(reads.flatMap((read) => (isAlwaysRead(read) ? (staticPiece(read)?.text ?? []) : [])));
  const pieces = reads.map((read) => {
    const piece = staticPiece(read);
    return piece && certain.has(piece.text) ? piece : safePiece(read);
  });
  return [...groupedBy(pieces, ({ text }) => text).values()].map((group) => {
    const { use, ...first } = group[0] as Piece;
    return { ...first, target: use.target, uses: group.map((each) => each.use) };
  });
}

/** Makes every use read `replacement`, such as `var.vpc_id`. Throws a `Refusal` where a loop variable would hide that. */
export function readingInstead({ uses }: Carried, replacement: string): Edit[] {
  for (const { block, reader, reference } of uses) {
    const site = sitesIn(block, (each) => each === reference.attribute).find(
      ({ expression }) => expression === reference.access,
    );
    const name = site?.bound.find((each) => mentions(replacement, each));
    if (name) throw new Refusal(say("border.captured", { reader: reader?.address ?? block.type, name }));
  }
  return uses.flatMap(({ replaced, dropped }) => [
    { span: replaced, text: replacement },
    ...(dropped ? [{ span: dropped, text: "" }] : []),
  ]);
}

/** One member of every instance, or of the only one. */
export function everyMemberOf(target: Declaration, member: string): string {
  const repetition = expanderOf(target)?.name;
  if (repetition === "count") return `${target.address}[*].${member}`;
  const item = itemNameOf(target);
  if (repetition === "for_each") return `{ for key, ${item} in ${target.address} : key => ${item}.${member} }`;
  return repetition ? target.address : `${target.address}.${member}`;
}

function itemNameOf({ kind, type }: Declaration): string {
  const word = type.split("_").at(-1) ?? "";
  return kind === "module" || !/^[a-z]{3,}$/.test(word) || ["key", "data", "for", "null"].includes(word)
    ? "instance"
    : word;
}

/** All the steps that are written out, as in `aws_eks_cluster.main.identity[0].oidc[0].issuer`. */
function staticPiece(read: Read): Piece | undefined {
  const { reference, target } = read;
  if (isPlain(target)) return undefined;
  const open = reference.steps.findIndex(
    (step) => step.kind === "splat" || (step.kind === "index" && step.key.kind !== "literal"),
  );
  const attributes = reference.steps.slice(0, open < 0 ? undefined : open).filter((step) => step.kind === "attribute");
  const last = attributes.at(-1);
  if (!last) return undefined;
  const holders = attributes.slice(0, -1).map(({ name }) => name);
  const use = useOf(read, last);
  return { text: textOf(use.replaced), member: last.name, holders, key: reference.key, isPlural: false, use };
}

/** An instance may be missing where nothing reads it, so the members of all instances cross, and the key stays behind. */
function safePiece(read: Read): Piece {
  const { reference, target } = read;
  const [first, second] = reference.steps;
  const repetition = expanderOf(target);
  const piece = (text: string, member: string | undefined, isPlural: boolean, use: Use): Piece => {
    return { text, member, key: undefined, isPlural, use };
  };
  const plural = (member: string, use: Use): Piece => piece(everyMemberOf(target, member), member, true, use);
  if (!isPlain(target) && !repetition && first?.kind === "attribute")
    return piece(`${target.address}.${first.name}`, first.name, false, useOf(read, first));
  if (repetition && repetition.name !== "enabled" && first?.kind === "index" && second?.kind === "attribute") {
    return reference.key === 0 && isSwitch(repetition.value) && !isTried(read)
      ? piece(`one(${target.address}[*].${second.name})`, second.name, false, useOf(read, second))
      : plural(second.name, useOf(read, undefined, second));
  }
  const [picked, further] = first?.kind === "splat" && repetition?.name === "count" ? first.steps : [];
  if (picked?.kind === "attribute")
    return plural(picked.name, further ? useOf(read, undefined, picked) : useOf(read, first));
  return piece(target.address, undefined, false, useOf(read));
}

function useOf(read: Read, upTo?: Step, dropped?: Step): Use {
  const { source, start, end } = read.reference;
  return { ...read, replaced: spanIn(source, start, upTo?.end ?? end), dropped };
}

function isPlain({ kind }: Declaration): boolean {
  return kind === "variable" || kind === "local";
}

/** `condition ? 1 : 0`, either way round. */
export function isSwitch(count: Expression): boolean {
  const inner = unwrapped(count);
  if (inner.kind !== "conditional") return false;
  return [literalOf(inner.whenTrue), literalOf(inner.whenFalse)].sort().join() === "0,1";
}

/** The expressions that hold a reference, outermost first. */
export function around({ reference }: Pick<Read, "reference">): Expression[] {
  return descendantsOf(reference.attribute.value).filter((each) => contains(each, reference));
}

function isTried(read: Read): boolean {
  return around(read).some((each) => each.kind === "call" && (each.name === "try" || each.name === "can"));
}

/** Terraform evaluates it on every plan, and an error in it stops that plan. */
function isAlwaysRead(read: Read): boolean {
  const { reference, reader, block } = read;
  const repetition = reader && expanderOf(reader);
  if (!reader || (repetition && repetition !== reference.attribute) || isTried(read)) return false;
  const isGuard = (each: Expression): boolean =>
    each.kind === "conditional" ||
    each.kind === "for" ||
    (each.kind === "binary" && (each.operator === "&&" || each.operator === "||")) ||
    (each.kind === "template" && each.parts.some(({ kind }) => kind === "if" || kind === "for"));
  return !around(read).some(isGuard) && !isInOptionalBlock(block, reference);
}

function isInOptionalBlock({ blocks }: Block, span: Span): boolean {
  const inner = blocks.find((each) => contains(each, span));
  if (!inner) return false;
  return ["dynamic", "provisioner", "connection", "lifecycle"].includes(inner.type) || isInOptionalBlock(inner, span);
}
