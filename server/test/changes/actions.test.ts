import { describe, expect, test } from "vitest";
import { block, chainTo, changeAt, changesFor, holder, resource } from "./predicted";

const moved = (from, to) => `«¦${block("moved", `from = ${from}`, `to = ${to}`)}»`;
const lifecycle = (line) => `lifecycle { ${line} }`;
const BYSTANDER = holder("bystander", '"same"');

describe("addresses", () => {
  test("a new name is a destruction and a creation, unless a moved block follows it", () => {
    const renamed = BYSTANDER + holder("«a¦b»", '"x"') + holder("reader", "terraform_data.«a¦b».id");
    expect(changesFor(renamed)).toEqual([
      "destroy terraform_data.a",
      "create terraform_data.b",
      "replace terraform_data.reader",
    ]);
    expect(changesFor(renamed + moved("terraform_data.a", "terraform_data.b"))).toEqual([
      "move terraform_data.b from terraform_data.a",
    ]);
  });

  test("moves chain in any order, and what moves can still be replaced", () => {
    const moves = moved("terraform_data.b", "terraform_data.c") + moved("terraform_data.a", "terraform_data.b");
    expect(changesFor(holder("«a¦c»", '"«x¦y»"') + moves)).toEqual(["replace terraform_data.c from terraform_data.a"]);
  });

  test("an instance gets its new key before its block gets a new name", () => {
    const moves =
      moved("terraform_data.a", "terraform_data.b") + moved('terraform_data.a["x"]', 'terraform_data.a["y"]');
    expect(changesFor(holder("«a¦b»", "1", 'for_each = toset(["«x¦y»"])') + moves)).toEqual([
      'move terraform_data.b["y"] from terraform_data.a["x"]',
    ]);
  });

  test("a move to another type is up to the provider, and keeps the id", () => {
    const address = "«null_resource¦terraform_data».a";
    const fixture = `resource "«null_resource¦terraform_data»" "a" { triggers«¦_replace» = { a = "b" } }\n`;
    expect(
      changesFor(fixture + holder("reader", `${address}.id`) + moved("null_resource.a", "terraform_data.a")),
    ).toEqual(["perhaps move terraform_data.a from null_resource.a"]);
  });

  test.each([
    ["{ a = 1 }", "{ a = 1 }"],
    ['{ a = "b" }', '["b"]'],
    ['{ a = "b" }', '{ a = "c" }'],
  ])("triggers = %s, moved to triggers_replace = %s, replaces", (before, after) => {
    const fixture = `«${resource("null_resource.a", `triggers = ${before}`)}¦${holder("a", after)}»`;
    expect(changesFor(fixture + moved("null_resource.a", "terraform_data.a"))).toEqual([
      "replace terraform_data.a from null_resource.a",
    ]);
  });

  test("a move to an address that is deployed is not made, and the chain says so", () => {
    const fixture = `«${holder("a", "1")}¦»${holder("b", "2")}${moved("terraform_data.a", "terraform_data.b")}`;
    expect(chainTo(fixture, "terraform_data.a").at(-1)).toBe(
      "main.tf:4 This block does not move terraform_data.a, because terraform_data.b is deployed already.",
    );
  });

  test("a resource that gains count moves by itself, and a call does not", () => {
    const call = block('module "m"', 'source = "./m"', "«¦count = 1»");
    expect(changesFor(`${holder("a", '"x"', "«¦count = 1»")}${call}#- m/main.tf\n${holder("b", '"x"')}`)).toEqual([
      "destroy module.m.terraform_data.b",
      "create module.m[0].terraform_data.b",
      "move terraform_data.a[0] from terraform_data.a",
    ]);
  });

  test("an item that leaves a list shifts the counted instances, and not the keyed ones", () => {
    const fixture =
      'locals { names = ["a", «"b", ¦»"c"] }\n' +
      holder("counted", "local.names[count.index]", "count = length(local.names)") +
      holder("keyed", "each.key", "for_each = toset(local.names)");
    expect(changesFor(fixture)).toEqual([
      "replace terraform_data.counted[1]",
      "destroy terraform_data.counted[2]",
      'destroy terraform_data.keyed["b"]',
    ]);
  });

  test.each([
    [false, "forget"],
    [true, "destroy"],
  ])("a removed block with destroy = %s gives %s", (destroy, action) => {
    const removed = block("removed", "from = terraform_data.a", lifecycle(`destroy = ${destroy}`));
    expect(changesFor(`${BYSTANDER}«${holder("a", '"x"')}¦${removed}»`)).toEqual([`${action} terraform_data.a`]);
  });

  test("an import takes the place of a creation, and is idle for what is deployed", () => {
    const imports = ["a", "bystander"].map((name) => block("import", `to = terraform_data.${name}`, 'id = "x"'));
    expect(changesFor(`${BYSTANDER}«¦${holder("a", '"x"')}${imports.join("")}»`)).toEqual([
      "perhaps import terraform_data.a",
    ]);
  });
});

