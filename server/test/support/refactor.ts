import { posix } from "node:path";
import { expect } from "vitest";
import { selfChecked } from "../../src/analysis/self-check";
import { open, ROOT, withChanges } from "./fixture";

/**
 * Plans a refactoring in a fixture, as `plan(workspace, cursor)`, and puts it through the self-check.
 * Gives the result, with `files` as they are afterwards unless it is refused.
 */
export function refactored(fixture, plan, options = {}) {
  const { workspace, files, cursor } = open(fixture, options);
  const result = selfChecked(workspace, plan(workspace, cursor));
  if ("refused" in result) return result;
  const after = withChanges(files, result.changes);
  for (const path of result.deleted ?? []) delete after[posix.relative(ROOT, path)];
  return { ...result, files: after };
}

/** The files after a refactoring that must be neither refused nor in need of review. */
export function safelyRefactored(fixture, plan, options = {}) {
  const result = refactored(fixture, plan, options);
  expect(result.refused).toBeUndefined();
  expect(result.reviews).toEqual([]);
  return result.files;
}
