/** The rename of a provider's alias. No address holds one, so it needs no `moved` block. */
import { posix } from "node:path";
import { say } from "../../messages/say";
import { isName } from "../../syntax/tokens";
import type { FileChange } from "../../text/edit";
import { changesKeepingFormatting } from "../keep-formatting";
import type { Project } from "../project";
import type { Mention, Name } from "./name";
import { Refusal, where } from "./refusal";
import { checkEveryUseEditable } from "./refusals";
import { testsWith } from "./tests/mentions";
import { mentionsOf, wordOf } from "./uses";

export function renameAlias(project: Project, alias: Name, newName: string): FileChange[] {
  const mentions = mentionsOfAlias(project, alias);
  if (newName === wordOf(alias)) return [];
  if (!isName(newName)) throw new Refusal(say("rename.invalid-name", { name: newName }));
  const renamed = { dir: alias.dir, address: alias.address.slice(0, -wordOf(alias).length) + newName };
  const others = mentionsOf(project, renamed);
  const other = others.find(({ role }) => role === "declaration") ?? others[0];
  if (other) {
    const values = { address: renamed.address, place: where(project, other.span) };
    throw new Refusal(say(other.role === "declaration" ? "rename.taken" : "rename.already-named", values));
  }
  for (const each of [alias, renamed]) checkNoTestNames(project, each);
  const edits = mentions.map(({ span }) => ({ span, text: newName }));
  return changesKeepingFormatting(project, edits);
}

/** In its `provider` block, or in `configuration_aliases`. */
export function declarationOfAlias(project: Project, alias: Name): Mention | undefined {
  return mentionsOf(project, alias).find(({ role }) => role === "declaration");
}

/** Throws a `Refusal` where the alias cannot be renamed. */
export function mentionsOfAlias(project: Project, alias: Name): Mention[] {
  const mentions = mentionsOf(project, alias);
  if (!mentions.some(({ role }) => role === "declaration"))
    throw new Refusal(say("rename.undeclared", { address: alias.address }));
  checkEveryUseEditable(project, alias, mentions);
  return mentions;
}

/** A test's provider stands in for the module's by name alone. Under another name, a mock would no longer. */
function checkNoTestNames(project: Project, alias: Name): void {
  const { dir, address } = alias;
  const naming = testsWith(project, wordOf(alias)).find(
    ({ test }) =>
      test.file.text.includes("provider") && [test.tested, ...test.modules].some((each) => each.dir === dir),
  );
  if (naming) throw new Refusal(say("rename.alias-in-test", { file: posix.relative(dir, naming.file.path), address }));
}
