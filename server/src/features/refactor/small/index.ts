/** The refactorings of one expression or of a few blocks. Listing them reads only syntax, and `plan` does the rest. */
import { posix } from "node:path";
import { schemaOf } from "../../../catalog/schemas";
import { parseSnippet } from "../../../edits/snippet";
import { listed } from "../../../messages/listed";
import { type Message, say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { declarationsOf } from "../../../module/declare";
import type { Module } from "../../../module/module";
import { namedBy } from "../../../resolve/address";
import { namesIn } from "../../../resolve/references";
import { nameSpanOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Range } from "../../../text/lines";
import type { Span } from "../../../text/span";
import type { Project } from "../../project";
import type { Offer, Restructuring } from "../plan";
import { equalSites, hasEqualSite, localWithValueOf, type Sites } from "./equal-sites";
import { type Exposed, expose, readOfAll } from "./expose";
import { extractLocal, extractVariable, isConstant, isWholeLocal } from "./extract";
import { planned, refuse, reviewOfAlwaysEvaluating, scopedNameIn } from "./guards";
import { textAt } from "./heredocs";
import { inlineLocal } from "./inline";
import { lookAlikesIn, merge } from "./merge";
import { nameFor, nameOf, nameOfRead } from "./naming";
import { type Site, siteAround, wantsConstant } from "./sites";

export { mergeBlocks } from "./merge";

/** With more roots above a module than this, they are not offered one by one. */
const MOST_ROOTS = 5;

type ExtractionId = `extract-${"local" | "variable"}${"" | "-all"}` | "use-local";

interface Choice extends Omit<Offer, "plan"> {
  plan(): Restructuring;
}

interface Spot {
  readonly project: Project;
  readonly module: Module;
  readonly site: Site | undefined;
  /** The declaration around the selection. */
  readonly declaration: Declaration | undefined;
  /** Whether the selection lies within a span. */
  isIn(span: Span): boolean;
}

export function smallOffersAt(project: Project, path: string, range: Range): Offer[] {
  return choicesAt(project, path, range).map(({ id, kind, title }) => ({
    id,
    kind,
    title,
    // Planning may parse the file again, which makes the nodes that the listing saw stale.
    plan: () =>
      planned(
        project,
        () =>
          choicesAt(project, path, range)
            .find((each) => each.id === id)
            ?.plan() ?? refuse(say("small.stale")),
      ),
  }));
}

function choicesAt(project: Project, path: string, range: Range): Choice[] {
  const file = /\.(?:tf|tofu)$/.test(path) ? project.file(path) : undefined;
  const module = file && project.moduleAt(posix.dirname(path));
  if (!file || !module?.files.includes(file) || !project.isEditable(path)) return [];
  const [start, end] = offsetsOf(file, range);
  const isIn = (span: Span): boolean =>
    file.offsetOf(span.source, span.start) <= start && end <= file.offsetOf(span.source, span.end);
  const block = file.blockAt(start);
  const declaration = block && declarationsOf(block).findLast((each) => isIn(each.block));
  const spot = { project, module, site: siteAround(file, start, end), declaration, isIn };
  const alike = lookAlikesIn(file, start, end);
  const addresses = alike.map(({ address }) => address);
  const merging: Choice = {
    id: "merge",
    kind: "rewrite",
    title: say("small.title.merge", { names: listed(alike.map(({ name }) => name)) }),
    plan: () => merge(project, { dir: module.dir, addresses }),
  };
  const others = block?.broken ? [] : [...extractions(spot), ...inlinings(spot), ...exposures(spot)];
  return addresses.length > 1 ? [...others, merging] : others;
}

/** Without the white space at either end. */
function offsetsOf({ lines, text }: SourceFile, range: Range): [start: number, end: number] {
  const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
  const selected = text.slice(start, end);
  if (selected.trim() === "") return [start, start];
  return [end - selected.trimStart().length, start + selected.trimEnd().length];
}

function extractions({ project, module, site }: Spot): Choice[] {
  if (!site || site.expression.kind === "broken" || wantsConstant(site) || scopedNameIn(site)) return [];
  const named = namedBy(site.expression);
  if (named?.steps.length === 0 && (named.kind === "local" || named.kind === "variable")) return [];
  const all = (): Sites => equalSites(project, module, site);
  const isRepeated = hasEqualSite(project, module, site);
  const existing = isRepeated ? localWithValueOf(project, module, site) : undefined;
  const choice = (id: ExtractionId, plan: Choice["plan"]): Choice => ({
    id,
    kind: "extract",
    title:
      id === "use-local"
        ? say("small.title.use-local", { address: existing?.address ?? "" })
        : say(`small.title.${id}`),
    plan,
  });
  const locals = [
    isRepeated &&
      choice(existing ? "use-local" : "extract-local-all", () => extractLocal(project, module, site, all(), existing)),
    choice("extract-local", () => extractLocal(project, module, site, [site])),
  ];
  const variables = [
    isRepeated && choice("extract-variable-all", () => extractVariable(project, module, site, all())),
    choice("extract-variable", () => extractVariable(project, module, site, [site])),
  ];
  return [...(isWholeLocal(site) ? [] : locals), ...(isConstant(site.expression) ? variables : [])].filter(
    (each) => !!each,
  );
}

function inlinings({ project, module, site, declaration, isIn }: Spot): Choice[] {
  const read = site && namesIn(site.expression, site.bound).find((each) => each.kind === "local" && isIn(each));
  const local = read
    ? module.declarations.get(read.address)
    : declaration && isIn(declaration.nameSpan)
      ? declaration
      : undefined;
  if (local?.kind !== "local") return [];
  const { address } = local;
  const inlining = (id: "inline-local" | "inline-here", only?: Span): Choice => ({
    id,
    kind: "inline",
    title: say(`small.title.${id}`, { address }),
    plan: () => inlineLocal(project, module, local, only),
  });
  return [inlining("inline-local"), ...(read ? [inlining("inline-here", read.nameSpan)] : [])];
}

function exposures(spot: Spot): Choice[] {
  const { project, module } = spot;
  const exposed = exposedAt(spot);
  if (!exposed) return [];
  const all = project.rootDirsReaching(module.dir);
  const above = all.filter((dir) => project.stacks.moduleDirOf(dir) !== module.dir && dir !== module.dir);
  if (above.length === 0 && spot.declaration?.kind === "output") return [];
  const choice = (id: string, title: Message, rootDirs: readonly string[]): Choice => ({
    id,
    kind: "rewrite",
    title,
    plan: () => expose(project, exposed(), rootDirs),
  });
  const single = above.length > 1 && above.length <= MOST_ROOTS ? above : [];
  return [
    choice(
      "expose",
      above.length === 0 ? say("small.title.expose") : say("small.title.expose-up", { count: above.length }),
      all,
    ),
    ...single.map((dir) => {
      const folder = posix.relative(module.dir, dir);
      return choice(`expose:${folder}`, say("small.title.expose-to", { folder }), [dir]);
    }),
  ];
}

/** A selected expression, the name of an argument, or the header of a block. */
function exposedAt({ module, site, declaration, isIn }: Spot): (() => Exposed) | undefined {
  if (site) {
    if (wantsConstant(site) || scopedNameIn(site) || isConstant(site.expression) || declaration?.kind === "output")
      return undefined;
    return () => ({
      module,
      text: textAt(site.expression, "  "),
      name: nameFor(site),
      review: reviewOfAlwaysEvaluating(site, [site]),
    });
  }
  if (!declaration) return undefined;
  const { kind, name, address, type, block } = declaration;
  const isOnHeader = isIn(block.header);
  if (isOnHeader && kind === "output") return () => ({ module, text: "", name, output: declaration });
  if (isOnHeader && kind === "local") return () => ({ module, text: address, name });
  if ((kind !== "resource" && kind !== "data") || block.source.text.startsWith("check")) return undefined;
  const member = isOnHeader ? "id" : block.attributes.find((each) => isIn(nameSpanOf(each)))?.name;
  const schema = member === undefined ? undefined : schemaOf(kind, type);
  const attribute = schema?.attributes.get(member ?? "");
  const isMeta = ["count", "for_each", "provider", "depends_on"].includes(member ?? "");
  if (member === undefined || isMeta || attribute?.writeOnly || (!attribute && (schema || isOnHeader)))
    return undefined;
  return () => ({
    module,
    text: readOfAll(declaration, member),
    name: nameOfRead(parseSnippet(`${address}.${member}`)) ?? nameOf([name, member]),
    isSensitive: attribute?.sensitive === true,
  });
}
