/** Cuts real code down to modules that Terraform can validate offline, and misspells names in them. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { applySplices, groupedBy, parseFile, readsIn, referencesOf } from "../replay/engine.mjs";

const PREFIXES = { resource: "", data: "data.", ephemeral: "ephemeral.", output: "output." };
const UNKNOWN = "var.out_of_sight";

/** One for each folder of `.tf` files, and for each example in a Markdown file. */
export function samplesIn(folder, providers) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const modules = groupedBy(
    paths.filter((path) => path.endsWith(".tf")),
    dirname,
  );
  const written = [
    ...[...modules].map(([origin, files]) => ({
      origin,
      text: files.map((file) => readFileSync(file, "utf8")).join("\n"),
    })),
    ...paths
      .filter((path) => /\.(?:md|markdown)$/.test(path))
      .flatMap((origin) =>
        [...readFileSync(origin, "utf8").matchAll(/^```(?:hcl|terraform|tf)\n(.*?)^```/gms)].map(([, text]) => ({
          origin,
          text,
        })),
      ),
  ];
  return written.flatMap(({ origin, text }) => {
    const cut = cutDown(text, providers);
    return /^(?:resource|data) /m.test(cut) ? { origin, text: cut } : [];
  });
}

/** Keeps the locals, the outputs and the blocks of these providers. Whatever else they read becomes one unknown variable. */
function cutDown(text, providers) {
  const file = parseFile("/main.tf", text);
  if (file.problems.length > 0) return "";
  const declared = new Set();
  const kept = file.blocks.filter(({ type, labels, attributes }) => {
    const isServed = type === "output" || providers.includes(labels[0]?.name.split("_")[0]);
    const isOwn = !attributes.some(
      ({ name, value }) => name === "provider" && value.kind === "name" && !providers.includes(value.name),
    );
    if (type !== "locals" && !(Object.hasOwn(PREFIXES, type) && isServed && isOwn)) return false;
    const addresses =
      type === "locals"
        ? attributes.map(({ name }) => `local.${name}`)
        : [PREFIXES[type] + labels.map(({ name }) => name).join(".")];
    return !addresses.some((each) => declared.has(each)) && addresses.every((each) => declared.add(each));
  });
  const blocks = kept.map((block) => {
    const splices = [
      ...block.attributes
        .filter(({ name }) => name === "provider" && block.type !== "locals")
        .map((span) => ({ ...span, text: "" })),
      ...referencesOf(block)
        .filter(({ address }) => !declared.has(address))
        .map((reference) => ({ ...(reference.entry ?? reference), text: UNKNOWN })),
    ];
    return applySplices(
      block.source.text,
      splices.map(({ start, end, text }) => ({ start, end, text })),
    ).slice(block.start);
  });
  return `${blocks.join("\n")}\nvariable "out_of_sight" {}\n`;
}

/** The top-level block at a line of a sample, as a sample's text. */
export function blockAlone({ text }, line, providers) {
  const file = parseFile("/main.tf", text);
  const block = file.blocks.findLast((each) => file.rangeOf(each).start.line < line);
  return cutDown(block.source.text, providers);
}

/** A number below `bound`, the same for the same words. */
export function drawn(bound, ...words) {
  return createHash("sha256").update(words.join(" ")).digest().readUInt32BE() % bound;
}

/** One slip in a type, an argument, a nested block or an attribute that is read, each kind as likely as the others. */
export function misspelt({ origin, text }, seed) {
  const file = parseFile("/main.tf", text);
  const kinds = [...groupedBy(file.blocks.flatMap(namesIn), ({ kind }) => kind)];
  const [, names] = kinds[drawn(kinds.length, seed, "kind")];
  const { kind, source, end, name } = names[drawn(names.length, seed, "name")];
  const at = drawn(name.length - 1, seed, "place");
  const [head, letter, next, tail] = [name.slice(0, at), name[at], name[at + 1], name.slice(at + 2)];
  const other = "abcdefghijklmnopqrstuvwxyz"[drawn(26, seed, "letter")];
  const slips = [next + letter, next, letter + letter + next, other + next];
  const typed = head + slips[drawn(slips.length, seed, "slip")] + tail;
  const last = file.offsetOf(source, end);
  return {
    origin,
    text: text.slice(0, last - name.length) + typed + text.slice(last),
    slip: { kind, name, typed, line: text.slice(0, last).split("\n").length },
  };
}

function namesIn(block) {
  const isTyped = block.type === "resource" || block.type === "data";
  // A slip in a type's prefix names another provider, and then Terraform cannot start.
  const types = isTyped
    ? [{ ...block.labels[0], kind: "type", name: block.labels[0].name.replace(/^[^_]*_?/, "") }]
    : [];
  const reads = readsIn(block, ({ kind }) => kind === "access").flatMap(({ expression: { base, steps }, bound }) => {
    const isBound = (binding) => !!binding && (binding.name === base.name || isBound(binding.outer));
    const skipped = isBound(bound) || base.name === "self" ? 0 : base.name === "data" ? 2 : 1;
    const members =
      base.name === "var" ? [] : steps.slice(skipped).flatMap((step) => (step.kind === "splat" ? step.steps : step));
    return members.filter(({ kind }) => kind === "attribute");
  });
  return [...types, ...(isTyped ? itemsIn(block) : []), ...reads].filter(({ name }) => name.length > 1);
}

function itemsIn({ attributes, blocks }) {
  const named = (kind, { source, start }, name) => ({ kind, source, end: start + name.length, name });
  return [
    ...attributes.map((each) => named("argument", each, each.name)),
    ...blocks.flatMap((each) => {
      if (["lifecycle", "provisioner", "connection"].includes(each.type)) return [];
      if (each.type !== "dynamic") return [named("block", each, each.type), ...itemsIn(each)];
      return [named("block", each.labels[0], each.labels[0].name), ...each.blocks.flatMap(itemsIn)];
    }),
  ];
}
