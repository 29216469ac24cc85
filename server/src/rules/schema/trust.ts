/** How much can be said from a schema that may be of another version than the root's. */
import { distance } from "fastest-levenshtein";
import type { Catalog } from "../../catalog/catalog";
import type { TrustedProvider } from "../../catalog/providers";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { isLegacy } from "../../resolve/legacy";
import type { ModuleUse } from "../../resolve/module-use";
import { isShuffled, isSibling, nearestTo } from "../../text/nearest";
import type { Span } from "../../text/span";
import { titled } from "../fix-title";
import type { Fix, Report, Root } from "../rule";
import { noteOnUnusedFolder } from "../unused-code";

const UNIT = /_[kmgtp](?=i?b(?:p?s)?(?:_|$))/;

export interface Mismatch {
  readonly span: Span;
  /** What is wrong if the schema holds, and what to do. */
  readonly message: Message;
  /** A later version of the provider may well accept it, as it may a name that is like no other. */
  readonly mayBeNew: boolean;
  readonly fix?: Fix | undefined;
  /** Terraform may not get to this place with the inputs in sight. */
  readonly mayBeSkipped?: boolean;
}

/** Nobody can edit a downloaded module, so only what is certain is told there. */
export function isTrusted(provider: TrustedProvider | undefined, use: ModuleUse): provider is TrustedProvider {
  return provider?.trust === "exact" || (provider?.trust === "same-major" && !use.downloaded);
}

export function reportsOn(mismatch: Mismatch, provider: TrustedProvider, use: ModuleUse, root: Root): Report[] {
  const { span, mayBeNew, fix, mayBeSkipped = false } = mismatch;
  const isExact = provider.trust === "exact";
  if (mayBeNew && provider.mayBeNewer && !isExact) return [];
  const severity = isExact && !mayBeSkipped ? "error" : "warning";
  if (severity === "warning" && isLegacy(use)) return [];
  const message = sentences(
    mismatch.message,
    mayBeSkipped && say("schema.may-be-skipped"),
    !isExact && noteOnVersion(provider),
  );
  // The basis keeps a fix from a module that another of its callers, on another version, has no fault with.
  const fixes = fix ? [{ ...fix, basis: fix.title, isChoice: fix.isChoice || !isExact }] : [];
  const report = { use, span, message, fixes };
  return [severity === "error" ? { ...report, severity } : asWarning(report, root)];
}

/** An info where the code is perhaps never deployed. */
export function asWarning(report: Report, root: Root): Report {
  const note = noteOnUnusedFolder(root, report.use);
  return { ...report, message: sentences(report.message, note), severity: note ? "info" : "warning" };
}

function noteOnVersion(provider: TrustedProvider): Message {
  const { rootVersion } = provider;
  return rootVersion
    ? say("schema.root-version", { ...versionOf(provider), rootVersion })
    : say("schema.other-version", versionOf(provider));
}

export function versionOf({ schemas: { source, version } }: TrustedProvider): { provider: string; version: string } {
  return { provider: source.slice(source.lastIndexOf("/") + 1), version };
}

/** For a name that does not exist. `meant` is the most similar one that does, and the fix writes it. */
export function unknownName(
  span: Span,
  what: Message,
  advice: Message,
  name: string,
  meant: string | undefined,
): Mismatch {
  if (meant === undefined) return { span, message: sentences(what, advice), mayBeNew: true };
  const mayBeNew = isSibling(name, meant);
  // A whole word more or less means something else, and a plural takes another kind of value.
  const isChoice = mayBeNew || isSibling(meant, name) || isPlural(name, meant) || isPlural(meant, name);
  const fix = {
    ...titled("fix.change-to", { text: meant }),
    review: say("spelling.review", { meant }),
    isChoice,
    edits: () => [{ span, text: meant }],
  };
  return { span, message: sentences(what, say("spelling.did-you-mean", { meant })), mayBeNew, fix };
}

export function isPlural(name: string, singular: string): boolean {
  return name === `${singular}s` || name === `${singular}es`;
}

/** What the catalog says that a type calls a name at its top level. */
export function renamedIn({ kind, type }: Declaration, name: string, catalog: Catalog): string | undefined {
  const rows = catalog.rowsFor("renamed", kind === "resource" ? type : `${kind}.${type}`);
  return rows.find(({ names }) => Object.hasOwn(names, name))?.names[name];
}

/** Like `nearestTo`, and it also knows two letters that changed places, and the same words in another order. */
export function nameMeantBy(name: string, all: readonly string[]): string | undefined {
  // In another unit, the same number would mean something else.
  const unit = UNIT.exec(name)?.[0];
  const candidates = unit ? all.filter((each) => (UNIT.exec(each)?.[0] ?? unit) === unit) : all;
  const asLong = candidates.filter((each) => each.length === name.length);
  return (
    asLong.find((each) => distance(each, name) <= 2 && isShuffled(each, name, "")) ??
    nearestTo(name, candidates) ??
    asLong.find((each) => isShuffled(each, name, "_"))
  );
}
