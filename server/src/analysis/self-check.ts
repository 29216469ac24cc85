/**
 * Holds the text after a fix or a refactoring against the present text, in every environment. It must bring no new
 * error, and a stack that is deployed from the present text must plan nothing but moves.
 */
import { posix } from "node:path";
import { withoutKeys } from "../changes/impact";
import { actionOf, worstFirst } from "../features/change-words";
import { heredocWithOtherLineEnds } from "../features/refactor/line-ends";
import type { Planned, Restructuring } from "../features/refactor/plan";
import { withImportsChecked } from "../features/refactor/repeated-imports";
import { shortTextOf } from "../features/refactor/small/guards";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import { syntaxError } from "../rules/file-rules";
import { ruleInfoOf } from "../rules/index";
import type { Attribute } from "../syntax/ast";
import { failingArgumentIn } from "./failing-values";
import type { Finding, OfferedFix } from "./finding";
import type { PlacedChange, RootChanges } from "./root-changes";
import type { Workspace } from "./workspace";

/** What the check found against an edit. */
interface Objection {
  readonly message: Message;
  /** Otherwise it hangs on something out of sight. */
  readonly certain: boolean;
}

interface CheckOptions {
  /** Without the rules, which take most of the time, only the plan is predicted. */
  readonly runsRules?: boolean;
  /** A root with a file that does not parse lets the edit pass unchecked, and does not refuse it. */
  readonly skipsBrokenText?: boolean;
}

/** Refused where the check finds a certain fault. What it cannot rule out is added to what the user must review. */
export function selfChecked(
  present: Workspace,
  unchecked: Planned,
  { runsRules = true, skipsBrokenText = false }: CheckOptions = {},
): Planned {
  const planned = withImportsChecked(present, unchecked);
  if ("refused" in planned) return planned;
  // A folder may have the name of a new file. The check would not read that file, and blame its absence.
  const blocked = planned.changes.find(({ path, created }) => created && present.realPath(path) !== undefined);
  if (blocked) return { refused: say("self-check.name-taken", { file: posix.basename(blocked.path) }) };
  const { after, rootDirs } = afterEdit(present, planned);
  const isBroken = (dir: string): boolean => after.changes.in(dir).some(({ faultsInBase }) => faultsInBase.length > 0);
  if (skipsBrokenText && rootDirs.some(isBroken)) return planned;
  const objections = [
    ...changedLineEnds(present, rootDirs, planned.changes),
    ...(runsRules ? [...newErrors(present, after, rootDirs), ...newFailures(present, after, rootDirs, planned)] : []),
    ...changesBesidesMoves(after, rootDirs, planned).filter(({ certain }) => certain || !planned.renamesUnseenValue),
  ];
  const fault = objections.find(({ certain }) => certain);
  if (fault) return { refused: fault.message };
  const reviews = [
    ...planned.reviews,
    ...(planned.reviewsIn?.(after) ?? []),
    ...objections.map(({ message }) => message),
  ];
  return { ...planned, reviews: [...new Set(reviews)] };
}

/** What to review of a fix: its own note, and whatever the check finds against it. Nothing where it is safe. */
export function reviewOfFix(
  present: Workspace,
  finding: Finding,
  fix: OfferedFix,
  changes: Restructuring["changes"],
): Message | undefined {
  // While a file does not parse, its other errors are hidden, and would all look new.
  if (finding.code === syntaxError.code) return fix.review;
  const edit = { changes, reviews: [] };
  const { after, rootDirs } = afterEdit(present, edit);
  const objections = [
    ...changedLineEnds(present, rootDirs, changes),
    ...newErrors(present, after, rootDirs).slice(0, 1),
    ...(keepsThePlan(finding, fix) ? changesBesidesMoves(after, rootDirs, edit) : []),
  ];
  return objections.length > 0 ? sentences(fix.review, ...objections.map(({ message }) => message)) : fix.review;
}

/** Whether a fix claims to leave the plan as it is. Text that Terraform refuses has no plan to keep. */
export function keepsThePlan({ code }: Finding, { review }: OfferedFix): boolean {
  return review === undefined && ruleInfoOf(code)?.severity !== "error";
}

/** The second half of the check alone, which runs no rule. */
export function objectionToPlan(present: Workspace, changes: Restructuring["changes"]): Message | undefined {
  const edit = { changes, reviews: [] };
  const { after, rootDirs } = afterEdit(present, edit);
  return changesBesidesMoves(after, rootDirs, edit)[0]?.message;
}

/** A snapshot with the edit made, whose base is the present text, and the roots that the edit reaches. */
function afterEdit(
  present: Workspace,
  { changes, deleted = [], takenOverBy }: Restructuring,
): { after: Workspace; rootDirs: string[] } {
  const paths = [...changes.map(({ path }) => path), ...deleted];
  const texts = new Map(paths.map((path) => [path, present.text(path)]));
  const after = present.fork({ name: say("self-check.base"), texts, stopsClock: true });
  for (const { path, after: text } of changes) after.setText(path, text);
  // An empty file declares as little as one that is gone.
  for (const path of deleted) after.setText(path, "");
  const dirs = [...new Set(paths.map((path) => posix.dirname(path)))].filter((dir) => present.realPath(dir));
  const rootDirs = dirs.flatMap((dir) => present.rootDirsReaching(dir));
  return {
    after,
    rootDirs: [...new Set([...rootDirs, ...(takenOverBy === undefined ? [] : after.rootDirsReaching(takenOverBy))])],
  };
}

