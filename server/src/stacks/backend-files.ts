/** Tells a file for `-backend-config` from other files, and which environment it is meant for. */
import { otherEnvironmentIn, STAGE_NAMES, wordsOf } from "./environment";

const BACKEND_FILE =
  /\.(?:tf)?backend$|backend[^/]*\.(?:hcl|conf|config|tfvars)$|backends?[^/]*\/[^/]*\.(?:hcl|conf|config|tfvars)$/;
const STATE_KEYS = [
  "bucket",
  "key",
  "prefix",
  "storage_account_name",
  "container_name",
  "address",
  "organization",
  "workspaces",
];
const SETS_STATE_KEY = new RegExp(
  String.raw`^[ \t\uFEFF]*(?:(?:${STATE_KEYS.join("|")})\s*=\s*"|workspaces\s*=?\s*\{)`,
  "m",
);

/** By its name and those of the folders just above it. */
export function isBackendFile(path: string): boolean {
  return BACKEND_FILE.test(path) && !/example|sample|(?:Dockerfile|\.env)\.backend$/.test(path);
}

/** An argument of a backend that says where the state lies. */
export function isStateKey(name: string): boolean {
  return STATE_KEYS.includes(name);
}

/** Takes whatever reading a file gave. */
export function namesAState(text: unknown): text is string {
  return typeof text === "string" && SETS_STATE_KEY.test(text);
}

/** As in `prod` for `prod.s3.tfbackend`, `backend-prod.hcl` and `envs/prod/backend.conf`. */
export function labelOf(path: string): string {
  const isPlain = (word: string): boolean =>
    /^(?:(?:tf)?backends?|envs?|environments|config|conf|hcl|tfvars|s3|gcs|azurerm|remote)$/.test(word);
  return path
    .split(/[-_./]/)
    .filter((word) => !isPlain(word))
    .join("-");
}

/**
 * The one among a root's backend files that is meant for an environment. Nothing in doubt, since a wrong one gives it
 * the state of another. `names` are those of all environments.
 */
export function backendFileFor(
  name: string | undefined,
  names: readonly string[],
  paths: readonly string[],
): string | undefined {
  const sole = (some: readonly string[]): string | undefined => (some.length === 1 ? some[0] : undefined);
  if (name === undefined) return sole(paths);
  const own = wordsOf(name);
  const mayBeOwn = (path: string): boolean =>
    (paths.length === 1 || wordsOf(path).includes(own)) &&
    otherEnvironmentIn(path, name, [...names, ...STAGE_NAMES]) === undefined;
  return sole(paths.filter((path) => wordsOf(labelOf(path)) === own)) ?? sole(paths.filter(mayBeOwn));
}
