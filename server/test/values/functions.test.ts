import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describe, plainOf } from "../../src/values/plan";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraform } from "../support/terraform";
import { CALLS, FILES, UNSEEN_CALLS } from "./calls";
import { planned } from "./planned";

/** The result with its type, or that the call fails. */
const probe = (call) => `jsonencode(try([${call}], "fails"))`;

function ourResults(calls, dir) {
  const locals = calls.map((call, at) => `  l${at} = ${probe(call)}`).join("\n");
  const { valuesAt } = planned({ ...FILES, "main.tf": `locals {\n${locals}\n}\n` }, dir);
  return calls.map((_, at) => valuesAt(`local.l${at}`)[0]);
}

function terraformsFunctions() {
  const { stdout } = terraform(scratchFolder(), ["metadata", "functions", "-json"]);
  return Object.keys(JSON.parse(stdout).function_signatures).filter((name) => !name.includes("::"));
}

test.skipIf(!hasTerraform)("each function gives what terraform console gives", () => {
  const dir = scratchFolder(FILES);
  const run = terraform(dir, ["console"], `base64encode(jsonencode([${CALLS.map(probe).join(", ")}]))`);
  expect(run.stderr).not.toContain("Error");
  const theirs = JSON.parse(Buffer.from(JSON.parse(run.stdout.trim().split("\n").at(-1)), "base64").toString());
  const ours = ourResults(CALLS, dir).map((value) => plainOf(value) ?? describe(value));
  const differences = CALLS.flatMap((call, at) =>
    ours[at] === theirs[at] ? [] : `${call} gives ${ours[at]}, not ${theirs[at]}`,
  );
  expect(differences).toEqual([]);
});

test.skipIf(!hasTerraform)("every function of Terraform's is tried, or listed as unseen or new at apply", () => {
  const names = terraformsFunctions();
  const text = [...CALLS, ...UNSEEN_CALLS, "timestamp() uuid() bcrypt()"].join(" ");
  expect(names.filter((name) => !new RegExp(`\\b${name}\\(`).test(text))).toEqual([]);
});

test.skipIf(!hasTerraform)("the manual lists the functions that never give a known result", () => {
  const manual = readFileSync(new URL("../../../docs/values.md", import.meta.url), "utf8");
  const [, paragraph] = /## Functions that are left unseen\n\n(.*?)\n\n/s.exec(manual);
  const text = [...CALLS, "timestamp() uuid() bcrypt()"].join(" ");
  const isUnseen = (name) => !new RegExp(`\\b${name}\\(`).test(text);
  expect(paragraph.match(/\w+/g)).toEqual(terraformsFunctions().filter(isUnseen).sort());
});

test("what is not modelled is unseen", () => {
  const results = ourResults(UNSEEN_CALLS, "/root");
  expect(UNSEEN_CALLS.filter((_, at) => results[at].kind !== "unseen")).toEqual([]);
});
