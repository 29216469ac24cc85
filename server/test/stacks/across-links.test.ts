/** Impact, navigation, rename and the order of applies, from one stack into another. */
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { completionAt } from "../../src/features/completion/complete";
import { explain } from "../../src/features/explain";
import { hoverAt } from "../../src/features/hover";
import { toPlainText } from "../../src/features/markdown";
import { definitionsAt, referencesAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { writeRolloutOfStacks } from "../../src/features/rollout/formats";
import { neighbourInfosOf } from "../../src/features/waits";
import { tfstrata } from "../support/built";
import { findingsOf, open, parseFixture, ROOT, withChanges } from "../support/fixture";
import { scratchFolder, writeFiles } from "../support/scratch";
import { CHAIN, edited, readerOf, short } from "./linked-stacks";

test("only a root whose changed outputs are read is followed, and an edit elsewhere leaves that answer valid", () => {
  const { workspace, findings } = open({ ...edited("net/main.tf", "= 1", "= 2"), "far/main.tf": "" }, { base: CHAIN });
  const ask = () => {
    findings();
    return workspace.changes.withReadersAmong(workspace.changes.in(`${ROOT}/net`));
  };
  const { rootDirs, basis } = ask();
  const isSame = () => ask().basis.every((item, at) => item === basis[at]);
  expect(rootDirs.map(short)).toEqual(["net"]);
  workspace.setText(`${ROOT}/far/main.tf`, "locals { a = 1 }");
  expect(isSame()).toBe(true);
  workspace.setText(`${ROOT}/web/main.tf`, CHAIN["web/main.tf"].replace('"w"', '"x"'));
  expect(isSame()).toBe(false);
  workspace.setText(`${ROOT}/net/main.tf`, `${CHAIN["net/main.tf"]}resource "terraform_data" "more" {}\n`);
  expect(ask().rootDirs).toEqual([]);
});

describe("across a link", () => {
  const at = (path, from, to) => {
    const fixture = Object.entries(edited(path, from, to)).map(([name, text]) => `#- ${name}\n${text}`);
    const { workspace, cursor, files } = open(fixture.join(""));
    return { files, asked: [workspace, cursor.path, cursor.position] };
  };

  test("an impact reaches what reads the changed output, and no other", () => {
    const { readers } = open(CHAIN).workspace.changes.impactOf(`${ROOT}/net`, "terraform_data.vpc");
    const told = readers.flatMap(({ dir, changes }) =>
      changes.map((each) => [short(dir), each.address, each.action, each.certain]),
    );
    expect(told).toEqual([
      ["app", "terraform_data.a", "replace", false],
      ["web", "terraform_data.w", "replace", false],
    ]);
  });

  test("a removed output names its readers", () => {
    const found = findingsOf(edited("net/main.tf", /output "name".*/, ""), { base: CHAIN });
    expect(found.find(({ place }) => short(place.path) === "net/main.tf").message).toMatch(
      /name is gone, but app and dns still read it/,
    );
  });

  test("definition, references, hover, completion and the call hierarchy cross it", () => {
    const { asked } = at("dns/main.tf", "outputs.name", "outputs.na$0me");
    expect(definitionsAt(...asked).map(({ path }) => short(path))).toEqual(["net/main.tf"]);
    expect(referencesAt(...asked, false).map(({ path }) => short(path))).toEqual(["app/main.tf", "dns/main.tf"]);
    const hover = toPlainText(hoverAt(...at("net/main.tf", '"name"', '"na$0me"').asked).passages);
    expect(hover).toContain("Read by the stacks ../app, ../dns");
    expect(hover).not.toContain("Waited for by nothing");
    const { suggestions } = completionAt(...at("dns/main.tf", "outputs.name", "outputs.$0").asked);
    expect(suggestions.map(({ label }) => label)).toEqual(["id", "name"]);
    const callers = neighbourInfosOf(asked[0], { rootDir: `${ROOT}/net`, address: "output.id" }, "awaitedBy");
    expect(callers.map(({ neighbour }) => short(neighbour.rootDir))).toEqual(["app"]);
  });

  test("a rename reaches the readers of that stack alone, or says why not", () => {
    const { asked, files } = at("net/main.tf", 'output "id"', 'output "i$0d"');
    const after = withChanges(files, rename(...asked, "vpc_id"));
    expect(Object.keys(after).filter((name) => after[name].includes("vpc_id"))).toEqual(["net/main.tf", "app/main.tf"]);
    expect(findingsOf(after)).toEqual([]);
    asked[0].setText(`${ROOT}/dns/all.tf`, 'output "all" { value = data.terraform_remote_state.r.outputs }\n');
    expect(() => rename(...asked, "vpc_id")).toThrow(/dns passes on all outputs/);
  });

  test("one pipeline applies them in order, and none is written for a cycle", () => {
    const writtenFor = (files) => {
      const { workspace } = open(files);
      return writeRolloutOfStacks(
        workspace,
        workspace.stacks.mapOf(workspace.stacks.dirs()),
        undefined,
        "github-actions",
        ROOT,
      );
    };
    const { jobs } = parse(writtenFor(CHAIN).text);
    const checks = Object.values(jobs).filter(({ name }) => name.endsWith("Check"));
    expect(checks.map(({ name, needs = [] }) => [name, ...needs.map((id) => jobs[id].name)].join(" < "))).toEqual([
      "net: Check",
      "app: Check < net: Apply",
      "dns: Check < net: Apply",
      "web: Check < app: Apply",
    ]);
    expect(writtenFor({ ...CHAIN, "net/more.tf": readerOf("web") }).refusal).toMatch(/in a circle/);
  });
});

describe("a module that other stacks run", () => {
  const MODULE = `
    #- m/main.tf
    variable "n" { default = 0 }
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" {
      count = var.n
      input = terraform_data.a.id
    }
    output "i$0d" { value = terraform_data.a.id }`;
  const UNITS = `${MODULE}
    #- dev/net/terragrunt.hcl
    terraform { source = "../../m" }
    #- prod/net/terragrunt.hcl
    terraform { source = "../../m" }
    inputs = { n = 1 }
    #- prod/app/terragrunt.hcl
    dependency "net" { config_path = "../net" }
    inputs = { id = dependency.net.outputs.id }
    #- prod/app/main.tf
    variable "id" {}
    resource "terraform_data" "c" { input = var.id }`;
  const CALLS = `${MODULE}
    #- one/main.tf
    module "m" { source = "../m" }
    #- two/main.tf
    module "m" { source = "../m" }
    resource "terraform_data" "c" { input = module.m.id }`;
  const impact = (fixture, address, environment?: string) =>
    open(fixture)
      .workspace.changes.impactOf(`${ROOT}/m`, address, environment)
      .readers.flatMap(({ dir, changes }) => changes.map((each) => `${short(dir)} ${each.address}`));
  const hover = (fixture) => {
    const { workspace, cursor } = open(fixture);
    return toPlainText(hoverAt(workspace, cursor.path, cursor.position).passages);
  };

  test("has an impact in them and in their readers, and nothing is told twice", () => {
    expect(impact(UNITS, "output.id")).toEqual(["prod/app terraform_data.c"]);
    expect(impact(UNITS, "output.id", "dev")).toEqual([]);
    expect(impact(UNITS, "terraform_data.a")).toEqual(["prod/app terraform_data.c"]);
    const { changes } = open(UNITS).workspace.changes.impactOf(`${ROOT}/m`, "terraform_data.a");
    expect(changes.map(({ address }) => address)).toEqual(["terraform_data.a", "terraform_data.b"]);
    expect(impact(CALLS, "terraform_data.a")).toEqual(["two terraform_data.c"]);
  });

  test("has the readers of every unit", () => {
    const { workspace, cursor } = open(UNITS);
    expect(hover(UNITS)).toContain("Read by the stack ../prod/app");
    expect(toPlainText(explain(workspace, workspace.rootAt(`${ROOT}/m`), "output.id"))).toContain("../prod/app");
    expect(toPlainText(explain(workspace, workspace.rootAt(`${ROOT}/dev/net`), "output.id"))).not.toContain("app");
    const references = referencesAt(workspace, cursor.path, cursor.position, false);
    expect(references.map(({ path }) => short(path))).toEqual(["prod/app/terragrunt.hcl"]);
    const callers = neighbourInfosOf(workspace, { rootDir: `${ROOT}/dev/net`, address: "output.id" }, "awaitedBy");
    expect(callers.map(({ neighbour }) => short(neighbour.rootDir))).toEqual(["prod/app"]);
  });

  test("is not said to be awaited by nothing where another caller may read it", () => {
    expect(hover(CALLS)).toContain("Waited for by any caller that reads output.id");
    expect(hover(CALLS.slice(0, CALLS.indexOf("#- two")))).toContain("Waited for by nothing");
  });
});

test("the command lists the order, and with a base only what a change reaches", () => {
  const [dir, base] = [scratchFolder(), scratchFolder()];
  const environments = parseFixture(
    '#- env/main.tf\nvariable "n" {}\n#- env/dev.tfvars\nn = 1\n#- env/prod.tfvars\nn = 1',
  ).files;
  writeFiles(base, { ...CHAIN, ...environments });
  writeFiles(dir, { ...edited("net/main.tf", "= 1", "= 2"), ...environments, "env/prod.tfvars": "n = 2\n" });
  const json = (...args) => JSON.parse(tfstrata(dir, [...args, "--format", "json"]).stdout);
  expect(json("stacks").order).toEqual([["env", "net"], ["app", "dns"], ["web"]]);
  expect(json("stacks").links[0]).toEqual({
    from: "app",
    to: "net",
    kind: "remote-state",
    outputs: ["id", "name"],
    file: "app/main.tf",
    line: 1,
  });
  expect(json("stacks", "--base", base).stacks.map(({ id, environments: names }) => [id, ...names].join())).toEqual([
    "app",
    "env,prod",
    "net",
    "web",
  ]);
  expect(
    json("changes", "--base", base)
      .changes.map(({ root, certain }) => `${root} ${certain}`)
      .sort(),
  ).toEqual(["app false", "net true", "web false"]);
  expect(tfstrata(dir, ["check", "--environment", "prd"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("dev and prod"),
  });
});
