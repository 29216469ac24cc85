/** Which stack owns the state that another reads. */
import { expect, test } from "vitest";
import { findingsOf, open } from "../support/fixture";
import { ofHcp, owner, reader, readerOf, S3, short, TAGGED } from "./linked-stacks";

function mapOf(files) {
  const { stacks } = open(files).workspace;
  return stacks.mapOf(stacks.dirs());
}

test.each([
  ["a key", S3, reader("s3", '{ bucket = "b", key = "net.tfstate" }'), {}, "net"],
  [
    "a workspace",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }', "workspace = terraform.workspace"),
    {},
    "net",
  ],
  ["a workspace in the key", S3, reader("s3", '{ bucket = "b", key = "env:/prod/net.tfstate" }'), {}, "net"],
  ["another bucket", S3, reader("s3", '{ bucket = "c", key = "net.tfstate" }'), {}, undefined],
  [
    "a state with two owners",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "copy/main.tf": owner(S3) },
    undefined,
  ],
  [
    "a bucket out of sight",
    S3,
    `variable "b" {}\n${reader("s3", '{ bucket = var.b, key = "net.tfstate" }')}`,
    {},
    "net?",
  ],
  [
    "a key out of sight",
    S3,
    `variable "k" {}\n${reader("s3", '{ bucket = "b", key = "${var.k}.tfstate" }')}`,
    {},
    undefined,
  ],
  [
    "a backend file",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/backends/prod.hcl": 'bucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "a file that ends in .backend",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/prod.backend": 'bucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "a backend file that only its text tells",
    'backend "s3" {}',
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/config/prod.hcl": 'region = "r"\nbucket = "b"\nkey = "k"' },
    "net",
  ],
  [
    "the backend of a unit's module",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "net/terragrunt.hcl": "" },
    "net",
  ],
  [
    "a backend that an application's settings do not override",
    S3,
    reader("s3", '{ bucket = "b", key = "net.tfstate" }'),
    { "net/files/app.conf": 'bucket = "logs"' },
    "net",
  ],
  [
    "a unit's remote_state that is an attribute",
    "",
    reader("s3", '{ bucket = "b", key = "net" }'),
    { "net/terragrunt.hcl": 'remote_state = { backend = "s3", config = { bucket = "b", key = "net" } }' },
    "net",
  ],
  [
    "a unit's remote_state that it takes from another file",
    "",
    reader("s3", '{ bucket = "b", key = "net" }'),
    {
      "net/terragrunt.hcl":
        'locals { all = read_terragrunt_config("../all.hcl") }\nremote_state = local.all.remote_state',
      "all.hcl":
        'remote_state {\nbackend = "s3"\nconfig = { bucket = "b", key = basename(get_original_terragrunt_dir()) }\n}',
    },
    "net",
  ],
  [
    "an address",
    'backend "http" { address = "https://example.com/net" }',
    reader("http", '{ address = "https://example.com/net" }'),
    {},
    "net",
  ],
  [
    "a backend in JSON",
    "",
    reader("s3", '{ bucket = "b", key = "k" }'),
    { "net/b.tf.json": '{ "terraform": { "backend": { "s3": { "bucket": "b", "key": "k" } } } }' },
    "net",
  ],
  [
    "a gcs prefix",
    'backend "gcs" {\nbucket = "b"\nprefix = "net/"\n}',
    reader("gcs", '{ bucket = "b", prefix = "net" }'),
    {},
    "net",
  ],
  [
    "an HCP prefix",
    'backend "remote" {\norganization = "o"\nworkspaces { prefix = "n-" }\n}',
    ofHcp("n-prod"),
    {},
    "net",
  ],
  ["tags and the folder's name", TAGGED, ofHcp("net-${var.env}"), {}, "net?"],
  ["tags and another name", TAGGED, ofHcp("core-${var.env}"), {}, undefined],
  [
    "a declared workspace",
    TAGGED,
    ofHcp("core-${var.env}"),
    { "hcp/main.tf": 'resource "tfe_workspace" "a" {\nname = "core-prod"\nworking_directory = "/net/"\n}' },
    "net?",
  ],
  [
    "a setting that adds",
    S3,
    "",
    { ".tfstrata.json": '{ "links": { "add": [{ "from": "app", "to": "net" }] } }' },
    "net",
  ],
  [
    "a setting that removes",
    "",
    readerOf("net"),
    { ".tfstrata.json": '{ "links": { "remove": [{ "from": "app", "to": "net" }] } }' },
    undefined,
  ],
])("a link by %s", (_, backend, app, more, expected) => {
  const { links } = mapOf({ "net/main.tf": owner(backend), "app/main.tf": app, ...more });
  expect(links.map(({ to, isInferred }) => short(to) + (isInferred ? "?" : ""))).toEqual(expected ? [expected] : []);
});

test("an inferred link raises nothing", () => {
  const app = `${ofHcp("net-${var.env}")}\nlocals { a = data.tfe_outputs.r.values.none }`;
  expect(findingsOf({ "net/main.tf": owner(TAGGED), "app/main.tf": app })).toEqual([]);
});
