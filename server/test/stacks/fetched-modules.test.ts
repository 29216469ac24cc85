/** Copies that stand in for a module which is not downloaded. */
import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

describe("a module that is not downloaded", () => {
  const call = (source) => `module "far" {\n${source}\n}\n`;
  const fetched = {
    "other/main.tf": "",
    "other/.terraform/modules/far/main.tf": 'variable "needed" {}\n',
    "other/.terraform/modules/modules.json": JSON.stringify({
      Modules: [{ Key: "x", Source: "registry.example/acme/far/aws", Version: "1.2.0", Dir: ".terraform/modules/far" }],
    }),
    "../checkout/far/main.tf": 'variable "needed" {}\n',
    ".tfstrata.json": '{ "moduleSources": { "git::https://example.com/all.git": "../checkout" } }',
  };

  test.each([
    ['source = "acme/far/aws"\nversion = "1.2.0"', 1],
    ['source = "acme/far/aws"\nversion = "1.3.0"', 0],
    ['source = "acme/far/aws"\nversion = "~> 1.0"', 0],
    ['source = "git::https://example.com/all.git//far?ref=v2"', 1],
    ['source = "git::https://example.com/all-others.git//far?ref=v2"', 0],
  ])("is taken from a copy only where that is certain: %s", (source, count) => {
    expect(findingsOf({ ...fetched, "app/main.tf": call(source) }).map(({ code }) => code)).toEqual(
      Array(count).fill("module-argument"),
    );
  });
});
