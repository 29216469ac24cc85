import { expect, test } from "vitest";
import { signatureAt } from "../../src/features/functions/signature-help";
import { functionNamed, functionsIn } from "../../src/features/functions/signatures";
import { hoverAt } from "../../src/features/hover";
import { toPlainText } from "../../src/features/markdown";
import { open } from "../support/fixture";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraform } from "../support/terraform";

function at(value) {
  const { workspace, cursor } = open(`locals {\n  a = ${value}\n}`);
  return [workspace, cursor.path, cursor.position];
}

test.each([
  ["cidrsubnet($0", "prefix string"],
  ['cidrsubnet("a,b", max(1, 2), $0)', "netnum number"],
  ["cidrsubnet(1, max(1, 2, $0), 3)", "...numbers number"],
  ['join(",", [\n "a", # (\n "b$0', "...lists list(string)"],
  ['"${upper($0)}"', "text string"],
  ["provider::aws::arn_parse($0)", "arn string"],
  ["upper(1, $0)", undefined],
  ["upper(1)$0", undefined],
  ["upper(mine($0))", undefined],
  ["[for a in ($0", undefined],
])("signature help in %j", (value, parameter) => {
  const found = signatureAt(...at(value));
  expect(found?.signature.parameters[found.parameter]?.label).toBe(parameter);
});

test("a function's name has a hover, unless another extension serves the language", () => {
  expect(toPlainText(hoverAt(...at('[upper(low$0er("a"))]')).passages)).toBe(
    "lower(text string) string\n\nPuts a text in lower case.",
  );
  expect(hoverAt(...at('low$0er("a")'), false)).toBeUndefined();
});

test.skipIf(!hasTerraform)("the functions are Terraform's, and take as many arguments", () => {
  const theirs = JSON.parse(
    terraform(scratchFolder({}), ["metadata", "functions", "-json"]).stdout,
  ).function_signatures;
  const names = Object.keys(theirs).filter((name) => !name.includes("::"));
  expect(
    functionsIn("terraform", [])
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.sort());
  for (const name of names.filter((each) => each !== "range")) {
    const { parameters = [], variadic_parameter: rest } = theirs[name];
    expect(functionNamed(name).parameters, name).toHaveLength(parameters.length + (rest ? 1 : 0));
  }
});
