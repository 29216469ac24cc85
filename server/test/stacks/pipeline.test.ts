/** A pipeline applies only what is meant, to the right state, and in order. */
import { expect, test } from "vitest";
import { parse } from "yaml";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const MAIN = 'variable "size" { default = 0 }\nresource "terraform_data" "x" { input = var.size }\n';
const environments = (dir, ...names) => Object.fromEntries(names.map((name) => [`${dir}/${name}.tfvars`, "size = 1"]));
const units = (texts) =>
  Object.fromEntries(
    Object.entries(texts).flatMap(([dir, text]) => [
      [`${dir}/terragrunt.hcl`, text],
      [`${dir}/main.tf`, MAIN],
    ]),
  );
const rollout = (files, format, ...args) => tfstrata(scratchFolder(files), ["rollout", ...args, "--format", format]);
const planOf = (files, ...args) => JSON.parse(rollout(files, "json", ...args).stdout);

test.each([
  ["prod", ["pre-prod", "production"], null],
  ["prod", ["non-prod", "live"], null],
  ["prod", ["pre-prod", "prod"], "prod"],
  ["prod", ["app-prod-eu", "app-prod"], "app-prod"],
  ["prod-eu", ["app-prod-eu", "app-prod"], "app-prod-eu"],
  ["dev", ["prod"], null],
  ["dev", ["production"], null],
  ["dev", ["state"], "state"],
  ["운영", ["개발", "운영"], "운영"],
])("the backend file of %s among %j is %s", (name, stems, expected) => {
  const files = {
    "app/main.tf": `${MAIN}terraform {\nbackend "s3" {}\n}`,
    ...environments("app", "dev", "prod", "prod-eu", "운영"),
    ...Object.fromEntries(stems.map((stem) => [`app/${stem}.tfbackend`, 'key = "k"'])),
  };
  expect(planOf(files, "app", "--environment", name).deployment.backendFile).toBe(expected && `${expected}.tfbackend`);
});

test("a workflow for no environment stops before it applies the defaults", () => {
  const files = { "app/main.tf": MAIN, ...environments("app", "dev", "prod") };
  const stops = (...args) =>
    parse(rollout(files, "github-actions", "app", ...args).stdout).jobs.check.steps.some(({ run }) =>
      /exit 1/.test(run),
    );
  expect([stops(), stops("--environment", "dev")]).toEqual([true, false]);
});

test("the roots of other environments, and modules that nothing calls, are left out", () => {
  const dirs = ["app", "dns", "envs/dev", "envs/prod", "db-staging", "modules/spare", "examples/basic"];
  const files = {
    ...Object.fromEntries(dirs.map((dir) => [`${dir}/main.tf`, MAIN])),
    "modules/live/main.tf": 'terraform {\nbackend "local" {}\n}',
    ...environments("app", "dev", "prod"),
  };
  const { order, leftOut } = planOf(files, "--environment", "dev");
  expect(order).toEqual([["app", "dns", "envs/dev", "modules/live"]]);
  expect(leftOut.map(({ root }) => root)).toEqual(["db-staging", "envs/prod", "examples/basic", "modules/spare"]);
});

test("a folder above the units that has an environment's name does not put them all into it", () => {
  const files = units({ "dev/infra/dev/app": "", "dev/infra/prod/app": "" });
  expect(planOf(files, "--environment", "dev").order).toEqual([["dev/infra/dev/app"]]);
  const inRepository = { ...units({ "dev/infra/prod/app": "" }), "dev/infra/.git/HEAD": "ref: refs/heads/main\n" };
  expect(rollout(inRepository, "json", "dev/infra", "--environment", "dev").status).toBe(2);
});

test("excluded units, and the file that the others include, are left out", () => {
  const exclude = (condition, action, more = "") =>
    `exclude {\nif = ${condition}\nactions = ["${action}"]\n${more}\n}\n`;
  const files = {
    "live/terragrunt.hcl": "inputs = {}",
    ...units({
      "live/app": "include { path = find_in_parent_folders() }",
      "live/kept": exclude("true", "destroy"),
      "live/on": exclude("false", "all"),
      "live/off": `${exclude("true", "all", "exclude_dependencies = true")}dependencies { paths = ["../under"] }`,
      "live/under": "",
    }),
  };
  expect(planOf(files, "live").order).toEqual([["live/app", "live/kept", "live/on"]]);
});

