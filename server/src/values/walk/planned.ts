/** A block that a provider plans, and the steps that its attributes add to the trail of an unknown. */
import type { BlockSchema } from "../../catalog/schemas";
import type { Node } from "../../graph/graph";
import { attributeOf } from "../../syntax/query";
import type { Cell } from "../domain/budget";
import type { Type } from "../domain/types";
import { type Trail, unknown, type Value } from "../domain/value";
import type { Deferral } from "./deferral";
import type { Instance, Owner } from "./instance";
import type { ScopedBlock } from "./nested-blocks";

/** A resource's own block, or one nested in it. */
export interface Planned extends ScopedBlock {
  readonly instance: Instance;
  readonly node: Node;
  readonly schema: BlockSchema;
  /** The nested blocks on the way here, each with a dot after it. */
  readonly path: string;
  /** The root uses another major version of the provider than the schema is of. */
  readonly isOtherMajor: boolean;
  /** The provider is a bundled one, so the catalog says which computed attributes it knows at plan time. */
  readonly isBundled: boolean;
  readonly owner: Owner;
  readonly deferral: Cell<Deferral | undefined> | undefined;
}

export function stepAt({ node, path, block }: Planned, name: string, role: Trail["role"], says: Trail["says"]): Trail {
  const subject = `${node.address}.${path}${name}`;
  return { role, span: attributeOf(block, name) ?? block.header, subject, says };
}

export function createdLater(planned: Planned, name: string, type: Type): Value {
  return unknown(type, stepAt(planned, name, "source", "trail.created-later"));
}
