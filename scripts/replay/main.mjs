/**
 * `node scripts/replay/main.mjs moves|changes REPOSITORY [COMMIT...]` replays a repository's history.
 * It prints one line of JSON for each verdict, and their counts on the standard error.
 */
import { resolve } from "node:path";
import { changes } from "./changes.mjs";
import { Checkout } from "./checkout.mjs";
import { moves } from "./moves.mjs";

const [kind, repository, ...named] = process.argv.slice(2);
const part = { moves, changes }[kind];
if (!part || !repository) {
  console.error("Usage: node scripts/replay/main.mjs moves|changes REPOSITORY [COMMIT...]");
  process.exit(2);
}
const checkout = new Checkout(resolve(repository));

function resultsOf(commit) {
  try {
    return part.replay(checkout, commit);
  } catch (error) {
    return [{ verdict: "crash", error: error.stack }];
  }
}

const commitsBy = new Map();
for (const commit of named.length > 0 ? named : part.commitsOf(checkout))
  for (const result of resultsOf(commit)) {
    console.log(JSON.stringify({ commit: commit.slice(0, 10), ...result }));
    commitsBy.set(result.verdict, [...(commitsBy.get(result.verdict) ?? []), commit]);
  }
for (const [verdict, commits] of commitsBy)
  console.error(`${verdict}: ${commits.length}, in ${new Set(commits).size} commits`);
process.exitCode = commitsBy.has("crash") || commitsBy.has("wrong") ? 1 : 0;
