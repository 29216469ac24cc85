/** The commands that Terragrunt runs around Terraform. Only their text is in sight. */
import { attributeOf } from "../../syntax/query";
import { resolveFrom } from "../../text/paths";
import { textOf } from "../../text/span";
import { membersOf, UNSEEN } from "../../values/domain/value";
import { blocksIn, type Merged, type Written } from "./merged";

export function hooksOf(merged: Merged): Written[] {
  return blocksIn(merged, "terraform").flatMap(({ block, config }) =>
    block.blocks.flatMap((inner) => (/^(?:before|after)_hook$/.test(inner.type) ? { block: inner, config } : [])),
  );
}

/** Its command, or a script that this names, mentions a variable file that it does not pass on. Most hooks only lint or log. */
export function mayWriteVarFile({ block, config }: Written): boolean {
  const words = membersOf(config.valueIn(block, "execute") ?? UNSEEN).flatMap((each) =>
    each.kind === "string" ? each.value : [],
  );
  const scripts = words.flatMap((word) => config.files.readFile(resolveFrom(config.unitDir, word)) ?? []);
  const written = attributeOf(block, "execute");
  const texts = [written ? textOf(written) : "", ...words, ...scripts];
  return texts.some((text) => text.replaceAll(/-var-file[= ]\S+/g, "").includes("tfvars"));
}
