/** Finds the expressions in a module that equal a selected one. */
import { commentsIn } from "../../../edits/comments";
import type { Declaration } from "../../../module/declaration";
import { declarationsOf } from "../../../module/declare";
import { isOverrideFile } from "../../../module/files";
import type { Module } from "../../../module/module";
import { namesIn } from "../../../resolve/references";
import type { Attribute } from "../../../syntax/ast";
import { attributesWithin, unwrapped } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import { isJson, isSameSpan, textOf } from "../../../text/span";
import type { Project } from "../../project";
import { defersData, impureCallIn, mayFail, scopedNameIn } from "./guards";
import { isSame } from "./sameness";
import { isBareKey, isCaught, isKey, type Site, sitesIn, wantsConstant } from "./sites";

export type Sites = readonly [Site, ...Site[]];

/** Only text that holds this many of the expression's longest words is walked. */
const SEARCH_WORDS = 5;

/** The selected expression, and each equal one that a reference can stand for. In the order of the files. */
export function equalSites(project: Project, module: Module, selected: Site): Sites {
  const [first = selected, ...others] = search(project, module, selected);
  return [first, ...others];
}

/** Stops at the first. */
export function hasEqualSite(project: Project, module: Module, selected: Site): boolean {
  for (const site of search(project, module, selected)) if (site !== selected) return true;
  return false;
}

/** Another local that has this very value, and so can stand for it. */
export function localWithValueOf(
  project: Project,
  module: Module,
  { expression, attribute }: Site,
): Declaration | undefined {
  // That two numbers or booleans are equal does not show that they mean the same.
  if (impureCallIn(expression) || (expression.kind === "literal" && typeof expression.value !== "string"))
    return undefined;
  const hasValue = (each: Attribute): boolean => each !== attribute && isSame(unwrapped(each.value), expression);
  return module.files
    .flatMap((file) =>
      file.blocks.filter(
        (block) => block.type === "locals" && block.attributes.some(hasValue) && isOpenToEdits(project, file),
      ),
    )
    .flatMap(declarationsOf)
    .find((local) => local.block.attributes.every(hasValue) && module.declarations.get(local.address) === local);
}

/** A loop variable with one of these names would take over the new reference. */
export function hidingNameAt({ bound }: Site): string | undefined {
  return bound.find((name) => name === "local" || name === "var");
}

/** A provisioner may name its own resource. Through a local that is a cycle. */
export function ownBlockReadBy({ blocks, expression }: Site): string | undefined {
  const own = blocks[0].type === "resource" ? declarationsOf(blocks[0])[0]?.address : undefined;
  return namesIn(expression).find(({ address }) => address === own)?.address;
}

function* search(project: Project, module: Module, selected: Site): Generator<Site> {
  const { expression } = selected;
  if (impureCallIn(expression)) return;
  const code = textOf(expression).replace(/(?:#|\/\/).*|\/\*[\s\S]*?\*\//g, "");
  const words = [...new Set(code.match(/\w+/g))].sort((a, b) => b.length - a.length).slice(0, SEARCH_WORDS);
  const mayHold = (text: string): boolean => words.every((word) => text.includes(word));
  const isWanted = (attribute: Attribute): boolean => mayHold(textOf(attribute));
  for (const file of module.files) {
    if (!mayHold(file.text) || !isOpenToEdits(project, file)) continue;
    // While a file is edited, each local has a source of its own.
    const blocks = file.blocks.filter((block) => block.type === "locals" || mayHold(block.source.text));
    for (const block of blocks.filter((each) => attributesWithin(each).some(isWanted)))
      for (const site of sitesIn(block, isWanted)) {
        if (isSameSpan(site.expression, expression)) yield selected;
        else if (isSame(site.expression, expression) && isReplaceable(site, selected)) yield site;
      }
  }
}

function isOpenToEdits(project: Project, file: SourceFile): boolean {
  return !isJson({ source: file, start: 0, end: 0 }) && !isOverrideFile(file.path) && project.isEditable(file.path);
}

function isReplaceable(site: Site, selected: Site): boolean {
  const { expression, blocks } = site;
  const commentsOf = (each: Site): string[] =>
    /#|\/[/*]/.test(textOf(each.expression)) ? commentsIn(each.expression).map(textOf) : [];
  return (
    !wantsConstant(site) &&
    blocks[0].type !== "import" &&
    !blocks.some(({ broken }) => broken) &&
    !isBareKey(site) &&
    !isKey(site) &&
    !scopedNameIn(site) &&
    !hidingNameAt(site) &&
    !defersData(site, expression) &&
    !ownBlockReadBy(site) &&
    !(isCaught(site) && mayFail(expression)) &&
    commentsOf(site).every((comment) => commentsOf(selected).includes(comment))
  );
}
