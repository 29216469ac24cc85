/** Steps before the whole apply, which a README or a script near the root prescribes. */
import { posix } from "node:path";
import type { Node } from "../../graph/graph";
import { type Message, say } from "../../messages/say";
import { AS_DATA, query } from "../../query/query";
import { ancestorsOf } from "../../text/paths";
import type { Root } from "../rule";

const FILES = [
  "README.md",
  "Makefile",
  "justfile",
  "Taskfile.yml",
  "bootstrap.sh",
  "deploy.sh",
  "install.sh",
  "setup.sh",
];
const MOST_FOLDERS = 4;
const TARGET = /-target[= ]["']?([\p{ID_Continue}.-]+)/gu;

export function targetsIn(text: string): string[] {
  return [...text.matchAll(TARGET)].map(([, target = ""]) => target);
}

/** A step that targets one of `firsts` and not `later`. */
export function noteOnTargetedStep(root: Root, firsts: readonly Node[], later: Node): Message | undefined {
  for (const { file, text } of instructionsOf(root))
    for (const target of targetsIn(text)) {
      const covers = ({ address }: Node): boolean => `${address}.`.startsWith(`${target}.`);
      if (firsts.some(covers) && !covers(later)) return say("first-step.targeted", { file, target });
    }
  // Other scripts may be for any root, so there a command must name the very resource.
  for (const { file, targets } of targetedCommandsOf(root)) {
    const first = firsts.find(({ address }) => targets.includes(address));
    if (first && !targets.includes(later.address)) return say("first-step.targeted", { file, target: first.address });
  }
  return undefined;
}

const targetedCommandsOf = query(({ graph }: Root) => graph.root.module.folder.targetedCommands(), AS_DATA);

/** The file that has a command with these words, and the value after them. */
export function fileWithCommand(root: Root, words: string, value: string): string | undefined {
  const takesValue = (line: string): boolean =>
    !!line
      .split(words)[1]
      ?.split(/[^\w.-]+/)
      .includes(value);
  return instructionsOf(root).find(({ text }) =>
    text
      .replace(/\\\r?\n/g, " ")
      .split("\n")
      .some(takesValue),
  )?.file;
}

const instructionsOf = query(
  ({ dir, plan }: Root) =>
    ancestorsOf(dir)
      .slice(0, MOST_FOLDERS)
      .flatMap((folder) => FILES.map((name) => posix.join(folder, name)))
      .flatMap((path) => {
        const text = plan.inputs.readFile(path);
        return text === undefined ? [] : { file: posix.relative(dir, path), text };
      }),
  AS_DATA,
);
