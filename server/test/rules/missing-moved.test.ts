import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles, open, ROOT } from "../support/fixture";

const code = "missing-moved";
const block = (head, ...lines) => `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const resource = (address, ...lines) => block(`resource "${address.replace(".", '" "')}"`, ...lines);
const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);
const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const bucket = (label, name, ...lines) => resource(`aws_s3_bucket.${label}`, `bucket = "${name}"`, ...lines);
const password = (label, ...lines) => resource(`random_password.${label}`, "length = 16", ...lines);
const token = (label, ...lines) => resource(`random_id.${label}`, "byte_length = 4", 'prefix = "shop-"', ...lines);
const data = (label, value, ...lines) => resource(`terraform_data.${label}`, `triggers_replace = ${value}`, ...lines);
const UNSEEN = 'variable "on" {}\nvariable "keys" {}\n';

const found = (base, now) => findingsOf(now, { base }).filter((finding) => finding.code === code);

/** The blocks that the command leaves, as `file: from > to`. */
function movesOf(base, now) {
  const files = fixedFiles(now, { code, base });
  expect(findingsOf(files, { base }).filter(({ severity }) => severity === "error")).toEqual([]);
  return Object.entries(files).flatMap(([path, text]) =>
    [...text.matchAll(/moved \{\s+from = (.*)\s+to += (.*)/g)].map(
      ([, from, to]) => `${path === "main.tf" ? "" : `${path}: `}${from} > ${to}`,
    ),
  );
}

describe("what is paired", () => {
  test("the name in the cloud decides, whatever else is edited or the labels suggest", () => {
    const base = bucket("a", "first") + bucket("b", "second");
    const now = bucket("a_new", "second", "force_destroy = true") + bucket("b_new", "first");
    expect(movesOf(base, now)).toEqual([
      "aws_s3_bucket.b > aws_s3_bucket.a_new",
      "aws_s3_bucket.a > aws_s3_bucket.b_new",
    ]);
  });

  test("what hangs on a renamed resource follows it, in one finding each", () => {
    const policy = (label, on, text) =>
      resource(`aws_s3_bucket_policy.${label}`, `bucket = aws_s3_bucket.${on}.id`, `policy = "${text}"`);
    const base = bucket("a", "first") + bucket("b", "second") + policy("p", "a", "x") + policy("q", "b", "x");
    const now = bucket("c", "first") + bucket("d", "second") + policy("r", "d", "x") + policy("s", "c", "edited");
    expect(found(base, now)).toHaveLength(4);
    expect(movesOf(base, now).slice(2)).toEqual([
      "aws_s3_bucket_policy.q > aws_s3_bucket_policy.r",
      "aws_s3_bucket_policy.p > aws_s3_bucket_policy.s",
    ]);
  });

  test("a renamed key is followed through a for_each over the resource", () => {
    const version = (key) =>
      resource("random_password.db", `for_each = { orders = 24, ${key} = 32 }`, "length = each.value") +
      resource("terraform_data.secret", "for_each = random_password.db", "triggers_replace = each.value.result");
    expect(movesOf(version("users"), version("accounts"))).toHaveLength(2);
  });

  test.each([
    ["another name", resource("aws_iam_user.a", 'name = "ann"'), resource("aws_iam_user.b", 'name = "bob"')],
    ["a value that replaces", password("a"), resource("random_password.b", "length = 64")],
    [
      "another provider alias",
      bucket("a", "x") + block('provider "aws"', 'alias = "us"'),
      bucket("b", "x", "provider = aws.us") + block('provider "aws"', 'alias = "us"'),
    ],
    [
      "the same name under another parent",
      resource("aws_iam_role.a", 'name = "a"') +
        resource("aws_iam_role_policy.a", 'name = "p"', "role = aws_iam_role.a.id"),
      resource("aws_iam_role.b", 'name = "b"') +
        resource("aws_iam_role_policy.b", 'name = "p"', "role = aws_iam_role.b.id"),
    ],
    [
      "a count that Terraform moves itself",
      `${UNSEEN}${bucket("a", "x")}`,
      UNSEEN + bucket("a", "x", "count = var.on ? 1 : 0"),
    ],
  ])("%s is no rename", (_, base, now) => {
    expect(found(base, now)).toEqual([]);
  });

  test("one user's password does not go to the next", () => {
    const users = (name) =>
      resource("aws_iam_user.u", `for_each = toset(["${name}"])`, "name = each.key") +
      password("p", `for_each = toset(["${name}"])`);
    expect(movesOf(users("ann"), users("bob"))).toEqual([]);
  });

  test("nor does it through a module that keeps the name of an inline policy", () => {
    const user = (name) =>
      `${call(name, "./m", `name = "${name}"`)}#- m/main.tf\nvariable "name" {}\n${password("p")}` +
      resource("aws_iam_user.u", "name = var.name") +
      resource("aws_iam_user_policy.p", 'name = "s3"', "user = aws_iam_user.u.name", 'policy = "{}"');
    expect(movesOf(user("ann"), user("bob"))).toEqual([]);
  });

  test("one name that stays shows a rename, although more are reworded with their labels", () => {
    const stack = (word, kept) =>
      bucket(`${word}_data`, `${kept}-data`) +
      bucket(`${word}_logs`, `${word}-logs`) +
      bucket(`${word}_temp`, `${word}-temp`) +
      password(word);
    expect(movesOf(stack("old", "old"), stack("new", "old"))).toEqual([
      "aws_s3_bucket.old_data > aws_s3_bucket.new_data",
      "random_password.old > random_password.new",
    ]);
    expect(movesOf(stack("old", "old"), stack("new", "new"))).toEqual([]);
  });

  test("so does a moved block that is written already", () => {
    const stack = (word) =>
      bucket(`${word}_logs`, `${word}-logs`) + password(`${word}_a`, "special = false") + password(`${word}_b`);
    const written = moved("random_password.old_a", "random_password.new_a");
    expect(movesOf(stack("old"), stack("new"))).toEqual([]);
    expect(movesOf(stack("old"), stack("new") + written)).toContain("random_password.old_b > random_password.new_b");
  });

  test("a module out of sight is the same with another alias, and not with another name", () => {
    const key = (label, input) =>
      call(label, "acme/kms/aws", `${input} = "${label}"`, "rotate = true", "window = 7", "size = 256");
    expect(movesOf(key("ebs", "aliases"), key("eks_ebs", "aliases"))).toEqual(["module.ebs > module.eks_ebs"]);
    expect(found(key("ebs", "name"), key("eks_ebs", "name"))).toEqual([]);
  });

  test("a block that is carried into a module is known by its label, unless many modules use that", () => {
    const role = (label, name) => resource(`aws_iam_role.${label}`, `name = ${name}`, 'path = "/app/"');
    const carried = (label) =>
      movesOf(
        UNSEEN + role(label, "var.on"),
        `${UNSEEN}${call("m", "./m", "name = var.keys")}#- m/main.tf\nvariable "name" {}\n${role(label, "var.name")}`,
      );
    expect(carried("deploy")).toEqual(["aws_iam_role.deploy > module.m.aws_iam_role.deploy"]);
    expect(carried("this")).toEqual([]);
  });

  test("with one argument of four edited, a longer label is a rename, and another label is a choice", () => {
    const key = (label) =>
      resource(
        `aws_kms_key.${label}`,
        `description = "${label}"`,
        "enable_key_rotation = true",
        "deletion_window_in_days = 7",
        "is_enabled = true",
      );
    expect(movesOf(key("logs"), key("access_logs_key"))).toEqual(["aws_kms_key.logs > aws_kms_key.access_logs_key"]);
    expect(movesOf(key("ann_key"), key("bob_key"))).toEqual([]);
    expect(found(key("ann_key"), key("bob_key"))).toMatchObject([{ fixes: [{ isChoice: true }] }]);
  });

  test("values that go out of sight do not outweigh those that would replace it", () => {
    const object = (label, from) =>
      UNSEEN + resource(`aws_s3_object.${label}`, 'bucket = "b"', 'key = "k"', `source = ${from}`, `etag = ${from}`);
    expect(movesOf(object("code_draft", "var.on"), object("code", "var.keys"))).toEqual([
      "aws_s3_object.code_draft > aws_s3_object.code",
    ]);
  });

  test("what hangs on a resource that goes into a module out of sight is known only by its label", () => {
    const policy = (label, role) =>
      resource(`aws_iam_role_policy.${label}`, 'name = "p"', `role = ${role}`, 'policy = "{}"');
    const base = resource("aws_iam_role.r", 'name = "r"') + policy("p", "aws_iam_role.r.id");
    const now = (label) =>
      `${call("m", "./m")}#- m/main.tf\n${call("role", "acme/role/aws")}${policy(label, "module.role.id")}`;
    expect(movesOf(base, now("p"))).toEqual(["aws_iam_role_policy.p > module.m.aws_iam_role_policy.p"]);
    expect(movesOf(base, now("other"))).toEqual([]);
  });

  test.each([
    ["kubernetes_secret_v1", (fields) => `metadata {\n${fields}\n}`],
    ["kubernetes_manifest", (fields) => `manifest = { metadata = {\n${fields}\n} }`],
  ])("%s has its name in its metadata", (type, metadata) => {
    const object = (label, name, namespace) =>
      resource(
        `${type}.${label}`,
        metadata(`name = "${name}"\nnamespace = "${namespace}"\nlabels = { is = "${label}" }`),
      );
    expect(movesOf(object("a", "x", "web"), object("b", "x", "web"))).toEqual([`${type}.a > ${type}.b`]);
    expect(found(object("a", "x", "web"), object("b", "y", "web") + object("c", "x", "db"))).toEqual([]);
  });

  test("a move that brings another pair to light is kept, and that pair is moved too", () => {
    const versioning = (on) => resource("aws_s3_bucket_versioning.v", `bucket = aws_s3_bucket.${on}.id`);
    const policy = (label, on) => resource(`aws_s3_bucket_policy.${label}`, `bucket = ${on}`, 'policy = "{}"');
    const base = bucket("a", "x") + versioning("a") + policy("p", "aws_s3_bucket.a.id");
    const now = bucket("b", "x") + versioning("b") + policy("q", "aws_s3_bucket_versioning.v.bucket");
    expect(found(base, now)).toHaveLength(1);
    expect(movesOf(base, now)).toEqual([
      "aws_s3_bucket.a > aws_s3_bucket.b",
      "aws_s3_bucket_policy.p > aws_s3_bucket_policy.q",
    ]);
  });

  test("equal candidates are choices, which the command leaves", () => {
    const [base, now] = [password("old"), password("x") + password("y")];
    expect(found(base, now)).toMatchObject([{ fixes: [{ isChoice: true }, { isChoice: true }] }]);
    expect(movesOf(base, now)).toEqual([]);
    const { files } = applyFix(now, { base, code, title: /\.y$/ });
    expect(files["main.tf"]).toContain("to   = random_password.y");
  });
});

