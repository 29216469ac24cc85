import { describe, expect, test } from "vitest";
import { parseFixture } from "../../support/fixture";
import { app, attempt, moved, NETWORK, squeezed } from "./root-moves";

describe("the two directions", () => {
  test("what moves reads the source, which stores its outputs before the target plans", () => {
    const { files, commands, reviews } = moved(app(NETWORK), "aws_subnet.web");
    expect(files).toMatchObject(
      parseFixture(`
        #- app/main.tf
        resource "aws_vpc" "main" {}
        #- app/outputs.tf
        output "vpc_id" {
          description = "Read by net."
          value       = aws_vpc.main.id
        }
        #- net/main.tf
        # Holds the servers.
        resource "aws_subnet" "web" {
          vpc_id = data.terraform_remote_state.app.outputs.vpc_id
        }
        #- net/remote-state.tf
        data "terraform_remote_state" "app" {
          backend = "local"

          config = {
            path = "\${path.module}/../app/terraform.tfstate"
          }
        }
      `).files,
    );
    expect(squeezed(files["app/removed.tf"])).toContain(
      "removed { from = aws_subnet.web lifecycle { destroy = false } }",
    );
    expect(reviews).toEqual([]);
    expect(commands.slice(3, -1)).toEqual([
      "terraform apply -refresh-only",
      "terraform -chdir=../net init",
      "terraform -chdir=../net plan -var-file=import-ids.json -out=import.tfplan",
      "terraform apply",
      "terraform -chdir=../net apply import.tfplan",
    ]);
  });

  test("the source reads what moves, and forgets it before the target owns it", () => {
    const { files, commands } = moved(app(NETWORK), "aws_vpc.main");
    expect(files["app/main.tf"]).toContain("vpc_id = data.terraform_remote_state.net.outputs.vpc_id");
    expect(commands.slice(-4, -1)).toEqual([
      "terraform apply -target=aws_vpc.main",
      "terraform -chdir=../net apply import.tfplan",
      "terraform apply",
    ]);
  });

  test.each([
    ["a reference", 'resource "aws_instance" "x" { subnet_id = aws_subnet.web.id }'],
    ["a local", 'locals { id = aws_subnet.web.id }\nresource "aws_instance" "x" { subnet_id = local.id }'],
    ["depends_on", 'resource "aws_instance" "x" { depends_on = [aws_subnet.web] }'],
  ])("both at once are refused, by %s", (_, text) => {
    expect(attempt(app(`${NETWORK}\n${text}`), "aws_subnet.web").refused).toMatch(
      /would read each other.*aws_vpc\.main/,
    );
  });

  test("a target that reads the source through a third stack cannot be read by it", () => {
    const reading = (dir) =>
      `data "terraform_remote_state" "x" {\n backend = "local"\n config = { path = "../${dir}/terraform.tfstate" }\n}\n`;
    const files = app(NETWORK, { "mid/main.tf": reading("app"), "net/main.tf": reading("mid") });
    expect(attempt(files, "aws_vpc.main").refused).toContain("net reads app already");
  });

  test("depends_on alone becomes an order of the applies", () => {
    const { files, said } = moved(
      app('resource "aws_vpc" "a" {}\nresource "aws_vpc" "b" {\n  depends_on = [aws_vpc.a]\n}'),
      "aws_vpc.b",
    );
    expect(files["net/main.tf"]).not.toContain("depends_on");
    expect(files["net/remote-state.tf"]).toBeUndefined();
    expect(said).toContain("apply app before net");
  });

  test("a sensitive value stays so, and a null one does not fail", () => {
    const { files, said } = moved(
      app(
        `
resource "random_password" "db" { length = 20 }
module "m" { source = "./m" }
resource "aws_ssm_parameter" "db" {
  name        = "db"
  value       = random_password.db.result
  description = module.m.nothing
}`,
        { "app/m/main.tf": 'output "nothing" { value = null }\n' },
      ),
      "aws_ssm_parameter.db",
    );
    expect(squeezed(files["app/outputs.tf"])).toContain("value = random_password.db.result sensitive = true");
    expect(files["net/main.tf"]).toContain("sensitive(data.terraform_remote_state.app.outputs.db_password)");
    expect(files["net/main.tf"]).toContain("try(data.terraform_remote_state.app.outputs.m_nothing, null)");
    expect(said).toContain("random_password.db.result is sensitive");
  });

  test("a provider goes along with what it reads, and stays until the source has forgotten", () => {
    const { files, steps } = moved(
      app(`
resource "aws_eks_cluster" "main" { name = "x" }
data "aws_eks_cluster_auth" "main" { name = aws_eks_cluster.main.name }
provider "kubernetes" { token = data.aws_eks_cluster_auth.main.token }
provider "google" {}
resource "kubernetes_namespace" "a" {
  metadata { name = "a" }
}`),
      "kubernetes_namespace.a",
    );
    for (const dir of ["app", "net"])
      expect(files[`${dir}/main.tf`]).toContain("token = data.aws_eks_cluster_auth.main.token");
    expect(files["net/main.tf"]).not.toContain("google");
    expect(files["app/outputs.tf"]).not.toContain("token");
    expect(steps.at(-1)).toContain("provider.kubernetes is no longer used");
  });
});

