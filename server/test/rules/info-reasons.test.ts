/** A warning is an info where the first apply may well pass, or never happens. */
import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { schemaOf } from "../../src/catalog/schemas";
import { findingsOf } from "../support/fixture";
import { block, resource } from "./blocks";
import { resources } from "./variants";

const found = (fixture, code = "hidden-dependency") => findingsOf(fixture).filter((each) => each.code === code);
const severities = (fixture, code = undefined) => found(fixture, code).map(({ severity }) => severity);
const after = (address) => `depends_on = [${address}]`;

const API = "google_project_service.compute";
const NETWORK = "google_compute_network.a";
const COMPUTE = 'service = "compute.googleapis.com"';
const RACE = resources({ [API]: COMPUTE, [NETWORK]: "" });

describe("a head start", () => {
  const [SLOW, PEER] = ["google_sql_database_instance.a", "google_project_service.dns"];
  const OTHERS = {
    [SLOW]: "",
    [PEER]: 'service = "dns.googleapis.com"',
    "google_container_cluster.a": "",
    "google_storage_bucket.a": "",
    "random_id.a": "",
    "time_sleep.a": "",
    "time_sleep.off": "count = 0",
  };

  test.each([
    ["", "", "warning"],
    ["google_storage_bucket.a", "", "warning"],
    [SLOW, "", "info"],
    ["time_sleep.a", "", "info"],
    ["time_sleep.off", "", "warning"],
    [SLOW, SLOW, "warning"],
    [SLOW, "google_container_cluster.a", "warning"],
    [PEER, "", "info"],
    [PEER, "random_id.a", "info"],
    [PEER, "google_storage_bucket.a", "warning"],
    [PEER, PEER, "warning"],
  ])("of a network after %j, for an API after %j: %s", (ofNetwork, ofApi, severity) => {
    const text = resources({ ...OTHERS, [API]: `${COMPUTE}\n${after(ofApi)}`, [NETWORK]: after(ofNetwork) });
    expect(severities(text)).toEqual([severity]);
  });

  test("of one resource leaves the warning to another", () => {
    const text = resources({ ...OTHERS, [API]: COMPUTE, [NETWORK]: after(SLOW), "google_compute_disk.a": "" });
    expect(found(text)).toMatchObject([
      { severity: "warning", message: expect.stringMatching(/^google_compute_disk/) },
    ]);
  });
});

test.each([
  ['"x"', "info"],
  ["google_sql_database_instance.a.private_ip_address", "warning"],
])("a secret's version of %s is missed as an %s", (data, severity) => {
  const secret = "secret = google_secret_manager_secret.a.id";
  const text = resources({
    "google_sql_database_instance.a": "",
    "google_secret_manager_secret.a": "",
    "google_secret_manager_secret_version.a": `${secret}\nsecret_data = ${data}`,
    "google_cloud_run_v2_service.a": `template {\nvolumes {\nsecret {\n${secret}\n}\n}\n}`,
  });
  expect(severities(text)).toEqual([severity]);
});

describe("a first step", () => {
  test.each([
    ["app/Makefile", `terraform apply -target=${API}`, "info"],
    ["README.md", `terraform apply --target '${API}'`, "info"],
    ["README.md", `terraform apply -target=${NETWORK}`, "warning"],
    ["README.md", "terraform apply -target=google_project_service.comp", "warning"],
    ["app/setup.sh", "gcloud services enable dns.googleapis.com \\\n  compute.googleapis.com", "info"],
    ["app/setup.sh", "gcloud services enable dns.googleapis.com\necho compute.googleapis.com", "warning"],
    ["other/README.md", `terraform apply -target=${API}`, "warning"],
  ])("in %s, %j: %s", (file, text, severity) => {
    expect(severities({ "app/main.tf": RACE, [file]: text })).toEqual([severity]);
  });

  test.each([
    ["aws_eks_cluster.a", "info"],
    ["aws_vpc.other", "warning"],
  ])("for %s before a manifest: %s", (target, severity) => {
    const provider = 'provider "kubernetes" {\nhost = aws_eks_cluster.a.endpoint\n}\n';
    const text = provider + resources({ "aws_eks_cluster.a": "", "aws_vpc.other": "", "kubernetes_manifest.a": "" });
    const files = { "main.tf": text, "README.md": `terraform apply -target=${target}` };
    expect(severities(files, "stack-boundary")).toEqual([severity]);
  });
});

