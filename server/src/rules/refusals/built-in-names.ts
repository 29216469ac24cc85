/** `count`, `each`, `self`, `path` and `terraform`, where they do not exist or lack the attribute. */

import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { mayHide } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import { isLegacy } from "../../resolve/legacy";
import { freeNameOf, headOf, type Read, readsIn } from "../../resolve/reads";
import { attributeOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { textOf } from "../../text/span";
import { isLookedUp, noteOnSkipped } from "../evaluated";
import { misspelt } from "../graph/misspelt";
import { isFragment, undeclaredReference } from "../graph/undeclared-reference";
import type { BlockRule } from "../rule";

const MEMBERS = new Map([
  ["count", ["count.index"]],
  ["each", ["each.key", "each.value"]],
  ["path", ["path.module", "path.root", "path.cwd"]],
  ["terraform", ["terraform.workspace", "terraform.applying"]],
]);
const CHECKED = new Set(["resource", "data", "ephemeral", "module-end", "local", "output"]);
const MENTION = /\b(?:count|each|self|path|terraform)\./;

interface Fault {
  readonly read: Read;
  readonly message: Message;
  readonly meant?: string | undefined;
}

export const builtInNames: BlockRule = {
  ...undeclaredReference,
  scope: "block",
  appliesTo: (declaration, kind) => CHECKED.has(kind) && faultsIn(declaration).length > 0,

  *check(node, { plan }) {
    const { use, declaration } = node;
    // An override that cannot be read may add the `count` or `for_each`, and so may the block that this one overrides.
    if (mayHide(use.module, declaration.name) || (lacksBase(declaration) && isFragment(use))) return;
    for (const { read, message, meant } of faultsIn(declaration)) {
      const { span } = headOf(read);
      // Terraform 0.11 takes it for 0.
      if (textOf(span) === "count.index" && isLegacy(use)) continue;
      const report = meant ? misspelt(use, span, message, meant) : { use, span, message };
      if (isLookedUp(node, read, plan)) yield report;
      else {
        const later = sentences(report.message, noteOnSkipped(node.declaration.block, read));
        yield { ...report, message: later, severity: "warning" };
      }
    }
  },
};

function faultsIn(declaration: Declaration): Fault[] {
  const { block } = declaration;
  if (block.broken || !MENTION.test(textOf(block))) return [];
  const reads = readsIn(block, (expression, bound) => {
    const name = freeNameOf(expression, bound);
    return name === "self" || MEMBERS.has(name ?? "");
  });
  return reads.flatMap((read) => faultOf(read, declaration) ?? []);
}

function faultOf(read: Read, declaration: Declaration): Fault | undefined {
  const { member } = headOf(read);
  const root = freeNameOf(read.expression, read.bound) ?? "";
  const [name, { address }] = [`${root}.${member}`, declaration];
  if (member === undefined) return undefined;
  if (root === "self") return hasSelf(read) ? undefined : { read, message: say("undeclared-reference.self") };

  const argument = { count: "count", each: "for_each" }[root];
  const repetition = argument && attributeOf(declaration.block, argument);
  if (repetition === read.attribute)
    return { read, message: say("undeclared-reference.in-repetition", { name, argument: repetition.name }) };
  const iterator = iteratorAround(read);
  if (root === "each" && !repetition && iterator) {
    const meant = `${iterator}.${member === "key" ? "key" : "value"}`;
    return { read, message: say("undeclared-reference.in-dynamic", { name, address, meant }) };
  }
  if (argument && !repetition) {
    const other = repetitionOf(declaration)?.name;
    const instead = other === "count" ? "count.index" : "each.key";
    const message = other
      ? say("undeclared-reference.other-repetition", { name, argument, address, other, instead })
      : say("undeclared-reference.no-repetition", { name, argument, address });
    return { read, message };
  }

  const members = MEMBERS.get(root) ?? [];
  if (members.includes(name) || name === "terraform.env") return undefined;
  const message = say("undeclared-reference.no-member", { name, root, members: listed(members) });
  return { read, message, meant: nearestTo(name, members) };
}

function iteratorAround({ bound }: Read): string | undefined {
  for (let binding = bound; binding; binding = binding.outer) if (binding.holds === "iterator") return binding.name;
  return undefined;
}

function hasSelf({ path: [outer, inner] }: Read): boolean {
  // An entry of `replace_triggered_by` has a rule of its own.
  return outer === "provisioner" || outer === "connection" || (outer === "lifecycle" && inner !== "precondition");
}
