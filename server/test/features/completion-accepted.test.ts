/** What Tab takes, and the text that it leaves. */
import { expect, test } from "vitest";
import { suggestionsAt } from "../support/completion";

const REST = `
#- rest.tf
variable "name" {}
variable "disk" {
  type = object({ gb = number, name = string })
}
resource "aws_vpc" "main" {
  tags = { Team = "a", "Stage" = "b" }
}
resource "aws_subnet" "app" {
  for_each = var.name
}
module "db" {
  source = "./db"
}
#- db/main.tf
variable "disk" {
  type = object({ gb = number, name = string })
}
resource "terraform_data" "one" {}
output "url" {
  value = 1
}
`;

const offered = (text) => suggestionsAt(text + REST);
const labels = (text) => offered(text).map(({ label }) => label);
const inInstance = (lines) => `resource "aws_instance" "new" {\n${lines}\n}`;
const inCall = (lines) => `module "new" {\nsource = "./db"\n${lines}\n}`;
const inVariable = (lines) => `variable "new" {\n${lines}\n}`;
const atDestroy = (command) => `provisioner "local-exec" {\nwhen = destroy\ncommand = ${command}\n}`;
const TOFU = "#- .opentofu-version\n1.10.0\n#- main.tf\n";
const inRun = (block, line) => `#- a.tftest.hcl\nrun "a" {\n${block} {\n${line}\n}\n}`;

test.each([
  [
    'resource "aws_instance" "new" {root_b$0 }',
    'resource "aws_instance" "new" {\n\troot_block_device {\n\t\t$0\n\t}\n}',
  ],
  ['resource "aws_instance" "new" { am$0 }', 'resource "aws_instance" "new" { ami = $0 }'],
  [inInstance("am$0 // why"), "ami = $0 // why"],
  [inInstance("instance_t$0ype = 1"), "instance_type = 1"],
  [inInstance("ami = var.n$0ame"), "ami = var.name"],
  [inInstance("ami = lowe$0var.name"), "ami = lower($0)var.name"],
  [inInstance("depends_on = $0"), "depends_on = [$0]"],
  ['resource "aws_vp$0c_endpoint" "new" {}', 'resource "aws_vpc" "new" {}'],
  ['module "new" {\nsource = "./d$0b"\n}', 'source = "./db"'],
  [inCall("disk = { g$0 : 1 }"), "disk = { gb : 1 }"],
])("%j becomes %j", (text, line) => {
  expect(offered(text)[0].line).toBe(line);
});

test.each([
  ["r$0", "resource"],
  [inVariable("$0"), "type"],
  [inVariable("type = s$0"), "string"],
  [inVariable("type = object({ a = o$0 })"), "optional"],
  [inVariable("validation {\ncondition = $0\n}"), "var.new"],
  ['output "vpc_id" {\nvalue = $0\n}', "aws_vpc.main.id"],
  ['data "terraform_remote_state" "a" {\nbackend = "gcs"\nconfig = { $0 }\n}', "bucket"],
  [inRun("assert", "condition = alltr$0"), "alltrue"],
  [inRun("assert", "condition = [for s in aws_subnet.app : s.vpc$0]"), "vpc_id"],
  [inRun("assert", "condition = var.disk.g$0"), "gb"],
  [inRun("variables", "disk = { $0 }"), "gb"],
  ["#- terragrunt.hcl\ninputs = {\ndisk = { $0 }\n}", "gb"],
])("%j puts %s first", (text, first) => {
  expect(labels(text)[0]).toBe(first);
});

test.each([
  [
    inInstance(
      'dynamic "ebs_block_device" {\ncontent {\niops = ebs_block_device.value.$0\n}\nfor_each = [var.disk]\n}',
    ),
    ["gb", "name"],
  ],
  [
    inInstance(
      'dynamic "ebs_block_device" {\ncontent {\niops = it.value.g$0\n}\nfor_each = [var.disk]\niterator = it\n}',
    ),
    ["gb"],
  ],
  [inInstance('provisioner "local-exec" {\ncommand = var.$0\nwhen = destroy\n}'), []],
  [inInstance("root_block_device {}\nroot_b$0"), []],
  [inInstance("ebs_block_device {}\nebs_b$0"), ["ebs_block_device"]],
  [inInstance("root_b$0 {}"), ["root_block_device"]],
  [inInstance("lifecycle {}\nlife$0"), []],
  [inInstance("count = 1\nfor_$0"), []],
  [inInstance("depends_on = [aws_vpc.main.$0]"), []],
  [inInstance("ami = aws_subnet.app[*].$0"), []],
  [inInstance("lifecycle {\nprevent_destroy = v$0\n}"), []],
  [inInstance('provisioner "local-exec" {\nwhen = destroy\ncommand = var.$0\n}'), []],
  [inInstance('provisioner "local-exec" {\nwhen = destroy\ncommand = self.am$0\n}'), ["ami"]],
  [inInstance("tags = {\n$0\n}"), ["Stage", "Team", "for"]],
  [inInstance('tags = {\n"Team" = 1\n$0\n}'), ["Stage"]],
  [inCall("ver$0"), []],
  [inCall("disk = {\n$0\ngb = max(1, 2)\n}"), ["name", "for"]],
  [inCall("disk = { gb = true ? var.name : 1, $0 }"), ["name"]],
  [inVariable("type = list(opt$0)"), []],
  [inVariable("type = string\ndefault = $0"), ["null"]],
  [inVariable("type = object({ a = optional(bool, $0) })"), ["false", "null", "true"]],
  ['terraform {\nbackend "s3" {\nbucket = $0\n}\n}', []],
  ['#- .opentofu-version\n1.10.0\n#- main.tf\nterraform {\nbackend "s3" {\nbucket = var.n$0\n}\n}', ["name"]],
  [`${TOFU}terraform {\nrequired_version = var.$0\n}`, []],
  [`${TOFU}module "new" {\nsource = var.n$0\n}`, ["name"]],
  ['variable "dir" {\nconst = true\n}\nmodule "new" {\nsource = var.$0\n}', ["dir"]],
  [inInstance("depends_on = [var.n$0]"), ["name"]],
  [inInstance("for_each = var.name\nlifecycle {\nreplace_triggered_by = [aws_subnet.app[$0]]\n}"), ["each.key"]],
  [inInstance(`for_each = var.name\n${atDestroy("each.$0")}`), ["key"]],
  [inInstance(`for_each = var.name\n${atDestroy("eac$0")}`), ["each.key"]],
  [inInstance(`connection {\nhost = var.n$0\n}\n${atDestroy('"a"')}`), []],
  [inInstance("connection {\nhost = var.n$0\n}"), ["name"]],
  ['resource "other_job" "a" {\noutput {\ndescription = var.n$0\n}\n}', ["name"]],
  ['resource "other_job" "a" {\nstep {\ndepends_on = aws_vpc.main.ar$0\n}\n}', ["arn"]],
  ['check "a" {\n  data "aws_vpc" "a" {}\n  da$0\n}', []],
  [inRun("variables", "name = path.$0"), []],
  [inRun("assert", "condition = path.m$0"), ["module"]],
  ["import {\nto = module.db.$0\n}", ["terraform_data.one"]],
  ["import {\nto = aws_vpc.main.$0\n}", []],
  ["moved {\nto = module.db.$0\n}", ["terraform_data.one"]],
])("%j offers only %j", (text, expected) => {
  expect(labels(text)).toEqual(expected);
});
