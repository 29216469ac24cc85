/** What a finding about an unknown says of a stack that is deployed already. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, call, resource } from "./blocks";

const SOURCES =
  resource("terraform_data.a") + block('data "local_file" "late"', 'filename = "a"', "depends_on = [terraform_data.a]");
const saysFresh = (files, options = {}) =>
  findingsOf(files, options)
    .filter(({ code }) => code.endsWith("-unknown"))
    .map(({ message }) => message.includes("may plan until the resource is replaced"));

test.each([
  ["terraform_data.a.id", true],
  ["data.local_file.late.content", true],
  ["timestamp()", false],
])("a count or for_each that reads %s", (value, expected) => {
  for (const line of [`count = ${value} == "" ? 0 : 1`, `for_each = toset([${value}])`])
    expect(saysFresh(SOURCES + resource("terraform_data.b", line))).toEqual([expected]);
});

test("the call that passes the value says so too, but not where a base tells what is deployed", () => {
  const files = {
    "main.tf": SOURCES + call("m", "./m", "id = terraform_data.a.id"),
    "m/main.tf": block('variable "id"') + resource("terraform_data.b", 'count = var.id == "" ? 0 : 1'),
  };
  expect(saysFresh(files)).toEqual([true, true]);
  expect(saysFresh(files, { base: { "main.tf": "" } })).toEqual([false, false]);
});
