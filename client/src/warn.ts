import { window } from "vscode";

/** A notification makes a link of "[text](command:…)", and our messages quote the user's names. */
export function warn(message: string): void {
  void window.showWarningMessage(message.replaceAll("](", "] ("));
}
