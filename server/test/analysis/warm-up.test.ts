import { posix } from "node:path";
import { expect, test } from "vitest";
import { allFindings, open, ROOT } from "../support/fixture";

const wrongCount = (name) => `resource "terraform_data" "${name}" {\n  count = -1\n}\n`;
const OPEN = `${ROOT}/f0.tf`;

/** A root with one mistake in each file, of which the first is open. */
function opened(fileCount, before = () => {}) {
  const files = Array.from({ length: fileCount }, (_, at) => [`f${at}.tf`, wrongCount(`r${at}`)]);
  const { workspace } = open(Object.fromEntries(files), { warmsUp: true });
  before(workspace);
  workspace.setText(OPEN, wrongCount("r0"));
  const shown = () => workspace.watch(ROOT).findings.map(({ place, code }) => `${posix.basename(place.path)} ${code}`);
  return { workspace, shown };
}

function warmUp(workspace) {
  while (workspace.warmUp());
}

test("a large root shows its open file first, and the others once it is warmed up", () => {
  const { workspace, shown } = opened(120);
  expect(shown()).toEqual(["f0.tf count-type"]);
  expect(workspace.watch(ROOT).isCheckedInPart).toBe(true);
  warmUp(workspace);
  expect(workspace.takeStaleDirs()).toContain(ROOT);
  expect(shown()).toHaveLength(120);
  expect(workspace.watch(ROOT).isCheckedInPart).toBe(false);
});

test("a small root is whole at once", () => {
  expect(opened(3).shown()).toHaveLength(3);
});

test("a root that a job has analysed stays whole when a file is opened", () => {
  expect(opened(120, allFindings).shown()).toHaveLength(120);
});

test("whoever asks for all findings gets them, warmed up or not", () => {
  expect(opened(120).workspace.findingsIn(ROOT)).toHaveLength(120);
});

test("an ignore comment does not count as unused while rules have yet to run", () => {
  const { workspace, shown } = opened(120, (each) =>
    each.setText(`${ROOT}/f1.tf`, `# tfstrata-ignore: cycle\nlocals {}\n`),
  );
  expect(shown()).not.toContain("f1.tf unused-ignore");
  warmUp(workspace);
  expect(shown()).toContain("f1.tf unused-ignore");
});

test("edits between the steps are answered, and the steps still end", () => {
  const { workspace, shown } = opened(120);
  let edits = 0;
  for (let steps = 0; workspace.warmUp(); steps++) {
    if (steps % 300 !== 299) continue;
    workspace.setText(OPEN, `output "o" {\n  value = var.missing${++edits}\n}\n`);
    expect(shown()).toContain("f0.tf undeclared-reference");
  }
  expect(edits).toBeGreaterThan(1);
  expect(shown()).toHaveLength(120);
});
