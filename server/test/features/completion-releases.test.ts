/** What only some releases of Terraform or OpenTofu take. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { everyItem, labelsAt } from "../support/completion";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, tools } from "../support/terraform";

const TOFU = "#- .opentofu-version\n1.11.5\n#- main.tf\n";
const requiring = (version) => `terraform {\nrequired_version = "${version}"\n}\n`;
const CALLED = 'module "m" {\nsource = "./m"\n}\n#- m/main.tf\n';
const [VARIABLE, OUTPUT] = ['variable "a" {\n$0\n}', 'output "a" {\n$0\n}'];
const inLifecycle = (header, more = "") => `${header} {\nlifecycle {\n$0\n}\n${more}\n}`;
const RESOURCE = 'resource "terraform_data" "a"';
const LIMITED = ["const", "deprecated", "type", "ephemeral", "encryption", "enabled", "lifecycle", "removed"];

test.each([
  [VARIABLE, "type ephemeral const deprecated"],
  [requiring(">= 1.5") + VARIABLE, "type ephemeral const deprecated"],
  [requiring("~> 1.14.0") + VARIABLE, "type ephemeral"],
  [`#- .terraform-version\n1.9.0\n#- main.tf\n${VARIABLE}`, "type"],
  [TOFU + VARIABLE, "type ephemeral deprecated"],
  [OUTPUT, "type"],
  [CALLED + OUTPUT, "type ephemeral deprecated"],
  [requiring("< 1.15") + CALLED + OUTPUT, "ephemeral"],
  [TOFU + OUTPUT, "deprecated"],
  [`${requiring("1.5.7")}$0`, ""],
  ["terraform {\n$0\n}", ""],
  [`${TOFU}terraform {\n$0\n}`, "encryption"],
  [inLifecycle(RESOURCE), ""],
  [TOFU + inLifecycle(RESOURCE), "enabled"],
  [TOFU + inLifecycle(RESOURCE, "count = 1"), ""],
  [TOFU.replace("1.11", "1.10") + inLifecycle(RESOURCE), ""],
  [TOFU + inLifecycle('data "a_b" "a"'), "enabled"],
  [TOFU + inLifecycle('module "a"'), "enabled"],
  [TOFU + inLifecycle("removed"), ""],
  ['module "a" {\n$0\n}', ""],
  [`${TOFU}module "a" {\n$0\n}`, "lifecycle"],
])("%j offers %j", (text, names) => {
  expect(
    labelsAt(text)
      .filter((label) => LIMITED.includes(label))
      .join(" "),
  ).toBe(names);
});

const inEncryption = (lines) =>
  `${TOFU}terraform {\nencryption {\nkey_provider "pbkdf2" "a" {}\n${lines}\nmethod "unencrypted" "b" {}\n}\n}`;

test.each([
  ['output "a" {\ntype = s$0\n}', ["string", "set"]],
  [`variable "x" {}\n${CALLED}variable "x" {}\noutput "a" {\ndeprecated = v$0\n}`, []],
  [inEncryption('method "$0"'), ["aes_gcm", "external", "unencrypted"]],
  [inEncryption('method "aes_gcm" "c" {\nkeys = $0\n}'), ["key_provider.pbkdf2.a"]],
  [inEncryption("state {\nmethod = method.$0\n}"), ["unencrypted.b"]],
  [inEncryption('key_provider "pbkdf2" "c" {\nhash_function = "$0"\n}'), ["sha512", "sha256"]],
])("%j offers only %j", (text, labels) => {
  expect(labelsAt(text)).toEqual(labels);
});

test.skipIf(!hasTerraform).each([
  ["terraform", "", 'variable "a" {', "}"],
  ["terraform", "", 'output "a" {', "}"],
  ["tofu", TOFU, 'variable "a" {', "}"],
  ["tofu", TOFU, 'output "a" {', "}"],
  ["tofu", TOFU, `${RESOURCE} {\nlifecycle {`, "}\n}"],
  ["tofu", TOFU, "terraform {\nencryption {", "}\n}"],
])("%s knows every name that is offered after %j %j", (program, dialect, before, after) => {
  const text = everyItem(dialect + before, after).slice(dialect.length);
  const cwd = scratchFolder({ "main.tf": text });
  const run = [join(tools, "terraform/bin", program), "validate", "-no-color"];
  const { stdout, stderr } = spawnSync("unshare", ["-rn", ...run], { cwd, encoding: "utf8" });
  expect(stdout + stderr).toMatch(/Error|Success/);
  expect(stdout + stderr).not.toMatch(/Unsupported (?:argument|block)|(?:Missing|Extraneous) (?:required|name|label)/);
});
