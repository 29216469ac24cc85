/** A finding says only what holds for the code at hand, and says it once. */
import { describe, expect, test } from "vitest";
import { asText } from "../../src/analysis/disk";
import { applyFix, findingsOf } from "../support/fixture";
import { block, brief, call, lifecycle, resource } from "./blocks";

const found = (code, text) => findingsOf(text).filter((finding) => finding.code === code);
const said = (code, text) => found(code, text).map(({ message }) => message);
const saying = (text) => [expect.stringContaining(text)];

describe("hidden-dependency", () => {
  const network =
    resource("azurerm_virtual_network.v") +
    resource("azurerm_subnet.s", "virtual_network_name = azurerm_virtual_network.v.name") +
    resource("azurerm_private_dns_zone.z") +
    resource(
      "azurerm_private_dns_zone_virtual_network_link.l",
      "private_dns_zone_name = azurerm_private_dns_zone.z.name",
      "virtual_network_id = azurerm_virtual_network.v.id",
    );
  const server = (address, subnet = "azurerm_subnet.s.id", zone = "azurerm_private_dns_zone.z.id") =>
    resource(address, `delegated_subnet_id = ${subnet}`, `private_dns_zone_id = ${zone}`);

  test("only MySQL needs its zone's link", () => {
    expect(said("hidden-dependency", network + server("azurerm_mysql_flexible_server.a"))).toEqual(saying("MySQL"));
    expect(said("hidden-dependency", network + server("azurerm_postgresql_flexible_server.a"))).toEqual([]);
  });

  test("each resource that needs an entry of its own keeps its finding", () => {
    const text = network + server("azurerm_mysql_flexible_server.a") + server("azurerm_mysql_flexible_server.b");
    expect(said("hidden-dependency", text)).toEqual([
      expect.stringContaining("server.a does"),
      expect.stringContaining("server.b does"),
    ]);
    const fixed = (files) => applyFix(files, { code: "hidden-dependency" }).files;
    expect(said("hidden-dependency", fixed(fixed(text)))).toEqual([]);
  });

  test("a block that lacks several namespaces has one finding, and each waiter gets only its own entries", () => {
    const namespace = (name) => resource(`kubernetes_namespace.${name}`, `metadata { name = "${name}" }`);
    const text =
      namespace("a") +
      namespace("b") +
      resource("kubernetes_secret.both", 'for_each = toset(["a", "b"])', "metadata { namespace = each.key }") +
      resource("kubernetes_secret.one", 'metadata { namespace = "b" }');
    expect(said("hidden-dependency", text)).toEqual(saying("kubernetes_namespace.a and kubernetes_namespace.b"));
    const fixed = applyFix(text, { code: "hidden-dependency" }).files;
    expect(said("hidden-dependency", fixed)).toEqual([]);
    expect(fixed["main.tf"].match(/kubernetes_namespace\.\w/g).map((each) => each.at(-1))).toEqual(["a", "b", "b"]);
  });

  test.each([
    ["db/tests", "..", "db/tests/main.tf"],
    ["live", "../db", "db/main.tf"],
  ])("an order that the call in %s lacks", (root, source, file) => {
    const files = {
      "db/main.tf":
        server("azurerm_mysql_flexible_server.a", "var.s", "var.z") + block('variable "s"') + block('variable "z"'),
      [`${root}/main.tf`]:
        network + call("db", `${source}/`, "s = azurerm_subnet.s.id", "z = azurerm_private_dns_zone.z.id"),
    };
    expect(brief(found("hidden-dependency", files)).map((each) => each.split(":")[0])).toEqual([file]);
  });
});

describe("conflicting-owners", () => {
  const EMAIL = "google_service_account.u.email";
  const EDITOR = 'role = "roles/bigquery.dataEditor"';
  const MEMBER = "member = google_service_account.u.member";

  test.each([
    [0, "WRITER", EMAIL, "iam_member", [EDITOR, MEMBER]],
    [0, "WRITER", EMAIL, "iam_binding", [EDITOR, `members = ["serviceAccount:\${${EMAIL}}"]`]],
    [0, "WRITER", '"a@b.c"', "iam_member", [EDITOR, 'member = "user:a@b.c"']],
    [0, "roles/bigquery.dataViewer", EMAIL, "access", ['role = "READER"', `user_by_email = ${EMAIL}`]],
    [1, "READER", EMAIL, "iam_member", [EDITOR, MEMBER]],
    [1, "WRITER", '"a@b.c"', "iam_member", [EDITOR, MEMBER]],
    [1, "WRITER", '"a@b.c"', "iam_binding", [EDITOR, 'members = ["user:a@b.c", "user:d@b.c"]']],
  ])("%i for an inline %s of %s beside %s", (count, role, email, type, lines) => {
    const text =
      resource("google_service_account.u", 'account_id = "uploader"') +
      resource(
        "google_bigquery_dataset.d",
        'dataset_id = "d"',
        block("access", `role = "${role}"`, `user_by_email = ${email}`),
      ) +
      resource(`google_bigquery_dataset_${type}.m`, "dataset_id = google_bigquery_dataset.d.dataset_id", ...lines);
    expect(found("conflicting-owners", text)).toHaveLength(count);
  });

  test.each([
    ["", "leaves required_resource_access out"],
    ["required_resource_access {}", "sets it here"],
  ])("the note on an owner with '%s'", (line, note) => {
    const text =
      resource("azuread_application.a", line) +
      resource("azuread_application_api_access.b", "application_id = azuread_application.a.id");
    expect(found("conflicting-owners", text).map(({ related }) => related[0].message)).toEqual(saying(note));
  });
});