describe("equal settings are no identity", () => {
  const keys = (...names) => `for_each = toset(${JSON.stringify(names)})`;
  const address = (label, ...names) => resource(`aws_eip.${label}`, keys(...names), 'domain = "vpc"');
  const output = (value) => block('output "o"', `value = ${value}`, "sensitive = true");
  const users = (...names) => `${names.map((name) => call(name, "./m")).join("")}#- m/main.tf\n${token("t")}`;

  test.each([
    ["unrelated labels", password("db_admin"), password("grafana")],
    ["labels that share a word", password("db_admin"), password("grafana_admin")],
    ["no arguments", resource("random_uuid.tenant"), resource("random_uuid.session")],
    [
      "a kind and the usual tags",
      resource("aws_kms_key.logs", 'key_usage = "SIGN_VERIFY"', 'tags = { team = "web" }'),
      resource("aws_kms_key.mail", 'key_usage = "SIGN_VERIFY"', 'tags = { team = "web" }'),
    ],
    ["one key for another", password("p", keys("alice", "bob")), password("p", keys("alice", "carol"))],
    ["a text that every key has", token("t", keys("alice", "bob")), token("t", keys("alice", "carol"))],
    ["a text that the only key has", token("t", keys("bob")), token("t", keys("carol"))],
    ["a text that every call has", users("alice", "bob"), users("alice", "carol")],
    [
      "keys of two blocks",
      address("nat", "a", "b") + address("vpn", "x"),
      address("nat", "a") + address("vpn", "x", "y"),
    ],
    [
      "one key in two blocks",
      address("nat", "a", "b") + address("vpn", "x"),
      address("nat", "a") + address("vpn", "x", "b"),
    ],
    [
      "a reader of all keys",
      password("p", keys("bob")) + output("random_password.p"),
      password("p", keys("carol")) + output("random_password.p"),
    ],
  ])("%s is a choice", (_, base, now) => {
    expect(found(base, now)).toMatchObject([{ fixes: [{ isChoice: true }] }]);
    expect(movesOf(base, now)).toEqual([]);
  });

  test.each([
    ["a text of its own", token("one"), token("two")],
    ["a number that triggers it", data("one", 7), data("two", 7)],
    ["a label that is spelt out", password("db"), password("database")],
    ["a label that gains a word", password("admin"), password("db_admin")],
    ["the same keys", password("one", keys("a", "b")), password("two", keys("a", "b"))],
    ["the only call of a module", users("one"), users("two")],
    [
      "a reader that follows",
      password("one") + output("random_password.one.result"),
      password("two") + output("random_password.two.result"),
    ],
    [
      "a reader that follows its key",
      password("p", keys("one")) + output('random_password.p["one"].result'),
      password("p", keys("two")) + output('random_password.p["two"].result'),
    ],
  ])("%s shows a rename", (_, base, now) => {
    expect(movesOf(base, now)).toHaveLength(1);
  });
});

