/** Which files of a folder make up its module. */

export type Dialect = "terraform" | "opentofu";

const CONFIGURATION = /^[^.].*\.(?:tf|tofu)(?:\.json)?$/;
const TOFU = /\.tofu(?:\.json)?$/;

export function isConfigurationFile(name: string): boolean {
  return CONFIGURATION.test(name);
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

export function holdsOnlyTofu(names: readonly string[]): boolean {
  const files = names.filter(isConfigurationFile);
  return files.length > 0 && files.every((name) => TOFU.test(name));
}

/** For a new file. One `.tf` file among only `.tofu` files would make the module Terraform's, which skips those. */
export function extensionOf({ paths }: { readonly paths: readonly string[] }): string {
  return paths.length > 0 && paths.every((path) => TOFU.test(path)) ? ".tofu" : ".tf";
}

/** The name that a file from elsewhere takes in a module, where `x.tofu` would hide `x.tf`. */
export function nameAmong(module: { readonly paths: readonly string[] }, name: string): string {
  const stem = name.replace(/\.(?:tf|tofu)$/, "");
  const names = [`${stem}.tf`, `${stem}.tofu`];
  return names.find((each) => module.paths.some((path) => path.endsWith(`/${each}`))) ?? stem + extensionOf(module);
}

export function programOf({ dialect }: { readonly dialect: Dialect }): string {
  return dialect === "opentofu" ? "tofu" : "terraform";
}

/** In the order in which they are read. For OpenTofu, `x.tofu` takes the place of `x.tf`. */
export function moduleFilesAmong(names: readonly string[], dialect: Dialect): string[] {
  const files = names.filter(isConfigurationFile).sort();
  if (dialect === "terraform") return files.filter((name) => !TOFU.test(name));
  const replaced = new Set(
    files.filter((name) => TOFU.test(name)).map((name) => name.replace(TOFU, (ending) => ending.replace("tofu", "tf"))),
  );
  return files.filter((name) => !replaced.has(name));
}

export function isTestFile(name: string): boolean {
  return /\.(?:tftest|tofutest)\.(?:hcl|json)$/.test(name);
}

/** Mock data that a test's `mock_provider` loads. */
export function isMockFile(name: string): boolean {
  return /\.tfmock\.(?:hcl|json)$/.test(name);
}

export function isVarFile(name: string): boolean {
  return /\.tfvars(?:\.json)?$/.test(name);
}

/** The variable files that Terraform reads unasked, the winning one last. */
export function autoLoadedAmong(names: readonly string[]): string[] {
  const defaults = ["terraform.tfvars", "terraform.tfvars.json"].filter((name) => names.includes(name));
  return [...defaults, ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort()];
}

export const LOCK_FILE = ".terraform.lock.hcl";

/** The files in which a version manager looks up the release, each with the pattern that finds it there. */
export function pinsOf(dialect: Dialect): (readonly [name: string, pattern: RegExp])[] {
  return [
    [`.${dialect}-version`, /^\s*([^\s#]+)/m],
    [".tool-versions", new RegExp(`^${dialect}[ \\t]+(\\S+)`, "m")],
  ];
}
