/** Functions that change a value's type or its marks. */
import { descend } from "../domain/budget";
import { convert } from "../domain/convert";
import { isOpen } from "../domain/facts";
import { hasMark } from "../domain/inspect";
import { mapMembers, marked } from "../domain/marks";
import { unknownFrom } from "../domain/trail";
import { BOOL, DYNAMIC, listType, mapType, NUMBER, STRING, setType, type Type } from "../domain/types";
import { bool, nullOf, typeOf, type Value } from "../domain/value";
import type { Builtin, Builtins } from "./builtin";

const ON_ANY_VALUE = {
  takes: [DYNAMIC],
  returns: DYNAMIC,
  sees: "anything",
  marks: "own",
  takesNull: true,
  givesNull: true,
} as const;

function to(type: Type): Builtin {
  return { ...ON_ANY_VALUE, call: (args) => convert(args.at(0), type) };
}

function withoutEphemeral(value: Value): Value {
  if (value.marks?.ephemeral) return marked(nullOf(typeOf(value)), only("sensitive", value));
  return hasMark(value) ? descend(() => mapMembers(value, withoutEphemeral)) : value;
}

function only(mark: "sensitive" | "ephemeral", { marks }: Value): Value["marks"] {
  return marks?.[mark] && { [mark]: marks[mark] };
}

export const conversionFunctions: Builtins = {
  tostring: to(STRING),
  tonumber: to(NUMBER),
  tobool: to(BOOL),
  tolist: to(listType(DYNAMIC)),
  toset: { ...to(setType(DYNAMIC)), reads: "all" },
  tomap: to(mapType(DYNAMIC)),
  sensitive: {
    ...ON_ANY_VALUE,
    call: (args, { call }) =>
      marked(args.at(0), {
        sensitive: { role: "source", span: call, subject: "sensitive()", says: "trail.marked-sensitive" },
      }),
  },
  nonsensitive: { ...ON_ANY_VALUE, call: (args) => ({ ...args.at(0), marks: only("ephemeral", args.at(0)) }) },
  issensitive: {
    ...ON_ANY_VALUE,
    returns: BOOL,
    call(args) {
      const value = args.at(0);
      if (value.marks?.sensitive) return bool(true);
      return isOpen(value) ? unknownFrom([value], BOOL, {}) : bool(false);
    },
  },
  ephemeralasnull: { ...ON_ANY_VALUE, call: (args) => withoutEphemeral(args.at(0)) },
};
