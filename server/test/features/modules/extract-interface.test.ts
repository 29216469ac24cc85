/** The variables and outputs of an extracted module: their names, types and marks, and the order that they keep. */
import { expect, test } from "vitest";
import { safelyRefactored } from "../../support/refactor";
import { extracting, shown } from "./support";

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

test("an instance that may be missing gets no type where a state would hold it", () => {
  const files = safelyRefactored(
    `variable "on" { default = false }
resource "aws_vpc" "a" { count = var.on ? 1 : 0 }
resource "terraform_data" "r" { triggers_replace = [var.on ? aws_vpc.a[0].id : null] }`,
    extracting("terraform_data.r"),
  );
  expect(files["modules/part/variables.tf"]).not.toContain("string");
});
