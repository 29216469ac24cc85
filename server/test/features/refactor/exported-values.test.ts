/** A `TF_VAR_` variable that named nothing starts to count once a variable takes its name. */
import { expect, test } from "vitest";
import { planRename } from "../../../src/features/refactor/rename";
import { refactored } from "../../support/refactor";
import { picked } from "../../support/small-refactorings";

const SETTERS = [
  ["deploy.sh", "export TF_VAR_bucket=other"],
  [
    "terragrunt.hcl",
    'terraform {\nextra_arguments "a" {\ncommands = ["apply"]\nenv_vars = { TF_VAR_bucket = "other" }\n}\n}',
  ],
];
const beside = (text, file, content) => `${text}\n#- .git/HEAD\nref\n#- ${file}\n${content}`;
const VARIABLE = 'variable "$0old" { default = "a" }\nresource "aws_s3_bucket" "a" { bucket = var.old }';
const reviewsOf = (fixture, name) =>
  refactored(fixture, (workspace, { path, position }) => planRename(workspace, path, position, name)).reviews;

test.each(SETTERS)("a rename to a name that %s sets needs review", (file, content) => {
  const fixture = beside(VARIABLE, file, content);
  expect(reviewsOf(fixture, "bucket")).toEqual([expect.stringContaining(`${file} already names TF_VAR_bucket`)]);
  expect(reviewsOf(fixture, "buck")).toEqual([]);
});

test("a variable file beats the environment", () => {
  expect(reviewsOf(beside(`${VARIABLE}\n#- terraform.tfvars\nold = "b"`, ...SETTERS[0]), "bucket")).toEqual([]);
});

test.each(SETTERS)("an extracted variable takes no name that %s sets", (file, content) => {
  const extracted = (setting) =>
    picked(beside('provider "aws" {\n  region = $0"eu-west-1"\n}', file, setting), "extract-variable");
  const nameIn = ({ files }) => /var\.(\w+)/.exec(files["main.tf"])[1];
  const usual = nameIn(extracted(content));
  const result = extracted(content.replace("bucket", usual));
  expect([nameIn(result), result.reviews]).toEqual([`${usual}_2`, []]);
});
