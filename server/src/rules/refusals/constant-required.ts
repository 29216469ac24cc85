import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { namesIn } from "../../resolve/references";
import type { Attribute } from "../../syntax/ast";
import { blocksOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { BlockRule } from "../rule";

/** The arguments that Terraform reads while it loads the files, by the type of their block. */
const CONSTANTS: Readonly<Record<string, readonly string[]>> = {
  variable: ["default", "description", "sensitive", "nullable", "ephemeral"],
  output: ["description", "sensitive", "ephemeral"],
  lifecycle: ["create_before_destroy", "prevent_destroy", "ignore_changes"],
};

export const constantRequired: BlockRule = {
  code: "constant-required",
  severity: "error",
  summary: say("constant-required.summary"),
  scope: "block",
  appliesTo: (declaration, kind) => kind !== "validation" && computedIn(declaration).length > 0,

  *check({ use, declaration }) {
    for (const { name, value } of computedIn(declaration)) {
      // Whether OpenTofu evaluates this one depends on its version.
      if (name === "prevent_destroy" && use.module.dialect === "opentofu") continue;
      const [read] = namesIn(value);
      if (name === "ignore_changes") yield { use, span: value, message: say("constant-required.ignore-changes") };
      else if (read) {
        const id = name === "default" ? "constant-required.default" : "constant-required.other";
        yield { use, span: read, message: say(id, { argument: name, name: textOf(read) }) };
      }
    }
  },
};

function computedIn({ kind, block }: Declaration): Attribute[] {
  const holder = kind === "resource" ? blocksOf(block, "lifecycle")[0] : block;
  const constants = holder && !block.broken ? CONSTANTS[holder.type] : undefined;
  return constants
    ? (holder?.attributes ?? []).filter((each) => constants.includes(each.name) && isComputed(each))
    : [];
}

function isComputed({ name, value }: Attribute): boolean {
  if (name !== "ignore_changes") return namesIn(value).length > 0;
  return value.kind !== "tuple" && !/^"?all"?$/.test(textOf(value));
}
