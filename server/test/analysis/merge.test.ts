import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const messagesFor = (counts) =>
  findingsOf({
    "main.tf": Object.entries(counts)
      .map(([name, count]) => `module "${name}" {\n  source = "./app"\n  size   = ${count}\n}\n`)
      .join(""),
    "app/main.tf": 'variable "size" {}\nresource "terraform_data" "a" {\n  count = var.size\n}\n',
  }).map(({ message }) => message);

test("one finding names the calls that it holds for, and no other", () => {
  expect(messagesFor({ a: -1, b: -1, c: 1 })).toEqual([
    expect.stringMatching(/\(Called as module\.a and module\.b\.\)$/),
  ]);
});

test("a call with another fault at the same place is named apart", () => {
  expect(messagesFor({ a: -1, b: "[]" })).toEqual([
    expect.stringMatching(/\(Called as module\.a\.\) \(There is a similar finding for module\.b\.\)$/),
  ]);
});

test("a claim is told once, also where some uses make another before it at the same place", () => {
  const call = (name, isConnected) => `module "${name}" {\nsource = "./m"\nconnected = ${isConnected}\n}\n`;
  const module = `variable "connected" {}
    resource "google_compute_network" "a" {}
    resource "google_service_networking_connection" "a" {
      count   = var.connected ? 1 : 0
      network = google_compute_network.a.id
    }
    resource "google_kms_crypto_key" "a" {}
    resource "google_kms_crypto_key_iam_member" "a" {
      crypto_key_id = google_kms_crypto_key.a.id
      role          = "roles/cloudkms.cryptoKeyEncrypterDecrypter"
      member        = "serviceAccount:service-1@gcp-sa-cloud-sql.iam.gserviceaccount.com"
    }
    resource "google_sql_database_instance" "a" {
      encryption_key_name = google_kms_crypto_key.a.id
      settings {
        ip_configuration { private_network = google_compute_network.a.id }
      }
    }`;
  for (const calls of [call("a", true) + call("b", false), call("a", false) + call("b", true)]) {
    const found = findingsOf({ "main.tf": calls, "m/main.tf": module }).filter(
      ({ code }) => code === "hidden-dependency",
    );
    const awaited = found.map(({ message }) => /wait for (\w+)/.exec(message)[1]);
    expect(awaited.sort()).toEqual(["google_kms_crypto_key_iam_member", "google_service_networking_connection"]);
  }
});
