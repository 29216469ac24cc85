/** Tells from a module's text alone whether it may read outputs of another stack that it does not name. */
import { OUTPUT_HOLDERS } from "../stacks/output-reads";
import { NAME } from "../syntax/tokens";

const TO_OUTPUTS = String.raw`(?:\[[^\]\n]*\])?\.(?:${OUTPUT_HOLDERS.join("|")})\b`;
const NAMED = String.raw`(\.${NAME}|\["${NAME}"\])?`;
const READER = String.raw`data\.(?:terraform_remote_state|tfe_outputs)\.${NAME}(?:${TO_OUTPUTS}${NAMED}|\[[^\]\n]*\])?`;

/** It may be wrong where it says yes. A local that stands for the outputs is followed one step. */
export function mayReadWhole(texts: readonly string[]): boolean {
  const unnamed = (pattern: string): RegExpExecArray[] =>
    texts.flatMap((text) => [...text.matchAll(new RegExp(pattern, "gu"))].filter(([, named]) => !named));
  return unnamed(READER).some(({ input, index, 0: read }) => {
    const before = input.slice(0, index);
    const local = /^\s*([\p{ID_Continue}-]+)\s*=\s*$/u.exec(before.slice(before.lastIndexOf("\n") + 1))?.[1];
    const isAlias =
      before.match(/(?<=^\uFEFF?)\w+/gm)?.at(-1) === "locals" && /^\s*[\n#]/.test(input.slice(index + read.length));
    return (
      !local ||
      !isAlias ||
      unnamed(String.raw`local\.${local}(?![\p{ID_Continue}-])(?:${TO_OUTPUTS})?${NAMED}`).length > 0
    );
  });
}
