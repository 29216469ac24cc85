import { describe, expect, test } from "vitest";
import { refactored, safelyRefactored } from "../../support/refactor";
import { picked } from "../../support/small-refactorings";
import { extracting, inlining } from "../modules/support";

describe("a safe result also holds for inputs other than those in the variable files", () => {
  const calling = (variable, argument, inner) => `
    variable "x" { ${variable} }
    module "m" {
      source = "./m"
      ${argument}
    }
    #- terraform.tfvars
    x = "a"
    #- m/main.tf
    variable "x" {
      type    = string
      default = ""
    }
    resource "terraform_data" "a" { triggers_replace = ${inner} }
  `;

  test("keys that a variable file gives need review, and keys that are written out do not", () => {
    const reviewsFor = (key) =>
      refactored(calling("type = string", `for_each = toset([${key}])`, "1"), inlining("m")).reviews;
    expect(reviewsFor("var.x")).toEqual([expect.stringMatching(/A deployment with other inputs/)]);
    expect(reviewsFor('"a"')).toEqual([]);
  });

  test("the review names a block whose own keys come from an input", () => {
    const fixture = calling("type = string", 'for_each = toset(["k"])\n      x = var.x', "1").replace(
      "triggers_replace = 1",
      "for_each = toset([var.x])",
    );
    expect(refactored(fixture, inlining("m")).reviews).toEqual([
      expect.stringContaining('module.m.terraform_data.a that are in sight: "a".'),
    ]);
  });

  test.each([
    ["", "tostring(var.x)"],
    ["type = string", "var.x"],
  ])("a variable with %j is inlined as %s", (variable, text) => {
    const files = safelyRefactored(calling(variable, "x = var.x", "var.x"), inlining("m"));
    expect(files["main.tf"]).toContain(`triggers_replace = ${text}`);
  });

  test("a variable without a type does not get the type of its present value", () => {
    const fixture = `
      variable "x" { default = 80 }
      resource "terraform_data" "a" { triggers_replace = var.x }
    `;
    expect(safelyRefactored(fixture, extracting("terraform_data.a"))["modules/part/variables.tf"]).toMatch(
      /type += any/,
    );
  });
});

describe("an expression that is no longer skipped", () => {
  const guarded = (rest = "", count = 0) => `
    variable "n" { default = ${count} }
    resource "terraform_data" "a" { count = var.n }
    resource "terraform_data" "b" {
      count = var.n
      input = $0terraform_data.a[0].id$1
    }
    ${rest}
  `;

  test("is refused where it would certainly fail", () =>
    expect(picked(guarded(), "extract-local").refused).toMatch(/stop the plan: terraform_data.a\[0\].id in main.tf/));

  test("is refused where it would fail in one environment", () => {
    const environments = "#- env/dev.tfvars\n    n = 0\n    #- env/prod.tfvars\n    n = 1";
    expect(picked(guarded(environments, 1), "extract-local").refused).toMatch(/stop the plan in dev/);
  });

  test("needs review where it would fail only for other inputs", () =>
    expect(picked(guarded("", 1), "extract-local").reviews).toEqual([expect.stringMatching(/every plan/)]));

  test("is not blamed for a failure that was there before", () =>
    expect(picked(guarded("locals { x = [][0] }"), "extract-local").refused).toBeUndefined());
});
