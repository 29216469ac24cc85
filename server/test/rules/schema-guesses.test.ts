import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { bundledSchemas } from "../../src/catalog/schemas";
import { findingsOf } from "../support/fixture";
import { fixed, pinned, schemaFindings } from "./pinned";

describe("a new name must suit the value", () => {
  const instance = (line) =>
    `variable "any" {}\nvariable "one" { type = string }\nresource "aws_instance" "a" {\n  ${line}\n}\n`;
  const titles = (text) => schemaFindings(pinned(text)).map(({ fixes }) => fixes.map(({ title }) => title));

  test.each([
    ['security_group = "a"', 'security_groups = ["a"]'],
    ["security_group = var.one", "security_groups = [var.one]"],
    ['security_group = ["a"]', 'security_groups = ["a"]'],
    ["securty_groups = var.any", "security_groups = var.any"],
  ])("%s", (before, after) => expect(fixed(instance(before))).toBe(instance(after)));

  test.each(["security_group = var.any", 'subnet_ids = ["a"]', 'tagz = "a"', "root_block_devic = {}", "amii {}"])(
    "%s has no fix",
    (line) => expect(titles(instance(line))).toEqual([[]]),
  );

  test("a read of one value is not turned into a read of a list", () => {
    const reading = (read) => titles(`${instance('ami = "a"')}output "o" { value = aws_instance.a.${read} }\n`);
    expect(reading("ipv6_address")).toEqual([[]]);
    expect(reading("ipv6_address[0]")).toEqual([["Change to ipv6_addresses"]]);
  });

  test("an iterator's day is no slip for its key", () => {
    const text = instance(
      'dynamic "ebs_block_device" {\nfor_each = var.any\niterator = it\ncontent { device_name = it.day }\n}',
    );
    expect(titles(text)).toEqual([["Change to value.day"]]);
  });
});

describe("guesses", () => {
  const guessFor = (type, body, value = "1") => {
    const provider = type.split("_")[0];
    const { version } = bundledSchemas(provider);
    const text = `terraform {\nrequired_providers {\n${provider} = { version = "${version}" }\n}\n}
resource "${type}" "a" {\n${body}\n}\noutput "o" { value = ${value} }\n`;
    const [{ fixes }] = findingsOf({ "main.tf": text }).filter(({ code }) => code.startsWith("unknown-"));
    return fixes.map(({ title, isChoice }) => `${title}${isChoice ? ", if chosen" : ""}`).join();
  };

  test.each([
    ["aws_vpc", "cidr_blok = 1", "Change to cidr_block"],
    ["aws_vpc", "cont = 1", "Change to count"],
    ["vault_pki_secret_backend_key", "mount = 1", ""],
    ["azurerm_oracle_autonomous_database", "data_storage_size_in_gbs = 1", ""],
    ["azurerm_oracle_autonomous_database", "data_storage_sise_in_tbs = 1", "Change to data_storage_size_in_tbs"],
    ["azurerm_subnet", "address_prefix = 1", "Change to address_prefixes = […], if chosen"],
    ["vault_alicloud_secret_backend", "secret_key = 1", "Change to secret_key_wo, if chosen"],
  ])("%s with %s", (type, body, guess) => {
    expect(guessFor(type, body)).toBe(guess);
  });

  test("a renamed attribute gets its new name, and not the nearest", () => {
    expect(guessFor("azuread_application", "", "azuread_application.a.application_id")).toMatch(/^Change to client_id/);
  });

  const renamed = bundledCatalog
    .allRows("renamed")
    .flatMap(({ types, names }) => types.flatMap((type) => Object.entries(names).map((pair) => [type, ...pair])));

  test.each(renamed)("%s calls its %s %s", (type, old, name) => {
    const labels = type.startsWith("data.") ? `data "${type.slice(5)}"` : `resource "${type}"`;
    const required = 'terraform {\nrequired_providers {\nazuread = { version = "~> 3.0" }\n}\n}';
    const told = (argument) =>
      findingsOf({ "main.tf": `${required}\n${labels} "a" { ${argument} = "x" }\n` })
        .filter(({ code }) => code === "unknown-argument")
        .map(({ fixes }) => fixes[0]?.title);
    expect(told(old)).toEqual([expect.stringMatching(`^Change to ${name}( =|$)`)]);
    expect(told(name)).toEqual([]);
  });
});
