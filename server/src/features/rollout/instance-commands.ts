/** A catalog row's command for each instance of a resource, with the values that the files give. */
import type { LabelRow } from "../../catalog/kinds/label";
import type { Node } from "../../graph/graph";
import { instanceCountOf } from "../../layers/rollout/counts";
import { fillCommand } from "../../layers/rollout/placeholders";
import type { InstanceCommand, MissingValue } from "../../layers/rollout/shape";
import { providerConfigurationOf } from "../../resolve/providers";
import { addressOf, type BlockCopy, conditionsOf, copiesOf } from "../../rules/ownership/instances";
import { type Origin, stepBack, valueIn } from "../../rules/ownership/origin";
import { attributeOf } from "../../syntax/query";
import { shellWord } from "../../text/shell";
import { type Plan, plainOf, type Value } from "../../values/plan";
import { SECRET } from "../refactor/roots/backend";

/** Values that refer to each other would lead round for ever. */
const MOST_STEPS_BACK = 50;

type Found = string | Pick<MissingValue, "from">;
type Fill = NonNullable<LabelRow["fill"]>[string];

export function instanceCommands(node: Node, { command, fill }: LabelRow, plan: Plan): InstanceCommand[] {
  if (command === undefined) return [];
  const commandFor = (address: string, isOneInstance: boolean, find: (name: string) => Found): InstanceCommand => {
    const missing = new Map<string, MissingValue>();
    const filled = fillCommand(command, (attribute, placeholder) => {
      const found = find(attribute);
      if (typeof found === "string") return shellWord(found);
      missing.set(attribute, { placeholder, attribute, ...found });
      return placeholder;
    });
    return { address, isOneInstance, command: filled, missing: [...missing.values()] };
  };
  const copies = copiesOf(plan, node);
  const commands = copies.map((copy) => {
    const isOne = copy.module.exists && conditionsOf(copy).length === 0;
    return commandFor(isOne ? addressOf(copy) : node.address, isOne, (name) =>
      valueFor(copy, name, fill?.[name], plan),
    );
  });
  const isCutShort = instanceCountOf(node, plan).count > copies.length;
  if (isCutShort) commands.push(commandFor(node.address, false, () => ({ from: "state" })));
  return [...new Map(commands.map((each) => [each.address + each.command, each])).values()];
}

function valueFor(copy: BlockCopy, name: string, fill: Fill | undefined, plan: Plan): Found {
  const written = attributeOf(copy.declaration.block, name)?.value;
  const value = written && valueIn(copy, written);
  if (value?.marks || isSecret(copy, name, plan)) return { from: "secret" };
  if (value && value.kind !== "null")
    return wordOf(value) ?? (fill?.orItsOwn && nameBehind(copy, name, fill.orItsOwn, plan)) ?? { from: "state" };
  if (fill?.fromProvider) return providerSetting(copy, name, plan) ?? { from: "provider" };
  return fill?.default ?? { from: "state" };
}

/** The name counts too, since a team's own types have no schema. */
function isSecret({ module, declaration }: BlockCopy, name: string, { inputs }: Plan): boolean {
  const attribute = inputs.providers.schemaFor(module.use.module, declaration)?.schema?.attributes.get(name);
  return attribute ? Boolean(attribute.sensitive || attribute.writeOnly) : SECRET.test(name) || /secret/.test(name);
}

/** Nothing for a text that a program would take for a flag, or that does not fit on a line. */
function wordOf(value: Value): string | undefined {
  const plain = plainOf(value);
  return plain === undefined || typeof plain === "object" || /^$|^-|\p{Cc}/u.test(String(plain))
    ? undefined
    : String(plain);
}

/** Where an argument is just the id or ARN of another resource, that resource's own argument `other`. */
function nameBehind(copy: BlockCopy, name: string, other: string, plan: Plan): string | undefined {
  let origin: Origin = { copy, keys: [name] };
  for (let steps = 0; steps < MOST_STEPS_BACK; steps++) {
    const next = stepBack(origin);
    if (!next) break;
    origin = next;
  }
  const isId =
    !origin.expression && origin.copy.declaration.kind === "resource" && /^(id|arn)$/.test(origin.keys.join());
  const found = isId ? valueFor(origin.copy, other, undefined, plan) : undefined;
  return typeof found === "string" ? found : undefined;
}

function providerSetting({ module, declaration }: BlockCopy, name: string, plan: Plan): string | undefined {
  const configuration = providerConfigurationOf(module.use, declaration);
  const provider = configuration && module.evaluation.graph.nodeAt(configuration.use, configuration.address);
  const written = provider && attributeOf(provider.declaration.block, name)?.value;
  const [only, ...others] = new Set(written && plan.valuesOf(provider, written).map(wordOf));
  return others.length === 0 ? only : undefined;
}
