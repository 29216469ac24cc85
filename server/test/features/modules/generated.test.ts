/** `TFSTRATA_ROOTS` and `TFSTRATA_SEED` run this on a larger sample, and print its tally. */
import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { format } from "../../../src/edits/format";
import { extractModule } from "../../../src/features/refactor/modules/extract";
import { inlineModule } from "../../../src/features/refactor/modules/inline";
import { askTerraform } from "../../changes/generated/compare";
import { ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";
import { hasTerraform } from "../../support/terraform";
import { generate } from "./generated/cases";

const SEED = Number(process.env.TFSTRATA_SEED ?? 1);
const seeds = (total) => Array.from({ length: Number(process.env.TFSTRATA_ROOTS ?? total) }, (_, at) => SEED + at);
const LONG = { timeout: 7_200_000 };

function carriedOut({ files, kind, dir: folder, name, addresses }) {
  const dir = posix.join(ROOT, folder);
  return refactored(files, (workspace) =>
    kind === "inline" ? inlineModule(workspace, { dir, name }) : extractModule(workspace, { dir, addresses }, { name }),
  );
}

test("nine in ten of the refactorings that the language allows are carried out, and formatted", LONG, async () => {
  const [refused, reviewed] = [[], []];
  let allowed = 0;
  for (const seed of seeds(30)) {
    await setImmediate();
    const wanted = generate(seed);
    const result = carriedOut(wanted);
    if (!wanted.isAllowed) {
      expect(result.refused, `seed ${seed}`).toContain("replace_triggered_by");
      continue;
    }
    allowed++;
    if (result.refused) refused.push(`${seed} ${wanted.kind}: ${result.refused}`);
    for (const review of result.reviews ?? []) reviewed.push(`${seed} ${wanted.kind}: ${review}`);
    for (const { after } of result.changes ?? []) expect(after, `seed ${seed}`).toBe(format(after));
  }
  if (process.env.TFSTRATA_ROOTS) console.log(JSON.stringify({ allowed, refused, reviewed }, null, 1));
  expect(refused.length).toBeLessThanOrEqual(allowed / 10);
});

test.skipIf(!hasTerraform)("Terraform then plans moves and nothing else", LONG, async () => {
  const planned = { extract: 0, join: 0, inline: 0 };
  let moves = 0;
  for (const seed of seeds(4)) {
    await setImmediate();
    const wanted = generate(seed);
    const { files } = carriedOut(wanted);
    if (!files) continue;
    const { changes = [], refusal } = askTerraform({ base: wanted.files, present: files, hidden: {} });
    expect
      .soft({ seed, refusal, others: changes.filter(({ action }) => action !== "move") })
      .toEqual({ seed, others: [] });
    planned[wanted.kind]++;
    moves += changes.length;
  }
  if (process.env.TFSTRATA_ROOTS) console.log(JSON.stringify({ planned, moves }));
  expect(moves).toBeGreaterThan(0);
});
