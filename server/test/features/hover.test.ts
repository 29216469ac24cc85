import { expect, test } from "vitest";
import { hoverAt } from "../../src/features/hover";
import { toMarkdown, toPlainText } from "../../src/features/markdown";
import { open } from "../support/fixture";

function passages(fixture, servesLanguage = true) {
  const { workspace, cursor } = open(fixture);
  return hoverAt(workspace, cursor.path, cursor.position, servesLanguage)?.passages ?? [];
}

const hover = (fixture) => toPlainText(passages(fixture));

test("a header shows the Layer and both directions of the order", () => {
  const text = hover(`
    resource "aws_vpc" "main" {}
    resource "aws_sub$0net" "a" { vpc_id = aws_vpc.main.id }
    resource "aws_instance" "web" { subnet_id = aws_subnet.a.id }
  `);
  expect(text).toMatch(/^aws_subnet\.a\s+- Layer \[Dependent\] \(needs something else first\)/);
  expect(text).toContain("Waits for aws_vpc.main");
  expect(text).toContain("Waited for by aws_instance.web");
});

test("a reference shows its value at plan time, and never a sensitive one", () => {
  const declared = 'resource "aws_vpc" "main" {}\nvariable "key" {\n  default = "hunter2"\n  sensitive = true\n}\n';
  const of = (value) => hover(`${declared}locals {\n  a = ${value}\n}\noutput "o" { value = local.$0a }`);
  expect(of("{ n = 1 + 1, id = aws_vpc.main.id }")).toMatch(/id = \(known after apply\), n = 2/);
  expect(of('["x-${var.key}"]')).toContain("(sensitive value)");
  expect(of('["x-${var.key}"]')).not.toContain("hunter2");
});

test("a removed block says whether the object is destroyed", () => {
  expect(hover("rem$0oved {\n  from = a_b.c\n}")).toContain("a_b.c is destroyed");
  expect(hover("rem$0oved {\n  from = a_b.c\n  lifecycle { destroy = false }\n}")).toContain("a_b.c is not destroyed");
});

test("a module out of sight points to init", () => {
  expect(hover('module "v$0pc" { source = "acme/vpc/aws" }')).toContain("terraform init");
});

test("the user's text cannot leave its code block", () => {
  const found = passages('locals { a = "``` <img src=x> [a](command:b)" }\noutput "o" { value = local.$0a }');
  const markdown = toMarkdown(found, { uriOf: (path) => path, hasSpans: true });
  expect(markdown).toContain("<img");
  expect(markdown.replace(/(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/g, "")).not.toMatch(/<img|command:/);
});

test("plain text has no hover", () => {
  expect(passages('output "o" { value = "te$0xt" }')).toEqual([]);
});

test("beside another extension, an argument says only whether changing it replaces the resource", () => {
  const of = (type, body) => toPlainText(passages(`resource "${type}" "a" {\n${body}\n}`, false));
  expect(of("aws_db_instance", 'db_$0name = "x"')).toBe(
    "Forces replacement. Changing db_name destroys aws_db_instance.a and creates it anew. The new one does not get its data.",
  );
  expect(of("aws_db_instance", 'instance_$0class = "x"')).toBe("");
  expect(of("aws_db_instance", "cou$0nt = var.n")).toBe("");
  expect(of("acme_database", 'na$0me = "x"')).toBe("");
  expect(of("aws_instance", "root_block_device {\n  encry$0pted = true\n}")).toMatch(
    /^Forces.*root_block_device\.encrypted/,
  );
  expect(of("aws_instance", 'dynamic "root_block_device" {\n  content {\n    encry$0pted = true\n  }\n}')).toMatch(
    /^Forces/,
  );
  expect(of("aws_instance", 'a$0mi = "x"\nlifecycle { ignore_changes = [ami] }')).toMatch(/^ignore_changes keeps/);
  const ignoring = (name) =>
    `root_block_device { encry$0pted = true }\nlifecycle { ignore_changes = [root_block_device[0].${name}] }`;
  expect(of("aws_instance", ignoring("encrypted"))).toMatch(/^ignore_changes keeps/);
  expect(of("aws_instance", ignoring("volume_size"))).toMatch(/^Forces/);
  expect(of("google_compute_disk", "si$0ze = 10")).toMatch(/^May force replacement/);
  expect(passages('data "aws_s3_bucket" "a" {\n  buc$0ket = "x"\n}', false)).toEqual([]);
});

test("whether an argument replaces follows the root's release of the provider", () => {
  const under = (version) =>
    toPlainText(
      passages(
        `terraform {\nrequired_providers {\naws = { version = "${version}" }\n}\n}\nresource "aws_cognito_user_pool" "a" {\nna$0me = "x"\n}`,
        false,
      ),
    );
  expect(under("~> 5.0")).toMatch(/^Forces replacement/);
  expect(under("~> 6.0")).toBe("");
});

const markdown = (fixture) =>
  toMarkdown(passages(fixture), { uriOf: (path) => path, hasSpans: false, layersPageUri: "layers.md" });

test("a label is named, explained and linked, and its advice is given once", () => {
  const service = markdown('resource "aws_ecs_ser$0vice" "a" {\n  desired_count = 2\n}');
  expect(service).toContain("[About Layers](layers.md#layers)");
  expect(service).toContain("**Property** [Runtime-config](layers.md#properties) (changes while it runs)");
  expect(service.match(/desired_count/g)).toHaveLength(1);
  expect(markdown('resource "aws_iam_role_policy_attach$0ment" "a" {}')).toContain(
    "It only connects the things named in `policy_arn` and `role`.",
  );
});

test("a provider's argument shows its type, its terms, the provider's words and its page", () => {
  const subnet = markdown('resource "aws_subnet" "a" {\n  vpc_$0id = "x"\n}');
  expect(subnet).toMatch(/^`vpc_id` takes `string`, and is \*\*required\*\*\.\s+\*\*Forces replacement/);
  expect(subnet).toMatch(/\/providers\/hashicorp\/aws\/[\d.]+\/docs\/resources\/subnet\)$/);
  expect(hover('resource "google_project_iam_member" "a" { ro$0le = 1 }')).toContain("/resources/google_project_iam)");
  expect(hover('resource "random_pet" "a" {\n  len$0gth = 1\n}')).toContain("in words");
  expect(hover('resource "aws_security_group" "a" {\n  ingress {\n from$0_port = 1\n }\n}')).toContain("number");
  expect(hover('data "aws_vpc" "a" {\n  fil$0ter {}\n}')).toMatch(/^filter is an optional block.*data-sources\/vpc/s);
  expect(hover('provider "aws" {\n  reg$0ion = "x"\n}')).toContain("region takes string");
  expect(hover('resource "aws_subnet" "a" {\n  vpc_$0ip = "x"\n}')).toBe("");
});

