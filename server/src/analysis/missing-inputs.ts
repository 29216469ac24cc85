/** The required variables that a unit leaves unset, and that at least half of the units of its module give. */
import { posix } from "node:path";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import { settingOf, variableMissing } from "../rules/stacks/variable-missing";
import { UNIT_FILE } from "../stacks/terragrunt/files";
import { attributeOf, nameSpanOf } from "../syntax/query";
import { SourceFile } from "../syntax/source-file";
import type { Finding } from "./finding";
import type { Repository } from "./repository";
import type { Scope } from "./scope";
import { scriptMatching } from "./scripts";
import type { StackFacts } from "./stack-facts";

export function missingInputFindings(
  scope: Scope,
  repository: Repository,
  { dir, unsetVariables }: StackFacts,
): Finding[] {
  const { files, units } = scope;
  const moduleDir = unsetVariables.length > 0 ? units.dirOnDiskOf(dir) : undefined;
  const file = moduleDir && units.outlineAt(dir)?.filesDir === dir && files.parsed(posix.join(dir, UNIT_FILE));
  if (!moduleDir || !(file instanceof SourceFile) || !isWhollyRead(scope, dir)) return [];
  const all = repository.units.running(moduleDir).filter((each) => !repository.units.isIncluded(each));
  const inputs = attributeOf(file, "inputs");
  const place = scope.placeOf(inputs ? nameSpanOf(inputs) : file.lineAt(0));
  return unsetVariables.flatMap(({ name, place: declared, isSensitive }): Finding | [] => {
    const giving = all.flatMap((each) => {
      const entry = units.at(each)?.inputs.get(name)?.entry;
      return entry ? { unit: posix.relative(dir, each), entry } : [];
    });
    if (giving.length * 2 < all.length || mayComeFromOutside(scope, dir, name)) return [];
    const [address, others] = [
      `var.${name}`,
      listed(
        giving.map(({ unit }) => unit),
        2,
      ),
    ];
    return {
      code: variableMissing.code,
      severity: isSensitive ? "info" : variableMissing.severity,
      message: say("variable-missing.unit", { address, others, count: giving.length }),
      place,
      related: [
        { place: declared, message: say("variable-missing.declared", { address }) },
        ...giving.slice(0, 3).map(({ unit, entry }) => ({
          place: scope.placeOf(nameSpanOf(entry)),
          message: say("variable-missing.given", { environment: unit }),
        })),
      ],
      fixes: [],
    };
  });
}

/** A variable file that it looks for in vain may be one that git ignores. */
function isWhollyRead({ files, units }: Scope, dir: string): boolean {
  const unit = units.at(dir);
  const parses = (path: string): boolean => {
    const file = files.parsed(path);
    return file instanceof SourceFile && file.problems.length === 0;
  };
  const isMissing = (path: string): boolean =>
    files.realPath(path) === undefined && /\.(?:tfvars|json|ya?ml)$/.test(path);
  return !!unit && unit.paths.every(parses) && ![...unit.readPaths].some(isMissing);
}

/** By a script, or by a file such as `secrets.tfvars.example`. */
function mayComeFromOutside({ files }: Scope, dir: string, name: string): boolean {
  const mentions = (fileName: string): boolean => {
    const text = fileName.includes(".tfvars") ? files.text(posix.join(dir, fileName)) : undefined;
    return typeof text === "string" && text.includes(name);
  };
  const sets = new RegExp(`${settingOf(name).source}|-var-file\\b`);
  return files.fileNamesIn(dir).some(mentions) || scriptMatching(files, dir, sets) !== undefined;
}
