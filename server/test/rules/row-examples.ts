/** Writes the smallest configuration that a catalog row describes, from its routes and conditions. */
import { conditionOf } from "../../src/catalog/conditions";
import { stepsOf } from "../../src/catalog/routes";

/** A way to name each principal that a row's `evidence` looks for, as the providers' examples write it. */
const AGENTS =
  `gs-project-accounts bigquery-encryption compute-system container-engine-robot gcf-admin-robot dataproc-accounts
  storage-transfer-service gcp-sa-cloudbuild gcp-sa-devconnect gcp-sa-pubsub gcp-sa-artifactregistry gcp-sa-secretmanager
  gcp-sa-cloud-sql gcp-sa-apigee gcp-sa-datafusion gcp-sa-datastream gcp-sa-eventarc gcp-sa-firestore
  gcp-sa-healthcare gcp-sa-logging gcp-sa-sourcemanager gcp-sa-aiplatform`.split(/\s+/);
const EVIDENCE = [
  ...AGENTS.map((name) => `"serviceAccount:service-1@${name}.iam.gserviceaccount.com"`),
  '"serviceAccount:1-compute@developer.gserviceaccount.com"',
  "data.azurerm_client_config.me.object_id",
  '"installCRDs: true"',
];

export class Example {
  blocks = {};

  /** Sets an argument, unless it is set already. */
  set(address, path, value) {
    const names = path.split(".");
    const last = names.pop();
    this.blocks[address] ??= {};
    const holder = names.reduce((body, name) => (body[name] ??= {}), this.blocks[address]);
    holder[last] ??= value;
  }

  /** Follows a route's first alternative, which then ends at a resource or a value of this name. */
  route(address, route, name) {
    const [steps] = stepsOf(route);
    steps.reduce((from, { paths: [path], types: [type] }, at) => {
      const to = type && `${type}.${at === steps.length - 1 ? name : "between"}`;
      this.set(from, path, to ? `${to}.id` : `"${name}"`);
      if (to) this.blocks[to] ??= {};
      return to;
    }, address);
  }

  /** Puts each value that is set so far between two texts. */
  surround(address, [before, after]) {
    const body = this.blocks[address];
    for (const [name, value] of Object.entries(body)) body[name] = `"${before.split("|")[0]}\${${value}}${after}"`;
  }

  meet(address, conditions = []) {
    const firstValueOf = (text) => text.split("=")[1]?.split(",")[0].replace("*", "x");
    for (const text of conditions) {
      const { kind, negated, path } = conditionOf(text);
      if (kind === "mentions") this.set(address, path, `"${text.split(">")[1].replaceAll("*", "x")}"`);
      // Several conditions on one path ask for a list.
      const values = conditions.filter((each) => each.startsWith(`${path}=`)).map(firstValueOf);
      const value = JSON.stringify(values.length > 1 ? values : values[0]);
      if (!negated) this.set(address, path, value ?? (path.includes("count") ? "3" : {}));
    }
  }

  prove(address, evidence) {
    const value = evidence && EVIDENCE.find((text) => new RegExp(evidence).test(text));
    if (value) this.set(address, "principal", value);
  }

  toString() {
    const bodyOf = (body) =>
      Object.entries(body)
        .map(([name, value]) => (typeof value === "string" ? `${name} = ${value}\n` : `${name} {\n${bodyOf(value)}}\n`))
        .join("");
    return Object.entries(this.blocks)
      .map(([address, body]) => `resource "${address.replace(".", '" "')}" {\n${bodyOf(body)}}\n`)
      .concat('data "azurerm_client_config" "me" {}\n')
      .join("\n");
  }
}
