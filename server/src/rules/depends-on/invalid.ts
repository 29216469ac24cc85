import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import { isEmpty, providersIn } from "../../resolve/providers";
import { dependsOnOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { type Span, textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Report } from "../rule";
import { faultOfEntry } from "./entry-form";

type Fault = Omit<Report, "use">;

export const dependsOnInvalid: BlockRule = {
  code: "depends-on-invalid",
  severity: "error",
  summary: say("depends-on-invalid.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) =>
    kind !== "module-start" && kind !== "validation" && attributeOf(block, "depends_on") !== undefined,

  *check({ use, declaration, kind }) {
    for (const fault of faultsIn(declaration)) yield { ...fault, use };
    const called = kind === "module-end" ? use.child(declaration.name) : undefined;
    if (called) yield* onCallWithProvider(called);
  },
};

function faultsIn({ block, overrides, kind }: Declaration): Fault[] {
  if (block.broken) return [];
  const overriding = overrides.flatMap((override) => (hasEntries(override.block) && dependsOnOf(override.block)) || []);
  if (overriding.length > 0) {
    const message = say("depends-on-invalid.override");
    return overriding.map((attribute) => ({ span: nameSpanOf(attribute), message }));
  }
  const misplaced = kind === "variable" && attributeOf(block, "depends_on");
  if (misplaced) return [{ span: nameSpanOf(misplaced), message: say("depends-on-invalid.variable") }];

  const list = dependsOnOf(block)?.value;
  if (!list) return [];
  if (list.kind !== "tuple") {
    const isOneEntry = list.kind === "access" && !faultOfEntry(list) && !/^(?:var|local)\./.test(textOf(list));
    const message = say("depends-on-invalid.not-a-list");
    return [{ span: list, message, fixes: isOneEntry ? [rewrite(list, `[${textOf(list)}]`)] : [] }];
  }
  return list.items.flatMap((span) => {
    const fault = faultOfEntry(span);
    return fault ? { span, message: fault.message, fixes: fault.instead ? [rewrite(span, fault.instead)] : [] } : [];
  });
}

function rewrite(span: Span, text: string): Fix {
  return { ...titled("fix.change-to", { text }), edits: () => [{ span, text }] };
}

function hasEntries(block: Block): boolean {
  const list = dependsOnOf(block)?.value;
  return list?.kind === "tuple" && list.items.length > 0;
}

function* onCallWithProvider({ caller, module }: ModuleUse): Iterable<Report> {
  const attribute = caller && hasEntries(caller.call.block) && dependsOnOf(caller.call.block);
  const provider = attribute && providersIn(module).find((each) => !isEmpty(each));
  if (!provider) return;
  yield {
    use: caller.use,
    span: nameSpanOf(attribute),
    message: say("depends-on-invalid.own-provider", { call: caller.call.address, provider: provider.type }),
    related: [{ span: provider.block.header, message: say("depends-on-invalid.provider-here") }],
  };
}