test.each([
  ['"existing"', "info"],
  ["google_project.a.project_id", "warning"],
])("an API that another module enables in %s: %s", (project, severity) => {
  const call = `module "apis" {\nsource = "./apis"\nproject = ${project}\n}\n`;
  const files = {
    "main.tf": call + resources({ "google_project.a": "", [NETWORK]: `project = ${project}` }),
    "apis/main.tf": `variable "project" {}\n${resources({ [API]: `${COMPUTE}\nproject = var.project` })}`,
  };
  expect(severities(files)).toEqual([severity]);
});

describe("code that is perhaps never deployed", () => {
  const POOL = resources({ "google_container_node_pool.a": "node_count = 1\nautoscaling {\nmax_node_count = 3\n}" });
  const ITERATOR = resources({
    "terraform_data.a": 'count = 0\ndynamic "b" {\nfor_each = []\ncontent {\nc = b.c\n}\n}',
  });

  test.each([
    ["net/tests", "info"],
    ["archive/net", "info"],
    ["stacks_deprecated/net", "info"],
    ["environments/test", "warning"],
    ["log-archive", "warning"],
    ["examples/net", "warning"],
  ])("in %s: %s", (folder, severity) => {
    const files = { "README.md": "", [`${folder}/main.tf`]: RACE + POOL + ITERATOR };
    for (const code of ["hidden-dependency", "runtime-config-drift", "unknown-attribute"])
      expect(severities(files, code), code).toEqual([severity]);
  });

  test.each([
    ["a module that a test calls", "tests", "net"],
    ["an archived module that a root calls", "live", "archive"],
  ])("is not %s", (_, root, module) => {
    const call = `module "a" {\nsource = "../${module}"\n}\n`;
    expect(severities({ "README.md": "", [`${root}/main.tf`]: call, [`${module}/main.tf`]: RACE })).toEqual([
      "warning",
    ]);
  });

  test("is not a project that is kept in a folder of such a name", () => {
    expect(severities({ "archive/net/README.md": "", "archive/net/main.tf": RACE })).toEqual(["warning"]);
  });

  const reading = (...names) => `variable "project" {}\nlocals {\nall = [${names.join(", ")}]\n}\n`;
  const BACKEND = 'terraform {\nbackend "gcs" {}\n}\n';

  test.each([
    ["modules/old", reading("var.name", "var.tag"), "info"],
    ["examples/old", reading("var.name", "var.tag"), "info"],
    ["modules/old", reading(), "warning"],
    ["modules/old", reading("var.name"), "warning"],
    ["modules/old", reading("var.name", "var.p"), "warning"],
    ["modules/old", reading("var.name", "var.tag") + BACKEND, "warning"],
    ["live/net", reading("var.name", "var.tag"), "warning"],
  ])("that cannot plan, in %s with %j: %s", (folder, text, severity) => {
    const files = {
      "README.md": "",
      "app/main.tf": 'module "a" {\nsource = "../modules/used"\n}\n',
      "modules/used/main.tf": "",
      [`${folder}/main.tf`]: RACE + text,
    };
    expect(severities(files)).toEqual([severity]);
  });

  test.each([
    ["examples/old", "", "info"],
    ["examples/old", "a = 1\nb = 2", "warning"],
    ["live/net", "", "warning"],
  ])("in %s, whose call sets %j: %s", (folder, inputs, severity) => {
    const files = {
      "README.md": "",
      "net/main.tf": `variable "a" {}\nvariable "b" {}\n${RACE}`,
      [`${folder}/main.tf`]: `module "a" {\nsource = "../../net"\n${inputs}\n}\n`,
    };
    expect(severities(files)).toEqual([severity]);
  });

  test.each([
    ["google_project_services", "info"],
    ["google_project_serv", "warning"],
  ])("with a %s: %s", (type, severity) => {
    expect(severities(POOL + resources({ [`${type}.a`]: "" }), "runtime-config-drift")).toEqual([severity]);
  });

  test("is a folder of fragments", () => {
    const reads = "locals {\nall = [var.one, var.second, var.another, var.fourth, var.last]\n}\n";
    expect(severities(RACE + reads)).toEqual(["info"]);
  });
});

