import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot } from "./support/programs.mjs";

const read = (name) => readFileSync(join(projectRoot, name), "utf8");
const manifest = read("package.json");

test.each(["package.nls.json", "package.nls.ko.json"])("%s has each text that the manifest names", (name) => {
  const named = new Set([...manifest.matchAll(/"%([\w.-]+)%"/g)].map(([, key]) => key));
  expect(Object.keys(JSON.parse(read(name))).sort()).toEqual([...named].sort());
});

test("the manifest holds no text of its own but the product's name", () => {
  const SHOWN = /^(title|shortTitle|name|contents|description|markdownDescription|enumDescriptions|altText)$/;
  const { contributes, capabilities } = JSON.parse(manifest);
  const texts = [];
  JSON.stringify([contributes, capabilities], (key, value) => {
    if (SHOWN.test(key)) texts.push(...[value].flat());
    return value;
  });
  expect(texts.filter((text) => !/^(%.+%|tfstrata)$/.test(text))).toEqual([]);
});

test("each page of the walkthrough has a Korean one", () => {
  const names = readdirSync(join(projectRoot, "client/walkthrough"));
  const english = names.filter((name) => !name.includes(".nls."));
  expect(english.filter((name) => !names.includes(name.replace(".md", ".nls.ko.md")))).toEqual([]);
});
