/**
 * Fixtures go through the facade. A fixture is one text: a line `#- path` starts a file (`main.tf` by default),
 * and a comment of carets under a line marks a finding there, as `# ^^^ code` or `# ^^^ warning code`.
 * `$0` marks a cursor.
 */
import { posix } from "node:path";
import { expect } from "vitest";
import { check } from "../../src/analysis/check";
import { fixAll } from "../../src/analysis/fix-all";
import { Workspace } from "../../src/analysis/workspace";
import { ruleInfoOf } from "../../src/rules/index";
import { memoryDisk } from "./memory-disk";

export const ROOT = "/project";
const BASE = { name: "base", folder: "/base", standsFor: ROOT };

const MARKER = /^(\s*#\s*)(\^+|<-) (?:(error|warning|info) )?([a-z-]+)$/;

/** Takes a fixture, or files as an object. `# <- code` marks a finding that starts anywhere on the line above. */
export function parseFixture(fixture) {
  if (typeof fixture !== "string") return { files: fixture, marks: [], cursor: undefined };
  const lines = fixture.replace(/^\n/, "").trimEnd().split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const byName = {};
  const marks = [];
  let cursor: unknown;
  let name = "main.tf";
  for (const line of lines.map((each) => each.slice(indent))) {
    const marker = MARKER.exec(line);
    if (line.startsWith("#- ")) {
      name = line.slice(3).trim();
      byName[name] = [];
    } else if (marker) {
      const [, lead, carets, severity, code] = marker;
      const columns = carets === "<-" ? undefined : [lead.length, lead.length + carets.length];
      marks.push({ file: name, line: byName[name].length - 1, columns, code, severity });
    } else {
      byName[name] ??= [];
      const character = line.indexOf("$0");
      if (character >= 0) cursor = { path: `${ROOT}/${name}`, position: { line: byName[name].length, character } };
      byName[name].push(line.replace("$0", ""));
    }
  }
  const files = Object.fromEntries(
    Object.entries(byName).map(([path, own]) => [path, `${own.join("\n").trimEnd()}\n`]),
  );
  return { files, marks, cursor };
}

/** A workspace over the fixture, in memory. A rule that throws fails the test. `base` is the fixture that is deployed. */
export function open(fixture, { base = undefined, warmsUp = false, ...options } = {}) {
  const { files, marks, cursor } = parseFixture(fixture);
  const texts = new Map(Object.entries(files).map(([path, text]) => [posix.resolve(ROOT, path), text]));
  for (const [path, text] of Object.entries(base === undefined ? {} : parseFixture(base).files))
    texts.set(posix.resolve(BASE.folder, path), text);
  const workspace = new Workspace({
    base: base === undefined ? undefined : BASE,
    disk: memoryDisk(texts),
    folders: [ROOT],
    options,
    canChange: true,
    warmsUp,
    onFailure({ error }) {
      throw error;
    },
  });
  // A file with a cursor is open, as in an editor.
  if (cursor) workspace.setText(cursor.path, texts.get(cursor.path));
  return { workspace, files, texts, marks, cursor, findings: () => allFindings(workspace) };
}

export function allFindings(workspace) {
  return check(workspace, { folders: [ROOT], files: [] }).findings;
}

export function findingsOf(fixture, options = {}) {
  return open(fixture, options).findings();
}

/** Any finding that is not marked fails the test, unless `only` lists codes and leaves its code out. */
export function checkFindings(fixture, { only = undefined, ...options } = {}) {
  const { findings, marks, files } = open(fixture, options);
  const found = findings().filter(({ code }) => !only || only.includes(code));
  const actual = found.map(({ code, severity, place: { path, range } }) => {
    const file = posix.relative(ROOT, path);
    const { line, character } = range.start;
    const end = range.end.line === line ? range.end.character : files[file].split("\n")[line].length;
    const isLoose = marks.some(
      (mark) => mark.file === file && mark.line === line && mark.code === code && !mark.columns,
    );
    return described({ file, line, columns: isLoose ? undefined : [character, end], code, severity });
  });
  expect(actual.sort(), found.map(({ message }) => message).join("\n")).toEqual(marks.map(described).sort());
  return found;
}

function described({ file, line, columns, code, severity = ruleInfoOf(code)?.severity }) {
  return `${file}:${line + 1}${columns ? `:${columns.join("-")}` : ""} ${severity} ${code}`;
}

/**
 * The files after one fix: the first of the first finding that has one, or what `code` and `title` (a pattern) pick.
 * It confirms that they parse, that a finding of that rule is gone, and that no other rule finds more.
 */
export function applyFix(fixture, { code = undefined, title = /./, allowNew = [], ...options } = {}) {
  const { workspace, files, findings } = open(fixture, options);
  const before = findings();
  const offers = before.flatMap((finding) => finding.fixes.map((fix) => ({ finding, fix })));
  const offer = offers.find(({ finding, fix }) => (!code || finding.code === code) && title.test(fix.title));
  expect(offer, `No such fix for:\n${before.map(({ message }) => message).join("\n")}`).toBeDefined();
  const changes = workspace.changesOfFix(offer.fix);
  expect(changes, "The fix changes nothing, or its text does not parse.").toBeDefined();
  const fixed = withChanges(files, changes);

  const after = findingsOf(fixed, options);
  const count = (all, wanted) => all.filter((finding) => finding.code === wanted).length;
  expect(count(after, offer.finding.code), "The finding is still there.").toBeLessThan(
    count(before, offer.finding.code),
  );
  const added = after.filter(
    (each) => !allowNew.includes(each.code) && count(after, each.code) > count(before, each.code),
  );
  expect(added.map((each) => `${each.code}: ${each.message}`)).toEqual([]);
  return { files: fixed, fix: offer.fix, finding: offer.finding };
}

/** `after` needs to hold only the files that change. Gives the fix. */
export function checkFix(before, after, options = {}) {
  const { files, fix } = applyFix(before, options);
  expect(files).toEqual({ ...parseFixture(before).files, ...parseFixture(after).files });
  return fix;
}

/** The files as `tfstrata fix --unsafe` leaves them, for all rules or one. */
export function fixedFiles(fixture, { code = undefined, ...options } = {}) {
  const { workspace, files, findings } = open(fixture, options);
  const pick = (finding) =>
    !code || finding.code === code ? finding.fixes.find(({ isChoice }) => !isChoice) : undefined;
  return withChanges(files, fixAll(workspace, { findings, pick }).changes);
}

export function withChanges(files, changes) {
  return { ...files, ...Object.fromEntries(changes.map(({ path, after }) => [posix.relative(ROOT, path), after])) };
}
