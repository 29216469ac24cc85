import type { Catalog } from "../catalog/catalog";
import type { Graph, Node, NodeKind } from "../graph/graph";
import type { Message } from "../messages/say";
import type { Declaration } from "../module/declaration";
import type { Handle } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import type { Edit } from "../text/edit";
import type { Span } from "../text/span";
import type { Plan } from "../values/plan";
import type { FixTitle } from "./fix-title";

export type Severity = "error" | "warning" | "info";

/** One root module with everything it calls, analysed. */
export interface Root extends Handle {
  readonly graph: Graph;
  readonly plan: Plan;
  /** The bundled rows, and those of the `.tfstrata.json` files that govern the root. */
  readonly catalog: Catalog;
  /** The same folder as it is deployed: empty if it is new. Nothing without a base, or where the base does not parse. */
  readonly base: Root | undefined;
}

export interface Note {
  readonly span: Span;
  readonly message: Message;
}

export interface Fix extends FixTitle {
  /** What to look at before applying it. Absent when it is safe: a deployed stack plans the same, whoever calls it and with whatever values. */
  readonly review?: Message | undefined;
  /** The values that its edits were made from. It is offered only if every use of the module gives the same. */
  readonly basis?: string;
  /** Written with `\n` and any layout: the blocks that it touches are formatted afterwards. */
  edits(): readonly Edit[];
}

export interface Report extends Note {
  /** The module use that it holds for. Reports of several uses at one span become one finding. */
  readonly use: ModuleUse;
  /** Several blocks may lead to this report. Only the first at its span is told. */
  readonly isShared?: boolean;
  /** Where it is less certain than the rule's own severity. */
  readonly severity?: Severity;
  readonly related?: readonly Note[];
  /** The preferred one first. */
  readonly fixes?: readonly Fix[];
}

export interface RuleInfo {
  readonly code: string;
  readonly severity: Severity;
  readonly summary: Message;
  /** Its findings mark text that can go, which editors fade. */
  readonly faded?: boolean;
}

/** A rule says what it looks at, and runs again only when something that it read there has changed. */
export type Rule = BlockRule | ModuleRule | RootRule;

interface AnyRule extends RuleInfo {
  /** A report counts only when every use of its module, under every root, makes it too. */
  readonly needsEveryUse?: boolean;
}

/** Runs for one declaration in one use of its module. */
export interface BlockRule extends AnyRule {
  readonly scope: "block";
  /** A quick test of the block alone, which spares most blocks the check. */
  appliesTo(declaration: Declaration, kind: NodeKind, catalog: Catalog): boolean;
  check(node: Node, root: Root): Iterable<Report>;
}

/** Runs for one use of a module. */
export interface ModuleRule extends AnyRule {
  readonly scope: "module";
  check(use: ModuleUse, root: Root): Iterable<Report>;
}

export interface RootRule extends AnyRule {
  readonly scope: "root";
  check(root: Root): Iterable<Report>;
}