test("a call's argument shows its variable", () => {
  const called = '#- db/main.tf\nvariable "disk" {\n  description = "Its disk."\n  type = object({ size = number })\n}';
  expect(hover(`module "a" {\n  source = "./db"\n  di$0sk = {}\n}\n${called}`).split("\n\n")).toEqual([
    "var.disk, declared in db/main.tf",
    "Its disk.",
    "Required, since it has no default",
    "Type object",
    "object({ size = number })",
  ]);
});

test("a reference shows what the author wrote of its variable or output", () => {
  const declared = 'variable "v" {\n  description = "Its size."\n  type = number\n}\n';
  const reading = `${declared}output "o" { value = var.$0v }`;
  expect(hover(reading)).toMatch(/^var\.v\s+Its size\.\s+Required.*\s+Type number\s+Waits for/);
  expect(toPlainText(passages(reading, false))).not.toContain("Its size.");
  const called = '#- m/main.tf\noutput "url" {\n  description = "Where it is."\n  value = 1\n}';
  expect(hover(`module "m" { source = "./m" }\nlocals { a = module.m.u$0rl }\n${called}`)).toContain("Where it is.");
  const inTest = (value) => hover(`${declared}#- a.tftest.hcl\nrun "a" {\n assert {\n condition = ${value}\n }\n}`);
  expect(inTest("abs(var.$0v)")).toContain("Its size.");
  expect(inTest("a$0bs(var.v)")).toMatch(/^abs\(/);
});

test("in a module that several roots use, it says which root it speaks for", () => {
  const caller = (name) => `#- ${name}/main.tf\nmodule "m" {\n  source = "../m"\n  size = "${name}"\n}\n`;
  const called = '#- m/main.tf\nvariable "size" {}\noutput "o" { value = var.$0size }\n';
  expect(hover(called + caller("dev") + caller("prod"))).toMatch(
    /^Shown for dev\. It may differ in the other root that uses this module\.\s+At plan:\s+"dev"\s+module\.m\.var/,
  );
  expect(hover(called + caller("dev"))).not.toContain("Shown for");
});

test("a unit above the others has a name", () => {
  const unit = (dir, size) =>
    `#- ${dir}/terragrunt.hcl\nterraform { source = "/project/m" }\ninputs = { size = ${size} }\n`;
  const called = '#- m/main.tf\nvariable "size" {}\noutput "o" { value = var.$0size }\n';
  expect(hover(called + unit("live", 1) + unit("live/eu", 2))).toMatch(
    /^At plan, by environment:\s+# live\n"1"\n# eu\n"2"/,
  );
});

test("what only an output or a provider reads is not waited for by nothing", () => {
  expect(hover('resource "aws_e$0ip" "a" {}\noutput "o" { value = aws_eip.a.id }')).toMatch(/by output\.o$/);
  expect(hover('variable "$0r" {}\nprovider "aws" { region = var.r }')).toMatch(/Waited for by provider.*aws/);
  expect(hover('variable "$0r" {\n validation { condition = var.r }\n}')).toMatch(/by nothing$/);
});

test("an argument is not called optional where the schema does not say", () => {
  expect(hover('resource "aws_security_group" "a" {\n  ingress {\n from$0_port = 1\n }\n}')).toMatch(
    /^from_port takes number\.\n/,
  );
});
