import { posix } from "node:path";
import { listed } from "../../messages/listed";
import { say } from "../../messages/say";
import { isMarkedSensitive } from "../../module/declaration";
import { runsInHcp } from "../../module/module";
import type { Attribute } from "../../syntax/ast";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import { groupedBy } from "../../text/groups";
import { givenTo } from "../../values/walk/inputs-and-outputs";
import type { BlockRule } from "../rule";

/** A variable that no environment gives comes from outside, and so does one that only a few give. */
export const variableMissing: BlockRule = {
  code: "variable-missing",
  severity: "warning",
  summary: say("variable-missing.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "variable" && !block.broken && !attributeOf(block, "default"),

  *check({ use, declaration }, { plan: { inputs }, environment, environments }) {
    const { name, address, block } = declaration;
    if (use.caller || givenTo(declaration, inputs) || !environment || inputs.hasUnseenInputs) return;
    if (runsInHcp(use.module)) return;
    const giving = environments.flatMap(({ environment: other, plan }) => {
      const entry = givenTo(declaration, plan.inputs)?.entry;
      return other && entry ? { name: other.name, entry, inputs: plan.inputs } : [];
    });
    const file = inputs.varFiles.findLast(
      (each) => each instanceof SourceFile && environment.ownFiles.includes(each.path),
    );
    const names = environments.flatMap((each) => each.environment?.name ?? []);
    if (
      !(file instanceof SourceFile) ||
      !areHalfOf(
        names,
        giving.map((each) => each.name),
      )
    )
      return;
    if (inputs.otherVarFiles.some(({ body }) => attributeOf(body, name))) return;
    const completes = (other: (typeof giving)[number]): boolean =>
      posix.basename(other.name) === posix.basename(environment.name) &&
      areLoadedTogether(
        file,
        other.inputs.varFiles.find(({ attributes }) => attributes.includes(other.entry))?.attributes ?? [],
      );
    if (giving.some(completes) || use.module.folder.scriptMatching(settingOf(name)) !== undefined) return;
    const others = listed(giving.map((each) => each.name));
    yield {
      use,
      span: file.lineAt(0),
      message: say("variable-missing.message", {
        environment: environment.name,
        address,
        others,
        count: giving.length,
      }),
      // A secret is often written down only where it does not matter.
      severity: isMarkedSensitive(block) ? "info" : undefined,
      related: [
        { span: block.header, message: say("variable-missing.declared", { address }) },
        ...giving.slice(0, 3).map((each) => ({
          span: nameSpanOf(each.entry),
          message: say("variable-missing.given", { environment: each.name }),
        })),
      ],
    };
  },
};

/** How a script gives a variable its value. A name that the script puts together may be any. */
export function settingOf(name: string): RegExp {
  const word = name.replace(/\W/g, ".");
  return new RegExp(`TF_VAR_(?:${word}(?!\\w)|[$%{])|-var[= ]+["']?${word}=`);
}

/** As `shared/prod.tfvars` and `app/prod.tfvars` are, where each sets other variables. */
function areLoadedTogether(file: SourceFile, others: readonly Attribute[]): boolean {
  return file.attributes.length > 0 && !others.some(({ name }) => attributeOf(file, name));
}

/** Either each counts, or `prod/eu` and `prod/us` count as one, which gives the value if both do. */
function areHalfOf(all: readonly string[], giving: readonly string[]): boolean {
  const stages = [...groupedBy(all, (name) => name.split("/")[0]).values()];
  const givingStages = stages.filter((names) => names.every((name) => giving.includes(name)));
  return giving.length * 2 >= all.length || givingStages.length * 2 >= stages.length;
}
