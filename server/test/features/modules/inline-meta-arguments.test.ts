/** Inlining a call that has `count`, `for_each`, `depends_on` or `providers`. */
import { describe, expect, test } from "vitest";
import { refactored, safelyRefactored } from "../../support/refactor";
import { calling } from "./queue-module";
import { inlining, shown } from "./support";

describe("a repeated call", () => {
  test("with one instance or none hands its condition to each block", () => {
    const fixture = `  variable "on" { default = true }\n${calling('count  = var.on ? 1 : 0\n    name   = "a"', "module.jobs[*].arn")}`;
    expect(shown(safelyRefactored(fixture, inlining("jobs")))).toMatchInlineSnapshot(`
      "
      #- main.tf
      variable "on" { default = true }

      locals {
        jobs_audited = true

        prefix = "q"
      }

      # Holds the jobs.
      resource "aws_sqs_queue" "jobs" {
        count = var.on ? 1 : 0

        name          = "\${local.prefix}-a"
        delay_seconds = 5
      }

      resource "aws_sns_topic" "audit" {
        count = var.on ? (local.jobs_audited ? 1 : 0) : 0
        name  = aws_sqs_queue.jobs[0].name
      }

      output "o" {
        value = aws_sqs_queue.jobs[*].arn
      }
      #- moved.tf
      moved {
        from = module.jobs[0].aws_sqs_queue.this
        to   = aws_sqs_queue.jobs[0]
      }

      moved {
        from = module.jobs[0].aws_sns_topic.audit
        to   = aws_sns_topic.audit
      }
      "
    `);
  });

  test("with keys hands them to each block, and pairs them with a block's own", () => {
    const fixture = calling(
      'for_each = { a = "x", b = "y" }\n    name = each.value',
      '[module.jobs["a"].arn, module.jobs["b"].topics]',
    );
    expect(shown(safelyRefactored(fixture, inlining("jobs")))).toMatchInlineSnapshot(`
      "
      #- main.tf
      locals {
        jobs_instances = { a = "x", b = "y" }
        jobs_audited   = true

        prefix = "q"
      }

      # Holds the jobs.
      resource "aws_sqs_queue" "jobs" {
        for_each = local.jobs_instances

        name          = "\${local.prefix}-\${each.value}"
        delay_seconds = 5
      }

      resource "aws_sns_topic" "audit" {
        for_each = merge([
          for key, value in local.jobs_instances : {
            for inner_key in range(local.jobs_audited ? 1 : 0) : "\${key}/\${inner_key}" => {
              outer_key = key
            }
          }
        ]...)
        name = aws_sqs_queue.jobs[each.value.outer_key].name
      }

      locals {
        jobs_topics = { for key, value in local.jobs_instances : key => [for inner_key in range(local.jobs_audited ? 1 : 0) : aws_sns_topic.audit["\${key}/\${inner_key}"]][*].arn }
      }

      output "o" {
        value = [aws_sqs_queue.jobs["a"].arn, local.jobs_topics["b"]]
      }
      #- moved.tf
      moved {
        from = module.jobs["a"].aws_sqs_queue.this
        to   = aws_sqs_queue.jobs["a"]
      }

      moved {
        from = module.jobs["b"].aws_sqs_queue.this
        to   = aws_sqs_queue.jobs["b"]
      }

      moved {
        from = module.jobs["a"].aws_sns_topic.audit[0]
        to   = aws_sns_topic.audit["a/0"]
      }

      moved {
        from = module.jobs["b"].aws_sns_topic.audit[0]
        to   = aws_sns_topic.audit["b/0"]
      }
      "
    `);
  });

  test("needs its keys in sight, and review where inputs give them", () => {
    const withVariable = (line) =>
      `${calling("for_each = var.names\n    name = each.key", "1")}  #- variables.tf\n  variable "names" {\n    type = set(string)\n    ${line}\n  }`;
    expect(refactored(withVariable(""), inlining("jobs")).refused).toContain("out of sight");
    expect(refactored(withVariable('default = ["a"]'), inlining("jobs")).reviews).toContainEqual(
      expect.stringContaining('in sight: "a"'),
    );
  });
});

