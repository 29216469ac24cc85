/** Holds the manual to the code. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { settingsSchema } from "../src/analysis/settings/schema";
import { ruleInfos } from "../src/rules/index";
import { tfstrata } from "./support/built";

const TOP = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(TOP, path), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const firstCells = (text) => all(text, /^\| `([^`]+)`/gm);
const section = (page, heading) =>
  read(page)
    .split(/^## /m)
    .find((part) => part.startsWith(heading)) ?? "";
const pages = [
  "README.md",
  "README.ko.md",
  ...readdirSync(join(TOP, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const { contributes } = JSON.parse(read("package.json"));

test("every command is there, with its flags and their choices", () => {
  const commands = all(tfstrata(TOP, ["--help"]).stdout, /^ {2}(\w+) \[options\]/gm);
  expect(all(read("docs/command.md"), /^## tfstrata (\w+)/gm)).toEqual(commands);
  const flagsIn = (text) => firstCells(text).filter((cell) => cell.startsWith("--"));
  const shared = flagsIn(section("docs/command.md", "# The command"));
  for (const command of commands) {
    const help = tfstrata(TOP, [command, "--help"]).stdout;
    const inCode = help
      .split(/^ {2}(?=-)/m)
      .filter((entry) => entry.startsWith("--"))
      .map((entry) => [entry.split(" ")[0], ...all(entry.split("default:")[0], /"([\w-]+)"/g)].join(" "));
    const inManual = [
      ...flagsIn(section("docs/command.md", `tfstrata ${command}`)),
      ...(["lsp", "schemas"].includes(command) ? [] : shared),
    ];
    expect(inManual.map((flag) => flag.replace(/ [A-Z]+$/, "").replaceAll("\\|", " ")).sort()).toEqual(inCode.sort());
  }
});

test("the Korean README has the English one's commands, pages and figures", () => {
  const partsOf = (page) => {
    const text = read(page);
    return {
      commands: all(text, /^(npm .*?) *(?:#.*)?$/gm),
      pages: [...new Set(all(text, /\]\((docs\/[^)]+)\)/g))].sort(),
      figures: all(text, /(\d[\d,.]*\d|\d)/g).sort(),
    };
  };
  expect(partsOf("README.ko.md")).toEqual(partsOf("README.md"));
});

test("every rule is listed with its severity and summary", () => {
  const rows = all(read("docs/rules.md"), /^\| \[(.*) \|$/gm).map((row) => row.replace(/ +/g, " ").trim());
  expect(rows).toEqual(
    ruleInfos.map(({ code, severity, summary }) => `\`${code}\`](rules/${code}.md) | ${severity} | ${summary}`),
  );
});

test("every key of the settings file is there, and the example is valid", () => {
  const text = section("docs/settings.md", ".tfstrata.json");
  expect(firstCells(text).sort()).toEqual(Object.keys(settingsSchema.shape).sort());
  expect(settingsSchema.safeParse(JSON.parse(all(text, /```json(.*?)```/gs)[0])).error).toBeUndefined();
});

test("every setting and command of the extension is there", () => {
  expect(firstCells(section("docs/editor.md", "Settings"))).toEqual(Object.keys(contributes.configuration.properties));
  const text = read("docs/editor.md");
  expect(contributes.commands.map(({ command }) => command).filter((id) => !text.includes(`\`${id}\``))).toEqual([]);
});

test("every input of the action is there", () => {
  expect(firstCells(section("docs/ci.md", "GitHub Actions"))).toEqual(Object.keys(parse(read("action.yml")).inputs));
});

test("the architecture lists the engine's folders in their order", () => {
  const listed = all(section("docs/architecture.md", "The engine"), /`(\w+)\/`/g);
  expect(listed).toEqual(all(read("scripts/import-order.mjs"), /^ {2}"(\w+)",$/gm));
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const anchorsOf = (path) =>
    all(read(path), /^#+ (.*)$/gm).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const dead = all(read(page).replace(/```.*?```|`[^`\n]*`/gs, ""), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(TOP, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(dead).toEqual([]);
});