test("only the default pool of AKS fails the apply", () => {
  const scaled = ["auto_scaling_enabled = true", "min_count = 1", "max_count = 3", "node_count = 2"];
  const drift = (text) => said("runtime-config-drift", text);
  expect(drift(resource("azurerm_kubernetes_cluster.a", block("default_node_pool", ...scaled)))).toEqual(
    saying("the apply fails"),
  );
  expect(drift(resource("azurerm_kubernetes_cluster_node_pool.a", ...scaled))).toEqual(
    saying("each apply sets it back"),
  );
});

test.each([
  ["{ auto = null, fixed = 2 }", 0],
  ["{ auto = 1, fixed = 2 }", 1],
])("an autoscaler resets nothing in the instances that leave the size out: %s", (sizes, count) => {
  const text =
    resource("aws_autoscaling_group.a", `for_each = ${sizes}`, "desired_capacity = each.value") +
    resource("aws_autoscaling_policy.a", 'autoscaling_group_name = aws_autoscaling_group.a["auto"].name');
  expect(found("runtime-config-drift", text)).toHaveLength(count);
});

describe("the advice on a trust policy is for principals only", () => {
  const ID = "terraform_data.c.id";
  const DOCUMENT = "data.aws_iam_policy_document.d.json";
  const document = (inner) => block('data "aws_iam_policy_document" "d"', block("statement", inner));

  test.each([
    [true, `jsonencode({ Statement = [{ Principal = { AWS = [${ID}] } }] })`, ""],
    [
      false,
      `jsonencode({ Statement = [{ Principal = { AWS = "1" }, Condition = { StringEquals = { a = ${ID} } } }] })`,
      "",
    ],
    [true, `<<EOT\n{"Principal": {"AWS": "\${${ID}}"}}\nEOT`, ""],
    [false, `<<EOT\n{"Principal": {"AWS": "1"}, "Condition": {"a": "\${${ID}}"}}\nEOT`, ""],
    [true, DOCUMENT, document(`principals { identifiers = [${ID}] }`)],
    [false, DOCUMENT, document(`condition { values = [${ID}] }`)],
  ])("%s for %s", (isAdvised, policy, rest) => {
    const text =
      resource("terraform_data.c", "input = aws_iam_role.r.arn") +
      resource("aws_iam_role.r", `assume_role_policy = ${policy}`) +
      rest;
    expect(said("cycle", text)[0].includes("aws:PrincipalArn")).toBe(isAdvised);
  });
});

test("the advice on a prefix states a short limit", () => {
  const fixedName = (type, line) =>
    resource(`${type}.a`, 'name = "a"', line, lifecycle("create_before_destroy = true"));
  const inUse =
    resource("aws_lb_target_group.a", 'name = "a"') +
    resource("aws_lb_listener.a", "default_action { target_group_arn = aws_lb_target_group.a.arn }");
  const texts = [
    inUse,
    fixedName("aws_lb_target_group", "port = 80"),
    fixedName("aws_db_parameter_group", 'family = "x"'),
  ];
  const messages = texts.flatMap((text) => said("replacement-order", text));
  expect(messages.map((each) => each.includes("at most 6 characters"))).toEqual([true, true, false]);
  expect(found("replacement-order", inUse)[0].fixes).toEqual([]);
});

test.each([
  ['1 < 2 ? "ERROR: too few" : 0', 'picks "ERROR: too few"'],
  ['1 > 2 ? 0 : "ERROR: ${1} is too few"', 'picks "ERROR: 1 is too few"'],
  ['"many"', "Give it a whole number"],
])("count = %s", (count, text) => {
  expect(said("count-type", resource("terraform_data.a", `count = ${count}`))).toEqual(saying(text));
});

