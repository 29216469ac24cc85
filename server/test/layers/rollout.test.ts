import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { prose } from "../../src/features/rollout/markdown-text";
import { startServer, tfstrata } from "../support/built";
import { findingsOf } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { rolloutOf, wavesByAddress, written } from "./planned";

const SAMPLE = { "main.tf": readFileSync(new URL("samples/ecs-and-cloudfront/main.tf", import.meta.url), "utf8") };
const CYCLE = `resource "terraform_data" "a" { input = terraform_data.b.id }\nresource "terraform_data" "b" { input = terraform_data.a.id }\n`;

test("the order comes from the graph, and the work around it from the labels", () => {
  const rollout = rolloutOf(SAMPLE);
  expect(wavesByAddress(rollout)).toMatchObject({
    "aws_route53_record.validation": 2,
    "aws_acm_certificate_validation.site": 3,
  });
  expect(rollout.waits.filter(({ providerWaits }) => !providerWaits).map(({ address }) => address)).toEqual([
    "aws_ecs_service.worker",
    "aws_ecs_service.app",
  ]);
  expect(rollout.manualSteps).toMatchObject([{ address: "aws_route53_zone.main", blocksApply: true }]);
  expect(rollout.splits).toMatchObject([{ cause: "manual-step", first: ["aws_route53_zone.main"] }]);
  expect(rollout.checks).toEqual([]);
  expect(rollout.bindings.at(-1)).toMatchObject({
    part: "load_balancer",
    wave: 5,
    connects: ["aws_lb_target_group.app"],
  });
  expect(rollout.dependsOn).toMatchObject([
    { entries: ["aws_lb_listener.app"], delay: 2, wavesAdded: 0, file: "main.tf", line: 80 },
  ]);
});

test("a zone that no validation waits for is delegated after the apply", () => {
  expect(rolloutOf('resource "aws_route53_zone" "z" {}')).toMatchObject({
    manualSteps: [{ blocksApply: false }],
    splits: [],
  });
});

test.each([
  ["[scaling_config[0].desired_size]", true],
  ["[scaling_config]", true],
  ["all", true],
  ["[scaling_config[0].desired]", false],
])("ignore_changes = %s hands a setting over: %s", (list, ignored) => {
  const { runtimeSettings } = rolloutOf(`
    resource "aws_eks_node_group" "n" {
      scaling_config { desired_size = 1 }
      lifecycle { ignore_changes = ${list} }
    }
  `);
  expect(runtimeSettings).toMatchObject([{ part: "scaling_config.desired_size", ignored }]);
});

describe("a stack is split only where a value comes too late", () => {
  test.each([
    ["endpoint", [{ cause: "provider", address: "provider.kubernetes", first: ["aws_eks_cluster.c"] }]],
    ["name", []],
  ])("a provider that reads %s", (attribute, splits) => {
    const rollout = rolloutOf(`
      resource "aws_eks_cluster" "c" { name = "c" }
      provider "kubernetes" { host = aws_eks_cluster.c.${attribute} }
      resource "kubernetes_namespace" "n" {}
    `);
    expect(rollout.splits).toMatchObject(splits);
    expect(wavesByAddress(rollout)["kubernetes_namespace.n"]).toBe(2);
  });

  test.each([
    ["toset([aws_vpc.v.id])", [{ cause: "unknown-instances", address: "terraform_data.d", first: ["aws_vpc.v"] }]],
    ["{ main = aws_vpc.v.id }", []],
  ])("for_each = %s", (collection, splits) => {
    expect(
      rolloutOf(`resource "aws_vpc" "v" {}\nresource "terraform_data" "d" { for_each = ${collection} }`).splits,
    ).toMatchObject(splits);
  });
});

test("a root with a cycle or a syntax error has no order", () => {
  expect(written(CYCLE, "json").refusal).toContain(
    "cycle: terraform_data.a → terraform_data.b → terraform_data.a (main.tf:1)",
  );
  expect(written('resource "aws_vpc" "v" {\n  cidr_block = \n}', "json").refusal).toContain(
    "main.tf:2 cannot be parsed",
  );
});

