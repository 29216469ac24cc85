/** What is known of the bundled providers beyond the three clouds. */
import { expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { defaultLayerOf } from "../../src/catalog/labels";
import { forcesReplacement, holdsData, unknownInUpdate } from "../../src/catalog/replacement";
import { checkFindings } from "../support/fixture";

test.each([
  ["helm_release", "Dependent"],
  ["kubernetes_namespace_v1", "Dependent"],
  ["kubernetes_role_binding_v1", "Binding"],
  ["github_repository", "Independent"],
  ["github_actions_secret", "Dependent"],
  ["github_team_repository", "Binding"],
  ["vault_aws_secret_backend", "Independent"],
  ["vault_pki_secret_backend_role", "Dependent"],
])("%s is %s", (type, layer) => expect(defaultLayerOf(type, bundledCatalog).layer).toBe(layer));

test.each([
  ["helm_release", "namespace", "yes"],
  ["helm_release", "values", "no"],
  ["kubernetes_namespace_v1", "metadata.name", "yes"],
  ["kubernetes_namespace_v1", "metadata.labels", "no"],
  ["kubernetes_manifest", "manifest", "perhaps"],
  ["github_repository", "name", "no"],
  ["gitlab_project_variable", "key", "yes"],
  ["vault_mount", "type", "yes"],
])("a change to %s %s replaces it: %s", (type, path, answer) => {
  expect(forcesReplacement(type, path.split("."))).toBe(answer);
});

test("a config map's data changes in place, unless it is immutable", () => {
  const answer = (immutable) => forcesReplacement("kubernetes_config_map_v1", ["data"], { argument: () => immutable });
  expect([null, false, true].map(answer)).toEqual(["no", "no", "perhaps"]);
});

test("a claim holds data, and a release's status may stay known in an update", () => {
  expect(["kubernetes_persistent_volume_claim_v1", "kubernetes_service_v1"].map((type) => holdsData(type))).toEqual([
    true,
    false,
  ]);
  expect(unknownInUpdate("helm_release", "status")).toBe("perhaps");
});

test("what a provider knows at plan time may be counted", () => {
  checkFindings(
    `
    resource "helm_release" "a" {
      name  = "a"
      chart = "./chart"
    }
    resource "kubernetes_namespace_v1" "a" {
      metadata {
        name = "a"
      }
    }
    resource "terraform_data" "known" {
      for_each = toset([helm_release.a.status, helm_release.a.namespace, kubernetes_namespace_v1.a.metadata[0].name])
    }
    resource "terraform_data" "later" {
      for_each = toset([kubernetes_namespace_v1.a.metadata[0].uid])
      # <- for-each-unknown
    }`,
    { only: ["for-each-unknown"] },
  );
});
