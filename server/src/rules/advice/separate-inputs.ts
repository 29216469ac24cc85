/** Two inputs of a module name two things, even where one caller or their defaults make them equal. */
import type { Ordering } from "../../catalog/kinds/ordering";
import { stepsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../rule";
import { originsOf, writtenAt } from "./origins";

interface Input {
  readonly use: ModuleUse;
  readonly name: string;
}

/** The two take what they share, such as their project, from different variables of one module. */
export function meetByChance(root: Root, ordering: Ordering, waiter: Node, awaited: Node): boolean {
  const side = ordering.awaited.find(({ types }) => types.includes(awaited.type));
  const ours = inputsOf(root, waiter, ordering.routes[0]);
  const theirs = inputsOf(root, awaited, side?.routes[0]);
  const differIn = (use: ModuleUse): boolean => {
    const names = theirs.filter((each) => each.use === use).map(({ name }) => name);
    return names.length > 0 && !ours.some((each) => each.use === use && names.includes(each.name));
  };
  // Outside `firstUse`, a called module may well take one object twice, such as by its name and by its id.
  return ours.some(({ use }) => (ordering.firstUse || !use.caller) && differIn(use));
}

/** The variables that hand on the value of a route that has one step. */
function inputsOf({ graph }: Root, node: Node, route = ""): Input[] {
  const [steps, other] = stepsOf(route);
  if (other || steps?.length !== 1) return [];
  return steps
    .flatMap(({ paths }) => paths.flatMap((path) => writtenAt(node.declaration.block, path)))
    .flatMap((written) => originsOf(graph, node.use, written))
    .flatMap(({ use, expression }) => {
      const named = namedBy(expression);
      return named?.kind === "variable" ? { use, name: named.name } : [];
    });
}
