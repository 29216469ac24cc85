import { describe, expect, test } from "vitest";
import { applyFix, checkFindings, checkFix, findingsOf, fixedFiles } from "../support/fixture";
import { checkJudged } from "./judged";

const TARGETS = `
variable "v" { default = { b = 1 } }
locals { l = terraform_data.one.id }
resource "terraform_data" "one" {}
resource "terraform_data" "two" { count = 2 }
`;
const waiter = (body) => `${TARGETS}resource "terraform_data" "waiter" {\n${body}\n}\n`;

describe("depends-on-invalid", () => {
  test("the forms that Terraform takes", () => {
    const entries = ["[]", "[var.v]", "[local.l]", "[terraform_data.two[7]]", '["terraform_data.one"]'];
    const blocks = entries.map((list, at) => `resource "terraform_data" "r${at}" { depends_on = ${list} }`);
    checkJudged(TARGETS + blocks.join("\n"));
  });

  test.each([
    "[terraform_data.one.id]",
    "[terraform_data.two[count.index]]",
    "[terraform_data.two[*]]",
    "[count.index]",
    "[var.v.b]",
    "[(terraform_data.one)]",
    "[null]",
    "[one]",
    "concat([terraform_data.one])",
    "terraform_data.one",
  ])("%s is refused", (list) => {
    checkJudged(waiter(`count = 1\ndepends_on = ${list}\n# <- depends-on-invalid`));
  });

  test.each([
    ["[terraform_data.one.id]", "[terraform_data.one]"],
    ["[terraform_data.two[0].id]", "[terraform_data.two[0]]"],
    ["[terraform_data.two[*]]", "[terraform_data.two]"],
    ["terraform_data.one", "[terraform_data.one]"],
  ])("the safe fix changes %s to %s", (typed, meant) => {
    expect(checkFix(waiter(`  depends_on = ${typed}`), waiter(`  depends_on = ${meant}`)).review).toBeUndefined();
  });
});

describe("depends-on-redundant", () => {
  const REDUNDANT = "\n# <- depends-on-redundant";

  test.each([
    `input = terraform_data.one.id\ndepends_on = [terraform_data.one]${REDUNDANT}`,
    "input = local.l\ndepends_on = [terraform_data.one]\n# <- info depends-on-redundant",
    `input = terraform_data.two[*].id\ndepends_on = [terraform_data.two[0]]${REDUNDANT}`,
    `depends_on = [\nterraform_data.one,\nterraform_data.one,${REDUNDANT}\n]`,
    "depends_on = [terraform_data.one]",
    "input = terraform_data.two[0].id\ndepends_on = [terraform_data.two]",
  ])("%j", (body) => void checkFindings(waiter(body)));

  test("an entry that rests on another entry is redundant", () => {
    checkFindings(`
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { input = terraform_data.a.id }
      resource "terraform_data" "c" { depends_on = [terraform_data.a, terraform_data.b] }
      #                                             ^^^^^^^^^^^^^^^^ info depends-on-redundant`);
  });

  test("on a data source, the same order with an earlier read is not the same", () => {
    const data = (value) => `${TARGETS}data "local_file" "a" {\nfilename = ${value}\ndepends_on = [terraform_data.one]`;
    checkFindings(`${data("local.l")}\n}`, { only: ["depends-on-redundant"] });
    checkFindings(`${data("terraform_data.one.id")}${REDUNDANT}\n}`, { only: ["depends-on-redundant"] });
  });

  test("a whole module is more than one of its outputs", () => {
    checkFindings(`
      module "app" { source = "./app" }
      resource "terraform_data" "a" {
        input      = module.app.id
        depends_on = [module.app]
      }
      #- app/main.tf
      resource "terraform_data" "read" {}
      resource "terraform_data" "other" {}
      output "id" { value = terraform_data.read.id }`);
  });

  test("it must hold for every call of the module", () => {
    const calls = (second, mark) => `
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      module "one" {
        source = "./app"
        value  = terraform_data.a.id
        after  = terraform_data.a.id
      }
      module "two" {
        source = "./app"
        value  = terraform_data.a.id
        after  = terraform_data.${second}.id
      }
      #- app/main.tf
      variable "value" {}
      variable "after" {}
      resource "terraform_data" "app" {
        input      = var.value
        depends_on = [var.after]
        ${mark}
      }`;
    checkFindings(calls("b", ""));
    checkFindings(calls("a", "# <- info depends-on-redundant"));
  });

  test("of two entries that stand in for each other, one stays", () => {
    const { "main.tf": text } = fixedFiles(waiter("  depends_on = [local.l, terraform_data.one]"));
    expect(text).toMatch(/depends_on = \[(local\.l|terraform_data\.one)\]/);
  });

  test.each([
    ["terraform_data.one.id", "", true],
    ["terraform_data.one.id", "# It must exist first.\n", false],
    ["local.l", "", false],
  ])("with input = %s and the comment %j, the fix is safe: %s", (value, comment, isSafe) => {
    const { fix } = applyFix(waiter(`input = ${value}\n${comment}depends_on = [terraform_data.one]`));
    expect(fix.review === undefined).toBe(isSafe);
  });

  test("an explained entry that only other blocks make redundant is left to the user", () => {
    const text = waiter("input = local.l\n# It must exist first.\ndepends_on = [terraform_data.one]");
    expect(fixedFiles({ "main.tf": text })["main.tf"]).toBe(text);
  });

  test("a moved comment that speaks of depends_on is followed by what was there", () => {
    const { files } = applyFix(
      waiter("input = terraform_data.one.id\n# Keep depends_on.\ndepends_on = [terraform_data.one]"),
    );
    expect(files["main.tf"]).toContain(
      "  # Keep depends_on.\n  # No longer in depends_on: terraform_data.one\n  input",
    );
  });

  test("a comment moves to the argument that gives the order, and line endings stay", () => {
    const crlf = (body) => ({ "main.tf": waiter(body).replaceAll("\n", "\r\n") });
    checkFix(
      crlf(
        "  input = local.l\n\n  depends_on = [\n    terraform_data.one, # why\n    terraform_data.two, # other\n  ]",
      ),
      crlf("  # why\n  input = local.l\n\n  depends_on = [\n    terraform_data.two, # other\n  ]"),
    );
  });

  test("a trigger's condition gives no order", () => {
    const trigger = "events = [after_create]\ncondition = terraform_data.one.input == 1\nactions = []";
    checkFindings(waiter(`depends_on = [terraform_data.one]\nlifecycle {\naction_trigger {\n${trigger}\n}\n}`));
  });
});

