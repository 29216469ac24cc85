/** Tells a file for `-backend-config` from other files, by its name or by what it sets. */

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
const SETS_STATE_KEY = new RegExp(String.raw`^[ \t]*(?:(?:${STATE_KEYS.join("|")})\s*=\s*"|workspaces\s*=?\s*\{)`, "m");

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
