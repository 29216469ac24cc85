/**
 * Deploys a stack to the mock of AWS, splits it with the built command, and follows the steps that it prints.
 * Usage: node scripts/split-stack/main.mjs [network | web | cycle | mixed]...   Needs `.ci/install-tools mock`.
 */
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { askMock, resetMock, scratch, shell, startMock } from "./mock.mjs";

const tfstrata = `'${process.execPath}' '${join(import.meta.dirname, "../../dist/cli.js")}'`;

const TRIALS = {
  // What stays reads what moves.
  network: () =>
    split(
      "network",
      "aws_vpc.main aws_subnet.public aws_subnet.private aws_internet_gateway.main",
      "aws_route_table.public aws_route.internet aws_route_table_association.public",
    ),
  // What moves reads what stays.
  web: () =>
    split(
      "web",
      "aws_security_group.web aws_security_group_rule.https aws_db_subnet_group.data module.queue",
      "aws_s3_bucket.assets aws_s3_bucket_versioning.assets",
      "aws_iam_role.web aws_iam_policy.assets aws_iam_role_policy_attachment.assets",
    ),
  cycle: () => splitGroups("cycle", "", EGRESS_TO_DB),
  mixed: () => splitGroups("sg-mixed-rules", STANDALONE, ""),
};

const EGRESS_TO_DB = `egress {
    protocol        = "tcp"
    from_port       = 5432
    to_port         = 5432
    security_groups = [aws_security_group.db.id]
  }`;

const STANDALONE = `
resource "aws_vpc_security_group_ingress_rule" "ssh" {
  security_group_id = aws_security_group.web.id
  ip_protocol       = "tcp"
  from_port         = 22
  to_port           = 22
  cidr_ipv4         = "10.9.0.0/16"
}
`;

function copyOf(fixture, trial) {
  const dir = join(scratch, trial, fixture);
  cpSync(join(import.meta.dirname, fixture), dir, { recursive: true });
  return dir;
}

function run(dir, line) {
  const output = shell(dir, line);
  const totals = output.match(/^(?:Plan:|Apply complete!|No changes\.).*/gm) ?? [];
  console.log(`  ${line.replace(tfstrata, "tfstrata")}${totals.map((each) => `\n      ${each}`).join("")}`);
  assert.doesNotMatch(output, /[1-9]\d* (?:to destroy|destroyed)/);
  return output;
}

function checkSettled(dir) {
  assert.match(run(dir, "terraform plan -detailed-exitcode"), /No changes/);
}

/** Each instance in a root's state, with the id of its object. */
async function ownedBy(root) {
  const { resources = [] } = JSON.parse((await askMock("s3", `/states/shop/${root}/terraform.tfstate`)) ?? "{}");
  return resources
    .filter(({ mode }) => mode === "managed")
    .flatMap(({ module = "", type, name, instances }) =>
      instances.map(({ index_key: key, attributes }) => [JSON.stringify([module, type, name, key]), attributes]),
    );
}

async function split(target, ...addresses) {
  const dir = copyOf("app", target);
  await askMock("s3", "/states", "PUT");
  run(dir, "terraform init && terraform apply");
  // The mock drops the tags that a bucket is created with, and takes them in an update.
  run(dir, "terraform apply");
  checkSettled(dir);
  const deployed = new Map(await ownedBy("app"));

  const printed = run(dir, `${tfstrata} extract ${addresses.join(" ")} --to-root ../${target}`);
  run(dir, "terraform fmt -check -recursive ..");
  for (const [, command] of printed.matchAll(/^ {4}(\S.*)$/gm)) {
    assert.doesNotMatch(run(dir, command), /[1-9]\d* (?:to add|added|to change|changed)/);
    const owned = [...(await ownedBy("app")), ...(await ownedBy(target))];
    assert.equal(new Map(owned).size, owned.length, "An object has two owners.");
  }

  const [stayed, moved] = [await ownedBy("app"), await ownedBy(target)];
  const now = new Map([...stayed, ...moved]);
  // An attachment's id is made up anew on each import, and names no object.
  const idsOf = (all) => [...all].map(([address, { id }]) => [address, address.includes("_attachment") || id]).sort();
  assert.deepEqual(idsOf(now), idsOf(deployed));
  checkSettled(dir);
  checkSettled(join(dir, "..", target));
  return `${deployed.size} objects: ${stayed.length} stayed and ${moved.length} moved`;
}

/** The rules in the mock, as the command in the fix's comment lists them. */
async function deployedRules() {
  const xml = await askMock("ec2", "/?Action=DescribeSecurityGroupRules&Version=2016-11-15", "POST");

  const whole = xml.match(/<item>(?:(?!<item>)[\s\S])*?<securityGroupRuleId>[\s\S]*?<\/item>/g) ?? [];
  return whole.map((text) => ({ id: /sgr-\w+/.exec(text)[0], text }));
}

async function splitGroups(rule, deployedToo, edit) {
  const dir = copyOf("groups", rule);
  const path = join(dir, "main.tf");
  const text = readFileSync(path, "utf8") + deployedToo;
  writeFileSync(path, text);
  run(dir, "terraform init && terraform apply");
  const before = await deployedRules();
  writeFileSync(path, text.replace(/# The rule that closes.*/, edit));
  run(dir, `${tfstrata} fix --unsafe --rule ${rule}`);

  const fixed = readFileSync(path, "utf8");
  const groupId = (name) =>
    shell(dir, `terraform state show aws_security_group.${name}`).match(/^ {4}id +=\s"(.*)"/m)[1];
  let imported = 0;
  const filled = fixed.replace(/# import \{\n# {3}to = (\w+)\.(\w+)\n#.*\n# \}/g, (_, type, name) => {
    const block = fixed.slice(fixed.indexOf(`"${type}" "${name}"`)).split("\n}")[0];
    const group = groupId(/security_group_id += aws_security_group\.(\w+)/.exec(block)[1]);
    const marks = [
      group,
      `<isEgress>${type.includes("egress")}`,
      /cidr_ipv4 += "(.*)"/.exec(block)?.[1] ?? `<fromPort>${/from_port += (\d+)/.exec(block)[1]}`,
    ];
    const found = before.find((each) => marks.every((mark) => each.text.includes(mark)));
    imported += Number(found !== undefined);
    return found ? `import {\n  to = ${type}.${name}\n  id = "${found.id}"\n}` : "";
  });
  writeFileSync(path, filled);
  assert.match(run(dir, "terraform apply"), new RegExp(`${imported} imported, ${edit ? 1 : 0} added, 0 changed`));
  checkSettled(dir);
  const after = (await deployedRules()).map(({ id }) => id);
  assert.deepEqual(
    before.filter(({ id }) => !after.includes(id)),
    [],
  );
  return `${imported} rules imported, and every rule kept its id`;
}

await startMock();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRIALS)) {
  assert.ok(Object.hasOwn(TRIALS, name), `Name some of: ${Object.keys(TRIALS).join(", ")}.`);
  await resetMock();
  console.log(name);
  console.log(`${name}: ${await TRIALS[name]()}\n`);
}
