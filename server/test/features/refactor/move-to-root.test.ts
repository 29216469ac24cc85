import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../../src/catalog/catalog";
import { schemaOf } from "../../../src/catalog/schemas";
import { format } from "../../../src/edits/format";
import { parseIdForm } from "../../../src/features/refactor/roots/id-form";
import { moveToRoot } from "../../../src/features/refactor/roots/move";
import { parseFixture, ROOT } from "../../support/fixture";
import { refactored } from "../../support/refactor";

function attempt(fixture, addresses, { from = "app", to = "net" } = {}) {
  const selection = { dir: `${ROOT}/${from}`, addresses: addresses.split(" ") };
  return refactored(fixture, (workspace) => moveToRoot(workspace, selection, { toDir: `${ROOT}/${to}` }));
}

function moved(fixture, addresses, options = {}) {
  const result = attempt(fixture, addresses, options);
  expect(result.refused).toBeUndefined();
  for (const { path, created, after } of result.changes)
    if (created && /\.(?:tf|hcl)$/.test(path)) expect(after).toBe(format(after));
  const commands = result.steps.flatMap((step) => step.split("\n").slice(1)).map((line) => line.trim());
  return { ...result, commands, said: result.reviews.join("\n") };
}

const app = (text, more = {}) => ({ "app/main.tf": `${text.trim()}\n`, ...more });
const squeezed = (text) => text.replace(/\s+/g, " ");
const idsIn = ({ files }, dir = "net") =>
  [...files[`${dir}/imports.tf`].matchAll(/^ {2}id = (.*)$/gm)].map(([, id]) => id);

const NETWORK = `
resource "aws_vpc" "main" {}

# Holds the servers.
resource "aws_subnet" "web" {
  vpc_id = aws_vpc.main.id
}`;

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

