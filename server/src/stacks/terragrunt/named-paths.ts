/** The files and folders that a unit's Terragrunt files may name, also those that they read. */
import { attributesWithin } from "../../syntax/query";
import { isWithin } from "../../text/paths";
import { pathFrom, pathSpeltBy, pathTextsIn } from "../named-paths";
import type { Config, UnitContext } from "./config";
import type { Merged } from "./merged";

export interface NamedPath {
  /** A spelling. */
  readonly path: string;
  /** What the file holds reaches the unit in a way that no prediction follows. */
  readonly isRead: boolean;
}

/** These name modules and units, which are followed by themselves, or stand for no file. */
const NO_DATA = /^(?:source|config_path|paths|key|prefix|mock_outputs|include_in_copy|exclude_from_copy)$/;

export function pathsNamedIn(merged: Merged, { unitDir, read }: UnitContext): NamedPath[] {
  const namedBy = (config: Config): NamedPath[] =>
    attributesWithin(config.file)
      .filter(({ name }) => !NO_DATA.test(name))
      .flatMap((attribute) =>
        pathTextsIn(attribute).flatMap((text) => {
          const spelling = pathSpeltBy(text, config);
          if (spelling === undefined) return [];
          const isRead = text.takenBy === "sops_decrypt_file" || text.takenBy === "mark_as_read";
          const path = spelling.replace(/^-+var-file=/, "");
          // A folder around the unit mostly serves to build other paths or names from.
          const takesAround = attribute.name === "inputs" && text.isGivenAsItIs && spelling.startsWith("/");
          const paths = [...new Set([unitDir, config.rootDir])].map((dir) => pathFrom(dir, path));
          return paths.flatMap((each) => (takesAround || !isWithin(each, unitDir) ? { path: each, isRead } : []));
        }),
      );
  const named = merged.configs.flatMap(namedBy);
  // Going through one may add others.
  for (const config of read) named.push(...namedBy(config));
  return named;
}
