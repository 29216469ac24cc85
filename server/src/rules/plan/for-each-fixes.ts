/** Fixes that give a `for_each` keys that Terraform takes. Each new expression is tried on every instance first. */

import { commentsIn } from "../../edits/comments";
import { operand, textWith } from "../../edits/expressions";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { namesIn } from "../../resolve/references";
import type { Expression, For } from "../../syntax/ast";
import { parseTemplate } from "../../syntax/parse";
import { attributeOf, descendantsOf, unwrapped } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { isJson, textOf } from "../../text/span";
import { isMappingType, isPrimitiveType, partsOf, sameType } from "../../values/domain/types";
import { isSequence, membersOf, typeOf, UNSEEN, type Value } from "../../values/domain/value";
import { expandForEach } from "../../values/walk/expansion";
import { titled } from "../fix-title";
import type { Fix, Root } from "../rule";
import { argumentOf, pickingFromEachValue } from "./chained-form";
import { type Rekeying, rekeyingOf } from "./key-uses";
import {
  formsOfKnownList,
  formsOfList,
  formsOfLoop,
  type KeyedForm,
  type Surroundings,
  throughLocals,
} from "./keyed-forms";
import { isPickedByNumber, readsKeyAsNumber } from "./positions";
import type { Refused } from "./refusals";

/**
 * For keys that are unknown: takes the keys from the collection that they come from, and puts the unknowns in
 * `each.value`.
 */
export function keyByKnown(root: Root, refused: Refused): Fix[] {
  const { use, declaration, attribute } = refused;
  if (use.downloaded || isJson(attribute)) return [];
  const around = surroundingsOf(root, refused);
  const written = throughLocals(attribute.value, use.module);
  const members = argumentOf(written, "toset");
  const list = members && (argumentOf(members, "distinct") ?? members);
  const loop = written.kind === "for" && written.key && !written.groups ? written : undefined;
  const form = firstWorking(root, refused, list ? formsOfList(list, around) : loop ? formsOfLoop(loop, around) : []);
  const rekeying = form && rekeyingOf(use, declaration);
  const oldKey = loop ? oldKeyOf(loop) : "each.value";
  if (!form || !rekeying || (rekeying.oldKeys.length > 0 && !oldKey)) return [];
  const edits = (): Edit[] => rekeyed(rekeying, form, oldKey ?? "");
  const mayRepeat = list !== undefined && ![".id", ".arn"].includes(form.pick ?? "");
  const review = sentences(say("rekey.review-old-keys"), mayRepeat && say("rekey.review-repeats"), warningOn(form));
  return [{ ...titled(`fix.rekey.${form.keyedBy}`, { name: form.name ?? "" }), review, basis: form.text, edits }];
}

/** The key of `{ for item in … : key => value }`, in terms of `each.value`. */
function oldKeyOf({ key, value, valueName, keyName }: For): string | undefined {
  if (!key) return undefined;
  if (textOf(key) === textOf(value)) return "each.value";
  const parts = descendantsOf(key);
  if (textOf(value) !== valueName.name || parts.some((part) => part.kind === "for" || textOf(part).includes("%{")))
    return undefined;
  const names = parts.filter((part) => part.kind === "name");
  if (names.some(({ name }) => name === keyName?.name)) return undefined;
  return operand(
    textWith(
      key,
      names.filter(({ name }) => name === valueName.name).map((span) => ({ span, text: "each.value" })),
    ),
  );
}

/** For a `for_each` that is a list, a set of something other than strings, or null. */
export function makeKeyed(root: Root, refused: Refused): Fix[] {
  const { use, attribute, value, reason, certainty } = refused;
  const written = attribute.value;
  if (use.downloaded || isJson(attribute)) return [];
  const replacing = (text: string): Pick<Fix, "basis" | "edits"> => ({
    basis: text,
    edits: () => [{ span: written, text }],
  });
  // Another caller may pass a map, or an object whose values a conditional with {} would convert.
  const review = hasOpenType(root, refused) ? say("rekey.review-type") : undefined;
  if (reason === "null") {
    const form = firstWorking(root, refused, withoutNull(written, surroundingsOf(root, refused)));
    return form ? [{ ...titled("fix.empty-collection"), review, ...replacing(form.text) }] : [];
  }
  // The default of an input without a type says little about what the module's users pass.
  if (certainty.defaults.length > 0 && isUntyped(root, refused)) return [];

  if (reason === "type" && isSequence(value) && isKeyedByPosition(root, refused)) return byPosition(root, refused);
  const asSet =
    reason === "type" && holdsStrings(value) && firstWorking(root, refused, [{ text: `toset(${textOf(written)})` }]);
  if (asSet) return [{ ...titled("fix.toset"), review, ...replacing(asSet.text) }];
  return asMap(root, refused);
}

/** The blocks that must get the same keys. */
function blocksOf({ use, declaration }: Refused): readonly Declaration[] {
  return rekeyingOf(use, declaration)?.blocks ?? [declaration];
}

function isKeyedByPosition(root: Root, refused: Refused): boolean {
  const around = surroundingsOf(root, refused);
  // With items such as "443", `each.key` may be meant as the item.
  const holdsNumbers = membersOf(refused.value).some(
    (item) => item.kind === "number" || (item.kind === "string" && /^\d+$/.test(item.value)),
  );
  return (
    !holdsNumbers && blocksOf(refused).some((each) => readsKeyAsNumber(each, around) || isPickedByNumber(each, around))
  );
}

