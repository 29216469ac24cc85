import { describe, expect, test } from "vitest";
import { applyFix, checkFindings, findingsOf } from "../support/fixture";
import { check, EXACT, fixed, pinned, requiring, schemaFindings } from "./pinned";

test("a block without labels is no slip for one that needs them", () => {
  check('resources {}\nresources "a_b" "c" {}\n# <- unknown-argument\nlocal {}\n# <- unknown-argument');
});

test("a placeholder in a template is no unknown type", () => {
  check('resource "aws_TODO" "a" {}\nresource "aws_todos" "a" {}\n# <- unknown-type');
});

describe("arguments", () => {
  test("names and forms, at any depth", () => {
    check(`
      variable "disks" {}
      resource "aws_instance" "a" {
        amii      = "x"
      # ^^^^ unknown-argument
        arn       = "x"
      # ^^^ unknown-argument
        public_ip = null
        timeouts  = {}
      # ^^^^^^^^ unknown-argument
        tags {}
      # ^^^^ unknown-argument
        root_block_device { size = 1 }
        #                   ^^^^ unknown-argument
        dynamic "ebs_block_device" {
          #      ^^^^^^^^^^^^^^^^ missing-argument
          for_each = var.disks
          content { iopss = 1 }
          #         ^^^^^ unknown-argument
        }
        dynamic "lifecycle" {
          #      ^^^^^^^^^ unknown-argument
          for_each = []
          content {}
        }
      }
    `);
  });

  test("meta-arguments, timeouts, the _ block and attributes as blocks pass", () => {
    check(`
      provider "aws" { alias = "b" }
      resource "aws_security_group" "a" {
        count      = 1
        provider   = aws.b
        depends_on = []
        egress     = []
        _ { name = "a" }
        ingress { from_port = 1 }
        ingress { form_port = 1 }
        #         ^^^^^^^^^ unknown-argument
        timeouts { create = "1m" }
        lifecycle { create_before_destroy = true }
        connection { host = "x" }
        provisioner "local-exec" { command = "x" }
      }
    `);
  });

  test("what is missing is told once, and not where it is misspelt, overridden or half typed", () => {
    const [finding] = check(`
      resource "aws_lb_listener" "a" {}
      # <- missing-argument
      resource "aws_subnet" "misspelt" { vpcid = "x" }
      #                                  ^^^^^ unknown-argument
      resource "aws_subnet" "overridden" {}
      resource "aws_subnet" "half_typed" {
        vpc_i
      }
      #- override.tf
      resource "aws_subnet" "overridden" { vpc_id = "x" }
    `);
    expect(finding.message).toBe("aws_lb_listener requires load_balancer_arn and default_action. Add them.");
  });

  test("content that Terraform skips is a warning, and an unused provider an info", () => {
    check(`
      provider "aws" { regoin = "x" }
      #                ^^^^^^ unknown-argument
      provider "aws" {
        alias  = "unused"
        regoin = "x"
      # ^^^^^^ info unknown-argument
      }
      resource "aws_instance" "a" {
        dynamic "root_block_device" {
          for_each = []
          content { size = 1 }
          #         ^^^^ warning unknown-argument
        }
      }
    `);
  });

  test.each([
    [1, 'dynamic "statement" {\nfor_each = var.none\ncontent { sidd = 1 }\n}', "warning"],
    [1, 'dynamic "statement" {\nfor_each = var.some\ncontent { sidd = 1 }\n}', "error"],
    [0, "statement { sidd = 1 }", "warning"],
    [1, "statement { sidd = 1 }", "error"],
  ])("after a dynamic block, only the plan of an instance reads one of its type: %d, %s", (count, later, severity) => {
    const text = `variable "none" { default = [] }
variable "some" { default = [1] }
data "aws_iam_policy_document" "a" {
  count = ${count}
  dynamic "statement" {
    for_each = var.none
    content {}
  }
  ${later}
}`;
    expect(schemaFindings({ "main.tf": text, "versions.tf": requiring(EXACT) })).toMatchObject([{ severity }]);
  });

  test("a block too many, unless a dynamic one is among them", () => {
    check(`
      variable "v" {}
      resource "aws_instance" "a" {
        root_block_device {}
        root_block_device {}
      # ^^^^^^^^^^^^^^^^^ unknown-argument
        root_block_device {}
        ebs_block_device { device_name = "a" }
        ebs_block_device { device_name = "b" }
        metadata_options {}
        metadata_options {}
        dynamic "metadata_options" {
          for_each = var.v
          content {}
        }
      }
    `);
  });

  test("JSON writes blocks as values", () => {
    const body = {
      "//": "A comment.",
      amii: "x",
      root_block_device: [{ "//": "Too.", size: 1 }],
      ebs_block_device: { iops: 1 },
      capacity_reservation_specification: {
        dynamic: { capacity_reservation_target: { for_each: [], content: {} } },
      },
    };
    const text = JSON.stringify({ resource: { aws_instance: { a: body } } });
    const marked = schemaFindings({ "main.tf.json": text, "versions.tf": requiring(EXACT) }).map(
      ({ place: { range } }) => text.slice(range.start.character, range.end.character),
    );
    expect(marked).toEqual(["amii", "size", "ebs_block_device"]);
  });

  test("the fix of a dynamic block's label reaches its iterator", () => {
    const group = (label) => `resource "aws_security_group" "a" {
  dynamic "${label}" {
    for_each = [1]
    content {
      from_port = ${label}.value
      to_port   = [for ingres in [1] : ingres][0]
    }
  }
}
`;
    expect(fixed(group("ingres"))).toBe(group("ingress"));
  });

  test("Terraform's own blocks need no version", () => {
    checkFindings(`
      variable "a" { defualt = 1 }
      #              ^^^^^^^ unknown-argument
      variable "b" { from_a_later_release = 1 }
      resource "a_b" "c" {
        output { valeu = 1 }
        lifecycle { ignore_change = [] }
        #           ^^^^^^^^^^^^^ unknown-argument
        dynamic "d" {
          foreach = []
        # ^^^^^^^ unknown-argument
          content {
            validation { conditions = 1 }
          }
        }
      }
    `);
  });
});

