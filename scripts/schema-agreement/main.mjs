/**
 * `node scripts/schema-agreement/main.mjs [--slips N] [--seed S] FOLDER...` holds the schema rules to `terraform validate`,
 * on the `.tf` files and the Markdown examples in some folders, which it only reads. It prints each disagreement.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { data } from "../catalog/installed.mjs";
import { terraformOn, tfstrataOn } from "./judges.mjs";
import { drawn, misspelt, samplesIn } from "./samples.mjs";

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
const byFolder = folders.map((folder) =>
  samplesIn(
    folder,
    providers.map(({ name }) => name),
  ),
);
const isAt = (line) => (error) => error.line <= line && line <= error.lastLine;

if (!values["only-slips"]) for (const [index, samples] of byFolder.entries()) confirmErrors(folders[index], samples);
countSlips(Number(values.slips));

/** Terraform skips what depends on a block that it refuses, so an error that it does not confirm needs a reader. */
function confirmErrors(folder, samples) {
  const judged = tfstrataOn(samples, providers).map((findings, index) => ({ ...samples[index], findings }));
  const faulty = judged.filter(({ findings }) => findings.length > 0);
  const counts = { samples: samples.length, errors: 0, confirmed: 0, warnings: 0 };
  for (const [index, errors] of terraformOn(faulty, providers).entries()) {
    const { origin, text, findings } = faulty[index];
    for (const { line, severity, message } of findings) {
      const isConfirmed = errors.some(isAt(line));
      counts[severity === "error" ? "errors" : "warnings"]++;
      if (isConfirmed && severity === "error") counts.confirmed++;
      else if (!isConfirmed) {
        const others = errors.map((error) => `${error.line}: ${error.summary}`);
        console.log(
          JSON.stringify({
            unconfirmed: severity,
            origin,
            line,
            text: text.split("\n")[line - 1].trim(),
            message,
            others,
          }),
        );
      }
    }
  }
  console.log(folder, counts);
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
    const names = (message) => message?.includes(slip.typed);
    const findIn = (findings) => findings.find(({ line, message }) => line === slip.line && names(message));
    const found = findIn(pinned[index]);
    const told = { origin, ...slip, text: text.split("\n")[slip.line - 1].trim() };
    if (slip.typed === slip.name || !errors.some((error) => isAt(slip.line)(error) && names(error.detail))) {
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
