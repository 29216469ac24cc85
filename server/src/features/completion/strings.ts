/** What may stand between quotes: a module's folder, a provider's source and version, and a key in sight. */
import { posix } from "node:path";
import { bundledProviders } from "../../catalog/schemas";
import { ModuleShapes } from "../shapes/declarations";
import { BACKENDS } from "./backends";
import { wordsOf } from "./constants";
import type { InString } from "./context";
import { expectedAt } from "./expected";
import { constraintFor } from "./items";
import { namesAt, ownDeclarationOf, shapeOfSubject } from "./scope";
import type { Site } from "./site";
import { keyword, RANK, type Suggestion } from "./suggestion";

export function stringsFor(context: InString, site: Site): Suggestion[] {
  const { blocks, argument, slot, indexed } = context;
  const block = blocks.at(-1)?.type;
  if (block === "module" && argument === "source" && slot.length === 0) return moduleFolders(site);
  if (blocks.at(-1)?.labels[0] === "terraform_remote_state" && argument === "backend" && slot.length === 0)
    return Object.keys(BACKENDS).map(keyword);
  const [step] = slot;
  if (block === "required_providers") return step?.into === "member" ? requirement(argument, step.name) : [];
  if (indexed === undefined) return wordsOf(expectedAt(context, site).shape);
  const { root, use } = site;
  const names = namesAt(context, ownDeclarationOf(context, use.module), new ModuleShapes(root, use));
  return shapeOfSubject(indexed, names)
    .names()
    .map((key) => ({ label: escaped(key), kind: "attribute", rank: RANK.usual }));
}

/** Those that are called already come first, and the roots of other stacks last. */
function moduleFolders({ project, use: { module } }: Site): Suggestion[] {
  return project
    .moduleDirs()
    .filter((dir) => dir !== module.dir)
    .map((dir) => folderFrom(module.dir, dir, project.callersOf(dir).length > 0));
}

export function folderFrom(here: string, dir: string, isLikely: boolean): Suggestion {
  const path = posix.relative(here, dir);
  const isBelow = path !== ".." && !path.startsWith("../");
  const rank = isLikely ? RANK.fits : isBelow ? RANK.usual : RANK.rare;
  return { label: escaped(isBelow ? `./${path}` : path === ".." ? "../" : path), kind: "folder", rank };
}

function requirement(localName: string, key: string): Suggestion[] {
  const providers = bundledProviders().filter(({ name }) => name !== "terraform");
  if (key === "source")
    return providers.map(({ name, source }) => ({
      label: source,
      kind: "type",
      rank: name === localName ? RANK.fits : RANK.usual,
    }));
  const own = key === "version" ? providers.find(({ name }) => name === localName) : undefined;
  const label = own && constraintFor(own);
  return label ? [{ label, kind: "keyword", rank: RANK.fits }] : [];
}

export function escaped(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/([$%])\{/g, "$1$1{");
}