test.each([
  ["terraform_data.a.id", true],
  ["timestamp()", false],
])("whether an import of %s may pass once deployed", (id, mayPass) => {
  const text =
    resource("terraform_data.a") +
    resource("terraform_data.b") +
    block("import", "to = terraform_data.b", `id = ${id}`);
  expect(said("import-invalid", text).map((each) => each.includes("a fresh deployment fails"))).toEqual([mayPass]);
});

test.each([
  ["modules/app", 1],
  ["examples/app", 0],
])("a count that tests an id in %s", (folder, count) => {
  const text =
    block('variable "vpc_id"', "type = string") +
    resource("terraform_data.a", "count = var.vpc_id != null ? 1 : 0") +
    block('output "a"', "value = 1");
  expect(found("count-unknown", { [`${folder}/main.tf`]: text })).toHaveLength(count);
});

describe("advice across modules closes no cycle", () => {
  const service = resource("google_project_service.s", 'project = "p"', 'service = "compute.googleapis.com"');
  const address = resource("google_compute_address.ip", 'name = "ip"', 'project = "p"');
  const user = block('variable "ip"') + resource("terraform_data.vm", "input = var.ip");

  test.each([
    ['"10.0.0.1"', true],
    ["google_compute_address.ip.address", false],
  ])("depends_on for a call that is given %s", (ip, isAdvised) => {
    const files = {
      "main.tf": address + block('module "app"', 'source = "./app"', `ip = ${ip}`),
      "app/main.tf": service + user,
    };
    expect(said("hidden-dependency", files).map((each) => each.includes("Or add module.app"))).toEqual([isAdvised]);
  });

  test.each([
    ['"x"', "or add that resource to the depends_on"],
    ["module.app.other", "to a value that refers to azurerm_role_assignment.a."],
    ["module.app.vault", "Give module.app an input"],
  ])("an awaited resource that reads %s", (read, advice) => {
    const files = {
      "main.tf":
        block('data "azurerm_client_config" "me"') +
        resource("azurerm_key_vault.v") +
        resource(
          "azurerm_role_assignment.a",
          "scope = azurerm_key_vault.v.id",
          'role_definition_name = "Key Vault Administrator"',
          "principal_id = data.azurerm_client_config.me.object_id",
          `description = ${read}`,
        ) +
        block('module "app"', 'source = "./app"', "vault = azurerm_key_vault.v.id"),
      "app/main.tf":
        block('variable "vault"') +
        resource("azurerm_key_vault_secret.s", "key_vault_id = var.vault") +
        block('output "other"', "value = 1") +
        block('output "vault"', "value = var.vault"),
    };
    const messages = said("hidden-dependency", files);
    expect(messages).toEqual(saying(advice));
    expect(/depends_on of (the call|module)/.test(messages[0])).toBe(read === '"x"');
  });
});

test.each([
  ["secret", "", 'secret_permissions = ["Get", "Set"]', 1],
  ["secret", "enable_rbac_authorization = false", 'secret_permissions = ["get", "set"]', 1],
  ["secret", "enable_rbac_authorization = true", 'secret_permissions = ["Get", "Set"]', 0],
  ["secret", "rbac_authorization_enabled = true", 'secret_permissions = ["Get", "Set"]', 0],
  ["secret", "", 'secret_permissions = ["Get"]', 0],
  ["secret", "", 'secret_permissions = ["Get", "Set"]\napplication_id = "a"', 0],
  ["key", "", 'key_permissions = ["Create", "Get"]', 1],
  ["key", "", 'secret_permissions = ["Get", "Set"]', 0],
  ["certificate", "", 'certificate_permissions = ["Import"]', 1],
  ["certificate", "", 'certificate_permissions = ["Get"]', 0],
])("a %s in a vault with %j, and an access policy with %j", (kind, vault, policy, count) => {
  const inVault = "key_vault_id = azurerm_key_vault.v.id";
  const text =
    block('data "azurerm_client_config" "me"') +
    resource("azurerm_key_vault.v", vault) +
    resource(
      "azurerm_key_vault_access_policy.p",
      inVault,
      "object_id = data.azurerm_client_config.me.object_id",
      policy,
    ) +
    resource(`azurerm_key_vault_${kind}.a`, inVault);
  expect(found("hidden-dependency", text)).toHaveLength(count);
});

test.each([
  ["main.tf", ["missing-argument", "missing-argument", "undeclared-reference"]],
  ["a_override.tf", []],
])("blocks that are not whole, alone in %s", (name, codes) => {
  const text =
    block('data "terraform_remote_state" "a"', "workspace = var.name") + block('output "a"', "sensitive = true");
  expect(
    findingsOf({ [name]: text })
      .map(({ code }) => code)
      .sort(),
  ).toEqual(codes);
});

