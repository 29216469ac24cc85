import { resolveFrom } from "../../text/paths";

/** The folder that a source names, if it is a path. Terragrunt takes a bare name for one, where Terraform would not. */
export function localSourceDir(source: string, fromDir: string): string | undefined {
  const isRemote = /^(?:\w+::|\w{2,}:\/\/|git@|[\w-]+(?:\.[\w-]+)+[/:])/.test(source);
  return isRemote ? undefined : resolveFrom(fromDir, source.replace(/\?.*/s, ""));
}
