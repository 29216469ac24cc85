import { describe, expect, test } from "vitest";
import { block, dependency, holds, listed, output, source } from "./listed-plans";

describe("a unit", () => {
  const [LOCAL, REMOTE] = [source("../m"), source("tfr:///a/b/aws?version=1.0.0")];
  const takes = (name) => `${dependency(name)}inputs = { id = dependency.${name}.outputs.id }`;
  const units = (net, app = LOCAL + takes("net")) => ({
    "m/main.tf": `variable "id" {}\n${output("var.id")}`,
    "net/terragrunt.hcl": net,
    "app/terragrunt.hcl": app,
    "web/terragrunt.hcl": LOCAL + takes("app"),
  });

  test.each([
    ["a source out of sight", REMOTE, REMOTE + takes("net")],
    ["all outputs at once", LOCAL, `${LOCAL}${dependency("net")}inputs = dependency.net.outputs`],
    [
      "a file that it reads",
      LOCAL,
      `${LOCAL}inputs = { id = read_terragrunt_config("../needs/net.hcl").dependency.net.outputs.id }`,
    ],
  ])("hands a change on through %s", (_, net, app) => {
    const files = { ...units(`${net}inputs = { id = 1 }`, app), "needs/net.hcl": dependency("net") };
    expect(listed(files, { "net/terragrunt.hcl": `${net}inputs = { id = 2 }` })).toBe("app net web");
  });

  test.each([
    ['inputs = { id = file("../config/${get_env("ENV")}.yaml") }', "config/dev.yaml", "app net web"],
    ['inputs = { id = sops_decrypt_file(find_in_parent_folders("s.yaml")) }', "s.yaml", "app net web"],
    ['inputs = { id = "${get_repo_root()}/src" }', "src/a.py", "app net web"],
    ['iam_role = file("../role.txt")', "role.txt", "net"],
    [
      block('generate "p"', 'path = "p.txt"', 'contents = templatefile("../p.tpl", { a = get_env("A") })'),
      "p.tpl",
      "app net web",
    ],
    ['inputs = { id = templatefile("../p.tpl", { a = get_env("A") }) }', "p.tpl", "app net web"],
    ["locals { top = get_repo_root() }\ninputs = { id = basename(get_terragrunt_dir()) }", "net/README.md", ""],
  ])("with %s follows %s", (text, path, expected) => {
    expect(listed({ ...units(LOCAL + text), [path]: "1" }, { [path]: "2" })).toBe(expected);
  });

  test("follows a variable file that its arguments pass", () => {
    const passes = block('extra_arguments "v"', 'commands = ["plan"]', 'arguments = ["-var-file=../all.tfvars"]');
    expect(listed(units(source("../m", passes)), { "all.tfvars": "id = 1" })).toBe("app net web");
  });

  test("gives its own files to its module", () => {
    const files = { "m/main.tf": holds('file("a.json")'), "a/terragrunt.hcl": LOCAL, "b/terragrunt.hcl": LOCAL };
    expect(listed(files, { "a/a.json": "1" })).toBe("a");
    expect(listed({ "a/terragrunt.hcl": REMOTE }, { "a/a.json": "1" })).toBe("a");
  });

  test("follows the block of the stack file that makes it, and what that reads", () => {
    const made = (name, ref, value) =>
      block(
        `unit "${name}"`,
        `source = "git::https://example.com/units.git//a?ref=${ref}"`,
        `path = "${name}"`,
        `values = { n = ${value} }`,
      );
    const shared = 'read_terragrunt_config("../all.hcl").locals.n';
    const stack = (ref) => ({ "live/terragrunt.stack.hcl": made("a", ref, 1) + made("b", "v1", shared) });
    const files = { ...stack("v1"), "all.hcl": "locals { n = 1 }" };
    expect(listed(files, stack("v2"))).toBe("live/.terragrunt-stack/a");
    expect(listed(files, { "all.hcl": "locals { n = 2 }" })).toBe("live/.terragrunt-stack/b");
  });
});

