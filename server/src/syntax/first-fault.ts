/**
 * Where a statement that the grammar refuses first goes wrong. tree-sitter marks what it skipped to recover, which is
 * often far from the mistake. This only places an error: the grammar alone says whether there is one.
 */
import { say } from "../messages/say";
import { Fault } from "./fault";
import type { Atom } from "./skeleton";

/** The part that is being read inside a pair of brackets. */
type Stage = "header" | "argument" | "key" | "member" | "item" | "alone" | "loop-names" | "collection" | "result";

const AFTER_SEPARATOR: Readonly<Record<Stage, ReadonlyMap<string, Stage>>> = {
  header: new Map([["=", "argument"]]),
  argument: new Map(),
  key: new Map([
    ["=", "member"],
    [":", "member"],
  ]),
  member: new Map([[",", "key"]]),
  item: new Map([
    [",", "item"],
    ["...", "item"],
  ]),
  alone: new Map(),
  "loop-names": new Map([
    [",", "loop-names"],
    ["in", "collection"],
  ]),
  collection: new Map([[":", "result"]]),
  result: new Map([
    ["=>", "result"],
    ["if", "result"],
  ]),
};
const OPERATOR = /^(?:[-+*/%<>.]|[=!<>]=|&&|\|\|)$/;

interface Level {
  /** Nothing in a string or a directive, whose parts are not followed. */
  stage: Stage | undefined;
  /** Each "?" that still lacks its ":". */
  readonly questions: Atom[];
}

export function firstFaultIn(atoms: readonly Atom[]): Fault | undefined {
  const levels: Level[] = [{ stage: "header", questions: [] }];
  let needsValue = true;
  for (const [index, atom] of atoms.entries()) {
    const [level, before] = [levels.at(-1) as Level, atoms[index - 1]];
    const { stage, questions } = level;
    const { kind, text, depthChange } = atom;
    if (depthChange < 0 || kind === "newline") {
      const fault = before && faultAtEnd(level, before, atom, needsValue);
      if (fault) return fault;
      if (kind === "newline") level.stage = "header";
      else levels.pop();
      needsValue = kind === "newline";
    } else if (stage === undefined || (stage === "header" && !needsValue && text !== "=")) {
      const isBody = stage === "header" && text === "{";
      if (stage && kind === "symbol" && !isBody) return unexpected(atom);
      if (depthChange > 0)
        levels.push({ stage: isBody ? "header" : text.startsWith("${") ? "alone" : undefined, questions: [] });
      needsValue = depthChange > 0;
    } else if (before?.text === "." && kind !== "name" && kind !== "number" && text !== "*") {
      return new Fault(before, say("syntax.dot-before-no-name"));
    } else if (needsValue) {
      if (text === "for" && (before?.text === "[" || before?.text === "{")) level.stage = "loop-names";
      else if (stage === "header" && kind !== "name")
        return new Fault(atom, say(text === "{" ? "syntax.brace-on-next-line" : "syntax.no-item"));
      else if (depthChange > 0) levels.push({ stage: stageOfValue(atom), questions: [] });
      else if (kind !== "symbol" || (text === "*" && (before?.text === "." || before?.text === "[")))
        needsValue = false;
      else if (text !== "-" && text !== "!") return lacksValue(before, atom);
    } else if (!(stage === "result" && text === "...")) {
      const next = AFTER_SEPARATOR[stage].get(text);
      if (text === "?") questions.push(atom);
      else if (text === ":" && questions.length > 0) questions.pop();
      else if (text === "[" || (text === "(" && before?.kind === "name"))
        levels.push({ stage: text === "(" ? "item" : "alone", questions: [] });
      else if (next && questions.length === 0) level.stage = next;
      else if (!OPERATOR.test(text)) return faultAfterValue(level, before as Atom, atom);
      needsValue = true;
    }
  }
  return openQuestionIn(levels.at(-1) as Level);
}

function stageOfValue({ text }: Atom): Stage | undefined {
  return text === "{" ? "key" : text === "[" ? "item" : text === "(" ? "alone" : undefined;
}

/** At a closing bracket, or at the line break that ends an argument. */
function faultAtEnd(level: Level, before: Atom, atom: Atom, needsValue: boolean): Fault | undefined {
  const { stage } = level;
  if (stage === undefined || stage === "header") return undefined;
  if (!needsValue) {
    const isCutShort = stage === "key" || stage === "loop-names" || stage === "collection";
    return isCutShort ? faultAfterValue(level, before, atom) : openQuestionIn(level);
  }
  const isAfterItem = before.depthChange > 0 || before.text === "," || before.text === "...";
  return isAfterItem && (stage === "key" || stage === "item") ? undefined : lacksValue(before, atom);
}

function faultAfterValue(level: Level, before: Atom, atom: Atom): Fault {
  const { stage } = level;
  const startsValue = atom.depthChange > 0 || (atom.kind !== "symbol" && atom.depthChange === 0);
  if (stage === "loop-names" || (stage === "collection" && !startsValue))
    return new Fault(atom, say("syntax.for-form"));
  if (stage === "key" && (startsValue || atom.text === "," || atom.depthChange < 0))
    return new Fault(before, say("syntax.key-alone"));
  return startsValue ? new Fault(atom, say("syntax.two-values")) : (openQuestionIn(level) ?? unexpected(atom));
}

function openQuestionIn({ questions }: Level): Fault | undefined {
  const question = questions.at(-1);
  return question && new Fault(question, say("syntax.no-else"));
}

function lacksValue(before: Atom | undefined, atom: Atom): Fault {
  if (before?.text === ".") return new Fault(before, say("syntax.dot-before-no-name"));
  // In an object, a line break is given as a comma, so that one is not named.
  if (!before || before.text === "," || atom.kind === "newline") return unexpected(atom);
  return new Fault(atom, say("syntax.no-value", { before: before.text, text: atom.text }));
}

export function unexpected(atom: Atom): Fault {
  return new Fault(
    atom,
    atom.kind === "name" || atom.kind === "number" || atom.kind === "symbol"
      ? say("syntax.unexpected", { text: atom.text })
      : say("syntax.unexpected-string"),
  );
}
