/** The Terraform files that a unit takes as text, as in `contents = file("../templates/provider.tf")`. */
import { posix } from "node:path";
import { isConfigurationFile } from "../../module/files";
import type { Expression } from "../../syntax/ast";
import { descendantsOf, expressionsWithin } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { byIdentity } from "../../text/memo";
import { resolveFrom } from "../../text/paths";
import { textOf } from "../../text/span";
import type { Merged } from "./merged";

export function templatesOf({ configs }: Merged): string[] {
  return configs.flatMap((config) =>
    pathsReadIn(config.file).flatMap((written) => {
      const path = config.valueFor(written);
      const isCode = path.kind === "string" && isConfigurationFile(posix.basename(path.value));
      return isCode ? resolveFrom(config.rootDir, path.value) : [];
    }),
  );
}

/** The text narrows them down, since this is asked of every unit before the first findings. */
const pathsReadIn = byIdentity((file: SourceFile): readonly Expression[] =>
  (file.text.includes("file(") ? outsideInputs(file) : [])
    .flatMap((each) =>
      each.kind === "call" && /^(?:template)?file$/.test(each.name) ? each.arguments.slice(0, 1) : [],
    )
    .filter((path) => /\.(?:tf|tofu)\b/.test(textOf(path))),
);

/** What `inputs` takes is only data, such as the hash of another root's code. */
function outsideInputs({ attributes, blocks }: SourceFile): Expression[] {
  const own = attributes.flatMap(({ name, value }) => (name === "inputs" ? [] : descendantsOf(value)));
  return [...own, ...blocks.flatMap(expressionsWithin)];
}
