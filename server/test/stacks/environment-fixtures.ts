import { open, ROOT } from "../support/fixture";

export const VARIABLES =
  'variable "size" { default = 1 }\nvariable "zone" { default = 1 }\nvariable "region" { default = 1 }\n';
export const SIZE = "size = 1\n";
export const namesIn = (files, dir = ROOT) =>
  open({ "main.tf": VARIABLES, ...files }).workspace.stacks.environmentsOf(dir);
export const KEYED = 'variable "keys" {}\nresource "terraform_data" "a" { for_each = var.keys }\n';
