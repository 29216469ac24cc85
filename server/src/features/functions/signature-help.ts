import type { Position } from "../../text/lines";
import { slotOf } from "../completion/slot";
import { statementAt } from "../completion/statement";
import type { Project } from "../project";
import { functionNamed, parameterFor, type Signature } from "./signatures";

/** For the innermost call around a position. `parameter` is past the last one where there are too many arguments. */
export function signatureAt(
  project: Project,
  path: string,
  position: Position,
): { signature: Signature; parameter: number } | undefined {
  const file = path.endsWith(".json") ? undefined : project.file(path);
  const statement = file && statementAt(file, file.lines.offsetAt(position));
  const call = statement && slotOf(statement.tokens, statement.open).findLast((step) => step.into === "call");
  const signature = call && functionNamed(call.name, path);
  return signature && { signature, parameter: parameterFor(signature, call.argument) };
}
