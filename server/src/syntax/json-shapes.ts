/** JSON does not tell a block from an object, nor a template from plain text. The language's own blocks do. */

export interface Shape {
  readonly labels?: number;
  readonly blocks?: Readonly<Record<string, Shape>>;
  /** Arguments whose strings hold an expression without `${}`. */
  readonly bare?: readonly string[];
  /** Arguments whose strings are taken as they stand. */
  readonly plain?: readonly string[] | "all";
}

const conditions = { precondition: {}, postcondition: {} };
const lifecycle: Shape = {
  bare: ["replace_triggered_by", "ignore_changes"],
  blocks: { ...conditions, action_trigger: { bare: ["events", "actions"] } },
};
const contentBlocks: Record<string, Shape> = {};
const dynamic: Shape = { labels: 1, bare: ["iterator"], blocks: { content: { blocks: contentBlocks } } };
contentBlocks.dynamic = dynamic;
const provisioner: Shape = { labels: 1, bare: ["when", "on_failure"], blocks: { connection: {} } };
const resource: Shape = {
  labels: 2,
  bare: ["depends_on", "provider"],
  blocks: { lifecycle, provisioner, connection: {}, dynamic },
};

const backend: Shape = { plain: "all", blocks: { workspaces: { plain: "all" } } };

export const MODULE_FILE: Shape = {
  blocks: {
    resource,
    data: resource,
    ephemeral: resource,
    action: { labels: 2, bare: ["provider"], blocks: { config: { blocks: { dynamic } } } },
    variable: {
      labels: 1,
      bare: ["type"],
      plain: ["default", "description", "deprecated"],
      blocks: { validation: {} },
    },
    locals: {},
    output: { labels: 1, bare: ["depends_on", "type"], plain: ["description", "deprecated"], blocks: conditions },
    module: { labels: 1, bare: ["depends_on", "providers"], plain: ["source", "version"] },
    provider: { labels: 1, plain: ["alias", "version"], blocks: { dynamic } },
    terraform: {
      plain: "all",
      blocks: { required_providers: { plain: "all" }, backend: { ...backend, labels: 1 }, cloud: backend },
    },
    import: { bare: ["to", "provider"] },
    moved: { bare: ["from", "to"] },
    removed: { bare: ["from"], blocks: { lifecycle, provisioner, connection: {} } },
    check: { labels: 1, blocks: { data: resource, assert: {} } },
  },
};

export const VARIABLES_FILE: Shape = { plain: "all" };
