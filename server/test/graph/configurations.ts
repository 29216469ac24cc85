/** Seeded configurations of `terraform_data`, with nested modules, locals, instance keys and `depends_on`. */
import fc from "fast-check";

/** Each may call those after it. */
const FOLDERS = ["", "outer/", "inner/"];
const INPUTS = ["a", "b"];
const OUTPUTS = ["x", "y"];

/** Literal keys first, then those that Terraform must work out. */
const KEYS = { single: [""], count: ["[0]", "[1]", "[length([])]"], for_each: ['["a"]', '["b"]', '[lower("A")]'] };

/** Each is an object of files. About a third have a cycle. */
export function generate(seed, total) {
  const streams = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(9999))));
  return fc.sample(streams, { seed, numRuns: total }).map((stream) => {
    const below = (limit) => stream.next().value % limit;
    const random = { below, pick: (items) => items[below(items.length)] };
    const files = {};
    for (const [depth, folder] of FOLDERS.entries())
      if (depth === 0 || Object.values(files).some((text) => text.includes(`/${folder}"`)))
        files[`${folder}main.tf`] = moduleText(random, depth);
    return files;
  });
}

function moduleText(random, depth) {
  const { below, pick } = random;
  const callees = FOLDERS.slice(depth + 1).map((folder) => `${depth === 0 ? "./" : "../"}${folder}`);
  const kinds = ["resource", "resource", "local", ...callees.map(() => "module")];
  const variables = depth === 0 ? [] : INPUTS.map((name) => ({ kind: "variable", address: `var.${name}` }));
  const blocks = Array.from({ length: 6 - depth + below(3) }, (_, at) => {
    const kind = pick(kinds);
    const name = `n${at}`;
    const address = `${kind === "resource" ? "terraform_data" : kind}.${name}`;
    return { kind, name, address, repetition: pick(["single", "single", "count", "for_each"]), source: pick(callees) };
  });

  /** Mostly earlier blocks, so that a cycle stays the exception. A call may read itself. */
  const targetsFor = (at, most) =>
    Array.from({ length: below(most + 1) }).flatMap(() => {
      const any = blocks.filter((block, other) => other !== at || block.kind === "module");
      return pick([...variables, ...(below(8) === 0 ? any : blocks.slice(0, at))]) ?? [];
    });
  const list = (at, most) => `[${targetsFor(at, most).map((target) => referenceTo(random, target))}]`;
  const entries = (at) =>
    below(3) === 0 ? `depends_on = [${targetsFor(at, 2).map((target) => entryFor(random, target))}]` : "";

  const declared = blocks.map(({ kind, name, repetition, source }, at) => {
    if (kind === "local") return `locals {\n${name} = ${list(at, 2)}\n}`;
    const loop = { count: `count = length([1, ${list(at, 1)}])`, for_each: `for_each = { a = 1, b = ${list(at, 1)} }` };
    const meta = `${loop[repetition] ?? ""}\n${entries(at)}`;
    if (kind === "resource") return `resource "terraform_data" "${name}" {\n${meta}\ninput = ${list(at, 2)}\n}`;
    const inputs = INPUTS.map((input) => `${input} = ${list(at, 1)}`).join("\n");
    return `module "${name}" {\nsource = "${source}"\n${meta}\n${inputs}\n}`;
  });
  const last = blocks.length;
  const outputs = OUTPUTS.map((name) => `output "${name}" {\nvalue = length(${list(last, 2)})\n${entries(last)}\n}`);
  return `${[...(depth === 0 ? [] : INPUTS.map((name) => `variable "${name}" {}`)), ...declared, ...outputs].join("\n")}\n`;
}

function referenceTo({ pick }, { kind, address, repetition }) {
  if (kind === "variable" || kind === "local") return address;
  const member = kind === "module" ? pick(OUTPUTS) : "id";
  const one = `${address}${pick(KEYS[repetition])}.${member}`;
  return pick([one, one, one, `length(${address})`, repetition === "for_each" ? one : `${address}[*].${member}`]);
}

function entryFor({ pick }, { kind, address, repetition }) {
  if (kind === "variable" || kind === "local") return address;
  const one = address + KEYS[repetition][0];
  return pick([address, one, kind === "module" ? `${one}.${pick(OUTPUTS)}` : address]);
}
