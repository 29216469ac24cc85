/** Roots with many environments, up to more than `check` and the editor take. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { repository } from "../support/git";
import { writeFiles } from "../support/scratch";

const FILES = {
  "app/main.tf": 'variable "n" {}\nresource "aws_vpc" "v" {}\nresource "aws_subnet" "s" { cidr_block = var.n }\n',
  ...Object.fromEntries(Array.from({ length: 65 }, (_, at) => [`app/e${at + 10}.tfvars`, 'n = "10.0.0.0/24"\n'])),
};

test("a change to the last environment is predicted, and needs a plan", () => {
  const dir = repository(FILES);
  writeFiles(dir, { "app/e74.tfvars": 'n = "10.1.0.0/24"\n' });
  const asked = (command) => JSON.parse(tfstrata(dir, [command, "--base", "HEAD", "--format", "json"]).stdout);
  expect(asked("stacks").stacks).toEqual([{ id: "app", environments: ["e74"] }]);
  expect(asked("changes").changes).toMatchObject([{ address: "aws_subnet.s", action: "replace" }]);
  expect(asked("check").findings).toMatchObject([{ code: "will-replace", environments: ["e74"] }]);
});

test("a move to another root has steps for each environment", () => {
  const { stdout } = tfstrata(join(repository(FILES), "app"), ["extract", "aws_subnet.s", "--to-root", "../net"]);
  expect(stdout.match(/These steps are for/g)).toHaveLength(65);
});

test.each([
  ["text", /^app \((.*)\)$/gm],
  ["markdown", /^`app \((.*)\)`$/gm],
])("in %s, environments with the same changes share a heading", (format, heading) => {
  const version = (suffix) => `variable "n" {}\nresource "aws_s3_bucket" "b" { bucket = "\${var.n}${suffix}" }\n`;
  const values = { "app/dev.tfvars": 'n = "a"\n', "app/prod.tfvars": 'n = "b"\n', "app/test.tfvars": 'n = "a"\n' };
  const dir = repository({ ...values, "app/main.tf": version("") });
  writeFiles(dir, { "app/main.tf": version("-new") });
  const { stdout } = tfstrata(dir, ["changes", "--base", "HEAD", "--format", format]);
  expect([...stdout.matchAll(heading)].map(([, names]) => names)).toEqual(["dev, test", "prod"]);
  expect(stdout).toContain("3 to replace");
});
