/** Asks Terraform and the facade about one generated case, and sets their answers side by side. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { open, ROOT } from "../../support/fixture";
import { scratchFolder, writeFiles } from "../../support/scratch";
import { errorsOf, terraform, terraformInit } from "../../support/terraform";

const ACTIONS = { delete: "destroy", remove: "forget" };

/** Deploys the base and plans the present version. Gives its `changes`, or the `refusal` of the plan. */
function plan({ base, present, hidden }) {
  const dir = scratchFolder({ ...base, "hidden.auto.tfvars.json": JSON.stringify(hidden) });
  const run = (...args) => {
    const init = terraformInit(dir);
    return init.status === 0 ? terraform(dir, [...args, "-json", "-lock=false"]) : init;
  };
  const refusal = (stage, result) => {
    const [error] = errorsOf(result);
    if (!error) throw new Error(`Terraform failed without a diagnostic: ${result.stderr}`);
    return { refusal: `${stage}: ${error.summary.replace(/:.*/s, "")}` };
  };
  const applied = run("apply", "-auto-approve");
  if (applied.status !== 0) return refusal("base", applied);
  for (const name of Object.keys(base)) rmSync(join(dir, name));
  writeFiles(dir, present);
  const planned = run("plan");
  if (planned.status !== 0) return refusal("plan", planned);
  const changes = planned.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ type, change }) => type === "planned_change" && change.action !== "read")
    .map(({ change: { resource, previous_resource, action, importing } }) => ({
      address: resource.addr,
      action: importing ? "import" : (ACTIONS[action] ?? action),
      from: previous_resource?.addr,
    }));
  return { changes };
}

/** `TFSTRATA_PLANS` names a folder that keeps Terraform's answers, so that a second run takes seconds. */
export function askTerraform(versions) {
  const folder = process.env.TFSTRATA_PLANS;
  if (!folder) return plan(versions);
  const name = `${createHash("sha256").update(JSON.stringify(versions)).digest("hex")}.json`;
  if (!existsSync(join(folder, name))) writeFiles(folder, { [name]: JSON.stringify(plan(versions)) });
  return JSON.parse(readFileSync(join(folder, name), "utf8"));
}

export function askOurselves({ base, present }) {
  return open(present, { base }).workspace.changes.in(ROOT)[0].changes;
}

const lineOf = ({ action, address, from }) => `${action} ${address}${from ? ` from ${from}` : ""}`;
const withoutKeys = (address) => address.replace(/\[[^\]]*\]/g, "");

/**
 * `equal` are the certain predictions that Terraform plans. A "perhaps" is never among them: it is `happened` or
 * `didNot`, and excuses what Terraform plans for its block. All else is `wrong`.
 */
export function compare(ours, theirs) {
  const planned = new Set(theirs.map(lineOf));
  const certain = new Set(ours.filter((change) => change.certain).map(lineOf));
  const doubted = ours.filter((change) => !change.certain);
  const rest = theirs.filter((change) => !certain.has(lineOf(change)));
  const happens = (doubt) => rest.some((change) => change.action === doubt.action && isAbout(doubt, change));
  const isExcused = (change) => doubted.some((doubt) => isAbout(doubt, change) && allows(doubt, change));
  return {
    equal: [...certain].filter((line) => planned.has(line)),
    happened: doubted.filter(happens).map(lineOf),
    didNot: doubted.filter((doubt) => !happens(doubt)).map(lineOf),
    wrong: [
      ...[...certain].filter((line) => !planned.has(line)).map((line) => `only ours: ${line}`),
      ...rest.filter((change) => !isExcused(change)).map((change) => `only Terraform's: ${lineOf(change)}`),
    ],
  };
}

/** Our address lacks the keys that are out of sight, and has the others. */
function isAbout({ address: ours }, { address: theirs }) {
  const parts = theirs.split(".");
  return (
    withoutKeys(ours) === withoutKeys(theirs) &&
    ours.split(".").every((part, at) => !part.includes("[") || part === parts[at])
  );
}

/** A "perhaps" must be at least as grave as what happens. */
function allows(doubt, { action }) {
  const gravity = (each) => ({ move: 0, update: 1, create: 1, import: 1 })[each] ?? 2;
  return gravity(doubt.action) >= gravity(action);
}
