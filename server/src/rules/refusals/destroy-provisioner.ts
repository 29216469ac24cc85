import { say } from "../../messages/say";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { freeNameOf, headOf, type Read, readsIn } from "../../resolve/reads";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../syntax/query";
import { contains, textOf } from "../../text/span";
import type { BlockRule, ModuleRule, Report } from "../rule";

const ALWAYS_KNOWN = new Set(["self", "path", "terraform", "tofu"]);
const INSTANCE_KEYS = new Set(["count.index", "each.key"]);

export const destroyProvisionerReference: BlockRule = {
  code: "destroy-provisioner-reference",
  severity: "error",
  summary: say("destroy-provisioner-reference.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "resource" && block.blocks.some(runsOnDestroy),
  check: ({ use, declaration }) => reportsOn(declaration.block, use),
};

export const destroyProvisionerReferenceInRemoved: ModuleRule = {
  ...destroyProvisionerReference,
  scope: "module",
  check: (use) => use.module.removed.flatMap((block) => reportsOn(block, use)),
};

function runsOnDestroy(block: Block): boolean {
  const when = block.type === "provisioner" ? attributeOf(block, "when")?.value : undefined;
  return (when?.kind === "name" ? when.name : stringOf(when)) === "destroy";
}

function reportsOn(block: Block, use: ModuleUse): Report[] {
  const provisioners = block.broken ? [] : block.blocks.filter(runsOnDestroy);
  const [first] = provisioners;
  if (!first) return [];
  // Terraform holds a resource's connection to this even where the provisioner has its own, but not that of a `removed` block.
  const connections = block.type === "resource" ? blocksOf(block, "connection") : [];
  return readsIn(block, isRefused).flatMap((read): Report[] => {
    const span = namedBy(read.expression) ?? headOf(read).span;
    const name = textOf(span);
    if (provisioners.some((each) => contains(each, read)))
      return [{ use, span, message: say("destroy-provisioner-reference.in-provisioner", { name }) }];
    if (!connections.some((each) => contains(each, read))) return [];
    const related = [{ span: first.header, message: say("destroy-provisioner-reference.provisioner-here") }];
    return [{ use, span, message: say("destroy-provisioner-reference.in-connection", { name }), related }];
  });
}

function isRefused(expression: Read["expression"], bound: Read["bound"]): boolean {
  const name = freeNameOf(expression, bound);
  return (
    name !== undefined && !ALWAYS_KNOWN.has(name) && !INSTANCE_KEYS.has(`${name}.${headOf({ expression }).member}`)
  );
}
