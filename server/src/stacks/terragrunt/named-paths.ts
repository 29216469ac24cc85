/** The files and folders that a unit's Terragrunt files may name, also those that they read. */
import { attributesWithin, blocksOf, descendantsOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { byIdentity } from "../../text/memo";
import { isWithin } from "../../text/paths";
import { contains, type Span } from "../../text/span";
import { type PathText, pathFrom, pathSpeltBy, pathTextsIn, startOf } from "../named-paths";
import type { Config, UnitContext } from "./config";
import { VAR_FILE_LISTS } from "./inputs";
import type { Merged } from "./merged";

export interface NamedPaths {
  readonly named: readonly NamedPath[];
  /** The files whose text goes into some value. */
  readonly evaluated: ReadonlySet<string>;
}

export interface NamedPath {
  /** A spelling. */
  readonly path: string;
  readonly at: Span;
  /** The path is handed on, so that its file may count in a way that no value shows. */
  readonly isHandedOn: boolean;
  /** Terraform is to load it with `-var-file`, sops decrypts it, or the module gets its path. */
  readonly role: "var-file" | "encrypted" | "input" | undefined;
  /** Its comments and layout may count too. */
  readonly isTakenAsText: boolean;
}

/** These name modules and units, which are followed by themselves, or stand for no file. */
const NO_DATA = /^(?:source|config_path|paths|key|prefix|mock_outputs|include_in_copy|exclude_from_copy)$/;

/** They take a file without evaluating it. */
const PASSES_ON = /^(?:sops_decrypt_file|mark_as_read|run_cmd)$/;

export function pathsNamedIn(merged: Merged, { unitDir, read }: UnitContext): NamedPath[] {
  const namedBy = (config: Config): NamedPath[] =>
    candidatesIn(config.file).flatMap(({ text, attribute, isHandedOn, isDecoded }) => {
      const spelling = pathSpeltBy(text, config);
      if (spelling === undefined) return [];
      const path = spelling.replace(/^-+var-file=/, "");
      const role = roleOf(text, attribute, path !== spelling);
      // A folder around the unit mostly serves to build other paths or names from.
      const takesAround = attribute === "inputs" && text.isGivenAsItIs && spelling.startsWith("/");
      const isByTerraform = /^(?:template)?file/.test(text.takenBy ?? "");
      // Terraform's functions count a path from the file in which they are called.
      const dirs = new Set([unitDir, isByTerraform ? config.rootDir : config.ownDir]);
      const paths = [...dirs].map((dir) => pathFrom(dir, path));
      const isTakenAsText = isHandedOn ? role !== "var-file" && attribute !== "path" : isByTerraform && !isDecoded;
      const use = { at: text.expression, isHandedOn, role, isTakenAsText };
      return paths.flatMap((each) => (takesAround || !isWithin(each, unitDir) ? { path: each, ...use } : []));
    });
  const named = merged.configs.flatMap(namedBy);
  // Going through one may add others.
  for (const config of read) named.push(...namedBy(config));
  return named;
}

function roleOf({ isGivenAsItIs, takenBy }: PathText, attribute: string, followsFlag: boolean): NamedPath["role"] {
  if (isGivenAsItIs && (followsFlag || VAR_FILE_LISTS.includes(attribute))) return "var-file";
  if (isGivenAsItIs && attribute === "inputs") return "input";
  return takenBy === "sops_decrypt_file" ? "encrypted" : undefined;
}

/** Kept, since many units include one file. */
const candidatesIn = byIdentity((file: SourceFile) => {
  const locals = blocksOf(file, "locals").flatMap(({ attributes }) => attributes);
  return attributesWithin(file)
    .filter(({ name }) => !NO_DATA.test(name))
    .flatMap((attribute) => {
      const calls = descendantsOf(attribute.value).filter((each) => each.kind === "call");
      const isWithinCall = ({ expression }: PathText, names: RegExp): boolean =>
        calls.some((call) => names.test(call.name) && contains(call, expression));
      const isHandedOn = (text: PathText): boolean =>
        (text.isGivenAsItIs && !locals.includes(attribute)) || isWithinCall(text, PASSES_ON);
      const isDecoded = (text: PathText): boolean =>
        text.takenBy === "fileexists" || (text.takenBy === "file" && isWithinCall(text, /^(?:yaml|json)decode$/));
      return pathTextsIn(attribute)
        .filter((text) => !startOf(text)?.address.startsWith("dependency."))
        .map((text) => ({ text, attribute: attribute.name, isHandedOn: isHandedOn(text), isDecoded: isDecoded(text) }));
    });
});
