import { describe, expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { backend, block, edited, holds, listed, output, reads, source, zips } from "./listed-plans";

describe("a reader", () => {
  const far = (version, value = "module.v.id") =>
    block('module "v"', 'source = "a/b/aws"', `version = "${version}"`) + output(value);

  test.each([
    ["of an output that is removed", output(1), "", "app net"],
    ["of a module out of sight", far("1.0.0"), far("2.0.0"), "app net"],
    ["of another output than that", far("1.0.0", 1), far("2.0.0", 1), "net"],
    ["of an output that stays", output(1), output(1) + output(2, "new"), "net"],
  ])("%s", (_, before, after, expected) => {
    const files = { "net/main.tf": backend("net") + before, "app/main.tf": reads("net") };
    expect(listed(files, { "net/main.tf": backend("net") + after })).toBe(expected);
  });

  test("of what a provider makes of a file", () => {
    const net = backend("net") + zips('"src"') + output("data.archive_file.z.output_sha");
    expect(listed({ "net/main.tf": net, "app/main.tf": reads("net") }, { "net/src/a.py": "" })).toBe("app net");
  });

  test("of one of several stacks that fit", () => {
    const files = {
      "dev/main.tf": backend("dev/net") + output(1),
      "prod/main.tf": backend("prod/net") + output(1),
      "app/main.tf": `variable "env" {}\n${reads("${var.env}/net")}`,
      "web/main.tf": `variable "env" {}\n${reads("${var.env}/dns")}`,
    };
    expect(listed(files, { "prod/main.tf": backend("prod/net") + output(2) })).toBe("app prod");
  });

  test("of a state whose backend file is named otherwise than its environment", () => {
    const files = {
      "net/main.tf": `${block("terraform", 'backend "s3" {}')}variable "n" {}\n${output("var.n")}`,
      "net/production.tfbackend": 'bucket = "b"\nkey = "net"',
      "net/dev.tfvars": "n = 1",
      "net/prod.tfvars": "n = 1",
      "app/main.tf": reads("net"),
    };
    expect(listed(files, { "net/prod.tfvars": "n = 2" })).toBe("app net:prod");
  });

  test("that a setting links", () => {
    const links = JSON.stringify({ links: { add: [{ from: "app", to: "net" }] } });
    const files = { "net/main.tf": holds(1), "app/main.tf": holds(1), ".tfstrata.json": links };
    expect(listed(files, { "net/main.tf": holds(2) })).toBe("app net");
  });
});

describe("comments and layout", () => {
  const versions = (comment) => `terraform {\n${comment}}\n`;
  const list = (comment) => `[\n${comment}1,\n]`;
  const call = (comment) =>
    block('module "m"', 'source = "../m"', `n = ${list(comment)}`) +
    block('module "far"', 'source = "a/b/aws"', `n = ${list(comment)}`);
  const shared = 'yamldecode(file("${get_repo_root()}/all.yaml")).size';
  const made = (comment) => block('unit "a"', `${comment}source = "../unit"`, 'path = "a"');

  test.each([
    ["app/main.tf", (comment) => comment + holds(list(comment))],
    ["app/calls.tf", call],
    ["app/versions.tf", versions],
    ["app/terraform.tfvars", (comment) => `n = ${list(comment)}\n`],
    ["app/prod.tfbackend", (comment) => `${comment}bucket = "b"\n`],
    ["m/main.tf", (comment) => `${comment}variable "n" {}\n`],
    [
      "root.hcl",
      (comment) => `${comment}inputs = { n = ${shared} }\nlocals { e = read_terragrunt_config("../e.hcl") }`,
    ],
    ["common/all.tf", (comment) => `${comment}variable "all" {}\n`],
    ["e.hcl", (comment) => `${comment}locals {}\n`],
    ["all.yaml", (comment) => `${comment}size: 1\n`],
    ["far/terraform.tfvars", (comment) => `${comment}n = 1\n`],
    ["live/terragrunt.stack.hcl", made],
  ])("in %s list nothing", (path, textWith) => {
    const included = 'include { path = "../root.hcl" }\n';
    const files = {
      "app/variables.tf": `variable "n" {}\n${block("terraform", 'backend "s3" {}')}`,
      "app/calls.tf": call(""),
      "m/main.tf": 'variable "n" {}\n',
      "m/versions.tf": versions(""),
      "near/terragrunt.hcl": source("../m") + included,
      "far/terragrunt.hcl": source("tfr:///a/b/aws?version=1.0.0") + included,
      "unit/terragrunt.hcl": "",
      "root.hcl": `${block('generate "a"', 'path = "a.tf"', 'contents = file("common/all.tf")')}inputs = { n = ${shared} }`,
      [path]: textWith(""),
    };
    expect(listed(files, { [path]: textWith("\n  # Why.\n"), "app/README.md": "New." })).toBe("");
  });

  test.each([
    ["a string", (comment) => ({ "app/main.tf": holds(`"a ${comment}"`) })],
    ["a heredoc", (comment) => ({ "app/main.tf": holds(`<<E\n${comment}\nE`) })],
    ["a file that is read as text", (comment) => ({ "app/main.tf": holds('file("p.hcl")'), "app/p.hcl": comment })],
    [
      "a file that a unit copies",
      (comment) => ({
        "app/terragrunt.hcl": block('generate "p"', 'path = "p.txt"', 'contents = file("../p.hcl")'),
        "p.hcl": comment,
      }),
    ],
  ])("count in %s", (_, filesWith) => {
    expect(listed(filesWith("# a"), filesWith("# b"))).toBe("app");
  });
});

describe("only the environments that are reached", () => {
  const files = {
    "app/main.tf": `variable "env" {}\n${block("terraform", 'backend "s3" {}')}${holds('"prod"')}`,
    "app/dev.tfvars": 'env = "dev"',
    "app/prod.tfvars": 'env = "prod"',
  };

  test("by a backend file", () => {
    expect(listed(files, { "app/prod.tfbackend": 'bucket = "b"' })).toBe("app:prod");
  });

  test("are all of them where the base does not parse", () => {
    const broken = { ...files, "app/more.tf": "locals {" };
    expect(listed(broken, { "app/more.tf": "" })).toBe("app:dev app:prod");
    expect(listed(broken, { "app/README.md": "" })).toBe("");
  });
});

test("a stack that is deleted is named, and not listed", () => {
  const made = (name) => block(`unit "${name}"`, 'source = "../unit"', `path = "${name}"`);
  const files = {
    "old/main.tf": holds(1),
    "unit/terragrunt.hcl": "",
    "live/terragrunt.stack.hcl": made("a") + made("b"),
  };
  const dir = edited(files, { "old/main.tf": undefined, "live/terragrunt.stack.hcl": made("a") });
  const run = (...args) => tfstrata(dir, ["stacks", "--base", "HEAD", ...args]);
  expect(JSON.parse(run("--format", "json").stdout)).toMatchObject({
    stacks: [],
    goneRoots: ["live/.terragrunt-stack/b", "old"],
  });
  expect(run("old")).toMatchObject({ status: 0, stdout: expect.stringContaining("The root old is gone") });
  expect(run("--format", "dot").stderr).toContain("The root old is gone");
});
