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

test("an instance that may be missing is picked only where it was", () => {
  const files = safelyRefactored(
    `
    variable "on" { default = false }
    resource "aws_eip" "nat" { count = var.on ? 1 : 0 }
    resource "aws_sqs_queue" "jobs" { for_each = toset(["a", "b"]) }
    resource "terraform_data" "reader" {
      input = [var.on ? aws_eip.nat[0].public_ip : "", try(aws_eip.nat[0].id, "none"), aws_sqs_queue.jobs["a"].arn]
    }
    `,
    extracting("terraform_data.reader"),
  );
  expect(shown(files, "main.tf", "modules/part/main.tf")).toMatchInlineSnapshot(`
    "
    #- main.tf
    variable "on" { default = false }
    resource "aws_eip" "nat" { count = var.on ? 1 : 0 }
    resource "aws_sqs_queue" "jobs" { for_each = toset(["a", "b"]) }
    module "part" {
      source = "./modules/part"

      jobs_a_sqs_queue_arn = aws_sqs_queue.jobs["a"].arn
      nat_eip_ids          = aws_eip.nat[*].id
      nat_eip_public_ip    = one(aws_eip.nat[*].public_ip)
      on                   = var.on
    }
    #- modules/part/main.tf
    resource "terraform_data" "reader" {
      input = [var.on ? var.nat_eip_public_ip : "", try(var.nat_eip_ids[0], "none"), var.jobs_a_sqs_queue_arn]
    }
    "
  `);
});

test("a tuple becomes a list only where no reader would notice", () => {
  const typeWith = (reader) =>
    safelyRefactored(`locals {\n  ips = ["10.0.0.1"]\n}\noutput "ips" { value = local.ips }\n${reader}`, (workspace) =>
      extracting(
        reader
          .match(/"(\w+)" "(\w+)"/)
          .slice(1)
          .join("."),
      )(workspace),
    )["modules/part/variables.tf"];
  expect(typeWith('resource "aws_route53_record" "a" { records = concat(local.ips, ["::1"]) }')).toContain(
    "type = list(string)",
  );
  expect(typeWith('resource "terraform_data" "a" { input = local.ips }')).toContain("type = any");
});

test("a sensitive value stays so, and a value with a sensitive part does not become so", () => {
  const files = safelyRefactored(
    `
    variable "token" {
      type      = string
      sensitive = true
    }
    resource "random_password" "db" { length = 20 }
    locals { login = { user = "app", token = var.token } }
    resource "terraform_data" "other" { input = [local.login, random_password.db.length] }
    resource "terraform_data" "reader" { input = [var.token, random_password.db.result, local.login.user] }
    `,
    extracting("terraform_data.reader"),
  );
  expect(shown(files, "modules/part/variables.tf")).toMatchInlineSnapshot(`
    "
    #- modules/part/variables.tf
    variable "db_password" {
      type      = string
      sensitive = true
    }

    variable "login" {
      type = map(string)
    }

    variable "token" {
      type      = string
      sensitive = true
    }
    "
  `);
});

test("depends_on waits for the same blocks through a variable or an output, and the call gets none", () => {
  const files = safelyRefactored(
    `
    resource "aws_s3_bucket" "logs" { bucket = "logs" }
    resource "aws_iam_role_policy" "write" {}
    data "aws_s3_object" "key" {
      bucket = aws_s3_bucket.logs.bucket
      key    = "key"
    }
    resource "aws_sqs_queue" "jobs" {
      name       = data.aws_s3_object.key.body
      depends_on = [aws_iam_role_policy.write]
    }
    resource "aws_sns_topic" "done" { depends_on = [aws_sqs_queue.jobs] }
    `,
    extracting("aws_sqs_queue.jobs"),
  );
  expect(shown(files, "main.tf", "modules/part/main.tf")).toMatchInlineSnapshot(`
    "
    #- main.tf
    resource "aws_s3_bucket" "logs" { bucket = "logs" }
    resource "aws_iam_role_policy" "write" {}
    module "part" {
      source = "./modules/part"

      logs_s3_bucket       = aws_s3_bucket.logs.bucket
      write_role_policy_id = aws_iam_role_policy.write.id
    }
    resource "aws_sns_topic" "done" { depends_on = [module.part.jobs_sqs_queue_id] }
    #- modules/part/main.tf
    data "aws_s3_object" "key" {
      bucket = var.logs_s3_bucket
      key    = "key"

      # Read only once the resource behind this exists.
      depends_on = [var.logs_s3_bucket]
    }

    resource "aws_sqs_queue" "jobs" {
      name       = data.aws_s3_object.key.body
      depends_on = [var.write_role_policy_id]
    }
    "
  `);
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

test.each([
  ["azurerm_resource_group", "rg", "name", "resource_group_name"],
  ["azurerm_firewall", "fw", "name", "firewall_name"],
  ["aws_subnet", "db", "id", "db_subnet_id"],
  ["aws_vpc", "운영", "id", "운영_vpc_id"],
  ["aws_subnet", "data_subnets_a", "id", "data_subnets_a_id"],
  ["aws_secretsmanager_secret_version", "db_password", "secret_string", "db_password_secret_string"],
  ["aws_eks_cluster", "main", "certificate_authority[0].data", "certificate_authority_data"],
  ["aws_eks_cluster", "apps", "identity[0].oidc[0].issuer", "apps_eks_cluster_oidc_issuer"],
])("a name says what the value is, and says it once: %s.%s", (type, label, member, name) => {
  const fixture = `resource "${type}" "${label}" {}\nresource "terraform_data" "a" { input = ${type}.${label}.${member} }`;
  expect(safelyRefactored(fixture, extracting("terraform_data.a"))["modules/part/main.tf"]).toContain(`var.${name} `);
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

test.each([
  ["tags.Name", true],
  ["vpc_config[0].subnet_ids", true],
  ["identity[0].oidc[0].issuer", false],
])("a data source keeps waiting for a resource of which it reads a written part: %s", (part, waits) => {
  const fixture = `
    resource "aws_eks_cluster" "main" {
      tags = { Name = "main" }
      vpc_config { subnet_ids = ["a"] }
    }
    data "aws_vpc" "found" { tags = { Of = jsonencode(aws_eks_cluster.main.${part}) } }`;
  expect(safelyRefactored(fixture, extracting("aws_eks_cluster.main"))["main.tf"].includes("depends_on")).toBe(waits);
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

test("an instance that may be missing gets no type where a state would hold it", () => {
  const files = safelyRefactored(
    `variable "on" { default = false }
resource "aws_vpc" "a" { count = var.on ? 1 : 0 }
resource "terraform_data" "r" { triggers_replace = [var.on ? aws_vpc.a[0].id : null] }`,
    extracting("terraform_data.r"),
  );
  expect(files["modules/part/variables.tf"]).not.toContain("string");
});
