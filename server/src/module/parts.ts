/** Scans of a module's declarations that an edit repeats only for the file that it touches. */
import { createHash } from "node:crypto";
import { byIdentity } from "../text/memo";
import { type Declaration, isValidated, repetitionOf } from "./declaration";
import type { Module, Part } from "./module";

/** For what a declaration shows by itself. */
export function fromEach<Found>(find: (declaration: Declaration) => Found | Found[]): (module: Module) => Found[] {
  const foundIn = byIdentity((part: Part) => part.flatMap(find));
  return byIdentity(({ parts }: Module) => ([] as Found[]).concat(...parts.map(foundIn)));
}

/**
 * For what also hangs on the module's outline: its addresses in their order, and which of them are
 * broken, repeated or validated. A result must hold no declaration of another part.
 */
export function byOutline<Result>(scan: (part: Part, module: Module) => Result): (module: Module) => Result[] {
  const kept = new WeakMap<Part, { outline: string; result: Result }>();
  return byIdentity((module: Module) => {
    const outline = outlineOf(module);
    return module.parts.map((part) => {
      let known = kept.get(part);
      if (known?.outline !== outline) {
        known = { outline, result: scan(part, module) };
        kept.set(part, known);
      }
      return known.result;
    });
  });
}

const outlineOf = byIdentity(({ parts }: Module) => digestOf(parts.map(outlineOfPart)));

const outlineOfPart = byIdentity((part: Part) =>
  digestOf(part.map((each) => `${each.address} ${each.block.broken} ${repetitionOf(each)?.name} ${isValidated(each)}`)),
);

function digestOf(lines: readonly string[]): string {
  return createHash("sha256").update(lines.join("\n")).digest("base64");
}
