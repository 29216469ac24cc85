/** `hidden-dependency` for grants, roles and access policies on Google Cloud and Azure. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles } from "../support/fixture";
import { call, found, messages, nested, waiters } from "./cloud-findings";
import { resources } from "./variants";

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

describe("a Workload Identity grant", () => {
  const pool = (project, account = "web") => `"serviceAccount:${project}.svc.id.goog[shop/${account}]"`;
  const HEAD = `variable "project" {}\nvariable "other" {}\ndata "google_project" "a" {}
provider "google" {\nproject = var.project\n}\n`;
  const granting = (member, cluster, more = {}) =>
    resources({
      "google_container_cluster.a": `enable_autopilot = true\n${cluster}`,
      "google_service_account_iam_member.a": `service_account_id = google_service_account.a.name\nmember = ${member}`,
      ...more,
    });

  test.each([
    [pool("${var.project}"), "", 1],
    [pool("${var.project}", "${var.other}"), "project = var.project", 1],
    [pool("${data.google_project.a.project_id}"), "", 1],
    [pool("${google_project.a.project_id}"), "project = google_project.a.project_id", 1],
    [pool("${var.other}"), "project = var.other", 1],
    [pool("shop"), 'project = "shop"', 1],
    ['"principal://iam.googleapis.com/workloadIdentityPools/${var.project}.svc.id.goog/subject/ns/a/sa/b"', "", 1],
    [pool("other"), 'project = "shop"', 0],
    [pool("${var.other}", "${var.project}"), "", 0],
    [pool("${var.project}-test"), "", 0],
    [pool("${google_project.b.project_id}"), "project = google_project.a.project_id", 0],
    ['"principalSet://iam.googleapis.com/${var.project}/*"', "", 0],
    [`${pool("${var.project}")}\ndepends_on = [google_container_cluster.a]`, "", 0],
  ])("to %s, beside a cluster with %j", (member, cluster, count) => {
    expect(found(HEAD + granting(member, cluster))).toHaveLength(count);
  });

  test("needs only one cluster of the project", () => {
    const member = `${pool("${var.project}")}\ndepends_on = [google_container_cluster.b]`;
    expect(found(HEAD + granting(member, "", { "google_container_cluster.b": "enable_autopilot = true" }))).toEqual([]);
  });

  test("in a module is not told to take the cluster's project for its member", () => {
    const files = {
      "main.tf":
        HEAD +
        resources({ "google_container_cluster.a": 'project = "shop"\nenable_autopilot = true' }) +
        call(`who = ${pool("shop")}`),
      "app/main.tf": `variable "who" {}\n${resources({ "google_service_account_iam_member.a": "member = var.who" })}`,
    };
    expect(messages(files)).toEqual([expect.not.stringContaining("write who =")]);
  });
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
