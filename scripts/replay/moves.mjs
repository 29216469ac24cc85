/**
 * Takes the `moved` blocks out of each commit that adds some, and sees which of them `tfstrata fix` writes again.
 * Blocks are compared by what they move, since one block for a call does the work of several for its resources.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

const MOVED = /^moved\s*\{[^}]*\}/gm;
/** Authors often add the block some commits after the rename. The base is then the last version before that. */
const MOST_EARLIER_COMMITS = 8;

const endsOf = (block) => ["from", "to"].map((name) => new RegExp(`^\\s*${name}\\s*=\\s*(\\S+)`, "m").exec(block)?.[1]);
const withoutKeys = (address) => address.replace(/\[.*?\]/g, "");
const keyOf = ({ root, from, address }) => `${root}: ${from} > ${address}`;

function addedBlocks(checkout, commit) {
  const blocksAt = (revision, path) =>
    checkout.git("ls-tree", revision, "--", path).length === 0
      ? []
      : (checkout.git("show", `${revision}:${path}`).join("\n").match(MOVED) ?? []).map(endsOf);
  const paths = checkout.changedPaths(commit).filter((path) => path.endsWith(".tf"));
  const earlier = new Set(paths.flatMap((path) => blocksAt(`${commit}~`, path).map(String)));
  return paths.flatMap((path) =>
    blocksAt(commit, path).flatMap(([from, to]) =>
      from && to && !earlier.has(`${from},${to}`) ? { path, from, to } : [],
    ),
  );
}

function movesFrom(checkout, base) {
  const { stdout } = checkout.tfstrata("changes", "--base", base, "--format", "json");
  return stdout === "" ? [] : JSON.parse(stdout).changes.filter(({ from }) => from);
}

/** A key that is out of sight is not printed. */
function isMadeBy(block, { from, address }) {
  const holds = (whole, part) =>
    `.${withoutKeys(whole)}.`.includes(`.${withoutKeys(part)}.`) &&
    (part.match(/\[".*?"\]/g) ?? []).every((key) => whole.includes(key) || !whole.includes('["'));
  return holds(from, block.from) && holds(address, block.to);
}

function isImplied({ from, to }) {
  return !/(?:^|\.)module\.[^.]+$/.test(from) && from.replace(/\[0\]$/, "") === to.replace(/\[0\]$/, "");
}

function baseFor(checkout, commit, dirs, blocks) {
  const earlier = checkout.git(
    "log",
    "--first-parent",
    `-${MOST_EARLIER_COMMITS}`,
    "--format=%H",
    commit,
    "--",
    ...dirs,
  );
  for (const base of new Set([commit, ...earlier].map((each) => `${each}~`))) {
    const theirs = movesFrom(checkout, base);
    if (theirs.some((move) => blocks.some((block) => isMadeBy(block, move)))) return { base, theirs };
  }
  return { base: `${commit}~`, theirs: [] };
}

function takeOut(checkout, blocks) {
  for (const path of new Set(blocks.map((block) => join(checkout.dir, block.path)))) {
    const isAdded = (text) => blocks.some(({ from, to }) => String(endsOf(text)) === `${from},${to}`);
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(MOVED, (text) => (isAdded(text) ? "" : text)),
    );
  }
}

/** One verdict for each of the authors' blocks, and one for each move that only the fix makes. */
function replay(checkout, commit) {
  const blocks = addedBlocks(checkout, commit);
  const needed = blocks.filter((block) => !isImplied(block) && !/(?:^|\.)data\./.test(block.from));
  const dirs = [...new Set(blocks.map(({ path }) => posix.dirname(path)))];
  const verdicts = blocks.flatMap((block) => (needed.includes(block) ? [] : { verdict: "needless", ...block }));
  if (needed.length === 0) return verdicts;
  checkout.unpack(commit, dirs);
  const { base, theirs } = baseFor(checkout, commit, dirs, needed);
  takeOut(checkout, blocks);
  const { stderr } = checkout.tfstrata("fix", "--base", base, "--rule", "missing-moved", "--unsafe");
  if (stderr.includes("fault in tfstrata")) verdicts.push({ verdict: "crash", stderr });
  const ours = movesFrom(checkout, base);
  const [ourKeys, theirKeys] = [ours, theirs].map((moves) => new Set(moves.map(keyOf)));
  for (const block of needed) {
    const made = theirs.filter((move) => isMadeBy(block, move));
    const isReplaced = made.every(({ action, certain }) => action === "destroy" || (action === "replace" && certain));
    const isWritten = made.every((move) => ourKeys.has(keyOf(move)));
    const verdict =
      made.length === 0 ? "unseen" : isWritten ? "written" : isReplaced ? "missed, saves nothing" : "missed";
    verdicts.push({ verdict, base, ...block });
  }
  const written = checkout.git("diff", "-U0", commit).some((line) => line.startsWith("+"));
  for (const { root, from, address: to } of written ? ours.filter((move) => !theirKeys.has(keyOf(move))) : []) {
    const isRival = theirs.some((move) => move.root === root && (move.from === from || move.address === to));
    if (from.replace(/\[0\]$/, "") !== to.replace(/\[0\]$/, "") || isRival)
      verdicts.push({ verdict: isRival ? "wrong" : "extra", base, path: root, from, to });
  }
  return verdicts;
}

export const moves = {
  commitsOf: (checkout) => checkout.commits(String.raw`-G^moved\s*\{`),
  replay,
};
