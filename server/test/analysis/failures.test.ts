import { expect, test, vi } from "vitest";
import { Workspace } from "../../src/analysis/workspace";
import { rules } from "../../src/rules/index";
import { allFindings, ROOT } from "../support/fixture";
import { memoryDisk } from "../support/memory-disk";

test("a rule that throws is told, and costs only its own findings", ({ onTestFinished }) => {
  const spy = vi
    .spyOn(
      rules.find(({ code }) => code === "cycle"),
      "check",
    )
    .mockImplementation(() => {
      throw new Error("broken");
    });
  onTestFinished(() => spy.mockRestore());
  const onFailure = vi.fn();
  const disk = memoryDisk(new Map([[`${ROOT}/main.tf`, "locals {\n  a = local.b\n  b = [local.a, var.none]\n}\n"]]));
  const findings = allFindings(new Workspace({ disk, folders: [ROOT], options: {}, onFailure }));
  expect(findings.map(({ code }) => code)).toEqual(["undeclared-reference"]);
  expect(onFailure.mock.calls).toMatchObject([[{ code: "cycle", rootDir: ROOT }]]);
});

test("paths with a Windows drive give the same findings", () => {
  const texts = new Map([
    ["c:/work/a/main.tf", 'module "m" { source = "..\\\\m" }\n'],
    ["c:/work/m/main.tf", 'variable "needed" {}\n'],
  ]);
  const workspace = new Workspace({
    disk: memoryDisk(texts),
    folders: ["c:/work"],
    options: {},
    onFailure: expect.unreachable,
  });
  expect(workspace.findingsIn("c:/work/a")).toMatchObject([
    { code: "module-argument", place: { path: "c:/work/a/main.tf" } },
  ]);
});