test("depends_on: of the call on its first blocks, on the call for its last, and of an output on its readers", () => {
  const files = safelyRefactored(
    `
    resource "terraform_data" "before" {}

    module "m" {
      source     = "./m"
      depends_on = [terraform_data.before]
    }

    resource "terraform_data" "after" {
      depends_on = [
        # Needs all of it.
        module.m,
      ]
    }

    resource "terraform_data" "reader" {
      input = module.m.id
    }
    #- m/main.tf
    resource "terraform_data" "first" {}

    resource "terraform_data" "last" {
      input = terraform_data.first.id
    }

    output "id" {
      value      = terraform_data.first.id
      depends_on = [terraform_data.last]
    }
    `,
    inlining("m"),
  );
  expect(shown(files, "main.tf")).toMatchInlineSnapshot(`
    "
    #- main.tf
    resource "terraform_data" "before" {}

    resource "terraform_data" "first" {
      depends_on = [terraform_data.before]
    }

    resource "terraform_data" "last" {
      input = terraform_data.first.id
    }

    resource "terraform_data" "after" {
      depends_on = [
        # Needs all of it.
        terraform_data.last,
      ]
    }

    resource "terraform_data" "reader" {
      input = terraform_data.first.id

      depends_on = [terraform_data.last]
    }
    "
  `);
});

test("providers, paths, nested calls, imports and the module's own history keep their meaning", () => {
  const files = safelyRefactored(
    `
    provider "aws" {
      alias = "east"
    }

    module "m" {
      source    = "./modules/m"
      providers = { aws = aws.east }
    }

    import {
      to = module.m.aws_sqs_queue.jobs
      id = "q"
    }
    #- modules/m/main.tf
    terraform {
      required_providers {
        aws = { source = "hashicorp/aws", version = ">= 5.0" }
      }
    }

    resource "aws_sqs_queue" "jobs" {
      policy = file("\${path.module}/policy.json")
      tags   = { Source = "\${path.module}/main.tf" }
    }

    module "leaf" {
      source = "../leaf"
    }

    moved {
      from = aws_sqs_queue.old
      to   = aws_sqs_queue.jobs
    }

    removed {
      from = aws_sns_topic.gone
      lifecycle {
        destroy = false
      }
    }
    #- modules/m/policy.json
    {}
    #- modules/leaf/main.tf
    resource "aws_sns_topic" "t" {}
    `,
    inlining("m"),
  );
  expect(shown(files)).toMatchInlineSnapshot(`
    "
    #- main.tf
    provider "aws" {
      alias = "east"
    }

    resource "aws_sqs_queue" "jobs" {
      provider = aws.east

      policy = file("\${path.module}/modules/m/policy.json")
      tags   = { Source = "modules/m/main.tf" }
    }

    module "leaf" {
      source = "./modules/leaf"

      providers = {
        aws = aws.east
      }
    }

    removed {
      from = module.m.aws_sns_topic.gone
      lifecycle {
        destroy = false
      }
    }

    import {
      to = aws_sqs_queue.jobs
      id = "q"
    }
    #- modules/leaf/main.tf
    resource "aws_sns_topic" "t" {}
    #- modules/m/policy.json
    {}
    #- moved.tf
    moved {
      from = module.m.aws_sqs_queue.old
      to   = module.m.aws_sqs_queue.jobs
    }

    moved {
      from = module.m.aws_sqs_queue.jobs
      to   = aws_sqs_queue.jobs
    }

    moved {
      from = module.m.module.leaf
      to   = module.leaf
    }
    #- versions.tf
    terraform {
      required_providers {
        aws = {
          source  = "hashicorp/aws"
          version = ">= 5.0"
        }
      }
    }
    "
  `);
});

const requiring = (name) => `terraform {\nrequired_providers {\n${name} = { source = "acme/dns" }\n}\n}\n`;

test.each([
  ["calls it otherwise", "../leaf", requiring("names"), /^\s+names = dns\.east\n\s+}\n}\n$/m],
  ["does not use it", "../leaf", 'resource "terraform_data" "a" {}\n', /source = "\.\/leaf"\n}\n$/],
  ["only calls one that does", "../leaf", 'module "deep" { source = "../deep" }\n', /^The modules below module\.leaf/],
  ["is out of sight", "acme/zone/dns", "", /^module\.leaf inherited dns\.east/],
])("an inherited provider, where the nested module %s", (_, source, leaf, expected) => {
  const { refused, reviews, files } = refactored(
    {
      "main.tf": `${requiring("dns")}provider "dns" { alias = "east" }
module "m" {\nsource = "./m"\nproviders = { dns = dns.east }\n}\n`,
      "m/main.tf": `${requiring("dns")}module "leaf" {\nsource = "${source}"\n}\n`,
      "leaf/main.tf": leaf,
      "deep/main.tf": requiring("dns"),
    },
    inlining("m"),
  );
  expect(refused ?? reviews[0] ?? files["main.tf"]).toMatch(expected);
});
