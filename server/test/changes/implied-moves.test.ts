/** Each plan is the one that Terraform 1.15.5, OpenTofu 1.9.1 or OpenTofu 1.11.5 makes. */
import { expect, test } from "vitest";
import { block, changesFor, resource } from "./predicted";

const stack = (pin, line, more = "") =>
  `${block('module "m"', 'source = "./m"', line)}${more}#- m/main.tf\n${resource("terraform_data.a")}#- ${pin.replace(" ", "\n")}\n`;
const [PLAIN, FIRST] = ["module.m.terraform_data.a", "module.m[0].terraform_data.a"];
const NEW = ".opentofu-version 1.11.5";

test("OpenTofu 1.11 moves a call that gains or loses count", () => {
  expect(changesFor(stack(NEW, "«¦count = 1»"))).toEqual([`move ${FIRST} from ${PLAIN}`]);
  expect(changesFor(stack(NEW, "«count = 2¦»")).sort()).toEqual([
    "destroy module.m[1].terraform_data.a",
    `move ${PLAIN} from ${FIRST}`,
  ]);
});

test("enabled shows that the release is new enough", () => {
  const fixture = stack(".opentofu-version latest", `«count = 1¦${block("lifecycle", "enabled = true")}»`);
  expect(changesFor(fixture)).toEqual([`move ${PLAIN} from ${FIRST}`]);
});

test.each([
  ["Terraform", ".terraform-version 1.15.5", ""],
  ["an older OpenTofu", ".opentofu-version 1.9.1", ""],
  ["an OpenTofu that may be older", ".opentofu-version latest", ""],
  ["a moved block into the call", NEW, `«¦${block("moved", "from = module.m[0].a_b.c", "to = module.m.a_b.c")}»`],
])("the call is not moved with %s", (_, pin, more) => {
  expect(changesFor(stack(pin, "«count = 1¦»", more)).sort()).toEqual([`create ${PLAIN}`, `destroy ${FIRST}`]);
});