describe("import ids", () => {
  const withName = (text, more = {}) =>
    app(`variable "env" {}\n${text}`, { "app/terraform.tfvars": 'env = "dev"\n', ...more });

  test.each([
    ['resource "aws_s3_bucket" "x" { bucket = "logs-${var.env}" }', '"logs-${var.env}"'],
    ['resource "aws_s3_bucket" "x" { bucket_prefix = var.env }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" {\n bucket = "a"\n region = "eu-west-1"\n}', '"a@eu-west-1"'],
    [
      'resource "aws_s3_bucket" "x" {\n bucket = "a"\n lifecycle { ignore_changes = [bucket] }\n}',
      "var.x_s3_bucket_id",
    ],
    ['resource "aws_s3_bucket" "x" { bucket = sensitive("a") }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" { bucket = "a-${uuid()}" }', "var.x_s3_bucket_id"],
    ['resource "aws_s3_bucket" "x" { bucket = var.env == "dev" ? null : "a" }', "var.x_s3_bucket_id"],
    ['resource "aws_iam_role" "x" {\n count = 2\n name = "r${count.index}"\n}', '"r${each.key}"'],
    [
      'resource "aws_iam_role_policy_attachment" "x" {\n role = var.env\n policy_arn = "arn:p"\n}',
      '"${var.env}/arn:p"',
    ],
    [
      'resource "aws_security_group_rule" "x" {\n security_group_id = "sg-1"\n type = "ingress"\n protocol = "tcp"\n from_port = 1\n to_port = 2\n cidr_blocks = ["a", "b"]\n}',
      '"sg-1_ingress_tcp_1_2_a_b"',
    ],
    ['resource "google_storage_bucket" "x" { name = var.env }', "var.env"],
  ])("%s", (text, id) => {
    expect(idsIn(moved(withName(text), `${/"(\w+)"/.exec(text)[1]}.x`))).toEqual([id]);
  });

  test("inside a call, an id is in the root's terms, and holds no value of a variable file", () => {
    const module = `
variable "name" { type = string }
locals { path = "/logs/\${var.name}" }
resource "aws_cloudwatch_log_group" "this" { name = local.path }
resource "aws_sqs_queue" "this" { count = length(var.name) }
resource "aws_vpc" "none" { count = 0 }`;
    const call = 'module "m" {\n source = "./m"\n for_each = toset(["a"])\n name = "${var.env}-${each.key}"\n}';
    const result = moved(withName(call, { "app/m/main.tf": module }), "module.m");
    expect(idsIn(result)).toEqual(['"/logs/${var.env}-a"', "each.value.id"]);
    expect(result.files["net/imports.tf"]).toContain(
      "module.m[each.value.keys[0]].aws_sqs_queue.this[each.value.keys[1]]",
    );
    expect(result.files["net/main.tf"]).toContain('"../app/m"');
  });

  test("a Helm release is imported by its namespace, and what its import leaves out is named, also as a block", () => {
    const release = 'resource "helm_release" "x" {\n name = "web"\n namespace = "apps"\n set { name = "a" }\n}';
    const result = moved(app(release), "helm_release.x");
    expect(idsIn(result)).toEqual(['"apps/web"']);
    expect(result.said).toMatch(/not read set back.* helm_release\.x/);
    expect(result.said).not.toMatch(/import id of helm_release|repository/);
  });

  test("an earlier import of what moves is deleted", () => {
    const { files } = moved(
      app(`${NETWORK}\n\nimport {\n  to = aws_subnet.web\n  id = "subnet-1"\n}`),
      "aws_subnet.web",
    );
    expect(files["app/main.tf"]).toBe('resource "aws_vpc" "main" {}\n');
  });

  test.each([
    ['resource "random_password" "x" { length = 9 }', "only its state holds"],
    ['resource "tls_private_key" "x" {}', "only its state holds"],
    ['resource "aws_ami_copy" "x" {}', "has no import"],
    ['resource "aws_key_pair" "x" { public_key = "k" }', "would be replaced"],
    ['resource "terraform_data" "x" { triggers_replace = 1 }', "would be replaced"],
    ['resource "time_static" "x" {}', "would be replaced"],
    ['resource "null_resource" "x" {}\noutput "id" { value = null_resource.x.id }', "would be created again"],
  ])("%s is refused", (text, why) => {
    expect(attempt(app(text), `${/"(\w+)"/.exec(text)[1]}.x`).refused).toContain(why);
  });

  test("what has no import and does no harm twice is created again, and an unknown type is named", () => {
    const result = moved(app('resource "time_sleep" "x" {}\nresource "acme_app" "x" {}'), "time_sleep.x acme_app.x");
    expect(idsIn(result)).toEqual(["var.x_app_id"]);
    expect(result.said).toMatch(/import id of acme_app[\s\S]*no import for time_sleep\.x/);
  });

  test("the bundled rows give an id or a reason, and name attributes that their types have", () => {
    const faults = bundledCatalog.allRows("import").flatMap(({ types, id, without, updates = [], replaces = [] }) => {
      if ((id === undefined) === (without === undefined)) return [`${types} needs one of id and without`];
      const paths = [
        ...parseIdForm(id ?? "").flatMap((part) => (typeof part === "string" ? [] : part.paths)),
        ...updates,
        ...replaces,
      ];
      return types.flatMap((type) => {
        const schema = schemaOf("resource", type);
        const lacks = ([name]) => schema && !schema.attributes.has(name) && !schema.blocks.has(name);
        return paths.filter((path) => lacks(path.split("."))).map((path) => `${type} has no ${path}`);
      });
    });
    expect(faults).toEqual([]);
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

describe("a new root", () => {
  const withBackend = (backend, more = {}) => app(`terraform {\n${backend}\n}\n${NETWORK}`, more);

  test.each([
    ['backend "s3" {\nbucket = "b"\nkey = "prod/app/terraform.tfstate"\n}', 'key = "prod/net/terraform.tfstate"'],
    ['backend "s3" {\nbucket = "b"\nkey = "apple.tfstate"\n}', 'key = "net/apple.tfstate"'],
    ['backend "gcs" {\nbucket = "b"\nprefix = "states"\n}', 'prefix = "states-net"'],
    ['backend "gcs" {\nbucket = "b"\n}', 'prefix = "net"'],
    ['cloud {\norganization = "o"\nworkspaces { name = "app-prod" }\n}', 'name = "net-prod"'],
    ['backend "local" { path = "../states/app.tfstate" }', 'path = "../states/net.tfstate"'],
  ])("gets a state of its own for %s", (backend, setting) => {
    expect(squeezed(moved(withBackend(backend), "aws_subnet.web").files["net/main.tf"])).toContain(setting);
  });

  test("takes no key that another root has", () => {
    const backend = (key) => `backend "s3" {\nbucket = "b"\nkey = "${key}"\n}`;
    const files = withBackend(backend("app.tfstate"), {
      "old/backend.tf": `terraform {\n${backend("net.tfstate")}\n}\n`,
    });
    expect(moved(files, "aws_subnet.web").files["net/main.tf"]).toContain('"net_2.tfstate"');
  });

  test("says so where the key comes from outside", () => {
    expect(moved(withBackend('backend "s3" {}'), "aws_subnet.web").said).toMatch(
      /gets its key from outside[\s\S]*var\.app_state_key/,
    );
  });

  test("gets each environment's values and backend file", () => {
    const backend = (env) => `bucket = "${env}"\nkey    = "app.tfstate"\n`;
    const { files, commands } = moved(
      app(
        `terraform {\n  backend "s3" {}\n}\nvariable "cidr" {}\nvariable "zone" {}
resource "aws_vpc" "main" { cidr_block = var.cidr }
resource "aws_subnet" "web" {\n  vpc_id = aws_vpc.main.id\n  availability_zone = var.zone\n}`,
        {
          "app/envs/dev.tfvars": 'cidr = "1"\n# Cheap.\nzone = "a"\n',
          "app/envs/prod.tfvars": 'cidr = "2"\nzone = "b"\n',
          "app/envs/dev.tfbackend": backend("dev"),
          "app/envs/prod.tfbackend": backend("prod"),
        },
      ),
      "aws_subnet.web",
    );
    expect(files["app/envs/dev.tfvars"]).toBe('cidr = "1"\n');
    expect(squeezed(files["net/envs/dev.tfvars"])).toBe('# Cheap. zone = "a" app_state_bucket = "dev" ');
    expect(files["net/envs/prod.tfbackend"]).toBe('bucket = "prod"\nkey    = "net.tfstate"\n');
    expect(commands).toContain("terraform -chdir=../net init -reconfigure -backend-config=envs/prod.tfbackend");
    expect(commands).toContain(
      "terraform -chdir=../net plan -var-file=envs/prod.tfvars -var-file=import-ids.prod.json -out=import.tfplan",
    );
  });

  test("asks for a release that has removed blocks, and only for the providers that it uses", () => {
    const settings = (version) =>
      `required_version = "${version}"\nrequired_providers {\naws = { source = "hashicorp/aws" }\ntls = { source = "hashicorp/tls" }\n}`;
    const { files, said } = moved(withBackend(settings(">= 1.3, < 2.0")), "aws_subnet.web");
    expect(files["net/main.tf"]).toContain('required_version = ">= 1.7, < 2.0"');
    expect(files["net/main.tf"]).not.toContain("tls");
    expect(said).toContain("1.7 or later");
    expect(attempt(withBackend(settings("~> 1.5.0")), "aws_subnet.web").refused).toContain("Raise it first");
  });

  test("reads the same files as before", () => {
    const text =
      'resource "aws_vpc" "x" {\n  tags = { a = file("a.txt"), b = "${path.module}/../shared/b", c = path.root }\n}';
    expect(moved(app(text), "aws_vpc.x", { to: "more/net" }).files["more/net/main.tf"]).toContain(
      '{ a = file("../../app/a.txt"), b = "${path.module}/../../shared/b", c = "${path.root}/../../app" }',
    );
  });

  test("keeps the line endings", () => {
    const plain = moved(app(NETWORK), "aws_subnet.web").files;
    const { files } = moved({ "app/main.tf": `\uFEFF${NETWORK.trim()}\n`.replaceAll("\n", "\r\n") }, "aws_subnet.web");
    expect(files["net/main.tf"]).toBe(plain["net/main.tf"].replaceAll("\n", "\r\n"));
  });

  test("a module that is out of sight, or is no root, is refused", () => {
    const files = app('module "far" { source = "a/b/c" }\nmodule "m" { source = "./m" }', { "app/m/main.tf": NETWORK });
    expect(attempt(files, "module.far").refused).toContain("out of sight");
    expect(attempt(files, "aws_vpc.main", { from: "app/m" }).refused).toContain("no state of its own");
  });
});

describe("other stacks", () => {
  const STATE =
    'data "terraform_remote_state" "app" {\n  backend = "local"\n  config  = { path = "../app/terraform.tfstate" }\n}\n';
  const READER = `${STATE}\nresource "aws_instance" "x" {\n  subnet_id = data.terraform_remote_state.app.outputs.subnet_id\n}\n`;
  const SOURCE = `${NETWORK}\noutput "subnet_id" { value = aws_subnet.web.id }\noutput "vpc_id" { value = aws_vpc.main.id }`;

  test("one that reads an output which moves reads the target", () => {
    const { files, steps } = moved(app(SOURCE, { "web/main.tf": READER }), "aws_subnet.web");
    expect(files["web/main.tf"]).toBe(READER.replaceAll("app", "net"));
    expect(steps.at(-2)).toContain("../web now reads net");
  });

  test("one that passes all outputs on is refused", () => {
    const files = app(SOURCE, {
      "web/main.tf": `${READER}output "all" { value = data.terraform_remote_state.app.outputs }\n`,
    });
    expect(attempt(files, "aws_subnet.web").refused).toContain("cannot redirect");
  });

  test("the source passes an output on where it may read the target", () => {
    const { files } = moved(app(SOURCE, { "web/main.tf": READER }), "aws_vpc.main aws_subnet.web");
    expect(files["web/main.tf"]).toBe(READER);
    expect(files["app/main.tf"]).toContain("data.terraform_remote_state.net.outputs.");
  });

  test("an existing target reads what it takes over directly, and keeps its own names", () => {
    const source = SOURCE.replace("vpc_id = aws", "tags = { a = var.name, b = var.env }\nvpc_id = aws");
    const variables = (name) => `variable "name" { default = "${name}" }\nvariable "env" { default = "x" }\n`;
    const { files } = moved(
      app(variables("app") + source, { "net/main.tf": variables("net") + READER }),
      "aws_subnet.web",
    );
    const text = squeezed(files["net/main.tf"]);
    expect(text).toContain("subnet_id = aws_subnet.web.id");
    expect(text).toContain('variable "name_2" { default = "app" }');
    expect(text).toContain("{ a = var.name_2, b = var.env } vpc_id = data.terraform_remote_state.app.outputs.vpc_id");
  });

  test("what moves reads the target's own resources, and no longer its state", () => {
    const { files } = moved({ "app/main.tf": SOURCE, "net/main.tf": READER }, "aws_instance.x", {
      from: "net",
      to: "app",
    });
    expect(files["app/main.tf"]).toContain("subnet_id = aws_subnet.web.id");
    expect(files["app/main.tf"]).not.toContain("terraform_remote_state");
  });

  test("an existing target with other environments, or with the same address, is refused", () => {
    const envs = { "app/dev.tfvars": "x = 1\n", "app/prod.tfvars": "x = 2\n", "net/main.tf": "" };
    expect(attempt(app(`variable "x" {}\n${NETWORK}`, envs), "aws_subnet.web").refused).toContain("dev and prod");
    expect(attempt(app(NETWORK, { "net/main.tf": NETWORK }), "aws_subnet.web").refused).toContain("Rename one");
  });
});

describe("Terragrunt", () => {
  const unit = (size) =>
    `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n\nterraform {\n  source = "../../../modules//app"\n}\n\ninputs = {\n  cidr = "c${size}"\n  size = ${size}\n}\n`;
  const repository = (key = "${path_relative_to_include()}/state") => ({
    "live/root.hcl": `remote_state {\n  backend = "s3"\n  config  = { bucket = "b", key = "${key}" }\n}\n`,
    "live/dev/app/terragrunt.hcl": unit(1),
    "live/prod/app/terragrunt.hcl": unit(2),
    "live/prod/web/terragrunt.hcl":
      'dependency "app" {\n  config_path = "../app"\n}\n\ninputs = { s = dependency.app.outputs.subnet }\n',
    "live/prod/web/main.tf": 'variable "s" {}\n',
    "modules/app/main.tf": `variable "cidr" {}\nvariable "size" {}
resource "aws_vpc" "main" { cidr_block = var.cidr }
resource "aws_subnet" "web" {\n  count  = var.size\n  vpc_id = aws_vpc.main.id\n}
output "subnet" { value = aws_subnet.web[0].id }\n`,
  });
  const modules = { from: "modules/app", to: "modules/net" };

  test("each unit gets one beside it, with its own inputs and a dependency", () => {
    const { files } = moved(repository(), "aws_subnet.web", modules);
    expect(squeezed(files["live/prod/net/terragrunt.hcl"])).toContain(
      'source = "../../../modules//net" } dependency "app" { config_path = "../app" } inputs = { size = 2 vpc_id = dependency.app.outputs.vpc_id }',
    );
    expect(files["live/dev/net/terragrunt.hcl"]).toMatch(/size += 1/);
    expect(files["live/dev/app/terragrunt.hcl"]).not.toContain("size");
    expect(files["live/prod/web/terragrunt.hcl"]).toContain("dependency.net.outputs.subnet");
  });

  test("an existing unit gets the inputs of its own environment", () => {
    const target = 'terraform {\n  source = "../../../modules//net"\n}\n';
    const more = {
      "modules/net/main.tf": "",
      "live/dev/net/terragrunt.hcl": target,
      "live/prod/net/terragrunt.hcl": target,
    };
    const { files } = moved({ ...repository(), ...more }, "aws_vpc.main", modules);
    expect(files["live/prod/net/terragrunt.hcl"]).toBe(`${target}\ninputs = {\n  cidr = "c2"\n}\n`);
    expect(files["live/prod/app/terragrunt.hcl"]).toContain("vpc_id = dependency.net.outputs.vpc_id");
  });

  test("a state whose name does not follow the folder is refused", () => {
    expect(attempt(repository("one"), "aws_subnet.web", modules).refused).toContain("would share it");
  });
});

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
