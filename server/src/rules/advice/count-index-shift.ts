import { posix } from "node:path";
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { namedBy } from "../../resolve/address";
import { isCalledByExample } from "../../resolve/callers";
import { namesIn } from "../../resolve/references";
import { SINCE } from "../../resolve/versions";
import type { Expression } from "../../syntax/ast";
import { descendantsOf } from "../../syntax/query";
import { quoted } from "../../syntax/quoted";
import { byIdentity } from "../../text/memo";
import { contains, type Span, textOf } from "../../text/span";
import { isSequence, type Sequence, type Value } from "../../values/domain/value";
import type { ModuleInstance } from "../../values/walk/module-instance";
import { titled } from "../fix-title";
import { throughLocals } from "../plan/keyed-forms";
import { supportForMovedImports, supportIn } from "../releases";
import type { BlockRule, Fix, Root } from "../rule";
import { testNaming } from "../tested";
import { conversionOf } from "./count-to-for-each";
import {
  type CountedList,
  countedListOf,
  expressionsIn,
  isCountIndex,
  itemsPickedIn,
  type Keying,
  keyingOf,
  picksByIndex,
} from "./counted-list";
import { sourcesOf } from "./list-sources";

const LONGEST_QUOTE = 60;
const MOST_MOVES = 500;
/** After an address. `length(address)` gives the same under `for_each`. */
const NOT_ONLY_COUNTED = /(?!(?<=length\([^()]*)\))/;

export const countIndexShift: BlockRule = {
  code: "count-index-shift",
  severity: "info",
  summary: say("count-index-shift.summary"),
  scope: "block",
  appliesTo: (declaration, kind) => kind !== "module-start" && shiftingListOf(declaration) !== undefined,

  *check(node, root) {
    const { use, declaration } = node;
    const counted = shiftingListOf(declaration);
    if (!counted || use.downloaded || !canShift(counted.list, use.module)) return;
    const lists: Value[] = [];
    root.plan.search(use, (instance) => {
      if (instance.expansionOf(declaration).members?.length !== 0) lists.push(instance.valueOf(counted.list));
      return undefined;
    });
    const known = lists.find((list): list is Sequence => isOrdered(list) && list.items.length > 1);
    if (!known && !lists.some((list) => list.kind === "unseen")) return;

    const keying = known && !known.marks ? keyingOf(known.items) : undefined;
    // A list that comes from other resources may have unknown items, which `for_each` refuses, and nobody edits it by
    // hand.
    if (!keying && inputsBehind(root, node, counted).some((each) => isResourceLike(each) || each.opaque)) return;
    const support = supportIn(root, SINCE.moved);
    const fix = known && keying && support !== "none" && fixOf(root, node, counted, keying, known);
    const written = textOf(counted.list);
    const { address } = declaration;
    const what =
      written.length > LONGEST_QUOTE || written.includes("\n")
        ? say("count-index-shift.counted-unquoted", { address })
        : say("count-index-shift.counted", { address, list: written });
    const advice =
      known && !keying
        ? say("count-index-shift.pass-map")
        : support === "none"
          ? say("count-index-shift.use-state-mv")
          : say("count-index-shift.use-moved");
    yield {
      use,
      span: counted.count,
      message: sentences(what, exampleOf(keying), advice),
      fixes: fix ? [fix] : [],
    };
  },
};

const shiftingListOf = byIdentity((declaration: Declaration): CountedList | undefined => {
  const { kind, block } = declaration;
  const counted = (kind === "resource" || kind === "module") && !block.broken ? countedListOf(declaration) : undefined;
  if (!counted || followsAnother(counted)) return undefined;
  const picked = itemsPickedIn(declaration, counted.list);
  return picked.length > 0 && !isKnownByPosition(declaration, picked) ? counted : undefined;
});

/** `count.index` also picks from another list, or numbers a subnet. Those values would still shift under `for_each`. */
function isKnownByPosition(declaration: Declaration, picked: readonly Span[]): boolean {
  const isOtherList = (list: Expression): boolean => {
    const named = namedBy(list);
    const isInstances = named && !["variable", "local"].includes(named.kind) && !named.member;
    return !isInstances && !picked.some((span) => contains(list, span) || contains(span, list));
  };
  return expressionsIn(declaration).some((each) => {
    if (each.kind === "access") return each.steps.some(picksByIndex) && isOtherList(each);
    const [list, ...others] = each.kind === "call" ? each.arguments : [];
    if (each.kind !== "call" || !list || !others.flatMap(descendantsOf).some(isCountIndex)) return false;
    return each.name === "element" ? isOtherList(list) : each.name.startsWith("cidr");
  });
}