describe("access to a vault", () => {
  const VAULT = "key_vault_id = azurerm_key_vault.a.id";
  const PRINCIPAL = "azurerm_user_assigned_identity.a.principal_id";
  const role = (name, scope = "azurerm_key_vault.a") =>
    `scope = ${scope}.id\nprincipal_id = ${PRINCIPAL}\nrole_definition_name = "Key Vault ${name}"`;
  const policy = (permissions) =>
    `${VAULT}\nobject_id = ${PRINCIPAL}\nkey_permissions = ${JSON.stringify(permissions)}`;
  const encrypted = (grants, more = "") =>
    resources({
      "azurerm_resource_group.a": "",
      "azurerm_key_vault.a": "",
      "azurerm_key_vault_key.a": VAULT,
      "azurerm_user_assigned_identity.a": "",
      "azurerm_disk_encryption_set.a": `key_vault_key_id = azurerm_key_vault_key.a.id
        identity {\nidentity_ids = [azurerm_user_assigned_identity.a.id]\n}\n${more}`,
      ...grants,
    });

  test.each([
    ["azurerm_role_assignment.a", role("Crypto User"), 1],
    ["azurerm_role_assignment.a", role("Crypto Service Release User"), 0],
    ["azurerm_key_vault_access_policy.a", policy(["Get", "WrapKey", "UnwrapKey"]), 1],
    ["azurerm_key_vault_access_policy.a", policy(["Get", "List"]), 0],
  ])("is asked for only if it lets the identity wrap: %s %j", (address, body, count) => {
    expect(found(encrypted({ [address]: body }))).toHaveLength(count);
  });

  test("is there after the same role on the resource group", () => {
    const grants = {
      "azurerm_role_assignment.a": role("Crypto User"),
      "azurerm_role_assignment.wide": role("Crypto User", "azurerm_resource_group.a"),
    };
    expect(found(encrypted(grants))).toHaveLength(1);
    expect(found(encrypted(grants, after("azurerm_role_assignment.wide")))).toEqual([]);
  });
});

describe("an API that is on already", () => {
  const PEER = "google_project_service.peer";
  const read = (type, ...lines) => `data "${type}" "a" {\n${lines.join("\n")}\n}\n`;

  test.each([
    ['service = "storage.googleapis.com"', "", "warning"],
    ['for_each = toset(["storage", "dns"])\nservice = "${each.key}.googleapis.com"', "", "info"],
  ])("gives no head start: %j %j is a %s", (peer, more, severity) => {
    expect(severities(resources({ [API]: COMPUTE, [PEER]: peer, [NETWORK]: after(PEER) }) + more)).toEqual([severity]);
  });

  test.each([
    ["", "info"],
    [read("google_compute_zones"), "warning"],
  ])("gives no head start where a data source shows it: %j is a %s", (data, severity) => {
    const text = resources({
      [API]: COMPUTE,
      [PEER]: 'service = "dns.googleapis.com"',
      "google_dns_managed_zone.a": after(API),
    });
    expect(severities(text + data)).toEqual([severity]);
  });

  test.each([
    [read("google_compute_ssl_certificate"), []],
    [read("google_compute_ssl_certificate", after(API)), ["warning"]],
    [read("google_compute_ssl_certificate", "count = 0"), ["warning"]],
    [read("google_compute_ssl_certificate", 'project = "other"'), ["warning"]],
    [read("google_compute_image"), ["warning"]],
    [read("google_dns_managed_zone"), ["info"]],
    [read("google_dns_managed_zone", 'project = "other"'), ["warning"]],
    [read("google_container_engine_versions"), ["warning"]],
  ])("is shown by %j: %j", (data, expected) => {
    expect(severities(RACE + data)).toEqual(expected);
  });

  test("is shown only by data sources that exist and have a project", () => {
    const types = bundledCatalog.allRows("pace").flatMap(({ existing }) => Object.values(existing?.provenBy ?? {}));
    expect(types.length).toBeGreaterThan(0);
    expect(types.flat().filter((type) => !schemaOf("data", type)?.attributes.has("project"))).toEqual([]);
  });
});

test.each([
  ["google_storage_bucket.a", "", "info"],
  ["google_storage_bucket.a", 'project = "other"', "warning"],
  ["google_project.a", "", "warning"],
])("an API in a root that imports %s with %j: %s", (address, body, severity) => {
  const imported = `import {\nto = ${address}\nid = "a"\n}\n`;
  expect(severities(RACE + resources({ [address]: body }) + imported)).toEqual([severity]);
});

