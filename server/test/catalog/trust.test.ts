/** How far a bundled schema describes the version that a root uses. */
import { expect, test } from "vitest";
import { descriptionOf } from "../../src/catalog/descriptions";
import { open, ROOT } from "../support/fixture";

function providerOf({ constraint, locked, source = "hashicorp/aws" }) {
  const version = constraint ? `, version = "${constraint}"` : "";
  const { workspace } = open({
    "main.tf": `terraform {\n  required_providers {\n    p = { source = "${source}"${version} }\n  }\n}\n`,
    ...(locked && {
      ".terraform.lock.hcl": `provider "registry.example/${source}" {\n  version = "${locked}"\n}\n`,
    }),
  });
  return workspace.rootAt(ROOT).plan.inputs.providers.at(source);
}

test.each([
  [undefined, "6.46.0", "exact", ""],
  ["6.46.0", undefined, "exact", ""],
  [">= 6.0, = 6.46.0", undefined, "exact", ""],
  ["~> 6.0", "6.2.0", "same-major", ""],
  ["~> 6.0", "6.50.0", "same-major", "newer"],
  ["~> 6.0", undefined, "same-major", ""],
  [">= 6.28", undefined, "same-major", ""],
  [">= 6.50", undefined, "same-major", "newer"],
  [">= 6.50", "6.46.0", "same-major", "newer"],
  [">= 4.0, < 7.0", undefined, "same-major", ""],
  [">= 4.0", undefined, "unsure", ""],
  [undefined, undefined, "unsure", ""],
  [">= 4.0", "5.100.0", "unsure", "other"],
  ["~> 7.0", undefined, "unsure", "other newer"],
])("the constraint %s with the lock %s is %s", (constraint, locked, trust, flags) => {
  expect(providerOf({ constraint, locked })).toMatchObject({
    trust,
    isOtherMajor: flags.includes("other"),
    rootIsNewer: flags.includes("newer"),
  });
});

test("google's schema is never taken for all of google-beta's", () => {
  expect(providerOf({ constraint: "7.33.0", locked: undefined, source: "hashicorp/google-beta" }).trust).toBe("unsure");
});

test("where a later major version is out, only an upper bound keeps a root on the bundled one", () => {
  const github = (constraint) => providerOf({ constraint, locked: undefined, source: "integrations/github" });
  expect(github(">= 5.0")).toMatchObject({ trust: "unsure", isOtherMajor: true });
  expect(github("~> 5.0")).toMatchObject({ trust: "same-major", isOtherMajor: false });
});

test("a description is found by its path", () => {
  expect(descriptionOf("resource", "random_password")).toContain("sensitive");
  expect(descriptionOf("resource", "random_password", ["length"])).toContain("length");
  expect(descriptionOf("resource", "tls_cert_request", ["subject", "country"])).toContain("`C`");
  expect(descriptionOf("provider", "tls", ["proxy"])).toContain("Proxy");
  for (const path of [["lenght"], ["length", "more"], ["constructor"]])
    expect(descriptionOf("resource", "random_password", path)).toBeUndefined();
  expect(descriptionOf("resource", "acme_app")).toBeUndefined();
});
