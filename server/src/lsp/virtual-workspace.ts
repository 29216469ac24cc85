/** Serves a workspace whose files the editor reads: any in a browser, and elsewhere one that is not on the disk. */
import { type Connection, MessageType, ShowMessageNotification } from "vscode-languageserver/node";
import { asText, Unreadable } from "../analysis/disk";
import { LIMITS, type Mirror } from "../host/mirror";
import type { EditorFiles } from "../host/virtual";
import { say } from "../messages/say";
import { type FileAnswer, type FolderAnswer, READ_FILE, READ_FOLDER, type ReadFailure } from "./files-protocol";
import type { Session } from "./session";

/** All else waits for a read, so one that hangs is given up. */
const PATIENCE_SECONDS = 20;

export function filesOfEditor(connection: Connection): EditorFiles {
  function ask<Answer>(method: string, uri: string): Promise<Answer | ReadFailure> {
    return new Promise((resolve) => {
      const fail = (detail: string): void => resolve({ cause: "failed", detail });
      const giveUp = (): void => fail(say("virtual.no-answer", { seconds: PATIENCE_SECONDS }));
      const timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
      connection
        .sendRequest<Answer>(method, { uri })
        .then(resolve, (error: Error) => fail(error.message))
        .finally(() => clearTimeout(timer));
    });
  }
  return {
    async list(uri) {
      const answer = (await ask<FolderAnswer>(READ_FOLDER, uri)) ?? undefined;
      return answer && "cause" in answer ? new Unreadable(answer.cause, answer.detail) : answer;
    },
    async read(uri) {
      const answer = (await ask<FileAnswer>(READ_FILE, uri)) ?? undefined;
      if (typeof answer === "object") return new Unreadable(answer.cause, answer.detail);
      return answer && asText(answer);
    },
  };
}

export function followMirror(session: Session, mirror: Mirror): void {
  const { messages } = session;
  messages.mustWait = () => mirror.isFetching;
  mirror.onArrived = (paths) => {
    if (mirror.isOverLimit) keepToOpenFiles(session, mirror);
    else session.watcher.report(paths);
    session.searchAhead();
    session.publisher.changed(undefined);
    messages.release();
  };
}

function keepToOpenFiles(session: Session, mirror: Mirror): void {
  const message = say("virtual.too-large", LIMITS);
  session.connection.console.warn(message);
  session.connection
    .sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message })
    .catch(() => {});
  mirror.clear(false);
  session.folders = [];
  session.startOver();
}