/** The prediction cannot tell, since it takes a file whose line ends alone differ for unchanged. */
export function changedLineEnds(
  present: Workspace,
  rootDirs: readonly string[],
  changes: Restructuring["changes"],
): Objection[] {
  const uses = rootDirs.flatMap((dir) => present.rootAt(dir)?.graph.uses ?? []);
  const dirs = uses.flatMap(({ module, downloaded }) => (downloaded ? [] : module.dir));
  const sources = [...new Set(dirs)].flatMap((dir) => present.pathsIn(dir));
  const message = heredocWithOtherLineEnds(present, changes, sources);
  return message ? [{ certain: true, message }] : [];
}

/** An edit changes the addresses in messages, so findings are counted by their rule and environment. */
function newErrors(present: Workspace, after: Workspace, rootDirs: readonly string[]): Objection[] {
  const before = refusalsUnder(present, rootDirs);
  const now = refusalsUnder(after, rootDirs);
  const isKnown = ({ message }: Finding): boolean => before.some((each) => each.message === message);
  const hasGrown = ({ code, severity, environments }: Finding): boolean =>
    (environments ?? [undefined]).some((name) => {
      const isLike = (each: Finding): boolean =>
        each.code === code &&
        (severity !== "error" || each.severity === "error") &&
        (!each.environments || (name !== undefined && each.environments.includes(name)));
      return now.filter(isLike).length > before.filter(isLike).length;
    });
  const grown = now.filter(hasGrown);
  const unknown = grown.filter((finding) => !isKnown(finding));
  return (unknown.length > 0 ? unknown : grown).map(({ severity, message, place }) => ({
    certain: severity === "error",
    message: say(severity === "error" ? "self-check.new-error" : "self-check.perhaps-error", {
      file: posix.basename(place.path),
      message,
    }),
  }));
}

/** An edit moves expressions about, so a failure counts as new only in an environment that had none. */
function newFailures(
  present: Workspace,
  after: Workspace,
  rootDirs: readonly string[],
  { changes, deleted = [] }: Restructuring,
): Objection[] {
  const dirs = new Set([...changes.map(({ path }) => path), ...deleted].map((path) => posix.dirname(path)));
  const failingIn = (workspace: Workspace, dir: string, environment: string | undefined): Attribute | undefined => {
    const root = workspace.rootAt(dir, environment);
    return root && failingArgumentIn(root, dirs);
  };
  return rootDirs.flatMap((dir) => {
    const names = after.stacks.environmentsOf(dir);
    return (names.length > 0 ? names : [undefined]).flatMap((environment) => {
      const failing = failingIn(after, dir, environment);
      if (!failing || failingIn(present, dir, environment)) return [];
      const values = { expression: shortTextOf(failing.value), file: posix.basename(failing.source.path) };
      const message = environment
        ? say("self-check.failure-in", { ...values, environment })
        : say("self-check.failure", values);
      return { certain: true, message };
    });
  });
}

/** With the warnings of the rules for errors, which Terraform refuses for some input out of sight. */
function refusalsUnder(workspace: Workspace, rootDirs: readonly string[]): Finding[] {
  const existing = rootDirs.filter((dir) => workspace.rootAt(dir));
  return workspace
    .everyFindingUnder(existing)
    .filter(({ code, severity }) => severity !== "info" && ruleInfoOf(code)?.severity === "error");
}

function changesBesidesMoves(after: Workspace, rootDirs: readonly string[], edit: Restructuring): Objection[] {
  return rootDirs.flatMap((dir) => {
    const root = posix.basename(dir);
    const versions = after.changes.in(dir);
    const [fault] = versions.flatMap(({ faultsInBase }) => faultsInBase);
    if (fault) return { certain: true, message: say("self-check.unread", { file: posix.basename(fault.place.path) }) };
    const takesOver = after.stacks.moduleDirOf(dir) === edit.takenOverBy;
    const handover = edit.takenOverBy === undefined ? "move" : takesOver ? "import" : "forget";
    const isCreatedAgain = (address: string): boolean =>
      takesOver && !!edit.createdAgain?.includes(withoutKeys(address));
    const isMeant = ({ action, address }: PlacedChange): boolean =>
      action === "move" || action === handover || (action === "create" && isCreatedAgain(address));
    const others = versions.map((version) => ({
      ...version,
      changes: version.changes.filter((each) => !isMeant(each)),
      // A refactoring respells the arguments of blocks that are switched off too.
      unseen: version.unseen.filter(({ isSwitchedOff }) => !isSwitchedOff),
    }));
    const unsure = [
      ...others.flatMap(({ changes, unseen }) => [...changes, ...unseen].map(({ address }) => address)),
      ...(edit.takenOverBy === undefined ? after.changes.changedOutputsIn(dir).map((name) => `output.${name}`) : []),
    ];
    const doubt = say("self-check.unsure", { root, addresses: listed([...new Set(unsure)]) });
    return [...others.flatMap(worstCertain), ...(unsure.length > 0 ? [{ certain: false, message: doubt }] : [])];
  });
}

function worstCertain({ dir, environment, changes }: RootChanges): Objection[] {
  const [worst] = changes.filter(({ certain }) => certain).sort(worstFirst);
  if (!worst) return [];
  const values = { root: posix.basename(dir), action: actionOf(worst), address: worst.address };
  const message = environment
    ? say("self-check.change-in", { ...values, environment })
    : say("self-check.change", values);
  return [{ certain: true, message }];
}
