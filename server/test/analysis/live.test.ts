import { posix } from "node:path";
import { expect, test } from "vitest";
import { open, ROOT } from "../support/fixture";
import { corpus, mutated, randomFrom } from "../support/mutations";

const samples = corpus();
const EXTRAS = [
  ["terraform.tfvars", 'name = "a"\nnames = []\n'],
  ["envs/prod.tfvars", 'names = ["a"]\n'],
  [".tfstrata.json", '{ "rules": { "cycle": "warning" }, "ignore": ["modules"] }'],
  [".tfstrata.json", '{ "dialect": "opentofu", "rules": 1 }'],
  [".gitignore", "caller\n"],
  ["more.tofu", 'output "tofu" { value = var.none }\n'],
  ["override.tf", "locals { a = 1 }\n"],
  ["caller/main.tf", 'module "top" { source = "../" }\n'],
  ["call.tf", 'module "extra" { source = "./extra" }\n'],
  ["extra/main.tf", 'variable "needed" {}\n# tfstrata-ignore: cycle\nlocals {}\n'],
  ["read.tf", 'resource "a_b" "read" { for_each = yamldecode(file("data.yaml")) }\n'],
  ["data.yaml", "- a\n"],
  ["data.yaml", "a: 1\n"],
];

/** As the server does it: only the folders that are said to be stale are asked again. */
function refresh(workspace, shown) {
  for (let stale = workspace.takeStaleDirs(); stale.length > 0; stale = workspace.takeStaleDirs())
    for (const dir of stale) shown.set(dir, workspace.findingsIn(dir));
  return [...shown].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, findings]) => findings);
}

test.each([...Array(Number(process.env.LIVE_SERIES ?? 200)).keys()])(
  "after any edits, creations and deletions, findings equal a fresh start's (%i)",
  (seed) => {
    const random = randomFrom(seed);
    const { workspace, texts } = open({ ...random.pick(samples) });
    const [unsaved, shown, steps] = [new Map(), new Map(), []];
    const write = (path, text) => {
      if (text === undefined) texts.delete(path);
      else texts.set(path, text);
      workspace.changedOnDisk([path]);
    };
    const type = (path, text) => {
      if (text === undefined) unsaved.delete(path);
      else unsaved.set(path, text);
      workspace.setText(path, text);
    };
    for (let step = 0; step < 15; step++) {
      const path = random.pick([...new Set([...texts.keys(), ...unsaved.keys()])]) ?? `${ROOT}/main.tf`;
      const text = unsaved.get(path) ?? texts.get(path) ?? "";
      const [extra, extraText] = random.pick(EXTRAS);
      const moves = {
        type: () => path.endsWith(".tf") && type(path, mutated(text, random)),
        typeInNewFile: () => extra.endsWith(".tf") && type(posix.join(ROOT, extra), extraText),
        save: () => write(path, text),
        close: () => type(path, undefined),
        change: () => write(path, mutated(text, random)),
        create: () => write(posix.join(ROOT, extra), extraText),
        delete: () => write(path, undefined),
      };
      const move = random.pick([...Object.keys(moves), "type", "type", "create", "create"]);
      steps.push(`${move} ${path} ${extra}`);
      moves[move]();
      if (random.below(4) === 0) continue;

      const fresh = open(Object.fromEntries(texts)).workspace;
      for (const [each, typed] of unsaved) fresh.setText(each, typed);
      expect(refresh(workspace, shown), steps.join("\n")).toEqual(refresh(fresh, new Map()));
    }
  },
);
