/** Go keeps the inputs of its tests in `testdata`. Those of a tool that reads Terraform are often wrong on purpose. */
import { posix } from "node:path";
import { say, sentences } from "../messages/say";
import { ancestorsOf, isWithin } from "../text/paths";
import type { Finding } from "./finding";
import type { Scope } from "./scope";

/** The errors become infos, if the folder is such data. */
export function loweredInTestData({ files, folders }: Scope, dir: string, findings: Finding[]): Finding[] {
  const isGoPackage = (each: string): boolean =>
    folders.some((folder) => isWithin(folder, each)) && files.fileNamesIn(each).some((name) => name.endsWith(".go"));
  const isTestData = (each: string): boolean =>
    posix.basename(each) === "testdata" && ancestorsOf(posix.dirname(each)).slice(0, 2).some(isGoPackage);
  if (!ancestorsOf(dir).some(isTestData)) return findings;
  return findings.map((finding) =>
    finding.severity === "error"
      ? { ...finding, severity: "info", message: sentences(finding.message, say("test-data.go")) }
      : finding,
  );
}
