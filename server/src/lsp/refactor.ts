/** Refactorings in the editor. Listing them is cheap: one is planned and checked only once the user picks it. */
import { posix } from "node:path";
import { type CodeAction, CodeActionKind, MessageType, ShowMessageNotification } from "vscode-languageserver/node";
import type { Finding } from "../analysis/finding";
import { selfChecked } from "../analysis/self-check";
import type { Planned } from "../features/refactor/plan";
import { planOf, type Request } from "../features/refactor/request";
import { proposedCut } from "../features/refactor/roots/propose";
import { declarationsIn, selectionNamed } from "../features/refactor/selection";
import { smallOffersAt } from "../features/refactor/small/index";
import { listed } from "../messages/listed";
import { type Message, say } from "../messages/say";
import { localDirOfCall } from "../resolve/module-tree";
import type { Range } from "../text/lines";
import { resolveFrom } from "../text/paths";
import {
  type BlocksKind,
  type BlocksParams,
  REFACTOR_COMMAND,
  type RefactorAnswer,
  type RefactorParams,
  suggestedTarget,
} from "./refactor-protocol";
import type { Handler, Session } from "./session";
import { takesFileOperations, workspaceEditOf } from "./workspace-edit";

export const REFACTOR_KINDS = {
  extract: CodeActionKind.RefactorExtract,
  inline: CodeActionKind.RefactorInline,
  rewrite: CodeActionKind.RefactorRewrite,
  move: "refactor.move",
} as const;

export const refactor: Handler = {
  capabilities: {},
  register(session) {
    session.connection.onRequest<RefactorAnswer, void>("tfstrata/refactor", (params: RefactorParams) =>
      session.messages.withAllFiles(() => answerTo(session, params)),
    );
    session.connection.onRequest(
      "tfstrata/proposedCut",
      session.inFile((path) => {
        const [dir] = session.workspace.rootDirsReaching(posix.dirname(path));
        return dir === undefined ? undefined : proposedCut(session.workspace, dir);
      }),
    );
  },
};

export function refactorActionsAt(session: Session, path: string, range: Range): CodeAction[] {
  const { workspace, uris } = session;
  if (!workspace.isEditable(path)) return [];
  const declarations = declarationsIn(workspace, path, range);
  const [first] = declarations;
  const addresses = declarations.map(({ address }) => address);
  const dir = posix.dirname(path);
  const onBlocks = (kind: BlocksKind, group: keyof typeof REFACTOR_KINDS): CodeAction =>
    refactorAction(say(`refactor.${kind}`), REFACTOR_KINDS[group], { kind, dir, addresses });
  const deploys = declarations.some(({ kind }) => kind !== "data");
  const isLocalCall = first?.kind === "module" && localDirOfCall(first) !== undefined;
  return [
    ...(deploys ? [onBlocks("extract-module", "extract")] : []),
    ...(deploys && workspace.rootDirsReaching(dir).includes(dir) ? [onBlocks("move-to-root", "move")] : []),
    ...(isLocalCall && addresses.length === 1 ? [onBlocks("inline-module", "inline")] : []),
    ...smallOffersAt(workspace, path, range).map(({ id, kind, title }) =>
      refactorAction(title, REFACTOR_KINDS[kind], { kind: "at-place", uri: uris.uriOf(path), range, id }),
    ),
  ];
}

/** The move to another root that cures a finding, with its blocks chosen. */
export function cutsFor({ workspace }: Session, finding: Finding): CodeAction[] {
  const [dir, ...others] = workspace.rootDirsReaching(posix.dirname(finding.place.path));
  const cut = dir !== undefined && others.length === 0 ? proposedCut(workspace, dir, finding) : undefined;
  if (!cut) return [];
  const title = say("refactor.cut", { addresses: listed(cut.addresses) });
  return [refactorAction(title, CodeActionKind.QuickFix, { kind: "move-to-root", ...cut })];
}

function refactorAction(title: Message, kind: string, params: RefactorParams): CodeAction {
  return { title, kind, command: { title, command: REFACTOR_COMMAND, arguments: [params] } };
}

/** For an editor without our extension. It cannot ask for a name, so the suggested one is taken. */
export async function runRefactorCommand(session: Session, params: RefactorParams): Promise<void> {
  const { connection } = session;
  const warn = (message: string): Promise<void> =>
    connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  const answer = answerTo(session, params);
  if ("refused" in answer) return warn(answer.refused);
  const { applied } = await connection.workspace.applyEdit({ label: answer.title, edit: answer.edit });
  const notes = [...answer.reviews, ...answer.steps.map((step, index) => `${index + 1}. ${step}`)];
  if (applied && notes.length > 0) await warn(notes.join("\n"));
}

function answerTo(session: Session, params: RefactorParams): RefactorAnswer {
  const { title, planned } = plannedFor(session, params);
  const checked = selfChecked(session.workspace, planned);
  if ("refused" in checked) return checked;
  const { changes, deleted = [], reviews, steps = [] } = checked;
  if (!takesFileOperations(session, changes, deleted)) return { refused: say("refactor.needs-files") };
  return { title, edit: workspaceEditOf(session, changes, { deleted }), reviews, steps };
}

function plannedFor(session: Session, params: RefactorParams): { title: string; planned: Planned } {
  const { workspace } = session;
  const gone = { refused: say("refactor.gone") };
  if (params.kind === "at-place") {
    const path = session.pathOf(params);
    workspace.reparseEditedComments();
    const offers = path === undefined ? [] : smallOffersAt(workspace, path, params.range);
    const offer = offers.find(({ id }) => id === params.id);
    return { title: offer?.title ?? "", planned: offer?.plan() ?? gone };
  }
  const root = workspace.rootAt(params.dir);
  const selection = root ? selectionNamed(root, params.addresses) : gone;
  return {
    title: say(`refactor.${params.kind}`).replace("…", ""),
    planned: "refused" in selection ? selection : planOf(workspace, requestOf(params, selection.dir), selection),
  };
}

function requestOf(params: BlocksParams, dir: string): Request {
  const { kind, target = suggestedTarget(params) } = params;
  if (kind === "extract-module") return { kind, name: target };
  return kind === "move-to-root" ? { kind, toDir: resolveFrom(dir, target) } : { kind };
}
