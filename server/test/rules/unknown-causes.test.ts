/** A finding about an unknown names the cause that the user can act on. */
import { expect, test } from "vitest";
import { block, call, resource } from "./blocks";
import { said, saying } from "./said";

const file = (name, ...lines) => block(`data "local_file" "${name}"`, ...lines);
const FIRST = resource("terraform_data.a");
const READER = resource("terraform_data.b", "for_each = toset([data.local_file.late.content])");

test.each([
  ["a resource", file("late", "filename = terraform_data.a.id"), "terraform_data.a.id is known only once"],
  [
    "an earlier read",
    file("early", 'filename = "a"', "depends_on = [terraform_data.a]") +
      file("late", "filename = data.local_file.early.content"),
    "data.local_file.early is read only during apply, because it waits for terraform_data.a",
  ],
])("a read with an unknown argument is traced to %s", (_, reads, cause) => {
  expect(said("for-each-unknown", FIRST + reads + READER)).toEqual(saying(`arguments is unknown. ${cause}`));
});

test.each([
  ['var.id != null ? toset(["a"]) : []', "decide by a separate input"],
  ["toset([var.id])", "take a map whose keys are known"],
])("the call behind for_each = %s is told to %s", (collection, advice) => {
  const files = {
    "main.tf": resource("aws_vpc.a") + call("m", "./m", "id = aws_vpc.a.id"),
    "m/main.tf": block('variable "id"') + resource("terraform_data.b", `for_each = ${collection}`),
  };
  expect(said("for-each-unknown", files).filter((each) => each.includes("Let the module"))).toEqual(saying(advice));
});
