import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { refactoringsAt } from "../../src/features/refactorings";
import { checkFindings, findingsOf, open } from "../support/fixture";
import { hasTerraform } from "../support/terraform";
import { refusalsOf } from "./judged";
import { fixIn, KEYS, resources, VARIANTS } from "./variants";

const TRUST = 'assume_role_policy = "{}"\n';
const RULE = 'from_port = 443\nto_port = 443\nprotocol = "tcp"';
const document = (value) => `jsonencode({ Statement = [{ Resource = ${value} }] })`;

/** The inline text around a value, and the rest of the owner. */
const INLINE = {
  ingress: [(value) => `ingress {\n${RULE}\nsecurity_groups = [${value}]\n}`],
  route: [(value) => `route {\ncidr_block = "0.0.0.0/0"\ngateway_id = ${value}\n}`, 'vpc_id = "vpc-1"\n'],
  inline_policy: [(value) => `inline_policy {\nname = "own"\npolicy = ${document(value)}\n}`, TRUST],
  managed_policy_arns: [(value) => `managed_policy_arns = [${value}]`, TRUST],
};

/** Those of Azure have their own test. */
const AWS = bundledCatalog.allRows("split").filter(({ types }) => types[0].startsWith("aws_"));

const ROWS = AWS.map(({ types: [owner], parts: [{ inline, standalone }], link }) => {
  const [around = (value) => `${inline} = ${document(value)}`, rest = ""] = INLINE[inline] ?? [];
  const reading = (input) =>
    resources({
      [`${owner}.a`]: rest + around("aws_ssm_parameter.peer.arn"),
      "aws_ssm_parameter.peer": `name = "peer"\ntype = "String"\nvalue = ${input}`,
    });
  return { owner, inline, standalone, link, looped: reading(`${owner}.a.arn`), loopless: reading('"none"') };
});

describe.each(ROWS)("$inline of $owner", ({ owner, inline, standalone, link, looped, loopless }) => {
  test.each(Object.keys(VARIANTS))("the split breaks a cycle: %s", (variant) => {
    const { text, fix } = fixIn(variant, looped, { code: "cycle" });
    const [kept, moved] = [owner, standalone].map((type) => new RegExp(`^resource "${type}".*?^}`, "ms").exec(text)[0]);
    expect(kept).not.toMatch(new RegExp(`^ ?${inline} `, "m"));
    expect(moved).toContain(`${link[0]} = ${owner}.a${KEYS[variant] ?? ""}.${link[1]}`);
    expect(moved.includes("provider = aws.east")).toBe(variant === "alias");
    expect(fix.review).toMatch(/import/);
  });

  test("without a cycle nothing is found, and the split is a refactoring", () => {
    checkFindings(loopless);
    const { workspace, cursor } = open(loopless.replace(`"${owner}"`, (label) => `$0${label}`));
    const [offer] = refactoringsAt(workspace, cursor.path, cursor.position);
    expect(offer.plan().changes[0].after).toContain(`resource "${standalone}"`);
  });
});

test("the review says where ignore_changes may hide another policy, which the split would write over", () => {
  const reviewOf = (more) => {
    const { workspace, cursor } = open(`resource $0"aws_sns_topic" "a" {\npolicy = "{}"\n${more}\n}`);
    return refactoringsAt(workspace, cursor.path, cursor.position)[0].review;
  };
  expect(reviewOf("lifecycle { ignore_changes = [policy] }")).toContain("aws_sns_topic.a ignores changes to policy");
  expect(reviewOf("lifecycle { ignore_changes = [tags] }")).not.toContain("ignores");
});

test.skipIf(!hasTerraform)("what each split leaves, plans", () => {
  const fixed = ROWS.flatMap(({ looped }) =>
    ["plain", "count", "for_each"].map((variant) => fixIn(variant, looped, { code: "cycle" }).files["main.tf"]),
  );
  const offline = ["credentials_validation", "requesting_account_id", "metadata_api_check"];
  const root = [
    `provider "aws" {\n${offline.map((name) => `skip_${name} = true\n`).join("")}}`,
    ...fixed.map((_, at) => `module "m${at}" { source = "./m${at}" }`),
  ];
  const modules = Object.fromEntries(fixed.map((text, at) => [`m${at}/main.tf`, text]));
  expect(refusalsOf({ "main.tf": root.join("\n"), ...modules })).toEqual([]);
});

