import { repetitionOf } from "../../module/declaration";
import { endpointOf } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, literalOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { isJson, textOf } from "../../text/span";
import type { Root, RootRule } from "../rule";
import { type Stop, spellingOf, stopsOf } from "./endpoints";

export const importInvalid: RootRule = {
  code: "import-invalid",
  severity: "error",
  summary: "An import block cannot work.",
  scope: "root",

  *check(root) {
    const use = root.graph.root;
    const taken = new Map(
      use.module.moved.map((block) => [
        addressIn(block, "from"),
        "is the old address in a moved block. Import to the new one.",
      ]),
    );
    for (const block of use.module.imports) {
      const span = attributeOf(block, "to")?.value;
      if (!span || block.broken) continue;
      const address = attributeOf(block, "for_each") ? undefined : addressIn(block, "to");
      const clash = address && taken.has(address) ? `${address} ${taken.get(address)}` : undefined;
      const message = faultIn(root, use, block, span) ?? clash;
      if (message) yield { use, span, message };
      taken.set(address, "is already the target of another import block. Remove one of them.");
    }
  },
};

function addressIn(block: Block, name: string): string | undefined {
  const endpoint = block.broken ? undefined : endpointOf(attributeOf(block, name)?.value);
  return endpoint && spellingOf(endpoint);
}

function faultIn(root: Root, use: ModuleUse, block: Block, to: Expression): string | undefined {
  const endpoint = endpointOf(to);
  if (!endpoint)
    return to.kind === "literal" && !isJson(to)
      ? "The target of an import is an address. Remove the quotes."
      : undefined;
  if (!endpoint.resource || /^(?:data|ephemeral)\./.test(endpoint.resource.address))
    return `${textOf(to)} is no managed resource, and nothing else can be imported. Name a resource block.`;
  if (!attributeOf(block, "id") && !attributeOf(block, "identity"))
    return `This import does not say which object ${textOf(to)} stands for. Set id or identity.`;

  const stops = stopsOf(use, endpoint);
  const absent = stops.find(({ declaration }) => !declaration);
  if (absent) {
    const meant = nearestTo(absent.part.address, absent.use.module.declarations.keys());
    const advice = meant
      ? `Did you mean ${meant}?`
      : "Write its block, or let terraform plan -generate-config-out write it.";
    return `The import's target ${absent.use.prefix}${absent.part.address} is not declared. ${advice}`;
  }
  // Over an empty collection, the keys are never looked at.
  return attributeOf(block, "for_each") ? undefined : stops.map((stop) => keyFault(root, stop)).find((fault) => fault);
}

function keyFault({ graph, plan }: Root, { part: { key, address }, use, declaration }: Stop): string | undefined {
  const repetition = declaration && repetitionOf(declaration);
  if (!repetition) return key && `${address} has neither count nor for_each, so it takes no key. Remove the key.`;
  if (!key) return `${address} has ${repetition.name}, and an import goes to one instance. Add its key.`;
  const node = key.kind === "literal" ? graph.nodeAt(use, address) : undefined;
  const instances = node && plan.instancesOf(node);
  if (!instances?.keys || instances.keys.some((each) => `${each}` === `${literalOf(key)}`)) return undefined;
  // With other inputs, the instance may well exist.
  if (!node || plan.withoutDefaults().instancesOf(node).keys === undefined || !instances.certain) return undefined;
  return `${address} has no instance with the key ${textOf(key)}. Correct the key, or its ${repetition.name}.`;
}
