/** Whatever the order of two fixes, the result reads as if it had been written in one go. */
import { expect, test } from "vitest";
import { applyFix } from "../support/fixture";

const stack = (rest, cidrs = '["a", "b"]') => `
variable "cidrs" {
  default = ${cidrs}
}
resource "terraform_data" "app" {
  count = length(var.cidrs)
  input = var.cidrs[count.index]
}
${rest}`;
const follower = (loop, input = "each.value") =>
  `resource "terraform_data" "user" {\n  for_each = ${loop}\n  input = ${input}\n}\n`;
const CONVERT = "count-index-shift";

function after(fixture, ...codes) {
  const files = codes.reduce((text, code) => applyFix(text, { code }).files, fixture);
  return files["main.tf"].replace(/\s+/g, " ");
}

test.each([
  ["toset(terraform_data.app[*].id)", [CONVERT, "for-each-unknown"]],
  ["toset(terraform_data.app[*].id)", ["for-each-unknown", CONVERT]],
  ["terraform_data.app[*].id", [CONVERT, "for-each-type"]],
  ["terraform_data.app[*].id", ["for-each-type", CONVERT]],
  ["toset([for one in terraform_data.app : one.id])", [CONVERT, "for-each-unknown"]],
])("for_each = %s follows the other block after %j", (loop, codes) => {
  expect(after(stack(follower(loop)), ...codes)).toContain("for_each = terraform_data.app input = each.value.id }");
});

test("a for_each that names the counted block is right once that is converted", () => {
  const text = after(stack(follower("terraform_data.app", "each.value.id")), CONVERT);
  expect(text).toContain("for_each = terraform_data.app input = each.value.id }");
});

const BY_POSITION = "{ for index, item in terraform_data.app[*].id : index => item }";
const IN_ONE_LOOP = "{ for index, item in var.cidrs : index => terraform_data.app[item].id }";

test("a block that is keyed by position moves to the new keys", () => {
  expect(after(stack(follower(BY_POSITION)), CONVERT)).toContain(
    'moved { from = terraform_data.user["1"] to = terraform_data.user["b"] }',
  );
});

test.each([
  ["it reads its keys", stack(follower(BY_POSITION, "each.key"))],
  ["its order is read", stack(`${follower(BY_POSITION)}locals { all = values(terraform_data.user) }`)],
  ["the new keys are among the old", stack(follower(BY_POSITION), '["1", "2"]')],
])("it keeps its keys, in one loop, where %s", (_, fixture) => {
  const text = after(fixture, CONVERT);
  expect(text).toContain(IN_ONE_LOOP);
  expect(text).not.toContain("from = terraform_data.user");
});

test.each([
  ["toset(terraform_data.app[*].input)", "toset(values(terraform_data.app)[*].input)"],
  [
    "{ for one in terraform_data.app : one.input => one.id }",
    "{ for one in terraform_data.app : one.input => one.id }",
  ],
  ["[for one in terraform_data.app : upper(one.id)]", "[for item in var.cidrs : upper(terraform_data.app[item].id)]"],
])("the conversion writes %s as %s", (before, written) => {
  expect(after(stack(`locals {\n  all = ${before}\n}`), CONVERT)).toContain(`all = ${written} }`);
});

test("a list that a loop makes gets its keys in that loop", () => {
  const text = after(follower('[for name in ["a", "b"] : { name = name, size = 1 }]', "1"), "for-each-type");
  expect(text).toContain('for_each = { for name in ["a", "b"] : name => { name = name, size = 1 } }');
});
