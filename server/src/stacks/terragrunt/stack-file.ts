/** The units that a `terragrunt.stack.hcl` makes, without writing them. */
import { posix } from "node:path";
import { codeOf } from "../../syntax/same-code";
import { resolveFrom } from "../../text/paths";
import { textOf } from "../../text/span";
import { mapping, UNSEEN, type Value } from "../../values/domain/value";
import type { Observer } from "../../values/language/scope";
import { Config } from "./config";
import { STACK_FILE, type UnitFiles } from "./files";
import { localSourceDir } from "./source";

export interface GeneratedUnit {
  readonly dir: string;
  /** The folder that is copied there. Nothing where it is out of sight. */
  readonly templateDir: string | undefined;
  readonly values: Value;
  /** The block that makes it, with its source spelt out. */
  readonly origin?: string;
  /** Where `terragrunt stack generate` makes it. */
  readonly stackDir?: string;
}

export interface Generated {
  readonly units: readonly GeneratedUnit[];
  /** The folders that units and inner stacks are copied from, which are neither themselves. */
  readonly templateDirs: readonly string[];
}

/** With inner stacks, which may name each other. */
const MOST_GENERATED = 2000;

export function generatedFrom(stackDir: string, files: UnitFiles, observer?: Observer): Generated {
  const stacks: GeneratedUnit[] = [{ dir: stackDir, templateDir: stackDir, values: UNSEEN }];
  const units: GeneratedUnit[] = [];
  const templatesAbove = new Map([[stackDir, [stackDir]]]);
  for (const { dir, templateDir, values } of stacks) {
    const file = templateDir === undefined ? undefined : files.parsed(posix.join(templateDir, STACK_FILE));
    const config = file && new Config(file, { files, unitDir: dir, values, loops: [], read: [], observer }, "unit");
    const above = templatesAbove.get(dir) ?? [];
    for (const block of file?.blocks.filter(({ type }) => type === "unit" || type === "stack") ?? []) {
      const [path, source] = [config?.textIn(block, "path"), config?.textIn(block, "source")];
      if (!config || path === undefined || stacks.length + units.length > MOST_GENERATED) continue;
      const isBeside = config.valueIn(block, "no_dot_terragrunt_stack");
      const made = {
        dir: resolveFrom(isBeside?.kind === "bool" && isBeside.value ? dir : `${dir}/.terragrunt-stack`, path),
        templateDir: source === undefined ? undefined : localSourceDir(source, config.rootDir),
        values: config.valueIn(block, "values") ?? mapping(new Map()),
        origin: `${source} ${codeOf(textOf(block))}`,
        stackDir,
      };
      if (block.type === "unit") units.push(made);
      else if (made.templateDir !== undefined && !above.includes(made.templateDir)) {
        stacks.push(made);
        templatesAbove.set(made.dir, [...above, made.templateDir]);
      }
    }
  }
  return { units, templateDirs: [...stacks.slice(1), ...units].flatMap(({ templateDir }) => templateDir ?? []) };
}
