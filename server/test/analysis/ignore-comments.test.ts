import { expect, test } from "vitest";
import { ignoring } from "../../src/features/ignore-comments";
import { checkFindings, checkFix, findingsOf, open, withChanges } from "../support/fixture";

test("a comment covers the next line, its own line, or a whole block", () => {
  checkFindings(`
    locals {
      # tfstrata-ignore: undeclared-reference it is generated
      a = var.none
      b = var.none
      # <- undeclared-reference
      c = var.none // tfstrata-ignore: undeclared-reference
      d = [
        /* tfstrata-ignore: undeclared-reference */
        var.none,
        var.none,
        # <- undeclared-reference
      ]
    }

    # tfstrata-ignore: undeclared-reference, count-type
    # Another comment may stand between.
    resource "a_b" "c" {
      count = "many"
      name  = var.none
    }

    output "after" { value = var.none }
    # <- undeclared-reference
  `);
});

test("the file form covers its own file and rule alone", () => {
  checkFindings(`
    output "a" { value = var.none }
    # tfstrata-ignore-file: undeclared-reference
    resource "a_b" "c" { count = "many" }
    # <- count-type
    #- other.tf
    output "b" { value = "# tfstrata-ignore: undeclared-reference \${var.none}" }
    # <- undeclared-reference
  `);
});

test.each([
  ["cycle", /covers no finding of cycle\. Remove it/, 1],
  ["cycel", /no rule "cycel".*Did you mean cycle/, 0],
  ["", /names no rule/, 0],
])("a comment that names %j and silences nothing is reported", (code, message, fixCount) => {
  const findings = findingsOf(`# tfstrata-ignore: ${code}\nlocals {}`);
  expect(findings).toMatchObject([{ code: "unused-ignore", message: expect.stringMatching(message) }]);
  expect(findings[0].fixes).toHaveLength(fixCount);
});

test("its fix removes it", () => {
  checkFix("locals {\n  # tfstrata-ignore: cycle\n  a = 1\n}", "locals {\n  a = 1\n}");
  checkFix("locals {\n  a = 1 # tfstrata-ignore: cycle\n}", "locals {\n  a = 1\n}");
});

test("a comment is in use if one caller needs it, or a syntax error may hide its finding", () => {
  checkFindings(`
    #- a/main.tf
    module "m" {
      source = "../m"
      n      = 1
    }
    #- b/main.tf
    module "m" {
      source = "../m"
      n      = "many"
    }
    #- m/main.tf
    variable "n" {}
    # tfstrata-ignore: count-type
    resource "a_b" "c" { count = var.n }
    #- typing/main.tf
    # tfstrata-ignore: cycle
    locals {
      a = local.
      # <- syntax-error
    }
  `);
});

test.each(["line", "file"])(
  "the quick fix for a %s silences the finding, and leaves a heredoc's text alone",
  (reach) => {
    const heredoc = "<<E\r\nfirst\r\n${var.none}\r\nE\r\n";
    const { workspace, files, findings } = open({ "main.tf": `\uFEFFlocals {\r\n\ta = ${heredoc}}\r\n` });
    const [{ code, place }] = findings();
    const after = withChanges(files, ignoring(workspace, code, place, reach));
    expect(findingsOf(after)).toEqual([]);
    expect(after["main.tf"]).toContain(heredoc);
    expect(after["main.tf"]).toMatch(/^\uFEFF(?:[^\n]*\r\n)+$/);
  },
);
