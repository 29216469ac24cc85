/** Predictions through the facade. A fixture is both versions in one: `«old¦new»` differs between them. */
import { posix } from "node:path";
import { open, ROOT } from "../support/fixture";

function versionsOf(fixture) {
  const [base, present] = ["$1", "$2"].map((part) => fixture.replace(/«(.*?)¦(.*?)»/gs, part));
  return { base, present };
}

export function predictionFor(fixture, dir = ROOT) {
  const { base, present } = versionsOf(fixture);
  return open(present, { base }).workspace.changes.in(dir)[0];
}

/** As `replace a.b`, with `perhaps` before it and `from a.c` after it where they apply. */
export function changesFor(fixture) {
  return predictionFor(fixture).changes.map(
    ({ action, address, from, certain }) =>
      `${certain ? "" : "perhaps "}${action} ${address}${from ? ` from ${from}` : ""}`,
  );
}

export function changeAt(fixture, address) {
  return predictionFor(fixture).changes.find((change) => change.address === address);
}

/** As `main.tf:3 message`. */
export function chainTo(fixture, address) {
  return changeAt(fixture, address).because.map(
    ({ place: { path, range }, message }) => `${posix.relative(ROOT, path)}:${range.start.line + 1} ${message}`,
  );
}

/** A block as lines, so that fixtures can be joined. */
export function block(head, ...lines) {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

export function resource(address, ...lines) {
  return block(`resource "${address.replace(".", '" "')}"`, ...lines);
}

/** A `terraform_data` that another value replaces. */
export function holder(name, value, ...lines) {
  return resource(`terraform_data.${name}`, `triggers_replace = ${value}`, ...lines);
}
