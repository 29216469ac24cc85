import { bundledCatalog } from "../../catalog/catalog";
import type { Graph, Node } from "../../graph/graph";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import { query, sameItems } from "../../query/query";
import { attributeOf, literalOf, nameSpanOf, stringOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { textOf } from "../../text/span";
import { isSequence, membersOf } from "../../values/domain/value";
import type { BlockRule, Report, Root } from "../rule";
import { type InlineItem, inlineItemsOf } from "./entries";
import { fixFor } from "./fix";
import { ownerRepetition } from "./levels";
import { linkedOwnerOf } from "./links";
import { ignoresChanges, targetOf } from "./move";
import { PlanTime } from "./plan-time";
import type { Repetition } from "./repetition";

const GROUP = "aws_security_group";
/** The older resource, which gives its direction in `type`. */
const EITHER_DIRECTION = "aws_security_group_rule";

export const sgMixedRules: BlockRule = {
  code: "sg-mixed-rules",
  severity: "warning",
  summary: say("sg-mixed-rules.summary"),
  scope: "block",
  appliesTo: ({ kind, type, block }) => kind === "resource" && type === GROUP && !block.broken,

  *check(group, root) {
    const [split] = bundledCatalog.rowsFor("split", GROUP);
    const own =
      split && inlineItemsOf(group.declaration.block, split).length > 0 && rulesByGroup(root.graph).get(group);
    if (!split || !own) return;
    const target = targetOf(root.graph, group, split);
    const conflictsWith = ({ part }: InlineItem): Node[] =>
      own.filter(({ declaration: { type, block } }) =>
        type === EITHER_DIRECTION
          ? stringOf(attributeOf(block, "type")?.value) === part.inline
          : type === part.standalone,
      );
    const activeConflictsWith = (inline: InlineItem): Node[] =>
      conflictsWith(inline).filter((rule) => mayExist(root, rule));
    const inline = target.items.find(
      (each) => activeConflictsWith(each).length > 0 && managesDirection(root, group, each),
    );
    if (inline) yield reportOf(group, inline, activeConflictsWith(inline), fixFor(root, [target]));
  },
};

const rulesByGroup = query(
  (graph: Graph) => {
    const [split] = bundledCatalog.rowsFor("split", GROUP);
    const types = [EITHER_DIRECTION, ...(split?.parts.map(({ standalone }) => standalone) ?? [])];
    return groupedBy(
      types.flatMap((type) => graph.resourcesOfType(type)),
      (rule) => split && linkedOwnerOf(rule, split.link[0]),
    );
  },
  { equals: (a, b) => sameItems([...a].flat(2), [...b].flat(2)) },
);

function reportOf(
  group: Node,
  { item, part }: InlineItem,
  conflicting: readonly Node[],
  fix: ReturnType<typeof fixFor>,
): Report {
  const addressOf = (rule: Node): string => (rule.use === group.use ? rule.declaration.address : rule.address);
  const advice =
    typeof fix === "string"
      ? say("sg-mixed-rules.write-by-hand", { type: conflicting[0]?.type ?? part.standalone })
      : say("sg-mixed-rules.move");
  return {
    use: group.use,
    span: item.kind === "block" ? item.header : nameSpanOf(item),
    message: sentences(
      say("sg-mixed-rules.both", {
        address: group.declaration.address,
        direction: part.inline,
        rules: listed(conflicting.map(addressOf), 1),
      }),
      advice,
    ),
    related: [
      ...conflicting.map((rule) => ({
        span: rule.declaration.block.header,
        message: say("sg-mixed-rules.standalone-here", { direction: part.inline }),
      })),
      ...(typeof fix === "string"
        ? [{ span: group.declaration.block.header, message: sentences(say("sg-mixed-rules.no-fix"), fix) }]
        : []),
    ],
    fixes: typeof fix === "string" ? [] : [fix],
  };
}

/**
 * Whether the group manages this direction's rules. A `dynamic` block that makes nothing does not, but `ingress = []`
 * does.
 */
function managesDirection(root: Root, group: Node, { item, part }: InlineItem): boolean {
  const { block } = group.declaration;
  if (ignoresChanges(block, part.inline) || !mayExist(root, group)) return false;
  if (item.kind === "block" && item.type !== "dynamic") return true;
  const written = item.kind === "block" ? attributeOf(item, "for_each")?.value : item.value;
  if (!written || literalOf(written) === null) return false;
  if (written.kind === "tuple") return item.kind === "attribute" || written.items.length > 0;
  return planTimeOf(root, group, ownerRepetition(group.declaration).repetition)
    .valuesOf(textOf(written))
    .some((value) => (item.kind === "attribute" && isSequence(value)) || membersOf(value).length > 0);
}

function mayExist(root: Root, resource: Node): boolean {
  const { repetition } = ownerRepetition(resource.declaration);
  return planTimeOf(root, resource, repetition).valuesOf("true").length > 0;
}

function planTimeOf(root: Root, { use }: Node, repetition: Repetition): PlanTime {
  return new PlanTime(root, [use], repetition);
}
