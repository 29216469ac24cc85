/** The certain answers are those of kubernetes 3.1 and alekc/kubectl 2.1, planned against a real API server. */
import { expect, test } from "vitest";
import { block, changesFor, resource } from "./predicted";

const AROUND =
  block("terraform", block("required_providers", 'kubectl = { source = "alekc/kubectl" }')) +
  block('variable "hidden"');
const actionFor = (fixture) => changesFor(AROUND + fixture).map((change) => change.replace(/ \S+$/, ""));

const object = ({ api = '"v1"', metadata = '{ name = "a" }', data = '"1"' }) =>
  `{ apiVersion = ${api}, kind = "ConfigMap", metadata = ${metadata}, data = { a = ${data} } }`;

test.each([
  ["another value", "update", { data: '"«1¦2»"' }],
  ["another value beside a name out of sight", "update", { metadata: "{ name = var.hidden }", data: '"«1¦2»"' }],
  ["a new label", "update", { metadata: '{ name = "a"«¦, labels = { a = "b" }» }' }],
  ["another name", "replace", { metadata: '{ name = "«a¦b»" }' }],
  ["another namespace", "replace", { metadata: '{ name = "a", namespace = "«a¦b»" }' }],
  ["another version of a custom kind", "replace", { api: '"x.io/«v1¦v2»"' }],
  ["another value in a custom kind", "perhaps replace", { api: '"x.io/v1"', data: '"«1¦2»"' }],
  ["metadata that goes out of sight", "perhaps replace", { metadata: '«{ name = "a" }¦var.hidden»' }],
])("kubernetes_manifest with %s: %s", (_, action, parts) => {
  expect(actionFor(resource("kubernetes_manifest.a", `manifest = ${object(parts)}`))).toEqual([action]);
});

const OPTIONAL = '%{ if var.hidden != "" ~}\n  labels: {}\n%{ endif ~}\n  name:';
const yaml = ({ name = "a", namespace = "b", data = "c" }) =>
  `<<Y\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n  namespace: ${namespace}\ndata:\n  a: ${data}\nY`;

test.each([
  ["another value", "update", yaml({ data: "«c¦d»" })],
  ["another value beside a name out of sight", "update", yaml({ name: "a-${var.hidden}", data: "«c¦d»" })],
  ["another name", "replace", yaml({ name: "«a¦b»" })],
  ["another name around a part out of sight", "replace", yaml({ name: "«a¦b»-${var.hidden}" })],
  ["a name that goes out of sight", "perhaps replace", yaml({ name: "«a¦${var.hidden}»" })],
  ["another name after lines out of sight", "perhaps replace", yaml({ name: "«a¦b»" }).replace("  name:", OPTIONAL)],
  ["a key that is half typed", "perhaps replace", yaml({}).replace("name:", "«name¦nam»:")],
  ["a namespace beside an empty override", "replace", `${yaml({ namespace: "«b¦c»" })}\noverride_namespace = ""`],
  ["YAML that does not parse", "perhaps replace", yaml({ data: "«c¦[»" })],
  ["another value in yamlencode", "update", `yamlencode(${object({ data: '"«1¦2»${var.hidden}"' })})`],
  ["another value under force_new", "replace", `${yaml({ data: "«c¦d»" })}\nforce_new = true`],
  ["a namespace that is overridden", "update", `${yaml({ namespace: "«b¦c»" })}\noverride_namespace = "d"`],
])("kubectl_manifest with %s: %s", (_, action, body) => {
  expect(actionFor(resource("kubectl_manifest.a", `yaml_body = ${body}`))).toEqual([action]);
});
