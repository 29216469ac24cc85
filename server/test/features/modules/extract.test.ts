/** What an extraction writes, and what goes along with the blocks. */
import { expect, test } from "vitest";
import { parseFixture } from "../../support/fixture";
import { safelyRefactored } from "../../support/refactor";
import { extracting, PROVIDERS, shown } from "./support";

const NETWORK = `
  variable "zones" {
    description = "Where the subnets go."
    type        = list(string)
    default     = ["a", "b"]
  }

  locals {
    tags = { Team = "web" }
    # Room for 256 subnets.
    bits = 8
  }

  data "aws_region" "current" {}

  resource "aws_vpc" "main" {
    cidr_block = "10.0.0.0/16"
    tags       = local.tags
  }

  ### Subnets

  # One in each zone.
  resource "aws_subnet" "private" {
    count             = length(var.zones)
    vpc_id            = aws_vpc.main.id # never the default one
    cidr_block        = cidrsubnet(aws_vpc.main.cidr_block, local.bits, count.index)
    availability_zone = "\${data.aws_region.current.region}\${var.zones[count.index]}"
    tags              = local.tags
  }

  ### Servers

  resource "aws_instance" "web" {
    count         = length(var.zones)
    ami           = "ami-1"
    instance_type = "t3.micro"
    subnet_id     = aws_subnet.private[count.index].id
  }
`;

test("what the blocks read becomes variables, what is read of them outputs, and what only they use goes along", () => {
  expect(shown(safelyRefactored(NETWORK, extracting("aws_subnet.private", "subnets")))).toMatchInlineSnapshot(`
    "
    #- main.tf
    variable "zones" {
      description = "Where the subnets go."
      type        = list(string)
      default     = ["a", "b"]
    }

    locals {
      tags = { Team = "web" }
    }

    resource "aws_vpc" "main" {
      cidr_block = "10.0.0.0/16"
      tags       = local.tags
    }

    module "subnets" {
      source = "./modules/subnets"

      cidr_block = aws_vpc.main.cidr_block
      tags       = local.tags
      vpc_id     = aws_vpc.main.id
      zones      = var.zones
    }

    ### Servers

    resource "aws_instance" "web" {
      count         = length(var.zones)
      ami           = "ami-1"
      instance_type = "t3.micro"
      subnet_id     = module.subnets.private_subnet_ids[count.index]
    }
    #- modules/subnets/main.tf
    locals {
      # Room for 256 subnets.
      bits = 8
    }

    data "aws_region" "current" {}

    ### Subnets

    # One in each zone.
    resource "aws_subnet" "private" {
      count             = length(var.zones)
      vpc_id            = var.vpc_id # never the default one
      cidr_block        = cidrsubnet(var.cidr_block, local.bits, count.index)
      availability_zone = "\${data.aws_region.current.region}\${var.zones[count.index]}"
      tags              = var.tags
    }
    #- modules/subnets/outputs.tf
    output "private_subnet_ids" {
      description = "The id of each instance of aws_subnet.private."
      value       = aws_subnet.private[*].id
    }
    #- modules/subnets/variables.tf
    variable "cidr_block" {
      description = "The cidr_block of aws_vpc.main."
      type        = string
    }

    variable "tags" {
      description = "The value of local.tags."
      type        = map(string)
    }

    variable "vpc_id" {
      description = "The id of aws_vpc.main."
      type        = string
    }

    variable "zones" {
      description = "Where the subnets go."
      type        = list(string)
    }
    #- modules/subnets/versions.tf
    terraform {
      required_providers {
        aws = {
          source = "hashicorp/aws"
        }
      }
    }
    #- moved.tf
    moved {
      from = aws_subnet.private
      to   = module.subnets.aws_subnet.private
    }
    "
  `);
});

test("line endings, a byte order mark and a licence carry over", () => {
  const clean = safelyRefactored(NETWORK, extracting("aws_subnet.private"));
  const licence = "# Copyright 2025 Acme\n\n";
  const odd = (text) => (licence + text).replaceAll("\n", "\r\n");
  const files = safelyRefactored(
    { "main.tf": `\uFEFF${odd(parseFixture(NETWORK).files["main.tf"])}` },
    extracting("aws_subnet.private"),
  );
  for (const [path, text] of Object.entries(clean))
    expect(files[path]).toBe((path === "main.tf" ? "\uFEFF" : "") + odd(text));
});

test("an alias is required and passed, and a default alone is inherited", () => {
  const files = safelyRefactored(PROVIDERS, extracting("aws_sqs_queue.here aws_sqs_queue.there"));
  expect(files["main.tf"]).toContain("  providers = {\n    aws      = aws\n    aws.east = aws.east\n  }\n");
  expect(shown(files, "modules/part/versions.tf")).toMatchInlineSnapshot(`
    "
    #- modules/part/versions.tf
    terraform {
      required_providers {
        aws = {
          source                = "hashicorp/aws"
          version               = "~> 6.0"
          configuration_aliases = [aws.east]
        }
      }
    }
    "
  `);
  expect(safelyRefactored(PROVIDERS, extracting("aws_sqs_queue.here"))["main.tf"]).not.toContain(" providers =");
});

