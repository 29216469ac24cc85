import { describe, expect, test } from "vitest";
import { checkOffer, offerIdsAt, picked } from "../../support/small-refactorings";

const inResource = (body, rest = "") => `variable "v" {}\nresource "terraform_data" "a" {\n${body}\n}\n${rest}`;
const flat = ({ refused, files }, path = "main.tf") => refused ?? files[path].replace(/\s+/g, " ");

describe("extracting", () => {
  test.each([
    [inResource('input = $0upper("a")$1', "locals { x = 1 }"), 'locals { x = 1 a_input = upper("a") }'],
    ['locals { x = [$0upper("a")$1] }', 'locals { x = [local.x_item] x_item = upper("a") }'],
  ])("a block of locals on one line is opened up in %j", (fixture, text) =>
    expect(flat(picked(fixture, "extract-local"))).toContain(text),
  );

  test("a local stands for every equal expression, whatever its layout", () =>
    checkOffer(
      "extract-local-all",
      `
      variable "env" {}

      # The first.
      resource "terraform_data" "app" {
        input = { bucket = $0lower("\${var.env}-logs")$1 }
      }
      #- other.tf
      output "name" {
        value = "s3://\${lower(
          "\${var.env}-logs",
        )}"
      }

      output "shadowed" {
        value = [for var in [{ env = "x" }] : lower("\${var.env}-logs")]
      }`,
      `
      variable "env" {}

      locals {
        bucket = lower("\${var.env}-logs")
      }

      # The first.
      resource "terraform_data" "app" {
        input = { bucket = local.bucket }
      }
      #- other.tf
      output "name" {
        value = "s3://\${local.bucket}"
      }

      output "shadowed" {
        value = [for var in [{ env = "x" }] : lower("\${var.env}-logs")]
      }`,
    ));

  test("a local goes above the local that reads it, and takes a free name", () =>
    checkOffer(
      "extract-local",
      `
      locals {
        size_max = 1
        # In gigabytes.
        size = 2 * ($0max(1, 2)$1)
      }`,
      `
      locals {
        size_max   = 1
        size_max_2 = max(1, 2)
        # In gigabytes.
        size = 2 * local.size_max_2
      }`,
    ));

  test("a local with the same value is used, and the start of a longer reference counts", () => {
    const result = picked(inResource("input = $0var.v.net$1.id", "locals {\n  net = var.v.net\n}"), "use-local");
    expect(flat(result)).toContain("input = local.net.id } locals { net = var.v.net }");
  });

  test("a variable gets a type and a default, and no name that a variable file sets", () =>
    checkOffer(
      "extract-variable",
      `
      resource "terraform_data" "zone" {
        for_each = toset($0["a", "b"]$1)
      }
      #- terraform.tfvars
      zone_items = 1`,
      `
      resource "terraform_data" "zone" {
        for_each = toset(var.zone_items_2)
      }
      #- variables.tf
      variable "zone_items_2" {
        type    = list(string)
        default = ["a", "b"]
      }`,
    ));

  test("a tuple whose type can be seen is not converted", () => {
    const result = picked(inResource('input = var.v == $0["a"]$1'), "extract-variable");
    expect(flat(result)).toContain("type = any");
  });

  test.each([
    "for_each = var.v\ninput = $0upper(each.key)$1",
    "count = 2\ninput = $0count.index + 1$1",
    "input = [for x in var.v : $0upper(x)$1]",
    'input = "%{for x in var.v}${$0upper(x)$1}%{endfor}"',
    'dynamic "d" {\nfor_each = var.v\niterator = it\ncontent {\nx = $0it.value$1\n}\n}',
    'provisioner "local-exec" {\ncommand = $0self.id$1\n}',
    'provisioner "local-exec" {\nwhen = destroy\ncommand = $0"ls"$1\n}',
    "lifecycle {\nprevent_destroy = $0true$1\n}",
    "depends_on = $0[]$1",
  ])("nothing is offered in %j", (body) => expect(offerIdsAt(inResource(body))).toEqual([]));

  test.each([
    'variable "v" {\ndefault = $0"a"\n}',
    'module "m" {\nsource = $0"./m"\n}',
    'terraform {\nrequired_version = $0">= 1"\n}',
    'check "c" {\ndata "http" "h" {}\nassert {\ncondition = $0data.http.h.ok$1\n}\n}',
  ])("nothing is offered in %j", (text) => expect(offerIdsAt(text)).toEqual([]));

  test("an equal expression stays where Terraform wants a constant", () => {
    const text = flat(
      picked(inResource("input = [$0true, true]\nlifecycle {\nprevent_destroy = true\n}"), "extract-local-all"),
    );
    expect(text).toContain("input = [local.a_input_item, local.a_input_item] lifecycle { prevent_destroy = true }");
  });

  test.each([
    ["input = try($0var.v.name$1, null)", /try or can/],
    ['provisioner "local-exec" {\ncommand = $0terraform_data.a.id$1\n}', /cycle/],
    ['input = [for local in var.v : $0upper("a")$1]', /hide the new reference/],
  ])("it is refused in %j", (body, why) => expect(picked(inResource(body), "extract-local").refused).toMatch(why));

  test.each([
    ["input = var.v == null ? null : $0var.v.name$1", /every plan/],
    ["count = var.v == null ? 0 : 1\ninput = $0var.v.name$1", /every plan/],
    ['provisioner "local-exec" {\ncommand = $0uuid()$1\n}', /called once/],
  ])("it needs a review in %j", (body, what) =>
    expect(picked(inResource(body), "extract-local").reviews).toContainEqual(expect.stringMatching(what)),
  );
});

