import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, resource } from "./blocks";
import { said, saying } from "./said";

test("a quoted name of an argument is named as the fault", () => {
  expect(said("syntax-error", resource("a_b.c", block("tags", '"Name" = "a"')))).toEqual(saying("takes no quotes"));
});

test.each([
  ["docs/templates", "info"],
  ["values", "warning"],
])("a variable file in %s that no root loads gets a finding of severity %s", (dir, severity) => {
  const files = { "main.tf": "", [`${dir}/aws.tfvars`]: "size = 1 2\n" };
  expect(findingsOf(files)).toMatchObject([{ code: "syntax-error", severity }]);
});
