/** The outputs that one stack reads of another, also through locals and modules. */
import { describe, expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { rename } from "../../src/features/names/rename";
import { checkFindings, findingsOf, open, ROOT } from "../support/fixture";
import { owner, readerOf, short } from "./linked-stacks";

test("a missing output is found through a local and in a module, and not where it is guarded", () => {
  checkFindings(`
    #- net/main.tf
    output "id" { value = 1 }
    #- app/main.tf
    module "m" { source = "../m" }
    #- m/main.tf
    data "terraform_remote_state" "r" {
      backend  = "local"
      config   = { path = "../net/terraform.tfstate" }
      defaults = { zone = 1 }
    }
    locals {
      net  = data.terraform_remote_state.r.outputs
      fine = [local.net.id, local.net.zone, try(local.net.a, 1), lookup(local.net, "b", 1)]
      bad  = local.net.ids
      #                ^^^ stack-output-missing
    }
    resource "terraform_data" "off" {
      count = 0
      input = local.net.c
    }
  `);
});

describe("outputs that are handed through a module", () => {
  const ALL = "data.terraform_remote_state.r.outputs";
  const call = (...lines) => `module "m" {\nsource = "./m"\n${lines.join("\n")}\n}\n`;
  const reads = (value) => `output "o" { value = ${value} }\n`;
  const inward = (variable, value, ...more) => ({
    "app/main.tf": readerOf("net") + call(`net = ${ALL}`, ...more),
    "app/m/main.tf": `variable "net" { ${variable} }\n${reads(value)}`,
  });
  const outward = (value, ...more) => ({
    "app/main.tf": call(...more) + reads(value),
    "app/m/main.tf": `${readerOf("net")}output "all" { value = ${ALL} }\n`,
  });
  const withNet = (files) => ({ "net/main.tf": owner(""), ...files });

  test.each([
    ["into a variable", inward("", "var.net.ids"), ["app/m/main.tf"]],
    ["into one of any type", inward("type = any", 'var.net["ids"]'), ["app/m/main.tf"]],
    ["out of a call", outward("module.m.all.ids"), ["app/main.tf"]],
    ["out of a call that is read by key", outward('module.m["all"].ids'), ["app/main.tf"]],
    ["out by key to a read that is right", outward('module.m["all"].id'), []],
    ["to a read that is right", inward("", "var.net.id"), []],
    ["out to a read that is right", outward("module.m.all.id"), []],
    ["past a call that is read by key", outward('module.m["other"].all'), []],
    ["to a guarded read", inward("", "try(var.net.ids, 1)"), []],
    ["into a type that adds it", inward("type = object({ ids = optional(string) })", "var.net.ids"), []],
    ["into a call without instances", inward("", "var.net.ids", "count = 0"), []],
    ["out of one of several instances", outward("module.m[0].all.id", "count = 1"), []],
  ])("%s", (_, files, paths) =>
    expect(findingsOf(withNet(files)).map(({ code, place }) => `${short(place.path)} ${code}`)).toEqual(
      paths.map((path) => `${path} stack-output-missing`),
    ),
  );

  const viaLocal = (text) => ({ "app/main.tf": `${readerOf("net")}locals {\n  net = ${ALL}\n}\n${text}` });

  test.each([
    ["into a module", inward("", "var.net.id")],
    ["out of a module", outward("module.m.all.id")],
    ["through a local to a module out of sight", viaLocal('module "m" {\nsource = "a/b/c"\nnet = local.net\n}\n')],
    ["to a computed key", viaLocal(`variable "k" {}\n${reads("local.net[var.k]")}`)],
  ])("are not renamed when they go %s, in a stack that nothing has read yet", (_, files) => {
    const { workspace } = open(withNet(files));
    const renamed = () => rename(workspace, `${ROOT}/net/main.tf`, { line: 3, character: 9 }, "other");
    expect(renamed).toThrow(/app passes on all outputs/);
  });

  test("a local that stands for them is completed", () => {
    const { workspace, cursor } = open(
      `#- net/main.tf\n${owner("")}#- app/main.tf\n${viaLocal(reads("local.net.$0"))["app/main.tf"]}`,
    );
    expect(JSON.stringify(completionAt(workspace, cursor.path, cursor.position))).toContain('"label":"id"');
  });

  test("a stack that names only other outputs is not loaded", () => {
    const { workspace } = open(withNet(viaLocal(reads(`[local.net.a, local.net["b"], ${ALL}.c]`))));
    expect(workspace.stacks.linksTo(`${ROOT}/net`, ["id"])).toEqual([]);
  });
});
