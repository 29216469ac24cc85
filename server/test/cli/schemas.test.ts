/** `tfstrata schemas` and its request, with real Terraform. The random provider stands in for a private one. */
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startServer, tfstrata } from "../support/built";
import { scratchFolder, writeFiles } from "../support/scratch";
import { hasTerraform, terraform, tools } from "../support/terraform";

const MAIN = `terraform {
  required_providers {
    random = { source = "tf.example.com/acme/random" }
  }
  backend "consul" {}
}
resource "random_pet" "a" {
  prefix = timestamp()
}
resource "terraform_data" "b" {
  count = length(random_pet.a.prefix)
}
`;

/** A root whose backend was never initialised, and the environment in which the command finds Terraform. */
function initialised() {
  const top = scratchFolder({ "app/main.tf": MAIN });
  mkdirSync(join(top, "plugins/tf.example.com/acme/random/3.9.0"), { recursive: true });
  symlinkSync(
    join(tools, "terraform/plugins/registry.terraform.io/hashicorp/random/3.9.0/linux_amd64"),
    join(top, "plugins/tf.example.com/acme/random/3.9.0/linux_amd64"),
  );
  expect(terraform(join(top, "app"), ["init", "-backend=false", `-plugin-dir=${top}/plugins`]).stderr).toBe("");
  const env = { PATH: join(tools, "terraform/bin"), HOME: top, TFSTRATA_CACHE: scratchFolder() };
  return { top, env };
}

const lacksSchema = (dir, env) => tfstrata(dir, ["check"], env).stdout.includes("no schema");

describe.skipIf(!hasTerraform)("with Terraform", () => {
  test("the cache serves every root that locks the version, also on workers", () => {
    const { top, env } = initialised();
    const [main, lock] = ["main.tf", ".terraform.lock.hcl"].map((name) => readFileSync(join(top, "app", name), "utf8"));
    for (const name of "abcdefgh")
      writeFiles(top, { [`${name}/main.tf`]: main, [`${name}/.terraform.lock.hcl`]: lock });
    expect(lacksSchema(top, env)).toBe(true);
    expect(tfstrata(top, ["schemas", "app"], env)).toMatchObject({
      status: 0,
      stdout: `Kept acme/random 3.9.0 in ${env.TFSTRATA_CACHE}/schemas/acme+random@3.9.0.txt\n`,
    });
    expect(tfstrata(top, ["check"], env).stdout.match(/count-unknown/g).length).toBeGreaterThanOrEqual(9);
    expect(readdirSync(join(top, "app/.terraform")).filter((name) => name.startsWith("tfstrata"))).toEqual([]);
  });

  test("a file serves where the settings name it, and no other file is written over", () => {
    const { top, env } = initialised();
    expect(tfstrata(top, ["schemas", "app", "--output", "ci/schemas.txt"], env).status).toBe(0);
    expect(lacksSchema(top, env)).toBe(true);
    writeFiles(top, { ".tfstrata.json": '{ "schemaFiles": ["ci/schemas.txt"] }' });
    expect(lacksSchema(top, env)).toBe(false);
    expect(tfstrata(top, ["schemas", "app", "--output", "app/main.tf"], env)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("stays as it is"),
    });
  });

  test("what is missing is told", () => {
    const { top, env } = initialised();
    const toldFor = (args, more = {}) => tfstrata(top, ["schemas", ...args], { ...env, ...more }).stderr;
    expect(toldFor(["plugins"])).toContain("Run terraform init");
    expect(toldFor(["app"], { PATH: top })).toContain("terraform is not on the PATH");
    const lock = readFileSync(join(top, "app/.terraform.lock.hcl"), "utf8");
    writeFiles(top, { "app/.terraform.lock.hcl": lock.replace("3.9.0", "3.8.0") });
    expect(toldFor(["app"])).toMatch(/terraform could not read the schemas\. It says: Error: .*3\.8\.0/);
  });

  test("the editor asks only in a trusted workspace, and follows the answer", async () => {
    const { top, env } = initialised();
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const server = await startServer(top, { initializationOptions: { tfstrata: { isTrusted: false } } });
    const ask = () => server.connection.sendRequest("tfstrata/schemas", { uri: server.uriOf("app/main.tf") });
    expect(await ask()).toEqual({ refusal: expect.stringContaining("trusted workspace") });
    expect(readdirSync(env.TFSTRATA_CACHE)).toEqual([]);
    await server.connection.sendNotification("workspace/didChangeConfiguration", { settings: { tfstrata: {} } });
    expect(await ask()).toEqual({ summary: expect.stringContaining("acme/random 3.9.0") });
    const codes = () => server.diagnosticsIn("app/main.tf")?.map(({ code }) => code);
    await expect.poll(codes, { timeout: 20_000 }).toContain("count-unknown");
  });
});
