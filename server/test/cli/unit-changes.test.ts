/** `changes`, where an edit reaches a unit's inputs in a roundabout way. */
import { expect, test } from "vitest";
import { edited, holds, source } from "../stacks/listed-plans";
import { tfstrata } from "../support/built";

const PROD = "vars/prod.hcl";
const FILES = {
  "m/main.tf": `variable "id" {}\n${holds("var.id")}`,
  "app/terragrunt.hcl": `${source("../m")}inputs = read_terragrunt_config("../vars/\${get_env("ENV")}.hcl").locals\n`,
  "dns/terragrunt.hcl": `${source("../m")}inputs = { id = 1 }\n`,
  "vars/notes.txt": "",
  [PROD]: "locals { id = 1 }\n",
};

function told(edits, files = {}) {
  return tfstrata(edited({ ...FILES, ...files }, edits), ["changes", "--base", "HEAD"]).stdout;
}

test.each([
  ["edited", PROD, "locals { id = 2 }\n"],
  ["deleted", PROD, undefined],
  ["added", "vars/qa.hcl", "locals { id = 2 }\n"],
])("a file that is %s is out of sight, for that unit alone", (_, path, text) => {
  const output = told({ [path]: text });
  expect(output).toMatch(/^app\n/);
  expect(output).toContain(`${path} changes, and the unit may read it`);
  expect(output).not.toContain("dns");
});

test.each(["text", "github", "sarif"])("check as %s gives the note once for units that share the line", (format) => {
  const unit = `include { path = "../root.hcl" }\n${source("../m")}`;
  const files = { "root.hcl": FILES["app/terragrunt.hcl"], "app/terragrunt.hcl": unit, "dns/terragrunt.hcl": unit };
  const dir = edited({ ...FILES, ...files }, { [PROD]: "locals { id = 2 }\n" });
  const { stdout } = tfstrata(dir, ["check", "--base", "HEAD", "--format", format]);
  expect(stdout.match(/the unit may read it/g)).toHaveLength(1);
});

test("check gives one note for a provider that an include generates for several units", () => {
  const unit = `include { path = "../root.hcl" }\n${source("git::https://example.com/m.git?ref=v1.0.0")}`;
  const root = (profile) => ({
    "root.hcl": `generate "p" {\npath = "p.tf"\ncontents = "provider aws { profile = \\"${profile}\\" }"\n}\n`,
  });
  const dir = edited({ ...root("a"), "app/terragrunt.hcl": unit, "dns/terragrunt.hcl": unit }, root("b"));
  expect(tfstrata(dir, ["check", "--base", "HEAD"]).stdout.match(/The provider aws changes/g)).toHaveLength(1);
});

test("a comment, or a file that the path cannot name, is no change", () => {
  expect(told({ [PROD]: "# Why.\nlocals { id = 1 }\n", "vars/notes.txt": "a" })).toBe(
    "Compared with HEAD: no changes.\n",
  );
});

test.each([
  ["locals { id = 1 }\ninputs = merge(local, {})", "1 to update"],
  ['locals { id = 1 }\ninputs = { id = local["id"] }', "1 to update"],
  ['locals {\na = 1\nb = local["a"]\nc = local.b\n}\ninputs = { b = local.b, id = local.c }', "1 to update"],
  ['feature "f" { default = 1 }\ninputs = { id = feature.f.value }', "perhaps"],
  ['feature "f" { default = 7 }\nfeature "g" { default = 1 }\ninputs = { id = feature.f.value }', "no changes."],
])("an edit of the 1 in %j says %s", (text, words) => {
  const unit = (body) => ({ "dns/terragrunt.hcl": source("../m") + body });
  expect(told(unit(text.replace("1", "2")), unit(text))).toContain(words);
});
