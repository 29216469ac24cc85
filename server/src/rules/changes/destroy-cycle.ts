import { isStep, type Step, type Vertex, type Wait } from "../../changes/apply-order";
import type { Change } from "../../changes/change";
import { type DestroyCycle, destroyCyclesAmong, type Loop, stepsOn } from "../../changes/destroy-cycles";
import { predictionOf } from "../../changes/predict";
import { reaches } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import type { Note, Report, Root, RootRule } from "../rule";
import { isSureWhereDeployed, markOf, severityOfRefusal } from "./losses";

const MOST_PUT_OFF = 5;

export const destroyCycle: RootRule = {
  code: "destroy-cycle",
  severity: "error",
  summary: say("destroy-cycle.summary"),
  scope: "root",

  check(root) {
    const changes = (root.base && predictionOf(root)?.changes) ?? [];
    const possible = destroyCyclesAmong(root.graph, changes);
    const sure = changes.filter(isSureWhereDeployed);
    // A short loop through a guess must not hide a longer one that is certain.
    const better = possible.length > 0 && sure.length < changes.length ? destroyCyclesAmong(root.graph, sure) : [];
    return (better.length > 0 ? better : possible).map((cycle) => reportOn(root, cycle));
  },
};

function reportOn(root: Root, cycle: DestroyCycle): Report {
  const { loop } = cycle;
  const steps = stepsOn(loop);
  const changes = steps.map(changeOf);
  const unseen = steps.flatMap(({ order }) => (order?.createdFirstBy ? [] : (order?.unseenDependent ?? [])))[0];
  const severity = severityOfRefusal(changes);
  const isCertain = severity === "error" && !unseen;
  const { dependency, dependent } = knotOf(loop);
  const addresses = listed([...new Set(changes.map(({ address }) => address))]);
  const values = { dependency: changeOf(dependency).address, dependent: changeOf(dependent).address };
  const kept = toPutOff(root, cycle);
  return {
    ...markOf(root, [changeOf(dependency)]),
    severity: severity === "error" && unseen ? "warning" : severity,
    message: sentences(
      say(isCertain ? "destroy-cycle.sure" : "destroy-cycle.perhaps", { addresses }),
      say(`destroy-cycle.because.${causeOf(loop)}`, values),
      changes.find(({ doubt }) => doubt)?.doubt ?? (unseen && say("destroy-cycle.unseen", { call: unseen.address })),
      say("destroy-cycle.two-applies", { kept: listed(kept), count: kept.length }),
    ),
    related: notesOn(loop),
  };
}

function changeOf({ changes }: Step): Change {
  return changes.find(({ certain }) => certain) ?? changes[0];
}

/** The destruction to put off, and what depended on it. Once that has changed, the state no longer ties the two. */
function knotOf(loop: Loop): { dependency: Step; dependent: Step } {
  const ties = loop.flatMap(({ from, to, why }) => {
    if (why !== "dependent" && why !== "dependency") return [];
    const [dependency, dependent] = (why === "dependent" ? [from, to] : [to, from]) as [Step, Step];
    return dependency.does === "destroy" ? { dependency, dependent } : [];
  });
  const [first, ...rest] = stepsOn(loop) as [Step, ...Step[]];
  return (
    ties.find(({ dependency, dependent }) => dependent.order?.createdFirstBy && !dependency.order?.createdFirstBy) ??
    ties.find(({ dependency, dependent }) => !stillDepends(dependent, dependency)) ??
    ties[0] ?? { dependency: first, dependent: rest.at(-1) ?? first }
  );
}

/** A tangle may hold several loops, and the first apply must be free of them all. */
function toPutOff({ graph }: Root, cycle: DestroyCycle): string[] {
  const blocks: string[] = [];
  let { changes } = cycle;
  for (let loop: Loop | undefined = cycle.loop; loop && blocks.length < MOST_PUT_OFF; ) {
    const { block, changes: own } = knotOf(loop).dependency;
    blocks.push(block);
    changes = changes.filter((each) => !own.includes(each));
    loop = destroyCyclesAmong(graph, changes)[0]?.loop;
  }
  return [...new Set(blocks)];
}

function stillDepends(dependent: Step, dependency: Step): boolean {
  const [from, to] = [dependent, dependency].map((step) => changeOf(step).after?.node);
  return !!from && !!to && reaches(from, to);
}

function causeOf(loop: Loop): "provider" | "created-first" | "reversed" {
  if (loop.some(({ why }) => why === "provider")) return "provider";
  return loop.some(({ why }) => why === "created-first") ? "created-first" : "reversed";
}

/** One for each wait of a step or a provider. The locals, variables and outputs between them are passed over. */
function notesOn(loop: Loop): Note[] {
  const told = loop.filter(({ from }) => isStep(from) || from.kind === "provider");
  return told.map((wait, at) => ({
    span: isStep(wait.from) ? changeOf(wait.from).span : wait.from.declaration.block.header,
    message: sentences(
      say("destroy-cycle.waits", {
        first: nameOf(wait.from),
        second: nameOf((told[(at + 1) % told.length] as Wait).from),
      }),
      reasonFor(wait),
    ),
  }));
}

function nameOf(vertex: Vertex): Message {
  if (!isStep(vertex)) return say("destroy-cycle.step.configure", { address: vertex.address });
  const { action, address } = changeOf(vertex);
  return say(`destroy-cycle.step.${action === "forget" ? action : vertex.does}`, { address });
}

function reasonFor({ from, to, why }: Wait): Message | undefined {
  if (!isStep(from) || !isStep(to)) return undefined;
  const [ours, theirs] = [changeOf(from).address, changeOf(to).address];
  if (why === "dependent") return say("destroy-cycle.why.depends", { dependent: theirs, dependency: ours });
  if (why === "dependency") return say("destroy-cycle.why.depends", { dependent: ours, dependency: theirs });
  if (why === "replacement") return say("destroy-cycle.why.destroyed-first");
  return say("destroy-cycle.why.created-first", { source: from.order?.createdFirstBy?.address ?? ours });
}
