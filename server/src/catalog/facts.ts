/**
 * The Properties and parts of resource types, from `server/data/facts` and a team's own rows.
 *
 * A line is `types | label | conditions | reason | remedy | tries`, and conditions.ts has the conditions. For a Property the
 * first line that holds counts. For a part, the first condition is its path. The remedy is `waited` where the
 * provider waits, `blocks` where the apply cannot end before a person acts, `blocks:types` where that is so once
 * a resource of these types waits for it, or else a command, in which `{name}` stands for an attribute of the resource.
 * `tries` is how often to run a wait command that gives up too early.
 */
import { type Condition, conditionOf } from "./conditions";
import { readData } from "./data-files";
import type { PartLabel, PropertyName } from "./model";
import { matcherOf, rowsIn, wordsOf } from "./rows";
import { providerOfType } from "./schemas";
import { teamRowsFor } from "./team-lookup";
import type { TeamRow, TeamRows } from "./team-rows";

export interface Fact {
  readonly label: PropertyName | PartLabel;
  readonly conditions: readonly Condition[];
  readonly reason: string;
  readonly providerWaits?: boolean | undefined;
  readonly blocksApply?: boolean | undefined;
  /** It blocks the apply if a resource of these types waits for this one. */
  readonly blocksType?: ((type: string) => boolean) | undefined;
  readonly command?: string | undefined;
  readonly tries?: number | undefined;
}

const bundledFactsOf = rowsIn("facts", ([label, conditions, reason = "", remedy, tries]): Fact => {
  return {
    label: label as Fact["label"],
    conditions: wordsOf(conditions).map(conditionOf),
    reason,
    providerWaits: remedy === "waited",
    blocksApply: remedy === "blocks",
    blocksType: remedy?.startsWith("blocks:") ? matcherOf(remedy.slice("blocks:".length).split(",")) : undefined,
    command: remedy?.includes(" ") ? remedy : undefined,
    tries: tries ? Number(tries) : undefined,
  };
});

let vendors: ReadonlyMap<string, string> | undefined;

/** The SaaS vendor behind a type's provider. */
function vendorOf(type: string): string | undefined {
  vendors ??= new Map(Object.entries<string>(JSON.parse(readData("saas.json").toString())));
  return vendors.get(providerOfType(type));
}

/** A team's come first, and so overrule the bundled ones. */
export function factsOf(type: string, teamRows: TeamRows | undefined): Fact[] {
  const rows = teamRowsFor(type, teamRows);
  const vendor = vendorOf(type);
  const reason = `It lives in ${vendor}, a service outside this Terraform run.`;
  const bundled = [
    ...bundledFactsOf(type),
    ...(vendor ? [{ label: "External-dependency", conditions: [], reason } as const] : []),
  ];
  return [...rows.flatMap(teamFactsIn), ...bundled.filter(({ label }) => !isDropped(label, rows))];
}

export function isDropped(label: Fact["label"], rows: readonly TeamRow[]): boolean {
  return rows.some(({ without }) => without?.includes(label));
}

function teamFactsIn({ properties = [], parts = [] }: TeamRow): Fact[] {
  return [
    ...properties.map(({ name, when = [], ...rest }) => ({ ...rest, label: name, conditions: when.map(conditionOf) })),
    ...parts.map(({ path, ...rest }) => ({ ...rest, conditions: [conditionOf(path)] })),
  ];
}
