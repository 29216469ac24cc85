/** The commands that restructure the root in the working directory: `rename`, `extract`, `inline` and `merge`. */
import { type Command, Option } from "commander";
import { selfChecked } from "../analysis/self-check";
import type { Workspace } from "../analysis/workspace";
import type { Planned } from "../features/refactor/plan";
import { planOf, type Request } from "../features/refactor/request";
import { proposedCut } from "../features/refactor/roots/propose";
import { aliasNamed, selectionNamed } from "../features/refactor/selection";
import { portablePath, realDisk } from "../host/real-disk";
import { type Message, say, sentences } from "../messages/say";
import type { Root } from "../rules/rule";
import { resolveFrom } from "../text/paths";
import { didYouMean } from "./explain";
import { type AnalysisFlags, dirOf, openWorkspace, requireEnvironment, rootIn, withAnalysisFlags } from "./open";
import { cwd, printable, shownPath, UsageError } from "./terminal";
import { writeOrPrint } from "./write";

interface Flags extends AnalysisFlags {
  readonly dryRun?: boolean;
  readonly module?: string;
  readonly toRoot?: string;
}

export function addRefactorings(program: Command): void {
  const command = (name: "rename" | "extract" | "inline" | "merge"): Command =>
    withAnalysisFlags(program.command(name))
      .description(say(`help.${name}`))
      .option("--dry-run", say("help.fix.dry-run"));

  command("rename")
    .argument("<address>", say("help.rename.address"))
    .argument("<name>", say("help.rename.name"))
    .argument("[dir]", say("help.root-dir"))
    .action((address: string, name: string, dir: string | undefined, flags: Flags) =>
      run({ kind: "rename", name }, [address], dir, flags),
    );
  command("extract")
    .argument("[address...]", say("help.extract.addresses"))
    .addOption(new Option("--module <name>", say("help.extract.module")).conflicts("toRoot"))
    .option("--to-root <dir>", say("help.extract.to-root"))
    .action((addresses: string[], flags: Flags) => run(extraction(flags), addresses, undefined, flags));
  command("inline")
    .argument("<address>", say("help.inline.address"))
    .action((address: string, flags: Flags) => run({ kind: "inline-module" }, [address], undefined, flags));
  command("merge")
    .argument("<address...>", say("help.merge.addresses"))
    .action((addresses: string[], flags: Flags) => run({ kind: "merge" }, addresses, undefined, flags));
}

function extraction({ module, toRoot }: Flags): Request {
  if (module !== undefined) return { kind: "extract-module", name: module };
  if (toRoot === undefined) throw new UsageError(say("refactor-command.no-target"));
  return { kind: "move-to-root", toDir: resolveFrom(cwd, portablePath(toRoot)) };
}

async function run(request: Request, addresses: string[], dir: string | undefined, flags: Flags): Promise<void> {
  // An edit reaches every environment, so its check does too.
  const everywhere = { ...flags, environment: undefined, inEveryEnvironment: true };
  // Outside a repository, nothing else would show that an existing target reads the source.
  const target = request.kind === "move-to-root" && realDisk.realPath(request.toDir) ? [request.toDir] : [];
  const opened = await openWorkspace([dir ?? ".", ...target], everywhere);
  const { workspace, root } = rootIn(opened.workspace, dirOf(opened.targets), everywhere);
  requireEnvironment(workspace, [root.dir], flags.environment);
  const proposes = request.kind === "move-to-root" && addresses.length === 0;
  const alias = request.kind === "rename" ? aliasNamed(workspace, root, addresses[0] ?? "") : undefined;
  const selection = proposes
    ? (proposedCut(workspace, root.dir) ?? { refused: say("refactor.no-cut") })
    : (alias ?? selectionNamed(root, addresses));
  if ("refused" in selection) throw new UsageError(sentences(selection.refused, nearestIn(root, addresses)));
  carryOut(workspace, selfChecked(workspace, planOf(workspace, request, selection)), flags);
}

function nearestIn({ graph }: Root, addresses: readonly string[]): Message | undefined {
  const known = graph.nodes.map(({ address }) => address);
  const unknown = addresses.find((address) => !known.includes(address));
  return unknown === undefined ? undefined : didYouMean(unknown, known);
}

function carryOut(workspace: Workspace, planned: Planned, { dryRun }: Flags): void {
  if ("refused" in planned) throw new UsageError(sentences(planned.refused, say("refactor-command.unchanged")));
  const { changes, deleted = [], reviews, steps = [], takenOverBy } = planned;
  const safe = say(takenOverBy === undefined ? "refactor.safe" : "refactor.safe-handover");
  const deletions = deleted.map((path) => ({
    path,
    created: false,
    deleted: true,
    before: workspace.text(path) ?? "",
    after: "",
  }));
  const out = writeOrPrint([...changes, ...deletions], dryRun);
  const files = [
    ...changes.map(({ path, created }) =>
      say(created ? "refactor-command.created" : "refactor-command.changed", { path: shownPath(path) }),
    ),
    ...deleted.map((path) => say("refactor-command.deleted", { path: shownPath(path) })),
  ];
  const paragraphs = [
    ...(dryRun || files.length === 0 ? [] : [files.join("\n")]),
    ...(reviews.length > 0 ? reviews.map((review) => say("fix-command.review", { review })) : [safe]),
    ...steps.map((step, index) => `${index + 1}. ${step}`),
  ];
  out.write(printable(`${paragraphs.join("\n\n")}\n`));
}
