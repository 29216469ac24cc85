import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraform } from "../support/terraform";
import { written } from "./planned";

const linters = join(process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools"), "actionlint/bin");
const hasActionlint = existsSync(join(linters, "actionlint"));
const hasJq = spawnSync("jq", ["--version"]).status === 0;

const sample = (name) => ({ "main.tf": readFileSync(new URL(`samples/${name}/main.tf`, import.meta.url), "utf8") });
const workflowOf = (fixture, options = {}) => written(fixture, "github-actions", options).text;

const PENDING = 'resource "aws_acm_certificate" "c" { validation_method = "DNS" }\n';
const LISTENER = 'resource "aws_lb_listener" "l" { certificate_arn = aws_acm_certificate.c.arn }\n';

function runStep({ run, env }, dir) {
  const outer = { PATH: `${dir}:${process.env.PATH}`, GITHUB_STEP_SUMMARY: join(dir, "summary") };
  return spawnSync("bash", ["--norc", "-eo", "pipefail", "-c", run], { cwd: dir, env: { ...env, ...outer } }).status;
}

const OPENER = "$" + "{{";
const ODD = `it's "odd": #1 ${OPENER} secrets.KEY }} $(false) \`false\``;
const oddWorkflow = () =>
  workflowOf(
    { [`${ODD}/main.tf`]: 'resource "acme_x" "größe" { size = 1 }\n' },
    {
      dir: ODD,
      teamRows: {
        acme_x: {
          properties: ["Manual-step", "External-dependency", "Ready-sensitive", "Async"].map((name) => ({
            name,
            reason: ODD,
          })),
          parts: [{ path: "size", label: "Runtime-config", reason: ODD, command: ODD }],
        },
      },
    },
  );

test("its jobs follow one another around one apply", () => {
  const text = workflowOf(sample("ecs-and-cloudfront"));
  expect(Object.entries(parse(text).jobs).map(([id, { needs }]) => [id, needs])).toEqual([
    ["check", undefined],
    ["apply", "check"],
    ["wait", "apply"],
    ["approve", "wait"],
    ["configure", "approve"],
  ]);
  expect(text.match(/terraform apply/g)).toHaveLength(1);
  expect(text).not.toContain("-target");
});

test("what needs a person is waited for after the approval, with the root's own program", () => {
  const text = workflowOf('resource "aws_acm_certificate" "c" { validation_method = "EMAIL" }', {
    dialect: "opentofu",
  });
  expect(Object.keys(parse(text).jobs)).toEqual(["check", "apply", "approve", "wait-after-approval"]);
  expect(text).toContain("tofu show -json");
  expect(text).not.toContain("terraform");
});

test("a certificate whose records lie in a new zone is waited for once that is delegated", () => {
  const text = workflowOf(`${PENDING}resource "aws_route53_zone" "z" {}
resource "aws_route53_record" "r" {
  zone_id = aws_route53_zone.z.id
  name    = one(aws_acm_certificate.c.domain_validation_options).resource_record_name
}`);
  expect(parse(text).jobs["wait-after-approval"].steps.at(-1).name).toBe("Wait for aws_acm_certificate.c");
});

test.skipIf(process.platform === "win32").each([
  ["is sure to fail", PENDING + LISTENER, 1],
  ["may fail", sample("external-dns"), 0],
])("the run stops only before an apply that is sure to fail: one that %s", (_, fixture, status) => {
  const dir = scratchFolder({});
  expect(runStep(parse(workflowOf(fixture)).jobs.check.steps.at(-1), dir)).toBe(status);
  expect(readFileSync(join(dir, "summary"), "utf8")).toContain("Apply the rest.");
});

test.skipIf(!hasJq).each([
  [3, 0, 3],
  [999, 1, 60],
])("a waiter that gives up is run again: ready at try %i", (ready, status, runs) => {
  const resource = { address: "aws_acm_certificate.c", values: { arn: "arn:aws:acm:eu-west-1:1:certificate/c" } };
  const dir = scratchFolder({
    terraform: `#!/bin/sh\necho '${JSON.stringify({ values: { root_module: { resources: [resource] } } })}'\n`,
    aws: `#!/bin/sh\nprintf x >>runs\n[ "$(wc -c <runs)" -ge ${ready} ]\n`,
  });
  for (const name of ["terraform", "aws"]) chmodSync(join(dir, name), 0o755);
  expect(runStep(parse(workflowOf(PENDING)).jobs["wait-after-approval"].steps.at(-1), dir)).toBe(status);
  expect(readFileSync(join(dir, "runs"), "utf8")).toHaveLength(runs);
});

test("names reach no script and no expression", () => {
  const { jobs, name, concurrency } = parse(oddWorkflow());
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  expect(steps.filter(({ run = "" }) => /odd|größe/.test(run))).toEqual([]);
  expect(steps.filter(({ env }) => env?.TASK?.includes("secrets.KEY"))).toHaveLength(4);
  const escaped = `${OPENER} '${OPENER}' }}`;
  expect(JSON.stringify([jobs, name, concurrency]).replaceAll(escaped, "")).not.toContain(OPENER);
  expect(jobs.apply.defaults.run["working-directory"].replace(escaped, () => OPENER)).toBe(ODD);
});

test.skipIf(!hasActionlint)("actionlint and shellcheck accept it", () => {
  const files = {
    "ecs.yml": workflowOf(sample("ecs-and-cloudfront")),
    "dns.yml": workflowOf(sample("external-dns"), { dialect: "opentofu" }),
    "empty.yml": workflowOf('variable "v" {}'),
    "odd.yml": oddWorkflow(),
    "split.yml": workflowOf(PENDING + LISTENER),
  };
  const options = { cwd: scratchFolder(files), encoding: "utf8", env: { PATH: linters } };
  const { stdout, stderr, status } = spawnSync(join(linters, "actionlint"), Object.keys(files), options);
  expect({ stdout, stderr, status }).toEqual({ stdout: "", stderr: "", status: 0 });
});

test.skipIf(!hasTerraform || !hasJq)(
  "a wait runs once for each instance in a real state, with its values as text",
  () => {
    const values = ['a"] $(false)', "b c"];
    const files = {
      "main.tf": `module "m" {\nsource = "./m"\ncount = 1\n}\nresource "terraform_data" "w" {}\n`,
      "m/main.tf": `resource "terraform_data" "w" {\nfor_each = toset(${JSON.stringify(values)})\ninput = each.key\n}\n`,
    };
    const ready = { name: "Ready-sensitive", reason: "Slow.", when: ["input"], command: "printf '%s\\n' {input}" };
    const { jobs } = parse(workflowOf(files, { teamRows: { terraform_data: { properties: [ready] } } }));
    const { run, env } = jobs.wait.steps.at(-1);

    const dir = scratchFolder({ ...files, "bin/terraform": `#!/bin/sh\nprintf '%s' "$STATE"\n` });
    chmodSync(join(dir, "bin/terraform"), 0o755);
    const wait = () => {
      const state = { STATE: terraform(dir, ["show", "-json"]).stdout, PATH: `${dir}/bin:${process.env.PATH}` };
      return spawnSync("bash", ["--norc", "-eo", "pipefail", "-c", run], {
        encoding: "utf8",
        env: { ...env, ...state },
      });
    };
    terraform(dir, ["init"]);
    expect(wait()).toMatchObject({ status: 0, stdout: "", stderr: "" });
    terraform(dir, ["apply", "-auto-approve"]);
    expect(wait()).toMatchObject({ status: 0, stdout: `${values.join("\n")}\n`, stderr: "" });
  },
);
