import { expect, test } from "vitest";
import { hoverAt } from "../../src/features/hover";
import { toMarkdown, toPlainText } from "../../src/features/markdown";
import { open } from "../support/fixture";

function passages(fixture) {
  const { workspace, cursor } = open(fixture);
  return hoverAt(workspace, cursor.path, cursor.position)?.passages ?? [];
}

const hover = (fixture) => toPlainText(passages(fixture));

test("a header shows the Layer and both directions of the order", () => {
  const text = hover(`
    resource "aws_vpc" "main" {}
    resource "aws_sub$0net" "a" { vpc_id = aws_vpc.main.id }
    resource "aws_instance" "web" { subnet_id = aws_subnet.a.id }
  `);
  expect(text).toMatch(/Dependent.*aws_subnet\.a/);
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

test("an argument says whether changing it replaces the resource", () => {
  const of = (type, body) => hover(`resource "${type}" "a" {\n${body}\n}`);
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
  expect(of("google_compute_disk", "si$0ze = 10")).toMatch(/^May force replacement/);
  expect(hover('data "aws_s3_bucket" "a" {\n  buc$0ket = "x"\n}')).toBe("");
});