test.each([
  ["main.tf", 1],
  ["override.tf", 0],
])("a call without its input, alone in %s", (name, count) => {
  const files = { [name]: block('module "app"', 'source = "./app"'), "app/main.tf": block('variable "a"') };
  expect(found("module-argument", files)).toHaveLength(count);
});

test("a variable in a backend is advised what ends the finding", () => {
  const within = (...lines) => block('variable "p"') + block("terraform", block(...lines));
  expect(said("constant-required", within('backend "local"', "path = var.p"))).toEqual(saying("remove the argument"));
  expect(found("constant-required", within('backend "local"', "path = var.p"))[0].severity).toBe("warning");
  expect(said("constant-required", within('backend "local"'))).toEqual([]);
  expect(said("constant-required", within("cloud", "organization = var.p"))).toEqual([
    expect.not.stringContaining("-backend-config"),
  ]);
});

test("each.value in a dynamic block is advised the iterator", () => {
  const rule = (...lines) => block('dynamic "rule"', "for_each = [1]", ...lines, block("content", "a = each.value"));
  expect(said("undeclared-reference", resource("a_b.c", rule()))).toEqual(saying("block is rule.value."));
  expect(said("undeclared-reference", resource("a_b.c", rule("iterator = it")))).toEqual(saying("block is it.value."));
  expect(said("undeclared-reference", resource("a_b.c", rule("iterator = each")))).toEqual([]);
  expect(said("undeclared-reference", resource("a_b.c", "for_each = {}", rule()))).toEqual([]);
});

test("a quoted name of an argument is named as the fault", () => {
  expect(said("syntax-error", resource("a_b.c", block("tags", '"Name" = "a"')))).toEqual(saying("takes no quotes"));
});

test.each([
  ["app/.gitignore", "made.tf\r\n", "info"],
  [".gitignore", "*/made.tf", "info"],
  [".gitignore", "made.tf", "error"],
  [".gitignore", "other/made.tf", "error"],
  ["app/.gitignore", "# made.tf\n!made.tf\n*.tf.json\nmain.tf\nbackend.tf\noverride.tf\nmade.tfvars", "error"],
])("where %s has %j, a name that a missing file may declare is an %s", (path, text, severity) => {
  const main = block("locals", "size = 1", "a = local.region", "b = local.szie");
  const findings = findingsOf({ ".git/HEAD": "", [path]: text, "app/main.tf": main });
  expect(findings.map((each) => each.severity)).toEqual([severity, "error"]);
});

test("a mistake in a variable file that is only there to be filled in is an info", () => {
  const findings = findingsOf({ "main.tf": block("locals"), "a.tfvars": "a = <b>", "template.tfvars": "a = <b>" });
  expect(findings.map(({ severity }) => severity)).toEqual(["warning", "info"]);
});

test.each([
  [[], ["constant-required"]],
  [[".opentofu-version"], []],
  [[".opentofu-version", ".terraform-version"], ["constant-required"]],
  [[".opentofu-version", "app/.terraform-version"], ["constant-required"]],
  [["app/.opentofu-version", ".terraform-version"], []],
])("the version files %j tell the dialect", (paths, codes) => {
  const main = block('variable "p"') + block("terraform", block('backend "local"', "path = var.p"));
  const pins = Object.fromEntries(paths.map((path) => [path, "1.10.0\n"]));
  expect(findingsOf({ ...pins, "app/main.tf": main }).map(({ code }) => code)).toEqual(codes);
});

test.each([
  [14, 14],
  [15, 1],
])("a large folder that lacks %i names gets %i findings", (missing, count) => {
  const lines = (length, line) => Array.from({ length }, (_, at) => line(at));
  const own = lines(80, (at) => `own${at} = ${at === 0 ? 1 : `local.own${at - 1}`}`);
  expect(findingsOf(block("locals", ...own, ...lines(missing, (at) => `r${at} = var.shared${at}`)))).toHaveLength(
    count,
  );
});

test.each([
  [false, saying("would also freeze desired_capacity in prod")],
  [true, [expect.not.stringContaining("freeze")]],
])("drift names the environments without a scaler, where production has one: %s", (inProduction, messages) => {
  const main =
    block('variable "scales"') +
    resource("aws_autoscaling_group.a", "desired_capacity = 2") +
    resource(
      "aws_autoscaling_policy.a",
      "count = var.scales ? 1 : 0",
      "autoscaling_group_name = aws_autoscaling_group.a.name",
    );
  const files = { "main.tf": main, "dev.tfvars": "scales = true", "prod.tfvars": `scales = ${inProduction}` };
  expect(said("runtime-config-drift", files)).toEqual(messages);
});

test("a file that git-crypt has encrypted is told apart from other binary files", () => {
  expect(["\0GITCRYPT\0x", "a\0"].map((text) => asText(text).cause)).toEqual(["encrypted", "not-utf8"]);
});
