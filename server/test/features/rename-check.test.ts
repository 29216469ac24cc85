/** What `F2` refuses, and what it tells the user. Terraform planned each of the harmful cases as a replacement. */
import { describe, expect, test, vi } from "vitest";
import { checkedInEditor } from "../../src/analysis/rename-check";
import { planRename } from "../../src/features/refactor/rename";
import { findingsOf, open, ROOT, withChanges } from "../support/fixture";

function renamed(fixture, { most = undefined, ...options } = {}) {
  const { workspace, cursor, files } = open(fixture, options);
  const result = checkedInEditor(workspace, planRename(workspace, cursor.path, cursor.position, "fresh"), most);
  if ("refused" in result) return result;
  return { notes: [...result.reviews, ...(result.steps ?? [])], ...result, files: withChanges(files, result.changes) };
}

const data = (name, body = "") => `resource "terraform_data" "${name}" {\n  ${body}\n}\n`;
const call = (name, body = "") => `module "${name}" {\n  source = "./m"\n  ${body}\n}\n`;
const moved = (from, to) => `moved {\n  from = ${from}\n  to = ${to}\n}\n`;

test.each([
  ["a resource", data("$0a") + data("b", "triggers_replace = terraform_data.a.id")],
  ["a local", `locals {\n  $0a = timestamp()\n}\n${data("b", "triggers_replace = local.a")}`],
  ["a module's variable", `${call("m")}#- m/main.tf\nvariable "$0a" { default = 1 }\n${data("b", "input = var.a")}`],
  ["an output", `${call("m")}${data("b", "input = module.m.a")}#- m/main.tf\noutput "$0a" { value = 1 }`],
  [
    "a variable that a file sets",
    `variable "$0a" { default = 1 }\n${data("b", "input = var.a")}#- terraform.tfvars\na = 2`,
  ],
  ["a resource beside a syntax error", `${data("$0abc")}#- other.tf\nlocals {\n  x = 1 +\n}`],
])("a plain rename of %s says nothing", (_, fixture) => expect(renamed(fixture).notes).toEqual([]));

test("a local is renamed without waiting for the check", () => {
  const forksFor = (fixture) => {
    const { workspace, cursor } = open(fixture);
    const fork = vi.spyOn(workspace, "fork");
    checkedInEditor(workspace, planRename(workspace, cursor.path, cursor.position, "fresh"));
    return fork.mock.calls.length;
  };
  expect(forksFor("locals {\n  $0a = 1\n}")).toBe(0);
  expect(forksFor(data("$0a"))).toBeGreaterThan(0);
});

test.each([
  data("$0a", "count = 1") + moved("terraform_data.a", "terraform_data.a[0]"),
  `${call("$0a", "count = 1")}${moved("module.a", "module.a[0]")}#- m/main.tf\n${data("b")}`,
])("the new moved block stands beside one that gave the block a key", (fixture) => {
  const { files, reviews } = renamed(fixture);
  expect([...reviews, ...findingsOf(files)]).toEqual([]);
});

describe("the new name must not wake what names nothing now", () => {
  const reading = (read) => `${call("m")}${data("b", `input = ${read}`)}#- m/main.tf\noutput "$0a" { value = 1 }`;

  test.each([
    [reading("try(module.m.fresh, 0)"), /main\.tf:6 already names output\.fresh/],
    [reading('lookup(module.m, "fresh", 0)'), /already names output\.fresh/],
    [`${data("$0a")}#- old.tf.json\n{ "removed": [{ "from": "terraform_data.fresh" }] }`, /old\.tf\.json:1 already/],
    [
      'variable "$0a" { default = 1 }\n#- terragrunt.hcl\nlocals {\n  key = "fresh"\n}\ninputs = { (local.key) = 2 }',
      /already passes an input fresh/,
    ],
  ])("%#", (fixture, reason) => expect(renamed(fixture).refused).toMatch(reason));
});

describe("a remote module is downloaded again, to a folder with the call's new name", () => {
  const downloaded = (version, trigger) =>
    `module "$0m" {\n  source = "acme/m/aws"\n  version = "${version}"\n}
#- .terraform/modules/m/main.tf\n${data("b", `triggers_replace = ${trigger}`)}#- .terraform/modules/modules.json
{"Modules":[{"Key":"m","Source":"registry.terraform.io/acme/m/aws","Version":"1.0.0","Dir":".terraform/modules/m"}]}`;

  test("which changes its path.module", () => {
    const fixture = downloaded("1.0.0", "path.module");
    expect(renamed(fixture).refused).toMatch(/would replace module\.fresh\.terraform_data\.b/);
    expect(renamed(downloaded("1.0.0", "1")).notes).toEqual([expect.stringMatching(/Run terraform init/)]);
  });

  test("perhaps in a newer version", () =>
    expect(renamed(downloaded("~> 1.0", "1")).reviews).toEqual([expect.stringMatching(/module\.fresh/)]));

  test("a large root has its plan predicted, and a larger one is left to the rename's own refusals", () => {
    const fixture = downloaded("1.0.0", "path.module");
    expect(renamed(fixture, { most: { forRules: 0, forPrediction: 100 } }).refused).toMatch(/would replace/);
    expect(renamed(fixture, { most: { forRules: 0, forPrediction: 0 } }).reviews).toEqual([]);
  });
});

