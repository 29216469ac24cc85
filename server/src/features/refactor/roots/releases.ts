/** Which releases can carry a move out. */
import { type Message, say } from "../../../messages/say";
import { SINCE } from "../../../resolve/versions";
import { firstToForget, releaseName, supportIn } from "../../../rules/releases";
import type { Root } from "../../../rules/rule";
import { Refusal } from "../../names/refusal";

/** The first Terraform release in which `apply -refresh-only` again takes a plan that changes only outputs. */
const APPLIES_OUTPUTS = "1.10.0";

/** Throws a `Refusal` where one of the roots cannot have a new enough release, or gives what the user must check. */
export function checkReleases(sources: readonly Root[], targets: readonly Root[]): Message[] {
  const needs = [
    ...sources.map((root) => ({ root, since: firstToForget(root) })),
    ...targets.map((root) => ({ root, since: SINCE.removed })),
  ].map(({ root, since }) => ({
    support: supportIn(root, since),
    release: releaseName(root, since),
  }));
  const lacking = needs.find(({ support }) => support === "none");
  if (lacking) throw new Refusal(say("roots.version-too-old", { release: lacking.release }));
  const unsure = needs.find(({ support }) => support === "some");
  return unsure ? [say("roots.version-perhaps", { release: unsure.release })] : [];
}

/** The command that stores new outputs and changes no resource. `refresh` comes second, since it asks for no approval. */
export function refreshCommandIn(root: Root): string[] {
  return supportIn(root, APPLIES_OUTPUTS) === "none" ? ["refresh"] : ["apply", "-refresh-only"];
}
