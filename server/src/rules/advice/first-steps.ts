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
const TARGET = /-target[= ]["']?([\w.-]+)/g;

/** A step that targets one of `firsts` and not `later`. */
export function noteOnTargetedStep(root: Root, firsts: readonly Node[], later: Node): Message | undefined {
  for (const { file, text } of instructionsOf(root))
    for (const [, target = ""] of text.matchAll(TARGET)) {
      const covers = ({ address }: Node): boolean => `${address}.`.startsWith(`${target}.`);
      if (firsts.some(covers) && !covers(later)) return say("first-step.targeted", { file, target });
    }
  for (const { address } of hasTargetingScript(root) ? firsts : []) {
    const file = root.graph.root.module.folder.scriptMatching(commandTargeting(address, later.address));
    if (file) return say("first-step.targeted", { file, target: address });
  }
  return undefined;
}

const hasTargetingScript = query(({ graph }: Root) => !!graph.root.module.folder.scriptMatching(/-target[= ]/));

/** Other scripts may be for any root, so there a command must name the very resource. It may go on over several lines. */
function commandTargeting(first: string, later: string): RegExp {
  const flag = (address: string): string => String.raw`-target[= ]["']?${address.replace(/[^\w-]/g, "\\$&")}(?![\w-])`;
  const words = String.raw`(?:\\\r?\n|.)*`;
  return new RegExp(String.raw`(?<!\\\r?\n?)^(?!${words}(?:destroy|${flag(later)}))${words}${flag(first)}`, "m");
}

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
