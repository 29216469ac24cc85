import { expect, test } from "vitest";
import { open, ROOT } from "../support/fixture";
import { generate } from "./generated/edits";
import { changesFor, holder, predictionFor, resource } from "./predicted";

const DEPLOYED = `variable "name" { default = "logs" }
locals {
  prefix = "acme"
}
resource "aws_s3_bucket" "logs" {
  bucket = "\${local.prefix}-\${var.name}"
}
module "app" {
  source = "./app"
  bucket = aws_s3_bucket.logs.id
}
resource "aws_sqs_queue" "jobs" {
  for_each = toset(["a", "b"])
  name     = each.key
}
`;
const APP = 'variable "bucket" {}\nresource "aws_s3_bucket_policy" "a" { bucket = var.bucket }\n';

test.each([
  ['variable "name"', 'resource "aws_sns_topic" "new" {\n  name = "${local.prefix}-new"\n}\n'],
  ["locals", "moved {\n  from = aws_s3_bucket.old\n  to   = aws_s3_bucket.logs\n}\n"],
  ['module "app"', 'module "other" {\n  source = "./app"\n  bucket = "other"\n}\n'],
  ["  prefix =", '  tags = merge({ a = "b" }, { c = <<EOT\nd\nEOT\n  })\n'],
  ['  bucket = "$', '  tags = {\n    Team = "data"\n  }\n'],
  ['  bucket = "$', "  lifecycle {\n    ignore_changes = [tags]\n  }\n"],
  ["  source =", "  depends_on = [aws_sqs_queue.jobs]\n"],
  ["  for_each =", "  delay_seconds = max(1, 2)\n"],
  ["  for_each =", "  /* a note */\n"],
])("no loss is predicted at any keystroke before %j of %j", (next, typed) => {
  const files = { "main.tf": DEPLOYED, "app/main.tf": APP };
  const { workspace } = open(files, { base: files });
  const at = DEPLOYED.indexOf(next);
  const losses = [...typed].flatMap((_, length) => {
    const sofar = typed.slice(0, length + 1);
    workspace.setText(`${ROOT}/main.tf`, `${DEPLOYED.slice(0, at)}${sofar}\n${DEPLOYED.slice(at)}`);
    return workspace.changes
      .in(ROOT)[0]
      .changes.filter(({ action }) => action === "destroy" || action === "replace")
      .map(({ action, address }) => `${JSON.stringify(sofar)}: ${action} ${address}`);
  });
  expect(losses).toEqual([]);
});

test.each(["", "local.", "local.na", '"x', "upper("])(
  "an argument that is retyped as far as %j replaces nothing",
  (text) => {
    const fixture = `locals { name = "x" }\n${holder("a", `«"x"¦${text}»`)}${holder("reader", "terraform_data.a.id")}`;
    expect(changesFor(fixture)).toEqual([]);
  },
);

test("a slip that is deployed, in a dynamic block that makes none, hides no edit beside it", () => {
  const rules = `ingress { from_port = «80¦443» }\ndynamic "ingress" {\nfor_each = []\ncontent { from_port = slip.value }\n}`;
  expect(changesFor(`resource "aws_security_group" "a" {\n${rules}\n}\n`)).toEqual(["update aws_security_group.a"]);
  const copied = `name = «"a"¦slip.value»\n${rules.replace("«80¦443»", "80")}`;
  expect(changesFor(`resource "aws_security_group" "a" {\n${copied}\n}\n`)).toEqual([]);
});

test.each([
  'resource "aws_s3_bucket" "logs" {',
  'module "app" {',
  "resource",
  '"${local.prefix}-${var.name}"',
  "local.prefix",
  'toset(["a", "b"])',
  "each.key",
])("no loss is predicted while %s is typed again", (text) => {
  const files = { "main.tf": DEPLOYED, "app/main.tf": APP };
  const { workspace } = open(files, { base: files });
  const changed = [...text].flatMap((_, length) => {
    workspace.setText(
      `${ROOT}/main.tf`,
      DEPLOYED.replace(text, () => text.slice(0, length)),
    );
    return workspace.changes
      .in(ROOT)[0]
      .changes.map(({ action, address }) => `${text.slice(0, length)}: ${action} ${address}`);
  });
  expect(changed).toEqual([]);
});

test.each(["r", "#", 'resource "aws_vpc"'])("%s before a header destroys nothing", (text) => {
  expect(changesFor(`«¦${text}»${holder("a", "1")}`).filter((line) => line.includes("destroy"))).toEqual([]);
});

test("a syntax error in another file hides no deletion", () => {
  expect(changesFor(`${holder("a", "1")}«${holder("b", "1")}¦»#- other.tf\n«¦resource "»`)).toEqual([
    "destroy terraform_data.b",
  ]);
});

test.each([
  "[for v in [2] : v][0]",
  '"%{ for v in [2] }${v}%{ endfor }"',
  "{ key = 2 }",
  "{ for count in [{ a = 1 }] : 1 => count.a }",
])("the bare names in %s are finished", (text) =>
  expect(changesFor(holder("a", `«1¦${text}»`))).toEqual(["replace terraform_data.a"]),
);

test.each([
  ["«aws_vpc.a.id¦aws_vpc.a.i»", "1", []],
  ["local.id", "«aws_vpc.a.id¦aws_vpc.a.owner_»", []],
  ["aws_vpc.a.id«¦\n  map_public = true»", "1", []],
  ["«aws_vpc.a.id¦aws_vpc.a.of_a_newer_provider»", "1", ["perhaps replace aws_subnet.a"]],
])("the start of an attribute's name changes nothing: %j, %j", (id, local, changes) => {
  const subnet = resource("aws_subnet.a", `vpc_id = ${id}`);
  expect(changesFor(`${resource("aws_vpc.a")}${subnet}locals { id = ${local} }`)).toEqual(changes);
});

test("a block that is deleted from the end of a file marks more than a brace", () => {
  const [{ place }] = predictionFor(`${holder("a", "1")}«\n${holder("b", "1")}¦»`).changes;
  expect(place.range).toEqual({ start: { line: 0, character: 0 }, end: { line: 0, character: 31 } });
});

test("a half-typed block leaves the prediction for the others", () => {
  expect(changesFor(holder("a", "«1¦2»") + holder("b", "«1¦[»"))).toEqual(["replace terraform_data.a"]);
});

/** A step in the base's text may come to cover its whole line. */
const byLines = (workspace) =>
  JSON.stringify(workspace.changes.in(ROOT)[0], (key, value) => (key === "range" ? value.start.line : value), 1);

test("after edits and their undoing, the prediction is that of a fresh start", () => {
  for (let seed = 1; seed <= Number(process.env.TFSTRATA_ROOTS ?? 25); seed++) {
    const { base, present } = generate(seed, { hasHidden: seed % 2 === 0 });
    const { workspace, texts } = open(base, { base });
    const now = { ...base };
    for (const target of [present, base])
      for (const name of Object.keys({ ...now, ...target }).filter((each) => now[each] !== target[each])) {
        const path = `${ROOT}/${name}`;
        if (name in target) {
          now[name] = target[name];
          texts.set(path, target[name]);
        } else {
          delete now[name];
          texts.delete(path);
        }
        workspace.changedOnDisk([path]);
        expect(byLines(workspace), `seed ${seed}, ${name}`).toEqual(byLines(open(now, { base }).workspace));
      }
    expect(workspace.changes.in(ROOT)[0].changes).toEqual([]);
  }
});
