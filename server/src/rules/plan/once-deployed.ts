/** With a base, an error means that the change to the deployed stack fails. There, most values are known already. */
import type { Answer } from "../../catalog/replacement-rules";
import { isKnownOnceDeployed } from "../../changes/known-at-plan";
import { type Message, say, sentences } from "../../messages/say";
import { stepsOf } from "../../values/domain/trail";
import type { Trail } from "../../values/domain/value";
import { answerIn } from "../all-environments";
import type { Report, Root } from "../rule";
import type { Refused } from "./refusals";

/** A deployed stack knows such a value, unlike that of `timestamp()`. */
const AWAITS_CREATION = ["trail.created-later", "trail.deferred.module", "trail.deferred.pending"];

/** Without a base, nothing tells whether the stack is deployed. */
export function noteOnFreshPlan({ base }: Root, trail: Trail | undefined): Message | undefined {
  const awaitsCreation = !!trail && stepsOf(trail).some(({ says }) => AWAITS_CREATION.includes(says));
  return !base && awaitsCreation ? say("unknown.fresh") : undefined;
}

export function onDeployedStack(report: Report, isKnown: Answer): Report {
  if (isKnown === "no") return report;
  const lead = say(isKnown === "yes" ? "unknown.only-fresh" : "unknown.perhaps-deployed");
  return { ...report, severity: isKnown === "yes" ? "info" : "warning", message: sentences(lead, report.message) };
}

export function areKeysKnownOnceDeployed(root: Root, { use, declaration, attribute }: Refused): Answer {
  return answerIn(root, (asked) =>
    isKnownOnceDeployed(asked, use, (module) => {
      const { members, refusal } = module.expansionOf(declaration);
      return refusal?.reason === "unknown" ? "unknown" : members ? [] : [module.valueOf(attribute.value)];
    }),
  );
}
