import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { format } from "../../src/edits/format";
import { completionAt } from "../../src/features/completion/complete";
import { foldsIn } from "../../src/features/folding";
import { hoverAt } from "../../src/features/hover";
import { linksIn } from "../../src/features/links";
import { referencesAt } from "../../src/features/names/navigation";
import { Refusal } from "../../src/features/names/refusal";
import { rename } from "../../src/features/names/rename";
import { refactoringsAt } from "../../src/features/refactorings";
import { outlineOf } from "../../src/features/symbols";
import { runOnBlock, runOnModule, runOnRoot } from "../../src/rules/run";
import { parseFile } from "../../src/syntax/parse";
import { isJson } from "../../src/text/span";
import { open, ROOT } from "../support/fixture";
import { corpus, mutated, randomFrom } from "../support/mutations";

const { FUZZ_MINUTES = "0", FUZZ_SEED = "0", FUZZ_FOLDERS = "" } = process.env;
const QUICK_ROUNDS = 400;
const samples = corpus(FUZZ_FOLDERS.split(delimiter).filter(Boolean));

function expectSound(changes, what) {
  for (const { path, before, after } of changes)
    if (parseFile(path, before).problems.length === 0)
      expect(
        parseFile(path, after).problems.map(({ message }) => message),
        `${what}\n${before}\n=>\n${after}`,
      ).toEqual([]);
  return changes.length;
}

function reportsOf(root) {
  const { uses, nodes } = root.graph;
  const runs = [
    runOnRoot(root),
    ...uses.map((use) => runOnModule(use, root)),
    ...nodes.map((node) => runOnBlock(node, root)),
  ];
  return runs.flatMap(({ reports }) => reports);
}

/** Gives the number of files that fixes changed. */
function round(seed) {
  const random = randomFrom(seed);
  const files = { ...random.pick(samples) };
  const name = random.pick(Object.keys(files));
  for (let left = 1 + random.below(3); left > 0; left--) files[name] = mutated(files[name], random);
  const { workspace, findings } = open(files);
  findings();

  // The facade withholds a fix that breaks the syntax, so the edits are taken from the rules themselves.
  const fixes = workspace
    .moduleDirs()
    .flatMap((dir) => (workspace.rootAt(dir) ? reportsOf(workspace.rootAt(dir)) : []))
    .flatMap(({ report }) => (isJson(report.span) ? [] : (report.fixes ?? [])));
  let changed = 0;
  for (const fix of fixes) changed += expectSound(workspace.changesOf(fix.edits(), { format: true }), fix.title);
  if (/\.(tf|tfvars)(\.json)?$/.test(name)) askAbout(workspace, workspace.file(`${ROOT}/${name}`), random);
  return changed;
}

function askAbout(workspace, file, { below }) {
  const { path, text, lines } = file;
  const cursor = [workspace, path, lines.positionAt(below(text.length + 1))] as const;
  hoverAt(...cursor);
  completionAt(...cursor);
  referencesAt(...cursor, true);
  outlineOf(workspace, path);
  linksIn(workspace, path);
  foldsIn(file);
  if (!path.endsWith(".json")) expectSound([{ path, before: text, after: format(text) }], "format");
  for (const each of refactoringsAt(...cursor)) expectSound(each.plan?.().changes ?? [], each.title);
  try {
    expectSound(rename(...cursor, "renamed"), "rename");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test("spoiled configurations crash nothing, and no fix breaks their syntax", { timeout: 0 }, () => {
  const until = Date.now() + Number(FUZZ_MINUTES) * 60_000;
  const failures = [];
  let [rounds, changed] = [0, 0];
  for (; (rounds < QUICK_ROUNDS || Date.now() < until) && failures.length < 10; rounds++) {
    const seed = Number(FUZZ_SEED) + rounds;
    try {
      changed += round(seed);
    } catch (error) {
      failures.push(`FUZZ_SEED=${seed}: ${error.name === "AssertionError" ? error.message : error.stack}`);
    }
  }
  if (rounds > QUICK_ROUNDS) console.log(`${rounds} configurations, ${changed} files changed by fixes.`);
  expect(failures.join("\n\n")).toBe("");
  expect(changed).toBeGreaterThan(rounds / 20);
});
