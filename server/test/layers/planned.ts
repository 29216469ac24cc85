import { Catalog } from "../../src/catalog/catalog";
import { rowsOfTeamTypes } from "../../src/catalog/team-types";
import { writeRollout } from "../../src/features/rollout/formats";
import { open, ROOT } from "../support/fixture";

/** A fixture's rollout as `{ text }` or `{ refusal }`. */
export function written(fixture, format, { dir = ".", teamRows = {}, environment, ...options } = {}) {
  const { workspace } = open(fixture, options);
  const root = workspace.rootAt(dir === "." ? ROOT : `${ROOT}/${dir}`, environment);
  return writeRollout(
    workspace,
    Object.create(root, { catalog: { value: new Catalog(rowsOfTeamTypes(teamRows)) } }),
    format,
    ROOT,
  );
}

export function rolloutOf(fixture, options) {
  const { text, refusal } = written(fixture, "json", options);
  if (refusal) throw new Error(refusal);
  return JSON.parse(text);
}

export function wavesByAddress({ waves }) {
  return Object.fromEntries(
    waves.flatMap(({ number, resources }) => resources.map(({ address }) => [address, number])),
  );
}
