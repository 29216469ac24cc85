/** For a module's author: a `count` that tests whether an id was passed fails for a caller whose id is new. */
import { say, sentences } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { type Named, namedBy } from "../../resolve/address";
import { isPublished } from "../../resolve/callers";
import type { Expression } from "../../syntax/ast";
import { attributeOf, literalOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import { countUnknown } from "../plan/count";
import { refusalFor } from "../plan/refusals";
import type { BlockRule, Root } from "../rule";

/** Callers write most other strings out, such as a name, so those are known when they plan. */
const NAMES_AN_ID = /(?:^|_)(?:id|arn|self_link)$/;

/** An example is there to be run or copied, so it has no callers. */
const EXAMPLE_FOLDER = /\/examples?(?:\/[^/]+){0,2}$/;

export const countOnInput: BlockRule = {
  ...countUnknown,
  needsEveryUse: true,
  appliesTo: (declaration, kind) => kind !== "module-end" && testedBy(declaration) !== undefined,

  *check(node, root) {
    const { use, declaration } = node;
    if (!use.caller && EXAMPLE_FOLDER.test(use.module.dir)) return;
    const [input, count] = [testedBy(declaration), repetitionOf(declaration)];
    const variable = input && use.module.declarations.get(input.address);
    const type = variable && attributeOf(variable.block, "type")?.value;
    if (!count || !type || textOf(type) !== "string" || !isPublished(use) || refusalFor(node, root, "unknown")) return;
    const [first, ...others] = use.module.declarations
      .values()
      .filter((each) => testedBy(each)?.address === variable.address && !takesExistingId(each, variable, root));
    if (first !== declaration) return;
    const message = sentences(
      say("count-unknown.published", { address: declaration.address, input: variable.address }),
      others.length > 0 && say("count-unknown.more-tests", { count: others.length }),
    );
    const related = others.map((each) => ({
      span: repetitionOf(each) ?? each.block.header,
      message: say("count-unknown.tests-too", { address: each.address }),
    }));
    yield { use, span: count.value, message, related, severity: "info", isForOtherCallers: true };
  },
};

function takesExistingId({ kind, type }: Declaration, { name }: Declaration, { catalog }: Root): boolean {
  return catalog
    .rowsFor("existing-id", kind === "resource" ? type : `${kind}.${type}`)
    .some(({ lastWords }) => lastWords.some((words) => `_${name}`.endsWith(`_${words}`)));
}

function testedBy(declaration: Declaration): Named | undefined {
  const count = declaration.block.broken ? undefined : repetitionOf(declaration);
  const value = count?.name === "count" ? unwrapped(count.value) : undefined;
  return value?.kind === "conditional" ? testedIn(value.condition) : undefined;
}

/** Beside `||`, another operand may be the very switch that callers set instead. */
function testedIn(written: Expression): Named | undefined {
  const test = unwrapped(written);
  if (test.kind !== "binary") return undefined;
  if (test.operator === "&&") return testedIn(test.right) ?? testedIn(test.left);
  const named = namedBy(test.left);
  const isPresenceTest = ["==", "!="].includes(test.operator) && [null, ""].includes(literalOf(test.right) as string);
  const isId = named?.kind === "variable" && named.steps.length === 0 && NAMES_AN_ID.test(named.name);
  return isPresenceTest && isId ? named : undefined;
}
