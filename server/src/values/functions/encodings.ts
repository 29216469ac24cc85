/** JSON, YAML, CSV, Base64 and URLs. */
import { isUtf8 } from "node:buffer";
import type * as Csv from "csv-parse/sync";
import { cachedByText } from "../../text/text-cache";
import { fail, spend, unlessFailing, withinBudget } from "../domain/budget";
import { factsOf, isOpen, isVague } from "../domain/facts";
import { isWhollyKnown } from "../domain/inspect";
import { unknownFrom } from "../domain/trail";
import { DYNAMIC, isMappingType, isSequenceType, listType, objectType, STRING } from "../domain/types";
import { mapping, sequence, string, typeOf, UNSEEN, type Value } from "../domain/value";
import { type Builtin, type Builtins, onStrings } from "./builtin";
import { decodeJson, jsonText } from "./json";
import { decodeYaml, encodeYaml } from "./yaml";

type Decode = (text: string) => Value;

/** Parsing is charged even where the result was cached, so that no result depends on what was asked before. */
function cachedDecoding(decode: Decode, stepsPerCharacter = 0): Decode {
  const decoded = cachedByText((text) => withinBudget(() => unlessFailing(() => decode(text)), UNSEEN));
  return (text) => {
    spend(text.length * stepsPerCharacter);
    return decoded(text) ?? fail();
  };
}

export const yamldecode = cachedDecoding(decodeYaml, 1 / 8);

function decoder(decode: Decode): Builtin {
  return { takes: [STRING], returns: DYNAMIC, givesNull: true, call: (args) => decode(args.text(0)) };
}

/** A byte order mark stays in the first column's name, as it does in Terraform. */
function decodeCsv(text: string): Value {
  const { parse }: typeof Csv = require("csv-parse/sync");
  let records: string[][];
  try {
    records = parse(text.replaceAll("\r\n", "\n"), { record_delimiter: "\n", skip_empty_lines: true });
  } catch {
    return UNSEEN;
  }
  const [names, ...rows] = records;
  if (!names || new Set(names).size < names.length) fail();
  const type = objectType(names.map((name) => [name, STRING]));
  const objects = rows.map((row) => mapping(new Map(names.map((name, at) => [name, string(row[at] ?? "")])), type));
  return sequence(objects, listType(type));
}

function jsonencode(value: Value): Value | undefined {
  if (isWhollyKnown(value)) return optionalString(jsonText(value));
  const type = isOpen(value) ? typeOf(value) : undefined;
  const opening = (type ? isMappingType(type) : "entries" in value)
    ? "{"
    : !type || isSequenceType(type)
      ? "["
      : type.kind === "string"
        ? '"'
        : "";
  return unknownFrom([value], STRING, { prefix: factsOf(value).notNull ? opening : "", vague: isVague(value) });
}

function optionalString(text: string | undefined): Value | undefined {
  return text === undefined ? undefined : string(text);
}

function base64decode(text: string): string {
  const bytes = Buffer.from(text, "base64");
  const encoded = text.replace(/[\r\n]/g, "");
  return encoded.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(encoded) && isUtf8(bytes) ? bytes.toString() : fail();
}

function urlencode(text: string): string {
  // Go and web forms differ in these two characters.
  return new URLSearchParams({ "": text }).toString().slice(1).replaceAll("*", "%2A").replaceAll("%7E", "~");
}

const NODE_ENCODINGS = new Map<string, BufferEncoding>([
  ["UTF-8", "utf8"],
  ["UTF-16LE", "utf16le"],
]);

export const encodingFunctions: Builtins = {
  jsondecode: decoder(cachedDecoding(decodeJson)),
  yamldecode: decoder(yamldecode),
  csvdecode: decoder(cachedDecoding(decodeCsv)),
  jsonencode: {
    takes: [DYNAMIC],
    returns: STRING,
    reads: "all",
    sees: "anything",
    takesNull: true,
    call: (args) => jsonencode(args.at(0)),
  },
  yamlencode: {
    takes: [DYNAMIC],
    returns: STRING,
    takesNull: true,
    givesNull: true,
    call: (args) => optionalString(encodeYaml(args.at(0))),
  },
  base64encode: onStrings(1, (text) => Buffer.from(text).toString("base64")),
  base64decode: onStrings(1, base64decode),
  base64gzip: onStrings(1, () => undefined),
  urlencode: onStrings(1, urlencode),
  textencodebase64: onStrings(2, (text, name) => {
    const encoding = NODE_ENCODINGS.get(name.toUpperCase());
    return encoding && Buffer.from(text, encoding).toString("base64");
  }),
  textdecodebase64: onStrings(2, (text, name) => {
    const encoding = NODE_ENCODINGS.get(name.toUpperCase());
    const decoded = encoding && Buffer.from(text, "base64").toString(encoding);
    return decoded !== undefined && Buffer.from(decoded, encoding).toString("base64") === text ? decoded : undefined;
  }),
};
