import { programs } from "../client/test/support/programs.mjs";

/** Says which tests were skipped and which programs are missing. With TFSTRATA_NO_SKIPS set, a skip is a failure. */
export default class SkippedReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    const missing = Object.keys(programs).filter((name) => programs[name] === undefined);
    if (skipped.length === 0) return;

    const groups = new Set(skipped.map((test) => `${test.module.relativeModuleId}: ${test.fullName.split(" > ")[0]}`));
    console.log(`Skipped ${skipped.length} tests in:\n${[...groups].map((group) => `  ${group}\n`).join("")}`);
    if (missing.length > 0) console.log(`Missing programs: ${missing.join(", ")}. See docs/development.md.\n`);
    if (process.env.TFSTRATA_NO_SKIPS) {
      console.error("TFSTRATA_NO_SKIPS is set, so a skipped test is a failure.");
      process.exitCode = 1;
    }
  }
}
