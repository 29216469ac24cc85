/** What an edit costs, and several versions of one root side by side. */
import { expect, test } from "vitest";
import { computationCount } from "../../src/query/memo";
import { checkCount } from "../../src/rules/run";
import { open, ROOT } from "../support/fixture";

const MAIN = `${ROOT}/main.tf`;
const codesIn = (workspace, dir = ROOT) => workspace.findingsIn(dir).map(({ code }) => code);

/** How often a rule runs for the edit. */
function checksFor(workspace, path, text) {
  const before = checkCount();
  workspace.setText(path, text);
  workspace.findingsIn(ROOT);
  return checkCount() - before;
}

test("two snapshots of one root each answer for their own text", () => {
  const { workspace: editor } = open({ "main.tf": "locals { a = 1 }\n", "other.tf": "locals { b = local.a }\n" });
  editor.setText(MAIN, "locals { a = var.none }\n");
  const proposed = editor.fork();
  proposed.setText(MAIN, "locals { a = local.b }\n");
  expect([codesIn(editor), codesIn(proposed)]).toEqual([["undeclared-reference"], ["cycle", "cycle"]]);

  editor.setText(MAIN, "locals { a = 2 }\n");
  expect([codesIn(editor), codesIn(proposed)]).toEqual([[], ["cycle", "cycle"]]);
  expect(proposed.file(`${ROOT}/other.tf`)).toBe(editor.file(`${ROOT}/other.tf`));
});

test("a snapshot takes over the outcome of a root that its edit does not reach", () => {
  const { workspace, findings } = open({ "a/main.tf": "locals { a = local.a }\n", "b/main.tf": "locals { b = 1 }\n" });
  findings();
  const proposed = workspace.fork();
  proposed.setText(`${ROOT}/b/main.tf`, "locals { b = 2 }\n");
  const before = checkCount();
  expect(codesIn(proposed, `${ROOT}/a`)).toEqual(["cycle"]);
  expect(checkCount()).toBe(before);
});

test("a call in a file that is not saved yet counts only in the snapshot that has it", () => {
  const { workspace: editor } = open({ "a/main.tf": "", "b/main.tf": "", "c/main.tf": "" });
  const proposed = editor.fork();
  const rootsOfB = () => [editor, proposed].map((each) => each.rootDirsReaching(`${ROOT}/b`));
  expect(rootsOfB()).toEqual([[`${ROOT}/b`], [`${ROOT}/b`]]);

  editor.setText(`${ROOT}/new/main.tf`, 'module "b" { source = "../b" }\n');
  expect(rootsOfB()).toEqual([[`${ROOT}/new`], [`${ROOT}/b`]]);
  proposed.setText(`${ROOT}/c/main.tf`, 'module "b" { source = "../b" }\n');
  expect(rootsOfB()).toEqual([[`${ROOT}/new`], [`${ROOT}/c`]]);
  expect(proposed.moduleDirs()).not.toContain(`${ROOT}/new`);
});

const commented = (words) => `# ${words}
locals {
  # ${words}
  names = [
    "a", # ${words}
  ]
}
resource "terraform_data" "a" {}
resource "terraform_data" "b" {
  /* ${words} */ for_each = local.names
  input = terraform_data.a.id
  # ${words}
  depends_on = [terraform_data.a]
}
`;

test("an edit to comments runs no rule, and the findings move with their text", () => {
  const { workspace } = open({ "main.tf": commented("one") });
  expect(checksFor(workspace, MAIN, commented("one"))).toBeGreaterThan(0);
  for (const words of ["one more", "x"]) {
    const fresh = open({ "main.tf": commented(words) }).findings();
    // One block at a time, as a person types.
    let text = workspace.text(MAIN);
    for (let edit = 0; edit < 5; edit++) {
      text = text.replace(words === "x" ? "one more" : /one(?! more)/, words);
      expect(checksFor(workspace, MAIN, text)).toBe(0);
    }
    expect(workspace.findingsIn(ROOT)).toEqual(fresh);
  }
});

