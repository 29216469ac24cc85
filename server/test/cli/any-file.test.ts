import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const CYCLE = "locals {\n  a = local.b\n  b = local.a\n}\n";

function checked(dir) {
  const { status, stdout, stderr } = tfstrata(dir, ["check", "--format", "json"], {
    NODE_OPTIONS: "--max-old-space-size=512",
  });
  expect(stderr).toBe("");
  const { findings } = JSON.parse(stdout);
  return { status, findings, told: findings.map(({ file, code }) => `${file} ${code}`) };
}

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\uFEFF${text}`],
  ["tabs", (text) => text.replaceAll("  ", "\t\t")],
  ["no final newline", (text) => text.trimEnd()],
  ["Korean and emoji", (text) => text.replace("abcd", "한글😀")],
])("%s changes no finding and no position", (_form, saved) => {
  const files = {
    "main.tf": `output "first" { value = ["abcd", var.none] }\n${CYCLE}variable "n" {}\nresource "a_b" "c" {\n  count = var.n\n}\n`,
    "terraform.tfvars": '# abcd\nn = "many"\n',
  };
  const inFolder = (change) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`50% #1/${name}`, change(text)]));
  const { findings } = checked(scratchFolder(inFolder(String)));
  expect(findings).toHaveLength(4);
  expect(checked(scratchFolder(inFolder(saved))).findings).toEqual(findings);
});

test.each([
  ["UTF-16", Buffer.from('\uFEFFvariable "x" {}', "utf16le"), /UTF-16/],
  ["binary", Buffer.from([0, 1, 2, 0]), /binary/],
  ["60 MB", Buffer.alloc(60 << 20, "# x\n"), /larger than the limit of 8 MB/],
  ["a looping link", "bad.tf", /loop/],
  ["a link to nothing", "gone.tf", /does not exist/],
])("%s is named, sets off nothing, and stops nothing", (_what, content, cause) => {
  const dir = scratchFolder({
    "a/main.tf": 'output "o" { value = var.x }\n',
    "b/main.tf": CYCLE,
    ...(typeof content === "string" ? {} : { "a/bad.tf": content }),
  });
  if (typeof content === "string") symlinkSync(content, join(dir, "a/bad.tf"));
  const { status, findings, told } = checked(dir);
  expect(told).toEqual(["a/bad.tf unreadable-file", "b/main.tf cycle", "b/main.tf cycle"]);
  expect([status, findings[0].message]).toEqual([2, expect.stringMatching(cause)]);
});

const latin1 = (text) => Buffer.from(text, "latin1");

test("Latin-1 letters in comments change no finding and no position", () => {
  const text = `# Créé par Renée\n/* é */ ${CYCLE}`;
  const { findings } = checked(scratchFolder({ "main.tf": text }));
  expect(findings).toHaveLength(2);
  expect(checked(scratchFolder({ "main.tf": latin1(text) })).findings).toEqual(findings);
});

test.each([
  ["a string", 'count = "café"'],
  ["a template", 'count = "café${1}"'],
  ["file()", 'count = file("data.txt")'],
  ["templatefile()", 'count = templatefile("data.txt", {})'],
  ["can(file())", 'count = can(file("data.txt")) ? -1 : 1'],
])("a Latin-1 letter makes the value of %s unseen", (_where, argument) => {
  const toldWith = (saved) =>
    checked(scratchFolder({ "main.tf": saved(`resource "a_b" "c" {\n  ${argument}\n}\n`), "data.txt": saved("café") }))
      .told;
  expect([toldWith(String), toldWith(latin1)]).toEqual([["main.tf count-type"], []]);
});

test("a Latin-1 letter in a name, which Terraform may accept, is no error", () => {
  const text = 'locals {\n  réseau = 1\n  b = 2\n}\noutput "o" {\n  value = local.b\n}\n';
  const { status, findings } = checked(scratchFolder({ "main.tf": latin1(text) }));
  expect([status, findings]).toMatchObject([0, [{ code: "not-checked", message: expect.stringContaining("UTF-8") }]]);
});

test.each([
  ["a line with millions of % signs", `locals {\n  c = <<EOT\n${"% ".repeat(3_500_000)}\nEOT\n}\n`],
  ["a name of 300,000 parts", `locals {\n  c = ${"a::".repeat(300_000)}a()\n}\n`],
])("%s is read", (_what, text) => {
  expect(checked(scratchFolder({ "main.tf": text + CYCLE })).told).toEqual(["main.tf cycle", "main.tf cycle"]);
});

test("a terragrunt.hcl that cannot be read is named, and stops nothing", () => {
  const unit = Buffer.from("\uFEFFinputs = { x = 1 }\n", "utf16le");
  const dir = scratchFolder({
    "a/terragrunt.hcl": unit,
    "b/terragrunt.hcl": unit,
    "b/main.tf": "",
    "c/main.tf": CYCLE,
  });
  expect(checked(dir)).toMatchObject({
    status: 2,
    told: [
      "a/terragrunt.hcl unreadable-file",
      "b/terragrunt.hcl unreadable-file",
      "c/main.tf cycle",
      "c/main.tf cycle",
    ],
  });
});

test("lines that end in CR alone are named as the cause", () => {
  const { findings } = checked(scratchFolder({ "main.tf": CYCLE.replaceAll("\n", "\r") }));
  expect(findings).toMatchObject([{ code: "syntax-error", message: expect.stringContaining("end in CR alone") }]);
});

test("a module that calls itself, and a folder that links to itself, end", () => {
  const dir = scratchFolder({ "main.tf": `module "again" { source = "./" }\n${CYCLE}` });
  symlinkSync(".", join(dir, "here"));
  expect(checked(dir).told).toEqual(["main.tf not-checked", "main.tf cycle", "main.tf cycle"]);
});

test("50,000 brackets are refused, and the next block is checked", () => {
  const text = `output "deep" {\n  value = ${"[".repeat(50_000)}${"]".repeat(50_000)}\n}\n${CYCLE}`;
  expect(checked(scratchFolder({ "main.tf": text })).told).toEqual([
    "main.tf not-checked",
    "main.tf cycle",
    "main.tf cycle",
  ]);
});

test("a value that would explode is left unseen", () => {
  const text =
    'resource "a_b" "c" {\n  for_each = { for p in setproduct(range(1000), range(1000), range(1000)) : join("-", p) => p }\n}\n';
  expect(checked(scratchFolder({ "main.tf": text })).told).toEqual([]);
});

test("a cycle of 20,000 locals has a short message", () => {
  const lines = Array.from({ length: 20_000 }, (_, index) => `  l${index} = local.l${(index + 1) % 20_000}\n`);
  const { status, findings } = checked(scratchFolder({ "main.tf": `locals {\n${lines.join("")}}\n` }));
  expect([status, findings[0].code]).toEqual([1, "cycle"]);
  expect(findings[0].message.length).toBeLessThan(600);
});

test("file() reads nothing outside the folder, through a link neither", () => {
  const counted = (name, path) => `resource "a_b" "${name}" { count = file("${path}") }\n`;
  const dir = scratchFolder({
    "outside.txt": "many",
    "in/inside.txt": "many",
    "in/main.tf": counted("a", "inside.txt") + counted("b", "../outside.txt") + counted("c", "link.txt"),
  });
  symlinkSync("../outside.txt", join(dir, "in/link.txt"));
  expect(checked(join(dir, "in")).findings.map(({ code, line }) => [code, line])).toEqual([["count-type", 1]]);
});
