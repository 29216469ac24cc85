/** `scripts/changes-agreement.sh` runs this on a large sample. */
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { hasTerraform } from "../support/terraform";
import { askOurselves, askTerraform, compare } from "./generated/compare";
import { generate } from "./generated/edits";

const TOTAL = Number(process.env.TFSTRATA_ROOTS ?? 6);
const SEED = Number(process.env.TFSTRATA_SEED ?? 1);
const LONG = { timeout: 7_200_000 };

/** Goes on until Terraform has planned `TOTAL` cases. */
async function tallyOf(options) {
  const tally = { seeds: 0, planned: 0, unchanged: 0, refused: {}, equal: {}, happened: {}, didNot: {}, wrong: [] };
  const count = (group, key) => Object.assign(group, { [key]: (group[key] ?? 0) + 1 });
  const doubted = [];
  for (let seed = SEED; tally.planned < TOTAL && tally.seeds < 2 * TOTAL; seed++, tally.seeds++) {
    await setImmediate();
    const versions = generate(seed, options);
    const { changes, refusal } = askTerraform(versions);
    if (refusal) {
      count(tally.refused, refusal);
      continue;
    }
    const result = compare(askOurselves(versions), changes);
    tally.planned++;
    if (changes.length === 0) tally.unchanged++;
    for (const group of ["equal", "happened", "didNot"])
      for (const line of result[group]) count(tally[group], line.split(" ")[0]);
    tally.wrong.push(...result.wrong.map((line) => `seed ${seed} (${versions.edits}): ${line}`));
    if ([...result.happened, ...result.didNot].some((line) => !line.startsWith("import"))) doubted.push(seed);
  }
  if (process.env.TFSTRATA_ROOTS) console.log(JSON.stringify({ ...tally, seedsWithPerhaps: doubted.join() }, null, 1));
  return tally;
}

const sum = (group) => Object.values(group).reduce((total, each) => total + each, 0);

test.skipIf(!hasTerraform)("all in sight: generated edits get Terraform's plan", LONG, async () => {
  const { wrong, planned, equal, happened, didNot } = await tallyOf({});
  expect(wrong).toEqual([]);
  expect(planned).toBe(TOTAL);
  expect(sum(happened) + sum(didNot)).toBeLessThan(sum(equal) / 10);
});

test.skipIf(!hasTerraform)("hidden inputs: what is certain happens, and nothing unannounced", LONG, async () => {
  const { wrong, planned } = await tallyOf({ hasHidden: true });
  expect(wrong).toEqual([]);
  expect(planned).toBe(TOTAL);
});

test("the comparison notices each way of being wrong, and never takes a perhaps for agreement", () => {
  const theirs = [{ action: "replace", address: "a.b[0]", from: "a.c[0]" }];
  const given = (change) => compare([{ ...theirs[0], certain: true, ...change }], theirs);
  expect(given({})).toMatchObject({ equal: ["replace a.b[0] from a.c[0]"], wrong: [] });
  expect(compare([], theirs).wrong).toHaveLength(1);
  for (const change of [{ action: "update" }, { address: "a.b[1]" }, { from: undefined }])
    expect(given(change).wrong).toHaveLength(2);
  expect(given({ certain: false })).toMatchObject({ equal: [], happened: [expect.any(String)], wrong: [] });
  for (const change of [{ action: "update" }, { address: "a.b[1]" }])
    expect(given({ certain: false, ...change }).wrong).toHaveLength(1);
});
