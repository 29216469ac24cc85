import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const messagesFor = (counts) =>
  findingsOf({
    "main.tf": Object.entries(counts)
      .map(([name, count]) => `module "${name}" {\n  source = "./app"\n  size   = ${count}\n}\n`)
      .join(""),
    "app/main.tf": 'variable "size" {}\nresource "terraform_data" "a" {\n  count = var.size\n}\n',
  }).map(({ message }) => message);

test("one finding names the calls that it holds for, and no other", () => {
  expect(messagesFor({ a: -1, b: -1, c: 1 })).toEqual([
    expect.stringMatching(/\(Called as module\.a and module\.b\.\)$/),
  ]);
});

test("a call with another fault at the same place is named apart", () => {
  expect(messagesFor({ a: -1, b: "[]" })).toEqual([
    expect.stringMatching(/\(Called as module\.a\.\) \(With other details, this also holds for module\.b\.\)$/),
  ]);
});
