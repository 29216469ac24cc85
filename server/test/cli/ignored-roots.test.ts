import { expect, test } from "vitest";
import { edited, holds } from "../stacks/listed-plans";
import { tfstrata } from "../support/built";

test("changes leaves out an ignored root, unless it has a backend or is a unit", () => {
  const calling = (path) => `module "m" { source = "${path}" }\n`;
  const files = {
    ".tfstrata.json": '{ "ignore": ["vendor/", "legacy/"] }',
    "app/main.tf": calling("../vendor/m"),
    "legacy/own/main.tf": `terraform {\nbackend "s3" {}\n}\n${calling("../../vendor/m")}`,
    "legacy/unit/main.tf": calling("../../vendor/m"),
    "legacy/unit/terragrunt.hcl": "",
    "vendor/m/main.tf": holds("1"),
    "vendor/m/examples/a/main.tf": calling("../.."),
  };
  const { stdout } = tfstrata(edited(files, { "vendor/m/main.tf": holds("2") }), ["changes", "--base", "HEAD"]);
  expect(stdout.match(/^\S+$/gm)).toEqual(["app", "legacy/own", "legacy/unit"]);
});