describe("a secret does not go to another owner", () => {
  const locals = (lists) =>
    block("locals", ...Object.entries(lists).map(([name, list]) => `${name} = ${JSON.stringify(list)}`));
  const counted = (count) => password("p", `count = ${count}`);
  const keyed = (list) => password("p", `for_each = toset(${list})`);
  const accounts = (list) => [
    data("account", `${list}[count.index]`, "count = 2"),
    data("account", "each.key", "for_each = toset(local.users)"),
  ];
  const passwordsOf = (base, now) =>
    movesOf(base, now).flatMap((move) => (move.startsWith("random") ? move.replaceAll("random_password.p", "") : []));
  const USERS = locals({ users: ["zoe", "ann"], others: ["ann", "zoe"] });

  test.each(["length(local.users)", "true ? length(local.users) : 0"])(
    "count = %s gives each index its key",
    (count) => {
      expect(passwordsOf(USERS + counted(count), USERS + keyed("local.users"))).toEqual([
        '[0] > ["zoe"]',
        '[1] > ["ann"]',
      ]);
    },
  );

  test("a count over a part of the list does not", () => {
    const list = "slice(local.users, 1, 3)";
    const users = locals({ users: ["zoe", "ann", "max"] });
    expect(passwordsOf(users + counted(`length(${list})`), users + keyed(list))).toEqual([]);
  });

  test("a block that shows how the list was indexed outweighs its order", () => {
    const [old, now] = accounts("sort(local.users)");
    expect(passwordsOf(USERS + counted("length(local.users)") + old, USERS + keyed("local.users") + now)).toEqual([
      '[0] > ["ann"]',
      '[1] > ["zoe"]',
    ]);
  });

  test("a block over another list shows nothing", () => {
    const [old, now] = accounts("local.users");
    expect(passwordsOf(USERS + counted(2) + old, USERS + keyed("local.others") + now)).toEqual([]);
  });

  test("the index that is left over does not get the key that is left over", () => {
    const [old, now] = accounts("local.users");
    const users = locals({ users: ["zoe", "eve"] });
    expect(passwordsOf(USERS + counted(2) + old, users + keyed("local.users") + now)).toEqual(['[0] > ["zoe"]']);
  });

  test("a value that changes with the call's label names another owner", () => {
    const tenant = (label, name) =>
      `${call(label, "./m", `name = "${name}"`)}#- m/main.tf\nvariable "name" {}\n${password("p")}` +
      data("account", "var.name", "input = random_password.p.result");
    expect(movesOf(tenant("bob", "bob"), tenant("eve", "eve"))).toEqual([]);
    expect(movesOf(tenant("bob", "bob"), tenant("eve", "bob"))).toEqual(["module.bob > module.eve"]);
  });

  test.each([
    ["v1", "v2", true],
    ["token_2023", "token_2024", true],
    ["token", "token_v2", true],
    ["token", "token_1", false],
    ["old_ca", "new_ca", true],
    ["green", "blue", true],
    ["key_current", "key_next", true],
    ["key", "key_new", true],
    ["key_old", "key", true],
    ["key_a", "key_b", true],
    ["key_next", "key", false],
    ["key", "key_old", false],
    ["old_name", "new_name", false],
  ])("%s to %s may be a rotation: %s", (from, to, isRotation) => {
    expect(found(token(from), token(to)).map(({ fixes }) => !!fixes[0].isChoice)).toEqual([isRotation]);
  });

  test("an entry of a map is followed only under the same key", () => {
    const version = (label, key) =>
      password(label) + block("locals", `secrets = { ${key} = random_password.${label}.result }`);
    expect(movesOf(version("grafana", "grafana"), version("rabbit", "rabbit"))).toEqual([]);
    expect(movesOf(version("grafana", "admin"), version("rabbit", "admin"))).toHaveLength(1);
  });

  test.each([
    "{ for user in local.users : user.name => user }",
    "toset([for user in local.users : user.name])",
    "toset(local.users[*].name)",
  ])("a list of objects gives its keys through %s", (keys) => {
    const users = (last) => block("locals", `users = [{ name = "zoe" }, { name = "ann" }, { name = "${last}" }]`);
    const base = users("max") + password("p", "count = length(local.users)");
    expect(movesOf(base, users("eve") + password("p", `for_each = ${keys}`)).sort()).toEqual([
      'random_password.p[0] > random_password.p["zoe"]',
      'random_password.p[1] > random_password.p["ann"]',
    ]);
  });

  test("a call's label is spelt out while its folder moves", () => {
    const version = (name) => `${call(name, `./${name}`)}#- ${name}/main.tf\n${password("this")}`;
    expect(movesOf(version("db"), version("database"))).toEqual(["module.db > module.database"]);
  });

  test("a to with two letters swapped is corrected", () => {
    expect(movesOf(password("pw"), password("master") + moved("random_password.pw", "random_password.matser"))).toEqual(
      ["random_password.pw > random_password.master"],
    );
  });

  test("what a removed block destroys is not moved", () => {
    expect(found(token("old"), token("new") + block("removed", "from = random_id.old"))).toEqual([]);
  });
});

