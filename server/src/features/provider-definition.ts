/** From `provider = aws.east`, or from an entry of a call's `providers`, to where that name is declared. */
import type { Module } from "../module/module";
import { providerNamedBy } from "../module/providers";
import { dotted, providerNamesIn } from "../resolve/provider-names";
import type { Expression } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Place, Position } from "../text/lines";
import { contains } from "../text/span";
import { cursorAt } from "./cursor";
import { NAME_A_PROVIDER } from "./names/aliases";
import { calledDirOf } from "./names/mentions";
import type { Project } from "./project";

/** Nothing where the cursor is on no provider's name. */
export function providerDefinitionsAt(project: Project, path: string, position: Position): Place[] | undefined {
  const cursor = cursorAt(project, path, position);
  const block = cursor?.declaration?.block ?? cursor?.block;
  const module = cursor && block && project.moduleAt(cursor.dir);
  if (!cursor || !block || !module) return undefined;
  const isHere = (expression: Expression | undefined): expression is Expression =>
    expression !== undefined && contains(expression, cursor.span);
  const placesIn = (owner: Module | undefined, written: Expression): Place[] | undefined => {
    const named = providerNamedBy(written);
    const found = owner && named && providerNamesIn(owner).find(({ name }) => name === dotted(named));
    // OpenTofu's `aws.by_region[var.region]` holds a reference too.
    const isInKey =
      written.kind === "access" && written.steps.some((step) => step.kind === "index" && isHere(step.key));
    return found && !isInKey ? [project.placeOf(found.span)] : undefined;
  };

  const own = NAME_A_PROVIDER.has(block.type) ? attributeOf(block, "provider")?.value : undefined;
  if (isHere(own)) return placesIn(module, own);
  const call = cursor.declaration?.kind === "module" ? cursor.declaration : undefined;
  const passed = call && attributeOf(call.block, "providers")?.value;
  const entry = passed?.kind === "object" ? passed.items.find((item) => contains(item, cursor.span)) : undefined;
  if (!call || !entry) return undefined;
  if (contains(entry.value, cursor.span)) return placesIn(module, entry.value);
  const dir = calledDirOf(project, module, call);
  return placesIn(dir === undefined ? undefined : project.moduleAt(dir), entry.key);
}