describe("inlining", () => {
  const inlined = (value, reader) =>
    picked(inResource(`input = ${reader}`, `locals {\n$0x = ${value}\n}`), "inline-local");

  test.each([
    ["var.v + 1", "local.x * 2", "(var.v + 1) * 2"],
    ["var.v * 2", "local.x + 1", "var.v * 2 + 1"],
    ["var.v - 1", "2 - local.x", "2 - (var.v - 1)"],
    ["var.v == 1", "!local.x", "!(var.v == 1)"],
    ["var.v ? 1 : 2", "max(local.x)", "max(var.v ? 1 : 2)"],
    ["var.v ? [1] : [2]", "local.x[0]", "(var.v ? [1] : [2])[0]"],
    ["var.v[*].id", "local.x[0]", "(var.v[*].id)[0]"],
    ["var.v.a", "local.x.b", "var.v.a.b"],
    ['"name"', "{ (local.x) = 1 }", "{ name = 1 }"],
    ["var.v", "{ (local.x) = 1 }", "{ (var.v) = 1 }"],
    ['"${var.v}-app"', '"${local.x}-db"', '"${var.v}-app-db"'],
    ['"$"', '"${local.x}{a}"', '"${"$"}{a}"'],
    ["80", '"host:${local.x}"', '"host:80"'],
    ['"a\\tb"', "<<EOT\n${local.x}!\nEOT", '<<EOT ${"a\\tb"}! EOT'],
    ["<<EOT\na\nEOT", "upper(local.x)", "upper(<<EOT a EOT )"],
    ["<<EOT\na\nEOT", "{ a = local.x, b = 1 }", "{ a = (<<EOT a EOT ), b = 1 }"],
  ])("%j in %j gives %j", (value, reader, expected) => {
    expect(flat(inlined(value, reader))).toBe(`variable "v" {} resource "terraform_data" "a" { input = ${expected} } `);
  });

  test("its comments go to the reader, and a heredoc is indented for its new place", () =>
    checkOffer(
      "inline-local",
      `
      locals {
        # Runs at boot.
        script = <<-EOT
          echo a
            echo b
        EOT
      }

      resource "terraform_data" "a" {
        input = {
          script = local.scr$0ipt
        }
      }`,
      `
      resource "terraform_data" "a" {
        # Runs at boot.
        input = {
          script = <<-EOT
            echo a
              echo b
          EOT
        }
      }`,
    ));

  test("one read can be inlined alone", () => {
    const text = flat(picked("locals {\n  a = 1\n  b = [local.$0a, local.a]\n}", "inline-here"));
    expect(text).toBe("locals { a = 1 b = [1, local.a] } ");
  });

  test.each([
    ["var.v", "[for var in [1] : local.x]", /loop variable/],
    ["uuid()", "[local.x, local.x]", /another result/],
    ["var.v", "1\ndepends_on = [local.x]", /by its name/],
    ["true", '1\nlifecycle {\nprecondition {\ncondition = local.x\nerror_message = "m"\n}\n}', /read nothing/],
  ])("%j in %j is refused", (value, reader, why) => expect(inlined(value, reader).refused).toMatch(why));

  test.each([
    ["a.tf.json", '{"output": {"o": {"value": "${local.x}"}}}', /JSON/],
    ["a_override.tf", "locals {\n x = 2\n}", /overridden/],
    ["a.tftest.hcl", 'run "r" {\nassert {\ncondition = local.x == 1\n}\n}', /by its name/],
  ])("it is refused where %s names the local", (path, text, why) => {
    expect(picked(`locals {\n  $0x = 1\n}\n#- ${path}\n${text}`, "inline-local").refused).toMatch(why);
  });
});

