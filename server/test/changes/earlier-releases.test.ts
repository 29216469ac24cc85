/** What a change does with the release of a provider that a root is held to. */
import { expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { forcesReplacement } from "../../src/catalog/replacement";
import { block, changeAt, changesFor, resource } from "./predicted";

const wanting = (version) => block("terraform", block("required_providers", `aws = { version = "${version}" }`));
const locked = (version) =>
  `#- .terraform.lock.hcl\n${block('provider "registry.terraform.io/hashicorp/aws"', `version = "${version}"`)}`;
const POOL = resource("aws_cognito_user_pool.a", 'name = "«a¦b»"');
const RECORD = resource("aws_route53_record.a", 'name = "a"', 'zone_id = "z"', 'type = "«A¦CNAME»"');

test.each([
  ["no version", POOL, "update"],
  ["a constraint that allows the newest", wanting(">= 5.0") + POOL, "update"],
  ["a new lock", POOL + locked("6.46.0"), "update"],
  ["an old lock that the constraint has outgrown", wanting("~> 6.0") + POOL + locked("5.100.0"), "update"],
  ["an earlier major version", wanting("~> 5.0") + POOL, "replace"],
  ["a release before any that was read", wanting("~> 4.0") + POOL, "perhaps replace"],
  ["a release between two that differ", POOL + locked("6.5.0"), "perhaps replace"],
  ["an old lock", wanting(">= 5.0") + POOL + locked("5.100.0"), "replace"],
])("a user pool's new name, with %s", (_, fixture, action) => {
  expect(changesFor(fixture)).toEqual([`${action} aws_cognito_user_pool.a`]);
});

test("an earlier release updates what a later one replaces", () => {
  expect(changesFor(wanting("~> 6.0") + RECORD)).toEqual(["replace aws_route53_record.a"]);
  expect(changesFor(wanting("5.50.0") + RECORD)).toEqual(["update aws_route53_record.a"]);
  expect(changesFor(wanting("~> 4.0") + RECORD)).toEqual(["perhaps replace aws_route53_record.a"]);
});

test("an argument that every release treats alike stays certain", () => {
  const vpc = (line) => wanting("5.16.0") + resource("aws_vpc.a", line);
  expect(changesFor(vpc('cidr_block = "10.«0¦1».0.0/16"'))).toEqual(["replace aws_vpc.a"]);
  expect(changesFor(vpc('tags = { a = "«a¦b»" }'))).toEqual(["update aws_vpc.a"]);
});

test("writing today's default may replace where the release had another", () => {
  const address = (version, ...lines) =>
    block("terraform", block("required_providers", `azurerm = { version = "${version}" }`)) +
    resource("azurerm_public_ip.a", 'name = "a"', ...lines);
  expect(changesFor(address("~> 3.0", '«¦sku = "Standard"»'))).toEqual(["perhaps replace azurerm_public_ip.a"]);
  expect(changesFor(address("~> 4.0", '«¦sku = "Standard"»'))).toEqual([]);
  expect(changesFor(address("~> 3.0", 'tags = { a = "«a¦b»" }'))).toEqual(["update azurerm_public_ip.a"]);
});

test("the doubt names the release", () => {
  expect(changeAt(wanting("~> 4.0") + POOL, "aws_cognito_user_pool.a").doubt).toMatch(
    /^This root uses aws before 6\.\d+\.\d+\. Such a release may replace the resource when name changes\.$/,
  );
});

test("no row leaves an old release with the bundled one's opposite answer, or touches a new one", () => {
  for (const {
    types: [type],
    attributes,
    before,
    did,
  } of bundledCatalog.allRows("earlier-release"))
    for (const path of attributes.map((each) => each.split("."))) {
      const under = (...constraints) => forcesReplacement(type, path, { unknown: true, constraints });
      if (did !== "default") expect(under("1.0.0"), `${type} ${path}`).not.toBe(did === "replace" ? "no" : "yes");
      expect(under(`>= ${before}`), `${type} ${path}`).toBe(under());
    }
});
