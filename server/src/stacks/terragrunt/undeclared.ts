/** The locals and dependencies that a unit's own file reads and that nothing declares. */
import { blocksOf } from "../../syntax/query";
import type { Span } from "../../text/span";
import { nameInStep } from "../stack-read";
import type { Config } from "./config";
import { mentionsOf } from "./mentions";

export interface Undeclared {
  readonly root: "local" | "dependency";
  readonly name: string;
  readonly at: Span;
  readonly declared: readonly string[];
}

export function undeclaredIn(unit: Config): Undeclared[] {
  const files = [unit, ...unit.includes.flatMap(({ config }) => config ?? [])].map(({ file }) => file);
  // Locals are never merged.
  const names = {
    local: blocksOf(unit.file, "locals").flatMap(({ attributes }) => attributes.map(({ name }) => name)),
    dependency: files.flatMap((file) => blocksOf(file, "dependency")).flatMap(({ labels }) => labels[0]?.name ?? []),
  };
  return (["local", "dependency"] as const).flatMap((root) =>
    mentionsOf(root, [unit]).flatMap(({ access, isEvaluated }) => {
      const named = isEvaluated ? nameInStep(access.steps[0]) : undefined;
      return named && !names[root].includes(named.name) ? { root, ...named, declared: names[root] } : [];
    }),
  );
}
