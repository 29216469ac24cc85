import { type Declaration, repetitionOf } from "../../module/declaration";
import { type Module, mayDeclare } from "../../module/module";
import { byOutline } from "../../module/parts";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { nearestTo } from "../../text/nearest";
import { type Span, spanIn, textOf } from "../../text/span";
import { counted, listed } from "../../text/words";
import { isAlwaysEvaluated, isLookedAt } from "../evaluated";
import type { Report, Root, Rule } from "../rule";
import { holdsFragments } from "./fragments";
import { unusedProviderAt } from "./unused-provider";

/** Comparing every slip with every name is slow, and so many slips are no typing mistakes. */
const MOST_SUGGESTIONS = 50;
const MOST_RELATED = 200;

interface Mention {
  readonly block: Block;
  readonly declaration: Declaration | undefined;
  readonly reference: Reference;
}

export const undeclaredReference: Rule = {
  code: "undeclared-reference",
  severity: "error",
  summary: "A reference names something that is not declared.",

  *check(root) {
    for (const use of root.graph.uses) {
      const { undeclared, outputs } = suspectsIn(use.module);
      const reports = undeclared.map((mention): Report => {
        const { source, start, end, address } = mention.reference;
        const report = slip(
          use,
          spanIn(source, start, end),
          `${address} is not declared in this module.`,
          mention.meant,
        );
        const unused = unusedProviderAt(root, use, mention.declaration);
        if (unused) return { ...report, message: `${report.message} ${unused.note}`, severity: unused.severity };
        if (isMet(root, use, mention)) return report;
        const message = `${report.message} Terraform does not look here with the inputs in sight, and fails once it does.`;
        return { ...report, message, severity: "warning" };
      });
      yield* isFragment(use) ? asOne(reports) : reports;
      for (const mention of outputs) {
        const report = missingOutput(use, mention);
        if (report) yield report;
      }
    }
  },
};

export function isFragment(use: ModuleUse): boolean {
  const unexplained = suspectsIn(use.module).undeclared.filter(({ meant }) => meant === undefined);
  return holdsFragments(
    use,
    unexplained.map(({ reference }) => reference),
  );
}

/** It stays on one of the names, so that a baseline which holds that name's finding holds this one. */
function asOne(reports: readonly Report[]): Report[] {
  const first = reports.find(({ severity }) => !severity) ?? reports[0];
  const names = [...new Set(reports.map(({ span }) => textOf(span)))];
  if (!first) return [];
  return [
    {
      ...first,
      message: `This folder is no whole module: it reads ${counted(names.length, "name")} that it does not declare. They are ${listed(names)}. Declare them, or if the files are fragments, list the folder under "ignore" in .tfstrata.json.`,
      related: reports
        .filter((each) => each !== first)
        .slice(0, MOST_RELATED)
        .map(({ span }) => ({ span, message: `${textOf(span)} is not declared.` })),
      fixes: [],
    },
  ];
}

const suspectsIn = byIdentity((module: Module) => {
  const declared = module.lacksFiles ? [] : suspectsByPart(module);
  const all = [
    ...declared,
    suspectsAmong(
      module.imports.map((block) => ({ block, declaration: undefined })),
      module,
    ),
  ];
  return {
    undeclared: all
      .flatMap(({ undeclared }) => undeclared)
      .filter(({ reference }) => !mayDeclare(module, reference.name))
      .map((each, at) => ({
        ...each,
        meant: at < MOST_SUGGESTIONS ? meantBy(each.reference, module, each.declaration) : undefined,
      })),
    outputs: all.flatMap(({ outputs }) => outputs),
  };
});

const suspectsByPart = byOutline((part, module) =>
  suspectsAmong(
    part.map((declaration) => ({ block: declaration.block, declaration })),
    module,
  ),
);

function suspectsAmong(
  users: readonly Omit<Mention, "reference">[],
  { declarations }: Module,
): Record<"undeclared" | "outputs", Mention[]> {
  const undeclared: Mention[] = [];
  const outputs: Mention[] = [];
  for (const { block, declaration } of users) {
    for (const reference of block.broken ? [] : referencesOf(block)) {
      if (!declarations.has(reference.address)) undeclared.push({ block, declaration, reference });
      else if (reference.kind === "module" && reference.member !== undefined && !reference.entry)
        outputs.push({ block, declaration, reference });
    }
  }
  return { undeclared, outputs };
}

function missingOutput(use: ModuleUse, { block, reference }: Mention): Report | undefined {
  const { member = "", key, address, name, steps } = reference;
  const child = use.children.get(name);
  if (!child?.caller || child.module.declarations.has(`output.${member}`) || mayDeclare(child.module, member)) return;
  const { call } = child.caller;
  const step = steps[key === undefined ? 0 : 1];
  const hasRightKey = (key !== undefined) === (repetitionOf(call) !== undefined);
  if (!step || !hasRightKey || call.block.broken || block.type === "import" || !isAlwaysEvaluated(block, reference))
    return;
  const names = [...child.module.declarations.values()].flatMap((each) => (each.kind === "output" ? each.name : []));
  const span = spanIn(step.source, step.end - member.length, step.end);
  return slip(use, span, `${address} has no output named ${member}.`, nearestTo(member, names));
}

function slip(use: ModuleUse, span: Span, what: string, meant: string | undefined): Report {
  const advice = textOf(span).startsWith("locals.")
    ? "A local is read as local.name."
    : "Declare it, or correct the name.";
  if (meant === undefined) return { use, span, message: `${what} ${advice}` };
  const review = `${meant} is a guess from the spelling. Check that it is what you meant.`;
  const fix = { title: `Change to ${meant}`, review, edits: () => [{ span, text: meant }] };
  return { use, span, message: `${what} Did you mean ${meant}?`, fixes: [fix] };
}

function meantBy({ address, name, kind }: Reference, module: Module, own: Declaration | undefined): string | undefined {
  const otherKind = {
    variable: `local.${name}`,
    local: `var.${name}`,
    resource: address.replace(/^locals\./, "local.").replace(/^(?:vars|variable)\./, "var."),
    data: address.slice("data.".length),
  }[kind as string];
  const isOther = (each: string | undefined): each is string => each !== undefined && each !== own?.address;
  const sameKind = [...module.declarations.values()].flatMap((each) => (each.kind === kind ? each.address : []));
  return (
    [otherKind, `data.${address}`].filter(isOther).find((each) => module.declarations.has(each)) ??
    nearestTo(address, sameKind.filter(isOther))
  );
}

/** Terraform never looks into some places, so a slip there does not stop a plan. */
function isMet({ graph, plan }: Root, use: ModuleUse, { block, declaration, reference }: Mention): boolean {
  const node = declaration && graph.nodeAt(use, declaration.address);
  if (!node) return !use.caller && (!attributeOf(block, "for_each") || reference.path[0] === "for_each");
  if (reference.path[0] === "connection" && blocksOf(block, "provisioner").length === 0) return false;
  if (reference.path[1] === "replace_triggered_by") {
    const { count, certain } = plan.instancesOf(node);
    return certain && count !== "none";
  }
  return isLookedAt(node.declaration, reference, plan, use);
}
