/** The state that a unit keeps. */
import { parseFile } from "../../syntax/parse";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { Span } from "../../text/span";
import { speltAt } from "../spelling";
import { type BackendSettings, backendAmong, type OwnedState, statesOfBackend, statesOwnedBy } from "../states";
import type { Config } from "./config";
import type { GeneratedFile } from "./generated";
import type { Merged } from "./merged";

export interface RemoteState {
  readonly at: Span;
  readonly backend: string | undefined;
  readonly settings: BackendSettings;
  /** The file that its `generate` writes, where that is sure to overwrite one of the same name. */
  readonly replacedFile: string | undefined;
}

/** The one that wins, which replaces the others whole. */
export function remoteStateOf({ configs }: Merged): RemoteState | undefined {
  return configs.flatMap((config) => writtenIn(config) ?? []).at(-1);
}

/** By `remote_state`, or else by a `backend` block that is generated. */
export function statesOf(
  remoteState: RemoteState | undefined,
  unitDir: string,
  generated: readonly GeneratedFile[],
): OwnedState[] {
  if (remoteState) return statesOwnedBy(unitDir, remoteState.backend ?? "", remoteState.settings);
  const files = generated.filter(mayHoldBackend).map(({ name, text }) => parseFile(name, text));
  const backend = backendAmong(files);
  return backend ? statesOfBackend(unitDir, backend, new Map()) : [];
}

export function mayHoldBackend({ text }: GeneratedFile): boolean {
  return /backend|cloud/.test(text);
}

function replacedBy(generate: (name: string) => string | undefined): string | undefined {
  return generate("if_exists")?.startsWith("overwrite") ? generate("path")?.replace(/^\.\//, "") : undefined;
}

/** As a block, or as an attribute. */
function writtenIn(config: Config): RemoteState | undefined {
  const [block, attribute] = [blocksOf(config.file, "remote_state").at(-1), attributeOf(config.file, "remote_state")];
  if (block) {
    const settings = attributeOf(block, "config")?.value;
    const generate = attributeOf(block, "generate")?.value;
    return {
      at: block.header,
      replacedFile: replacedBy((name) => generate && speltAt(generate, [name], config)),
      backend: config.textIn(block, "backend"),
      settings: (...path) => settings && speltAt(settings, path, config),
    };
  }
  if (!attribute || config.valueFor(attribute.value).kind === "null") return undefined;
  return {
    at: attribute,
    replacedFile: replacedBy((name) => speltAt(attribute.value, ["generate", name], config)),
    backend: speltAt(attribute.value, ["backend"], config),
    settings: (...path) => speltAt(attribute.value, ["config", ...path], config),
  };
}
