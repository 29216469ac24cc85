import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { type CopiedFile, type Module, mayDeclare } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import { type Section, sectionsOf } from "../../module/sections";
import { gathered } from "../../query/gathered";
import { AS_DATA, AS_LIST, perHandle, query } from "../../query/query";
import { loopsAround } from "../../resolve/evaluated";
import type { ModuleUse } from "../../resolve/module-use";
import { iteratorOf, type Reference, referencesOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { concatenated } from "../../text/groups";
import { mayStartWith, nearestTo } from "../../text/nearest";
import { spanIn, textOf } from "../../text/span";
import { isLookedUp, noteOnSkipped } from "../evaluated";
import type { ModuleRule, Report, Root } from "../rule";
import { holdsFragments, signOfOtherRoot } from "./fragments";
import { misspelt } from "./misspelt";
import { noteOnUnusedProvider } from "./unused-provider";

/** Finding the most similar name is slow, and a module with more undeclared names than this does not have typos. */
const MOST_SUGGESTIONS = 50;
const MOST_RELATED = 200;

interface Mention {
  readonly block: Block;
  readonly declaration: Declaration | undefined;
  readonly reference: Reference;
}

interface Undeclared extends Mention {
  /** The declared name that was perhaps meant. */
  readonly meant: string | undefined;
}

export const undeclaredReference: ModuleRule = {
  code: "undeclared-reference",
  severity: "error",
  summary: say("undeclared-reference.summary"),
  scope: "module",

  check(use, root) {
    const mentions = undeclaredIn(use.module);
    const isCopied = ({ reference }: Mention): boolean => !!copiedFileWith(use.module, reference.address);
    const reports = mentions.filter((each) => !isCopied(each)).map((mention) => reportOn(root, use, mention));
    const copied = reportOnCopied(use, mentions.filter(isCopied));
    if (copied.length > 0 || reports.length === 0) return [...copied, ...reports];
    // A name that is close to a declared one is a slip in any folder, unless many others are missing too.
    const slips = isFragment(use) ? [] : reports.filter(({ fixes }) => fixes);
    const sign = signOfOtherRoot(root, use, isFragment(use));
    if (!sign && !isFragment(use)) return reports;
    return [
      ...slips,
      ...asOne(
        reports.filter((each) => !slips.includes(each)),
        sign,
      ),
    ];
  },
};

function reportOn(root: Root, use: ModuleUse, mention: Undeclared): Report {
  const { source, start, end, address } = mention.reference;
  const report = misspelt(
    use,
    spanIn(source, start, end),
    say("undeclared-reference.not-declared", { address }),
    mention.meant,
  );
  const unused = noteOnUnusedProvider(root, use, mention.declaration);
  if (unused) return { ...report, message: sentences(report.message, unused), severity: "info" };
  const missing = mention.meant === undefined ? ignoredFilesOf(use.module) : [];
  if (missing.length > 0) {
    const perhaps = say("undeclared-reference.ignored-file", { address, files: listed(missing) });
    return { ...report, message: perhaps, severity: "info" };
  }
  if (isEvaluated(root, use, mention)) return report;
  const message = sentences(report.message, noteOnSkipped(mention.block, mention.reference));
  return { ...report, message, severity: "warning" };
}

const copiedFilesOf = query((module: Module) => module.folder.copiedFiles(), AS_DATA);

export function copiedFileWith(module: Module, address: string): CopiedFile | undefined {
  return copiedFilesOf(module).find(({ addresses }) => addresses.includes(address));
}

/** One report for all the names that a script brings along. */
function reportOnCopied(use: ModuleUse, mentions: readonly Mention[]): Report[] {
  const first = mentions[0]?.reference;
  const copied = first && copiedFileWith(use.module, first.address);
  if (!first || !copied) return [];
  const { source, start, end, address } = first;
  const more = new Set(mentions.map(({ reference }) => reference.address)).size - 1;
  const message = sentences(
    say("undeclared-reference.copied-file", { address, file: copied.file, script: copied.script }),
    more > 0 && say("undeclared-reference.more-copied", { count: more }),
  );
  return [{ use, span: spanIn(source, start, end), message, severity: "info" }];
}

const ignoredFilesOf = query((module: Module) => module.folder.ignoredFiles(), AS_LIST);

/** Eager, since each half-typed name would otherwise disturb every rule that asks. */
export const isFragment = query(
  (use: ModuleUse): boolean => {
    const unexplained = undeclaredIn(use.module).filter(({ meant }) => meant === undefined);
    return holdsFragments(
      use,
      unexplained.map(({ reference }) => reference),
    );
  },
  { isEager: true },
);

/**
 * It reads undeclared names in several places, which a single half-typed name does not bring about. A name that starts
 * like a declared one, or is close to one, is perhaps being typed or renamed.
 */
export const lacksDeclarations = query(
  ({ module }: ModuleUse): boolean => {
    const isLasting = ({ meant, reference: { address, kind } }: Undeclared): boolean =>
      meant === undefined &&
      !copiedFileWith(module, address) &&
      !module.declarations.addressesOfKind(kind).some((each) => each.startsWith(address) || address.startsWith(each));
    const mentions = undeclaredIn(module);
    return mentions.length > 1 && ignoredFilesOf(module).length === 0 && mentions.filter(isLasting).length > 1;
  },
  { isEager: true },
);

/**
 * One report for a folder of fragments. It sits on one of the names, so that a baseline with that name's finding still
 * matches it. With a `sign` that they are meant for another root, it is an info.
 */
function asOne(reports: readonly Report[], sign: Message | undefined): Report[] {
  const first = reports.find(({ severity }) => !severity) ?? reports[0];
  const names = [...new Set(reports.map(({ span }) => textOf(span)))];
  if (!first) return [];
  return [
    {
      ...first,
      ...(sign && { severity: "info" }),
      message: sentences(
        say("undeclared-reference.fragments", { count: names.length, names: listed(names) }),
        sign,
        say(sign ? "undeclared-reference.leave-to-root" : "undeclared-reference.ignore-or-declare"),
      ),
      related: reports
        .filter((each) => each !== first)
        .slice(0, MOST_RELATED)
        .map(({ span }) => ({
          span,
          message: say("undeclared-reference.also-not-declared", { address: textOf(span) }),
        })),
      fixes: [],
    },
  ];
}

/** The undeclared references of a module, each with the declared name that was perhaps meant. */
const undeclaredIn = query((module: Module) => {
  const inFiles = undeclaredInFiles(module).get();
  const inImports = undeclaredAmong(
    module.imports.map((block) => ({ block, declaration: undefined })),
    module,
  );
  return [...inFiles, ...inImports].map((each, at) => ({
    ...each,
    meant:
      at < MOST_SUGGESTIONS ? (iteratorMeantBy(each) ?? meantBy(each.reference, module, each.declaration)) : undefined,
  }));
}, AS_LIST);

const undeclaredInFiles = perHandle((module: Module) => gathered(() => sectionsOf(module), undeclaredInSection));

const undeclaredInSection = query(({ module, addresses }: Section): readonly Mention[] => {
  const declared = addresses.flatMap((each) => module.declarations.get(each) ?? []).filter((each) => !lacksBase(each));
  return undeclaredAmong(
    declared.map((declaration) => ({ block: declaration.block, declaration })),
    module,
  );
}, AS_LIST);

function undeclaredAmong(users: readonly Omit<Mention, "reference">[], module: Module): Mention[] {
  return users.flatMap((user) =>
    (user.block.broken ? [] : referencesOf(user.block)).flatMap((reference) =>
      module.declarations.has(reference.address) || mayDeclare(module, reference.name) ? [] : { ...user, reference },
    ),
  );
}

/** For `wrong.value` inside a `dynamic` block: the same of the innermost iterator. */
function iteratorMeantBy({ block, reference }: Mention): string | undefined {
  const { kind, name } = reference;
  const loop = kind === "resource" && (name === "key" || name === "value") && loopsAround(block, reference).at(-1);
  return loop ? `${iteratorOf(loop)}.${name}` : undefined;
}

function meantBy({ address, name, kind }: Reference, module: Module, own: Declaration | undefined): string | undefined {
  const otherKind = {
    variable: `local.${name}`,
    local: `var.${name}`,
    resource: address.replace(/^locals\./, "local.").replace(/^(?:vars|variable)\./, "var."),
    data: address.slice("data.".length),
  }[kind as string];
  const isOther = (each: string | undefined): each is string => each !== undefined && each !== own?.address;
  const { declarations } = module;
  const sameKind =
    kind === "resource"
      ? concatenated(
          declarations
            .resourceTypes()
            .filter((type) => mayStartWith(address, `${type}.`))
            .map((type) => declarations.addressesOfType(type)),
        )
      : declarations.addressesOfKind(kind);
  // A misspelt `local` or `module` reads as a resource's type.
  const otherRoots = (kind === "resource" ? ["local", "module", "var"] : [])
    .map((root) => `${root}.${name}`)
    .filter((each) => declarations.has(each));
  const meant =
    [otherKind, `data.${address}`].filter(isOther).find((each) => declarations.has(each)) ??
    nearestTo(address, [...sameKind, ...otherRoots].filter(isOther));
  // After `env = lower(var.env)`, the two are different values, and it is the declaration of `var.env` that is missing.
  const block = meant === undefined ? undefined : declarations.get(meant)?.block;
  return block && referencesOf(block).some((each) => each.address === address) ? undefined : meant;
}

function isEvaluated({ graph, plan }: Root, use: ModuleUse, { block, declaration, reference }: Mention): boolean {
  const node = declaration && graph.nodeAt(use, declaration.address);
  if (!node) return !use.caller && (!attributeOf(block, "for_each") || reference.path[0] === "for_each");
  return isLookedUp(node, reference, plan);
}
