import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { schemaOf } from "../../src/catalog/schemas";
import { findingsOf } from "../support/fixture";
import { data, lifecycle, resource } from "./blocks";

const found = (base, now) => findingsOf(now, { base }).filter(({ code }) => code === "replacement-order");
const FIRST = "create_before_destroy = true";

/** A new `version` replaces it, whatever its type. */
const replaced = (address, version, setting, ...lines) =>
  data("trigger", version) +
  resource(address, ...lines, `lifecycle {\n replace_triggered_by = [terraform_data.trigger]\n ${setting}\n }`);

const typesOf = (kind) => bundledCatalog.allRows(kind).flatMap((row) => row.types.map((type) => [type, row]));

describe("a name that is taken", () => {
  test.each(typesOf("unique-name"))("%s", (type, { argument }) => {
    const version = (n, name, setting = FIRST) => replaced(`${type}.x`, n, setting, `${argument} = "${name}"`);
    expect(found(version(1, "a"), version(2, "a"))).toHaveLength(1);
    expect(found(version(1, "a"), version(2, "b"))).toEqual([]);
    expect(found(version(1, "a", ""), version(2, "a", ""))).toEqual([]);
  });

  const group = (...lines) => resource("aws_security_group.web", ...lines);

  test("the setting may be inherited", () => {
    const reader = data("reader", "aws_security_group.web.id", lifecycle(FIRST));
    const version = (text) => group('name = "web"', `description = "${text}"`) + reader;
    expect(found(version("a"), version("b"))[0].message).toContain(
      "inherits create_before_destroy from terraform_data.reader",
    );
  });

  test.each([
    ["another VPC", (text) => ['name = "web"', `vpc_id = "${text}"`]],
    ["a prefix", (text) => ["name = null", 'name_prefix = "web"', `description = "${text}"`]],
    ["no name", (text) => [`description = "${text}"`]],
    ["an update", (text) => ['name = "web"', `tags = { a = "${text}" }`]],
  ])("%s is no clash", (_, lines) => {
    expect(found(group(...lines("a"), lifecycle(FIRST)), group(...lines("b"), lifecycle(FIRST)))).toEqual([]);
  });
});

describe("an object that is in use", () => {
  const uses = typesOf("in-use").flatMap(([type, { users }]) =>
    Object.entries(users).flatMap(([user, names]) => names.map((name) => [type, user, name])),
  );

  test.each(uses)("%s, by %s in %s", (type, user, name) => {
    const { attributes, blocks } = schemaOf("resource", user);
    const inner =
      blocks.has(name) && [...blocks.get(name).block.attributes.keys()].find((each) => /arn$|template$/.test(each));
    expect(attributes.has(name) || !!inner).toBe(true);
    const value = name.endsWith("s") ? `[${type}.x.id]` : `${type}.x.id`;
    const reader = resource(`${user}.y`, inner ? `${name} { ${inner} = ${value} }` : `${name} = ${value}`);
    const version = (n, setting = "") => replaced(`${type}.x`, n, setting) + reader;
    expect(found(version(1), version(2))).toHaveLength(1);
    expect(found(version(1), version(2, FIRST))).toEqual([]);
    expect(found(version(1), replaced(`${type}.x`, 2, ""))).toEqual([]);
    expect(found(replaced(`${type}.x`, 1, ""), version(2))).toEqual([]);
  });
});
