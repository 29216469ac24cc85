/** A stack is written without looking anything up: every name is taken from a list. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../server/test/support/scratch";
import { hasTerraform, terraformPlan } from "../../server/test/support/terraform";
import { hasEditor, patience, withEditor } from "./support/code-server.mjs";
import { openFile, serverReady, statusItem } from "./support/workbench.mjs";

const FILES = {
  "stack.tf": "",
  "inputs.tf": `
provider "aws" {
  skip_credentials_validation = true
  skip_requesting_account_id  = true
}
variable "network" {
  default = "10.0.0.0/16"
}
variable "subnets" {
  type    = map(object({ number = number, public = bool }))
  default = { a = { number = 1, public = true }, b = { number = 2, public = false } }
}`,
  "modules/app/main.tf": `
variable "subnet_ids" {
  type = list(string)
}
variable "security_group_id" {
  type = string
}
resource "terraform_data" "app" {
  input = [var.subnet_ids, var.security_group_id]
}`,
};

const WRITTEN = `resource "aws_vpc" "main" {
  cidr_block = var.network
}

resource "aws_subnet" "app" {
  vpc_id = aws_vpc.main.id
  for_each = var.subnets
  cidr_block = cidrsubnet(var.network, 8, each.value.number)
}

resource "aws_security_group" "web" {
  vpc_id = aws_vpc.main.id
  ingress {
    from_port = 443
    to_port = 443
    protocol = "tcp"
    cidr_blocks = [for s in aws_subnet.app : s.cidr_block]
  }
}

module "app" {
  source = "./modules/app"
  subnet_ids        = values(aws_subnet.app)[*].id
  security_group_id = aws_security_group.web.id
}`;

function writer(page) {
  const list = page.locator(".suggest-widget.visible");
  const labelIn = (rows) => rows.locator(".label-name");
  const type = (text) => page.keyboard.type(text, { delay: 30 });
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  /** Types the first letters, and picks the name from the list. Without letters, the list must open by itself. */
  async function take(letters, name) {
    await type(letters);
    const row = labelIn(list).getByText(name, { exact: true }).first();
    // VS Code drops an answer that comes late, so the last letter may have to be typed again.
    async function offered() {
      await row.waitFor({ timeout: 4000 }).catch(async (error) => {
        if (letters) await press("Backspace", letters.at(-1));
        throw error;
      });
    }
    await vi.waitFor(offered, { timeout: patience });
    async function focused() {
      await press("ArrowDown");
      expect(await labelIn(list.locator(".monaco-list-row.focused")).allTextContents()).toEqual([name]);
    }
    await vi.waitFor(focused, { timeout: patience });
    await press("Enter");
  }
  async function resource(letters, resourceType, name) {
    await take("reso", "resource");
    await take(letters, resourceType);
    await type(name);
    await press("Tab");
  }
  const nextBlock = () => press("Escape", "Control+End", "Enter", "Enter");
  return { type, press, take, resource, nextBlock };
}

async function writesNetwork(page, { type, press, take, resource, nextBlock }) {
  await resource("aws_vpc", "aws_vpc", "main");
  await take("cidr_b", "cidr_block");
  await take("netw", "var.network");
  await nextBlock();

  await resource("aws_subn", "aws_subnet", "app");
  await take("aws_v", "aws_vpc.main.id");
  await take("\nfor_e", "for_each");
  await take("", "var.subnets");
  await take("\ncidr_b", "cidr_block");
  await take("cidrsub", "cidrsubnet");
  await page.locator(".parameter-hints-widget.visible", { hasText: "netnum" }).waitFor();
  await take("netw", "var.network");
  await type(", 8, ");
  await take("eachv", "each.value");
  await take(".", "number");
  await press("Escape");
  await nextBlock();
}

async function writesGroup({ type, take, resource, nextBlock }) {
  await resource("aws_security_gr", "aws_security_group", "web");
  await take("vpc", "vpc_id");
  await take("", "aws_vpc.main.id");
  await take("\ningr", "ingress");
  await take("", "from_port");
  await take("443\nto_", "to_port");
  await take("443\nprot", "protocol");
  await take('"tcp"\ncidr', "cidr_blocks");
  await type("[for s in ");
  await take("aws_sub", "aws_subnet.app");
  await take(" : s.cidr", "cidr_block");
  await nextBlock();
}

async function writesCall({ type, press, take }) {
  await take("modu", "module");
  await type("app");
  await press("Tab");
  await take("./", "./modules/app");
  await press("End", "Enter", "Control+Space");
  await take("", "subnet_ids, security_group_id");
  await take("valu", "values");
  await take("aws_sub", "aws_subnet.app");
  await press("End");
  await take("[*].", "id");
  await press("ArrowDown", "End");
  await take("aws_sec", "aws_security_group.web.id");
}

describe.skipIf(!hasEditor || !hasTerraform)("writing", { timeout: 900_000, retry: 2 }, () => {
  test("a VPC, subnets, a security group and a call are written by completion, and Terraform plans them", async () => {
    const options = { folder: scratchFolder(FILES), viewport: { width: 1440, height: 900 } };
    await withEditor(options, async ({ page, workspace }) => {
      await serverReady(page);
      await openFile(page, "stack.tf");
      await statusItem(page, "Terraform (tfstrata)").waitFor();
      const keys = writer(page);
      await writesNetwork(page, keys);
      await writesGroup(keys);
      await writesCall(keys);
      await keys.press("Control+s");
      await expect.poll(() => readFileSync(join(workspace, "stack.tf"), "utf8"), { timeout: patience }).toBe(WRITTEN);

      const { errors, plan } = terraformPlan(workspace);
      expect(errors).toEqual([]);
      expect(plan.resource_changes).toHaveLength(5);
    });
  });
});
