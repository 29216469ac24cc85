import { posix } from "node:path";
import type { Message } from "../../messages/say";
import type { Span } from "../../text/span";
import type { Project } from "../project";

export class Refusal extends Error {
  constructor(override readonly message: Message) {
    super(message);
  }
}

export function where(project: Project, span: Span): string {
  const { path, range } = project.placeOf(span);
  return `${posix.basename(path)}:${range.start.line + 1}`;
}

export function hasWord(text: string | undefined, word: string): boolean {
  return text?.split(/[^\p{ID_Continue}-]+/u).includes(word) ?? false;
}
