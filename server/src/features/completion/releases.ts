/** The parts of the language that only some releases, or only called modules, may have. */
import type { Dialect } from "../../module/files";
import { SINCE } from "../../resolve/versions";
import { supportIn } from "../../rules/releases";
import type { Header } from "../provider-blocks";
import type { Site } from "./site";

interface Limits extends Partial<Record<Dialect, string>> {
  /** Those that refuse it in a root module. */
  readonly notInRoot?: readonly Dialect[];
}

const EPHEMERAL = { terraform: "1.10.0", opentofu: "1.11.0" };
const DEPRECATED = { terraform: "1.15.0", opentofu: "1.10.0" };
const FIRST_TOFU = "1.6.0";

/** By the type of a block and a name in it: the first release of each dialect that has it. */
const LIMITS: Readonly<Record<string, Limits>> = {
  ".moved": { terraform: SINCE.moved, opentofu: FIRST_TOFU },
  ".import": { terraform: SINCE.import, opentofu: FIRST_TOFU },
  ".check": { terraform: "1.5.0", opentofu: FIRST_TOFU },
  ".removed": { terraform: SINCE.removed, opentofu: "1.7.0" },
  ".ephemeral": EPHEMERAL,
  "variable.ephemeral": EPHEMERAL,
  "variable.const": { terraform: "1.15.0" },
  "variable.deprecated": DEPRECATED,
  "output.ephemeral": { ...EPHEMERAL, notInRoot: ["terraform", "opentofu"] },
  "output.type": { terraform: "1.15.0" },
  "output.deprecated": { ...DEPRECATED, notInRoot: ["terraform"] },
  "import.identity": { terraform: "1.12.0" },
  "terraform.encryption": { opentofu: "1.7.0" },
  "lifecycle.enabled": { opentofu: "1.11.0" },
  "module.lifecycle": { opentofu: "1.11.0" },
};

/** Without a site, the file is the first of its folder, and counts as Terraform's. */
export function isAccepted(blocks: readonly Header[], name: string, site: Site | undefined): boolean {
  const limits = LIMITS[`${blocks.at(-1)?.type ?? ""}.${name}`];
  if (!limits) return true;
  const dialect = site?.use.module.dialect ?? "terraform";
  const since = limits[dialect];
  if (!since || !site) return since !== undefined;
  const top = site.root.graph.root;
  return !(site.use === top && limits.notInRoot?.includes(dialect)) && supportIn(site.root, since) !== "none";
}