test("path.module keeps its value: path.root in a sure root, and a variable in what may be a library", () => {
  const block = 'resource "local_file" "note" {\n  filename = "${path.module}/note.txt"\n  content  = "x"\n}\n';
  const extracted = (text) => safelyRefactored(text, extracting("local_file.note"));
  expect(extracted(`provider "local" {}\n${block}`)["modules/part/main.tf"]).toContain('"${path.root}/note.txt"');
  expect(extracted(block)["modules/part/main.tf"]).toContain('"${var.base_path}/note.txt"');
  expect(extracted(block)["main.tf"]).toContain("base_path = path.module");
});

test("a call keeps its module, imports and removals follow, and earlier moves stay", () => {
  const files = safelyRefactored(
    `
    module "stack" { source = "./stack" }
    import {
      to = module.stack.module.queue.aws_sqs_queue.this
      id = "q"
    }
    #- stack/main.tf
    module "queue" { source = "../queue" }
    moved {
      from = module.old
      to   = module.queue
    }
    removed {
      from = module.queue.aws_sns_topic.gone
      lifecycle { destroy = false }
    }
    #- queue/main.tf
    resource "aws_sqs_queue" "this" {}
    `,
    extracting("module.queue", "part", { dir: "stack", folder: "../parts/one" }),
  );
  expect(shown(files)).toMatchInlineSnapshot(`
    "
    #- main.tf
    module "stack" { source = "./stack" }
    import {
      to = module.stack.module.part.module.queue.aws_sqs_queue.this
      id = "q"
    }
    #- parts/one/main.tf
    module "queue" { source = "../../queue" }
    #- queue/main.tf
    resource "aws_sqs_queue" "this" {}
    #- stack/main.tf
    module "part" {
      source = "../parts/one"
    }
    moved {
      from = module.old
      to   = module.queue
    }
    removed {
      from = module.part.module.queue.aws_sns_topic.gone
      lifecycle { destroy = false }
    }
    #- stack/moved.tf
    moved {
      from = module.queue
      to   = module.part.module.queue
    }
    "
  `);
});

test("a local in a file that a template stamps into many roots stays there", () => {
  const stamped = 'locals {\n  team = "web"\n}\n';
  const own = 'resource "terraform_data" "a" {\n  input = local.team\n}\n';
  const roots = (...names) =>
    Object.fromEntries(
      names.flatMap((name) => [
        [`${name}/platform.tf`, stamped],
        [`${name}/main.tf`, own],
      ]),
    );
  const platformAfter = (files) =>
    safelyRefactored(files, extracting("terraform_data.a", "part", { dir: "a" }))["a/platform.tf"];
  expect(platformAfter(roots("a", "b", "c"))).toBe(stamped);
  const drifted = `${stamped}\nlocals {\n  own = 1\n}\n`;
  expect(platformAfter({ ...roots("a", "b", "c"), "a/platform.tf": drifted })).toBe(drifted);
  expect(platformAfter(roots("a"))).toBeUndefined();
});

test("a data source that goes along brings no file name with it", () => {
  const files = safelyRefactored(
    {
      "_terraform.tf": 'data "aws_caller_identity" "current" {}\n',
      "a.tf": 'resource "terraform_data" "a" { input = data.aws_caller_identity.current.id }\n',
      "b.tf": 'resource "terraform_data" "b" {}\n',
    },
    extracting("terraform_data.a terraform_data.b"),
  );
  expect(files["modules/part/main.tf"]).toContain('data "aws_caller_identity"');
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["modules/part/a.tf", "modules/part/b.tf"]));
  expect(files["modules/part/_terraform.tf"]).toBeUndefined();
});

test("a description in JSON stays text", () => {
  const fixture = `resource "terraform_data" "a" { input = var.x }\n#- v.tf.json\n{"variable": {"x": {"description": "As in \${x}"}}}`;
  expect(safelyRefactored(fixture, extracting("terraform_data.a"))["modules/part/variables.tf"]).toContain(
    '"As in $${x}"',
  );
});

test("an import loses its provider, which Terraform refuses for a resource in a module", () => {
  const imported = 'import {\n  provider = aws.east\n  to = aws_sqs_queue.there\n  id = "q"\n}\n';
  const files = safelyRefactored(`${PROVIDERS}\n${imported}`, extracting("aws_sqs_queue.there"));
  expect(files["main.tf"]).toContain('import {\n  to = module.part.aws_sqs_queue.there\n  id = "q"\n}');
});
