// Measures how often the formatter writes the same bytes as `terraform fmt`.
//   node scripts/format-agreement.mjs FOLDER...
// Each .tf and .tfvars file is tried as it is, and again without its indentation and alignment.
// Terraform is taken from $TERRAFORM, or else from the PATH. The folders are only read.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("usage: node scripts/format-agreement.mjs FOLDER...");
  process.exit(2);
}

const [bundle] = buildSync({
  stdin: {
    contents: 'export { format } from "./edits/format"; export { scan } from "./syntax/tokens";',
    resolveDir: fileURLToPath(new URL("../server/src", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { format, scan } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** No indentation, and at most one space between two tokens. Strings, heredocs and comments stay as they are. */
function stripped(text) {
  let result = "";
  let end = 0;
  for (const token of scan(text)) {
    result += (token.start > end && text[end - 1] !== "\n" ? " " : "") + token.text;
    end = token.end;
  }
  return result;
}

/** The files on which the two disagree. */
function disagreements(files, prepare) {
  const scratch = mkdtempSync(join(tmpdir(), "format-agreement-"));
  const copies = files.map((file, index) => ({
    file,
    copy: join(scratch, index + extname(file)),
    text: prepare(readFileSync(file, "utf8")),
  }));
  for (const { copy, text } of copies) writeFileSync(copy, text);
  const run = spawnSync(process.env.TERRAFORM ?? "terraform", ["fmt", "-list=false", "-no-color", scratch], {
    env: { ...process.env, CHECKPOINT_DISABLE: "1" },
    stdio: "inherit",
  });
  const differing = copies.filter(({ copy, text }) => format(text) !== readFileSync(copy, "utf8"));
  rmSync(scratch, { recursive: true });
  if (run.error) throw run.error;
  return differing.map(({ file }) => file);
}

/** All but the spaces between tokens. */
function tokensOf(text) {
  return JSON.stringify([...scan(text)].map((token) => [token.kind, token.text]));
}

const files = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(tf|tfvars)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name)),
);
for (const [label, prepare] of Object.entries({ "as written": (text) => text, stripped })) {
  const differing = disagreements(files, prepare);
  console.log(`${label}: ${files.length - differing.length} of ${files.length} files agree`);
  for (const file of differing) console.log(`  ${file}`);
  if (differing.length > files.length / 1000) process.exitCode = 1;
}

// Only an old spelling that Terraform rewrites as well, such as "${x}", may change a token.
const rewritten = files.filter((file) => {
  const text = readFileSync(file, "utf8");
  return tokensOf(format(text)) !== tokensOf(text);
});
const unmatched = rewritten.length > 0 ? disagreements(rewritten, (text) => text) : [];
console.log(
  `tokens change in ${rewritten.length} files, and in ${unmatched.length} of them not as Terraform changes them`,
);
if (unmatched.length > 0) process.exitCode = 1;
