/** What moves keeps its text, and still changes where that text means something else in the target. */
import { isDeepStrictEqual } from "node:util";
import { listed } from "../../../messages/listed";
import { type Message, say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { usesWithin } from "../../../resolve/module-tree";
import type { Root } from "../../../rules/rule";
import { attributesWithin } from "../../../syntax/query";
import { unmarkedDeeply } from "../../../values/domain/marks";
import { plainOf } from "../../../values/plan";
import type { Project } from "../../project";
import { builtinsIn } from "../modules/paths";
import type { Backend } from "./backend";
import { instanceOf, type Move } from "./context";

/** `written` gives the name in the target of each declaration that is copied. The target has the others itself. */
export function reviewVariables(
  edited: Project,
  { deployments, names, target }: Move,
  arriving: Iterable<Declaration>,
  written: ReadonlyMap<Declaration, string>,
): Message[] {
  const valueIn = (root: Root, name: string): unknown =>
    plainOf(unmarkedDeeply(instanceOf(root).valueAt(`var.${name}`)));
  const variables = [...arriving].filter(({ kind }) => kind === "variable");
  const differing = variables.filter((variable) =>
    deployments.some(({ from, toDir }) => {
      const to = edited.rootAt(toDir, from.environment?.name);
      const [here, there] = [valueIn(from, variable.name), to && valueIn(to, written.get(variable) ?? variable.name)];
      return here !== undefined && there !== undefined && !isDeepStrictEqual(here, there);
    }),
  );
  const assumed = variables.filter(
    (each) => target && !written.has(each) && deployments.some(({ from }) => valueIn(from, each.name) === undefined),
  );
  const about = (some: readonly Declaration[]): { from: string; to: string; addresses: string } => {
    return {
      ...names,
      addresses: listed(
        some.map(({ address }) => address),
        10,
      ),
    };
  };
  return [
    ...(differing.length > 0 ? [say("roots.values.differ", about(differing))] : []),
    ...(assumed.length > 0 ? [say("roots.values.assumed", about(assumed))] : []),
  ];
}

/** In HCP Terraform no two roots share the name of a workspace, unless a `prefix` is taken off it. */
export function reviewWorkspace({ graph, names }: Move, backend: Backend, arriving: Iterable<Declaration>): Message[] {
  const isOwnName =
    backend.type === "cloud" || (backend.type === "remote" && !backend.settings.has("workspaces.prefix"));
  const readsName = ({ block }: Declaration): boolean =>
    builtinsIn(attributesWithin(block), ["terraform.workspace"]).length > 0;
  const within = (each: Declaration): Declaration[] => {
    const child = each.kind === "module" ? graph.root.child(each.name) : undefined;
    return [each, ...(child ? usesWithin(child) : []).flatMap(({ module }) => module.declarations.values())];
  };
  const reader = isOwnName ? [...arriving].find((each) => within(each).some(readsName)) : undefined;
  return reader ? [say("roots.values.workspace", { ...names, address: reader.address })] : [];
}
