/**
 * Who waits for whom, for one root module and everything it calls.
 *
 * There is one node for each object and call path, never for each instance. An
 * edge points from what waits to what it waits for, and remembers the text that
 * caused it. Edges come from syntax alone, and a reference that does not resolve
 * adds none: half-typed code gives a smaller graph.
 *
 * The graph and its nodes stay the same objects across edits. A node's edges are
 * worked out when they are asked for, from the blocks that draw them.
 */

import type { Declaration, DeclarationKind } from "../module/declaration";
import type { Handle } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import type { Reference } from "../resolve/references";
import type { Span } from "../text/span";

/** A call is a start, the nodes of its module, and an end. As one node, modules that feed each other would loop. */
export type NodeKind = Exclude<DeclarationKind, "module"> | "validation" | "module-start" | "module-end";

export interface Node extends Handle {
  readonly address: string;
  readonly kind: NodeKind;
  readonly declaration: Declaration;
  /** That of its declaration. It follows from the address, so whoever reads it is not disturbed by an edit to the block. */
  readonly type: string;
  /** The declaration's address, within its module. */
  readonly localAddress: string;
  /** Where the declaration stands: for the start and end of a call, the caller. */
  readonly use: ModuleUse;
  readonly waitsFor: readonly Edge[];
  readonly awaitedBy: readonly Edge[];
  /** Where it names itself. Terraform draws no such edge, so these are in neither list. */
  readonly selfReferences: readonly Edge[];
  /** The start or end of a call whose module is out of sight. Its end waits for the call's inputs. */
  readonly opaque: boolean;
}

export type EdgeKind =
  "reference" | "depends-on" | "provider" | "validation" | "action" | "module-start" | "module-end";

export interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly kind: EdgeKind;
  readonly span: Span;
  /** Absent where the structure gives the order, and no expression. */
  readonly reference: Reference | undefined;
}

/** The nodes of one section of a file, in one use of its module. Passes over the graph keep a result for each part. */
export interface Part extends Handle {
  readonly use: ModuleUse;
  readonly path: string;
  readonly nodes: readonly Node[];
}

export interface Graph extends Handle {
  readonly root: ModuleUse;
  /** Callers before the modules they call. */
  readonly uses: readonly ModuleUse[];
  readonly nodes: readonly Node[];
  readonly parts: readonly Part[];
  partsOf(use: ModuleUse): readonly Part[];
  /** The node of a declaration, by its address in its module. For a call, its end. */
  nodeAt(use: ModuleUse, address: string): Node | undefined;
  /** The start of a call, by its address in its module. */
  startAt(use: ModuleUse, address: string): Node | undefined;
  nodesIn(use: ModuleUse): readonly Node[];
  /** The managed resources of one type. */
  resourcesOfType(type: string): readonly Node[];
}