describe("blocks that Terraform takes together", () => {
  const inner = (label, ...blocks) => `#- m/main.tf\nvariable "n" {}\n${data(label, "var.n")}${blocks.join("")}`;
  const use = (name, n, ...lines) => call(name, "./m", `n = "${n}"`, ...lines);
  const move = (from, to) => moved(`terraform_data.${from}`, `terraform_data.${to}`);
  const IN_MODULE = "m/main.tf: terraform_data.x > terraform_data.y";
  const pair = (x, y) => data(x, '"${each.key}"', `for_each = toset(["${y}"])`);
  const two = `#- m/main.tf\n${data("x", '"1"')}${data("y", '"2"')}`;

  test.each([
    [
      "a call and a resource in it",
      use("a", "a") + use("b", "b") + inner("x"),
      use("c", "a") + use("b", "b") + inner("y"),
      ["module.a > module.c", IN_MODULE],
    ],
    [
      "a call whose module has its block already",
      use("a", "a") + inner("x"),
      use("c", "a") + inner("y", move("x", "y")),
      ["module.a > module.c", IN_MODULE],
    ],
    [
      "a call that gains a count, and a resource in it",
      use("a", "a") + use("b", "b") + inner("x"),
      use("a", "a", "count = 1") + use("b", "b") + inner("y"),
      ["module.a > module.a[0]", IN_MODULE],
    ],
    [
      "a move to where a module's own block leads",
      data("r", '"a"'),
      use("a", "a") + inner("y", move("x", "y")),
      ["terraform_data.r > module.a.terraform_data.x", IN_MODULE],
    ],
    [
      "a rename in a module, and a move into a new call of it",
      data("r", '"a"') + use("b", "b") + inner("x"),
      use("a", "a") + use("b", "b") + inner("y"),
      ["terraform_data.r > module.a.terraform_data.y", "module.b.terraform_data.x > module.b.terraform_data.y"],
    ],
    [
      "a call of which one resource has its block",
      call("a", "./m") + two,
      call("c", "./m") + moved("module.a.terraform_data.x", "module.c.terraform_data.x") + two,
      [
        "module.a.terraform_data.y > module.c.terraform_data.y",
        "module.a.terraform_data.x > module.c.terraform_data.x",
      ],
    ],
    [
      "a block that becomes another in each call",
      use("a", "a") + use("b", "b") + inner("x"),
      `${use("a", "a")}${use("b", "b")}#- m/main.tf\nvariable "n" {}\n` +
        ["a", "b"].map((n) => data(n, "var.n", `count = var.n == "${n}" ? 1 : 0`)).join(""),
      ["a", "b"].map((n) => `module.${n}.terraform_data.x > module.${n}.terraform_data.${n}[0]`),
    ],
    [
      "two blocks that become one",
      pair("a", "k") + pair("b", "l"),
      data("c", '"${each.key}"', 'for_each = toset(["k", "l"])'),
      ["terraform_data.a > terraform_data.c", 'terraform_data.b["l"] > terraform_data.c["l"]'],
    ],
    [
      "a rename that is undone",
      data("b", '"1"') + move("a", "b"),
      data("a", '"1"') + move("a", "b"),
      ["terraform_data.b > terraform_data.a"],
    ],
    [
      "two renames that are undone",
      data("c", '"1"') + move("a", "b") + move("b", "c"),
      data("a", '"1"') + move("a", "b") + move("b", "c"),
      ["terraform_data.c > terraform_data.a", "terraform_data.b > terraform_data.c"],
    ],
    [
      "a mistyped from",
      data("a", '"1"'),
      data("b", '"1"') + move("typo", "b"),
      ["terraform_data.a > terraform_data.b"],
    ],
  ])("%s", (_, base, now, expected) => {
    expect(movesOf(base, now)).toEqual(expected);
  });

  test("the message names a mistyped from", () => {
    const [{ message }] = found(data("a", '"1"'), data("b", '"1"') + move("typo", "b"));
    expect(message).toContain("from terraform_data.typo, which is not deployed");
  });

  test("an address that another block moves away from gets no fix", () => {
    const kept = data("b", '"1"') + move("a", "b");
    expect(found(kept + data("c", '"2"'), kept + data("a", '"2"'))).toMatchObject([
      { message: expect.stringContaining("would conflict"), fixes: [] },
    ]);
  });
});

