/** What a unit's files set, so that two versions can be compared by their values and not by their text. */
import type { Body } from "../../syntax/ast";
import { codeOf } from "../../syntax/same-code";
import { sequence, string, type Value } from "../../values/domain/value";
import type { Config } from "./config";

/** All but `inputs`. A local counts only through what reads it. */
export function settingsOf(own: Config): Value {
  const valuesIn = (body: Body, config: Config): Value[] => [
    ...body.attributes.flatMap(({ name, value }) =>
      body === config.file && name === "inputs"
        ? []
        : [string(name), codeIn(body, name, config) ?? config.valueFor(value)],
    ),
    ...body.blocks
      .filter(({ type }) => type !== "locals")
      .map((block) =>
        sequence([block.type, ...block.labels.map(({ name }) => name)].map(string).concat(valuesIn(block, config))),
      ),
  ];
  const configs = [...own.includes.flatMap(({ config }) => config ?? []), own];
  return sequence(configs.map((config) => sequence(valuesIn(config.file, config))));
}

/** Of a Terraform file that is generated, without its comments. */
function codeIn(body: Body, name: string, config: Config): Value | undefined {
  const isCode = name === "contents" && /\.(?:tf|tofu)$/.test(config.textIn(body, "path") ?? "");
  const text = isCode ? config.textIn(body, name) : undefined;
  return text === undefined ? undefined : string(codeOf(text));
}