describe("types", () => {
  test("of each kind, and only of the provider that the schema describes", () => {
    const [, other] = check(`
      resource "aws_vcp" "a" {}
      #         ^^^^^^^ unknown-type
      resource "aws_caller_identity" "a" {}
      #         ^^^^^^^^^^^^^^^^^^^ unknown-type
      resource "aws_own" "a" { provider = acme }
    `);
    expect(other.message).toContain("It has a data source of that name");
  });

  test("the fix changes the references that repeat the slip", () => {
    const stack = (type) => `data "${type}" "a" {}\n\noutput "a" {\n  value = data.${type}.a.id\n}\n`;
    expect(fixed(stack("aws_subnte"))).toBe(stack("aws_subnet"));
  });
});

describe("attributes", () => {
  const BLOCKS = `
resource "aws_vpc" "one" {}
resource "aws_vpc" "counted" { count = 2 }
resource "aws_vpc" "keyed" { for_each = { a = 1 } }
resource "aws_vpc" "none" { count = 0 }
resource "aws_instance" "web" {}
variable "unseen" {}
locals {
  vpc   = aws_vpc.one
  mixed = concat(aws_vpc.counted, [aws_instance.web])
  a     = local.b
  b     = local.a
}
module "m" { source = "./m" }
module "many" {
  source   = "./m"
  for_each = { a = 1 }
}
`;
  const MODULE = 'resource "aws_vpc" "inner" {}\noutput "vpc" { value = aws_vpc.inner }\n';
  const severityOf = (value) =>
    schemaFindings({
      "main.tf": `${BLOCKS}output "o" { value = ${value} }\n`,
      "m/main.tf": MODULE,
      "versions.tf": requiring(EXACT),
    })
      .map(({ severity }) => severity)
      .join();

  test.each([
    ["aws_vpc.one.nope", "error"],
    ["try(aws_vpc.none[0].nope, null)", "error"],
    ["aws_instance.web.root_block_device[0].nope", "error"],
    ["aws_instance.web.root_block_device.iops", "error"],
    ["aws_vpc.counted[*].nope", "error"],
    ["aws_vpc.counted.*.nope", "error"],
    ["values(aws_vpc.keyed)[*].nope", "error"],
    ["[for each in aws_vpc.keyed : each.nope]", "error"],
    ["local.vpc.nope", "error"],
    ["module.m.vpc.nope", "error"],
    ["[for m in module.many : m.vpc.nope]", "error"],
    ["[for m in module.many : m.nope]", "error"],
    ["values(module.many)[*].nope", "error"],
    ["var.unseen ? values(module.many)[*].nope : null", "warning"],
    ["[for m in module.many : try(m.nope, null)]", ""],
    ["module.m.nope", ""],
    ['module.many["a"].nope', ""],
    ["aws_vpc.none[*].nope", "warning"],
    ["var.unseen ? local.vpc.nope : null", "warning"],
    ["[for v in aws_vpc.keyed : v.nope if var.unseen]", "warning"],
    ["[for v in [for w in aws_vpc.keyed : w if var.unseen] : v.nope]", "warning"],
    ["[for disk in aws_instance.web.ebs_block_device : disk.nope]", "warning"],
    ["try(local.vpc.nope, null)", ""],
    ["can(local.vpc.nope) ? local.vpc.nope : null", ""],
    ['lookup(aws_vpc.one, "nope", null)', ""],
    ["aws_vpc.one.tags.nope", ""],
    ["aws_instance.web.root_block_device[*].iops", ""],
    ["merge(aws_vpc.one, { nope = 1 }).nope", ""],
    ["local.mixed[2].ami", ""],
    ["local.a.nope", ""],
    ["[for aws_vpc in var.unseen : aws_vpc.one.nope]", ""],
    ["aws_vpc.counted.nope", ""],
  ])("%s gives %j", (value, severity) => {
    expect(severityOf(value)).toBe(severity);
  });

  test("through each.value, an iterator and self, and in ignore_changes", () => {
    check(`
      resource "aws_vpc" "all" { for_each = { a = 1 } }
      resource "aws_security_group" "a" {
        for_each = aws_vpc.all
        vpc_id   = each.value.idd
        #                     ^^^ unknown-attribute
        name     = each.value.id
        dynamic "ingress" {
          for_each = aws_vpc.all
          content { cidr_blocks = [ingress.value.cidr] }
          #                                      ^^^^ unknown-attribute
        }
        provisioner "local-exec" { command = self.nmae }
        #                                         ^^^^ unknown-attribute
        lifecycle { ignore_changes = [tags["a"], ingress, tagz] }
        #                                                 ^^^^ unknown-attribute
      }
    `);
  });

  test("an iterator has only a key and a value, whatever the provider", () => {
    const reading = (value, items = "[{ port = 1 }]") => `variable "v" {}
resource "a_b" "c" {
  dynamic "rule" {
    for_each = ${items}
    content { port = ${value} }
  }
}
`;
    const severities = (...args) => findingsOf(reading(...args)).map(({ severity }) => severity);
    expect(severities("rule.port")).toEqual(["error"]);
    expect(severities("rule.port", "var.v")).toEqual(["warning"]);
    expect(severities("[rule.key, rule.value.port, try(rule.port, 1), [for rule in var.v : rule.port]]")).toEqual([]);
    for (const wrong of ["rule.port", "rule.valeu.port"])
      expect(applyFix(reading(wrong)).files["main.tf"]).toContain("port = rule.value.port");
    expect(findingsOf(reading("rule.env.port"))).toMatchObject([{ code: "unknown-attribute", fixes: [] }]);
  });

  test("the name that other resources use for it is fixed", () => {
    expect(fixed('resource "aws_vpc" "a" {}\noutput "a" { value = aws_vpc.a.vpc_id }')).toContain("aws_vpc.a.id");
  });
});

test.each([
  ["aws_imagebuilder_image_pipeline", "schedule", '# schedule_expression = "cron(0 0 * * ? *)"', true],
  ["aws_imagebuilder_image_pipeline", "schedule", 'timezone = "UTC"', false],
  ["aws_eks_cluster", "vpc_config", "", false],
])("removing is advised only for an empty block that is optional: %s.%s with %j", (type, name, body, expected) => {
  const findings = schemaFindings(pinned(`resource "${type}" "a" {\n${name} {\n${body}\n}\n}\n`));
  const own = findings.filter(({ message }) => message.startsWith(`${type}.${name} `));
  expect(own.map(({ message }) => message.includes("or remove the block"))).toEqual([expected]);
});
