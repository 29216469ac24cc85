/** The values that the environments give to variables, or lack. */
import { describe, expect, test } from "vitest";
import { checkFindings, checkFix, findingsOf } from "../support/fixture";
import { SIZE } from "./environment-fixtures";

describe("the values of variables", () => {
  test("only the winner is held to the type and the validation, and a secret is not shown", () => {
    const found = checkFindings(`
      variable "pin" {
        type      = number
        sensitive = true
      }
      variable "tier" {
        validation {
          condition     = var.tier != "huge"
          error_message = "Too big."
        }
      }
      #- terraform.tfvars
      tier = "huge"
      #      ^^^^^^ variable-value
      #- dev.tfvars
      pin  = "12"
      tier = "small"
      #- prod.tfvars
      pin = "hunter2"
      #     ^^^^^^^^^ variable-value
    `);
    expect(found.map(({ environments }) => environments)).toEqual([["prod"], ["prod"]]);
    expect(found.map(({ message }) => message).join()).toMatch(/^(?!.*hunter2).*Too big/);
  });

  test.each([
    ["a default", "size = var.size", "", []],
    ["a default, in a call that may have no instance", "count = var.copies\nsize = var.size", "", []],
    ["a variable file", "size = var.size", "size = 0", ["error"]],
    ["the call, which a default turns on", "count = var.on ? 1 : 0\nsize = 0", "", ["error"]],
  ])("a refused value that comes from %s", (_, inputs, given, severities) => {
    const found = findingsOf({
      "main.tf": `variable "size" { default = 0 }\nvariable "on" { default = true }\nvariable "copies" {}
        module "m" {\nsource = "./m"\n${inputs}\n}\n`,
      "m/main.tf": 'variable "size" {\nvalidation {\ncondition = var.size > 0\nerror_message = "Give one."\n}\n}\n',
      "terraform.tfvars": `${given}\n`,
    });
    expect(found.map(({ severity }) => severity)).toEqual(severities);
  });

  test("a module's input is checked at the call, and not where the call has no instance", () => {
    checkFindings(`
      module "wrong" {
        source = "./m"
        size   = "big"
        #        ^^^^^ variable-value
      }
      module "refused" {
        source = "./m"
        size   = 1 - 1
        #        ^^^^^ variable-value
      }
      module "off" {
        source = "./m"
        count  = 0
        size   = 1 - 1
      }
      #- m/main.tf
      variable "size" {
        type = number
        validation {
          condition     = var.size > 0
          error_message = "Positive."
        }
      }
    `);
  });

  test("a left-over value is an info, and a comment in its file silences it", () => {
    checkFindings(`
      variable "size" { default = 1 }
      #- terraform.tfvars
      retired = 1
      # <- info variable-unused-value
      kept = 1 # tfstrata-ignore: variable-unused-value
    `);
  });

  test("a misspelt name is corrected on review", () => {
    const main = 'variable "size" { default = 1 }\n';
    const fix = checkFix({ "main.tf": main, "terraform.tfvars": "sise = 2\n" }, { "terraform.tfvars": "size = 2\n" });
    expect(fix.review).toBeDefined();
  });

  test.each([
    ["the others give it", {}, ["variable-missing"]],
    ["a file that is not loaded gives it", { "secrets.tfvars": "zone = 1" }, []],
    ["a script gives it", { ".git/HEAD": "", Makefile: "prod:\n\tTF_VAR_zone=2 terraform apply" }, []],
    [
      "a script gives another",
      { ".git/HEAD": "", Makefile: "prod:\n\tTF_VAR_zones=2 terraform apply" },
      ["variable-missing"],
    ],
    ["a workspace of HCP Terraform may give it", { "backend.tf": 'terraform {\nbackend "remote" {}\n}' }, []],
    ["its backend gives no values", { "backend.tf": 'terraform {\nbackend "local" {}\n}' }, ["variable-missing"]],
    ["few give it", { "qa.tfvars": SIZE, "uat.tfvars": SIZE }, []],
  ])("a required variable that one environment lacks, where %s", (_, more, codes) => {
    const files = {
      "main.tf": 'variable "size" {}\nvariable "zone" {}',
      "dev.tfvars": `${SIZE}zone = 1`,
      "prod.tfvars": SIZE,
    };
    expect(findingsOf({ ...files, ...more }).map(({ code }) => code)).toEqual(codes);
  });

  test("files of one name that set different variables lack nothing", () => {
    const files = {
      "main.tf": 'variable "size" {}\nvariable "zone" {}',
      "tfvars/prod.tfvars": "zone = 1",
      "tfvars/sandbox.tfvars": "zone = 2",
      "shared/tfvars/prod.tfvars": SIZE,
      "shared/tfvars/sandbox.tfvars": "",
    };
    expect(findingsOf(files).filter(({ place }) => place.path.endsWith("/prod.tfvars"))).toEqual([]);
  });
});

test("the regions of one stage count as one environment that lacks a variable", () => {
  checkFindings(`
    variable "size" {}
    variable "region" {}
    #- env/dev/common.tfvars
    size = 1
    #- env/dev/eu.tfvars
    region = "eu"
    #- env/prod/eu.tfvars
    region = "eu"
    # <- variable-missing
    #- env/prod/us.tfvars
    region = "us"
    # <- variable-missing
  `);
});
