/** `not-ready` and `runtime-config-drift`: what goes on after a resource is created. */
import { describe, expect, test } from "vitest";
import { SCALED } from "../../src/catalog/scalers";
import { WAITERS } from "../../src/catalog/waiters";
import { applyFix, checkFindings, findingsOf } from "../support/fixture";
import { fixIn, KEYS, resources, VARIANTS } from "./variants";

describe.each(WAITERS)("not-ready: $type", ({ type, waiter, link, gives, consumers }) => {
  const taking = (consumer, value = `${type}.a.arn`, more = "") =>
    resources({ [`${waiter}.a`]: `${more}${link} = ${type}.a.id`, [`${consumer}.a`]: `source = ${value}` });

  test("fires for each consumer", () => {
    for (const consumer of consumers)
      expect(findingsOf(taking(consumer)).map(({ code }) => code)).toEqual(["not-ready"]);
  });

  test("is silent for another reader or attribute, and where nothing waits", () => {
    checkFindings(taking("aws_route53_record"));
    checkFindings(taking(consumers[0], `${type}.a.tags`));
    checkFindings(taking(consumers[0], undefined, "count = 0\n"));
    checkFindings(resources({ [`${consumers[0]}.a`]: `source = ${type}.a.arn` }));
  });

  test.each(Object.keys(VARIANTS))("the safe fix reads from the waiter: %s", (variant) => {
    const { text, fix } = fixIn(variant, taking(consumers[0]));
    expect(text).toContain(`source = ${waiter}.a${KEYS[variant] ?? ""}.${gives}`);
    expect(fix.review).toBeUndefined();
  });

  test("there is no fix where the waiter can be switched off", () => {
    const found = findingsOf(`variable "on" {}\n${taking(consumers[0], undefined, "count = var.on ? 1 : 0\n")}`);
    expect(found.map(({ fixes }) => fixes)).toEqual([[]]);
  });

  test("where several wait, each is named and none is picked", () => {
    const [{ message, fixes }] = findingsOf(
      `${taking(consumers[0])}resource "${waiter}" "b" { ${link} = ${type}.a.id }`,
    );
    expect(message).toContain(`${waiter}.a.${gives} or ${waiter}.b.${gives}`);
    expect(fixes).toEqual([]);
  });

  test("through a module, the fix goes to the output", () => {
    const { files } = applyFix(`
module "it" { source = "./it" }
resource "${consumers[0]}" "a" { source = module.it.arn }
#- it/main.tf
${resources({ [`${waiter}.a`]: `${link} = ${type}.a.id` })}
output "arn" { value = ${type}.a.arn }`);
    expect(files["it/main.tf"]).toContain(`value = ${waiter}.a.${gives}`);
  });
});

describe.each(SCALED)("runtime-config-drift: $type $argument", ({ type, argument, scalers, link, when, bounds }) => {
  const settings = (when ?? []).map((condition) => condition.replace(/=(.*)/, ' = "$1"\n')).join("");
  const scaled = ({ scaler = scalers[0], name = "a", own = "", theirs = "" } = {}) =>
    resources({
      [`${type}.a`]: `${argument} = 2${own}`,
      [`${scaler}.a`]: `${settings}${link} = "x/\${${type}.${name}.name}"${theirs}`,
    });
  const isOnA = ({ message }) => message.includes(`of ${type}.a `);

  test("fires for each scaler", () => {
    for (const scaler of scalers)
      expect(findingsOf(scaled({ scaler })).map(({ code }) => code)).toEqual(["runtime-config-drift"]);
  });

  test("is silent where the scaler is another's, the change is ignored, or the bounds are equal", () => {
    expect(findingsOf(scaled({ name: "other" })).filter(isOnA)).toEqual([]);
    checkFindings(scaled({ own: "\nlifecycle {\nignore_changes = all\n}" }));
    checkFindings(scaled({ theirs: bounds.map((name) => `\n${name} = 2`).join("") }));
  });

  test.each(Object.keys(VARIANTS))("the fix ignores changes, for review: %s", (variant) => {
    const { text, fix } = fixIn(variant, scaled());
    expect(text).toContain(`lifecycle {\n ignore_changes = [${argument}]\n }`);
    expect(fix.review).toContain("editing it changes nothing");
  });

  test.each([
    ["prevent_destroy = true", `ignore_changes = [${argument}]`],
    ["ignore_changes = [tags]", `ignore_changes = [tags, ${argument}]`],
  ])("the fix adds to a lifecycle block that holds %s", (line, expected) => {
    const { text } = fixIn("plain", scaled({ own: `\nlifecycle {\n${line}\n}` }));
    expect(text.match(/lifecycle/g)).toHaveLength(1);
    expect(text).toContain(expected);
  });
});
