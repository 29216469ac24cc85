/** Inlining keeps what a variable did to the value of its argument. */
import { describe, expect, test } from "vitest";
import { refactored, safelyRefactored } from "../../support/refactor";
import { inlining } from "./support";

describe("what a variable did to its argument is written out", () => {
  const passing = (variable, argument) => `
    variable "given" {
      type    = list(string)
      default = ["a"]
    }
    module "m" {
      source = "./m"
      ${argument === undefined ? "" : `x = ${argument}`}
    }
    #- m/main.tf
    variable "x" {
      ${variable.replaceAll("; ", "\n      ")}
    }
    resource "terraform_data" "a" {
      input = var.x
    }`;

  test.each([
    ["type = string", "80", '"80"'],
    ["type = number", '"3"', "3"],
    ["type = string", "length(var.given)", "tostring(length(var.given))"],
    ["type = list(string)", "var.given", "var.given"],
    ["type = set(string)", "var.given", "toset(var.given)"],
    ["type = list(string)", '["a", 1]', 'tolist(["a", "1"])'],
    ["type = map(string); default = { a = 1 }", undefined, 'tomap({ a = "1" })'],
    ["type = string; default = null", undefined, "tostring(null)"],
    ['type = string; default = "d"; nullable = false', "null", '"d"'],
    ['type = string; default = "d"; nullable = false', "var.given[0]", 'var.given[0] != null ? var.given[0] : "d"'],
    ["type = string; sensitive = true", '"s"', 'sensitive("s")'],
    ["type = object({ a = string, b = optional(number, 2) })", '{ a = "x" }', '{ a = "x" b = 2 }'],
    ["type = object({ a = string })", '{ a = "x", extra = 1 }', '{ a = "x" }'],
    [
      "type = list(object({ a = optional(bool, true) }))",
      "[{}, { a = false }]",
      "tolist([{ a = true }, { a = false }])",
    ],
  ])("%s, given %s", (variable, argument, expected) => {
    const text = safelyRefactored(passing(variable, argument), inlining("m"))["main.tf"];
    expect(text.replace(/\s+/g, " ")).toContain(`input = ${expected} }`);
  });

  test("but not where its reader converts it anyway", () => {
    const fixture = passing("type = string", "80").replace(
      '"terraform_data" "a" {\n      input',
      '"aws_lb_listener" "a" {\n      port',
    );
    expect(safelyRefactored(fixture, inlining("m"))["main.tf"]).toContain("port = 80\n");
  });

  const VALIDATED = 'type = list(string); validation {; condition = length(var.x) > 0; error_message = "Empty."; }';
  test("a validation goes to the caller's variable, or is named for review", () => {
    expect(safelyRefactored(passing(VALIDATED, "var.given"), inlining("m"))["main.tf"]).toContain(
      "length(var.given) > 0",
    );
    expect(safelyRefactored(passing(VALIDATED, '["a"]'), inlining("m"))["main.tf"]).not.toContain("validation");
    expect(refactored(passing(VALIDATED, "sort(var.given)"), inlining("m")).reviews).toEqual([
      expect.stringContaining("validation of the variable x"),
    ]);
  });
});

describe("an argument that stores the type of its value", () => {
  const inlined = (type, argument, inner, outer = "") =>
    safelyRefactored(
      `variable "ports" {\ntype = list(number)\ndefault = null\n}\nmodule "m" {\nsource = "./m"\nv = ${argument}\n}\n${outer}
#- m/main.tf\nvariable "v" { type = ${type} }\n${inner}\n`,
      inlining("m"),
    )["main.tf"];
  const storing = (value) => `resource "terraform_data" "r" { triggers_replace = [${value}] }`;

  test.each([
    ["list(string)", "null", 'true ? null : tolist([""])'],
    ["set(number)", "[]", "true ? [] : toset([0])"],
    ["map(bool)", "{}", "true ? {} : tomap({ key = false })"],
    ["object({ a = string })", "null", 'true ? null : { a = "" }'],
    ["object({ a = optional(map(any)) })", "{}", "true ? null : tomap({ key = null })"],
    ["list(string)", "var.ports", ': tolist([""])'],
  ])("gets %s for %s", (type, argument, text) => expect(inlined(type, argument, storing("var.v"))).toContain(text));

  test("also behind an output", () =>
    expect(inlined("list(string)", "null", 'output "o" { value = var.v }', storing("module.m.o"))).toContain("true ?"));

  test("is the only reason to write it out", () => {
    expect(inlined("list(string)", "null", storing("jsonencode(var.v)"))).not.toContain("true ?");
    expect(inlined("map(string)", "null", 'resource "aws_vpc" "r" { tags = var.v }')).not.toContain("true ?");
  });
});
