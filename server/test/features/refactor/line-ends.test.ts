/** Terraform gives "x\r\n" for a heredoc's line in a CRLF file, and "x\n" in an LF file. */
import { expect, test } from "vitest";
import { reviewOfFix } from "../../../src/analysis/self-check";
import { smallOffersAt } from "../../../src/features/refactor/small/index";
import { refactoringsAt } from "../../../src/features/refactorings";
import { fixedFiles, open, ROOT } from "../../support/fixture";
import { refactored, safelyRefactored } from "../../support/refactor";
import { extracting, inlining } from "../modules/support";
import { attempt, NETWORK } from "./root-moves";

const crlf = (text) => text.replaceAll("\n", "\r\n");
const script = (line = "x") => `resource "terraform_data" "a" {\n  triggers_replace = <<-EOT\n    ${line}\n  EOT\n}\n`;
const CALL = 'module "m" {\n  source = "./m"\n}\n';
const OTHER = 'resource "terraform_data" "b" {}\n';

test.each([
  [
    "inlined from CRLF",
    { "main.tf": CALL, "m/main.tf": crlf(script()) },
    inlining("m"),
    /with CRLF line ends, .* with LF/,
  ],
  [
    "inlined from LF",
    { "main.tf": crlf(CALL), "m/main.tf": script() },
    inlining("m"),
    /with LF line ends, .* with CRLF/,
  ],
  [
    "extracted with a reference that is rewritten",
    { "main.tf": crlf(CALL + OTHER + script("id ${terraform_data.b.id}")), "m/main.tf": OTHER },
    extracting("terraform_data.a", "m"),
    /A heredoc would move from main\.tf/,
  ],
])("a heredoc that is %s would change its value", (_, files, plan, reason) =>
  expect(refactored(files, plan).refused).toMatch(reason),
);

test("so would a local's, inlined into another file", () => {
  const files = {
    "locals.tf": crlf("locals {\n  text = <<EOT\nx\nEOT\n}\n"),
    "main.tf": 'resource "terraform_data" "a" {\n  triggers_replace = local.text\n}\n',
  };
  const position = { line: 1, character: 3 };
  const inliningLocal = (workspace) =>
    smallOffersAt(workspace, `${ROOT}/locals.tf`, { start: position, end: position })
      .find(({ kind }) => kind === "inline")
      .plan();
  expect(refactored(files, inliningLocal).refused).toMatch(/from locals\.tf, with CRLF line ends, to main\.tf/);
});

test("a heredoc moves between files with the same line ends, and other text between any", () => {
  const extracted = safelyRefactored({ "main.tf": crlf(script()), "other.tf": OTHER }, extracting("terraform_data.a"));
  expect(extracted["modules/part/main.tf"]).toBe(crlf(script()));
  expect(
    safelyRefactored({ "main.tf": CALL + script(), "m/main.tf": crlf(OTHER) }, inlining("m"))["main.tf"],
  ).toContain(OTHER);
});

const BUCKET = 'resource "aws_s3_bucket" "b" {\n  policy = <<EOT\n${aws_s3_bucket.b.arn}\nx\nEOT\n}\n';
const LEVELS = `resource "terraform_data" "g" {
  for_each         = { a = { parent = "" }, b = { parent = "a" } }
  input            = each.value.parent == "" ? null : terraform_data.g[each.value.parent].id
  triggers_replace = <<EOT
x
EOT
}
`;
const MIXED = [
  ["moves an LF heredoc in a CRLF file", `# a\r\n${BUCKET}`],
  ["moves a CRLF heredoc in an LF file", `# a\n${crlf(BUCKET)}`],
  ["moves a heredoc with both kinds", crlf(BUCKET).replace("x\r\n", "x\n")],
  ["copies an LF heredoc in a CRLF file", `# a\r\n${LEVELS}`],
];

test.each(MIXED)("a fix that %s is left out, and the editor says why", (_, text) => {
  expect(fixedFiles({ "main.tf": text })).toEqual({ "main.tf": text });
  const { workspace, findings } = open({ "main.tf": text });
  const finding = findings().find(({ fixes }) => fixes.length > 0);
  const [fix] = finding.fixes;
  expect(reviewOfFix(workspace, finding, fix, workspace.changesOfFix(fix))).toMatch(/main\.tf has both LF and CRLF/);
});

test("a split without a finding is refused for the same reason", () => {
  const { workspace } = open({ "main.tf": `# a\r\n${BUCKET.replace("aws_s3_bucket.b.arn", "1")}` });
  const [split] = refactoringsAt(workspace, `${ROOT}/main.tf`, { line: 1, character: 0 });
  expect(split.plan().whyNot).toMatch(/main\.tf has both LF and CRLF/);
});

test.each([BUCKET, LEVELS])("a fix moves a heredoc in a file with one kind of line ends", (text) => {
  const fixed = fixedFiles({ "main.tf": text })["main.tf"];
  expect(fixed).not.toBe(text);
  expect(fixedFiles({ "main.tf": crlf(text), "other.tf": OTHER })["main.tf"]).toBe(crlf(fixed));
});

test("a fix beside a heredoc leaves its line ends, whatever the rest of the file has", () => {
  const reader = script("${terraform_data.b.id}").replace(/}\n$/, "  depends_on = [terraform_data.b]\n}\n");
  const fixed = fixedFiles({ "main.tf": crlf(OTHER) + reader })["main.tf"];
  expect(fixed).toBe(crlf(OTHER) + script("${terraform_data.b.id}"));
});

test("a file that is new, or has one line, takes the line ends of its neighbours", () => {
  const exposing = (workspace) => {
    const start = { line: 0, character: 2 };
    const offers = smallOffersAt(workspace, `${ROOT}/main.tf`, { start, end: start });
    return offers.find(({ id }) => id === "expose").plan();
  };
  for (const more of [{}, { "outputs.tf": "# Outputs" }])
    expect(safelyRefactored({ "main.tf": crlf(OTHER), ...more }, exposing)["outputs.tf"]).toContain(
      crlf("  value = terraform_data.b.id\n}\n"),
    );
});

test("a new root has the line ends of its source in all but the jq program", () => {
  const files = {
    "app/main.tf": `terraform {\n  backend "s3" {}\n}\n${NETWORK}\n`,
    "app/prod.tfbackend": 'bucket = "b"\nkey = "app"\n',
    "app/.terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "6.0.0"\n}\n',
  };
  const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, crlf(text)]));
  const { changes } = attempt(saved, "aws_subnet.web");
  const pathsOf = (some) => some.map(({ path }) => path.slice(ROOT.length + 1));
  expect(pathsOf(changes)).toEqual(expect.arrayContaining(["net/prod.tfbackend", "net/.terraform.lock.hcl"]));
  expect(pathsOf(changes.filter(({ after }) => /(?<!\r)\n/.test(after)))).toEqual(["net/import-ids.jq"]);
});
