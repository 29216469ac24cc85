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
