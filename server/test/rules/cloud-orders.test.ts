/** How orders, owners and definitions are matched on Google Cloud, Azure and Kubernetes. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles } from "../support/fixture";
import { fixIn, resources, VARIANTS } from "./variants";

const CODES = ["hidden-dependency", "runtime-config-drift", "stack-boundary"];
const found = (fixture) => findingsOf(fixture).filter(({ code }) => CODES.includes(code));
const messages = (fixture) => found(fixture).map(({ message }) => message);
const waiters = (fixture) => messages(fixture).map((message) => message.split(" ")[0]);
const nested = (path, body) => path.split(".").reduceRight((inner, name) => `${name} {\n${inner}\n}`, body);
const call = (body) => `module "app" {\nsource = "./app"\n${body}\n}\n`;

describe("an API", () => {
  const api = (more = "", service = "compute") => `service = "${service}.googleapis.com"\n${more}`;
  const PROVIDER = 'variable "project" {}\nprovider "google" {\nproject = var.project\n}\n';
  const NETWORK = "google_compute_network.a";
  const API = "google_project_service.a";

  test.each([
    ["", "project = var.project", 1],
    ["project = var.project", "", 1],
    ["project = var.project", "provider = google-beta\nproject = var.project", 1],
    ["project = google_project.a.project_id", "project = google_project.a.id", 1],
    ["project = google_project.a.project_id", "project = google_project.b.project_id", 0],
    ['project = "other"', "", 0],
  ])("in %j, with a network in %j", (ofApi, ofNetwork, count) => {
    expect(found(PROVIDER + resources({ [API]: api(ofApi), [NETWORK]: ofNetwork }))).toHaveLength(count);
  });

  test.each([
    ["", "", 1],
    ["project_id = var.project", "project = var.project", 1],
    ['project_id = "other"', "", 0],
    ["", 'project = "other"', 0],
  ])("in the project that a data source with %j looks up, with a job in %j", (ofData, ofJob, count) => {
    const blocks = {
      [API]: api("project = data.google_project.a.project_id", "run"),
      "google_cloud_run_v2_job.a": ofJob,
    };
    expect(found(`${PROVIDER}data "google_project" "a" {\n${ofData}\n}\n${resources(blocks)}`)).toHaveLength(count);
  });

  test("is reported at its first use alone", () => {
    const disk = { "google_compute_disk.a": `description = ${NETWORK}.id` };
    expect(waiters(resources({ [API]: api(), [NETWORK]: "", ...disk }))).toEqual([NETWORK]);
  });

  test.each([
    ["google_project_service.b", resources({ "google_project_service.b": api("", "container") })],
    ["module.apis", 'module "apis" {\nsource = "acme/apis/google"\n}\n'],
    ["data.google_compute_network.old", 'data "google_compute_network" "old" {}\n'],
  ])("may be enabled already after %s", (address, block) => {
    const network = `resource "google_compute_network" "a" {\ndepends_on = [${address}]\n}\n`;
    expect(messages(resources({ [API]: api() }) + network + block)).toEqual([]);
  });

  test("gives one finding for a module, whose fix reaches each resource in any file", () => {
    const before = {
      "main.tf": resources({ [API]: api(), [NETWORK]: "" }),
      "disks.tf": resources({ "google_compute_disk.a": "", "google_compute_disk.other": 'project = "other"' }),
    };
    expect(messages(before)).toEqual([expect.stringContaining("1 more resource needs to wait")]);
    const { files } = applyFix(before, { code: "hidden-dependency" });
    expect(Object.values(files).map((text) => text.match(/depends_on/g).length)).toEqual([1, 1]);
    expect(messages(files)).toEqual([]);
  });

  test("is not awaited by what it waits for", () => {
    expect(messages(resources({ [API]: api(`depends_on = [${NETWORK}]`) }))).toEqual([]);
  });

  test("is reported once for a module, at its call, with the input to use", () => {
    const inside = resources({ [NETWORK]: "project = var.id", "google_compute_disk.a": "project = var.id" });
    const findings = found({
      "main.tf": PROVIDER + resources({ [API]: api("project = var.project") }) + call("id = var.project"),
      "app/main.tf": `variable "id" {}\n${inside}`,
    });
    expect(findings.map(({ place, fixes }) => [place.path, fixes])).toEqual([["/project/main.tf", []]]);
    expect(findings[0].message).toContain(`In the call module.app, write id = ${API}.project.`);
  });

  describe("that two blocks enable", () => {
    const module = (network, apis = { a: "var.a", b: "var.b" }) => ({
      "main.tf": PROVIDER + call("a = var.project\nb = var.project"),
      "app/main.tf": `variable "a" {}\nvariable "b" {}\n${resources({
        ...Object.fromEntries(
          Object.entries(apis).map(([name, project]) => [
            `google_project_service.${name}`,
            api(`project = ${project}`),
          ]),
        ),
        [NETWORK]: `project = var.b\n${network}`,
      })}`,
    });

    test.each(["a", "b"])("is there after %s", (name) => {
      expect(messages(module(`depends_on = [google_project_service.${name}]`))).toEqual([]);
    });

    test("is awaited at the one whose project is written the same", () => {
      expect(messages(module(""))).toEqual([expect.stringContaining("wait for google_project_service.b. ")]);
      expect(messages(module("", { a: "var.a" }))).toEqual([]);
    });
  });

  test.each(["for_each = var.project\nservice = each.key", api("project = lower(var.project)")])(
    "may be the one of an awaited block with %j",
    (body) => {
      const more = { "google_project_service.more": body };
      const network = { [NETWORK]: "depends_on = [google_project_service.more]" };
      expect(messages(PROVIDER + resources({ [API]: api(), ...more, ...network }))).toEqual([]);
    },
  );

  test("and the others of its block share one finding, whose fix gives each its reason", () => {
    const before = resources({
      [API]: 'for_each = toset(["compute", "pubsub", "redis"])\nservice = "${each.key}.googleapis.com"',
      [NETWORK]: "",
      "google_pubsub_topic.a": "",
      "google_redis_instance.a": `authorized_network = ${NETWORK}.id`,
    });
    expect(messages(before)).toHaveLength(1);
    const text = applyFix(before, { code: "hidden-dependency" }).files["main.tf"];
    expect(text.match(/until \w+/g)).toEqual(["until compute", "until pubsub"]);
    expect(messages(text)).toEqual([]);
  });

  test.each([
    ["nothing else", {}, [expect.stringContaining("Or add module.apis to the depends_on of module.app,")]],
    ["a disk of its own", { "google_compute_disk.a": `depends_on = [${API}]` }, []],
  ])("in a module beside its user that holds %s", (_, own, expected) => {
    const files = {
      "main.tf": `${PROVIDER}${call("")}module "apis" {\nsource = "./apis"\n}\n`,
      "apis/main.tf": resources({ [API]: api(), ...own }),
      "app/main.tf": resources({ [NETWORK]: "" }),
    };
    expect(messages(files)).toEqual(expected);
  });

  test("has its fix although another call of the module creates nothing", () => {
    const findings = found({
      "main.tf": PROVIDER + call("n = 1") + call("n = 0").replace('"app"', '"idle"'),
      "app/main.tf": `variable "n" {}\n${resources({ [API]: api(), [NETWORK]: "count = var.n" })}`,
    });
    expect(findings.map(({ fixes }) => fixes.length)).toEqual([1]);
  });

  test.each([
    ["0 : 0", 0],
    ["1 : 0", 1],
  ])("with a network whose count is c ? %s", (branches, count) => {
    const network = { [NETWORK]: `count = var.project == "" ? ${branches}` };
    expect(found(PROVIDER + resources({ [API]: api(), ...network }))).toHaveLength(count);
  });
});

describe("a namespace", () => {
  const NAMESPACE = resources({ "kubernetes_namespace_v1.a": nested("metadata", 'name = "shop"') });
  const secret = (name, more = "") =>
    resources({ "kubernetes_secret_v1.a": `${nested("metadata", `namespace = ${name}`)}\n${more}` });

  test.each([
    ["shop", 0],
    ["other", 1],
  ])("after a release that creates %s", (name, count) => {
    const release = resources({ "helm_release.a": `namespace = "${name}"\ncreate_namespace = true` });
    const all = waiters(NAMESPACE + release + secret('"shop"', "depends_on = [helm_release.a]"));
    expect(all.filter((each) => each.startsWith("kubernetes_secret"))).toHaveLength(count);
  });

  test("has one finding for all the modules that lack it", () => {
    const findings = found({
      "main.tf": NAMESPACE + call('ns = "shop"') + call('ns = "shop"').replace('"app"', '"other"'),
      "app/main.tf": `variable "ns" {}\n${secret("var.ns")}`,
    });
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining("write ns = kubernetes_namespace_v1.a.metadata[0].name. 1 more resource"),
    ]);
  });

  test.each([
    ["kubernetes_namespace_v1.a.metadata[0].name", "set metadata.namespace to the output it of module.app"],
    ["kubernetes_namespace_v1.a.metadata[0].uid", "Give module.app an output"],
  ])("in a module whose output is %s", (value, advice) => {
    const files = {
      "main.tf": call("") + secret('"shop"'),
      "app/main.tf": `${NAMESPACE}output "it" {\nvalue = ${value}\n}\n`,
    };
    expect(messages(files)).toEqual([expect.stringContaining(advice)]);
  });

  test("is not the one of another variable with the same default", () => {
    const text = (name) =>
      `variable "a" {\ndefault = "changeme"\n}\nvariable "b" {\ndefault = "changeme"\n}\n${NAMESPACE.replace('"shop"', "var.a")}${secret(name)}`;
    expect(messages(text("var.a"))).toHaveLength(1);
    expect(messages(text("var.b"))).toEqual([]);
  });
});

test.each([
  ["azurerm_storage_account.a.id", "shared_access_key_enabled = false", 1],
  ["azurerm_storage_account.a.id", "", 0],
  ["var.account", "shared_access_key_enabled = false", 0],
])("a data role on %s, beside an account with %j", (id, account, count) => {
  const blocks = resources({
    "azurerm_storage_account.a": account,
    "azurerm_storage_data_lake_gen2_filesystem.a": `storage_account_id = ${id}`,
    "azurerm_role_assignment.a": `scope = ${id}
role_definition_name = "Storage Blob Data Owner"
principal_id = data.azurerm_client_config.me.object_id`,
  });
  expect(found(`${blocks}variable "account" {}\ndata "azurerm_client_config" "me" {}\n`)).toHaveLength(count);
});

test.each([
  ["shared_access_key_enabled = false", "", 1],
  ["shared_access_key_enabled = false", "depends_on = [azurerm_role_assignment.a]", 0],
  ["", "", 0],
])("a blob in an account with %j, and %j", (account, more, count) => {
  const blocks = resources({
    "azurerm_storage_account.a": account,
    "azurerm_storage_blob.a": `storage_account_name = azurerm_storage_account.a.name\n${more}`,
    "azurerm_role_assignment.a": `scope = azurerm_storage_account.a.id
role_definition_name = "Storage Blob Data Contributor"
principal_id = data.azurerm_client_config.me.object_id`,
  });
  expect(found(`${blocks}data "azurerm_client_config" "me" {}\n`)).toHaveLength(count);
});

describe("a grant", () => {
  const topic = (member, role = "cryptoKeyEncrypterDecrypter") => ({
    "google_pubsub_topic.a": "kms_key_name = google_kms_crypto_key.a.id",
    "google_kms_crypto_key_iam_member.a": `crypto_key_id = google_kms_crypto_key.a.id
role = "roles/cloudkms.${role}"
member = ${member}`,
  });
  const AGENT = "google_project_service_identity.a.member";
  const identity = (service) => ({ "google_project_service_identity.a": `service = "${service}.googleapis.com"` });

  test.each([
    ["to the service's agent", { ...topic(AGENT), ...identity("pubsub") }, 1],
    ["to another service's agent", { ...topic(AGENT), ...identity("sqladmin") }, 0],
    ["to a group", topic('"group:ops@example.com"'), 0],
    ["of another role", { ...topic(AGENT, "viewer"), ...identity("pubsub") }, 0],
  ])("on a key %s", (_, blocks, count) => {
    expect(found(resources(blocks))).toHaveLength(count);
  });

  test("on a key that a variable names counts in any region", () => {
    const blocks = {
      ...topic(AGENT),
      ...identity("sqladmin"),
      "google_sql_database_instance.a": 'region = "us-east1"\nencryption_key_name = google_kms_crypto_key.a.id',
    };
    const text = resources(blocks).replaceAll("google_kms_crypto_key.a.id", "var.key");
    expect(waiters(`variable "key" {}\n${text}`)).toEqual(["google_sql_database_instance.a"]);
  });

  const service = (account, member) =>
    `variable "account" {}\nvariable "other" {}\n${resources({
      "google_cloud_run_v2_service.a": `template {\nservice_account = ${account}
${nested("volumes.secret", "secret = google_secret_manager_secret.a.secret_id")}\n}`,
      "google_secret_manager_secret_version.a": "secret = google_secret_manager_secret.a.id",
      "google_secret_manager_secret_iam_member.a": `secret_id = google_secret_manager_secret.a.id
role = "roles/secretmanager.secretAccessor"
member = "serviceAccount:\${${member}}"`,
    })}`;

  test("on a secret counts for the account that a variable names, and no other", () => {
    expect(messages(service("var.account", "var.account")).join()).toContain("secret_iam_member.a");
    expect(messages(service("var.account", "var.other")).join()).not.toContain("secret_iam_member.a");
  });

  test("a version that services in two modules lack has one finding", () => {
    const user = `variable "id" {}\n${resources({ "google_cloud_run_v2_service.a": nested("template.volumes.secret", "secret = var.id") })}`;
    const app = call("id = google_secret_manager_secret.a.id");
    const secret = resources({
      "google_secret_manager_secret_version.a": "secret = google_secret_manager_secret.a.id",
    });
    const files = { "main.tf": secret + app + app.replaceAll("app", "job"), "app/main.tf": user, "job/main.tf": user };
    expect(messages(files)).toEqual([expect.stringContaining("1 more resource")]);
  });

  test("and a version that one service lacks end in one depends_on", () => {
    const files = fixedFiles(service("var.account", "var.account"), { code: "hidden-dependency" });
    expect(files["main.tf"].match(/depends_on/g)).toHaveLength(1);
    expect(messages(files)).toEqual([]);
  });

  test.each([
    ["Key Vault Secrets Officer", "", 1],
    ["Key Vault Reader", "", 0],
    ["Key Vault Secrets Officer", "access_policy {\n}", 0],
  ])("of %s on a vault with %j", (role, vault, count) => {
    const blocks = resources({
      "azurerm_key_vault.a": vault,
      "azurerm_key_vault_secret.a": "key_vault_id = azurerm_key_vault.a.id",
      "azurerm_role_assignment.a": `scope = azurerm_key_vault.a.id
role_definition_name = "${role}"
principal_id = data.azurerm_client_config.me.object_id`,
    });
    expect(found(`${blocks}data "azurerm_client_config" "me" {}\n`)).toHaveLength(count);
  });
});

test("two fixes that would close a cycle together are not both applied", () => {
  const pair = (own, other) => ({
    [`google_compute_network.${own}`]: `project = "${own}"`,
    [`google_project_service.${own}`]: `project = "${own}"
service = "compute.googleapis.com"
depends_on = [google_compute_network.${other}]`,
  });
  const text = resources({ ...pair("a", "b"), ...pair("b", "a") });
  expect(found(text)).toHaveLength(2);
  const after = findingsOf(fixedFiles(text, { code: "hidden-dependency" }));
  expect(after.map(({ code }) => code)).not.toContain("cycle");
});

test.each([
  ["namespace = local.name", 1],
  ["namespace = var.name\ncreate_namespace = true", 1],
  ["namespace = var.name\nprovider = helm.other", 0],
  ['namespace = "other"', 0],
])("a release with %j beside a namespace", (body, count) => {
  const blocks = resources({
    "kubernetes_namespace_v1.a": nested("metadata", "name = var.name"),
    "helm_release.a": body,
  });
  expect(found(`variable "name" {}\nlocals {\nname = var.name\n}\n${blocks}`)).toHaveLength(count);
});

describe("a pool that scales itself", () => {
  const SCALING = "min_node_count = 1\nmax_node_count = 5";
  const switched = (on) => `dynamic "autoscaling" {\nfor_each = ${on} ? [1] : []\n${nested("content", SCALING)}\n}`;
  const pool = (body) =>
    `variable "unseen" {}\nvariable "on" {\ndefault = true\n}\n${resources({ "google_container_node_pool.a": body })}`;
  const PROVIDER = 'provider "google" {}\n';

  test.each([
    ["a switch that is on", `node_count = 2\n${switched("var.on")}`, 1],
    ["a switch out of sight", `node_count = 2\n${switched("var.unseen")}`, 0],
    ["a switch that is on in one instance", `count = 2\nnode_count = 2\n${switched("count.index == 0")}`, 0],
    ["a count that may be null", `node_count = var.unseen ? null : 2\n${nested("autoscaling", SCALING)}`, 0],
    ["equal bounds", `node_count = 2\n${nested("autoscaling", SCALING.replace("5", "1"))}`, 0],
  ])("with %s", (_, body, count) => {
    expect(found(PROVIDER + pool(body))).toHaveLength(count);
  });

  test("in a library, a default does not count as its users' choice", () => {
    expect(messages(pool(`node_count = 2\n${switched("var.on")}`))).toEqual([]);
  });

  const cluster = (more = "") =>
    resources({
      "azurerm_kubernetes_cluster.a":
        nested("default_node_pool", "node_count = 2\nauto_scaling_enabled = true\nmax_count = 5") + more,
    });

  test.each(Object.keys(VARIANTS))("the fix names the nested argument: %s", (variant) => {
    const { text } = fixIn(variant, cluster(), { code: "runtime-config-drift" });
    expect(text).toContain("ignore_changes = [default_node_pool[0].node_count]");
  });

  test.each([
    ["default_node_pool", 0],
    ["default_node_pool.0.node_count", 0],
    ['default_node_pool[0]["node_count"]', 0],
    ["default_node_pool[0].tags", 1],
  ])("with ignore_changes = [%s]", (entry, count) => {
    expect(found(cluster(`\n${nested("lifecycle", `ignore_changes = [${entry}]`)}`))).toHaveLength(count);
  });
});

test.each([
  ["shop", "Deployment", 1],
  ["other", "Deployment", 0],
  ["shop", "StatefulSet", 0],
])("a pod autoscaler in %s that names a %s", (namespace, kind, count) => {
  const text = resources({
    "kubernetes_deployment_v1.a": `${nested("metadata", 'name = "web"\nnamespace = "shop"')}\n${nested("spec", "replicas = 2")}`,
    "kubernetes_horizontal_pod_autoscaler_v2.a": `${nested("metadata", `namespace = "${namespace}"`)}
${nested("spec.scale_target_ref", `kind = "${kind}"\nname = "web"`)}`,
  });
  expect(found(text)).toHaveLength(count);
  if (count > 0)
    expect(applyFix(text, { code: "runtime-config-drift" }).files["main.tf"]).toContain("[spec[0].replicas]");
});

describe("a manifest", () => {
  const DEFINITION = `manifest = { kind = "CustomResourceDefinition", spec = { group = "example.com", names = { kind = "Backup" } } }`;
  const backup = (group, more = "") =>
    resources({
      "kubernetes_manifest.definition": DEFINITION,
      "kubernetes_manifest.a": `manifest = { apiVersion = "${group}/v1", kind = "Backup" }\n${more}`,
    });
  const CLUSTER = 'resource "aws_eks_cluster" "a" {}\nprovider "kubernetes" {\nhost = aws_eks_cluster.a.endpoint\n}\n';

  test.each([
    ["of its group", backup("example.com"), 1],
    [
      "that defines two",
      backup("example.com") + backup("example.com").replace(/^.*"a"/s, 'resource "kubernetes_manifest" "b"'),
      1,
    ],
    ["of another group", backup("example.org"), 0],
    ["in another cluster", backup("example.com", "provider = kubernetes.other"), 0],
    ["that is imported", `${backup("example.com")}import {\nto = kubernetes_manifest.definition\nid = "x"\n}\n`, 0],
  ])("beside a definition %s", (_, text, count) => {
    expect(found(text)).toHaveLength(count);
  });

  test("beside its cluster shares one finding with the others", () => {
    expect(messages(CLUSTER + backup("example.com"))).toEqual([expect.stringMatching(/1 more block.*-target/)]);
  });

  const SWITCH = 'variable "ready" { default = true }\n';
  const SWITCHED = 'resource "kubernetes_manifest" "a" {\ncount = var.ready ? 1 : 0\n}\n';
  const MANIFEST = 'resource "kubernetes_manifest" "a" {}\n';

  test("that a variable turns off can be applied in a second step", () => {
    expect(found(SWITCH + backup("example.com", "count = var.ready ? 1 : 0"))).toEqual([]);
    expect(messages(SWITCH + CLUSTER + SWITCHED)).toEqual([expect.not.stringContaining("kubernetes_manifest")]);
    const called = { "main.tf": SWITCH + CLUSTER + call("count = var.ready ? 1 : 0"), "app/main.tf": MANIFEST };
    expect(messages(called)).toEqual([expect.not.stringContaining("kubernetes_manifest")]);
  });

  const named = (name) => CLUSTER.replace("{}", `{ name = "${name}" }`);
  const defined = resources({ "kubernetes_manifest.definition": DEFINITION });
  test.each([
    ["a definition, without a base", undefined, backup("example.com"), "info"],
    ["a new definition", SWITCH, backup("example.com"), "warning"],
    ["a deployed definition", defined, backup("example.com"), "info"],
    ["a renamed definition", defined.replace('"definition"', '"old"'), backup("example.com"), "info"],
    ["a new cluster", SWITCH, SWITCH + CLUSTER + SWITCHED, "warning"],
    ["a deployed cluster", CLUSTER, CLUSTER + MANIFEST, "info"],
    ["a cluster, with no change", CLUSTER + MANIFEST, CLUSTER + MANIFEST, "info"],
    ["a replaced cluster", named("a") + MANIFEST, named("b") + MANIFEST, "warning"],
  ])("that needs %s", (_, base, text, severity) => {
    const findings = findingsOf(text, { base }).filter(({ code }) => code === "stack-boundary");
    expect(findings.map((finding) => finding.severity)).toEqual([severity]);
  });
});

test("the entries that need one access policy share a finding, whose fix gives each its own reason", () => {
  const inVault = (name) => `key_vault_id = azurerm_key_vault.${name}.id`;
  const policy = (name) =>
    `${inVault(name)}\nobject_id = data.azurerm_client_config.me.object_id\n` +
    'secret_permissions = ["Get", "Set"]\nkey_permissions = ["Get", "Create"]';
  const text =
    'data "azurerm_client_config" "me" {}\n' +
    resources({
      "azurerm_key_vault.a": "",
      "azurerm_key_vault.b": "",
      "azurerm_key_vault_access_policy.a": policy("a"),
      "azurerm_key_vault_access_policy.b": policy("b"),
      "azurerm_key_vault_secret.one": inVault("a"),
      "azurerm_key_vault_secret.two": inVault("a"),
      "azurerm_key_vault_key.three": inVault("a"),
      "azurerm_key_vault_secret.other": inVault("b"),
    });
  const said = (files) =>
    findingsOf(files).flatMap(({ code, message }) => (code === "hidden-dependency" ? message : []));
  expect(said(text)).toEqual([expect.stringContaining("2 more resources"), expect.stringContaining("secret.other")]);
  const { files } = applyFix(text, { code: "hidden-dependency" });
  expect(said(files)).toEqual([expect.stringContaining("secret.other")]);
  expect(files["main.tf"].match(/refuses a \w+/g)).toEqual(["refuses a secret", "refuses a secret", "refuses a key"]);
});

test.each([
  ["var.project", 1],
  ['"other"', 0],
])("a service agent's grant in the project %s is matched by value", (project, count) => {
  const blocks = resources({
    "google_pubsub_subscription.a": `project = var.project\n${nested("bigquery_config", 'table = "t"')}`,
    "google_project_iam_member.a": `project = ${project}\nrole = "roles/bigquery.dataEditor"
      member = "serviceAccount:service-1@gcp-sa-pubsub.iam.gserviceaccount.com"`,
  });
  expect(found(`variable "project" {}\n${blocks}`)).toHaveLength(count);
});

test.each([
  ["", "virtual_network_configuration.value", 1],
  ["iterator = subnet", "subnet.value", 1],
  ["", '"elsewhere"', 0],
])("a dynamic block with %j that sets %s", (iterator, id, count) => {
  const blocks = resources({
    "azurerm_subnet.a": "",
    "azurerm_subnet_network_security_group_association.a": "subnet_id = azurerm_subnet.a.id",
    "azurerm_api_management.a": `dynamic "virtual_network_configuration" {
      for_each = [azurerm_subnet.a.id]\n${iterator}\n${nested("content", `subnet_id = ${id}`)}\n}`,
  });
  expect(found(blocks)).toHaveLength(count);
});

test.each([
  ['"serviceAccount:${var.project}.svc.id.goog[shop/web]"', "", 1],
  ['"principalSet://iam.googleapis.com/${var.project}/*"', "", 0],
  ['"serviceAccount:${var.project}.svc.id.goog[shop/web]"', "depends_on = [google_container_cluster.b]", 0],
])("a Workload Identity grant to %s with %j", (member, more, count) => {
  const blocks = resources({
    "google_service_account.a": "",
    "google_container_cluster.a": "enable_autopilot = true",
    ...(more && { "google_container_cluster.b": "enable_autopilot = true" }),
    "google_service_account_iam_member.a": `service_account_id = google_service_account.a.name\nmember = ${member}\n${more}`,
  });
  expect(found(`variable "project" {}\n${blocks}`)).toHaveLength(count);
});

test("a customer-managed key may name its vault in place of its key", () => {
  const naming = (vault) =>
    resources({
      "azurerm_key_vault.a": "",
      "azurerm_key_vault.b": "",
      "azurerm_storage_account.a": "",
      "azurerm_role_assignment.a": `scope = azurerm_key_vault.a.id\nrole_definition_name = "Key Vault Crypto User"
        principal_id = azurerm_storage_account.a.identity[0].principal_id`,
      "azurerm_storage_account_customer_managed_key.a": `storage_account_id = azurerm_storage_account.a.id
        key_vault_id = azurerm_key_vault.${vault}.id`,
    });
  expect([found(naming("a")).length, found(naming("b")).length]).toEqual([1, 0]);
});