test("a root of only .tofu files gets no .tf file, with which it would count as Terraform's", () => {
  const { files, steps } = moved({ "app/main.tofu": NETWORK }, "aws_subnet.web");
  expect(Object.keys(files).filter((path) => path.endsWith(".tf"))).toEqual([]);
  expect(steps.at(-1)).toContain("rm -f ../net/imports.tofu removed.tofu");
});

test.each([
  ["tofu", "tf", "terraform"],
  ["tf", "tofu", "tofu"],
])(
  "blocks from a .%s file join the target's .%s file, which they would otherwise hide or be hidden by",
  (ours, theirs, program) => {
    const own = 'resource "aws_s3_bucket" "own" {}\n';
    const { files, steps } = moved({ [`app/main.${ours}`]: NETWORK, [`net/main.${theirs}`]: own }, "aws_subnet.web");
    expect(files[`net/main.${theirs}`]).toContain('"aws_subnet" "web"');
    expect(files[`net/main.${ours}`]).toBeUndefined();
    expect(steps.join()).toContain(`${program} -chdir=../net plan`);
  },
);

describe("text that means something else in the target", () => {
  const bucket = (name) => `resource "aws_s3_bucket" "a" {\n  bucket = ${name}\n}\n`;

  test("an input that follows the unit's folder", () => {
    const unit = {
      "root.hcl": "inputs = { stack = basename(get_terragrunt_dir()) }\n",
      "app/terragrunt.hcl": 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
    };
    const { said } = moved(app(`variable "stack" {}\n${bucket("var.stack")}`, unit), "aws_s3_bucket.a");
    expect(said).toContain("net would give var.stack other values than app");
  });

  test("a variable of the same name whose value is out of sight", () => {
    const said = (body) => {
      const variable = `variable "name" {${body}}\n`;
      return moved(app(variable + bucket("var.name"), { "net/main.tf": variable }), "aws_s3_bucket.a").said;
    };
    expect(said("")).toContain("now reads var.name of net");
    expect(said(' default = "x" ')).toBe("");
  });

  test("the name of a workspace in HCP Terraform", () => {
    const said = (settings) =>
      moved(app(`terraform {\n${settings}\n}\n${bucket("terraform.workspace")}`), "aws_s3_bucket.a").said;
    expect(said('cloud {\norganization = "o"\nworkspaces { name = "app" }\n}')).toContain("reads terraform.workspace");
    expect(said('backend "remote" {\norganization = "o"\nworkspaces { prefix = "app-" }\n}')).not.toContain(
      "terraform.workspace",
    );
  });
});

test("an argument that is not written may be null, and a state holds no such output", () => {
  const reader = 'resource "terraform_data" "a" {\n  input = [aws_vpc.main.ipv4_ipam_pool_id, aws_vpc.main.arn]\n}';
  const { files } = moved(app(`resource "aws_vpc" "main" {}\n${reader}`), "aws_vpc.main");
  expect(files["app/main.tf"]).toMatch(/\[try\(data\S+pool_id, null\), data\S+arn\]/);
});

test("a loop variable named data would hide the remote state, and is refused", () => {
  const subnet = (name) =>
    `resource "aws_subnet" "s" {\n  tags = { for ${name} in ["a"] : ${name} => aws_vpc.main.id }\n}`;
  const refusal = (name) => attempt(app(`resource "aws_vpc" "main" {}\n${subnet(name)}`), "aws_subnet.s").refused;
  expect(refusal("data")).toContain("loop variable named data");
  expect(refusal("item")).toBeUndefined();
});

test("the advice against a circle names no block that cannot move", () => {
  const text = `resource "random_password" "db" { length = 9 }
resource "aws_db_instance" "db" { password = random_password.db.result }
resource "aws_ssm_parameter" "host" { value = aws_db_instance.db.address }`;
  expect(attempt(app(text), "aws_db_instance.db").refused).toContain("Add aws_ssm_parameter.host to the selection");
});