describe("chains", () => {
  const NETWORK = `
    variable "range" {}
    resource "aws_vpc" "main" { cidr_block = var.range }
    module "app" {
      source = "./app"
      vpc    = aws_vpc.main.id
    }
    resource "aws_sns_topic" "waits" { depends_on = [aws_vpc.main] }
    #- terraform.tfvars
    range = "10.«0¦1».0.0/16"
    #- app/main.tf
    variable "vpc" {}
    resource "aws_security_group" "web" { vpc_id = var.vpc }
    resource "aws_ssm_parameter" "group" { value = aws_security_group.web.id }
    resource "terraform_data" "beyond" { triggers_replace = aws_ssm_parameter.group.id }
  `;

  test("a replacement spreads through unknown ids, and stops at an update and at depends_on", () => {
    expect(changesFor(NETWORK)).toEqual([
      "replace aws_vpc.main",
      "replace module.app.aws_security_group.web",
      "update module.app.aws_ssm_parameter.group",
    ]);
  });

  test("the chain runs from the variable file into the module", () => {
    expect(chainTo(NETWORK, "module.app.aws_security_group.web")).toEqual([
      "terraform.tfvars:1 var.range is edited here.",
      'main.tf:2 cidr_block of aws_vpc.main changes from "10.0.0.0/16" to "10.1.0.0/16", which forces a replacement.',
      "main.tf:5 module.app.var.vpc passes the change on.",
      "app/main.tf:2 vpc_id of module.app.aws_security_group.web is known only after apply, which forces a replacement.",
    ]);
  });

  test("a changed YAML file replaces only what reads the changed entry", () => {
    const fixture = `
      locals { settings = yamldecode(file("\${path.module}/settings.yaml")) }
      resource "aws_s3_bucket" "a" { bucket = local.settings.a }
      resource "aws_s3_bucket" "b" { bucket = local.settings.b }
      #- settings.yaml
      a: «old¦new»
      b: same
    `;
    expect(changesFor(fixture)).toEqual(["replace aws_s3_bucket.a"]);
    expect(changeAt(fixture, "aws_s3_bucket.a")).toMatchObject({ holdsData: true, forcedBy: ["bucket"] });
    expect(chainTo(fixture, "aws_s3_bucket.a")[0]).toMatch(/reads settings.yaml, which has changed/);
  });

  test("an update keeps the id, and makes terraform_data's output unknown", () => {
    const readers = holder("by_id", "terraform_data.a.id") + holder("by_output", "terraform_data.a.output");
    expect(changesFor(resource("terraform_data.a", 'input = "«x¦y»"') + readers)).toEqual([
      "update terraform_data.a",
      "replace terraform_data.by_output",
    ]);
  });
});

describe("deferred data sources", () => {
  const called = (tag) => `
    resource "aws_vpc" "main" { tags = { team = "${tag}" } }
    resource "aws_sns_topic" "other" { display_name = "«a¦b»" }
    module "logs" {
      source     = "./logs"
      depends_on = [aws_vpc.main]
    }
    #- logs/main.tf
    data "aws_region" "here" {}
    resource "aws_cloudwatch_log_group" "app" { name = "/app/\${data.aws_region.here.region}" }
  `;

  test("a new tag on what a call depends on replaces what nobody edited", () => {
    const address = "module.logs.aws_cloudwatch_log_group.app";
    expect(changesFor(called("«a¦b»"))).toContain(`replace ${address}`);
    expect(chainTo(called("«a¦b»"), address)).toContain(
      "main.tf:5 module.logs.data.aws_region.here is read only during apply, because it waits for aws_vpc.main, which changes.",
    );
  });

  test("an unchanged target defers nothing", () => {
    expect(changesFor(called("a"))).toEqual(["update aws_sns_topic.other"]);
  });

  test.each([
    ["aws_iam_role.app.name", ["update aws_iam_role.app", "replace terraform_data.reader"]],
    ["local.name", ["update aws_iam_role.app"]],
  ])("a lookup by %s watches the resource only if it names it", (name, expected) => {
    const fixture =
      resource("aws_iam_role.app", 'name = "app"', 'description = "«a¦b»"') +
      "locals { name = aws_iam_role.app.name }\n" +
      block('data "aws_iam_role" "found"', `name = ${name}`) +
      holder("reader", "data.aws_iam_role.found.arn");
    expect(changesFor(fixture)).toEqual(expected);
  });
});