test("labels that go round are told, with no fix, and an edit beside a new block is not", () => {
  const base = data("a", '"1"') + data("b", '"2"');
  expect(found(base, data("b", '"1"') + data("c", '"2"'))).toMatchObject([
    {
      message: expect.stringMatching(/as terraform_data.b would be lost and made again as terraform_data.c/),
      fixes: [],
    },
  ]);
  expect(found(base, data("b", '"1"') + data("a", '"2"'))).toHaveLength(2);
  expect(found(base, data("a", '"1"') + data("b", '"3"') + data("c", '"2"'))).toEqual([]);
});

test("moved blocks that are crossed are told by the deployed address", () => {
  const moves = moved("terraform_data.a", "terraform_data.d") + moved("terraform_data.b", "terraform_data.c");
  const [{ message }] = found(data("a", '"1"') + data("b", '"2"'), data("c", '"1"') + data("d", '"2"') + moves);
  expect(message).toContain("takes terraform_data.a to terraform_data.d, where it would be replaced");
});

test("a move that does not prevent a replacement says so", () => {
  const topic = (label, ...lines) => resource(`aws_sns_topic.${label}`, 'name = "orders"', ...lines);
  const messageFor = (...lines) => found(topic("a"), topic("b", ...lines))[0].message;
  expect(messageFor('region = "us-west-2"')).toContain("aws_sns_topic.b may be replaced, because its region changes");
  expect(messageFor()).not.toContain("replaced");
});