describe("on a module call", () => {
  const call = (entry, inside, source = "./app") => `
resource "aws_sns_topic" "alerts" { name = "alerts" }
module "first" { source = "./first" }
module "app" {
  source = "${source}"
  topic  = aws_sns_topic.alerts.name
  id     = module.first.id

  depends_on = [${entry}]
}
#- first/main.tf
resource "terraform_data" "read" {}
resource "terraform_data" "other" {}
output "id" { value = terraform_data.read.id }
#- app/main.tf
variable "topic" {}
variable "id" {}
resource "terraform_data" "reader" { input = [var.topic, var.id] }
${inside}`;
  const REGION = 'data "aws_region" "here" {}\nresource "terraform_data" "user" { input = data.aws_region.here.name }';
  const severitiesOf = (fixture) => Object.fromEntries(findingsOf(fixture).map((each) => [each.code, each.severity]));

  test("it says what is held back, what is deferred, and which input could carry the order", () => {
    expect(findingsOf(call("aws_sns_topic.alerts", REGION))).toMatchObject([
      {
        severity: "warning",
        message: expect.stringMatching(
          /2 resources and 1 data source\..* input of module\.app\.terraform_data\.user .* topic/,
        ),
      },
      { severity: "info", message: expect.stringMatching(/^This entry delays data\.aws_region\.here until apply\./) },
    ]);
  });

  test("a late read that renames a resource is a warning, unless that change is ignored", () => {
    const group = (more) => `data "aws_region" "here" {}
resource "aws_cloudwatch_log_group" "a" {\nname = data.aws_region.here.name\n${more}\n}`;
    expect(severitiesOf(call("module.first", group("")))["depends-on-defers-data"]).toBe("warning");
    const inTests = `#- README.md\n#- tests/main.tf\n${call("module.first", group("")).replaceAll("#- ", "#- tests/")}`;
    expect(severitiesOf(inTests)["depends-on-defers-data"]).toBe("info");
    const ignored = group("lifecycle { ignore_changes = [name] }");
    expect(severitiesOf(call("module.first", ignored))["depends-on-defers-data"]).toBe("info");
  });

  test("the fix removes the entry, for review", () => {
    const { files, fix } = applyFix(call("aws_sns_topic.alerts", REGION), { code: "depends-on-module" });
    expect(files["main.tf"]).not.toContain("depends_on");
    expect(fix.review).toContain("Only what reads topic");
  });

  test("the fix also removes an entry that only another entry made redundant", () => {
    const fixture = call("aws_sns_topic.alerts, aws_sns_topic.alerts", REGION);
    expect(applyFix(fixture, { code: "depends-on-module" }).files["main.tf"]).not.toContain("depends_on");
  });

  test("there is no fix where the entry names a whole module", () => {
    const found = findingsOf(call("module.first", REGION));
    expect(found.find(({ code }) => code === "depends-on-module").fixes).toEqual([]);
  });

  test.each([
    ["the module is out of sight", call("aws_sns_topic.alerts", "", "acme/app/aws")],
    ["a lookup reads the input", call("aws_sns_topic.alerts", 'data "aws_ssm_parameter" "a" { name = var.topic }')],
    ["the module looks up anything in the cloud", call("aws_sns_topic.alerts", `${REGION}\ndata "aws_lb" "found" {}`)],
    ["the module looks up what the entry makes", call("aws_sns_topic.alerts", 'data "aws_sns_topic" "found" {}')],
  ])("it is only an info, with no fix, where %s", (_, fixture) => {
    const found = findingsOf(fixture).filter(({ code }) => code === "depends-on-module");
    expect(found).toMatchObject([{ severity: "info", fixes: [] }]);
  });

  test.each(["module.first", "aws_sns_topic.alerts"])("with no data source to delay, %s is an info", (entry) => {
    expect(severitiesOf(call(entry, 'resource "terraform_data" "more" {}'))).toEqual({ "depends-on-module": "info" });
  });
});

