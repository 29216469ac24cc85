// What a provider's schema tells about the Layer of its types.
import { readFileSync } from "node:fs";

const BINDING = /_(attachments?|associations?|memberships?|assignment|binding|peering|link)(_exclusive)?$/;
const REFERENCE = /(^|_)(ids?|arns?|identifiers?)$/;
const ALWAYS_PARENT =
  /^(parent|organization|folder|billing_account|resource_group_name|(.*(service|execution|iam|access|fleet)_)role|(s3_)?bucket(_name)?|(client_)?subnets|security_groups|(sub)?network)$/;
/** The account or project that a provider works in is no parent. Nor is a free name, or an id in an outside system. */
const NEVER_PARENT = [
  /^(id|identifier|name|display_name|location|region|zone|type|project|key|value|state|query|email|schema|endpoint)$/,
  /^((aws|owner|admin|master|administrator|.*_owner)_)?account_id$/,
  /^(project|tenant|client|external|location|region|time_?zone|availability_zone|bundle|blueprint|statement|vlan)_id$/,
  /^(microsoft_app|facebook_application|skill|norad|node_agent_sku|sms_channel_account_security|content)_id$/,
  /^(application_identifier|(key|user|server|grafana)_role|authority)$/,
];

/** By type: its distinct blocks, innermost first, as `schemas.mjs` wrote them. */
export function resourceSchemas(provider) {
  const text = readFileSync(new URL(`../../server/data/schemas/${provider}.txt`, import.meta.url), "utf8");
  const lines = text.split("\n").map((line) => line.split(" "));
  return new Map(lines.filter(([kind]) => kind === "resource").map(([, type, json]) => [type, JSON.parse(json)]));
}

export function hasPath(blocks, path) {
  const [name, ...rest] = path.split(".");
  const [attributes, nested] = blocks.at(-1);
  if (rest.length === 0 || name in attributes) return name in attributes || name in nested;
  return name in nested && hasPath(blocks.slice(0, nested[name][0] + 1), rest.join("."));
}

/** The paths of the strings and lists of strings that every configuration must give. */
export function requiredPaths(blocks) {
  const [attributes, nested] = blocks.at(-1);
  const own = Object.entries(attributes).filter(([, attribute]) => {
    const [flags, type] = typeof attribute === "string" ? [attribute, "string"] : attribute;
    return flags.includes("r") && (type === "string" || (type[0] !== "map" && type[1] === "string"));
  });
  const inner = Object.entries(nested).flatMap(([name, [place, , min]]) =>
    min > 0 ? requiredPaths(blocks.slice(0, place + 1)).map((path) => `${name}.${path}`) : [],
  );
  return [...own.map(([name]) => name), ...inner];
}

/** Whether a required argument names something else, and not the resource itself. */
function namesParent(type, path, schemas) {
  const name = path.split(".").at(-1);
  if (NEVER_PARENT.some((pattern) => pattern.test(name))) return false;
  const [provider, service] = type.split("_");
  if (name === "role") return provider === "aws" && service !== "quicksight" && service !== "grafana";
  const stem = name.replace(/_(ids?|arns?|identifiers?|names?)$/, "");
  const squeezed = (text) => text.replaceAll("_", "").replace(/s$/, "");
  if (name === path && squeezed(type).endsWith(squeezed(stem)) && !/arns?$/.test(name)) return false;
  if (REFERENCE.test(name) || ALWAYS_PARENT.test(name)) return true;
  if (name !== path) return false;
  const isSibling = (other) => other.startsWith(`${provider}_${service}_`) && other.endsWith(`_${stem}`);
  return (stem !== name && schemas.has(`${provider}_${stem}`)) || [...schemas.keys()].some(isSibling);
}

export function derive(type, schemas) {
  if (/^google_.*_iam_(member|binding|policy)$/.test(type)) {
    return {
      layer: "Binding",
      paths: [],
      reason: "It only grants roles on something, to principals that exist without it.",
    };
  }
  const paths = requiredPaths(schemas.get(type)).filter((path) => namesParent(type, path, schemas));
  if (BINDING.test(type)) return { layer: "Binding", paths };
  return { layer: paths.length > 0 ? "Dependent" : "Independent", paths };
}