test("an object that is imported under a new label is moved, if it has the same name", () => {
  const imported = (name) => bucket("b", name) + block("import", "to = aws_s3_bucket.b", `id = "${name}"`);
  expect(movesOf(bucket("a", "x"), imported("x"))).toEqual(["aws_s3_bucket.a > aws_s3_bucket.b"]);
  expect(found(bucket("a", "x"), imported("y"))).toEqual([]);
});

test("a rename in JSON says why it has no fix", () => {
  const json = (label) => `#- main.tf.json\n{"resource":{"terraform_data":{"${label}":{"input":"abc"}}}}`;
  expect(found(json("old"), json("new"))).toMatchObject([{ message: expect.stringContaining(".tf.json"), fixes: [] }]);
});

test("count to for_each with keys out of sight points to moved blocks", () => {
  const base = UNSEEN + bucket("a", "${var.keys[count.index]}", "count = length(var.keys)");
  expect(found(base, UNSEEN + bucket("a", "${each.key}", "for_each = toset(var.keys)"))).toMatchObject([
    { message: expect.stringContaining("a moved block for each instance"), fixes: [] },
  ]);
});

describe("the fewest blocks", () => {
  const inner = `#- m/main.tf\n${password("a")}${bucket("b", "x")}`;

  test.each([
    ["a renamed call", call("old", "./m") + inner, call("new", "./m") + inner, ["module.old > module.new"]],
    [
      "a call that gains a count out of sight",
      UNSEEN + call("m", "./m") + inner,
      UNSEEN + call("m", "./m", "count = var.on ? 1 : 0") + inner,
      ["module.m > module.m[0]"],
    ],
    [
      "a call whose module is out of sight",
      call("old", "acme/db/aws", 'name = "x"', "size = 1"),
      call("new", "acme/db/aws", 'name = "x"', "size = 2"),
      ["module.old > module.new"],
    ],
    ["a repeated resource", token("a", "count = 3"), token("b", "count = 3"), ["random_id.a > random_id.b"]],
    [
      "keys that are out of sight",
      UNSEEN + bucket("a", "${each.key}", "for_each = var.keys"),
      UNSEEN + bucket("b", "${each.key}", "for_each = var.keys"),
      ["aws_s3_bucket.a > aws_s3_bucket.b"],
    ],
    [
      "keys that go out of sight as the block moves into a module",
      bucket("a", "${each.key}", 'for_each = toset(["x", "y"])', "force_destroy = true"),
      `${UNSEEN}${call("m", "./m", "keys = var.keys")}#- m/main.tf\nvariable "keys" {}\n` +
        bucket("a", "${each.key}", "for_each = var.keys", "force_destroy = true"),
      ["aws_s3_bucket.a > module.m.aws_s3_bucket.a"],
    ],
    [
      "keys that come into sight",
      UNSEEN + token("a", "for_each = var.keys"),
      UNSEEN + token("b", 'for_each = toset(["x", "y"])'),
      ["random_id.a > random_id.b"],
    ],
    [
      "count to for_each, without the item that goes",
      bucket("a", '${["x", "y", "z"][count.index]}', "count = 3"),
      bucket("a", "${each.key}", 'for_each = toset(["x", "z"])'),
      ['aws_s3_bucket.a[0] > aws_s3_bucket.a["x"]', 'aws_s3_bucket.a[2] > aws_s3_bucket.a["z"]'],
    ],
    [
      "a rename in a module with several instances",
      `${call("m", "./m", "count = 2")}${call("n", "./m")}#- m/main.tf\n${token("a")}`,
      `${call("m", "./m", "count = 2")}${call("n", "./m")}#- m/main.tf\n${token("b")}`,
      ["m/main.tf: random_id.a > random_id.b"],
    ],
    [
      "a key that a caller gives",
      `${call("m", "./m", 'keys = ["a"]')}#- m/main.tf\nvariable "keys" {}\n${password("p", "for_each = toset(var.keys)")}`,
      `${call("m", "./m", 'keys = ["a-eu"]')}#- m/main.tf\nvariable "keys" {}\n${password("p", "for_each = toset(var.keys)")}`,
      ['module.m.random_password.p["a"] > module.m.random_password.p["a-eu"]'],
    ],
    [
      "a second rename",
      token("b") + moved("random_id.a", "random_id.b"),
      token("c") + moved("random_id.a", "random_id.b"),
      ["random_id.b > random_id.c", "random_id.a > random_id.b"],
    ],
  ])("%s", (_, base, now, expected) => {
    expect(movesOf(base, now)).toEqual(expected);
  });
});

