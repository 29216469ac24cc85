/**
 * `node scripts/schema-agreement/main.mjs [--slips N] [--seed S] FOLDER...` holds the schema rules to `terraform validate`,
 * on the `.tf` files and the Markdown examples in some folders, which it only reads. It prints each disagreement.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { data } from "../catalog/installed.mjs";
import { terraformOn, tfstrataOn } from "./judges.mjs";
import { blockAlone, drawn, misspelt, samplesIn } from "./samples.mjs";

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    slips: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    "only-slips": { type: "boolean" },
  },
});
if (folders.length === 0) {
  console.error("Usage: node scripts/schema-agreement/main.mjs [--slips N] [--seed S] [--only-slips] FOLDER...");
  process.exit(2);
}

const bundled = JSON.parse(readFileSync(join(data, "schemas/providers.json"), "utf8"));
// A module that names no source gets HashiCorp's provider of that name.
const providers = bundled.filter(({ name, source }) => source === `hashicorp/${name}` && !name.includes("-"));
const names = providers.map(({ name }) => name);
const byFolder = folders.map((folder) => samplesIn(folder, names));
const isAt = (line) => (error) => error.line <= line && line <= error.lastLine;

if (!values["only-slips"]) for (const [index, samples] of byFolder.entries()) confirmErrors(folders[index], samples);
countSlips(Number(values.slips));

/** Terraform skips what depends on a block that it refuses, so it is asked again about each such block on its own. */
function confirmErrors(folder, samples) {
  const { count, open } = unconfirmedIn(samples);
  const alone = new Map(open.map((each) => [blockAlone(each, each.line, names), each.origin]));
  const again = unconfirmedIn([...alone].map(([text, origin]) => ({ text, origin })));
  // What a block reads from another is lost once it stands alone.
  const left = [...open.filter(({ code }) => code === "unknown-attribute"), ...again.open];
  for (const { origin, line, text, severity, message, errors } of left) {
    const others = errors.map((error) => `${error.line}: ${error.summary}`);
    console.log(
      JSON.stringify({ unconfirmed: severity, origin, text: text.split("\n")[line - 1].trim(), message, others }),
    );
  }
  console.log(folder, { samples: samples.length, findings: count, unconfirmed: left.length });
}

function unconfirmedIn(samples) {
  const judged = tfstrataOn(samples, providers).map((findings, index) => ({ ...samples[index], findings }));
  const faulty = judged.filter(({ findings }) => findings.length > 0);
  const open = terraformOn(faulty, providers).flatMap((errors, index) =>
    faulty[index].findings
      .filter(({ line }) => !errors.some(isAt(line)))
      .map((finding) => ({ ...faulty[index], ...finding, errors })),
  );
  return { count: faulty.flatMap(({ findings }) => findings).length, open };
}

/** Each slip goes into its own copy of a sample, and the folders take turns. */
function countSlips(wanted) {
  const spoilt = byFolder.flatMap((samples, turn) =>
    Array.from({ length: Math.ceil(wanted / byFolder.length) }, (_, index) => {
      const seed = `${values.seed} ${turn} ${index}`;
      return misspelt(samples[drawn(samples.length, seed)], seed);
    }),
  );
  const [pinned, ranged] = [true, false].map((isPinned) => tfstrataOn(spoilt, providers, isPinned));
  const counts = {
    slips: spoilt.length,
    foundByTerraform: 0,
    found: 0,
    fixedRightly: 0,
    fixedWrongly: 0,
    foundUnpinned: 0,
  };
  for (const [index, errors] of terraformOn(spoilt, providers).entries()) {
    const { origin, text, slip } = spoilt[index];
    const namesSlip = (message) => message?.includes(slip.typed);
    const findIn = (findings) => findings.find(({ line, message }) => line === slip.line && namesSlip(message));
    const found = findIn(pinned[index]);
    const told = { origin, ...slip, text: text.split("\n")[slip.line - 1].trim() };
    if (slip.typed === slip.name || !errors.some((error) => isAt(slip.line)(error) && namesSlip(error.detail))) {
      if (found?.severity === "error")
        console.log(
          JSON.stringify({
            unconfirmed: "slip",
            ...told,
            others: errors.slice(0, 3).map((error) => `${error.line}: ${error.summary}`),
          }),
        );
      continue;
    }
    counts.foundByTerraform++;
    if (!found) console.log(JSON.stringify({ missed: true, ...told }));
    else counts.found++;
    if (found?.fix) counts[found.fix.endsWith(slip.name) ? "fixedRightly" : "fixedWrongly"]++;
    if (findIn(ranged[index])) counts.foundUnpinned++;
  }
  console.log(counts);
}
