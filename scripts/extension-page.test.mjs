import { expect, test } from "vitest";
import { withoutRelativeLinks } from "./extension-page.mjs";

test("the page keeps only the links that lead somewhere, and points to the pictures once", () => {
  const kept = "[Site](https://example.com) and [Limits](#limits)";
  const page = withoutRelativeLinks(
    `![One](a.png)\n\nSee [the\nrules](docs/rules.md#x).\n\n![Two](b.png)\n\n${kept}\n`,
  );
  expect(page.split("\n\n")).toEqual([expect.stringContaining("Open Walkthrough"), "See the\nrules.", `${kept}\n`]);
});
