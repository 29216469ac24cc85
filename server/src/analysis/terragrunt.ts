/** Which folders Terragrunt runs. What it generates there, and the inputs that it gives, are out of sight. */
import { posix } from "node:path";
import { ANY_TEXT, type LookUp, spellingsOf } from "../resolve/sources";
import { attributesWithin, blocksOf, descendantsOf } from "../syntax/query";
import { SourceFile } from "../syntax/source-file";
import type { Files } from "./files";

export function isTerragruntUnit(name: string): boolean {
  return /^terragrunt(?:\.stack)?\.hcl(?:\.json)?$/.test(name);
}

/** A unit may include any HCL file. The others named here belong to Terraform and its neighbours. */
export function mayBeTerragruntFile(name: string): boolean {
  return isTerragruntUnit(name) || /^[^.].*(?<!\.(?:tftest|tofutest|tfmock|pkr|pkrvars|nomad))\.hcl$/.test(name);
}

/** As spellings, since a unit may compute its source. */
export function foldersRunBy(terragruntFiles: readonly string[], files: Files): string[] {
  return [...new Set(terragruntFiles.flatMap((path) => foldersNamedIn(path, files)))];
}

function foldersNamedIn(path: string, files: Files): string[] {
  const [dir, file] = [posix.dirname(path), files.parsedWithoutKeeping(path)];
  const isUnit = isTerragruntUnit(posix.basename(path));
  if (!(file instanceof SourceFile) || path.endsWith(".json")) return isUnit ? [dir] : [];
  const locals = blocksOf(file, "locals").flatMap(({ attributes }) => attributes);
  const lookUp: LookUp = (address) => {
    const value = locals.find(({ name }) => address === `local.${name}`)?.value;
    return value && { value, lookUp };
  };
  const sources = file.blocks
    .filter(({ type }) => ["terraform", "unit"].includes(type))
    .flatMap(({ attributes }) => attributes.filter(({ name }) => name === "source"))
    .flatMap(({ value }) => spellingsOf(value, lookUp));
  // A `generate` block may copy in a file, whose folder is then no module of its own.
  const copied = blocksOf(file, "generate")
    .flatMap(attributesWithin)
    .flatMap(({ value }) => descendantsOf(value))
    .flatMap((each) => (each.kind === "call" ? each.arguments.slice(0, 1) : []))
    .flatMap((argument) => spellingsOf(argument, lookUp))
    .flatMap((spelling) => (/\/.*\.tf$/.test(spelling) ? posix.dirname(spelling) : []));
  return [
    ...(isUnit ? [dir] : []),
    ...[...sources, ...copied].flatMap((each) => folderOf(each, isUnit ? dir : undefined)),
  ];
}

/** A git source may be this repository. In an included file, a relative path counts from a unit that is not known. */
function folderOf(source: string, unitDir: string | undefined): string[] {
  const [path = ""] = source.split("?");
  const tidy = (text: string): string => posix.join(text, ".").replace(/(?<=.)\/$/, "");
  if (path.startsWith("tfr:")) return [];
  if (!/^[./]/.test(path) && !path.startsWith(ANY_TEXT)) {
    const [repository = "", subfolder] = path.replace(/^.*?:\/\//, "").split("//");
    return [`${ANY_TEXT}/${tidy(subfolder || posix.basename(repository, ".git"))}`];
  }
  const afterDots = path.replace(/^.*\.\.\//s, "");
  if (unitDir !== undefined && !path.slice(0, -afterDots.length || undefined).includes(ANY_TEXT) && /^\./.test(path))
    return [tidy(posix.join(unitDir, path))];
  return [tidy(afterDots.startsWith(ANY_TEXT) ? afterDots : `${ANY_TEXT}/${afterDots}`)];
}
