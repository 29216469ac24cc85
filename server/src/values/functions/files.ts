/** Paths, files and templates. A file that is absent or out of reach is unseen: it may be made before the plan. */
import { posix } from "node:path";
import type Picomatch from "picomatch";
import { cachedByText } from "../../text/text-cache";
import { fail, spend } from "../domain/budget";
import { isOpen } from "../domain/facts";
import { setOf } from "../domain/sets";
import { unknownFrom } from "../domain/trail";
import { BOOL, DYNAMIC, STRING, setType } from "../domain/types";
import { isMapping, string, TRUE, UNSEEN, type Value } from "../domain/value";
import { evaluate } from "../language/evaluate";
import type { World } from "../language/scope";
import { type Arguments, type Builtins, type Context, onStrings } from "./builtin";

function absolute(path: string, { rootDir }: World): string {
  return posix.normalize(/^(?:\/|[a-z]:\/)/i.test(path) ? path : `${rootDir}/${path}`).replace(/(?<=.)\/$/, "");
}

function read(args: Arguments, { world }: Context): string | undefined {
  return world.files.readFile(absolute(args.text(0), world));
}

const matcherOf = cachedByText((pattern) => {
  const picomatch: typeof Picomatch = require("picomatch");
  return picomatch(pattern, { dot: true, noextglob: true, nonegate: true, posix: true, windows: false });
});

function fileset(args: Arguments, { world }: Context): Value | undefined {
  const pattern = posix.normalize(args.text(1).replace(/^\/+/, ""));
  // These mean other things to the library than to Terraform.
  if (/^\.\.|[()|]|\.\.[^/]*\}/.test(pattern)) return undefined;
  const [folder = ""] = /^(?:[^*?[{\\/]+\/)*/.exec(pattern) ?? [];
  const names = world.files.listFiles(absolute(`${args.text(0) || "."}/${folder}`, world));
  if (!names || pattern === folder) return undefined;
  // Terraform reads `**` as `*` unless it is a whole part of the path.
  const matches = matcherOf(pattern.slice(folder.length).replace(/(?<=[^/*])\*{2,}|\*{2,}(?=[^/*])/g, "*"));
  spend(names.length);
  return setOf(
    names.filter((name) => matches(name)).map((name) => string(folder + name)),
    STRING,
  );
}

function render(path: string, text: string | undefined, variables: Value, { world }: Context): Value | undefined {
  if (isOpen(variables)) return variables.kind === "unknown" ? unknownFrom([variables], DYNAMIC) : undefined;
  if (!isMapping(variables)) fail();
  const template = text === undefined ? undefined : world.files.parseTemplate(path, text);
  const resolve = (name: string): [Value, number] => [variables.entries.get(name) ?? UNSEEN, 0];
  return (
    template &&
    evaluate(template, { world: { files: world.files, rootDir: world.rootDir, resolve }, bindings: undefined })
  );
}

const TEMPLATE = {
  takes: [STRING, DYNAMIC],
  returns: DYNAMIC,
  sees: "parts",
  marks: "outer",
  givesNull: true,
} as const;
const OF_BYTES = onStrings(1, () => undefined);

export const fileFunctions: Builtins = {
  basename: onStrings(1, (path) => posix.basename(path) || (path === "" ? "." : "/")),
  dirname: onStrings(1, (path) => posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)).replace(/(?<=.)\/$/, "")),
  abspath: { takes: [STRING], returns: STRING, call: (args, { world }) => string(absolute(args.text(0), world)) },
  pathexpand: onStrings(1, (path) => (path.startsWith("~") ? undefined : path)),
  file: {
    takes: [STRING],
    returns: STRING,
    call(args, context) {
      const text = read(args, context);
      return text === undefined ? undefined : string(text);
    },
  },
  fileexists: {
    takes: [STRING],
    returns: BOOL,
    call: (args, context) => (read(args, context) === undefined ? undefined : TRUE),
  },
  fileset: { takes: [STRING, STRING], returns: setType(STRING), call: fileset },
  templatefile: {
    ...TEMPLATE,
    call: (args, context) => render(absolute(args.text(0), context.world), read(args, context), args.at(1), context),
  },
  templatestring: {
    ...TEMPLATE,
    call: (args, context) => render(context.call.source.path, args.text(0), args.at(1), context),
  },
  filebase64: OF_BYTES,
  filebase64sha256: OF_BYTES,
  filebase64sha512: OF_BYTES,
  filemd5: OF_BYTES,
  filesha1: OF_BYTES,
  filesha256: OF_BYTES,
  filesha512: OF_BYTES,
};