describe("among many units", () => {
  const inputs = (value, own = source("../../m")) =>
    `${own}include { path = "../../root.hcl" }\ninputs = { id = ${value} }`;
  const both = (value, root = "", own?: string) => ({
    "m/main.tf": `variable "id" {}\n${output("var.id")}`,
    "root.hcl": root,
    "dev/a/terragrunt.hcl": inputs(value.replace("ENV", "dev"), own),
    "prod/a/terragrunt.hcl": inputs(value.replace("ENV", "prod"), own),
  });

  test("a shared file lists those whose values change", () => {
    const all = (n) => ({ "all.hcl": `locals {\ndev = 1\nprod = ${n}\n}` });
    const value = 'read_terragrunt_config("../../all.hcl").locals.ENV';
    for (const own of [undefined, source("tfr:///a/b/aws?version=1.0.0")])
      expect(listed({ ...both(value, "", own), ...all(1) }, all(2))).toBe("prod/a");
  });

  test.each([
    ["an input that no module takes", "inputs = { other = 1 }", ""],
    ["a setting", 'iam_role = "a"', "dev/a prod/a"],
    ["a mistake", "locals {", "dev/a prod/a"],
  ])("%s in an included file", (_, text, expected) => {
    expect(listed(both("1"), { "root.hcl": text })).toBe(expected);
  });

  test("a word in an included file does not name the folder beside it", () => {
    expect(listed(both("1", 'locals { live = ["prod"] }'), { "prod/notes.txt": "" })).toBe("");
  });

  test("a path that is handed on counts, although the unit only looks for it", () => {
    const files = { ...both('concat([find_in_parent_folders("ENV.txt")])'), "dev.txt": "", "prod.txt": "" };
    expect(listed(files, { "prod.txt": "2" })).toBe("prod/a");
  });

  test("a file at an open path is for the folder that it is named after", () => {
    const files = { ...both('file("../../${get_env("E")}.yaml")'), "dev.yaml": "", "prod.yaml": "" };
    const shared = both("1", 'inputs = { all = read_tfvars_file("../../${get_env("E")}.tfvars") }');
    expect(listed({ ...shared, "dev.tfvars": "" }, { "prod.tfvars": "a = 1" })).toBe("prod/a");
    expect(listed({ ...shared, "dev.tfvars": "" }, { "dev.tfvars": "# Why." })).toBe("");
    expect(listed(files, { "prod.yaml": "a: 1" })).toBe("prod/a");
    expect(listed(files, { "qa.yaml": "a: 1" })).toBe("dev/a prod/a");
  });

  test.each([
    'optional_var_files = ["../../env/${get_env("E")}/all.tfvars"]',
    'arguments = ["-var-file=../../env/${get_env("E")}/all.tfvars"]',
  ])("a variable file at an open path is for the modules that take what differs: %s", (line) => {
    const path = "env/x/all.tfvars";
    const passes = block('extra_arguments "v"', 'commands = ["plan"]', line);
    const files = { ...both("1", "", source("../../m", passes)), [path]: "id = 1\nother = 1" };
    const remote = { ...files, "dev/a/terragrunt.hcl": source("tfr:///a/b/aws?version=1.0.0", passes) };
    expect(listed(files, { [path]: "id = 1\nother = 2" })).toBe("");
    expect(listed(remote, { [path]: "id = 1\nother = 2" })).toBe("dev/a");
    expect(listed({ ...files, "m/more.tofu": 'variable "other" {}' }, { [path]: "id = 1\nother = 2" })).toBe(
      "dev/a prod/a",
    );
    for (const text of ["id = 2\nother = 1", "other = 1", "id = 1\nother = [", undefined])
      expect(listed(files, { [path]: text })).toBe("dev/a prod/a");
  });

  test("a module reaches those that may run it", () => {
    const files = both("1", "", source('${get_env("E") == "a" ? "git::https://example.com/m.git" : "../../m"}'));
    expect(listed(files, { "m/more.tf": holds(1) })).toBe("dev/a m prod/a");
    expect(listed(files, { "m/README.md": "" })).toBe("");
  });
});