describe("lifecycle", () => {
  const EDITED = '{ one = "«a¦b»", two = "c" }';
  const BESIDE = '{ one = "a", two = "«c¦d»" }';

  test.each([
    ["null_resource", "triggers", EDITED, "all", false],
    ["null_resource", "triggers", EDITED, "[triggers]", false],
    ["null_resource", "triggers", EDITED, '[triggers["one"]]', false],
    ["null_resource", "triggers", BESIDE, '[triggers["one"]]', true],
    // Terraform's quirks: a dot names no key of a map, and an index into an object names all of it.
    ["null_resource", "triggers", EDITED, "[triggers.one]", true],
    ["terraform_data", "triggers_replace", EDITED, "[triggers_replace.one]", false],
    ["terraform_data", "triggers_replace", BESIDE, "[triggers_replace.one]", true],
    ["terraform_data", "triggers_replace", BESIDE, '[triggers_replace["one"]]', false],
    ["terraform_data", "triggers_replace", `tomap(${BESIDE})`, '[triggers_replace["one"]]', true],
  ])("%s with %s = %s and ignore_changes = %s is replaced: %s", (type, name, value, ignored, isReplaced) => {
    const fixture = resource(`${type}.a`, `${name} = ${value}`, lifecycle(`ignore_changes = ${ignored}`));
    expect(changesFor(fixture)).toEqual(isReplaced ? [`replace ${type}.a`] : []);
  });

  test.each([
    ['"x"', []],
    ['"«x¦y»"', ["replace terraform_data.a", "replace terraform_data.reader"]],
  ])("readers of an ignored argument see its new value only on a replacement: %s", (trigger, expected) => {
    const ignoring = holder("a", trigger, 'input = "«a¦b»"', lifecycle("ignore_changes = [input]"));
    expect(changesFor(ignoring + holder("reader", "terraform_data.a.input"))).toEqual(expected);
  });

  test.each([
    ['input = "«a¦b»"', "terraform_data.a", true],
    ['input = "«a¦b»"', "terraform_data.a.id", false],
    ['triggers_replace = "«a¦b»"', "terraform_data.a.id", true],
    ['input = [sensitive("a"), «"b"¦sensitive("b")»]', "terraform_data.a.input", true],
    ["count = «1¦2»", "terraform_data.a", false],
  ])("after %s, replace_triggered_by = [%s] fires: %s", (line, entry, fires) => {
    const fixture =
      resource("terraform_data.a", line) + holder("b", "1", lifecycle(`replace_triggered_by = [${entry}]`));
    expect(changesFor(fixture).includes("replace terraform_data.b")).toBe(fires);
  });

  test("create_before_destroy alone changes nothing", () => {
    expect(changesFor(holder("a", "1", `«¦${lifecycle("create_before_destroy = true")}»`))).toEqual([]);
  });
});

describe("what the provider does", () => {
  const containers = (more) => `container_definitions = jsonencode([{ name = "app", ${more} }])`;

  test.each([
    ["aws_iam_role", 'name = "«a¦b»"', "replace"],
    ["aws_iam_user", 'name = "«a¦b»"', "update"],
    ["aws_iam_role", '«¦path = "/"»', undefined],
    ["aws_iam_role", 'max_session_duration = «"7200"¦7200»', undefined],
    ["aws_ecr_repository", 'encryption_configuration { encryption_type = "«AES256¦KMS»" }', "replace"],
    ["aws_instance", 'instance_type = "«t3.micro¦g4dn.xlarge»"', "update"],
    ["aws_instance", 'instance_type = "«t3.micro¦t4g.micro»"', "replace"],
    [
      "aws_instance",
      'instance_type = { a = "t3.micro", b = "t3.«small¦large»" }[lower(terraform.workspace)]',
      "perhaps update",
    ],
    ["aws_ecs_task_definition", containers('image = "app:«1¦2»"'), "replace"],
    ["aws_ecs_task_definition", containers('image = "app:1"«¦, essential = true»'), "perhaps replace"],
    ["aws_secretsmanager_secret_version", 'secret_string = "«one¦two»"', "replace"],
    ["aws_instance", "«¦root_block_device { volume_size = 50 }»", "perhaps update"],
    ["aws_instance", "«¦root_block_device { encrypted = true }»", "perhaps replace"],
    ["aws_lb", 'subnets = ["a"«¦, "b"»]', "update"],
    ["aws_iam_policy", 'policy = jsonencode({ Action = «"s3:*"¦["s3:*"]» })', "perhaps update"],
    ["aws_iam_policy", 'policy = jsonencode({ Action = "«s3¦ec2»:*" })', "update"],
    ["acme_thing", 'name = "«a¦b»"', "perhaps replace"],
    ["acme_thing", 'name = «"a"¦lower("A")»', undefined],
  ])("%s with %s: %s", (type, line, action) => {
    expect(changesFor(resource(`${type}.a`, line))).toEqual(action ? [`${action} ${type}.a`] : []);
  });

  test("a type without data says that its provider decides", () => {
    expect(changeAt(resource("acme_thing.a", 'name = "«a¦b»"'), "acme_thing.a").doubt).toMatch(
      /provider of acme_thing/,
    );
  });
});