describe("depends-on-defers-data", () => {
  const reading = (target, mark = "") => `${target}
data "aws_lb" "found" {
  name       = "web"
  depends_on = [${/"(\w+)" "(\w+)"/.exec(target).slice(1).join(".")}]
  ${mark}
}`;

  test("a lookup may need its entry", () => {
    checkFindings(reading('resource "aws_vpc" "main" {}', "# <- info depends-on-defers-data"));
  });

  test.each([
    ['resource "terraform_data" "a" { input = data.aws_caller_identity.me.id }', "warning"],
    ["", "info"],
  ])("what tells about the account needs none: with %j it is a %s", (reader, severity) => {
    checkFindings(`resource "aws_vpc" "main" {}
data "aws_caller_identity" "me" { depends_on = [aws_vpc.main] }
# <- ${severity} depends-on-defers-data
${reader}`);
  });

  test.each([
    'resource "aws_vpc" "main" { count = 0 }',
    'resource "helm_release" "ingress" {}',
    'resource "terraform_data" "script" {\nprovisioner "local-exec" { command = "make" }\n}',
  ])("nothing is said on waiting for %j", (target) => void checkFindings(reading(target)));
});

describe("depends-on-replaceable", () => {
  const object = (bucket, argument, mark = "") => `
variable "name" {}
resource "aws_s3_bucket" "logs" {
${bucket}
}
resource "aws_s3_object" "readme" {
  ${argument}
  depends_on = [aws_s3_bucket.logs]
  ${mark}
}`;

  test.each([
    ["another value", 'bucket = "logs"', 'bucket = "other"'],
    ["an argument that points elsewhere", 'bucket = "logs"', 'key = "logs"'],
    ["a target with instances", 'count = 2\nbucket = "logs"', 'bucket = "logs"'],
    ["a value that is new each time", "bucket = uuid()", "bucket = uuid()"],
  ])("nothing is said on %s", (_, bucket, argument) => void checkFindings(object(bucket, argument)));

  test("a data source gets no fix, since a reference would delay it just the same", () => {
    const found = findingsOf(`resource "aws_s3_bucket" "logs" { bucket = "logs" }
data "aws_s3_bucket" "logs" {\nbucket = "logs"\ndepends_on = [aws_s3_bucket.logs]\n}`);
    expect(found.filter(({ code }) => code === "depends-on-replaceable")).toMatchObject([{ fixes: [] }]);
  });

  test.each([
    ['"logs"', true],
    ['"Logs"', false],
    ["var.name", false],
  ])("the fix for %s writes the reference, and is safe: %s", (value, isSafe) => {
    const { files, fix } = applyFix(object(`bucket = ${value}`, `bucket = ${value}`));
    expect(files["main.tf"]).toContain('"readme" {\n  bucket = aws_s3_bucket.logs.bucket\n}');
    expect(fix.review === undefined).toBe(isSafe);
  });
});