test("a stack waits through one that is not in the pipeline, and a read out of sight is told", () => {
  const files = units({
    "live/a": 'dependencies { paths = ["../../shared/m"] }\ndependency "x" { config_path = get_env("X") }',
    "shared/m": 'dependencies { paths = ["../../live/z"] }',
    "live/z": "",
  });
  const { stdout } = rollout({ ...files, ".git/HEAD": "ref: refs/heads/main\n" }, "github-actions", "live");
  const { jobs } = parse(stdout);
  expect(jobs["stack-2-check"].needs.map((id) => jobs[id].name)).toEqual(["live/z: Apply"]);
  expect(stdout).toContain("# live/a/terragrunt.hcl:2: dependency.x leads to no stack in sight.");
});

test.each([
  ["shallow", "", "", ["a", "b"]],
  ["shallow", "", "enabled = false", ["a"]],
  ["shallow", "enabled = false", "", ["b"]],
  ["deep", "", "", ["b"]],
  ["deep", "", "enabled = false", []],
  ["deep", "enabled = false", "", ["b"]],
  ["no_merge", "", "", ["b"]],
])("a dependency that overrides a %s include's ('%s', '%s') waits for %j", (strategy, included, own, expected) => {
  const dependency = (dir, more) => `dependency "x" {\nconfig_path = "../${dir}"\n${more}\n}\n`;
  const include = `include {\npath = "../root.hcl"\nmerge_strategy = "${strategy}"\n}\n`;
  const files = {
    "root.hcl": dependency("a", included),
    ...units({ a: "", b: "", u: include + dependency("b", own) }),
  };
  expect(
    planOf(files)
      .links.map(({ to }) => to)
      .sort(),
  ).toEqual(expected);
});

test("no step starts in the folder of a stack file's unit before that is generated", () => {
  const files = {
    ...units({ "units/app": "" }),
    "stacks/inner/terragrunt.stack.hcl": 'unit "app" {\nsource = "../../units/app"\npath = "app"\n}',
    "live/terragrunt.stack.hcl": 'stack "inner" {\nsource = "../stacks/inner"\npath = "inner"\n}',
  };
  const { jobs } = parse(rollout(files, "github-actions").stdout);
  for (const { steps } of [jobs["stack-1-check"], jobs["stack-1-apply"]]) {
    const scripts = steps.filter(({ run }) => run);
    const at = scripts.findIndex(({ run }) => run === "terragrunt stack generate");
    expect(scripts.map((step) => step["working-directory"])).toEqual(
      scripts.map((_, each) => (each <= at ? "live" : undefined)),
    );
    expect(scripts[at + 1].run).toMatch(/^terragrunt init/);
  }
  expect(planOf(files).stacks[0].deployment.commands.init[0]).toBe("terragrunt --working-dir live stack generate");
});

test.each([
  [["envs/production", "envs/staging"], [], ["envs/production"]],
  [["envs/production", "envs/prod"], [], ["envs/prod"]],
  [["envs/production"], ["production"], []],
  [["db-prod", "db-prod-eu"], ["prod-eu"], ["db-prod"]],
])("among %j, with the further environments %j, the pipeline of prod applies %j", (dirs, names, expected) => {
  const files = {
    ...Object.fromEntries(["app", ...dirs].map((dir) => [`${dir}/main.tf`, MAIN])),
    ...environments("app", "dev", "prod", ...names),
  };
  expect(planOf(files, "--environment", "prod").order).toEqual([["app", ...expected]]);
});

test("a unit with resources of its own is applied, though another includes its file", () => {
  const files = units({ "live/net": "", "live/net/peer": "include { path = find_in_parent_folders() }" });
  expect(planOf(files, "live").order).toEqual([["live/net", "live/net/peer"]]);
  expect(planOf(files, "live/net").root).toBe("live/net");
});