test("a fix after such an edit writes the comment as it now is", () => {
  const { workspace } = open({ "main.tf": commented("old") });
  checksFor(workspace, MAIN, commented("old"));
  checksFor(workspace, MAIN, commented("old").replace("# old\n  depends_on", "# newer\n  depends_on"));
  const [fix] = workspace.findingsIn(ROOT).find(({ code }) => code === "depends-on-redundant").fixes;
  expect(workspace.changesOfFix(fix)[0].after).toContain("# newer\n  input");
});

test("an edit runs as many rules in a large root as in a small one", () => {
  const block = (at, value) =>
    `resource "terraform_data" "r${at}" {\n  count = local.n${at}\n  input = [${value}, terraform_data.base.id]\n  depends_on = [terraform_data.other]\n}\n`;
  const text = (size, value) => {
    const numbers = [...Array(size).keys()];
    const locals = numbers.map((at) => `  n${at} = ${at === 0 ? value : 1}\n`).join("");
    const blocks = numbers.map((at) => block(at, at === 0 ? value : 1)).join("");
    return `resource "terraform_data" "base" {}\nresource "terraform_data" "other" {}\nlocals {\n${locals}}\n${blocks}`;
  };
  const [small, large] = [3, 300].map((size) => {
    const { workspace } = open({ "main.tf": text(size, 1) });
    checksFor(workspace, MAIN, text(size, 1));
    return checksFor(workspace, MAIN, text(size, 2));
  });
  expect(small).toBeGreaterThan(0);
  expect(large).toBe(small);
});

test.each([
  [
    "that wait for it through another block",
    (at) => `resource "terraform_data" "r${at}" {
  input      = terraform_data.between.id
  depends_on = [terraform_data.other]
}
`,
  ],
  [
    "that have a fix which rewrites their readers",
    (at) => `resource "aws_sqs_queue" "r${at}" {
  count = length(local.names)
  name  = local.names[count.index]
}
`,
  ],
])("an edit to a block does not cost more beside many %s", (_, block) => {
  const edited = (value) => `resource "terraform_data" "base" { input = [${value}, local.names] }\n`;
  const shared = `locals { names = ["a", "b"] }
resource "terraform_data" "between" { depends_on = [terraform_data.base] }
resource "terraform_data" "other" {}
${[...Array(40).keys()].map((at) => `output "o${at}" { value = terraform_data.other.id }\n`).join("")}`;
  const [few, many] = [3, 20].map((size) => {
    const others = [...Array(size).keys()].map(block).join("");
    const { workspace } = open({ "main.tf": edited(1), "shared.tf": shared, "others.tf": others });
    checksFor(workspace, MAIN, edited(1));
    const before = computationCount();
    checksFor(workspace, MAIN, edited(2));
    return computationCount() - before;
  });
  expect(few).toBeGreaterThan(0);
  expect(many).toBe(few);
});

test("a call that is renamed and renamed back is waited for again", () => {
  const main = (name) => `resource "aws_vpc" "main" {}
resource "aws_subnet" "public" { vpc_id = aws_vpc.main.id }
module "${name}" {
  source = "./gateway"
  vpc_id = aws_vpc.main.id
}
resource "aws_nat_gateway" "main" {
  subnet_id  = aws_subnet.public.id
  depends_on = [module.gateway]
}
`;
  const gateway = 'variable "vpc_id" {}\nresource "aws_internet_gateway" "main" { vpc_id = var.vpc_id }\n';
  const { workspace } = open({ "main.tf": main("gateway"), "gateway/main.tf": gateway });
  const isMissed = ["gateway", "other", "gateway"].map((name) => {
    workspace.setText(MAIN, main(name));
    return codesIn(workspace).includes("hidden-dependency");
  });
  expect(isMissed).toEqual([false, true, false]);
});
