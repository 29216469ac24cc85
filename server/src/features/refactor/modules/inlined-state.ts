/** Takes the state of an inlined module along: a `moved` block for each resource and call, and the imports. */

import { keyText } from "../../../changes/address";
import { commentsIn, withComments } from "../../../edits/comments";
import { listed } from "../../../messages/listed";
import { type Message, say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { attributeOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { spanIn, textOf } from "../../../text/span";
import { Refusal } from "../../names/refusal";
import { inFile } from "../block-text";
import type { Draft } from "../draft";
import { addressesEntering, endOf, type Move } from "./history";
import type { Inlining } from "./inlining";
import { type Keys, keysOf } from "./instances";
import { pairKey, type Repetition } from "./repetition";

export interface State {
  readonly moves: readonly Move[];
  readonly reviews: readonly Message[];
}

export function stateOf(
  inlining: Inlining,
  addresses: ReadonlyMap<Declaration, string>,
  repetition: Repetition | undefined,
): State {
  const { project, outer, call, inner } = inlining;
  const blocks = inner.declarations.values().filter(({ kind }) => kind === "resource" || kind === "module");
  const reviews = new Set<Message>();
  const keysFor = (block?: Declaration): Keys["byCall"] => {
    if (repetition?.isSwitch) return new Map([[0, []]]);
    const keys = keysOf(project, outer.dir, call, block);
    if (!keys)
      throw new Refusal(
        say("inline.keys-unseen", { address: block ? `${call.address}.${block.address}` : call.address }),
      );
    if (keys.hangOnInputs) {
      // The call's keys may be written out, and only the block's own come from an input.
      const isOwn = block !== undefined && !keysOf(project, outer.dir, call)?.hangOnInputs;
      const shown = isOwn ? new Set([...keys.byCall.values()].flat()) : keys.byCall.keys();
      const address = isOwn ? `${call.address}.${block.address}` : call.address;
      reviews.add(say("inline.review.keys", { call: address, keys: listed([...shown].map(keyText)) }));
    }
    return keys.byCall;
  };
  const instances = (): string[] =>
    repetition ? [...keysFor().keys()].map((key) => `${call.address}[${keyText(key)}]`) : [call.address];
  // A state may be older than the module's own moves.
  const earlier = inner.moved.flatMap((block) => {
    const file = project.file(block.source.path);
    const comments = file ? commentsIn(withComments(inFile(file, block))).map(textOf) : [];
    return instances().map((each, at) => ({
      from: `${each}.${endOf(block, "from")}`,
      to: `${each}.${endOf(block, "to")}`,
      comments: at === 0 ? comments : [],
    }));
  });
  const moves = blocks.flatMap((block): Move[] => {
    const [address, manner] = [addresses.get(block) ?? block.address, repetition?.mannerOf(block)];
    if (!manner) return [{ from: `${call.address}.${block.address}`, to: address }];
    return [...keysFor(block)].flatMap(([key, own]) => {
      const from = `${call.address}[${keyText(key)}].${block.address}`;
      if (manner !== "paired") return { from, to: manner === "guarded" ? address : `${address}[${keyText(key)}]` };
      return own.map((each) => ({ from: `${from}[${keyText(each)}]`, to: `${address}[${quoted(`${key}/${each}`)}]` }));
    });
  });
  const twice = moves.find(({ to }, at) => moves.findIndex((each) => each.to === to) < at);
  if (twice) throw new Refusal(say("inline.same-keys", { address: twice.to }));
  return { moves: [...earlier, ...moves], reviews: [...reviews] };
}

/** A `removed` block keeps naming the old address, where a state may still hold its resource. */
export function followImports(
  inlining: Inlining,
  addresses: ReadonlyMap<Declaration, string>,
  repetition: Repetition | undefined,
  draft: Draft,
): void {
  const { project, outer, call, inner } = inlining;
  for (const { block, parts, span } of addressesEntering(project, outer.dir)) {
    const [first, second] = parts;
    const target = first?.address === call.address && second && inner.declarations.get(second.address);
    if (!target) continue;
    const address = addresses.get(target) ?? target.address;
    const manner = block.type === "import" && first.key ? repetition?.mannerOf(target) : undefined;
    const [key, own] = [first.key ? textOf(first.key) : "", second.key];
    const end = manner === "paired" && own ? span.source.text.indexOf("]", own.end) + 1 : second.nameSpan.end;
    const keyed =
      manner === "repeated" ? `[${key}]` : manner === "paired" && own ? `[${pairKey(key, textOf(own))}]` : "";
    draft.edit([{ span: spanIn(span.source, span.start, end), text: address + keyed }]);
  }
}

/** The module's own `removed` blocks, in the caller's terms. */
export function removedEdits({ call, inner }: Inlining): Edit[] {
  return inner.removed
    .flatMap((block) => attributeOf(block, "from")?.value ?? [])
    .map((from) => ({ span: from, text: `${call.address}.${textOf(from)}` }));
}
