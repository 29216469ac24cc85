import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, tools } from "../support/terraform";
import { rolloutOf, written } from "./planned";

const hcl = String.raw;
const OPEN = "$" + "{";
const markdownOf = (fixture, options) => written(fixture, "markdown", options).text;
const waitsOf = (fixture, options) => rolloutOf(fixture, options).waits.flatMap(({ commands }) => commands);
const blocksOf = (markdown) => [...markdown.matchAll(/```sh\n(.*?)\n *```/gs)].map(([, lines]) => lines);

describe("instances", () => {
  test.each([
    ["", { count: 1, exact: true }, "1 resource in"],
    ["count = 3", { count: 3, exact: true }, "3 resources in"],
    ["count = 0", { count: 0, exact: true }, "It creates no resources."],
    ["for_each = var.open", { count: 0, exact: false }, "An unknown number of resources"],
  ])("a block with %j", (line, instances, words) => {
    const fixture = `variable "open" {}\nresource "terraform_data" "d" {\n${line}\n}`;
    expect(rolloutOf(fixture).instances).toEqual(instances);
    expect(markdownOf(fixture)).toContain(words);
  });

  test("a default counts unless a file that is not loaded overrides it", () => {
    const main =
      'variable "n" { default = 2 }\nresource "terraform_data" "d" { count = var.n }\nresource "terraform_data" "e" {}';
    expect(markdownOf(main)).toContain("it has 3 to add");
    expect(markdownOf({ "main.tf": main, "big.tfvars": "n = 9" })).toContain("it has at least 1 to add");
  });

  test("an import leaves open how many are added", () => {
    expect(markdownOf('import {\nto = aws_vpc.v\nid = "v"\n}\nresource "aws_vpc" "v" {}')).not.toContain("to add");
  });
});

describe("a wait's command", () => {
  const SERVICES = {
    "main.tf": hcl`
      variable "region" {}
      provider "aws" { region = var.region }
      provider "aws" {
        alias  = "far"
        region = "ap-south-1"
      }
      resource "aws_ecs_cluster" "c" { name = "it's main" }
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
        name     = each.key
        cluster  = aws_ecs_cluster.c.id
      }
      resource "aws_instance" "i" {
        provider = aws.far
        count    = 1
      }`,
    "m/main.tf":
      'variable "name" {}\nvariable "cluster" {}\nresource "aws_ecs_service" "s" {\nname = var.name\ncluster = var.cluster\n}',
    "dev.tfvars": 'region = "eu-west-1"',
    "prod.tfvars": 'region = "us-east-2"',
  };

  test("has the values of each instance in the chosen environment", () => {
    expect(waitsOf(SERVICES, { environment: "prod" }).map(({ address, command }) => [address, command])).toEqual([
      ["aws_instance.i[0]", "aws ec2 wait instance-status-ok --instance-ids ID --region ap-south-1"],
      ...["a", "b"].map((key) => [
        `module.m["${key}"].aws_ecs_service.s`,
        `aws ecs wait services-stable --cluster 'it'\\''s main' --services ${key} --region us-east-2`,
      ]),
    ]);
  });

  test("says where to get what the files do not give", () => {
    const text = markdownOf(SERVICES);
    expect(text).toContain("Take `ID` from `terraform state show 'aws_instance.i[0]'`.");
    expect(text).toContain("`REGION` is the region that the provider works in");
    expect(text).not.toMatch(/\{\w+\}/);
  });

  test.each([
    ["", "default"],
    ["cluster = aws_ecs_cluster.c.arn", "main"],
    [`cluster = "${OPEN}aws_ecs_cluster.c.id}-2"`, "CLUSTER"],
    ['cluster = "--help"', "CLUSTER"],
  ])("takes %j for the cluster %s", (line, word) => {
    const fixture = `resource "aws_ecs_cluster" "c" { name = "main" }\nresource "aws_ecs_service" "s" {\n${line}\n}`;
    expect(waitsOf(fixture)[0].command).toContain(`--cluster ${word} `);
  });

  test("stands for all instances where their keys are out of sight", () => {
    const fixture = 'variable "v" {}\nresource "aws_ecs_service" "s" {\nfor_each = var.v\nname = each.key\n}';
    expect(waitsOf(fixture)).toMatchObject([{ address: "aws_ecs_service.s", isOneInstance: false }]);
    expect(markdownOf(fixture)).toContain("Run it for each instance of `aws_ecs_service.s`");
  });

  test.each(["markdown", "json", "github-actions"])("never has a sensitive value, in %s", (format) => {
    const command = "acme wait {password} {name}";
    const { text } = written(
      hcl`
        variable "s" {
          default   = "hunter2"
          sensitive = true
        }
        provider "aws" { region = var.s }
        resource "aws_ecs_cluster" "c" { name = var.s }
        resource "aws_ecs_service" "s" {
          name          = upper(var.s)
          cluster       = aws_ecs_cluster.c.id
          desired_count = 1
        }
        resource "acme_db" "d" {
          name     = "shown"
          password = "hunter2"
        }`,
      format,
      { teamRows: { acme_db: { properties: [{ name: "Ready-sensitive", reason: "It starts.", command }] } } },
    );
    expect(text).not.toMatch(/hunter2/i);
    expect(text).toContain(format === "github-actions" ? "acme wait" : "acme wait PASSWORD shown");
  });
});

