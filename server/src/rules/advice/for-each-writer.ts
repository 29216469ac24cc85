import { operand } from "../../edits/expressions";
import { freeName } from "../../edits/names";
import type { Reference } from "../../resolve/references";
import type { Expression, SplatStep } from "../../syntax/ast";
import { childrenOf, descendantsOf } from "../../syntax/query";
import { quoted } from "../../syntax/quoted";
import type { Edit } from "../../text/edit";
import { contains, type Span, spanIn, textOf } from "../../text/span";
import { type CountedList, isCountIndex, type Keying, picksByIndex } from "./counted-list";
import { ignoresOrder, loopOver, onlyReadOfItem, pickOf } from "./loops-over-instances";

export interface Conversion extends Keying {
  /** The items are strings, and so their own keys. */
  readonly isSet: boolean;
}

/** In `r[count.index]`, `r[*].id[count.index]` or `element(r[*].id, count.index)`: the text to replace, and what stays. */
export function sameIndexIn(reference: Reference): { span: Span; rest: string } | undefined {
  const { source, start, steps, access } = reference;
  const [first, second] = steps;
  if (first && picksByIndex(first)) return { span: spanIn(source, start, first.end), rest: "" };
  const isPlain = first?.kind === "splat" && first.steps.every(({ kind }) => kind === "attribute");
  if (!isPlain && first) return undefined;
  const rest = first?.kind === "splat" ? first.steps.map(textOf).join("") : "";
  if (second) return picksByIndex(second) ? { span: spanIn(source, start, second.end), rest } : undefined;
  const parent = parentOf(reference);
  const isPicked = parent?.kind === "call" && parent.name === "element" && parent.arguments[0] === access;
  return isPicked && isCountIndex(parent.arguments[1]) ? { span: parent, rest } : undefined;
}

function parentOf({ attribute, access }: Reference): Expression | undefined {
  return descendantsOf(attribute.value).find((each) => childrenOf(each).includes(access));
}

/** Here Terraform takes an address, and no expression. */
export function isAddress({ entry, path }: Reference): boolean {
  return entry !== undefined || path.at(-1) === "replace_triggered_by";
}

export class Writer {
  private readonly list: string;
  /** An expression for the list, which is empty while the condition is false. */
  private readonly items: string;
  private readonly pick: string;
  /** The loops that got a new variable, which a loop inside them must not hide. */
  private readonly renamed: { readonly loop: Span; readonly item: string }[] = [];

  constructor(
    { list, condition }: CountedList,
    private readonly conversion: Conversion,
  ) {
    this.list = operand(textOf(list));
    this.items = condition ? `${textOf(condition)} ? ${this.list} : []` : textOf(list);
    this.pick = conversion.attribute === undefined ? "" : `.${conversion.attribute}`;
  }

  loop(): string {
    if (this.conversion.isSet) return `toset(${this.items})`;
    const item = this.itemName();
    return `{ for ${item} in ${operand(this.items)} : ${item}${this.pick} => ${item} }`;
  }

  key(index: number): string {
    return quoted(this.conversion.keys[index] ?? "");
  }

  /** An expression with the value that `count.index` had. */
  index(): string {
    return this.pick ? `index(${this.list}[*]${this.pick}, each.value${this.pick})` : `index(${this.list}, each.value)`;
  }

  reference(reference: Reference, isInGroup: boolean): Edit[] {
    const { source, address, key, kind, entry } = reference;
    const [step] = reference.steps;
    const same = isInGroup ? sameIndexIn(reference) : undefined;
    if (same) return [{ span: same.span, text: `${address}[each.key]${same.rest}` }];
    if (step?.kind !== "index") return this.allInstances(reference, step?.kind === "splat" ? step : undefined);
    // A computed key would wait for the whole of a module.
    if (key !== undefined && (isAddress(reference) || kind === "module")) {
      const picked = `[${this.key(Number(key))}]`;
      return [
        entry
          ? { span: entry, text: address + picked + reference.steps.slice(1).map(textOf).join("") }
          : { span: step, text: picked },
      ];
    }
    if (key !== undefined) return [{ span: step, text: `[${this.list}[${key}]${this.pick}]` }];
    return [
      { span: spanIn(source, step.start, step.start + 1), text: `[${this.list}[` },
      { span: spanIn(source, step.end - 1, step.end), text: `]${this.pick}]` },
    ];
  }

  private allInstances(reference: Reference, splat: SplatStep | undefined): Edit[] {
    const { address, access, attribute, path } = reference;
    const [parent, pick] = [parentOf(reference), pickOf(reference)];
    // A block's own `for_each` refused the list, and takes the map.
    const isChained = attribute.value === access && path.join() === "for_each";
    if (!splat && (isAddress(reference) || isChained)) return [];
    if (pick !== undefined && ignoresOrder(reference, parent)) {
      const needsList = pick !== "" || (parent?.kind === "call" && parent.name === "toset");
      return [{ span: access, text: needsList ? `values(${address})${splat ? `[*]${pick}` : ""}` : address }];
    }
    const loop = loopOver(reference, parent);
    const read = loop && pick !== undefined && onlyReadOfItem(loop);
    if (!read) return this.inOrder(reference, splat);
    const item = loop.valueName.name === "item" ? "item" : this.itemName(attribute, reference);
    this.renamed.push({ loop, item });
    return [
      { span: loop.valueName, text: item },
      { span: access, text: operand(this.items) },
      { span: read, text: `${address}[${item}${this.pick}]${pick}` },
    ];
  }

  /** Lists the instances in the order of the original list. A map of instances would be sorted by key. */
  private inOrder(reference: Reference, splat: SplatStep | undefined): Edit[] {
    const { source, start, end, address, attribute } = reference;
    const item = this.itemName(attribute, reference);
    const head = `[for ${item} in ${operand(this.items)} : ${address}[${item}${this.pick}]`;
    const [first, last] = [splat?.steps[0], splat?.steps.at(-1)];
    if (!first || !last) return [{ span: spanIn(source, start, splat?.end ?? end), text: `${head}]` }];
    return [
      { span: spanIn(source, start, first.start), text: head },
      { span: spanIn(source, last.end), text: "]" },
    ];
  }

  private itemName(around?: Span, at?: Span): string {
    const outer = this.renamed.filter(({ loop }) => at && contains(loop, at)).map(({ item }) => item);
    const text = [around ? textOf(around) : "", this.items, ...outer].join(" ");
    return freeName("item", (name) => new RegExp(`(?<![\\w.-])${name}(?![\\w-])`).test(text));
  }
}
