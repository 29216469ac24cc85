/** Finds the JSON and YAML files that an edit has broken. Their values are out of sight, which would pass for a change. */
import type * as Yaml from "yaml";
import type { Node } from "../graph/graph";
import { textOf } from "../text/span";
import { cachedByText } from "../text/text-cache";
import { attempt } from "../values/language/evaluate";
import type { Observer, World } from "../values/language/scope";
import { functionNameOf } from "./call-terms";

type Format = "JSON" | "YAML";

export interface UnparsedFile {
  readonly path: string;
  readonly format: Format;
  /** Of the mistake. The start of the file where its text went through a template. */
  readonly offset: number;
}

const DECODERS = new Map<string, Format>([
  ["jsondecode", "JSON"],
  ["yamldecode", "YAML"],
]);

/** The parsers' own messages are dropped, since they quote text that may be secret. */
const OFFSET_OF_MISTAKE: Record<Format, (text: string) => number | undefined> = {
  JSON: cachedByText((text) => {
    try {
      return void JSON.parse(text);
    } catch (error) {
      return Number(/at position (\d+)/.exec(String(error))?.[1] ?? 0);
    }
  }),
  YAML: cachedByText((text) => {
    const { parseDocument }: typeof Yaml = require("yaml");
    return parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false }).errors[0]?.pos[0];
  }),
};

/**
 * What a node decodes from the files that `isChanged` picks, and does not parse. `evaluate` works out the node's
 * arguments with the files and the observer that it is given.
 */
export function unparsedFilesOf(
  node: Node,
  files: World["files"],
  isChanged: (path: string) => boolean,
  evaluate: (files: World["files"], around: (observer: Observer | undefined) => Observer) => void,
): UnparsedFile[] {
  const found = new Map<string, UnparsedFile>();
  const read: string[] = [];
  const check = (path: string, format: Format, text: string): void => {
    const offset = OFFSET_OF_MISTAKE[format](text);
    if (offset !== undefined) found.set(path, { path, format, offset: text === files.readFile(path) ? offset : 0 });
  };
  const noting: World["files"] = {
    readFile(path) {
      if (isChanged(path)) read.push(path);
      return files.readFile(path);
    },
    listFiles: (path) => files.listFiles(path),
    parseTemplate: files.parseTemplate,
  };
  const later = formatDecodedFrom(node);
  let guards = 0;
  evaluate(noting, (observer) => (expression, scope, compute) => {
    const usual = (): ReturnType<Observer> =>
      observer ? observer(expression, scope, compute) : compute(expression, scope);
    if (expression.kind !== "call") return usual();
    const name = functionNameOf(expression);
    // Terraform goes on with the fallback of a `try`, so what that destroys is really destroyed.
    if (name === "try" || name === "can") {
      guards++;
      try {
        return usual();
      } finally {
        guards--;
      }
    }
    const [format, [argument], start] = [DECODERS.get(name), expression.arguments, read.length];
    const isWholeValue = later && node.declaration.block.attributes.some(({ value }) => value === expression);
    if (guards > 0 || !argument || !(format || isWholeValue)) return usual();
    const text = format ? attempt(argument, scope) : usual();
    const path = read[start];
    if (path !== undefined && text?.kind === "string") check(path, format ?? (later as Format), text.value);
    return format ? usual() : text;
  });
  return [...found.values()];
}

/** Of a local that holds a file's text, which another block decodes. */
function formatDecodedFrom({ kind, localAddress, awaitedBy }: Node): Format | undefined {
  if (kind !== "local") return undefined;
  const texts = awaitedBy.flatMap(({ reference }) => (reference ? textOf(reference.attribute.value) : []));
  const unguarded = texts.filter((text) => !/\b(?:try|can)\s*\(/.test(text));
  return [...DECODERS].find(([name]) => unguarded.some((text) => text.includes(`${name}(${localAddress})`)))?.[1];
}
