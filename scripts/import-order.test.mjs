import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchFolder } from "../server/test/support/scratch";

function check(files) {
  return spawnSync(process.execPath, ["scripts/import-order.mjs", scratchFolder(files)], { encoding: "utf8" });
}

test("imports in order pass", () => {
  const { status } = check({
    "syntax/a.ts": 'import { Parser } from "web-tree-sitter";\nimport "../text/b";\nimport "./c";',
    "cli/a.ts": 'const lsp = await import("../lsp/server");',
  });
  expect(status).toBe(0);
});

test.each([
  ["text/a.ts", 'import type {\n  A,\n} from "../syntax/ast";', "text/ may not import from syntax"],
  ["rules/deep/a.ts", 'export * from "../../lsp";', "rules/ may not import from lsp"],
  ["lsp/a.ts", 'const cli = await import("../cli/main");', "lsp/ may not import from cli"],
  ["graph/a.ts", 'import { Parser } from "web-tree-sitter";', "may not import web-tree-sitter"],
  ["cli/a.ts", 'import { Range } from "vscode-languageserver/node";', "may not import vscode-languageserver"],
  ["values/a.ts", 'import { readFileSync } from "node:fs";', "may not import node:fs"],
  ["analysis/a.ts", 'import { spawn } from "node:child_process";', "may not import node:child_process"],
  ["utils/a.ts", "", "is in no known folder"],
])("%s fails on %j", (file, text, message) => {
  const { status, stdout } = check({ [file]: text });
  expect(stdout).toContain(message);
  expect(status).toBe(1);
});

test("a circle fails, also through a type or an index file, and two ways to one file do not", () => {
  const files = {
    "lsp/a.ts": 'import { b } from "./b";\nimport { c } from "./deep/c";',
    "lsp/b/index.ts": 'export * from "../deep/c";',
  };
  expect(check({ ...files, "lsp/deep/c.ts": "" }).status).toBe(0);
  const { status, stdout } = check({ ...files, "lsp/deep/c.ts": 'import type { A } from "../a";' });
  expect(stdout).toContain("circle: lsp/a.ts -> lsp/b/index.ts -> lsp/deep/c.ts -> lsp/a.ts");
  expect(status).toBe(1);
});
