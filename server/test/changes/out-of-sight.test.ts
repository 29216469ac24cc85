import { describe, expect, test } from "vitest";
import { block, chainTo, changeAt, changesFor, holder, predictionFor, resource } from "./predicted";

const HIDDEN = 'variable "env" {}\nvariable "other" {}\nvariable "names" {}\ndata "aws_region" "here" {}\n';
const bucket = (name, ...lines) => HIDDEN + resource("aws_s3_bucket.a", `bucket = ${name}`, ...lines);

describe("the same expression is the same value", () => {
  test.each([
    ['"${var.env}-logs"', 'format("%s-logs", var.env)'],
    ['"${var.env}-${var.other}"', 'join("-", [var.env, var.other])'],
    ["lower(terraform.workspace)", "lower( (terraform.workspace) )"],
    ['lower("${var.env}-Logs")', '"${lower(var.env)}-logs"'],
    ["var.names.first", 'var.names["first"]'],
    ["[for name in var.names : upper(name)][0]", "[for each in var.names : upper(each)][0]"],
    ["lower(var.names.first)", 'lower(try(var.names.first, "a"))'],
    ["data.aws_region.here.name", "data.aws_region.here.region"],
    ['{ a = "x", b = "y" }[var.env]', '{ a = "x", b = "y", c = "z" }[var.env]'],
  ])("%s and %s", (old, fresh) => expect(changesFor(bucket(`«${old}¦${fresh}»`))).toEqual([]));

  test("a new try keeps the instances, and counts only where its first argument may have failed", () => {
    expect(changesFor(bucket("each.key", "for_each = «var.names.all¦try(var.names.all, {})»"))).toEqual([
      "perhaps create aws_s3_bucket.a",
    ]);
    for (const name of [
      '«var.names.first¦try(var.names.last, "a")»',
      'try(«var.names.first¦try(var.names.first, "a")», "b")',
    ])
      expect(changesFor(bucket(name))).toEqual(["perhaps replace aws_s3_bucket.a"]);
  });

  test("through a new local, a renamed data source and a new module", () => {
    const name = '"${var.env}-${data.aws_caller_identity.«me¦self».account_id}"';
    const call = block('module "m"', 'source = "./m"', "name = local.name");
    const moved = block("moved", "from = aws_s3_bucket.a", "to = module.m.aws_s3_bucket.a");
    const fixture = `${HIDDEN}data "aws_caller_identity" "«me¦self»" {}
«resource "aws_s3_bucket" "a" { bucket = ¦locals { name = »${name} }
«¦${call}${moved}»#- m/main.tf
variable "name" { type = string }
${resource("aws_s3_bucket.a", "bucket = var.name")}`;
    expect(changesFor(fixture)).toEqual(["move module.m.aws_s3_bucket.a from aws_s3_bucket.a"]);
  });

  test("an attribute that is known to be the id", () => {
    const policy = resource("aws_s3_bucket_policy.a", "bucket = aws_s3_bucket.a.«id¦bucket»");
    expect(changesFor(bucket("var.env") + policy)).toEqual([]);
  });
});

describe("certain although out of sight", () => {
  test("a slice has as many members as its bounds say", () => {
    const zones = "locals { zones = slice(var.names, 0, «3¦2») }\n";
    expect(changesFor(zones + bucket("local.zones[count.index]", "count = length(local.zones)"))).toEqual([
      "destroy aws_s3_bucket.a[2]",
    ]);
    expect(changesFor(bucket('"a"', "count = length(try(slice(var.names, 0, «3¦2»), []))"))).toEqual([
      "perhaps destroy aws_s3_bucket.a",
    ]);
  });

  test.each([
    ['«md5(random_id.a.hex)¦"logs"»', "replace"],
    ["upper(random_id.«a¦b».hex)", "replace"],
    ["«random_id.a.hex¦lower(random_id.a.hex)»", "perhaps replace"],
  ])("a random value equals nothing else: %s", (name, action) => {
    const ids = ["a", "b"].map((each) => resource(`random_id.${each}`, "byte_length = 8")).join("");
    expect(changesFor(ids + bucket(name))).toEqual([`${action} aws_s3_bucket.a`]);
  });

  test.each([
    '"${var.env}-«logs¦audit»"',
    '"«¦new-»${var.env}"',
    '"${var.env}${var.other}«¦${md5(var.env)}»"',
    'var.env == "prod" ? "«a¦b»" : "«c¦d»"',
  ])("%s", (name) => expect(changesFor(bucket(name))).toEqual(["replace aws_s3_bucket.a"]));
});

