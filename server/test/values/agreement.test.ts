/** `scripts/plan-agreement.sh` runs this on a large sample. */
import { expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { planRules } from "../../src/rules/plan";
import { scratchFolder, writeFiles } from "../support/scratch";
import { errorsOf, hasTerraform, terraform } from "../support/terraform";
import { generate, HIDDEN_INPUTS, PRELUDE } from "./expressions";
import { planned } from "./planned";

const TOTAL = Number(process.env.TFSTRATA_EXPRESSIONS ?? 150);
const SEED = Number(process.env.TFSTRATA_SEED ?? 1);
const BATCH = 250;

/** One block a line, so that a line names its expression. */
const blocksOf = (items) =>
  items.map((text, at) => (text ? `resource "terraform_data" "r${at}" { ${text} }` : "")).join("\n");

/** Terraform stops at the first pass that fails, so the blocks that fail are taken out until the plan goes through. */
function askTerraform(items, inputs) {
  const dir = scratchFolder({ "prelude.tf": PRELUDE, "terraform.tfvars.json": JSON.stringify(inputs) });
  const verdicts = items.map(() => ({ keys: [] }));
  for (;;) {
    writeFiles(dir, { "main.tf": blocksOf(items.map((text, at) => !verdicts[at].errors && text)) });
    const run = terraform(dir, ["plan", "-json", "-lock=false"]);
    const errors = errorsOf(run).filter(({ file }) => file === "main.tf");
    if (run.status !== 0 && errors.length === 0) throw new Error(run.stderr || run.stdout);
    for (const { line, summary } of errors) verdicts[line - 1].errors = [...(verdicts[line - 1].errors ?? []), summary];
    if (errors.length > 0) continue;
    for (const line of run.stdout.trim().split("\n")) {
      const resource = JSON.parse(line).change?.resource;
      verdicts[resource?.resource_name.slice(1)]?.keys.push(resource.resource_key);
    }
    return verdicts;
  }
}

function askOurselves(items) {
  const root = planned({ "prelude.tf": PRELUDE, "main.tf": blocksOf(items) });
  return items.map((_, at) => {
    const node = root.node(`terraform_data.r${at}`);
    const reports = planRules
      .filter((rule) => rule.scope === "block" && rule.appliesTo(node.declaration, node.kind, bundledCatalog))
      .flatMap((rule) => [...rule.check(node, root)].map((report) => ({ ...report, code: rule.code })));
    const report = reports.find(({ span, severity }) => span.source === node.declaration.block.source && !severity);
    return { code: report?.code, keys: root.plan.instancesOf(node).keys };
  });
}

function compare(all, inputs) {
  const tally = { accepted: 0, refused: 0, broken: 0, falseErrors: [], wrongKeys: [], missed: [] };
  for (let start = 0; start < all.length; start += BATCH) {
    const items = all.slice(start, start + BATCH);
    const ours = askOurselves(items);
    for (const [at, { errors, keys }] of askTerraform(items, inputs).entries()) {
      const { code, keys: ourKeys } = ours[at];
      if (!errors) {
        tally.accepted++;
        if (code) tally.falseErrors.push(`${code}: ${items[at]}`);
        if (ourKeys && JSON.stringify(ourKeys.toSorted()) !== JSON.stringify(keys.sort()))
          tally.wrongKeys.push(items[at]);
      } else if (errors.every((summary) => /^Invalid (count|for_each)/.test(summary))) {
        tally.refused++;
        if (!code) tally.missed.push(items[at]);
      } else tally.broken++;
    }
  }
  return tally;
}

function shown(tally) {
  if (process.env.TFSTRATA_EXPRESSIONS) console.log(JSON.stringify(tally, null, 1));
  return tally;
}

test.skipIf(!hasTerraform)("generated counts and keys get Terraform's verdict", { timeout: 1_800_000 }, () => {
  const { falseErrors, wrongKeys, missed, refused, accepted } = shown(compare(generate(SEED, TOTAL), HIDDEN_INPUTS[0]));
  expect(falseErrors).toEqual([]);
  expect(wrongKeys).toEqual([]);
  expect(Math.min(refused, accepted)).toBeGreaterThan(TOTAL / 5);
  expect(missed.length / refused).toBeLessThan(0.05);
});

test.skipIf(!hasTerraform).each(HIDDEN_INPUTS)(
  "no error hangs on an input out of sight: %j",
  { timeout: 1_800_000 },
  (inputs) => {
    const items = generate(SEED + 1, TOTAL, { hidden: true }).filter((text) => text.includes("hidden"));
    const { falseErrors, wrongKeys, accepted } = shown({ ...compare(items, inputs), missed: undefined });
    expect(falseErrors).toEqual([]);
    expect(wrongKeys).toEqual([]);
    expect(accepted).toBeGreaterThan(0);
  },
);