test("a to that names nothing is corrected, and an idle one is left alone", () => {
  const typo = moved("random_password.db", "random_password.databse");
  expect(movesOf(password("db"), password("database") + typo)).toEqual([
    "random_password.db > random_password.database",
  ]);
  expect(found(password("db"), typo)).toMatchObject([{ message: expect.stringContaining("names nothing"), fixes: [] }]);
  expect(found(typo, typo)).toEqual([]);
});

test("a shifted list is told, with no fix, and a shorter one is not", () => {
  const list = (...names) => bucket("b", `\${${JSON.stringify(names)}[count.index]}`, `count = ${names.length}`);
  expect(found(list("x", "y", "z"), list("x", "z"))).toMatchObject([
    { message: expect.stringContaining("shifted"), fixes: [] },
  ]);
  expect(found(list("x", "y", "z"), list("x", "y"))).toEqual([]);
});

test("a deletion offers the removed block, where the block was", () => {
  const [base, now] = [password("a") + bucket("b", "x") + password("c"), password("a") + password("c")];
  const { files, finding, fix } = applyFix(now, { base, code: "will-destroy" });
  expect([finding.place.range.start.line, fix.isChoice]).toEqual([3, true]);
  expect(open(files, { base }).workspace.changes.in(ROOT)[0].changes).toMatchObject([{ action: "forget" }]);
});

test("a live workspace follows its base", () => {
  const { workspace, findings } = open(`${token("b")}$0`, { base: token("a") });
  const { base } = workspace;
  const codes = () => findings().map((finding) => finding.code);
  expect(codes()).toEqual([code]);
  workspace.setBase(undefined);
  expect([codes(), workspace.changes.in(ROOT)[0]]).toEqual([[], undefined]);
  workspace.setBase(base);
  expect(codes()).toEqual([code]);
  workspace.setText(`${ROOT}/main.tf`, token("a"));
  expect(codes()).toEqual([]);
});

test("a moved block that is undone keeps its comments", () => {
  const history = (from, to) => `# Above\nmoved {\n  # Inside\n  from = ${from}\n  to   = ${to}\n}\n`;
  const [a, b] = ["aws_s3_bucket.a", "aws_s3_bucket.b"];
  const base = bucket("b", "logs") + history(a, b);
  expect(fixedFiles(bucket("a", "logs") + history(a, b), { code, base })["main.tf"]).toBe(
    bucket("a", "logs") + history(b, a),
  );
});
