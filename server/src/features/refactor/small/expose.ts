/** Makes a value an output of its module, and of each module above it. */
import { posix } from "node:path";
import { schemaOf } from "../../../catalog/schemas";
import { freeName } from "../../../edits/names";
import { parseSnippet } from "../../../edits/snippet";
import { type Message, say } from "../../../messages/say";
import { type Declaration, expanderOf } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { outputReadsOf } from "../../../resolve/output-reads";
import { namesIn } from "../../../resolve/references";
import type { Root } from "../../../rules/rule";
import type { Expression } from "../../../syntax/ast";
import { attributeOf, descendantsOf, literalOf, unwrapped } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { textOf } from "../../../text/span";
import { hasUnseen } from "../../../values/domain/inspect";
import { marksWithin } from "../../../values/domain/marks";
import { where } from "../../names/refusal";
import type { Project } from "../../project";
import type { Restructuring } from "../plan";
import { isTaken } from "./extract";
import { refuse, restructuring } from "./guards";
import { nameOf } from "./naming";
import { addBlocks } from "./placing";
import { isSame } from "./sameness";

export interface Exposed {
  readonly module: Module;
  /** An expression that is valid at the top of the module. */
  readonly text: string;
  readonly name: string;
  /** The output that gives it already. */
  readonly output?: Declaration;
  readonly isSensitive?: boolean;
  readonly review?: Message | undefined;
}

interface Secrecy {
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
}

/** An attribute of a resource or an output of a call, for each of its instances. */
export function readOfAll(declaration: Declaration, member: string): string {
  const { address } = declaration;
  const expander = expanderOf(declaration);
  if (!expander) return `${address}.${member}`;
  if (expander.name === "for_each") return `{ for key, instance in ${address} : key => instance.${member} }`;
  const count = unwrapped(expander.value);
  const branches = count.kind === "conditional" ? [count.whenTrue, count.whenFalse] : [];
  const isSwitch = branches.length > 0 && branches.every((each) => literalOf(each) === 0 || literalOf(each) === 1);
  return isSwitch || expander.name === "enabled" ? `one(${address}[*].${member})` : `${address}[*].${member}`;
}

export function expose(project: Project, exposed: Exposed, rootDirs: readonly string[]): Restructuring {
  const roots = rootDirs.flatMap((dir) => project.rootAt(dir) ?? []);
  const { isUnsure, ...secrecy } = secrecyOf(roots, exposed);
  const outputs = new NewOutputs(project, secrecy, exposed.output);
  const reviews: (Message | false | undefined)[] = [exposed.review, isUnsure && say("small.review-perhaps-sensitive")];
  const mayHold = ({ dir }: Module): boolean => !secrecy.ephemeral || project.stacks.runningAsRoot(dir).length === 0;
  if (!exposed.output && !mayHold(exposed.module)) refuse(say("small.ephemeral-root"));

  const first = exposed.output?.name ?? outputs.add(exposed.module, exposed.name, exposed.text);
  for (const start of roots.flatMap(({ graph }) =>
    graph.uses.filter(({ module }) => module.dir === exposed.module.dir),
  )) {
    let name = first;
    for (let use = start; use.caller; use = use.caller.use) {
      const { call, use: above } = use.caller;
      const whole = outputReadsOf(above.module).escapes.find((each) => each.call.address === call.address);
      if (whole && outputs.grows(use.module))
        reviews.push(say("small.review-passed-whole", { call: call.address, place: where(project, whole.span) }));
      if (!mayHold(above.module)) {
        reviews.push(say("small.review-ephemeral-stops", { folder: posix.basename(above.module.dir) }));
        break;
      }
      name = outputs.add(above.module, nameOf([call.name, name]), readOfAll(call, name));
    }
  }
  const edits = outputs.edits();
  if (edits.length === 0) refuse(say(secrecy.ephemeral ? "small.ephemeral-root" : "small.exposed-already"));
  return restructuring(project, edits, reviews);
}

class NewOutputs {
  private readonly byModule = new Map<Module, Map<string, string>>();

  constructor(
    private readonly project: Project,
    private readonly secrecy: Secrecy,
    private readonly origin: Declaration | undefined,
  ) {}

  /** Gives the name of the output with this value, which may be there already. */
  add(module: Module, wanted: string, text: string): string {
    const value = parseSnippet(text);
    const existing = module.declarations.ofKind("output").find(({ block }) => {
      const written = attributeOf(block, "value")?.value;
      return written !== undefined && isSame(unwrapped(written), value);
    });
    if (existing) return existing.name;
    const names = this.byModule.get(module) ?? new Map<string, string>();
    const isUsed = (name: string): boolean =>
      [...names.values()].includes(name) || isTaken(this.project, module, `output.${name}`);
    const name = names.get(text) ?? freeName(wanted, isUsed);
    this.byModule.set(module, names.set(text, name));
    return name;
  }

  grows(module: Module): boolean {
    return this.byModule.has(module);
  }

  edits(): Edit[] {
    const description = this.origin && attributeOf(this.origin.block, "description");
    const lead = description && !description.source.path.endsWith(".json") ? `${textOf(description)}\n` : "";
    const flags = Object.entries(this.secrecy).map(([flag, isSet]) => (isSet ? `${flag} = true\n` : ""));
    return [...this.byModule].flatMap(([module, names]) => {
      const blocks = [...names].map(([text, name]) => `output "${name}" {\n${lead}value = ${text}\n${flags.join("")}}`);
      return addBlocks(this.project, module, "output", blocks);
    });
  }
}

/** In any use of the module, with or without instances. `isUnsure` where a part that may be sensitive is out of sight. */
function secrecyOf(roots: readonly Root[], exposed: Exposed): Secrecy & { isUnsure: boolean } {
  const { module, output } = exposed;
  const value = (output && attributeOf(output.block, "value")?.value) ?? parseSnippet(exposed.text);
  const values = roots
    .flatMap((root) => (root.environments.length > 0 ? root.environments : root))
    .flatMap(({ graph, plan }) =>
      graph.uses
        .filter((use) => use.module.dir === module.dir)
        .flatMap((use) => {
          const found = [plan.firstPassOf(use).valueOf(value)];
          plan.search(use, (instance) => void found.push(instance.valueOf(value)));
          return found;
        }),
    );
  const has = (mark: keyof Secrecy): boolean =>
    (output !== undefined && literalOf(attributeOf(output.block, mark)?.value) === true) ||
    values.some((each) => marksWithin(each)?.[mark]);
  const sources = sourcesOf(module, value);
  const sensitive = exposed.isSensitive === true || has("sensitive");
  const isOutOfSight = ({ kind, type }: Declaration): boolean =>
    kind === "module" ? values.some(hasUnseen) : (kind === "resource" || kind === "data") && !schemaOf(kind, type);
  const isPlainId = descendantsOf(value).some((each) => /\.id$/.test(textOf(each))) && namesIn(value).length === 1;
  return {
    sensitive,
    ephemeral: has("ephemeral") || sources.some(({ kind }) => kind === "ephemeral"),
    isUnsure: !sensitive && !isPlainId && sources.some(isOutOfSight),
  };
}

/** What an expression reads, directly or through locals. */
function sourcesOf(module: Module, value: Expression): Declaration[] {
  const read = (expression: Expression): Declaration[] =>
    namesIn(expression).flatMap(({ address }) => module.declarations.get(address) ?? []);
  const sources = new Set(read(value));
  for (const { kind, block } of sources)
    if (kind === "local") for (const each of block.attributes.flatMap((own) => read(own.value))) sources.add(each);
  return [...sources];
}
