import { expect } from "vitest";
import { format } from "../../src/edits/format";
import { smallOffersAt } from "../../src/features/refactor/small/index";
import { open, parseFixture } from "./fixture";
import { refactored } from "./refactor";

/** `$0` marks the cursor, or with a `$1` after it the start of a selection. */
function selectionIn(fixture) {
  const text = fixture.replace("$1", "");
  const start = parseFixture(text).cursor.position;
  const end = fixture.includes("$1")
    ? parseFixture(fixture.replace("$0", "").replace("$1", () => "$0")).cursor.position
    : start;
  return { text, range: { start, end } };
}

export function offerIdsAt(fixture) {
  const { text, range } = selectionIn(fixture);
  const { workspace, cursor } = open(text);
  return smallOffersAt(workspace, cursor.path, range).map(({ id }) => id);
}

/** What the offer with this id gives, after the self-check. */
export function picked(fixture, id) {
  const { text, range } = selectionIn(fixture);
  return refactored(text, (workspace, { path }) => {
    const offers = smallOffersAt(workspace, path, range);
    expect(offers.map((offer) => offer.id)).toContain(id);
    return offers.find((offer) => offer.id === id).plan();
  });
}

/** `after` needs to hold only the files that change. */
export function checkOffer(id, before, after, reviews = []) {
  const result = picked(before, id);
  expect(result.refused).toBeUndefined();
  expect(result.files).toEqual({ ...parseFixture(selectionIn(before).text).files, ...parseFixture(after).files });
  expect(result.reviews).toEqual(reviews.map((pattern) => expect.stringMatching(pattern)));
  for (const change of result.changes) expect(format(change.after)).toBe(change.after);
}