test("a value that is new in every plan counts once it is no longer ignored", () => {
  const ignoring = lifecycle("ignore_changes = [triggers_replace]");
  expect(changesFor(holder("a", "timestamp()", `«${ignoring}¦»`))).toEqual(["replace terraform_data.a"]);
  expect(changesFor(holder("a", '"x"', `«${ignoring}¦»`))).toEqual([]);
});

test.each([
  ["null", "{}", false],
  ['{ a = "1" }', '{ a = "1", b = null }', false],
  ['{ a = "1", b = null }', '{ a = "1" }', true],
])("triggers = %s, and then %s, replaces: %s", (before, after, isReplaced) => {
  const changes = changesFor(resource("null_resource.a", `triggers = «${before}¦${after}»`));
  expect(changes.filter((each) => each.includes("replace"))).toEqual(isReplaced ? ["replace null_resource.a"] : []);
});

test("coalesce gives its one argument that is not blank", () => {
  const reader = (other) =>
    resource("random_pet.p") + holder("a", `«random_pet.p.id¦coalesce(${other}, random_pet.p.id)»`);
  expect([reader("null"), reader('""')].flatMap(changesFor)).toEqual([]);
  expect(changesFor(reader('"x"'))).toHaveLength(1);
});

test("a repository's lifecycle policy is replaced for another rule", () => {
  const policy = "policy = jsonencode({ rules = [{ selection = { countNumber = «5¦6» } }] })";
  expect(changesFor(resource("aws_ecr_lifecycle_policy.a", 'repository = "app"', policy))).toEqual([
    "replace aws_ecr_lifecycle_policy.a",
  ]);
});

test.each([
  ["", "numeric = true", false],
  ["number = false", "numeric = false", false],
  ["", "numeric = false", true],
  ["numeric = false", "", true],
  ["number = false", "numeric = true", true],
])("a password with '%s', and then '%s', is replaced: %s", (before, after, isReplaced) => {
  const changes = changesFor(resource("random_password.a", "length = 8", `«${before}¦${after}»`));
  expect(changes).toEqual(isReplaced ? ["replace random_password.a"] : []);
});

test.each(['coalesce(random_pet.p.id, "x")', 'format("%v", random_pet.p.id)'])("%s is the random text", (value) => {
  expect(changesFor(resource("random_pet.p") + holder("a", `«random_pet.p.id¦${value}»`))).toEqual([]);
});

test("a null of another type is a change only in an argument of any type", () => {
  expect(changesFor(holder("a", "{ a = «null¦tostring(null)» }"))).toEqual(["replace terraform_data.a"]);
  expect(changesFor(holder("a", "«null¦tostring(null)»"))).toEqual(["update terraform_data.a"]);
  expect(changesFor(holder("a", '[«true ? null : "x"¦tostring(null)»]'))).toEqual([]);
  expect(changesFor(resource("random_pet.p", "prefix = «null¦tostring(null)»"))).toEqual([]);
});

test("the chain says so where only a type changes", () => {
  expect(chainTo(holder("a", '«["x"]¦tolist(["x"])»'), "terraform_data.a")[0]).toContain("gets another type");
});

test.each([
  ['deletion_policy = "ABANDON"', ["perhaps update google_sql_database.a"]],
  ['collation = "en_US.UTF8"', []],
])("a computed argument stays as it is when it is taken out, unless the provider sets it: %s", (line, changes) => {
  expect(changesFor(resource("google_sql_database.a", `«${line}¦»`))).toEqual(changes);
});
