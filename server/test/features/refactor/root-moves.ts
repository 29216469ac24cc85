/** Moves blocks from the root `app` to the root `net`. */
import { expect } from "vitest";
import { format } from "../../../src/edits/format";
import { moveToRoot } from "../../../src/features/refactor/roots/move";
import { ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";

export function attempt(fixture, addresses, { from = "app", to = "net" } = {}) {
  const selection = { dir: `${ROOT}/${from}`, addresses: addresses.split(" ") };
  return refactored(fixture, (workspace) => moveToRoot(workspace, selection, { toDir: `${ROOT}/${to}` }));
}

export function moved(fixture, addresses, options = {}) {
  const result = attempt(fixture, addresses, options);
  expect(result.refused).toBeUndefined();
  for (const { path, created, after } of result.changes)
    if (created && /\.(?:tf|hcl)$/.test(path)) expect(after).toBe(format(after));
  const commands = result.steps.flatMap((step) => step.split("\n").slice(1)).map((line) => line.trim());
  return { ...result, commands, said: result.reviews.join("\n") };
}

export const app = (text, more = {}) => ({ "app/main.tf": `${text.trim()}\n`, ...more });
export const squeezed = (text) => text.replace(/\s+/g, " ");
export const idsIn = ({ files }, dir = "net") =>
  [...files[`${dir}/imports.tf`].matchAll(/^ {2}id = (.*)$/gm)].map(([, id]) => id);

export const NETWORK = `
resource "aws_vpc" "main" {}

# Holds the servers.
resource "aws_subnet" "web" {
  vpc_id = aws_vpc.main.id
}`;
