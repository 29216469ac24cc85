/** The ids by which the target imports what moves. */
import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../../src/catalog/catalog";
import { schemaOf } from "../../../src/catalog/schemas";
import { parseIdForm } from "../../../src/features/refactor/roots/id-form";
import { app, attempt, idsIn, moved, NETWORK } from "./root-moves";

describe("import ids", () => {
  const withName = (text, more = {}) =>
    app(`variable "env" {}\n${text}`, { "app/terraform.tfvars": 'env = "dev"\n', ...more });

  test.each([
    ['resource "aws_s3_bucket" "x" { bucket = "logs-${var.env}" }', '"logs-${var.env}"'],
    ['resource "aws_s3_bucket" "x" { bucket_prefix = var.env }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" {\n bucket = "a"\n region = "eu-west-1"\n}', '"a@eu-west-1"'],
    [
      'resource "aws_s3_bucket" "x" {\n bucket = "a"\n lifecycle { ignore_changes = [bucket] }\n}',
      "var.x_s3_bucket_id",
    ],
    ['resource "aws_s3_bucket" "x" { bucket = sensitive("a") }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" { bucket = "a-${uuid()}" }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" { bucket = var.env == "dev" ? null : "a" }', "var.x_s3_bucket_id"],
    ['resource "aws_iam_role" "x" {\n count = 2\n name = "r${count.index}"\n}', '"r${each.key}"'],
    [
      'resource "aws_iam_role_policy_attachment" "x" {\n role = var.env\n policy_arn = "arn:p"\n}',
      '"${var.env}/arn:p"',
    ],
    [
      'resource "aws_security_group_rule" "x" {\n security_group_id = "sg-1"\n type = "ingress"\n protocol = "tcp"\n from_port = 1\n to_port = 2\n cidr_blocks = ["a", "b"]\n}',
      '"sg-1_ingress_tcp_1_2_a_b"',
    ],
    [
      'resource "aws_security_group_rule" "x" {\n security_group_id = "sg-1"\n type = "ingress"\n protocol = "TCP"\n from_port = 1\n to_port = 2\n self = true\n}',
      "var.x_group_rule_id",
    ],
    ['resource "google_storage_bucket" "x" { name = var.env }', "var.env"],
  ])("%s", (text, id) => {
    expect(idsIn(moved(withName(text), `${/"(\w+)"/.exec(text)[1]}.x`))).toEqual([id]);
  });

  test("inside a call, an id is in the root's terms, and holds no value of a variable file", () => {
    const module = `
variable "name" { type = string }
locals { path = "/logs/\${var.name}" }
resource "aws_cloudwatch_log_group" "this" { name = local.path }
resource "aws_sqs_queue" "this" { count = length(var.name) }
resource "aws_vpc" "none" { count = 0 }`;
    const call = 'module "m" {\n source = "./m"\n for_each = toset(["a"])\n name = "${var.env}-${each.key}"\n}';
    const result = moved(withName(call, { "app/m/main.tf": module }), "module.m");
    expect(idsIn(result)).toEqual(['"/logs/${var.env}-a"', "each.value.id"]);
    expect(result.files["net/imports.tf"]).toContain(
      "module.m[each.value.keys[0]].aws_sqs_queue.this[each.value.keys[1]]",
    );
    expect(result.files["net/main.tf"]).toContain('"../app/m"');
  });

  test("a Helm release is imported by its namespace, and what its import leaves out is named, also as a block", () => {
    const release = 'resource "helm_release" "x" {\n name = "web"\n namespace = "apps"\n set { name = "a" }\n}';
    const result = moved(app(release), "helm_release.x");
    expect(idsIn(result)).toEqual(['"apps/web"']);
    expect(result.said).toMatch(/not read set back.* helm_release\.x/);
    expect(result.said).not.toMatch(/import id of helm_release|repository/);
  });

  test.each([
    ['resource "vault_mount" "x" { type = "kv" }', undefined],
    ['resource "kubernetes_config_map_v1" "x" {}', undefined],
    ['resource "kubernetes_deployment_v1" "x" {}', "wait_for_rollout"],
    ['resource "kubernetes_secret_v1" "x" { binary_data = { a = "Yg==" } }', "binary_data"],
  ])("%s moves, with an update for %s", (text, name) => {
    const { said } = moved(app(text), `${/"(\w+)"/.exec(text)[1]}.x`);
    expect(/does not read (\w+)/.exec(said)?.[1]).toBe(name);
    expect(said).not.toContain("import id of");
  });

  test("resources with the same update share a note, and the step that checks the plan names each", () => {
    const addresses = Array.from({ length: 12 }, (_, at) => `kubernetes_job_v1.j${at}`);
    const text = addresses.map((each) => `resource "${each.replace(".", '" "')}" {}`).join("\n");
    const result = moved(app(text), addresses.join(" "));
    expect(result.said.match(/does not read/g)).toHaveLength(1);
    expect(result.steps.join().match(/(?<!=)kubernetes_job_v1\.j\d+/g)).toEqual(addresses);
    expect(idsIn(result)[0]).toBe("var.j0_job_id");
  });

  test("an earlier import of what moves is deleted", () => {
    const { files } = moved(
      app(`${NETWORK}\n\nimport {\n  to = aws_subnet.web\n  id = "subnet-1"\n}`),
      "aws_subnet.web",
    );
    expect(files["app/main.tf"]).toBe('resource "aws_vpc" "main" {}\n');
  });

  test.each([
    ['resource "random_password" "x" { length = 9 }', "only its state holds"],
    ['resource "tls_private_key" "x" {}', "only its state holds"],
    ['resource "aws_ami_copy" "x" {}', "has no import"],
    ['resource "azuread_application_password" "x" {}', "has no import"],
    ['resource "vault_mount" "x" { type = "kv-v2" }', "would be replaced"],
    ['resource "kubernetes_secret_v1" "x" {\n immutable = true\n binary_data = { a = "Yg==" }\n}', "would be replaced"],
    ['resource "aws_key_pair" "x" { public_key = "k" }', "would be replaced"],
    ['resource "terraform_data" "x" { triggers_replace = 1 }', "would be replaced"],
    ['resource "time_static" "x" {}', "would be replaced"],
    ['resource "null_resource" "x" {}\noutput "id" { value = null_resource.x.id }', "would be created again"],
  ])("%s is refused", (text, why) => {
    expect(attempt(app(text), `${/"(\w+)"/.exec(text)[1]}.x`).refused).toContain(why);
  });

  test("what has no import and does no harm twice is created again, and an unknown type is named", () => {
    const result = moved(app('resource "time_sleep" "x" {}\nresource "acme_app" "x" {}'), "time_sleep.x acme_app.x");
    expect(idsIn(result)).toEqual(["var.x_app_id"]);
    expect(result.said).toMatch(/import id of acme_app[\s\S]*no import for time_sleep\.x/);
  });

  test("the bundled rows give an id or a reason, and name attributes that their types have", () => {
    const faults = bundledCatalog.allRows("import").flatMap(({ types, id, without, updates = [], replaces = [] }) => {
      if ((id === undefined) === (without === undefined)) return [`${types} needs one of id and without`];
      const paths = [
        ...parseIdForm(id ?? "").flatMap((part) => (typeof part === "string" ? [] : part.paths)),
        ...updates,
        ...replaces,
      ];
      return types.flatMap((type) => {
        const schema = schemaOf("resource", type);
        const lacks = ([name]) => schema && !schema.attributes.has(name) && !schema.blocks.has(name);
        return paths.filter((path) => lacks(path.split("."))).map((path) => `${type} has no ${path}`);
      });
    });
    expect(faults).toEqual([]);
  });
});