const UNSPLITTABLE = bundledCatalog.allRows("unsplittable").map((row) => ({ ...row, type: row.types[0] }));

test.each(UNSPLITTABLE)(
  "$argument of $type has no split, and the way out is told",
  ({ type, argument, wayOut, under }) => {
    const placed = (value) => (under ? `jsonencode({ ${under[0]} = ${value} })` : value);
    const found = findingsOf(resources({ [`${type}.a`]: `${argument} = ${placed(`${type}.a.arn`)}` }));
    expect(found).toMatchObject([{ code: "self-reference", message: expect.stringContaining(wayOut), fixes: [] }]);
    checkFindings(resources({ [`${type}.a`]: `${argument} = aws_ssm_parameter.peer.value` }));
  },
);

test("a route's import holds its destination, and the command lists the ids", () => {
  const { text } = fixIn("plain", ROWS.find(({ inline }) => inline === "route").looped, { code: "cycle" });
  expect(text).toContain("# aws ec2 describe-route-tables");
  expect(text).toContain('# id = "<table id>_0.0.0.0/0"');
});

test("a consumer that the cloud checks keeps its order", () => {
  const text = resources({
    "aws_kms_key.a": `policy = ${document("aws_kms_key.a.arn")}`,
    "aws_cloudtrail.a": "kms_key_id = aws_kms_key.a.arn",
  });
  expect(fixIn("plain", text).text).toContain("depends_on = [aws_kms_key_policy.a]");
});

test.each([
  ["already sets its policy", { "aws_sns_topic_policy.a": "arn = aws_sns_topic.a.arn" }],
  ["reads its policy", { "aws_ssm_parameter.copy": "value = aws_sns_topic.a.policy" }],
])("there is no split where another resource %s", (words, others) => {
  const found = findingsOf(resources({ "aws_sns_topic.a": `policy = ${document("aws_sns_topic.a.arn")}`, ...others }));
  const errors = found.filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ message: expect.stringContaining(words), fixes: [] }]);
});

describe("sg-mixed-rules", () => {
  const mixed = (inline, type = "aws_vpc_security_group_ingress_rule", more = "") =>
    resources({ "aws_security_group.a": inline, [`${type}.b`]: `${more}security_group_id = aws_security_group.a.id` });
  const INGRESS = `ingress {\n${RULE}\ncidr_blocks = ["10.0.0.0/8"]\n}`;

  test.each([
    [["sg-mixed-rules"], mixed(INGRESS, "aws_security_group_rule", 'type = "ingress"\n')],
    [["sg-mixed-rules"], mixed("ingress = []")],
    [[], mixed(INGRESS, "aws_vpc_security_group_egress_rule")],
    [[], mixed(INGRESS, undefined, "count = 0\n")],
    [[], mixed(`${INGRESS}\nlifecycle {\nignore_changes = [ingress]\n}`)],
  ])("%j in %j", (codes, text) => {
    expect(findingsOf(text).map(({ code }) => code)).toEqual(codes);
  });

  test.each(Object.keys(VARIANTS))("the fix moves the rules out, with their imports: %s", (variant) => {
    const { text } = fixIn(variant, mixed(INGRESS));
    expect(text).toContain('cidr_ipv4 = "10.0.0.0/8"');
    expect(text).toContain('# id = "<sgr-id>"');
  });

  test("a rule for all protocols loses its ports, and each source gets a rule", () => {
    const all = 'ingress {\nfrom_port = 0\nto_port = 0\nprotocol = "-1"\nself = true\ncidr_blocks = ["10.0.0.0/8"]\n}';
    const { text } = fixIn("plain", mixed(all));
    expect(text).not.toContain("_port");
    expect(text.match(/ip_protocol = "-1"/g)).toHaveLength(2);
  });
});
