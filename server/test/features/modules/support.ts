import { posix } from "node:path";
import { extractModule } from "../../../src/features/refactor/modules/extract";
import { inlineModule } from "../../../src/features/refactor/modules/inline";
import { ROOT } from "../../support/fixture";

export const extracting =
  (addresses, name = "part", { dir = ".", folder = undefined } = {}) =>
  (workspace) =>
    extractModule(workspace, { dir: posix.join(ROOT, dir), addresses: addresses.split(" ") }, { name, folder });

export const inlining =
  (name, dir = ".") =>
  (workspace) =>
    inlineModule(workspace, { dir: posix.join(ROOT, dir), name });

/** All files as one text, in the form of a fixture. */
export function shown(files, ...paths) {
  const wanted = paths.length > 0 ? paths : Object.keys(files).sort();
  return `\n${wanted.map((path) => `#- ${path}\n${files[path]}`).join("")}`;
}

export const PROVIDERS = `
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = "~> 6.0" }
    }
  }
  provider "aws" { region = "eu-west-1" }
  provider "aws" {
    alias  = "east"
    region = "us-east-1"
  }
  resource "aws_sqs_queue" "here" {}
  resource "aws_sqs_queue" "there" { provider = aws.east }
`;
