import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { markAt, marksOf } from "../../src/catalog/change-marks";
import { conditionOf } from "../../src/catalog/conditions";
import {
  defaultOf,
  forcesReplacement,
  holdsData,
  mayIgnoreChange,
  unknownInUpdate,
} from "../../src/catalog/replacement";
import { bundledProviders, typesOf } from "../../src/catalog/schemas";

const read = (name) => readFileSync(`server/test/data/${name}`, "utf8");
const answer = (type, path, change?) => forcesReplacement(type, path.split("."), change);

/** The script cannot read these, so each change to them is "perhaps". */
const UNREADABLE = /^template_/;

test.each(bundledProviders())("every type of $name has marks, on paths that its schema has", ({ name }) => {
  const types = typesOf("resource", name).filter((type) => !UNREADABLE.test(type));
  expect(types.filter((type) => !marksOf(type))).toEqual([]);
  const strays = types.flatMap((type) =>
    [...marksOf(type).keys()]
      .filter((path) => markAt(type, path.split("."))?.path !== path)
      .map((path) => `${type} ${path}`),
  );
  expect(strays).toEqual([]);
});

test("the marks agree with a sample that was read from the providers' source", () => {
  const sample = read("replacement-sample.txt").trim().split(/\r?\n/).slice(1);
  const answered = sample.map((line) => {
    const [type, path] = line.split(" | ");
    const settled = answer(type, path) === "perhaps" && answer(type, path, { before: "a", after: "b" }) === "yes";
    return [type, path, settled ? "unless respelled" : answer(type, path)].join(" | ");
  });
  expect(sample).toHaveLength(100);
  expect(answered).toEqual(sample);
});

test("no answer contradicts what Terraform planned for a change, and most are certain", () => {
  const plans = JSON.parse(read("replacement-plans.json")).map(([type, path, before, after, planned, others = {}]) => ({
    change: `${type} ${path}: ${JSON.stringify(before)} to ${JSON.stringify(after)}`,
    said: answer(type, path, { before, after, argument: (name) => others[name] ?? null }),
    planned,
  }));
  expect(plans.filter(({ said, planned }) => said === (planned === "replaced" ? "no" : "yes"))).toEqual([]);
  expect(plans.filter(({ said }) => said === "perhaps").length).toBeLessThan(plans.length / 3);
});

describe("without the values", () => {
  test.each([
    ["aws_iam_role", "name", "yes"],
    ["aws_iam_user", "name", "no"],
    ["terraform_data", "triggers_replace", "yes"],
    ["terraform_data", "input", "no"],
    ["random_pet", "keepers.some_key", "yes"],
    ["aws_ecr_repository", "encryption_configuration.encryption_type", "yes"],
    ["aws_ecr_repository", "image_scanning_configuration.scan_on_push", "no"],
    ["aws_dynamodb_table", "local_secondary_index.name", "yes"],
    ["google_compute_disk", "size", "perhaps"],
    ["azurerm_resource_group", "location", "perhaps"],
    ["aws_instance", "user_data", "perhaps"],
    ["aws_verifiedpermissions_policy", "definition.static.description", "perhaps"],
  ])("%s %s is %s", (type, path, expected) => expect(answer(type, path)).toBe(expected));

  test.each([
    ["aws_dynamodb_table", "local_secondary_index", "yes"],
    ["aws_lambda_function", "environment", "no"],
    ["aws_instance", "root_block_device", "no"],
    ["aws_instance", "cpu_options", "perhaps"],
  ])("adding or removing a block of %s, %s, is %s", (type, path, expected) =>
    expect(answer(type, path)).toBe(expected),
  );

  test.each([
    ["acme_thing", "name"],
    ["aws_of_a_later_version", "name"],
    ["aws_iam_role", "of_a_later_version"],
    ["aws_instance", "root_block_device.of_a_later_version"],
    ["aws_iam_role", "constructor"],
  ])("%s %s has no data, and is perhaps", (type, path) => {
    expect(answer(type, path, { before: "a", after: "b" })).toBe("perhaps");
    expect(mayIgnoreChange(type, path.split("."))).toBe(true);
  });
});

