/** A variable file that is not loaded, or one that only Terragrunt loads, still bears on what is said. */
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

const OPEN = "$" + "{";
const main = (size) =>
  `variable "size" { default = "${size}" }\nresource "terraform_data" "x" { triggers_replace = var.size }\noutput "id" { value = terraform_data.x.id }\n`;
const backend = (key) => `terraform {\nbackend "s3" {\nbucket = "b"\nkey = "${key}"\n}\n}\n`;

function asked(files, edits, ...args) {
  const base = edits ? ["--base", scratchFolder(files)] : [];
  return JSON.parse(tfstrata(scratchFolder({ ...files, ...edits }), [...args, ...base, "--format", "json"]).stdout);
}

const SECRETS = {
  "main.tf": main("small"),
  "dev.tfvars": "",
  "qa.tfvars": 'size = "a"',
  "prod.tfvars": "",
  "prod.secret.tfvars": 'size = "b"',
};

test("a default that an environment's secrets override is not relied on there", () => {
  const { changes } = asked(SECRETS, { "main.tf": main("big") }, "changes");
  expect(changes.map(({ environment, certain }) => [environment, certain])).toEqual([
    ["dev", true],
    ["prod", false],
  ]);
});

test("the rollout of that environment says that it does not pass them", () => {
  const cautions = (name) => asked(SECRETS, undefined, "rollout", "--environment", name).deployment.cautions.join();
  expect(cautions("prod")).toContain("do not pass prod.secret.tfvars");
  expect(cautions("dev")).not.toContain("do not pass");
});

test("a workflow warns of a state that the runner would lose", () => {
  const written = (text) =>
    tfstrata(scratchFolder({ "main.tf": text }), ["rollout", "--format", "github-actions"]).stdout;
  expect(written(main("a"))).toContain("# The state is a local file");
  expect(written(main("a") + backend("k"))).not.toContain("local file");
});

test("a read whose name such a file overrides may be of another stack", () => {
  const files = {
    "dev/main.tf": main("a") + backend("dev/net"),
    "prod/main.tf": main("a") + backend("prod/net"),
    "app/main.tf": `variable "env" { default = "dev" }
      data "terraform_remote_state" "n" {
        backend = "s3"
        config  = { bucket = "b", key = "${OPEN}var.env}/net" }
      }
      resource "terraform_data" "x" { input = data.terraform_remote_state.n.outputs.id }`,
  };
  const listed = (more) =>
    asked({ ...files, ...more }, { "prod/main.tf": main("b") + backend("prod/net") }, "stacks").stacks.map(
      ({ id }) => id,
    );
  expect(listed({})).toEqual(["prod"]);
  expect(listed({ "app/prod.tfvars": 'env = "prod"' })).toEqual(["app", "prod"]);
});

test("the values beside a unit reach it", () => {
  const files = {
    "app/main.tf": main("a"),
    "app/terragrunt.hcl": "inputs = { size = values.size }",
    "app/terragrunt.values.hcl": 'size = "a"',
  };
  const edits = { "app/terragrunt.values.hcl": 'size = "b"' };
  expect(asked(files, edits, "stacks").stacks.map(({ id }) => id)).toEqual(["app"]);
  expect(asked(files, edits, "changes").changes).toMatchObject([{ action: "replace", certain: true }]);
});