describe("a count that may not be applied yet", () => {
  const note = (address) => [expect.stringContaining(`may destroy and recreate ${address}, whose count`)];

  test("needs review, also inside a renamed call", () => {
    expect(renamed(data("$0a", "count = 1"), { base: data("a") }).reviews).toEqual(note("terraform_data.a"));
    expect(renamed(data("$0a"), { base: data("a", "count = 1") }).reviews).toEqual(note("terraform_data.a"));
    const calling = (name, body) => `${call(name)}#- m/main.tf\n${data("a", body)}`;
    expect(renamed(calling("$0m", "count = 1"), { base: calling("m", "") }).reviews).toEqual(
      note("module.m.terraform_data.a"),
    );
  });

  test("unless the base has it, or a moved block makes the move", () => {
    const counted = data("$0a", "count = 1");
    expect(renamed(counted, { base: data("a", "count = 2") }).notes).toEqual([]);
    expect(renamed(counted + moved("terraform_data.a", "terraform_data.a[0]"), { base: data("a") }).notes).toEqual([]);
  });
});

test("a root's variable would silently fall back to its default where TF_VAR_ sets it", () => {
  const { reviews, steps } = renamed(`variable "$0a" { default = 1 }\n${data("b", "input = var.a")}`);
  expect(reviews).toEqual([]);
  expect(steps).toEqual([expect.stringMatching(/sets TF_VAR_a, rename that to TF_VAR_fresh/)]);
});

test("nobody sets TF_VAR_ for a module that is only published", () => {
  expect(renamed('variable "$0a" { default = 1 }\noutput "b" { value = var.a }').steps).toEqual([]);
});

describe("an output that another stack reads", () => {
  const readAs = (read) => `#- net/main.tf
terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "net"\n  }\n}\noutput "$0a" { value = 1 }\n#- app/main.tf
data "terraform_remote_state" "net" {\n  backend = "s3"\n  config = { bucket = "b", key = "net" }\n}
${data("b", `triggers_replace = ${read}`)}`;

  test("must be applied first", () =>
    expect(renamed(readAs("data.terraform_remote_state.net.outputs.a")).notes).toEqual([
      "Apply this stack before you plan app. Only then does its state hold fresh.",
    ]));

  test("needs review where the reader has a fallback", () =>
    expect(renamed(readAs("try(data.terraform_remote_state.net.outputs.a, 0)")).reviews).toEqual([
      expect.stringMatching(/^app may plan with a fallback.*no output fresh at main\.tf:6/),
    ]));
});

test("a required variable needs no note, since Terraform asks for it", () =>
  expect(renamed(`variable "$0a" {}\n${data("b", "triggers_replace = var.a")}`).notes).toEqual([]));

test("a call that fetches the module from its repository is named, and left as it is", () => {
  const fetching = 'module "m" {\n  source = "git::https://example.com/infra.git//modules/m?ref=v1"\n  size = 1\n}\n';
  const fixture = (declared) => `#- live/main.tf\n${fetching}#- modules/m/main.tf\n${declared}`;
  const { notes, files } = renamed(fixture('variable "$0size" {}'));
  expect([notes, files["live/main.tf"]]).toEqual([[expect.stringContaining("A call in ../../live")], fetching]);
  expect(renamed(fixture('variable "$0other" {}')).notes).toEqual([]);
});

test("Terragrunt's text stops the rename of a block only where it holds the type too", () => {
  const beside = (text) =>
    renamed(
      `${data("$0this")}#- terragrunt.hcl\ngenerate "g" {\n  path = "g.tf"\n  if_exists = "overwrite"\n  contents = "${text}"\n}`,
    );
  expect(beside("# this file is generated").notes).toEqual([]);
  expect(beside("locals { a = terraform_data.this.id }").refused).toBeDefined();
});

test("the check analyses no root that only shares a module with the renamed one", () => {
  const calling = 'module "m" { source = "../m" }\n';
  const { workspace, cursor } = open(
    `#- a/main.tf\n${calling}${data("$0a")}#- b/main.tf\n${calling}#- m/main.tf\n${data("x")}`,
  );
  const checked = checkedInEditor(workspace, planRename(workspace, cursor.path, cursor.position, "fresh"));
  expect(checked).toMatchObject({ reviews: [] });
  expect(["a", "b"].map((dir) => workspace.isAnalysed(`${ROOT}/${dir}`))).toEqual([true, false]);
});
