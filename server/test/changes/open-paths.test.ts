import { expect, test } from "vitest";
import { open, ROOT } from "../support/fixture";

const SAVED = "locals { id = 1 }\n";
const STACK = `
#- app/main.tf
variable "id" {}
#- app/terragrunt.hcl
inputs = read_terragrunt_config("../vars/\${get_env("ENV")}.hcl").locals
#- vars/prod.hcl
${SAVED}`;

test("an unsaved edit to a file that a unit may read is noted until it is undone", () => {
  const { workspace } = open(STACK, { base: STACK });
  const counts = [SAVED, "locals { id = 2 }\n", SAVED].map((text) => {
    workspace.setText(`${ROOT}/vars/prod.hcl`, text);
    return workspace.changes.in(`${ROOT}/app`).flatMap(({ unseen }) => unseen).length;
  });
  expect(counts).toEqual([0, 1, 0]);
});
