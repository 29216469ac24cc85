import { describe, expect, test } from "vitest";
import { completionAt } from "../../src/features/completion/complete";
import { definitionsAt, referencesAt } from "../../src/features/names/navigation";
import { rename } from "../../src/features/names/rename";
import { scopeInTest } from "../../src/features/names/tests/in-scope";
import { checkFindings, open, ROOT, withChanges } from "../support/fixture";

const MODULES = `
variable "stage" {}
resource "terraform_data" "app" {}
module "db" {
  source = "./db"
}
output "url" {
  value = 1
}
#- db/main.tf
resource "terraform_data" "disk" {}
output "host" {
  value = 1
}
#- tests/setup/main.tf
variable "size" {}
resource "terraform_data" "app" {}
output "url" {
  value = 1
}
`;
const TEST = `#- tests/a.tftest.hcl
variables {
  stage = "dev"
}
mock_provider "aws" {
  source = "./tests/mocks"
  override_resource {
    target = module.db.terraform_data.disk
  }
}
run "setup" {
  module {
    source = "./tests/setup"
  }
  variables {
    size = var.stage
  }
  assert {
    condition = terraform_data.app.id != output.url
  }
}
run "main" {
  variables {
    stage = run.setup.url
  }
  plan_options {
    target = [terraform_data.app]
  }
  override_module {
    target  = module.db
    outputs = { host = 1 }
  }
  assert {
    condition     = terraform_data.app.id == output.url
    error_message = "\${module.db.host} \${var.stage}"
  }
  expect_failures = [var.stage]
}
#- tests/mocks/a.tfmock.hcl
override_resource {
  target = module.db.terraform_data.disk
}
`;

/** With the cursor after the first `text` in a file. */
function at(fixture, path, text) {
  const opened = open(fixture);
  const file = opened.workspace.file(`${ROOT}/${path}`);
  return { ...opened, where: [file.path, file.lines.positionAt(file.text.indexOf(text) + text.length)] };
}

function renamedLines(fixture, path, text) {
  const { workspace, files, where } = at(fixture, path, text);
  const after = withChanges(files, rename(workspace, ...where, "NEW"));
  return Object.entries(after)
    .flatMap(([name, own]) => (name.endsWith(".hcl") ? own.split("\n") : []))
    .flatMap((line) => (line.includes("NEW") ? line.trim().replace(/ +/g, " ") : []));
}

describe("rename", () => {
  test.each([
    [
      "main.tf",
      '"stage',
      [
        'NEW = "dev"',
        "size = var.NEW",
        "NEW = run.setup.url",
        'error_message = "${module.db.host} ${var.NEW}"',
        "expect_failures = [var.NEW]",
      ],
    ],
    ["main.tf", '"app', ["target = [terraform_data.NEW]", "condition = terraform_data.NEW.id == output.url"]],
    ["main.tf", '"url', ["condition = terraform_data.app.id == output.NEW"]],
    ["db/main.tf", '"disk', ["target = module.db.terraform_data.NEW", "target = module.db.terraform_data.NEW"]],
    ["db/main.tf", '"host', ["outputs = { NEW = 1 }", 'error_message = "${module.db.NEW} ${var.stage}"']],
    ["tests/setup/main.tf", '"url', ["condition = terraform_data.app.id != output.NEW", "stage = run.setup.NEW"]],
    ["tests/a.tftest.hcl", "size", ["NEW = var.stage"]],
  ])("in %s at %s follows the module of each run", (path, text, lines) => {
    expect(renamedLines(MODULES + TEST, path, text)).toEqual(lines);
  });

  test("a value that another run's module needs too is kept for it", () => {
    const { workspace, files, where } = at(MODULES.replace('"size"', '"stage"') + TEST, "main.tf", '"stage');
    const text = withChanges(files, rename(workspace, ...where, "phase"))["tests/a.tftest.hcl"];
    expect(text).toContain('variables {\n  stage = "dev"\n  phase = "dev"\n}');
    expect(text).toContain("size = var.stage");
  });

  test.each([
    [
      "main.tf",
      '"app',
      `${TEST}#- tests/b.tftest.hcl\nrun "r" {\nassert {\ncondition = terraform_data.app ==\n`,
      /syntax error/,
    ],
    ["main.tf", '"app', TEST.replace("module.db.terraform_data.disk", "terraform_data.app"), /several runs/],
    ["db/main.tf", '"host', TEST.replace("module.db.host", "[for db in [module.db] : db.host][0]"), /all outputs/],
    ["main.tf", '"stage', TEST.replace('"dev"', '"dev"\nNEW = 1'), /already names/],
    ["tests/setup/main.tf", '"size', `${TEST}#- tests/terraform.tfvars\nsize = 1`, /every module/],
  ])("in %s at %s is refused where a test could not follow", (path, text, tests, why) => {
    expect(() => renamedLines(MODULES + tests, path, text)).toThrow(why);
  });
});

