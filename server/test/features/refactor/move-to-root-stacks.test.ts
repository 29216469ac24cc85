/** A target that is new, the stacks that read the source, and Terragrunt's units. */
import { describe, expect, test } from "vitest";
import { Unreadable } from "../../../src/analysis/disk";
import { app, attempt, moved, NETWORK, squeezed } from "./root-moves";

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

  test.each([new Unreadable("not-utf8"), 'bucket = "b"\nkey = "app.tfstate\n', 'bucket = "b" key = "app"\n'])(
    "gets no copy of a backend file whose key was not read",
    (text) => {
      const files = withBackend('backend "s3" {}', { "app/prod.tfbackend": text });
      expect(attempt(files, "aws_subnet.web").refused).toMatch(/^prod\.tfbackend is unreadable or has a syntax error/);
    },
  );

  test("gets no copy of an application's settings, which are no obstacle either", () => {
    const nginx = "server {\n  listen 80;\n  location /key { deny all; }\n}\n";
    const files = withBackend('backend "s3" {}', { "app/backend/nginx.conf": nginx });
    expect(moved(files, "aws_subnet.web").files).not.toHaveProperty(["net/backend/nginx.conf"]);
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

test.each([
  ["is encrypted", '{"sops": {"mac": "ENC[AES256_GCM,data:x]"}}', /may set var\.zone\. Decrypt it in place with sops/],
  ["is too large", new Unreadable("too-large"), /prod\.tfvars cannot be read, and may set var\.zone/],
  ["does not parse", 'other = [\nzone = = "b"\n', /prod\.tfvars may hide a value of var\.zone/],
])("no variable goes along where a variable file %s", (_, text, refusal) => {
  const files = app(
    'variable "zone" { default = "a" }\nresource "aws_vpc" "v" {}\nresource "aws_subnet" "s" { availability_zone = var.zone }',
    { "app/dev.tfvars": 'zone = "c"\n', "app/prod.tfvars": text },
  );
  expect(attempt(files, "aws_subnet.s").refused).toMatch(refusal);
  expect(attempt(files, "aws_vpc.v").refused).toBeUndefined();
});

test("a move is refused where some environments are past the limit", () => {
  const values = Array.from({ length: 65 }, (_, at) => [`app/e${at + 10}.tfvars`, "n = 1\n"]);
  const files = app(`variable "n" {}\n${NETWORK}`, Object.fromEntries(values));
  expect(attempt(files, "aws_subnet.web").refused).toMatch(/app has 65 environments.*tfstrata extract --to-root/);
});
