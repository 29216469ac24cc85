/** `scripts/graph-agreement.sh` runs this on a large sample. */
import { expect, test } from "vitest";
import { walk } from "../../src/graph/paths";
import { fixedFiles, open, ROOT } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraform } from "../support/terraform";
import { generate } from "./configurations";

const TOTAL = Number(process.env.TFSTRATA_CONFIGURATIONS ?? 16);
const SEED = Number(process.env.TFSTRATA_SEED ?? 1);

/** The errors' codes, and each "a -> b" such that resource a waits for resource b. */
function askOurselves(files) {
  const { workspace, findings } = open(files);
  const errors = findings().flatMap(({ code, severity }) => (severity === "error" ? code : []));
  const [root] = workspace.rootsReaching(ROOT);
  const resources = root.graph.resourcesOfType("terraform_data");
  const order = resources.flatMap((from) =>
    [...walk(from, "waitsFor").keys()].flatMap((to) =>
      to.kind === "resource" ? `${from.address} -> ${to.address}` : [],
    ),
  );
  return { errors: [...new Set(errors)], order: errors.length > 0 ? [] : order.sort() };
}

function askTerraform(files) {
  const dir = scratchFolder(files);
  terraform(dir, ["get"]);
  const { status, stdout, stderr } = terraform(dir, ["graph", "-no-color"]);
  if (status !== 0) return { errors: [stderr.includes("Error: Cycle") ? "cycle" : stderr], order: [] };
  const edges = [...stdout.matchAll(/^\s*"(.+)" -> "(.+)";$/gm)];
  const next = (node) => edges.flatMap(([, from, to]) => (from === node ? to : []));
  const order = [...new Set(edges.map(([, from]) => from))].flatMap((from) => {
    const reached = new Set(next(from));
    for (const node of reached) for (const to of next(node)) reached.add(to);
    return [...reached].map((to) => `${from} -> ${to}`);
  });
  return { errors: [], order: order.sort() };
}

test.skipIf(!hasTerraform)("generated configurations get Terraform's cycles and order", { timeout: 1_800_000 }, () => {
  const tally = { cyclic: 0, accepted: 0, pairs: 0 };
  for (const files of generate(SEED, TOTAL)) {
    const theirs = askTerraform(files);
    expect(askOurselves(files), JSON.stringify(files)).toEqual(theirs);
    tally[theirs.errors.length > 0 ? "cyclic" : "accepted"]++;
    tally.pairs += theirs.order.length;
  }
  if (process.env.TFSTRATA_CONFIGURATIONS) console.log(tally);
  expect(Math.min(tally.cyclic, tally.accepted)).toBeGreaterThan(TOTAL / 8);
});

test("removing every redundant entry changes no order", { timeout: 1_800_000 }, () => {
  let changed = 0;
  for (const files of generate(SEED + 1, TOTAL * 2)) {
    const fixed = fixedFiles(files, { code: "depends-on-redundant" });
    expect(askOurselves(fixed), JSON.stringify(files)).toEqual(askOurselves(files));
    if (JSON.stringify(fixed) !== JSON.stringify(files)) changed++;
  }
  expect(changed).toBeGreaterThan(TOTAL / 2);
});