test.each([
  [9, "warning"],
  [10, "info"],
])("an API that %i resources need entries for: %s", (length, severity) => {
  const networks = Array.from({ length }, (_, at) => [`google_compute_network.n${at}`, ""]);
  expect(severities(resources({ [API]: COMPUTE, ...Object.fromEntries(networks) }))).toEqual([severity]);
});

test("an API for many resources stays a warning where one output can wait for it", () => {
  const project = "project = google_project.a.project_id";
  const networks = Array.from({ length: 12 }, (_, at) => [`google_compute_network.n${at}`, "project = module.p.id"]);
  const files = {
    "main.tf": `module "p" {\nsource = "./p"\n}\n${resources(Object.fromEntries(networks))}`,
    "p/main.tf": `output "id" {\nvalue = google_project.a.project_id\n}\n${resources({ [API]: `${COMPUTE}\n${project}` })}`,
  };
  expect(severities(files)).toEqual(["warning"]);
});

test("the advice names an output that the resource reads already", () => {
  const files = {
    "main.tf": `module "gke" {\nsource = "./gke"\n}\n${resources({
      "google_service_account_iam_binding.a": `service_account_id = google_service_account.a.name
        members = ["serviceAccount:\${module.gke.project}.svc.id.goog[a/b]"]`,
    })}`,
    "gke/main.tf": `output "project" {\nvalue = "a"\n}\n${resources({ "google_container_cluster.a": 'project = "a"\nenable_autopilot = true' })}`,
  };
  expect(found(files)).toMatchObject([{ message: expect.stringContaining("to the output project of module.gke") }]);
});

describe("what the plan reads", () => {
  const metadata = (line) => `metadata {\n${line}\n}`;

  test.each([
    ["shop", "", "info"],
    ["other", "", "warning"],
    ["shop", after("kubernetes_namespace_v1.a"), "warning"],
  ])("a secret in the namespace %s, with %j: %s", (name, more, severity) => {
    const text =
      resource("kubernetes_namespace_v1.a", metadata('name = "shop"')) +
      resource("kubernetes_config_map_v1.a", metadata('namespace = "shop"')) +
      block('data "kubernetes_secret_v1" "a"', metadata(`namespace = "${name}"`), more);
    expect(severities(text)).toEqual([severity]);
  });

  test.each([
    ["a.example", "", "info"],
    ["b.example", "", "warning"],
    ["a.example", after("aws_acm_certificate_validation.a"), "warning"],
    ["a.example", 'region = "us-east-1"', "warning"],
  ])("a certificate for %s, with %j: %s", (domain, more, severity) => {
    const text =
      resource("aws_acm_certificate.a", 'domain_name = "a.example"') +
      resource("aws_acm_certificate_validation.a", "certificate_arn = aws_acm_certificate.a.arn") +
      resource("aws_lb_listener.a", "certificate_arn = aws_acm_certificate.a.arn") +
      block('data "aws_acm_certificate" "a"', `domain = "${domain}"`, more);
    expect(severities(text, "not-ready")).toEqual([severity]);
  });
});

test.each([
  ['"logs:PutLogEvents"', "", "info"],
  ['"logs:PutLogEvents", "logs:CreateLogGroup"', "", "warning"],
  ['"logs:PutLogEvents", "logs:*"', "", "warning"],
  ['"logs:PutLogEvents"', "arn:aws:iam::aws:policy/CloudWatchLogsFullAccess", "warning"],
  ['"s3:GetObject"', "", "warning"],
])("a function's log group, where its role has %s and %j: %s", (actions, managed, severity) => {
  const role = "role = aws_iam_role.a.name";
  const text =
    resource("aws_iam_role.a") +
    block(
      'data "aws_iam_policy_document" "a"',
      `statement {\nactions = [${actions}]\nresources = ["arn:aws:logs:*:*:*"]\n}`,
    ) +
    resource("aws_iam_role_policy.a", role, "policy = data.aws_iam_policy_document.a.json") +
    (managed && resource("aws_iam_role_policy_attachment.a", role, `policy_arn = "${managed}"`)) +
    resource("aws_cloudwatch_log_group.a", 'name = "/aws/lambda/f"') +
    resource("aws_lambda_function.a", 'function_name = "f"', "role = aws_iam_role.a.arn");
  expect(severities(text)).toEqual([severity]);
});
