/** Seeded roots, and a run of small refactorings at random places in them. */
import { posix } from "node:path";
import { selfChecked } from "../../../src/analysis/self-check";
import { smallOffersAt } from "../../../src/features/refactor/small/index";
import { sitesIn } from "../../../src/features/refactor/small/sites";
import { open, ROOT, withChanges } from "../../support/fixture";

function picker(seed) {
  let state = seed * 7919 + 1;
  return (items) => {
    state = (state * 1664525 + 1013904223) % 2 ** 32;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Writers of expressions by type, over the names in `texts` and `numbers`. */
function writers(pick, texts, numbers) {
  const some = (depth, leaves, forms) => (depth > 0 ? pick(forms)(depth - 1) : pick(leaves));
  const number = (depth) =>
    some(
      depth,
      [...numbers, "1", "7"],
      [
        (d) => `${number(d)} ${pick(["+", "-", "*"])} ${number(d)}`,
        (d) => `(${bool(d)} ? ${number(d)} : ${number(d)})`,
        (d) => `-(${number(d)})`,
        (d) => `length(${list(d)})`,
      ],
    );
  const bool = (depth) =>
    `${number(depth)} ${pick([">", "==", "<="])} ${number(0)}${pick(["", " || false", " && true"])}`;
  const list = (depth) =>
    some(
      depth,
      ['["x", "y"]', "var.items[*].name"],
      [(d) => `[${text(d)}, ${text(d)}]`, (d) => `[for item in ${list(d)} : "\${item}\${${text(0)}}"]`],
    );
  const text = (depth) =>
    some(
      depth,
      [...texts, '"a"', '"$"', '" b\\n"', '"{c}"'],
      [
        (d) => `"\${${text(d)}}-\${${number(d)}}\${${text(0)}}"`,
        (d) => `"a \${~${text(d)}~} %{if ${bool(0)}}\${${text(0)}}%{endif}"`,
        (d) => `upper(${text(d)})`,
        (d) => `(${list(d)})[0]`,
        (d) => `try(var.nothing.name, ${text(d)})`,
        (d) => `jsonencode({ (${text(0)}) = ${list(d)}, size = ${number(d)} })`,
        () => `format("%s", <<-EOT\n    \${${text(0)}} first\n      second \${${number(0)}}\n  EOT\n  )`,
      ],
    );
  return { text, number };
}

export function randomRoot(seed) {
  const pick = picker(seed);
  const moduleText = (calls) => {
    const [texts, numbers] = [["var.name"], ["var.size"]];
    const { text, number } = writers(pick, texts, numbers);
    const locals = [0, 1, 2].flatMap((at) => {
      const lines = [
        `t${at} = ${pick([text(1), text(1), `<<-EOT\n    \${${text(0)}} line\n  EOT`])}`,
        `n${at} = ${number(1)}`,
      ];
      texts.push(`local.t${at}`);
      numbers.push(`local.n${at}`);
      return lines;
    });
    const resource = (name, body) => `resource "terraform_data" "${name}" {\n${body}\n}`;
    const alike = ["a", "b", "c"].map((key) =>
      resource(
        `node_${key}`,
        `input = { name = "node-${key}", text = ${text(1)} }\ntriggers_replace = ${number(pick([0, 1]))}`,
      ),
    );
    texts.push("terraform_data.node_a.output.text", "terraform_data.node_c.id");
    return `${[
      'variable "name" {\ndefault = "main"\n}\nvariable "size" {\ndefault = 2\n}\nvariable "nothing" {\ndefault = null\n}',
      'variable "items" {\ndefault = [{ name = "p" }, { name = "q" }]\n}',
      `locals {\n${locals.join("\n")}\n}`,
      ...alike,
      resource("counted", `count = ${pick([0, 2])}\ninput = [count.index, ${text(2)}]`),
      resource("keyed", `for_each = toset(["k", "l"])\ninput = "\${each.key}\${${text(2)}}"`),
      ...calls.map(([name, source, more]) => `module "${name}" {\nsource = "${source}"\n${more}name = ${text(1)}\n}`),
      `output "all" {\nvalue = [${[text(2), number(2), ...calls.map(([name, , more]) => (more ? "1" : `module.${name}.all`))].join(", ")}]\n}`,
    ].join("\n\n")}\n`;
  };
  return {
    "main.tf": moduleText([
      ["app_one", "./app", ""],
      ["app_two", "./app", ""],
    ]),
    "app/main.tf": moduleText([["leaf", "./leaf", pick(["count = 2\n", 'for_each = toset(["z"])\n'])]]),
    "app/leaf/main.tf": moduleText([]),
  };
}

/** Takes only what is offered as safe. `objections` are those of the self-check, and the step is taken all the same. */
export function afterRandomSteps(start, seed, count) {
  const pick = picker(seed + 1000);
  const [taken, objections] = [[], []];
  let files = start;
  for (let tries = 0; taken.length < count && tries < 60 * count; tries++) {
    const { workspace } = open(files);
    const wanted = pick([
      /^extract-local|^use-local/,
      /^extract-variable/,
      /^inline/,
      /^inline-local/,
      /^expose/,
      /^merge/,
    ]);
    const file = workspace.file(posix.join(ROOT, pick(Object.keys(files))));
    const spans = file.blocks.flatMap((block) => [block.header, ...sitesIn(block).map(({ expression }) => expression)]);
    const offers = Array.from({ length: 40 }, () => smallOffersAt(workspace, file.path, file.rangeOf(pick(spans))));
    const offer = pick(offers.flat().filter(({ id }) => wanted.test(id)));
    const planned = offer?.plan();
    if (!planned || "refused" in planned || planned.reviews.length > 0) continue;
    const { refused } = selfChecked(workspace, planned);
    if (refused) objections.push(`${offer.id}: ${refused}`);
    files = withChanges(files, planned.changes);
    taken.push(offer.id);
  }
  return { files, taken, objections };
}
