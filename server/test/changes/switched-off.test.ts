import { expect, test } from "vitest";
import { block, holder, predictionFor } from "./predicted";

const OFF = 'variable "on" { default = false }\nvariable "name" { default = "a" }\n';
const COUNT = "count = var.on ? 1 : 0";
const notesOn = (fixture) => predictionFor(fixture).unseen.map(({ message }) => message);

test("an edit to blocks that a default switches off names the variable, once", () => {
  const { changes, unseen } = predictionFor(
    OFF + holder("a", '"«x¦y»${var.name}"', COUNT) + holder("b", "«1¦2»", COUNT),
  );
  expect(changes).toEqual([]);
  expect(unseen.map(({ message }) => message)).toEqual([
    "terraform_data.a and terraform_data.b are edited, but have no instance while var.on has its default. If your pipeline sets that variable, pass its values with --var-file.",
  ]);
});

test("the switch is followed through locals, inputs and the count of a call", () => {
  const child = (...lines) => `#- m/main.tf\nvariable "wanted" {}\n${holder("a", "«1¦2»", ...lines)}`;
  const call = (...lines) => `${OFF}locals { on = var.on }\n${block('module "m"', 'source = "./m"', ...lines)}`;
  for (const fixture of [
    call("wanted = local.on") + child("count = var.wanted ? 1 : 0"),
    call("wanted = var.name", "count = local.on ? 1 : 0") + child('count = var.wanted == "a" ? 1 : 0'),
  ])
    expect(notesOn(fixture)).toEqual([expect.stringMatching(/^module\.m\.terraform_data\.a is edited.* var\.on /)]);
});

test("a variable that the count reads is not named if another one keeps the block off", () => {
  const fixture = OFF + holder("a", "«1¦2»", 'count = var.name != "" && var.on ? 1 : 0');
  expect(notesOn(fixture)).toEqual([expect.stringContaining("while var.on has")]);
});

test("the call of a module that is out of sight is named too", () => {
  const call = block('module "m"', 'source = "a/b/c"', COUNT, "size = «1¦2»");
  expect(notesOn(OFF + call)).toEqual([expect.stringMatching(/^module\.m is edited.* var\.on /)]);
});

test("a call whose inputs are edited is named once, and only while it is off", () => {
  const child = `#- m/main.tf\nvariable "a" {}\nvariable "b" {}\n${holder("a", "[var.a, var.b]")}`;
  const call = (source, ...lines) => block('module "m"', `source = "${source}"`, "a = «1¦2»", "b = «1¦2»", ...lines);
  expect(notesOn(OFF + call("./m", COUNT) + child)).toEqual([expect.stringMatching(/^module\.m is edited.* var\.on /)]);
  expect(notesOn(OFF + call("./m") + child)).toEqual([]);
  const outer = `${block('module "outer"', 'source = "./outer"', COUNT)}#- outer/main.tf\n${call("../m")}`;
  expect(notesOn(OFF + outer + child)).toEqual([expect.stringMatching(/^module\.outer\.module\.m is edited/)]);
});

test("a deleted block is named, unless a moved block takes care of it", () => {
  const renamed = OFF + holder("«a¦b»", "1", COUNT);
  expect(notesOn(renamed)).toEqual([expect.stringMatching(/^terraform_data\.a is gone/)]);
  expect(notesOn(`${renamed}«¦${block("moved", "from = terraform_data.a", "to = terraform_data.b")}»`)).toEqual([]);
});

test.each([
  ["no variable switches it off", OFF + holder("a", '"«x¦y»${var.name}"', "count = 0")],
  ["no value of the variable would switch it on", OFF + holder("a", "«1¦2»", "count = false && var.on ? 1 : 0")],
  [
    "the default only switches its module on",
    `${OFF}${block('module "m"', 'source = "./m"', "count = var.on ? 0 : 1")}#- m/main.tf\n${holder("a", "«1¦2»", "count = 0")}`,
  ],
  ["only its order changes", OFF + holder("b", "1") + holder("a", "1", COUNT, "«¦depends_on = [terraform_data.b]»")],
  ["the edit switches it on", OFF + holder("a", "«1¦2»", "count = «¦!»var.on ? 1 : 0")],
  ["a file gives the values", `${OFF}${holder("a", "«1¦2»", COUNT)}#- terraform.tfvars\nname = "b"\n`],
])("nothing is said where %s", (_, fixture) => expect(notesOn(fixture)).toEqual([]));
