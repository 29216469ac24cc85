/** YAML as Terraform reads and writes it: the structure from the library, the meaning of each scalar from here. */
import type * as Yaml from "yaml";
import { descend, fail, unlessFailing } from "../domain/budget";
import { convert } from "../domain/convert";
import { numberText } from "../domain/numbers";
import { NUMBER, STRING } from "../domain/types";
import {
  bool,
  isMapping,
  isSequence,
  mapping,
  membersOf,
  NULL,
  number,
  pairsOf,
  sequence,
  string,
  UNSEEN,
  unseen,
  type Value,
} from "../domain/value";

export function decodeYaml(text: string): Value {
  const yaml: typeof Yaml = require("yaml");
  const document = yaml.parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  // The two parsers differ in what they forgive, so an error here is no proof of one there.
  if (document.errors.length > 0 || !document.contents) return UNSEEN;
  const anchors = new Map<string, Value>();

  function read(node: unknown): Value {
    if (yaml.isAlias(node)) return anchors.get(node.source) ?? UNSEEN;
    if (!yaml.isNode(node)) return NULL;
    const value = descend(() => content(node));
    if (node.anchor) anchors.set(node.anchor, value);
    return value;
  }

  function content(node: Yaml.Node): Value {
    if (yaml.isScalar(node) && node.tag === "tag:yaml.org,2002:str") return string(node.source ?? "");
    if (node.tag) return UNSEEN;
    if (yaml.isScalar(node)) return node.type === "PLAIN" ? plainScalar(node.source ?? "") : string(String(node.value));
    if (yaml.isSeq(node)) return sequence(node.items.map(read));
    if (!yaml.isMap(node)) return UNSEEN;
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const key = unlessFailing(() => convert(read(pair.key), STRING));
      const value = read(pair.value);
      if (key?.kind !== "string") return UNSEEN;
      if (key.value !== "<<" || !yaml.isScalar(pair.key) || pair.key.type !== "PLAIN") entries.set(key.value, value);
      else if (isMapping(value)) for (const [name, member] of pairsOf(value)) entries.set(name, member);
      else return UNSEEN;
    }
    return mapping(entries);
  }

  return read(document.contents);
}

function plainScalar(text: string): Value {
  if (/^(?:~|null|Null|NULL|)$/.test(text)) return NULL;
  if (/^(?:y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/.test(text)) return bool(true);
  if (/^(?:n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/.test(text)) return bool(false);
  if (/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/.test(text) || /^0(?:x[\da-fA-F]+|o[0-7]+)$/.test(text))
    return number(Number(text));
  if (/^[-+]?\.(?:inf|nan)$/i.test(text)) return unseen(NUMBER);
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return string(`${text}T00:00:00Z`);
  return /^\d{4}-\d\d?-\d\d?(?:$|[Tt ]\d)/.test(text) ? unseen(STRING) : string(text);
}

/** Nothing where Terraform would fold or escape a string. */
export function encodeYaml(value: Value): string | undefined {
  const lines = unlessFailing(() => linesOf(value));
  if (!lines || lines.some((line) => line.length > 80)) return undefined;
  const ending = value.kind === "string" || isSequence(value) || isMapping(value) ? "" : "...\n";
  return `${lines.join("\n")}\n${ending}`;
}

function linesOf(value: Value): string[] {
  if (value.kind === "string") return [quoted(value.value)];
  if (value.kind === "number") return [numberText(value.value) ?? fail()];
  if (!isSequence(value) && !isMapping(value)) return [value.kind === "bool" ? String(value.value) : "null"];
  if (membersOf(value).length === 0) return [isSequence(value) ? "[]" : "{}"];
  return descend(() => {
    if (isSequence(value))
      return value.items.flatMap((item) => linesOf(item).map((line, at) => (at ? "  " : "- ") + line));
    return pairsOf(value).flatMap(([key, member]) => {
      const lines = linesOf(member);
      if (membersOf(member).length === 0) return [`${quoted(key)}: ${lines[0]}`];
      return [`${quoted(key)}:`, ...(isMapping(member) ? lines.map((line) => `  ${line}`) : lines)];
    });
  });
}

function quoted(text: string): string {
  return /^[ -~]*$/.test(text) ? JSON.stringify(text) : fail();
}
