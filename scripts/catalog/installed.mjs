// The programs of the bundled providers, in the versions that server/data/schemas/providers.json names.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
export const data = join(import.meta.dirname, "../../server/data");

/** Those named on the command line, or else all. */
export function wantedProviders() {
  const names = process.argv.slice(2);
  const all = JSON.parse(readFileSync(join(data, "schemas/providers.json"), "utf8"));
  return all.filter(({ name }) => names.length === 0 || names.includes(name));
}

/** One that the tests do not need is installed now. conda-forge files every provider under `hashicorp`. */
export function installed({ name, version }) {
  const find = () =>
    readdirSync(tools)
      .map((group) => join(tools, group, "plugins"))
      .map((plugins) => ({ plugins, dir: join(plugins, "registry.terraform.io/hashicorp", name, version) }))
      .map(({ plugins, dir }) => ({ plugins, binary: join(dir, `linux_amd64/terraform-provider-${name}_v${version}`) }))
      .find(({ binary }) => existsSync(binary));
  if (!find()) {
    const [folder, wanted] = [join(tools, `${name}-${version}`), `terraform-provider-${name}=${version}`];
    execFileSync("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", wanted], { stdio: "inherit" });
  }
  return find();
}
