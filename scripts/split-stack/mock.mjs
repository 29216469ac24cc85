/** Real Terraform against moto, a mock of AWS, in a network namespace that holds nothing else. */
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

const MOCK = "http://127.0.0.1:5000";
const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");

if (!process.env.IN_EMPTY_NETWORK) {
  // S3 Control puts the account's number before the host's name, so that name must lead to the mock too.
  const hosts = 'hosts=$(mktemp) && echo "127.0.0.1 localhost 123456789012.localhost" >"$hosts"';
  const prepare = `ip link set lo up && ${hosts} && mount --bind "$hosts" /etc/hosts && rm "$hosts" && exec "$@"`;
  const inside = ["-rnmpf", "--kill-child", "sh", "-c", prepare, "sh", process.execPath, ...process.argv.slice(1)];
  const { status } = spawnSync("unshare", inside, { stdio: "inherit", env: { ...process.env, IN_EMPTY_NETWORK: "1" } });
  process.exit(status ?? 1);
}

export const scratch = mkdtempSync(join(tmpdir(), "split-stack-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const mirror = `filesystem_mirror { path = ${JSON.stringify(join(tools, "terraform/plugins"))} }`;
writeFileSync(join(scratch, "cli.tfrc"), `provider_installation {\n  ${mirror}\n}\n`);
const env = {
  PATH: `${join(tools, "terraform/bin")}:${process.env.PATH}`,
  HOME: scratch,
  TF_CLI_CONFIG_FILE: join(scratch, "cli.tfrc"),
  CHECKPOINT_DISABLE: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_ENDPOINT_URL: MOCK,
  AWS_ENDPOINT_URL_S3_CONTROL: "http://localhost:5000",
  AWS_MAX_ATTEMPTS: "1",
  AWS_ACCESS_KEY_ID: "offline",
  AWS_SECRET_ACCESS_KEY: "offline",
  AWS_REGION: "us-east-1",
};

/** The mock ends with this process, which is the first of its namespace. */
export async function startMock() {
  spawn(join(tools, "mock/bin/moto_server"), ["-H", "127.0.0.1", "-p", "5000"], { env, stdio: "ignore" }).unref();
  for (let tries = 0; tries < 600; tries++) {
    if (await fetch(`${MOCK}/moto-api/`).catch(() => undefined)) return;
    await setTimeout(200);
  }
  throw new Error("The mock did not start. Run .ci/install-tools mock.");
}

export async function resetMock() {
  await fetch(`${MOCK}/moto-api/reset`, { method: "POST", headers: { connection: "close" } });
}

/** The mock tells its services apart by the signature, which it does not check. Nothing where it has no such thing. */
export async function askMock(service, path, method = "GET") {
  const authorization = `AWS4-HMAC-SHA256 Credential=offline/20260101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=0`;
  const response = await fetch(MOCK + path, { method, headers: { authorization, connection: "close" } });
  return response.ok ? response.text() : undefined;
}

/** Runs a line as a shell would, and answers yes where it asks. Returns what it prints, without colours. */
export function shell(cwd, line) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", line], { cwd, env, input: "yes\n", encoding: "utf8" });
  if (status !== 0) throw new Error(`${line} failed with ${status}:\n${stdout}${stderr}`);
  return stripVTControlCharacters(stdout);
}