/** `each.key` stays as it is written. */
function byPosition(root: Root, refused: Refused): Fix[] {
  const forms = [...formsOfKnownList(refused.attribute.value, surroundingsOf(root, refused))];
  const form = firstWorking(
    root,
    refused,
    forms.filter(({ keyedBy }) => keyedBy === "position"),
  );
  if (!form) return [];
  const edits = (): Edit[] => rekeyed({ blocks: blocksOf(refused), oldKeys: [] }, form, "");
  return [{ ...titled("fix.make-map.position"), review: warningOn(form), basis: form.text, edits }];
}

function asMap(root: Root, refused: Refused): Fix[] {
  const { use, declaration, attribute, value } = refused;
  const around = surroundingsOf(root, refused);
  const list = argumentOf(attribute.value, "toset") ?? attribute.value;
  const isKnownList = isSequence(value) && value.items.every(({ kind }) => kind !== "unknown");
  const holdsNull = isSequence(value) && value.items.some(({ kind }) => kind === "null");
  const forms = isKnownList ? formsOfKnownList(list, around) : formsOfList(list, around);
  const form = holdsNull ? undefined : firstWorking(root, refused, forms);
  const rekeying = form && rekeyingOf(use, declaration);
  if (!form || !rekeying) return [];
  // In a list of strings or numbers, each.key was meant as the item. In a list of objects, we cannot tell what it
  // meant.
  const isPlain = isSequence(value) && value.items.every((item) => isPrimitiveType(typeOf(item)));
  if (rekeying.oldKeys.length > 0 && !isPlain) return [];
  const keepsKeys = form.keyedBy === "numbers";
  const review = sentences(say("rekey.review-unique"), warningOn(form));
  const edits = (): Edit[] => rekeyed(rekeying, form, keepsKeys ? "each.key" : "each.value");
  return [{ ...titled(`fix.make-map.${form.keyedBy}`, { name: form.name ?? "" }), review, basis: form.text, edits }];
}

function warningOn({ keyedBy }: KeyedForm): Message | undefined {
  return keyedBy === "position" ? say("rekey.review-position") : undefined;
}

function rekeyed({ blocks, oldKeys }: Rekeying, form: KeyedForm, oldKey: string): Edit[] {
  const loops = blocks.flatMap(({ block }) => attributeOf(block, "for_each")?.value ?? []);
  const { text, pick = "" } = form;
  return [
    ...loops.map((span) => ({ span, text })),
    ...oldKeys.map((span) => ({ span, text: oldKey + pick })),
    ...blocks.flatMap((block) => pickingFromEachValue(block, pick)),
  ];
}

/** The declared types do not show that the value is a list, a set or a map, so another caller may pass another kind. */
function hasOpenType({ plan }: Root, { use, attribute }: Refused): boolean {
  const written = unwrapped(attribute.value);
  const branches = written.kind === "conditional" ? [written.whenTrue, written.whenFalse] : [written];
  return branches.some((branch) => {
    const { kind } = typeOf(plan.firstPassOf(use).valueOf(branch));
    const isFixed = branch.kind === "literal" || ["list", "tuple", "set", "map"].includes(kind);
    const loop = throughLocals(branch, use.module);
    return !isFixed && !(loop.kind === "for" && !loop.key) && namesIn(branch).length > 0;
  });
}

function isUntyped({ plan }: Root, { use, attribute }: Refused): boolean {
  const value = plan.firstPassOf(use).valueOf(attribute.value);
  const written = throughLocals(attribute.value, use.module);
  return value.kind === "unknown" && value.type.kind === "dynamic" && written.kind !== "for";
}

function holdsStrings(value: Value): boolean {
  const type = typeOf(value);
  if (type.kind === "list")
    return (
      type.element.kind === "string" ||
      (isSequence(value) && value.items.length === 0 && type.element.kind === "dynamic")
    );
  return type.kind === "tuple" && type.items.every(({ kind }) => kind === "string");
}

function* withoutNull(written: Expression, around: Surroundings): Iterable<{ text: string }> {
  const choice = unwrapped(written);
  if (choice.kind !== "conditional") return;
  const span = [choice.whenTrue, choice.whenFalse].find((each) => each.kind === "literal" && each.value === null);
  if (!span) return;
  const type = typeOf(around.valueOf(span === choice.whenTrue ? choice.whenFalse : choice.whenTrue));
  // Beside `{}` an object becomes a map, so Terraform converts its values to one type, or refuses them.
  const [first, ...others] = type.kind === "object" ? partsOf(type) : [];
  if (first && !others.every((each) => sameType(each, first))) return;
  for (const text of isMappingType(type) ? ["{}"] : ["{}", "toset([])"])
    yield { text: textWith(written, [{ span, text }]) };
}

function surroundingsOf({ plan }: Root, { use, declaration }: Refused): Surroundings {
  const failing =
    plan.search(use, (instance) => instance.expansionOf(declaration).refusal)?.instance ?? plan.firstPassOf(use);
  return { module: use.module, valueOf: (expression) => failing.valueOf(expression) };
}

/** The first form that keeps the comments, and that Terraform takes in every instance of the module. */
function firstWorking<Form extends { readonly text: string }>(
  { plan }: Root,
  { use, attribute, declaration }: Refused,
  forms: Iterable<Form>,
): Form | undefined {
  const comments = commentsIn(attribute.value).map(textOf);
  for (const form of forms) {
    const parsed = parseTemplate(attribute.source.path, `\${${form.text}}`);
    if (!parsed || !comments.every((comment) => form.text.includes(comment))) continue;
    const fault = plan.search(use, (instance) => {
      const value = instance.valueOf(parsed);
      const { members, refusal } = instance.expansionOf(declaration);
      const wasInSight = !!members || (!!refusal && refusal.value.kind !== "unseen");
      return expandForEach(value, use.module.dialect).refusal || (value === UNSEEN && wasInSight) || undefined;
    });
    if (!fault) return form;
  }
  return undefined;
}