describe("the commands", () => {
  const DATA = 'variable "n" {}\nresource "terraform_data" "d" { count = var.n }\n';
  const S3 = 'terraform {\nbackend "s3" {}\n}\n';
  const ENVIRONMENTS = { "main.tf": DATA, "dev.tfvars": "n = 1", "prod.tfvars": "n = 2" };

  test("wait for an environment to be chosen", () => {
    expect(rolloutOf(ENVIRONMENTS).deployment).toMatchObject({ commands: null, variables: [] });
    expect(markdownOf(ENVIRONMENTS)).toContain("Choose one of `dev` and `prod`");
  });

  test("pass the environment's backend file, and warn where environments may share a state", () => {
    const backend = (name) => `bucket = "b"\nkey = "${name}"`;
    const files = { "main.tf": DATA + S3, "dev.s3.tfbackend": backend("dev"), "prod.s3.tfbackend": backend("prod") };
    const options = { environment: "prod", dialect: "opentofu" };
    expect(rolloutOf({ ...ENVIRONMENTS, ...files }, options).deployment).toMatchObject({
      cautions: [],
      commands: {
        init: ["tofu init -reconfigure -backend-config=prod.s3.tfbackend"],
        apply: "tofu apply -var-file=prod.tfvars",
      },
    });
    expect(markdownOf(ENVIRONMENTS, options)).toContain("Nothing in sight gives this environment a state of its own");
    expect(markdownOf(DATA + S3)).toContain("The backend lacks key and bucket");
  });

  test("are Terragrunt's for a unit, whose inputs need not be supplied", () => {
    const files = {
      "m/main.tf": `${DATA}variable "open" {}`,
      "u/terragrunt.hcl": 'terraform { source = "../m" }\ninputs = { n = 2 }',
    };
    expect(rolloutOf(files, { dir: "u" }).deployment).toMatchObject({
      cautions: [],
      variables: [{ name: "open" }],
      commands: { plan: "terragrunt --working-dir u plan" },
    });
  });

  test("a zone that holds up a validation gets a proposed cut", () => {
    const fixture = hcl`
      resource "aws_route53_zone" "z" {}
      resource "aws_route53_record" "r" { zone_id = aws_route53_zone.z.zone_id }
      resource "aws_acm_certificate_validation" "v" { validation_record_fqdns = [aws_route53_record.r.fqdn] }`;
    expect(rolloutOf(fixture).deployment.proposedCut).toContain("aws_acm_certificate_validation.v");
    expect(markdownOf(fixture)).toContain("tfstrata extract --to-root");
  });
});

describe.skipIf(!hasTerraform)("Terraform follows the printed plan", () => {
  /** Runs each block of the Markdown, says yes when asked, and gives what it printed. */
  function follow(files, flags, env = {}) {
    const dir = scratchFolder(files);
    const { stdout: plan } = tfstrata(dir, ["rollout", "my app", ...flags]);
    const PATH = `${join(tools, "terraform/bin")}:${process.env.PATH}`;
    const printed = blocksOf(plan).map((script) => {
      const run = spawnSync("unshare", ["-rn", "sh", "-ec", script], {
        cwd: dir,
        input: "yes\n",
        encoding: "utf8",
        env: { PATH, HOME: dir, CHECKPOINT_DISABLE: "1", TF_CLI_ARGS: "-no-color", ...env },
      });
      expect(run.status, script + run.stderr).toBe(0);
      return run.stdout;
    });
    return { plan, printed };
  }

  test("in a workspace with a variable file, and adds as many as the plan says", () => {
    const { plan, printed } = follow(
      {
        "my app/main.tf": hcl`
          variable "token" { sensitive = true }
          variable "zones" { type = set(string) }
          locals { size = { dev = 1, prod = 3 }[terraform.workspace] }
          module "m" {
            source   = "./m"
            for_each = var.zones
            size     = local.size
          }
          resource "terraform_data" "one" { input = var.token }
          resource "terraform_data" "none" { count = 0 }`,
        "my app/m/main.tf": 'variable "size" {}\nresource "terraform_data" "d" { count = var.size }',
        "my app/envs/dev.tfvars": 'zones = ["a"]',
        "my app/envs/prod.tfvars": 'zones = ["a", "b"]',
      },
      ["--environment", "prod"],
      { TF_VAR_token: "t" },
    );
    expect(plan.match(/TF_VAR_\w+/g)).toEqual(["TF_VAR_token"]);
    expect(plan).toContain("it has 7 to add");
    expect(printed.at(-2)).toContain("Plan: 7 to add");
    expect(printed.at(-1)).toContain("7 added");
  }, 120_000);

  test("past two splits, one of them inside repeated calls", () => {
    const { plan, printed } = follow(
      {
        "my app/main.tf": hcl`
          module "m" {
            source   = "./m"
            for_each = toset(["it's", "b"])
          }
          resource "terraform_data" "last" { for_each = toset([for each in module.m : each.id]) }`,
        "my app/m/main.tf": hcl`
          resource "terraform_data" "first" {}
          resource "terraform_data" "late" { for_each = toset([terraform_data.first.id]) }
          resource "terraform_data" "after" { depends_on = [terraform_data.late] }
          output "id" { value = terraform_data.after.id }`,
      },
      [],
    );
    expect(plan).toContain("At least 4 resources");
    expect(printed.flatMap((text) => /(\d+) added/.exec(text)?.[1] ?? [])).toEqual(["2", "4", "2"]);
  }, 120_000);
});