describe("the plan promises no more than the findings allow", () => {
  const VPC = 'resource "aws_vpc" "v" {}\n';
  const BROKEN = 'resource "terraform_data" "d" { input = local.missing }\n';
  const LATE = `${VPC}resource "terraform_data" "late" { for_each = toset([aws_vpc.v.id]) }\n`;
  const settings = (rules) => ({ ".tfstrata.json": JSON.stringify({ rules }) });
  const markdownOf = (fixture) => written(fixture, "markdown").text;

  test.each(["markdown", "json", "github-actions"])("an error that no split cures is refused in %s", (format) => {
    expect(written(LATE + BROKEN, format)).toEqual({ refusal: expect.stringMatching(/main\.tf:3\. .*local\.missing/) });
  });

  test("a count that is unknown because of a function is refused", () => {
    expect(written('resource "terraform_data" "d" { count = length(uuid()) }', "json").refusal).toContain("uuid()");
  });

  test("an error counts in a called module, and not where another root's input causes it", () => {
    const call = (value) => `module "m" {\nsource = "../m"\nn = ${value}\n}\n`;
    const files = {
      "good/main.tf": call("1"),
      "bad/main.tf": call('"many"'),
      "m/main.tf": 'variable "n" {}\nresource "terraform_data" "d" { count = var.n }\n',
    };
    expect(written(files, "json", { dir: "bad" }).refusal).toContain("m/main.tf:2");
    expect(written(files, "markdown", { dir: "good" }).text).toContain("One apply creates them all.");
  });

  test("a key that a caller passes too late is a split, and no refusal", () => {
    const { splits, oneApply } = rolloutOf({
      "main.tf": `${VPC}module "m" {\nsource = "./m"\nids = [aws_vpc.v.id]\n}\n`,
      "m/main.tf": 'variable "ids" {}\nresource "terraform_data" "d" { for_each = toset(var.ids) }\n',
    });
    expect([oneApply, splits]).toMatchObject([false, [{ first: ["aws_vpc.v"], required: true }]]);
    expect(markdownOf(LATE)).toContain("a first apply fails");
    expect(markdownOf(LATE)).not.toMatch(/one apply/i);
  });

  test("what a data source is put off by goes into the earlier stack", () => {
    const { splits } = rolloutOf(`
      resource "aws_vpc" "v" {}
      data "aws_subnets" "s" { depends_on = [aws_vpc.v] }
      resource "terraform_data" "d" { for_each = toset(data.aws_subnets.s.ids) }
    `);
    expect(splits).toMatchObject([{ first: ["aws_vpc.v"] }]);
  });

  test("an error that is not certain is told, and ends the promise", () => {
    const rollout = rolloutOf({ "main.tf": BROKEN, ...settings({ "undeclared-reference": "warning" }) });
    expect(rollout).toMatchObject({ oneApply: false, possibleErrors: [{ code: "undeclared-reference" }] });
  });

  test("what only a caller out of sight could run into is no error of this root", () => {
    const published = `variable "key_arn" { type = string }
resource "terraform_data" "a" { count = var.key_arn != null ? 1 : 0 }
output "o" { value = 1 }
`;
    expect(findingsOf(published)).toMatchObject([{ code: "count-unknown" }]);
    expect(rolloutOf({ "main.tf": published })).toMatchObject({ oneApply: true, possibleErrors: [] });
  });

  test("missing orders come first, also where a team has made them errors", () => {
    const files = {
      "main.tf": `${VPC}resource "aws_subnet" "s" { vpc_id = aws_vpc.v.id }
        resource "aws_internet_gateway" "g" { vpc_id = aws_vpc.v.id }
        resource "aws_nat_gateway" "n" { subnet_id = aws_subnet.s.id }\n`,
      ...settings({ "hidden-dependency": "error" }),
    };
    expect(rolloutOf(files).missingOrders).toMatchObject([{ code: "hidden-dependency", file: "main.tf", line: 4 }]);
    expect(markdownOf(files).match(/^## .*/m)[0]).toBe("## Missing orders");
    expect(markdownOf(files)).not.toMatch(/one apply/i);
    expect(written(files, "github-actions").text).toContain("# Missing order at main.tf:4");
  });

  test("a module out of sight narrows the promise", () => {
    expect(markdownOf('module "m" { source = "acme/far/aws" }')).toContain("Nothing in sight needs more");
  });

  test("a listener on a certificate in outside DNS needs the certificate, records, a wait and then the rest", () => {
    const fixture = `
      resource "aws_acm_certificate" "c" { validation_method = "DNS" }
      resource "aws_lb_listener" "l" { certificate_arn = aws_acm_certificate.c.arn }
    `;
    expect(rolloutOf(fixture).splits).toMatchObject([
      { address: "aws_lb_listener.l", first: ["aws_acm_certificate.c"], required: true },
    ]);
    const text = markdownOf(fixture);
    expect(text).toMatch(
      /-target=aws_acm_certificate\.c\n.*\n3\. .*records.*\n4\. Wait.*certificate-validated.*\n5\. Plan/s,
    );
    expect(text).not.toContain("Wait after the apply");
  });

  test("a validation that reads another certificate's records needs no split", () => {
    const { splits } = rolloutOf(`
      resource "aws_acm_certificate" "east" { validation_method = "DNS" }
      resource "aws_route53_record" "shared" {}
      resource "aws_acm_certificate_validation" "east" {
        certificate_arn         = aws_acm_certificate.east.arn
        validation_record_fqdns = [aws_route53_record.shared.fqdn]
      }
    `);
    expect(splits).toEqual([]);
  });

  test("a zone whose name servers go to an output is not said to have no reader", () => {
    const text = markdownOf(
      'resource "aws_route53_zone" "z" {}\noutput "ns" { value = aws_route53_zone.z.name_servers }',
    );
    expect(text).toContain("No resource here reads its `name_servers`, so someone, or another stack,");
  });
});

test.each([
  ["aws_cloudwatch_event_rule", 'state = "DISABLED"', 'state = "ENABLED"'],
  ["aws_cloudwatch_event_rule", "is_enabled = false", "is_enabled = true"],
  ["aws_lambda_event_source_mapping", "enabled = false", "enabled = true"],
  ["aws_pipes_pipe", 'desired_state = "STOPPED"', 'desired_state = "RUNNING"'],
  ["google_cloud_scheduler_job", "paused = true", "paused = false"],
])("%s is to be switched on only with %s", (type, off, on) => {
  const settingsWith = (line) => rolloutOf(`resource "${type}" "a" { ${line} }`).runtimeSettings.length;
  expect([settingsWith(off), settingsWith(on)]).toEqual([1, 0]);
});

test.each([
  ['"aws_ecs_service" "a" {\ndeployment_controller { type = "ECS" }\n}', [expect.stringContaining("services-stable")]],
  ['"aws_ecs_service" "a" {\ndeployment_controller { type = "CODE_DEPLOY" }\n}', [null]],
  ['"aws_ecs_service" "a" {\ndeployment_controller { type = "EXTERNAL" }\n}', [null]],
  ['"aws_ecs_service" "a" {\ndeployment_controller { type = var.t }\n}\nvariable "t" {}', [null]],
  ['"aws_acm_certificate" "a" { certificate_authority_arn = "arn" }', []],
  ['"aws_instance" "a" {}\nresource "aws_ec2_instance_state" "a" { instance_id = aws_instance.a.id }', [null]],
])("a wait has a command only where that can succeed: %j", (block, commands) => {
  expect(rolloutOf(`resource ${block}`).waits.map(({ command }) => command)).toEqual(commands);
});

test("Markdown has only the sections that apply, and a team's words stay text", () => {
  const teamRows = { acme_x: { properties: [{ name: "Manual-step", reason: "See <b>[this](command:x)</b>." }] } };
  const { text } = written('resource "acme_x" "a" {}', "markdown", { teamRows });
  expect(text.match(/^## .*/gm)).toEqual(["## Steps for a person", "## Deploy", "## Waves"]);
  expect(text).toContain(String.raw`See \<b\>\[this\](command:x)\</b\>.`);
  expect(written('variable "v" {}', "markdown").text).toContain("It creates no resources.");
});

test("the command writes a plan, or says plainly why there is none", () => {
  const dir = scratchFolder({ "app/main.tf": SAMPLE["main.tf"], "loop/main.tf": CYCLE });
  expect(tfstrata(dir, ["rollout", "app"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("25 resources in 5 waves."),
  });
  expect(tfstrata(dir, ["rollout", "loop"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^tfstrata: There is no order.*\n$/),
  });
  expect(tfstrata(dir, ["rollout", "app", "--format", "xml"]).status).toBe(2);
});

test("the request takes unsaved text, and asks which root is meant", async () => {
  const call = 'module "m" { source = "../m" }\n';
  const server = await startServer(scratchFolder({ "a/main.tf": call, "b/main.tf": call, "m/main.tf": "" }));
  await server.open("m/main.tf", 'resource "aws_vpc" "v" {}\n');
  const ask = (more) => server.connection.sendRequest("tfstrata/rollout", { uri: server.uriOf("m/main.tf"), ...more });
  expect(await ask({})).toEqual({ roots: ["a", "b"] });
  const rollout = JSON.parse((await ask({ root: "b", format: "json" })).text);
  expect([rollout.root, wavesByAddress(rollout)]).toEqual(["b", { "module.m.aws_vpc.v": 1 }]);
  await expect(ask({ format: "xml" })).rejects.toThrow("markdown, json, github-actions");
});

test("an address in a reason is in code style as a whole, with its keys", () => {
  expect(prose('module.db["a"].aws_lb.x[0] (in db/main.tf) needs depends_on, e.g. a <b> and/or `tick`.')).toBe(
    '`module.db["a"].aws_lb.x[0]` (in `db/main.tf`) needs `depends_on`, e.g. a \\<b\\> and/or \\`tick\\`.',
  );
});
