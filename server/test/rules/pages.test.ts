import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleInfos } from "../../src/rules/index";
import { findingsOf } from "../support/fixture";

const PAGES = new URL("../../../docs/rules/", import.meta.url);

/** What these find cannot be shown as HCL. */
const WITHOUT_EXAMPLES = ["unreadable-file", "not-checked", "invalid-settings"];

const codes = ruleInfos.map(({ code }) => code);

function exampleIn(page, heading) {
  const example = new RegExp(`^## ${heading}\n\n\`\`\`hcl\n(.*?)^\`\`\`$`, "ms").exec(page)?.[1];
  expect(example, `The page has no example under "${heading}".`).toBeDefined();
  return example;
}

test("every rule has a page, and every page a rule", () => {
  expect(readdirSync(PAGES).sort()).toEqual(codes.map((code) => `${code}.md`).sort());
});

test.each(codes)("the page of %s is true", (code) => {
  const page = readFileSync(new URL(`${code}.md`, PAGES), "utf8");
  expect(page.split("\n")[0]).toBe(`# ${code}`);
  expect(page).toContain("\n## Fix\n");
  if (WITHOUT_EXAMPLES.includes(code)) return;
  const base = page.includes("\n## Deployed\n") ? exampleIn(page, "Deployed") : undefined;
  expect(findingsOf(exampleIn(page, "Wrong"), { base }).map((finding) => finding.code)).toContain(code);
  const isMeantLoss = (finding) =>
    finding.code !== code && finding.code.startsWith("will-") && finding.severity === "info";
  const left = findingsOf(exampleIn(page, "Right"), { base }).filter((finding) => !isMeantLoss(finding));
  expect(left.map(({ message }) => message)).toEqual([]);
});
