import { expect, test } from "vitest";
import {
  defaultOf,
  forcesReplacement,
  holdsData,
  mayIgnoreChange,
  unknownInUpdate,
} from "../../src/catalog/replacement";

test("a mark belongs to one argument of one type", () => {
  expect(forcesReplacement("aws_iam_role", ["name"])).toBe("yes");
  expect(forcesReplacement("aws_iam_user", ["name"])).toBe("no");
  expect(forcesReplacement("terraform_data", ["triggers_replace"])).toBe("yes");
  expect(forcesReplacement("terraform_data", ["input"])).toBe("no");
  expect(forcesReplacement("acme_thing", ["name"])).toBe("perhaps");
});

test("the other facts of a change", () => {
  expect(defaultOf("random_pet", ["length"])).toBe(2);
  expect(unknownInUpdate("terraform_data", "output")).toBe("yes");
  expect(mayIgnoreChange("aws_iam_role", ["assume_role_policy"])).toBe(true);
  expect(holdsData("aws_db_instance")).toBe(true);
});
