import type { ClientCapabilities } from "vscode-languageserver/node";

export function hasCommand({ experimental }: ClientCapabilities, command: string): boolean {
  const listed: unknown = Object(experimental).commands?.commands;
  return Array.isArray(listed) && listed.includes(command);
}
