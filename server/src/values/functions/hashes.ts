/** Hashes, identifiers, and the functions whose result is new at each apply. */
import { createHash } from "node:crypto";
import type { Call, Expression } from "../../syntax/ast";
import { fail } from "../domain/budget";
import { NUMBER, STRING, type Type } from "../domain/types";
import { unknown } from "../domain/value";
import { type Builtin, type Builtins, onStrings } from "./builtin";

function hash(algorithm: string, encoding: "hex" | "base64"): Builtin {
  return onStrings(1, (text) => createHash(algorithm).update(text).digest(encoding));
}

/** From RFC 4122, where they differ in one digit. */
const NAMESPACES = new Map(
  Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }).map(([name, digit]) => [
    name,
    `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`,
  ]),
);

function uuidv5(namespace: string, name: string): string | undefined {
  const digits = (NAMESPACES.get(namespace) ?? namespace).replaceAll("-", "");
  if (!/^[\da-f]{32}$/i.test(digits)) return digits.length < 32 ? fail() : undefined;
  const bytes = createHash("sha1").update(digits, "hex").update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A call whose result differs on every run. */
export function isImpureCall(expression: Expression): expression is Call {
  return expression.kind === "call" && /^(?:core::)?(?:uuid|timestamp|bcrypt)$/.test(expression.name);
}

function newAtApply(takes: readonly Type[]): Builtin {
  return {
    takes,
    returns: STRING,
    call(_, { call }) {
      const subject = `${call.name}()`;
      return unknown(STRING, {
        role: "source",
        span: call,
        subject,
        says: "trail.called-at-apply",
      });
    },
  };
}

export const hashFunctions: Builtins = {
  md5: hash("md5", "hex"),
  sha1: hash("sha1", "hex"),
  sha256: hash("sha256", "hex"),
  sha512: hash("sha512", "hex"),
  base64sha256: hash("sha256", "base64"),
  base64sha512: hash("sha512", "base64"),
  uuidv5: onStrings(2, uuidv5),
  rsadecrypt: onStrings(2, () => undefined),
  uuid: newAtApply([]),
  timestamp: newAtApply([]),
  bcrypt: { ...newAtApply([STRING]), rest: NUMBER },
};
