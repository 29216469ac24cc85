/** Paths in the settings and in units that name nothing. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { findingsOf, open, ROOT } from "../support/fixture";
import { git, repository } from "../support/git";
import { writeFiles } from "../support/scratch";

const told = (files) => findingsOf(files).map(({ severity, code, message }) => `${severity} ${code}: ${message}`);
const settings = (value) => ({ ".tfstrata.json": JSON.stringify(value, undefined, 2) });

function checked(dir, ...flags) {
  const { status, stdout } = tfstrata(dir, ["check", "--format", "json", ...flags]);
  return [status, ...JSON.parse(stdout).findings.map(({ code }) => code)];
}

test("settings that cannot be used end the command with 2 whatever the baseline, and those that stay in force do not", () => {
  const dir = repository({ "main.tf": "" });
  for (const text of ["{ broken", '{ "rulez": {} }']) {
    writeFiles(dir, { ".tfstrata.json": text });
    expect(checked(dir)).toEqual([2, "invalid-settings"]);
    expect(checked(dir, "--write-baseline", "accepted.json")).toEqual([2, "invalid-settings"]);
  }
  writeFiles(dir, settings({ rules: { "invalid-settings": "error" }, links: { add: [{ from: ".", to: "gone" }] } }));
  expect(checked(dir)).toEqual([1, "invalid-settings"]);
});

describe("what only this checkout lacks is not told", () => {
  const naming = (dir) => ({
    "app/terragrunt.hcl": `dependencies { paths = ["../${dir}"] }`,
    ...settings({
      environments: { prod: { varFiles: [`${dir}/prod.tfvars`] } },
      links: { add: [{ from: "app", to: dir }] },
    }),
  });

  test("in a sparse checkout", () => {
    const dir = repository({ ...naming("net"), "net/terragrunt.hcl": "", "net/prod.tfvars": "" });
    git(dir, "sparse-checkout", "set", "app");
    expect(checked(dir)).toEqual([0]);
    git(dir, "sparse-checkout", "disable");
    git(dir, "rm", "-r", "net");
    expect(checked(dir)).toEqual([1, "invalid-settings", "invalid-settings", "dependency-missing"]);
  });

  test.each([
    [".gitmodules", '[submodule "far"]\n\tpath = far\n'],
    [".gitignore", "far/\n"],
  ])("by %s", (name, text) => {
    expect(checked(repository({ ...naming("far/net"), [name]: text }))).toEqual([0]);
  });

  test("but a misspelling is, where git ignores all variable files", () => {
    const environments = { prod: { varFiles: ["prd.tfvars", "secret.tfvars"] } };
    const dir = repository({
      ".gitignore": "*.tfvars",
      "main.tf": "",
      "prod.tfvars": "",
      ...settings({ environments }),
    });
    expect(checked(dir)).toEqual([0, "invalid-settings"]);
  });
});

describe("a variable file under environments", () => {
  const roots = {
    "app/main.tf": 'variable "n" { type = number }\n',
    "app/env/prod.tfvars": 'n = "many"\n',
    "app/env/stage.tfvars": "n = 1\n",
    "net/main.tf": "",
    "common.tfvars": "",
  };
  const named = (prod, stage) => ({
    ...roots,
    ...settings({ environments: { prod: { varFiles: prod }, stage: { varFiles: stage } } }),
  });

  test("needs to be in only one root, or beside the settings", () => {
    expect(told(named(["common.tfvars"], ["env/stage.tfvars"]))).toEqual([]);
  });

  test("is told where it is nowhere, and the rest of its entry still holds", () => {
    const files = named(["env/prod.tfvars", "secret.tfvars"], ["env/stag.tfvars"]);
    expect(told(files)).toEqual([
      "warning invalid-settings: secret.tfvars is in no root and not beside this file, so prod is checked without its values. Correct or remove it.",
      'warning invalid-settings: env/stag.tfvars is in no root and not beside this file, so stage is not checked. Did you mean "env/stage.tfvars"?',
      expect.stringContaining("variable-value"),
    ]);
    const { line, character } = findingsOf(files)[0].place.range.start;
    expect(files[".tfstrata.json"].split("\n")[line].slice(character)).toBe('"secret.tfvars"');
  });

  test("is no longer told once the file is there", () => {
    const { workspace, texts, findings } = open(named(["common.tfvars"], ["new.tfvars"]));
    expect(findings()).toHaveLength(1);
    texts.set(`${ROOT}/net/new.tfvars`, "");
    workspace.changedOnDisk([`${ROOT}/net/new.tfvars`]);
    expect(findings()).toEqual([]);
  });

  test("is told once for a folder below too, and does not fail the command", () => {
    const dir = repository(named(["common.tfvars"], ["gone.tfvars"]));
    for (const path of [".", "net"]) {
      const { status, stdout } = tfstrata(dir, ["check", path, "--format", "json"]);
      expect([status, JSON.parse(stdout).findings.map(({ code }) => code)]).toEqual([0, ["invalid-settings"]]);
    }
  });
});

describe("a link in the settings", () => {
  const stacks = {
    "live/app/main.tf": 'module "m" { source = "../../modules/m" }\n',
    "live/dns/terragrunt.hcl": "",
    "modules/m/main.tf": "",
  };

  test.each([
    ["live/app", "./live/dns/", []],
    ["live/app", "../another-repository", []],
    ["live/app", "live/dsn", [/live\/dsn is not the folder of a root or a Terragrunt unit.*Did you mean "live\/dns"/]],
    ["live", "live/dns", [/live is not the folder.*Correct or remove it/]],
    ["live/app", "modules/m", [/modules\/m is a module that others call/]],
    ["../app", "live/dns", [/lies outside the folder that this file governs/]],
  ])("from %s to %s", (from, to, expected) => {
    for (const change of ["add", "remove"])
      expect(told({ ...stacks, ...settings({ links: { [change]: [{ from, to }] } }) })).toEqual(
        expected.map((each) => expect.stringMatching(each)),
      );
  });

  test("that names no stack leaves the others in force", () => {
    const add = ["gone", "live/dns"].map((to) => ({ from: "live/app", to }));
    const { stacks: all } = open({ ...stacks, ...settings({ links: { add } }) }).workspace;
    expect(all.mapOf(all.dirs()).links).toMatchObject([{ to: `${ROOT}/live/dns` }]);
  });
});

describe("a unit's dependency", () => {
  const others = {
    "network/terragrunt.hcl": "",
    "shared/dns/terragrunt.hcl": "",
    "json/terragrunt.hcl.json": "{}",
    "plain/main.tf": "",
    "plain/other.hcl": "",
    "stack/terragrunt.stack.hcl": "",
  };
  const on = (path, more = "") => `dependency "a" {\n  config_path = "${path}"\n  ${more}\n}\n`;
  const of = (text) => told({ ...others, "app/terragrunt.hcl": text });

  test.each([
    [
      on("../netwrok", "mock_outputs = { id = 1 }"),
      /^error .*\.\.\/netwrok, .*does not exist.*refuses.*mean \.\.\/network\?/,
    ],
    [on("../dns"), /^error .*mean \.\.\/shared\/dns\?/],
    [on("../prod/dns"), /^error .*Point the path/],
    [`${on("../gone")}locals { file = "values.yaml" }`, /^error .*does not exist/],
    [on("../plain"), /^error .*a folder with no terragrunt.hcl.*Point the path/],
    [on("../network/terragrunt.hlc"), /^error .*does not exist/],
    [on("../gone", "skip_outputs = true"), /^info .*With skip_outputs, Terragrunt still runs app/],
    [on("../gone", "skip_outputs = true\nmock_outputs = { id = 1 }"), /^info /],
    [on("../netwrok", "skip_outputs = true"), /^warning .*Did you mean/],
    [`${on("../gone", "skip_outputs = true")}iam_role = dependency.a.outputs.id`, /^warning /],
    ['dependencies { paths = ["../network", "../gone"] }', /^error .*\.\.\/gone, .*does not exist/],
  ])("is told: %s", (text, message) => {
    expect(of(text)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    on("../network"),
    on("../network/terragrunt.hcl"),
    on("../json"),
    on("../plain/other.hcl"),
    on("../stack/.terragrunt-stack/vpc"),
    on("../../elsewhere"),
    on('../${get_env("NAME")}'),
    on("../gone", "enabled = false"),
    on("../gone", 'enabled = get_env("ON")'),
    `${on("../gone")}exclude {\n  if = true\n  actions = ["all"]\n}`,
    `${on("../gone")}inputs = values.inputs`,
    `${on("../gone")}inputs = values`,
    on("../{{ cookiecutter.network }}"),
    on("../__NETWORK__"),
    'dependencies { paths = ["../plain"] }',
  ])("is left alone: %s", (text) => {
    expect(of(text)).toEqual([]);
  });

  test("counts from where a link to the unit lies, so its target is left alone", () => {
    const dir = repository({
      "prod/vpc/terragrunt.hcl": "",
      "prod/web/README.md": "",
      "shared/app/terragrunt.hcl": on("../vpc"),
      "shared/web/terragrunt.hcl": on("../vpc"),
    });
    symlinkSync("../shared/app", join(dir, "prod/app"));
    symlinkSync("../../shared/web/terragrunt.hcl", join(dir, "prod/web/terragrunt.hcl"));
    expect(checked(dir)).toEqual([0]);
  });

  test("in an included file counts from each unit, and not from that file", () => {
    const include = 'include { path = find_in_parent_folders("terragrunt.hcl") }';
    const files = {
      "live/terragrunt.hcl": on("../network"),
      "live/prod/app/terragrunt.hcl": include,
      "live/prod/network/terragrunt.hcl": "",
    };
    expect(told(files)).toEqual([]);
    expect(told({ ...files, "live/dev/web/terragrunt.hcl": include })).toEqual([
      expect.stringContaining("The path ../network, counted from the unit dev/web, does not exist."),
    ]);
  });
});