describe("exposing", () => {
  const nested = (inner, repetition = "") =>
    `module "app" {\n  source = "./app"\n${repetition}}\n#- app/main.tf\n${inner}`;

  test("a value becomes an output of each module above it", () =>
    checkOffer(
      "expose",
      `
      module "app" {
        source   = "./app"
        for_each = toset(["a"])
      }
      #- app/main.tf
      module "db" {
        source = "./db"
        count  = 2
      }

      output "first" {
        value = 1
      }
      #- app/db/main.tf
      resource "aws_db_instance" "main" {
        $0engine = "postgres"
      }`,
      `
      #- outputs.tf
      output "app_db_instance_engine" {
        value = { for key, instance in module.app : key => instance.db_instance_engine }
      }
      #- app/main.tf
      module "db" {
        source = "./db"
        count  = 2
      }

      output "first" {
        value = 1
      }

      output "db_instance_engine" {
        value = module.db[*].db_instance_engine
      }
      #- app/db/outputs.tf
      output "db_instance_engine" {
        value = aws_db_instance.main.engine
      }`,
    ));

  test("an output is passed on with its description, and a call that is switched on gives one value", () => {
    const fixture = nested('output "$0url" {\ndescription = "Where."\nvalue = 1\n}', "count = true ? 1 : 0\n");
    expect(flat(picked(fixture, "expose"), "outputs.tf")).toBe(
      'output "app_url" { description = "Where." value = one(module.app[*].url) } ',
    );
  });

  test.each([
    'resource "random_password" "db" {}\nlocals {\n  $0key = upper(random_password.db.result)\n}',
    'variable "v" {\n  sensitive = true\n  default = 1\n}\nlocals {\n  all = [$0var.v]\n}',
  ])("a sensitive value is marked in %j", (inner) => {
    expect(flat(picked(nested(inner), "expose"), "outputs.tf")).toContain("sensitive = true");
  });

  test("an ephemeral value stops below the root", () => {
    const inner = 'variable "v" {\n  ephemeral = true\n  default = 1\n}\nlocals {\n  $0x = var.v\n}';
    const result = picked(nested(inner), "expose");
    expect(flat(result, "app/outputs.tf")).toContain("ephemeral = true");
    expect(result.files["outputs.tf"]).toBeUndefined();
    expect(picked(inner, "expose").refused).toMatch(/no ephemeral output/);
  });

  test("one root of several can be picked", () => {
    const call = 'module "m" {\n  source = "../m"\n}';
    const { files } = picked(
      `#- a/main.tf\n${call}\n#- b/main.tf\n${call}\n#- m/main.tf\nlocals {\n  $0x = 1\n}`,
      "expose:../b",
    );
    expect(Object.keys(files).filter((path) => path.endsWith("outputs.tf"))).toEqual(["m/outputs.tf", "b/outputs.tf"]);
  });
});
