/** Picks the findings that matter for a rollout, without those that a team has switched off or silenced. */
import type { Finding, Findings } from "../../layers/rollout/findings";
import type { Location } from "../../layers/rollout/shape";
import { hiddenDependency } from "../../rules/advice/hidden-dependency";
import { notReady } from "../../rules/advice/not-ready";
import { invalidSettings } from "../../rules/file-rules";
import { ruleInfoOf } from "../../rules/index";
import type { Place } from "../../text/lines";
import type { Project } from "../project";

export function findingsUnder(
  project: Project,
  rootDir: string,
  environment: string | undefined,
  locationOf: (place: Place) => Location,
): Findings {
  const found = [
    ...project
      .dirsUnder(rootDir)
      .flatMap((dir) => project.findingsIn(dir, [rootDir], false))
      .filter(({ isForOtherCallers }) => !isForOtherCallers)
      .filter(({ environments }) => !environment || !environments || environments.includes(environment)),
    ...project.varFileFindingsFor(rootDir),
  ].map(
    ({ code, severity, message, place, related }): Finding => ({
      code,
      severity,
      message,
      ...locationOf(place),
      related: related.map((note) => locationOf(note.place)),
    }),
  );
  const distinct = [...new Map(found.map((each) => [`${each.file}:${each.line} ${each.message}`, each])).values()];
  const missingOrders = distinct.filter(({ code }) => code === hiddenDependency.code || code === notReady.code);
  return {
    // By the rule's own severity, since a team may raise advice to an error that Terraform does not share.
    errors: distinct.filter(({ code }) => ruleInfoOf(code)?.severity === "error" && code !== invalidSettings.code),
    missingOrders: missingOrders.sort((a, b) => Number(a.severity === "info") - Number(b.severity === "info")),
  };
}
