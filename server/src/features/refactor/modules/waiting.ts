/** The fewest blocks of a module that stand for all of it in `depends_on`. */
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import type { Read } from "../border";

/** The blocks that `depends_on` can hold up or wait for. */
export function isWaitable({ kind }: Declaration): boolean {
  return kind === "resource" || kind === "module" || kind === "data" || kind === "ephemeral";
}

/** Whoever waits for these waits for every resource of the module. */
export function lastToFinish(module: Module, reads: readonly Read[]): Declaration[] {
  // A literal key waits for that instance alone, and an output for a part of its module.
  const awaited = reads.filter(
    ({ reader, target, reference }) =>
      reader?.kind === "resource" &&
      reader !== target &&
      reference.key === undefined &&
      (target.kind === "resource" || !reference.member),
  );
  return module.declarations
    .values()
    .filter(
      (each) => (each.kind === "resource" || each.kind === "module") && !awaited.some(({ target }) => target === each),
    );
}

/** Once these wait for something, every block of the module does. A data source must say so itself, to be read late. */
export function firstToStart(module: Module, reads: readonly Read[]): Declaration[] {
  const follows = (each: Declaration): boolean =>
    each.kind === "resource" &&
    reads.some(({ reader, target }) => reader === each && target !== each && target.kind === "resource");
  return module.declarations.values().filter((each) => isWaitable(each) && !follows(each));
}
