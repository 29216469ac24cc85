/** Names for new resources, made from the user's own. */
import { freeName, slug } from "../../edits/names";
import { mentions, parseSnippet } from "../../edits/snippet";
import { type Module, mayHide } from "../../module/module";
import { endpointOf } from "../../resolve/address";
import { namesIn } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { attributeOf, literalOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { EntryLoop } from "./entries";

const EVERYWHERE: Readonly<Record<string, string>> = { "0.0.0.0/0": "anywhere", "::/0": "anywhere_ipv6" };
const LONGEST_WORD = 40;

/** A word for a value: the value itself, or the name of what it reads. It is empty where there is neither. */
export function wordFor(expression: Expression, loop: EntryLoop | undefined): string {
  const literal = literalOf(expression);
  if (literal !== undefined) {
    const text = String(literal);
    const word = Object.hasOwn(EVERYWHERE, text) ? EVERYWHERE[text] : slug(text.replace(/^arn:.*\//, ""));
    return word?.slice(0, LONGEST_WORD) ?? "";
  }
  if (loop && [loop.key, loop.value].some((name) => mentions(textOf(expression), name))) return "";
  const [named] = namesIn(expression);
  const last = named?.kind === "local" || named?.kind === "variable" ? named.steps.at(-1) : undefined;
  return slug(last?.kind === "attribute" ? last.name : (named?.name ?? ""));
}

/** A word for a rule's source, such as a CIDR. One that comes from a loop is named after the loop's collection. */
export function sourceWord(source: Expression, loop: EntryLoop | undefined): string {
  return wordFor(source, loop) || (loop ? wordFor(parseSnippet(loop.collection), undefined) : "");
}

/** Hands out names that nothing in the module has, had, or may have in text that could not be read. */
export class Names {
  private readonly taken: Set<string | undefined>;

  constructor(private readonly module: Module) {
    const former = [...module.moved, ...module.removed].map((block) => endpointOf(attributeOf(block, "from")?.value));
    this.taken = new Set(former.map((end) => end?.resource?.address));
  }

  take(type: string, words: readonly string[]): string {
    const wanted = words.filter((word) => word !== "").join("_");
    const mayExist = (name: string): boolean => !this.module.lacksFiles && mayHide(this.module, `"${name}"`);
    const isTaken = (address: string): boolean => this.taken.has(address) || this.module.declarations.has(address);
    const name = freeName(wanted, (each) => isTaken(`${type}.${each}`) || mayExist(each));
    this.taken.add(`${type}.${name}`);
    return name;
  }
}
