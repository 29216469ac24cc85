import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { startServer, tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const KOREAN = { LANG: "ko_KR.UTF-8" };
const HANGUL = /\p{sc=Hangul}/u;
const SELF_REFERENCE = 'resource "terraform_data" "a" {\n  input = terraform_data.a.id\n}\n';

function copyOf(fixture) {
  const dir = scratchFolder();
  cpSync(join("test-fixtures", fixture), dir, { recursive: true });
  return dir;
}

/** The keys under which two documents differ. */
function differences(one, other, key = "") {
  if (typeof one !== "object" || one === null) return one === other ? [] : [key];
  expect(Object.keys(other)).toEqual(Object.keys(one));
  const all = Object.keys(one).flatMap((each) => differences(one[each], other[each], Array.isArray(one) ? key : each));
  return [...new Set(all)].sort();
}

test.each([
  [{}, false],
  [{ LANG: "ko_KR.UTF-8" }, true],
  [{ LANG: "ko" }, true],
  [{ LANG: "kok_IN.UTF-8" }, false],
  [{ LANG: "ko_KR.eucKR" }, false],
  [{ LANG: "en_US.UTF-8", LC_MESSAGES: "ko_KR.utf8", LC_ALL: "" }, true],
  [{ LANG: "ko_KR.UTF-8", LC_MESSAGES: "ko_KR.UTF-8", LC_ALL: "C" }, false],
])("with %j, Korean is %s", (env, isKorean) => {
  expect(HANGUL.test(tfstrata(".", ["--help"], env).stdout)).toBe(isKorean);
});

test.each([
  "check --help",
  "chek",
  "check --forma",
  "check --format",
  "check --format yaml",
  "explain",
  "changes",
  "graph a b",
  "extract --module a --to-root b",
])("tfstrata %s leaves no English sentence", (line) => {
  const { stdout, stderr } = tfstrata(".", line.split(" "), KOREAN);
  expect(stdout + stderr).toMatch(HANGUL);
  expect(stdout + stderr).not.toMatch(/^\(?(error|Usage|Options|Arguments|Did)\b|\b(choices|default):|help for/m);
});

test.each([
  ["sample", "check --format json", ["message", "review", "title"]],
  ["sample", "check --format sarif", ["text"]],
  ["shop", "graph", ["reason"]],
  ["stacks", "stacks --format json", []],
])("in %s, only the sentences of %s change with the language", (fixture, line, keys) => {
  const dir = copyOf(fixture);
  const [english, korean] = [{}, KOREAN].map((env) => JSON.parse(tfstrata(dir, line.split(" "), env).stdout));
  expect(differences(english, korean)).toEqual(keys);
});

test("a baseline is the same in both languages, and holds in the other", () => {
  const dir = copyOf("sample");
  tfstrata(dir, ["check", "--write-baseline", "en.json"]);
  tfstrata(dir, ["check", "--write-baseline", "ko.json"], KOREAN);
  expect(readFileSync(join(dir, "ko.json"), "utf8")).toBe(readFileSync(join(dir, "en.json"), "utf8"));
  const check = (args, env) => tfstrata(dir, ["check", "--fail-on", "info", ...args], env).status;
  expect([check([], KOREAN), check(["--baseline", "en.json"], KOREAN), check(["--baseline", "ko.json"])]).toEqual([
    1, 0, 0,
  ]);
});

test("fixes write the same code, and only their comments are Korean", () => {
  const [english, korean] = [{}, KOREAN].map((env) => {
    const dir = copyOf("sample");
    tfstrata(dir, ["fix", "--unsafe"], env);
    const files = readdirSync(dir).filter((name) => name.endsWith(".tf"));
    return files.map((name) => readFileSync(join(dir, name), "utf8")).join("");
  });
  const codeOf = (text) => text.replace(/^ *#.*\n/gm, "");
  expect(korean).toMatch(HANGUL);
  expect(codeOf(korean)).toBe(codeOf(english));
});

test("a workflow has the same jobs, steps and actions", () => {
  const dir = copyOf("shop");
  const args = ["rollout", "--format", "github-actions"];
  const [english, korean] = [{}, KOREAN].map((env) => parse(tfstrata(dir, args, env).stdout));
  expect(differences(english, korean)).toEqual(["TASK", "name", "run"]);
});

test("a team's own sentence stays as it is written, even where it is one of ours", () => {
  const reason = "Nothing else has to exist first.";
  const dir = scratchFolder({
    ".tfstrata.json": JSON.stringify({ catalog: { acme_thing: { layer: "Independent", reason } } }),
    "main.tf": 'resource "acme_thing" "a" {}\nresource "aws_vpc" "a" {}\n',
  });
  const { nodes } = JSON.parse(tfstrata(dir, ["graph"], KOREAN).stdout);
  expect(nodes.flatMap((node) => node.reason ?? []).sort()).toEqual([reason, "먼저 있어야 하는 것이 없습니다."]);
});

test.each(['{ "ignore": 1 }', '{ "dialect": "x" }', '{ "catalog": { "a b": {} } }', '{ "a" 1 }'])(
  "what is wrong with the settings %s is said in Korean",
  (settings) => {
    const dir = scratchFolder({ ".tfstrata.json": settings, "main.tf": "" });
    const [{ message }] = JSON.parse(tfstrata(dir, ["check", "--format", "json"], KOREAN).stdout).findings;
    expect(message).not.toMatch(/Invalid|Write|expected/);
  },
);

test.each([
  ["ko", "C", true],
  ["en", "ko_KR.UTF-8", false],
  [undefined, "ko_KR.UTF-8", true],
])("with the editor's locale %s under %s, Korean is %s on every thread", async (locale, LC_ALL, isKorean) => {
  // The translation is in the build's data.
  vi.stubEnv("TFSTRATA_DATA", undefined).stubEnv("LC_ALL", LC_ALL);
  onTestFinished(() => vi.unstubAllEnvs());
  const names = [..."abcdefghijkl"].map((root) => `${root}/main.tf`);
  const server = await startServer(scratchFolder(Object.fromEntries(names.map((name) => [name, SELF_REFERENCE]))), {
    locale,
  });
  // The open root is analysed on the server's own thread, and the others on a worker.
  await server.open(names[0]);
  const languages = () => names.map((name) => server.diagnosticsIn(name)?.map(({ message }) => HANGUL.test(message)));
  await expect.poll(languages, { timeout: 120_000 }).toEqual(names.map(() => [isKorean]));
  const hover = await server.request("textDocument/hover", names[0], { position: { line: 0, character: 12 } });
  expect(hover.contents.value.includes("선행 항목")).toBe(isKorean);
});