describe("with the values", () => {
  test.each([
    ["azurerm_resource_group", "location", "westeurope", "northeurope", "yes"],
    ["azurerm_resource_group", "location", "westeurope", "West Europe", "no"],
    ["google_compute_subnetwork", "network", "projects/p/global/networks/a", "projects/p/global/networks/b", "yes"],
    ["google_compute_subnetwork", "network", "projects/p/global/networks/a", "a", "perhaps"],
    ["google_compute_disk", "size", 20, 10, "yes"],
    ["google_compute_disk", "size", 20, 30, "no"],
    ["google_compute_disk", "size", null, 30, "perhaps"],
    ["google_storage_bucket", "retention_policy.is_locked", true, null, "yes"],
    ["google_storage_bucket", "retention_policy.is_locked", false, true, "no"],
    ["aws_iam_role", "name", "chosen", null, "no"],
    ["aws_iam_role", "name", null, "chosen", "perhaps"],
    ["aws_iam_role", "path", null, "/", "no"],
    ["aws_iam_role", "path", null, "/team/", "yes"],
    ["terraform_data", "triggers_replace", null, "", "yes"],
  ])("%s %s from %j to %j is %s", (type, path, before, after, expected) => {
    expect(answer(type, path, { before, after })).toBe(expected);
  });

  test("an unknown value is no other spelling, but may be a larger size", () => {
    expect(answer("google_compute_subnetwork", "network", { unknown: true })).toBe("yes");
    expect(answer("google_compute_disk", "size", { unknown: true })).toBe("perhaps");
    expect(answer("aws_iam_user", "name", { unknown: true })).toBe("no");
  });

  test("a replacement that hangs on another argument is perhaps while that is out of sight", () => {
    const given = (value) => answer("aws_instance", "user_data", { before: "a", after: "b", argument: () => value });
    expect([true, false, null, undefined].map(given)).toEqual(["yes", "no", "no", "perhaps"]);
  });
});

test("the rows use only the conditions that a change can answer", () => {
  const conditions = bundledCatalog.allRows("replacement").flatMap(({ when = [] }) => when.map(conditionOf));
  expect(conditions.length).toBeGreaterThan(0);
  expect(conditions.filter(({ kind }) => !["set", "equals"].includes(kind))).toEqual([]);
});

test("defaults, and differences that a provider may ignore", () => {
  expect(defaultOf("random_pet", ["length"])).toBe(2);
  expect(defaultOf("aws_lb_target_group", ["health_check", "interval"])).toBe(30);
  expect(defaultOf("aws_iam_role", ["name"])).toBeUndefined();
  expect(mayIgnoreChange("aws_iam_role", ["assume_role_policy"])).toBe(true);
  expect(mayIgnoreChange("aws_iam_role", ["description"])).toBe(false);
});

test.each([
  ["terraform_data", "output", "yes"],
  ["terraform_data", "id", "no"],
  ["aws_launch_template", "latest_version", "perhaps"],
  ["aws_lambda_function", "version", "perhaps"],
  ["aws_lambda_function", "arn", "no"],
  ["google_compute_disk", "project", "no"],
  ["time_offset", "unix", "perhaps"],
  ["acme_thing", "id", "perhaps"],
])("an update of %s makes %s unknown: %s", (type, attribute, expected) => {
  expect(unknownInUpdate(type, attribute)).toBe(expected);
});

test("databases, buckets, volumes, keys, queues and zones hold data", () => {
  const holders = [
    "aws_db_instance",
    "google_storage_bucket",
    "azurerm_managed_disk",
    "aws_kms_key",
    "aws_sqs_queue",
    "google_dns_managed_zone",
    "aws_fsx_lustre_file_system",
  ];
  const others = ["aws_db_subnet_group", "aws_s3_bucket_policy", "aws_iam_role", "acme_thing"];
  expect([...holders, ...others].filter((type) => holdsData(type))).toEqual(holders);
});
