import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { bundledSchemas } from "../../src/catalog/schemas";
import { diagnosticOf } from "../../src/lsp/diagnostics";
import { applyFix, checkFindings, findingsOf, parseFixture } from "../support/fixture";

const CODES = ["unknown-type", "unknown-argument", "missing-argument", "unknown-attribute", "deprecated-argument"];
const EXACT = bundledSchemas("aws").version;

const requiring = (version) =>
  `terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "${version}" }\n  }\n}\n`;
const pinned = (fixture, version = EXACT) => {
  const indent = /^\n( *)/.exec(fixture)?.[1] ?? "";
  return `${fixture.trimEnd()}\n${`#- versions.tf\n${requiring(version)}`.replace(/^/gm, indent)}`;
};
const check = (fixture, version = EXACT) => checkFindings(pinned(fixture, version), { only: CODES });
const fixed = (fixture) => applyFix(pinned(fixture)).files["main.tf"];
const schemaFindings = (files) => findingsOf(files).filter(({ code }) => CODES.includes(code));

describe("a new name must suit the value", () => {
  const instance = (line) =>
    `variable "any" {}\nvariable "one" { type = string }\nresource "aws_instance" "a" {\n  ${line}\n}\n`;
  const titles = (text) => schemaFindings(pinned(text)).map(({ fixes }) => fixes.map(({ title }) => title));

  test.each([
    ['security_group = "a"', 'security_groups = ["a"]'],
    ["security_group = var.one", "security_groups = [var.one]"],
    ['security_group = ["a"]', 'security_groups = ["a"]'],
    ["securty_groups = var.any", "security_groups = var.any"],
  ])("%s", (before, after) => expect(fixed(instance(before))).toBe(instance(after)));

  test.each(["security_group = var.any", 'subnet_ids = ["a"]', 'tagz = "a"', "root_block_devic = {}", "amii {}"])(
    "%s has no fix",
    (line) => expect(titles(instance(line))).toEqual([[]]),
  );

  test("a read of one value is not turned into a read of a list", () => {
    const reading = (read) => titles(`${instance('ami = "a"')}output "o" { value = aws_instance.a.${read} }\n`);
    expect(reading("ipv6_address")).toEqual([[]]);
    expect(reading("ipv6_address[0]")).toEqual([["Change to ipv6_addresses"]]);
  });

  test("an iterator's day is no slip for its key", () => {
    const text = instance(
      'dynamic "ebs_block_device" {\nfor_each = var.any\niterator = it\ncontent { device_name = it.day }\n}',
    );
    expect(titles(text)).toEqual([["Change to value.day"]]);
  });
});

test("a finding names the version that the root pins", () => {
  const said = (version) => schemaFindings(pinned('resource "aws_vpc" "a" { cidr_blokc = "x" }', version))[0].message;
  expect(said("6.0.0")).toContain("may not hold for 6.0.0, which the root uses");
  expect(said("~> 6.0")).toContain("may use another version");
});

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

