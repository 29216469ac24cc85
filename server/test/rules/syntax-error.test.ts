import { expect, test } from "vitest";
import { block, resource } from "./blocks";
import { said, saying } from "./said";

test("a quoted name of an argument is named as the fault", () => {
  expect(said("syntax-error", resource("a_b.c", block("tags", '"Name" = "a"')))).toEqual(saying("takes no quotes"));
});
