import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { schemaOf } from "../../src/catalog/schemas";
import { applyFix, findingsOf } from "../support/fixture";
import { block, call, data, lifecycle, resource } from "./blocks";

const all = (now, base = undefined) => findingsOf(now, { base }).filter(({ code }) => code === "replacement-order");
const found = (base, now) => all(now, base).filter(({ severity }) => severity === "warning");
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
      blocks.has(name) &&
      [...blocks.get(name).block.attributes.keys()].find((each) => /arn$|template$|_id$|^group$/.test(each));
    expect(attributes.has(name) || !!inner).toBe(true);
    const value = name.endsWith("s") ? `[${type}.x.id]` : `${type}.x.id`;
    const reader = resource(`${user}.y`, inner ? `${name} { ${inner} = ${value} }` : `${name} = ${value}`);
    const version = (n, setting = "") => replaced(`${type}.x`, n, setting) + reader;
    expect(found(version(1), version(2))).toHaveLength(1);
    expect(found(version(1), version(2, FIRST))).toEqual([]);
    expect(found(version(1), replaced(`${type}.x`, 2, ""))).toEqual([]);
    expect(found(replaced(`${type}.x`, 1, ""), version(2))).toEqual([]);
    expect(all(version(1))).toHaveLength(bundledCatalog.rowsFor("in-use", type)[0].isOftenReplaced ? 1 : 0);
  });
});

describe("before any edit", () => {
  const targets = (name, ...lines) => resource(`aws_lb_target_group.${name}`, "port = 80", ...lines);
  const listener = (name, ...lines) =>
    resource(
      `aws_lb_listener.${name}`,
      `default_action { target_group_arn = aws_lb_target_group.${name}.arn }`,
      ...lines,
    );
  const createdFirst = data("reader", "aws_lb_listener.a.id", lifecycle(FIRST));
  const group = (...lines) => resource("aws_security_group.a", ...lines, lifecycle(FIRST));
  const FAMILY = 'family = "postgres15"';
  const parameters = (name, ...lines) =>
    resource("aws_db_parameter_group.a", `name = ${name}`, ...lines, lifecycle(FIRST));
  const described = (name, ...lines) => group(`name = ${name}`, 'description = "d"', ...lines);

  test.each([
    [1, "in use", targets("a") + listener("a")],
    [0, "created first", targets("a", lifecycle(FIRST)) + listener("a")],
    [0, "created first, as a dependant is", targets("a") + listener("a") + createdFirst],
    [1, "that, with a fixed name", targets("a", 'name = "a"') + listener("a") + createdFirst],
    [
      0,
      "read by a module out of sight",
      targets("a") + listener("a") + call("m", "acme/m/aws", "x = aws_lb_listener.a.id"),
    ],
    [
      0,
      "a user that is replaced too",
      targets("a") + listener("a", lifecycle("replace_triggered_by = [aws_lb_target_group.a]")),
    ],
    [0, "a user that ignores it", targets("a") + listener("a", lifecycle("ignore_changes = [default_action]"))],
    [0, "a user without instances", targets("a") + listener("a", "count = 0")],
    [0, "protected", targets("a", lifecycle("prevent_destroy = true")) + listener("a")],
    [1, "a fixed name", described('"a"')],
    [0, "nothing else that replaces it", group('name = "a"', 'vpc_id = "vpc-1"')],
    [0, "a name from another resource", parameters("random_pet.a.id", FAMILY) + resource("random_pet.a")],
    [0, "a name with a hash", parameters("local.name", FAMILY) + block("locals", 'name = md5("d")')],
    [0, "a name with a version", described('"web-v2"')],
    [0, "a name that reads a version", parameters('"web-${var.revision}"', FAMILY) + block('variable "revision"')],
    [1, "a name that reads a stage", parameters('"web-${var.stage}"', FAMILY) + block('variable "stage"')],
    [0, "a security group whose name is put together", described('"web-${var.stage}"') + block('variable "stage"')],
    [1, "a family", parameters('"orders"', 'family = "postgres15"')],
    [0, "a family that is in the name", parameters('"orders-pg15"', 'family = "postgres15"', 'description = "d"')],
    [0, "only a description", parameters('"orders"', 'description = "d"')],
    [0, "only a path", resource("aws_iam_policy.a", 'name = "a"', 'path = "/a/"', lifecycle(FIRST))],
    [0, "a prefix", parameters("null", FAMILY, 'name_prefix = "a"')],
    [0, "a public address", resource("azurerm_public_ip.a", 'name = "a"', 'location = "l"', lifecycle(FIRST))],
    [
      0,
      "a type that is seldom replaced",
      resource("azurerm_virtual_network.a", 'name = "a"', 'location = "l"', lifecycle(FIRST)),
    ],
    [
      1,
      "a virtual machine",
      resource("azurerm_linux_virtual_machine.a", 'name = "a"', 'custom_data = "x"', lifecycle(FIRST)),
    ],
  ])("%i for %s", (count, _, text) => {
    expect(all(text).map(({ severity }) => severity)).toEqual(Array(count).fill("info"));
  });

  test("a module gets one finding for a type", () => {
    const text = targets("a") + listener("a") + targets("b") + listener("b");
    expect(all(text)).toMatchObject([{ message: expect.stringContaining("one more resource") }]);
  });

  test("with a base, the warning takes the place of the info only where the edit replaces it", () => {
    const text = targets("a") + listener("a");
    const severitiesAfter = (edit) => all(text.replace("port = 80", edit), text).map(({ severity }) => severity);
    expect(severitiesAfter("port = 81")).toEqual(["warning"]);
    expect(severitiesAfter("port = 80\nslow_start = 30")).toEqual(["info"]);
  });

  test("the fix adds the setting, unless a name would then clash", () => {
    expect(applyFix(targets("a") + listener("a"), { code: "replacement-order" }).files["main.tf"]).toContain(FIRST);
    expect(all(targets("a", 'name = "a"') + listener("a"))[0].fixes).toEqual([]);
    const upstream = resource("aws_security_group.a", 'name = "a"');
    expect(all(upstream + targets("a", "vpc_id = aws_security_group.a.vpc_id") + listener("a"))[0].fixes).toEqual([]);
  });
});
