/** Builders for stacks that read each other. */
import { posix } from "node:path";
import { ROOT } from "../support/fixture";

export const short = (path) => posix.relative(ROOT, path);
export const owner = (backend) => `terraform {\n${backend}\n}\noutput "id" { value = 1 }\n`;
export const reader = (backend, config, more = "") =>
  `data "terraform_remote_state" "r" {\nbackend = "${backend}"\nconfig = ${config}\n${more}\n}\n`;
export const readerOf = (dir, more) => reader("local", `{ path = "../${dir}/terraform.tfstate" }`, more);
export const S3 = 'backend "s3" {\nbucket = "b"\nkey = "net.tfstate"\n}';
export const TAGGED = 'cloud {\norganization = "o"\nworkspaces { tags = ["aws"] }\n}';
export const ofHcp = (name) =>
  `variable "env" {}\ndata "tfe_outputs" "r" {\norganization = "o"\nworkspace = "${name}"\n}`;

export const CHAIN = {
  "net/main.tf":
    'resource "terraform_data" "vpc" { triggers_replace = 1 }\noutput "id" { value = terraform_data.vpc.id }\noutput "name" { value = "n" }\n',
  "app/main.tf": `${readerOf("net")}resource "terraform_data" "a" { triggers_replace = data.terraform_remote_state.r.outputs.id }
resource "terraform_data" "b" { triggers_replace = data.terraform_remote_state.r.outputs.name }
output "id" { value = terraform_data.a.id }\n`,
  "web/main.tf": `${readerOf("app")}resource "terraform_data" "w" { triggers_replace = data.terraform_remote_state.r.outputs.id }\n`,
  "dns/main.tf": `${readerOf("net")}output "n" { value = data.terraform_remote_state.r.outputs.name }\n`,
};
export const edited = (path, from, to) => ({ ...CHAIN, [path]: CHAIN[path].replace(from, to) });