/** False for a list that never has two items, and for `range()`, whose items are their own indexes. */
function canShift(written: Expression, module: Module, hops = 4): boolean {
  const list = throughLocals(written, module);
  if (list.kind === "conditional" && hops > 0)
    return [list.whenTrue, list.whenFalse].some((branch) => canShift(branch, module, hops - 1));
  return list.kind === "tuple" ? list.items.length > 1 : !(list.kind === "call" && list.name === "range");
}

function isOrdered(value: Value): value is Sequence {
  return isSequence(value) && value.kind !== "set";
}

/** It is counted over another block's instances. That block holds the list, and gets the finding. */
function followsAnother({ list }: CountedList): boolean {
  const [named] = list.kind === "access" ? namesIn(list) : [];
  return named?.access === list && (named.kind === "resource" || named.steps[0]?.kind === "splat");
}

function exampleOf(keying: Keying | undefined): Message {
  const [first, second] = keying?.keys.map((key) => quoted(key.slice(0, LONGEST_QUOTE))) ?? [];
  if (!keying || !first || !second) return say("count-index-shift.shifts");
  const last = keying.keys.length - 1;
  return last > 1
    ? say("count-index-shift.example-many", { first, second, last })
    : say("count-index-shift.example-two", { first, second, last });
}

/** The `moved` blocks name keys, so every instance of the module must have the same ones. */
function fixOf(root: Root, node: Node, counted: CountedList, keying: Keying, list: Sequence): Fix | undefined {
  const { use, declaration } = node;
  const basis = JSON.stringify(keying);
  const agrees = (instance: ModuleInstance): boolean => {
    const value = instance.valueOf(counted.list);
    return isOrdered(value) && !value.marks && JSON.stringify(keyingOf(value.items)) === basis;
  };
  const certainty = root.plan.search(use, (instance) => agrees(instance) || undefined)?.certainty();
  const differs = root.plan.search(use, (instance) => !agrees(instance) || undefined);
  const isText = list.items.every(({ kind }) => kind === "string");
  // A conditional would convert the items of a tuple to one type.
  const keepsItems = !counted.condition || isText || list.kind === "list";
  if (!certainty?.certain || differs || !keepsItems || keying.keys.length > MOST_MOVES) return undefined;
  if (counted.condition && !isPlain(root, node, counted)) return undefined;

  // The keys of an example are not those of the module's users, whose instances would be destroyed.
  const behind = inputsBehind(root, node, counted);
  const variable = behind.find(({ kind }) => kind === "variable");
  if (variable && isCalledByExample(use)) return undefined;
  // Another checkout or caller has another folder, and so other keys.
  const { readsFolder, varying, override } = sourcesOf(counted.count.value, behind);
  if (readsFolder && keying.keys.some((key) => /[/\\]/.test(key))) return undefined;

  const conversion = conversionOf(use, declaration, counted, { ...keying, isSet: isText });
  if (!conversion) return undefined;
  if (conversion.changesImport && supportForMovedImports(root) !== "all") return undefined;
  const input = variable?.declaration.address ?? varying;
  const reviews = [
    input !== undefined && say("count-index-shift.review-input", { input }),
    override !== undefined && say("review.override", { file: posix.basename(override) }),
    ...conversion.addresses.map((address) => {
      const file = testNaming(use, address, NOT_ONLY_COUNTED);
      return file !== undefined && say("count-index-shift.review-test", { file, address });
    }),
    supportIn(root, SINCE.moved) === "some" && say("count-index-shift.review-version"),
  ];
  const review = sentences(...reviews) || undefined;
  return { ...titled("fix.count-to-for-each"), review, basis, edits: conversion.edits };
}

/** `count` takes a sensitive condition, and `for_each` does not. */
function isPlain({ plan }: Root, node: Node, { condition }: CountedList): boolean {
  return !condition || plan.valuesOf(node, condition).every(({ kind, marks }) => kind === "bool" && !marks);
}

function inputsBehind({ graph }: Root, { use }: Node, { count }: CountedList): Node[] {
  const read = namesIn(count.value).flatMap(({ kind, name, member, address }) => {
    const child = kind === "module" ? use.child(name) : undefined;
    return (child && graph.nodeAt(child, `output.${member}`)) ?? graph.nodeAt(use, address) ?? [];
  });
  const givesValue = ({ kind, to }: Edge): boolean =>
    kind === "reference" || (kind === "module-end" && to.kind === "output");
  return read.flatMap((node) => [node, ...walk(node, "waitsFor", givesValue).keys()]);
}
