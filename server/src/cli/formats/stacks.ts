import colours from "picocolors";
import { describeLink } from "../../features/link-words";
import { type Message, say, sentences } from "../../messages/say";
import type { MappedLink, StackMap } from "../../stacks/stack-map";
import { groupedBy } from "../../text/groups";
import type { Place } from "../../text/lines";
import { lineOf, printable, shownPath } from "../terminal";

const MOST_UNRESOLVED = 10;

export function stacksAsJson({ stacks, links, unresolved, order, goneDirs }: StackMap): string {
  const located = ({ path, range }: Place): object => ({ file: shownPath(path), line: range.start.line + 1 });
  const json = {
    stacks: stacks.map(({ dir, environments }) => ({ id: shownPath(dir), environments })),
    links: links.map(({ from, to, kind, outputs, place, isInferred }) => ({
      ...{ from: shownPath(from), to: shownPath(to), kind, outputs },
      ...located(place),
      inferred: isInferred || undefined,
    })),
    order: order.map((step) => step.map(shownPath)),
    unresolved: unresolved.map(({ from, address, place }) => ({ from: shownPath(from), address, ...located(place) })),
    goneRoots: goneDirs?.map(shownPath),
  };
  return `${JSON.stringify(json, undefined, 2)}\n`;
}

export function stacksAsText(map: StackMap): string {
  const { stacks, links, unresolved, order } = map;
  const environments = new Map(stacks.map((stack) => [stack.dir, stack.environments]));
  const linksFrom = groupedBy(links, ({ from }) => from);
  const steps = order.flatMap((dirs, at) => [
    colours.bold(say("stacks.step", { number: at + 1 })),
    ...dirs.flatMap((dir) => {
      const names = environments.get(dir) ?? [];
      const where = names.length > 0 ? `  ${colours.dim(printable(names.join(", ")))}` : "";
      return [
        `  ${printable(shownPath(dir))}${where}`,
        ...(linksFrom.get(dir) ?? []).map((link) => `      ${printable(lineFor(link))}`),
      ];
    }),
    "",
  ]);
  const places = [...new Set(unresolved.map(({ address, place }) => printable(`  ${lineOf(place)}: ${address}`)))];
  const lost = places.slice(0, MOST_UNRESOLVED);
  const more = places.length - lost.length;
  const summary = sentences(
    say("stacks.summary", { stacks: stacks.length, links: links.length }),
    links.some(({ isOnCycle }) => isOnCycle) && say("stacks.has-cycle"),
    lost.length > 0 && say("stacks.unresolved", { count: unresolved.length }),
  );
  const rest = more > 0 ? [`  ${say("stacks.more", { count: more })}`] : [];
  return `${[...steps, summary, ...lost, ...rest, ...notesOnGone(map).map(printable)].join("\n")}\n`;
}

export function notesOnGone({ goneDirs = [] }: StackMap): Message[] {
  return goneDirs.map((dir) => say("changes.gone-root", { root: shownPath(dir) }));
}

function lineFor(link: MappedLink): string {
  return describeLink(link, shownPath(link.to));
}
