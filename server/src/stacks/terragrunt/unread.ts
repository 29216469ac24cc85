/** What a unit hands to Terraform and tfstrata does not read. No prediction shows an edit to it. */
import { isConfigurationFile } from "../../module/files";
import type { Body } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { contains, type Span } from "../../text/span";
import { isMapping, isSequence, mapping, membersOf, pairsOf, sequence, type Value } from "../../values/domain/value";
import { isWhole } from "../spelling";
import type { Config } from "./config";
import { type GeneratedFile, generatedFilesOf } from "./generated";
import { extraArgumentsOf, passesValues, VAR_FILE_LISTS } from "./inputs";
import { blocksIn, type Merged, setting, type Written } from "./merged";

export interface Unread {
  readonly kind: "source" | "arguments" | "generated";
  readonly at: Span;
  readonly value: Value;
  /** Of a generated file, where that is in sight. */
  readonly name?: string | undefined;
}

/** `read` gathers the files that `read_terragrunt_config` gives. */
export function unreadOf(merged: Merged, loadsVarFiles: boolean, read: readonly Config[]): Unread[] {
  const source = setting(blocksIn(merged, "terraform"), "source");
  return [
    ...(source ? argumentOf("source", source, "source").filter(({ value }) => value.kind !== "string") : []),
    ...extraArgumentsOf(merged).flatMap((written) => passedBy(written, loadsVarFiles)),
    ...generatedBy(merged, read),
  ];
}

function passedBy(written: Written, loadsVarFiles: boolean): Unread[] {
  const passed = (["arguments", "env_vars"] as const).flatMap((name) =>
    argumentOf("arguments", written, name).flatMap((each) => {
      const mayPassValues = passesValues(written, name);
      const value = partForPlan(each.value, mayPassValues);
      return (value.kind === "unseen" ? mayPassValues : membersOf(value).length > 0) ? { ...each, value } : [];
    }),
  );
  return [
    ...passed,
    ...(loadsVarFiles ? [] : VAR_FILE_LISTS.flatMap((name) => argumentOf("arguments", written, name))),
  ];
}

/** Without the flags and environment variables that leave a plan as it is, such as `-lock-timeout`. */
function partForPlan(passed: Value, mayPassValues: boolean): Value {
  if (isMapping(passed))
    return mapping(new Map(pairsOf(passed).filter(([name]) => /^TF_(?:VAR_|CLI_ARGS|WORKSPACE$)/.test(name))));
  if (!isSequence(passed)) return passed;
  const isFlag = (item: Value | undefined, flag: RegExp): boolean => item?.kind === "string" && flag.test(item.value);
  const counts = (item: Value, at: number): boolean =>
    isFlag(item, /^--?(?:var|replace|destroy)\b/) ||
    isFlag(passed.items[at - 1], /^--?(?:var|var-file|replace)$/) ||
    (item.kind !== "string" && mayPassValues);
  return sequence(passed.items.filter(counts));
}

function generatedBy(merged: Merged, read: readonly Config[]): Unread[] {
  const contentsOf = (written: Written): Unread[] =>
    [
      ...argumentOf("generated", written, "contents"),
      ...argumentOf("generated", written, "disable").filter(({ value }) => value.kind === "unseen"),
    ].map((each) => ({
      ...each,
      name: written.config.textIn(written.block, "path"),
    }));
  const files = generatedFilesOf(merged)?.filter(isUnread);
  if (files)
    return blocksIn(merged, "generate")
      .filter(({ block }) => files.some(({ at }) => contains(block, at)))
      .flatMap(contentsOf);
  // As an attribute, `generate` mostly takes the blocks of a file that is read.
  const attributes = merged.configs.flatMap((config) =>
    argumentOf("generated", { block: config.file, config }, "generate"),
  );
  return [
    ...attributes,
    ...blocksIn({ ...merged, configs: [...merged.configs, ...read] }, "generate").flatMap(contentsOf),
  ];
}

/** A hidden file, such as `.tflint.hcl`, is for some other tool. */
function isUnread({ name, text }: GeneratedFile): boolean {
  return !name.startsWith(".") && !(isWhole(text) && isConfigurationFile(name) && !name.includes("/"));
}

function argumentOf(kind: Unread["kind"], { block, config }: { block: Body; config: Config }, name: string): Unread[] {
  const attribute = attributeOf(block, name);
  return attribute ? [{ kind, at: attribute, value: config.valueFor(attribute.value) }] : [];
}