describe("perhaps, and why", () => {
  test.each(["«var.env¦var.other»", "«var.env¦lower(var.env)»", '{ dev = "a", prod = "«b¦c»" }[var.env]'])(
    "%s",
    (name) => {
      const fixture = bucket(name) + holder("reader", "aws_s3_bucket.a.arn");
      expect(changesFor(fixture)).toEqual(["perhaps replace aws_s3_bucket.a", "perhaps replace terraform_data.reader"]);
      expect(changeAt(fixture, "aws_s3_bucket.a").doubt).toMatch(/value of bucket is out of sight/);
    },
  );

  test("a block whose keys are out of sight may have no instances", () => {
    const fixture = bucket('"«a¦b»-${each.key}"', "for_each = var.names");
    expect(changesFor(fixture)).toEqual(["perhaps replace aws_s3_bucket.a"]);
    expect(changeAt(fixture, "aws_s3_bucket.a").doubt).toMatch(/may have no instances/);
  });

  test("a move of one key warns that there may be others", () => {
    const moved = block("moved", "from = aws_s3_bucket.a[0]", "to = aws_s3_bucket.a");
    const fixture = `${bucket('"a"', "«count = length(var.names)¦»")}«¦${moved}»`;
    expect(changeAt(fixture, "aws_s3_bucket.a").doubt).toMatch(/any other is destroyed/);
  });

  test.each([
    "{ dev = { a = 1 }, prod = { a = 1«¦, b = 2» } }[var.env]",
    "merge(var.names, { a = 1«¦, b = 2» })",
    "lookup({ prod = { a = 1«¦, b = 2» } }, var.env, {})",
    "{ for key, on in { a = var.env«¦, b = var.other» } : key => 1 if on }",
  ])("a key that is only added destroys nothing, and one that goes may: %s", (keys) => {
    const repeated = (text) => changesFor(bucket("each.key", `for_each = ${text}`));
    expect(repeated(keys)).toEqual(["perhaps create aws_s3_bucket.a"]);
    expect(repeated(keys.replace(/«¦(.*)»/, "«$1¦»"))).toEqual(["perhaps destroy aws_s3_bucket.a"]);
  });

  test("other keys may destroy, and other values under the same keys do not", () => {
    const repeated = (keys) => changesFor(bucket("each.key", `for_each = ${keys}`));
    expect(repeated("«var.names¦var.other»")).toEqual(["perhaps destroy aws_s3_bucket.a"]);
    expect(repeated("{ for name in var.names : name => «1¦2» }")).toEqual([]);
  });
});

describe("a module out of sight", () => {
  const call = (...lines) => HIDDEN + block('module "vpc"', 'source = "acme/vpc/aws"', ...lines);
  const unseenFor = (fixture) => predictionFor(fixture).unseen.map(({ message }) => message.split(",")[0]);

  test.each([
    ['version = "«1¦2».0.0"', "The version of module.vpc changes"],
    ['cidr = "«a¦b»"', "The input cidr of module.vpc changes"],
    ["cidr = «var.env¦var.other»", "The input cidr of module.vpc may change"],
  ])("names the edit %s", (line, expected) => {
    expect(unseenFor(call(line))).toEqual([expected]);
    expect(changesFor(call(line))).toEqual([]);
  });

  test("names an input that a replacement reaches", () => {
    expect(unseenFor(call("key = terraform_data.a.id") + holder("a", "«1¦2»"))).toEqual([
      "The input key of module.vpc changes",
    ]);
  });

  test("is silent about an input that is only respelled", () => {
    expect(predictionFor(call('name = «"${var.env}-a"¦format("%s-a", var.env)»'))).toMatchObject({
      changes: [],
      unseen: [],
    });
  });

  test("is perhaps destroyed with its call", () => {
    expect(changesFor(`${holder("a", "1")}«${call()}¦»`)).toEqual(["perhaps destroy module.vpc"]);
  });
});

describe("no sensitive value is shown", () => {
  const SECRET = '"«old¦new»-s3cret"';
  const variable = (...lines) => block('variable "key"', ...lines);

  test.each([
    ["a default", variable("sensitive = true", `default = ${SECRET}`) + holder("a", "upper(var.key)")],
    ["a variable file", `${variable("sensitive = true")}${holder("a", "var.key")}#- terraform.tfvars\nkey = ${SECRET}`],
    [
      "a value that was sensitive",
      variable("sensitive = «true¦false»", `default = ${SECRET}`) + holder("a", "var.key"),
    ],
    ["a call of sensitive()", holder("a", `sensitive(${SECRET})`)],
    ["an argument that the provider hides", resource("aws_db_instance.a", `password = ${SECRET}`)],
    [
      "a reader of one",
      resource("aws_db_instance.a", `password = ${SECRET}`) + holder("a", "aws_db_instance.a.password"),
    ],
    ["a type without a schema", resource("acme_thing.a", `token = ${SECRET}`)],
    [
      "a module's sensitive output",
      `${block('module "m"', 'source = "./m"')}${holder("a", "module.m.key")}#- m/main.tf\n${block('output "key"', "sensitive = true", `value = ${SECRET}`)}`,
    ],
  ])("%s", (_, fixture) => {
    const prediction = predictionFor(fixture);
    expect(prediction.changes).not.toEqual([]);
    expect(JSON.stringify(prediction)).not.toMatch(/s3cret/i);
  });

  test("any other value is", () => {
    expect(chainTo(holder("a", SECRET), "terraform_data.a").join()).toMatch(/from "old-s3cret" to "new-s3cret"/);
  });
});
