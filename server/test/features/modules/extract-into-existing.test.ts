/** Extracting into a module that is already called. */
import { describe, expect, test } from "vitest";
import { safelyRefactored } from "../../support/refactor";
import { extracting, PROVIDERS, shown } from "./support";

describe("into an existing module", () => {
  test("a variable or an output that is no longer needed on the way gives way, and a taken name gets a number", () => {
    const files = safelyRefactored(
      `
      variable "name" {
        type    = string
        default = "x"
      }

      resource "aws_kms_key" "this" { description = var.name }

      resource "aws_sqs_queue" "this" {
        name   = "\${var.name}-dead"
        policy = module.queue.arn
      }

      module "queue" {
        source     = "./queue"
        name       = var.name
        key_id     = aws_kms_key.this.id
        depends_on = [aws_kms_key.this]
      }

      output "dead" { value = aws_sqs_queue.this.url }
      #- queue/main.tf
      variable "name" { type = string }

      variable "key_id" { type = string }

      resource "aws_sqs_queue" "this" {
        name              = var.name
        kms_master_key_id = var.key_id
      }

      output "arn" { value = aws_sqs_queue.this.arn }
      `,
      extracting("aws_kms_key.this aws_sqs_queue.this", "queue"),
    );
    expect(shown(files)).toMatchInlineSnapshot(`
      "
      #- main.tf
      variable "name" {
        type    = string
        default = "x"
      }

      module "queue" {
        source = "./queue"
        name   = var.name
      }

      output "dead" { value = module.queue.sqs_queue_url }
      #- moved.tf
      moved {
        from = aws_kms_key.this
        to   = module.queue.aws_kms_key.this
      }

      moved {
        from = aws_sqs_queue.this
        to   = module.queue.aws_sqs_queue.this_2
      }
      #- queue/main.tf
      variable "name" { type = string }

      resource "aws_sqs_queue" "this" {
        name              = var.name
        kms_master_key_id = aws_kms_key.this.id

        depends_on = [aws_kms_key.this]
      }

      output "arn" { value = aws_sqs_queue.this.arn }

      resource "aws_kms_key" "this" { description = var.name }

      resource "aws_sqs_queue" "this_2" {
        name   = "\${var.name}-dead"
        policy = aws_sqs_queue.this.arn
      }

      output "sqs_queue_url" {
        value = aws_sqs_queue.this_2.url
      }
      "
    `);
  });

  test("each block keeps its provider configuration, whatever the module calls it", () => {
    const files = safelyRefactored(
      `${PROVIDERS}
  module "east" {
    source    = "./east"
    providers = { aws = aws.east }
  }
  #- east/main.tf
  resource "aws_sns_topic" "a" {}
  `,
      extracting("aws_sqs_queue.here aws_sqs_queue.there", "east"),
    );
    expect(files["main.tf"]).toContain("aws.caller = aws\n");
    expect(shown(files, "east/main.tf", "east/versions.tf")).toMatchInlineSnapshot(`
      "
      #- east/main.tf
      resource "aws_sns_topic" "a" {}

      resource "aws_sqs_queue" "here" {
        provider = aws.caller
      }

      resource "aws_sqs_queue" "there" {}
      #- east/versions.tf
      terraform {
        required_providers {
          aws = {
            source                = "hashicorp/aws"
            version               = "~> 6.0"
            configuration_aliases = [aws.caller]
          }
        }
      }
      "
    `);
  });
});

test.each([
  ["aws_kms_key.a.id", 'resource "aws_kms_key" "a" {}\n', /# Its argument\nresource "aws_kms_key"/],
  ["local.key", 'resource "aws_kms_key" "a" {}\nlocals {\n  key = aws_kms_key.a.id\n}\n', /# Its argument\n +key =/],
])("the comments of a variable that gives way to %s stand above that", (value, blocks, place) => {
  const call = `module "part" {\n  source = "./part"\n  key = ${value} # Its argument\n}\n`;
  const variable = '# Keys\n\n# Above\nvariable "key" {\n  type = string # Inside\n}\n';
  const queue = 'resource "aws_sqs_queue" "a" { kms_master_key_id = var.key }\n';
  const files = safelyRefactored(
    `${blocks}${call}#- part/variables.tf\n${variable}#- part/main.tf\n${queue}`,
    extracting(value.startsWith("local") ? "aws_kms_key.a local.key" : "aws_kms_key.a"),
  );
  expect(files["part/main.tf"]).toMatch(/# Keys\s+# Above\s+# Inside\s+# Its argument/);
  expect(files["part/main.tf"]).toMatch(place);
  expect(files["part/main.tf"]).not.toContain("var.key");
});
