/** "Why Does This Wait For…?" in a module that several calls share. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../support/built";
import { scratchFolder } from "../support/scratch";

const call = (name) =>
  `resource "aws_vpc" "${name}" {}\nmodule "${name}" {\n  source = "../../app"\n  vpc = aws_vpc.${name}.id\n}\n`;

async function inSharedModule() {
  const dir = scratchFolder({
    "app/main.tf": 'variable "vpc" {}\nresource "aws_subnet" "a" {\n  vpc_id = var.vpc\n}\n',
    "envs/dev/main.tf": call("blue"),
    "envs/prod/main.tf": call("blue") + call("green"),
    "envs/other/main.tf": 'resource "aws_vpc" "alone" {}\n',
  });
  const server = await startServer(dir);
  const ask = (method, more) => server.request(method, "app/main.tf", { position: { line: 2, character: 3 }, ...more });
  return { server, ask, rootOf: (name) => join(dir, "envs", name) };
}

test("with no choice it answers for the first call of the first root, and lists the roots", async () => {
  const { ask, rootOf } = await inSharedModule();
  expect(await ask("tfstrata/waitTargets")).toEqual({
    from: "module.blue.aws_subnet.a",
    targets: ["aws_vpc.blue"],
    root: rootOf("dev"),
    roots: [
      { root: rootOf("dev"), name: "envs/dev" },
      { root: rootOf("prod"), name: "envs/prod" },
    ],
    calls: ["module.blue"],
  });
  expect((await ask("tfstrata/why", { target: "aws_vpc.blue" })).steps).toHaveLength(2);
});

test("it answers for the chosen root and call", async () => {
  const { server, ask, rootOf } = await inSharedModule();
  const root = rootOf("prod");
  expect(await ask("tfstrata/waitTargets", { root })).toMatchObject({ root, calls: ["module.blue", "module.green"] });
  expect(await ask("tfstrata/waitTargets", { root, call: "module.green" })).toMatchObject({
    from: "module.green.aws_subnet.a",
    targets: ["aws_vpc.green"],
  });
  const { steps } = await ask("tfstrata/why", { root, call: "module.blue", target: "aws_vpc.blue" });
  expect(steps.at(-1).location.uri).toBe(server.uriOf("envs/prod/main.tf"));
});

test("a root that does not call the module is passed over, but no other call stands in for a chosen one", async () => {
  const { ask, rootOf } = await inSharedModule();
  expect(await ask("tfstrata/waitTargets", { root: rootOf("other") })).toMatchObject({ root: rootOf("dev") });
  expect(await ask("tfstrata/waitTargets", { root: rootOf("other"), call: "module.blue" })).toBeNull();
  expect(await ask("tfstrata/waitTargets", { root: rootOf("dev"), call: "module.green" })).toBeNull();
});
