/** What is wrong between stacks. An inferred link raises nothing. */

import { posix } from "node:path";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import type { RuleInfo } from "../rules/rule";
import { stackCycle, stackOutputMissing } from "../rules/stacks/between-stacks";
import { isNamed, OTHER_WORKSPACES } from "../stacks/environment";
import type { Link as AnyLink, LinkKind } from "../stacks/stack-read";
import { groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import { nearestTo } from "../text/nearest";
import { commonAncestorOf, nameBelow } from "../text/paths";
import type { Finding } from "./finding";
import type { Links } from "./links";

type Link = AnyLink<Place>;

const MOST_RELATED = 12;
const READS_STATE: ReadonlySet<LinkKind> = new Set(["remote-state", "tfe-outputs"]);

export function linkFindingsOf(links: Links, dir: string): Finding[] {
  const own = links.from(dir).filter(({ to }) => !to.isInferred);
  const all = [
    ...own.flatMap((link) => [...missingOutputsOf(links, link), ...cycleThrough(links, link)]),
    ...removedOutputsOf(links, dir),
  ];
  const names = links.factsOf(dir)?.environments.map(({ name }) => name) ?? [];
  return [...groupedBy(all, ({ code, place }) => JSON.stringify([code, place])).values()].map((alike) => {
    const { environments: _, ...first } = alike[0] as Finding;
    const holding = [...new Set(alike.flatMap(({ environments = names }) => environments))];
    if (holding.length === names.length) return first;
    return {
      ...first,
      environments: holding,
      message: sentences(first.message, say("environments.only-in", { names: listed(holding) })),
    };
  });
}

function findingOf({ code, severity }: RuleInfo, message: Message, place: Place, environment?: string): Finding {
  return {
    code,
    severity,
    message,
    place,
    related: [],
    fixes: [],
    ...(environment !== undefined && { environments: [environment] }),
  };
}

/** From the folder that all of them lie in. */
function namerFor(dirs: readonly string[]): (dir: string) => string {
  const top = commonAncestorOf(dirs);
  return (dir) => nameBelow(top, dir);
}

function missingOutputsOf(links: Links, { from, to, read }: Link): Finding[] {
  const required = read.outputs.filter(({ isRequired }) => isRequired);
  const outputs = required.length > 0 ? links.factsOf(to.dir)?.outputs : undefined;
  const stack = namerFor([from, to.dir])(to.dir);
  return required.flatMap(({ name, at }) => {
    if (!outputs || outputs.includes(name)) return [];
    const meant = nearestTo(name, outputs);
    const advice =
      meant === undefined ? say("stack-output-missing.add", { stack }) : say("spelling.did-you-mean", { meant });
    const message = sentences(say("stack-output-missing.read", { stack, name }), advice);
    return findingOf(stackOutputMissing, message, at, read.environment);
  });
}

function removedOutputsOf(links: Links, dir: string): Finding[] {
  return (links.factsOf(dir)?.removedOutputs ?? []).flatMap(({ name, place, deleted }) => {
    const reads = links
      .to(dir, [name])
      .filter(({ to }) => !to.isInferred)
      .flatMap(({ from, read }) =>
        read.outputs.flatMap((each) => (each.name === name && each.isRequired ? { from, at: each.at } : [])),
      );
    const nameOf = namerFor([dir, ...reads.map(({ from }) => from)]);
    const readers = [...new Set(reads.map(({ from }) => nameOf(from)))];
    if (readers.length === 0) return [];
    const message = say("stack-output-missing.removed", { name, readers: listed(readers), count: readers.length });
    const related = [...new Map(reads.map((each) => [JSON.stringify(each.at), each])).values()]
      .slice(0, MOST_RELATED)
      .map(({ from, at }) => ({ place: at, message: say("stack-output-missing.read-here", { stack: nameOf(from) }) }));
    return { ...findingOf(stackOutputMissing, message, place), deleted, related };
  });
}

/** One stack in one of its deployments, with the way there. */
interface Visit {
  readonly link: Link;
  readonly deployment: string | undefined;
  readonly previous: Visit | undefined;
}

/** Production may read development's state while development reads nothing back, so the search keeps deployments apart. */
function cycleThrough(links: Links, first: Link): Finding[] {
  const isMadeIn = ({ from, read }: Link, deployment: string | undefined): boolean => {
    const named = links.factsOf(from)?.environments ?? [];
    if (read.environment === OTHER_WORKSPACES.name) return !named.some((each) => isNamed(each, deployment));
    const own = named.find(({ name }) => name === read.environment);
    return !own || deployment === undefined || isNamed(own, deployment);
  };
  const visits: Visit[] = first.read.isCertain
    ? [{ link: first, deployment: first.to.deployment ?? first.read.environment, previous: undefined }]
    : [];
  const seen = new Set<string>();
  const found: Finding[] = [];
  for (const visit of visits) {
    const { link, deployment } = visit;
    if (link.to.dir === first.from && isMadeIn(first, deployment)) {
      // All environments may make the first read, while the way back leads to only one of them.
      const back = links.factsOf(first.from)?.environments.find((each) => isNamed(each, link.to.deployment));
      found.push(cycleFindingOf(links, first, visit, first.read.environment ?? back?.name));
      continue;
    }
    if (seen.size === seen.add(`${deployment} ${link.to.dir}`).size) continue;
    for (const next of links.from(link.to.dir))
      if (next.read.isCertain && !next.to.isInferred && isMadeIn(next, deployment))
        visits.push({ link: next, deployment: next.to.deployment ?? deployment, previous: visit });
  }
  return found;
}

function cycleFindingOf(links: Links, first: Link, last: Visit, environment: string | undefined): Finding {
  const way: Link[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) way.unshift(visit.link);
  const nameOf = namerFor(way.map(({ from }) => posix.dirname(from)));
  const stacks = listed(way.map(({ from }) => nameOf(from)));
  const message =
    way.length === 1 ? say("stack-cycle.itself", { stack: stacks }) : say("stack-cycle.message", { stacks });
  const related = way.slice(1, MOST_RELATED).map(({ from, to, read }) => ({
    place: read.at,
    message: say("stack-cycle.step", { from: nameOf(from), to: nameOf(to.dir) }),
  }));
  const finding = { ...findingOf(stackCycle, message, first.read.at, environment), related };
  // Terragrunt refuses a circle at every run. A state that is there already can be read in any order.
  const mayBeDeployed = way.every(({ from, read }) => READS_STATE.has(read.kind) && links.hasLockFile(from));
  return mayBeDeployed && way.length > 1
    ? { ...finding, severity: "info", message: sentences(message, say("stack-cycle.perhaps-deployed")) }
    : finding;
}
