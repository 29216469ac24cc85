import { expect, test } from "vitest";
import { bundledProviders, providerSchemaOf, schemaOf, typesOf } from "../../src/catalog/schemas";

test("an attribute has its type and flags", () => {
  const { attributes } = schemaOf("resource", "aws_db_instance");
  expect(attributes.get("instance_class")).toMatchObject({ type: "string", required: true, computed: false });
  expect(attributes.get("password")).toMatchObject({ optional: true, sensitive: true });
  expect(attributes.get("password_wo").writeOnly).toBe(true);
  expect(attributes.get("vpc_security_group_ids")).toMatchObject({ type: ["set", "string"], computed: true });
});

test("a nested block has its mode and bounds", () => {
  const { blocks } = schemaOf("resource", "aws_cloudfront_distribution");
  expect(blocks.get("origin")).toMatchObject({ nesting: "set", minItems: 1, maxItems: Infinity });
  expect(blocks.get("restrictions").block.blocks.get("geo_restriction")).toMatchObject({ minItems: 1, maxItems: 1 });
  expect(schemaOf("resource", "aws_s3_bucket").blocks.get("versioning").deprecated).toBe(true);
});

test("an attribute with a nested type has the flags of its own attributes, and a type may be deprecated", () => {
  const { type, nested } = schemaOf("resource", "helm_release").attributes.get("set");
  expect(type).toEqual(["list", ["object", { name: "string", type: "string", value: "string" }]]);
  expect(nested.block.attributes.get("name").required).toBe(true);
  expect(nested.block.attributes.get("type").required).toBe(false);
  expect(schemaOf("data", "null_data_source").deprecated).toBe(true);
  expect(schemaOf("resource", "null_resource").deprecated).toBe(false);
});

test("SDK and framework resources are told apart", () => {
  expect(schemaOf("resource", "aws_security_group").sdk).toBe(true);
  expect(schemaOf("resource", "aws_vpc_security_group_ingress_rule").sdk).toBe(false);
});

test("kinds and providers are kept apart", () => {
  expect(schemaOf("data", "aws_caller_identity").attributes.has("account_id")).toBe(true);
  expect(schemaOf("resource", "aws_caller_identity")).toBeUndefined();
  expect(schemaOf("resource", "terraform_data").attributes.get("input").type).toBe("dynamic");
  expect(providerSchemaOf("aws").blocks.has("default_tags")).toBe(true);
  expect(typesOf("ephemeral", "random")).toContain("random_password");
});

test.each(["aws_vp", "aws", "", "datadog_monitor", "../providers", "constructor"])("%j has no schema", (type) => {
  expect(schemaOf("resource", type)).toBeUndefined();
});

test("every resource type of every provider decodes", () => {
  for (const { name } of bundledProviders()) {
    const types = typesOf("resource", name);
    expect(types.length + typesOf("data", name).length).toBeGreaterThan(0);
    expect(types.filter((type) => !schemaOf("resource", type)?.attributes.size)).toEqual([]);
  }
});
