/** Definition, references and highlights. */

import { posix } from "node:path";
import { isTestFile } from "../../module/files";
import { attributeOf } from "../../syntax/query";
import { FILE_START, type Place, type Position, type Range } from "../../text/lines";
import { contains } from "../../text/span";
import { cursorAt } from "../cursor";
import { entryFileOf } from "../links";
import type { Project } from "../project";
import { declarationNamed, mentionAt, mentionsIn } from "./mentions";
import { ownNameAt } from "./tests/mentions";
import { mentionsOf } from "./uses";

export function definitionsAt(project: Project, path: string, position: Position): Place[] {
  const mention = mentionAt(project, path, position);
  const declaration = mention && declarationNamed(project, mention);
  if (declaration) return [declaration, ...declaration.overrides].map(({ nameSpan }) => project.placeOf(nameSpan));
  const [own] = ownNameOfTestAt(project, path, position);
  if (own) return [own];

  const cursor = cursorAt(project, path, position);
  const call = cursor?.declaration?.kind === "module" ? cursor.declaration : undefined;
  const source = call && attributeOf(call.block, "source");
  const entry = cursor && source && contains(source, cursor.span) && entryFileOf(project, posix.dirname(path), call);
  return entry ? [{ path: entry, range: FILE_START }] : [];
}

export function referencesAt(project: Project, path: string, position: Position, withDeclaration: boolean): Place[] {
  const mention = mentionAt(project, path, position);
  const own = mention && declarationNamed(project, mention) ? [] : ownNameOfTestAt(project, path, position);
  if (own.length > 0) return own.slice(withDeclaration ? 0 : 1);
  return (mention ? mentionsOf(project, mention) : [])
    .filter(({ role }) => withDeclaration || role !== "declaration")
    .map(({ span }) => project.placeOf(span));
}

export function highlightsAt(
  project: Project,
  path: string,
  position: Position,
): { range: Range; isDeclaration: boolean }[] {
  const [file, mention] = [project.file(path), mentionAt(project, path, position)];
  if (!file || !mention) return [];
  return mentionsIn(project, file)
    .filter(({ dir, address }) => dir === mention.dir && address === mention.address)
    .map(({ span, role }) => ({ range: project.placeOf(span).range, isDeclaration: role === "declaration" }));
}

function ownNameOfTestAt(project: Project, path: string, position: Position): Place[] {
  const file = isTestFile(path) ? project.file(path) : undefined;
  const spans = file ? ownNameAt(project, file, file.cursorAt(file.lines.offsetAt(position))) : [];
  return spans.map((span) => project.placeOf(span));
}
