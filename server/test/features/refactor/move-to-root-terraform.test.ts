/** Deploys a root with the real programs, and follows the steps of a move. `scripts/split-stack` does so on a mock of AWS. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { moveToRoot } from "../../../src/features/refactor/roots/move";
import { ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";
import { scratchFolder, writeFiles } from "../../support/scratch";
import { hasTerraform } from "../../support/terraform";

const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
const canRun = hasTerraform && spawnSync("jq", ["--version"]).status === 0;
const PATH = [join(tools, "terraform/bin"), join(tools, "stacks/bin"), process.env.PATH].join(":");

function shell(cwd, line) {
  const env = { PATH, HOME: cwd, CHECKPOINT_DISABLE: "1", TG_TF_PATH: "terraform" };
  const { status, stdout, stderr } = spawnSync("unshare", ["-rn", "sh", "-c", line], {
    cwd,
    env,
    input: "yes\n",
    encoding: "utf8",
  });
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout + stderr;
}

/** The ids of the objects in every state below a folder. */
function objectsIn(top) {
  return readdirSync(top, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("/terraform.tfstate") && !path.includes(".terraform/"))
    .flatMap((path) => JSON.parse(readFileSync(join(top, path), "utf8") || "{}").resources ?? [])
    .flatMap(({ mode, instances }) => (mode === "managed" ? instances.map(({ attributes }) => attributes.id) : []))
    .sort();
}

function follow(files, addresses, { deploy, settled }) {
  const top = scratchFolder(files);
  const dir = join(top, "app");
  shell(dir, deploy);
  const deployed = objectsIn(top);
  const selection = { dir: `${ROOT}/app`, addresses };
  const result = refactored(files, (workspace) => moveToRoot(workspace, selection, { toDir: `${ROOT}/net` }));
  expect(result.refused).toBeUndefined();
  writeFiles(top, result.files);
  for (const path of result.deleted) rmSync(join(top, relative(ROOT, path)));
  for (const command of result.steps.flatMap((step) => step.split("\n").slice(1))) {
    shell(dir, command);
    const owned = objectsIn(top);
    expect(owned).toEqual([...new Set(owned)].filter((id) => deployed.includes(id)));
  }
  expect(objectsIn(top)).toEqual(deployed);
  shell(dir, settled);
}

const STACK = `
resource "terraform_data" "base" { count = 2 }

module "each" {
  source   = "./each"
  for_each = toset(["a.b", "say \\"]\\""])
  size     = local.size
}

resource "terraform_data" "user" {
  input = [terraform_data.base[1].id, module.each["a.b"].ids]
}

resource "terraform_data" "last" {
  count = length(terraform_data.base[*].id)

  lifecycle {
    precondition {
      condition     = terraform_data.user.id != ""
      error_message = "There is no user."
    }
  }
}
`;
const MODULE = {
  "app/each/main.tf":
    'variable "size" {}\nresource "terraform_data" "this" { count = var.size }\noutput "ids" { value = terraform_data.this[*].id }\n',
};
const FIRST = ["terraform_data.base", "module.each"];

test.skipIf(!canRun)("in each workspace, the source comes to read what moves", { timeout: 180_000 }, () => {
  const files = { ...MODULE, "app/main.tf": `locals { size = { dev = 1, prod = 2 }[terraform.workspace] }\n${STACK}` };
  const inEach = (line) =>
    `for name in dev prod; do terraform workspace select -or-create $name && ${line} || exit 1; done`;
  const plan = inEach("terraform plan -detailed-exitcode");
  follow(files, FIRST, {
    deploy: `terraform init && ${inEach("terraform apply -auto-approve")}`,
    settled: `${plan}; cd ../net; ${plan}`,
  });
});

test.skipIf(!canRun)("with OpenTofu, what moves comes to read the source", { timeout: 180_000 }, () => {
  const files = { ...MODULE, "app/main.tofu": `locals { size = 2 }\n${STACK}` };
  const plan = "tofu plan -detailed-exitcode";
  follow(files, ["terraform_data.last"], {
    deploy: "tofu init && tofu apply",
    settled: `${plan} && cd ../net && ${plan}`,
  });
});

const UNIT = {
  ...MODULE,
  "app/main.tf": `variable "size" { type = number }\nlocals { size = var.size }\n${STACK}`,
  "app/terragrunt.hcl":
    'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n\ninputs = {\n  size = 2\n}\n',
  "root.hcl": `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_parent_terragrunt_dir()}/states/\${path_relative_to_include()}/terraform.tfstate" }
}\n`,
};

test
  .skipIf(!canRun || !existsSync(join(tools, "stacks/bin/terragrunt")))
  .each([[["terraform_data.base"]], [["terraform_data.last"]]])(
  "with Terragrunt, %s moves",
  { timeout: 180_000 },
  (addresses) => {
    const plan = "terragrunt plan -detailed-exitcode";
    follow(UNIT, addresses, { deploy: "terragrunt apply", settled: `${plan} && cd ../net && ${plan}` });
  },
);
