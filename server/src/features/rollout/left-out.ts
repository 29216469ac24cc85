/** The stacks that a pipeline for a whole folder must not apply, each with the reason. */
import { posix } from "node:path";
import { type Message, say } from "../../messages/say";
import { keepsState } from "../../module/module";
import { otherEnvironmentIn, STAGE_NAMES, wordsOf } from "../../stacks/environment";
import type { StackMap } from "../../stacks/stack-map";
import { commonAncestorOf } from "../../text/paths";
import type { Project } from "../project";

const HOLDS_NO_DEPLOYMENT = /^_?(?:modules?|examples?|tests|fixtures)$/;

const SPELLINGS = [
  ["dev", "development"],
  ["stage", "staging", "stg"],
  ["prod", "prd", "production"],
];

/** Other units include its file, and it has nothing of its own to deploy. */
export function isOnlyIncluded(project: Project, dir: string): boolean {
  if (!project.stacks.unitAt(dir)?.isTemplate) return false;
  return !project
    .moduleAt(dir)
    ?.declarations.values()
    .some(({ kind }) => kind === "resource" || kind === "module");
}

export function leftOutAmong(project: Project, map: StackMap, environment: string | undefined): Map<string, Message> {
  const { stacks } = project;
  const dirs = map.order.flat();
  const top = commonAncestorOf(dirs);
  const declared = dirs.flatMap((dir) => stacks.environmentsOf(dir));
  const paths = dirs.flatMap((dir) => (stacks.unitAt(dir) ? [] : posix.relative(top, dir)));
  const names = [...new Set([...(environment === undefined ? [] : otherStages(environment, paths)), ...declared])];

  function ofRoot(dir: string): Message | undefined {
    const path = posix.relative(top, dir);
    const module = project.moduleAt(dir);
    const isDeployed = (module && keepsState(module)) || map.links.some(({ to }) => to === dir);
    if (!isDeployed && path.split("/").some((folder) => HOLDS_NO_DEPLOYMENT.test(folder)))
      return say("rollout.left-out.module");
    if (environment === undefined || stacks.environmentsOf(dir).length > 0) return undefined;
    const name = otherEnvironmentIn(path, environment, names);
    return name === undefined ? undefined : say("rollout.left-out.other-environment", { name });
  }

  const reasons = new Map<string, Message>();
  const withDependencies = new Set<string>();
  for (const dir of dirs) {
    const unit = stacks.unitAt(dir);
    const reason = !unit
      ? ofRoot(dir)
      : isOnlyIncluded(project, dir)
        ? say("rollout.left-out.template")
        : unit.exclusion && say("rollout.left-out.excluded");
    if (reason) reasons.set(dir, reason);
    if (unit?.exclusion === "with-dependencies") withDependencies.add(dir);
  }
  for (const dir of withDependencies)
    for (const { to } of map.links.filter(({ from, to }) => from === dir && dirs.includes(to))) {
      withDependencies.add(to);
      reasons.set(to, say("rollout.left-out.excluded"));
    }
  return reasons;
}

/** `envs/production` belongs to `prod`, unless another root is named `prod` and so sets the two apart. */
function otherStages(environment: string, paths: readonly string[]): readonly string[] {
  const isSpeltOut = paths.some((path) => wordsOf(path).includes(wordsOf(environment)));
  const alike = isSpeltOut ? undefined : SPELLINGS.find((each) => each.includes(environment.toLowerCase()));
  return STAGE_NAMES.filter((name) => !alike?.includes(name));
}