describe("guesses", () => {
  const guessFor = (type, body, value = "1") => {
    const provider = type.split("_")[0];
    const { version } = bundledSchemas(provider);
    const text = `terraform {\nrequired_providers {\n${provider} = { version = "${version}" }\n}\n}
resource "${type}" "a" {\n${body}\n}\noutput "o" { value = ${value} }\n`;
    const [{ fixes }] = findingsOf({ "main.tf": text }).filter(({ code }) => code.startsWith("unknown-"));
    return fixes.map(({ title, isChoice }) => `${title}${isChoice ? ", if chosen" : ""}`).join();
  };

  test.each([
    ["aws_vpc", "cidr_blok = 1", "Change to cidr_block"],
    ["aws_vpc", "cont = 1", "Change to count"],
    ["vault_pki_secret_backend_key", "mount = 1", ""],
    ["azurerm_oracle_autonomous_database", "data_storage_size_in_gbs = 1", ""],
    ["azurerm_oracle_autonomous_database", "data_storage_sise_in_tbs = 1", "Change to data_storage_size_in_tbs"],
    ["azurerm_subnet", "address_prefix = 1", "Change to address_prefixes = […], if chosen"],
    ["vault_alicloud_secret_backend", "secret_key = 1", "Change to secret_key_wo, if chosen"],
  ])("%s with %s", (type, body, guess) => {
    expect(guessFor(type, body)).toBe(guess);
  });

  test("a renamed attribute gets its new name, and not the nearest", () => {
    expect(guessFor("azuread_application", "", "azuread_application.a.application_id")).toMatch(/^Change to client_id/);
  });

  const renamed = bundledCatalog
    .allRows("renamed")
    .flatMap(({ types, names }) => types.flatMap((type) => Object.entries(names).map((pair) => [type, ...pair])));

  test.each(renamed)("%s calls its %s %s", (type, old, name) => {
    const labels = type.startsWith("data.") ? `data "${type.slice(5)}"` : `resource "${type}"`;
    const required = 'terraform {\nrequired_providers {\nazuread = { version = "~> 3.0" }\n}\n}';
    const told = (argument) =>
      findingsOf({ "main.tf": `${required}\n${labels} "a" { ${argument} = "x" }\n` })
        .filter(({ code }) => code === "unknown-argument")
        .map(({ fixes }) => fixes[0]?.title);
    expect(told(old)).toEqual([expect.stringMatching(`^Change to ${name}( =|$)`)]);
    expect(told(name)).toEqual([]);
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

describe("versions", () => {
  const told = (name, version) =>
    schemaFindings(pinned(`resource "aws_vpc" "a" { ${name} = 1 }`, version)).map(
      ({ severity, fixes }) => `${severity}${fixes.map(({ isChoice }) => (isChoice ? " choice" : " fix"))}`,
    );

  test.each([
    [EXACT, ["error fix"], ["error"], ["error choice"]],
    ["6.2.0", ["warning choice"], ["warning"], ["warning choice"]],
    ["~> 6.0", ["warning choice"], [], []],
    ["~> 5.0", [], [], []],
    [">= 4.0", [], [], []],
  ])("%s", (version, slip, unlike, sibling) => {
    expect(["cidr_blok", "nope", "ipv7_cidr_block"].map((name) => told(name, version))).toEqual([
      slip,
      unlike,
      sibling,
    ]);
  });

  test("what a later version may have added is no fault, and may stand for a required argument", () => {
    const fixture = `
      data "aws_db_snapshots" "a" {}
      resource "aws_subnet" "a" { network = "x" }
      resource "aws_subnet" "b" {}
      # <- warning missing-argument
    `;
    check(fixture, "~> 6.0");
    expect(schemaFindings(pinned(fixture, ">= 6.999"))).toEqual([]);
  });

  test("a module keeps its text where another caller has no fault with it", () => {
    const call = 'module "m" { source = "../m" }\n';
    const files = { "m/main.tf": 'resource "aws_vpc" "a" { cidr_blok = 1 }\n', "new/main.tf": requiring(EXACT) + call };
    expect(schemaFindings(files).map(({ fixes }) => fixes.length)).toEqual([1]);
    const [finding, ...others] = schemaFindings({ ...files, "old/main.tf": requiring("~> 5.0") + call });
    expect([finding.severity, finding.fixes, others]).toEqual(["error", [], []]);
  });

  test("a deprecated argument is struck through, except in a root that is held to an earlier version", () => {
    const fixture = `
      resource "aws_s3_bucket" "a" {
        acl = "private"
      # ^^^ deprecated-argument
        versioning {}
      # ^^^^^^^^^^ deprecated-argument
      }
    `;
    const [finding] = check(fixture, "~> 6.0");
    expect(diagnosticOf({ client: {} }, finding)).toMatchObject({ severity: 4, tags: [2] });
    expect(schemaFindings(parseFixture(pinned(fixture, "6.2.0")).files)).toEqual([]);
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
