/** What a refactoring writes must work with the releases that a root is held to. */
import { expect, test } from "vitest";
import { refactoringsAt } from "../../../src/features/refactorings";
import { open, ROOT } from "../../support/fixture";
import { picked } from "../../support/small-refactorings";
import { app, attempt, moved, NETWORK } from "./root-moves";

const pinned = (file, version) => app(NETWORK, { [`app/${file}`]: `${version}\n` });

test.each([
  [".opentofu-version", "1.9.1", "OpenTofu 1.10"],
  [".terraform-version", "1.5.7", "Terraform 1.7"],
  ["terragrunt.hcl", 'terraform_version_constraint = "~> 1.5.0"', "Terraform 1.7"],
])("nothing moves to another root with %s at %s", (file, version, release) => {
  expect(attempt(pinned(file, version), "aws_subnet.web").refused).toContain(`${release} or later`);
});

test.each([
  [".opentofu-version", "1.10.0", "tofu apply -refresh-only"],
  [".terraform-version", "1.10.0", "terraform apply -refresh-only"],
  [".terraform-version", "1.9.8", "terraform refresh"],
])("with %s at %s, the new root gets that pin, and %s stores the outputs", (file, version, command) => {
  const { files, commands, reviews } = moved(pinned(file, version), "aws_subnet.web");
  expect([files[`net/${file}`], commands[3], reviews]).toEqual([`${version}\n`, command, []]);
});

test.each(["extract-local", "extract-variable"])("%s in an import needs Terraform 1.6", (id) => {
  const under = (version) =>
    picked(
      `terraform { required_version = "${version}" }\nresource "aws_vpc" "a" {}\nimport {\nto = aws_vpc.a\nid = $0"vpc-1"\n}`,
      id,
    );
  expect(under("1.5.7").refused).toBeDefined();
  expect(under(">= 1.5").reviews).toEqual([expect.stringContaining("before 1.6")]);
  expect(under(">= 1.6").reviews).toEqual([]);
});

test.each([
  ["4.30.0", ">= 4.0", "the lock file holds 4.30.0"],
  ["4.30.0", "~> 4.30.0", '"~> 4.30.0" does not allow'],
  ["4.30.0", ">= 5.0", undefined],
  ["4.59.0", ">= 4.0", undefined],
])("a split needs a provider that has the new type: locked at %s under %s", (version, constraint, reason) => {
  const { workspace } = open({
    "main.tf": `resource "aws_kms_key" "k" {\npolicy = "{}"\n}\nterraform {\nrequired_providers {\naws = { version = "${constraint}" }\n}\n}`,
    ".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/aws" {\nversion = "${version}"\n}`,
  });
  const offers = refactoringsAt(workspace, `${ROOT}/main.tf`, { line: 0, character: 1 });
  expect(offers.map(({ whyNot }) => whyNot)).toEqual([reason && expect.stringContaining(reason)]);
});
