/** The `count` or `for_each` of a call that is inlined, which each block of its module takes over. */
import { operand } from "../../../edits/expressions";
import { freeName } from "../../../edits/names";
import { parseSnippet } from "../../../edits/snippet";
import { type Declaration, repetitionOf } from "../../../module/declaration";
import { literalOf, unwrapped } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { textOf } from "../../../text/span";
import type { Type } from "../../../values/domain/types";
import { isSwitch } from "../carried";

/** How the key and the value of the call's instance are spelt in some place. */
export interface Place {
  readonly key: string;
  readonly value: string;
}

/**
 * A block without instances of its own is `repeated` like the call. One with them is `guarded` by the condition of a
 * call that has one instance or none. Under any other call it is `paired`: it gets an instance for each pair of keys.
 */
export type Manner = "repeated" | "guarded" | "paired";

export class Repetition {
  readonly isSwitch: boolean;
  /** Inside `forEvery`. */
  readonly inLoop: Place;
  private readonly innerLoop: Place;

  /** `text` gives the count or the collection. `isBound` tells the names that a `for` or a `dynamic` of the module binds. */
  constructor(
    readonly argument: "count" | "for_each",
    readonly text: string,
    isBound: (name: string) => boolean,
  ) {
    this.isSwitch = argument === "count" && isSwitch(parseSnippet(text));
    const free = (name: string): string => (isBound(name) ? freeName(`instance_${name}`, isBound) : name);
    this.inLoop = { key: free(argument === "count" ? "index" : "key"), value: free("value") };
    this.innerLoop = { key: free("inner_key"), value: free("inner_value") };
  }

  mannerOf(block: Declaration): Manner {
    return !repetitionOf(block) ? "repeated" : this.isSwitch ? "guarded" : "paired";
  }

  placeIn(block: Declaration): Place {
    if (this.isSwitch) return { key: "0", value: "0" };
    if (this.mannerOf(block) === "paired") return { key: "each.value.outer_key", value: "each.value.outer_value" };
    return { key: this.argument === "count" ? "count.index" : "each.key", value: "each.value" };
  }

  /** A list or a map, with one element for each instance of the call. */
  forEvery(element: string): string {
    const body = element.includes("<<") ? `${element}\n` : element;
    const head = headOf(this.argument, this.inLoop, this.text);
    return this.argument === "count" ? `[${head} ${body}]` : `{ ${head} ${this.inLoop.key} => ${body} }`;
  }

  /** The `count` or `for_each` of a guarded block. `own` is its own, and is not evaluated while the call is off. */
  guarded(argument: string, own: string, type: Type): string {
    const none = argument === "count" ? "0" : type.kind === "map" ? "{}" : type.kind === "set" ? "[]" : undefined;
    const condition = unwrapped(parseSnippet(this.text));
    const { key, value } = this.innerLoop;
    // The two results of a condition must have one type, which an object and `{}` may not find.
    if (none === undefined || condition.kind !== "conditional")
      return `merge(${this.forEvery(`{ for ${key}, ${value} in ${own} : ${key} => ${value} }`)}...)`;
    const results = literalOf(condition.whenTrue) === 1 ? [operand(own), none] : [none, operand(own)];
    return `${textOf(condition.condition)} ? ${results.join(" : ")}`;
  }

  /**
   * The `for_each` of a paired block. `own` is its own `count` or `for_each`, as it reads inside `forEvery`.
   * Each pair holds only what `body`, the new text in the block, reads of it.
   */
  pairs(argument: string, own: string, body: string): string {
    const [outer, inner] = [this.inLoop, this.innerLoop];
    const fields = Object.entries({
      outer_key: outer.key,
      outer_value: outer.value,
      key: inner.key,
      value: inner.value,
    })
      .filter(([name]) => body.includes(`each.value.${name}`))
      .map(([name, value]) => `${name} = ${value}\n`);
    const entry = `${pairKey(outer.key, inner.key)} => ${fields.length > 0 ? `{\n${fields.join("")}}` : "{}"}`;
    return `merge([\n${headOf(this.argument, outer, this.text)} {\n${headOf(argument, inner, own)} ${entry}\n}\n]...)`;
  }

  /** The instances of a paired block that one instance of the call had, under their old keys. */
  instancesAt(place: Place, address: string, argument: string, own: string): string {
    const inner = this.innerLoop;
    const element = `${address}[${pairKey(place.key, inner.key)}]`;
    const head = headOf(argument, inner, own);
    return argument === "count" ? `[${head} ${element}]` : `{ ${head} ${inner.key} => ${element} }`;
  }
}

/** `"${outer}/${inner}"`, for two expressions. */
export function pairKey(outer: string, inner: string): string {
  return `"${inTemplate(outer)}/${inTemplate(inner)}"`;
}

export function inTemplate(text: string): string {
  const value = literalOf(parseSnippet(text));
  return value === undefined ? `\${${text}}` : quoted(String(value)).slice(1, -1);
}

function headOf(argument: string, { key, value }: Place, collection: string): string {
  if (argument === "count") return `for ${key} in range(${collection}) :`;
  return `for ${key}, ${value} in ${parseSnippet(collection).kind === "conditional" ? `(${collection})` : collection} :`;
}