test.each([
  ["!= output.url", "tests/setup/main.tf:2"],
  ["== output.url", "main.tf:5"],
  ["run.setup.url", "tests/setup/main.tf:2"],
  ["run.set", "tests/a.tftest.hcl:9"],
  ["module.db.host", "db/main.tf:1"],
])("the definition of %s is at %s", (text, expected) => {
  const { workspace, where } = at(MODULES + TEST, "tests/a.tftest.hcl", text);
  const places = definitionsAt(workspace, ...where);
  expect(places.map(({ path, range }) => `${path}:${range.start.line}`)).toEqual([`${ROOT}/${expected}`]);
});

test("the references of an output include the tests", () => {
  const { workspace, where } = at(MODULES + TEST, "main.tf", '"url');
  expect(referencesAt(workspace, ...where, false).map(({ path }) => path)).toEqual([`${ROOT}/tests/a.tftest.hcl`]);
});

test("names that a test cannot find are warnings, and nothing else is", () => {
  checkFindings(
    `${MODULES}${TEST}#- tests/b.tftest.hcl
variables {
  own = var.from_outside
}
run "remote" {
  module {
    source = "example/remote/aws"
  }
  assert {
    condition = output.anything == run.remote.id
    #                                  ^^^^^^ warning undeclared-reference
  }
}
run "checks" {
  variables {
    mine = run.remote.anything
  }
  assert {
    condition = var.own == var.mine && [for x in [] : x.id] == path.module
  }
  assert {
    condition = terraform_data.ap.id == module.db.hots
    #                          ^^ warning undeclared-reference
    #                                             ^^^^ warning undeclared-reference
    error_message = run.gone.id
    #                   ^^^^ warning undeclared-reference
  }
  # tfstrata-ignore undeclared-reference
  expect_failures = [var.gone]
}`,
    { only: ["undeclared-reference", "unused-ignore"] },
  );
});

test("the names in scope are those of the run's module and of earlier runs", () => {
  const { workspace } = open(MODULES + TEST);
  const namesIn = (run, inner, argument = undefined) => {
    const blocks = [{ type: "run", labels: [run] }, ...(inner ? [{ type: inner, labels: [] }] : [])];
    const { names } = scopeInTest(workspace, workspace.file(`${ROOT}/tests/a.tftest.hcl`), blocks, argument);
    return names.map(({ address }) => address);
  };
  expect(namesIn("setup", "assert")).toEqual(["var.stage", "var.size", "terraform_data.app", "output.url"]);
  expect(namesIn("main", "variables")).toEqual(["var.stage", "run.setup", "run.setup.url"]);
  expect(namesIn("main", "override_module", "target")).toEqual(["module.db"]);
  expect(namesIn("main", undefined, "expect_failures")).toEqual(["var.stage", "terraform_data.app", "output.url"]);
});

test.each([
  ["assert {\ncondition = output.$0\n}", "url"],
  ["assert {\ncondition = module.db.$0\n}", "host"],
  ["assert {\ncondition = terraform_data.app.$0\n}", "triggers_replace"],
  ["variables {\n$0\n}", "stage"],
  ['module {\nsource = "./tests/setup"\n}\nvariables {\n$0\n}', "size"],
  ["variables {\nstage = run.setup.$0\n}", "url"],
  ["command = $0", "plan"],
  ["ass$0", "assert"],
])("completion in %j offers %s", (body, label) => {
  const { workspace, cursor } = open(
    `${MODULES}${TEST.split("#- tests/mocks")[0]}run "last" {\n${body.replace(/^/gm, "  ")}\n}`,
  );
  const { suggestions } = completionAt(workspace, cursor.path, cursor.position);
  expect(suggestions.map((each) => each.label)).toContain(label);
});
