import type { Module } from "./module";

/** The first test that may run the module, and in which the address is followed by `rest`. */
export function testOfModuleNaming({ folder }: Module, address: string, rest?: RegExp): string | undefined {
  const tests = [...folder.testTexts()].filter(([, text]) => text.includes(address));
  if (tests.length === 0) return undefined;
  const named = new RegExp(String.raw`(?<![\w-])${address.replaceAll(".", "\\.")}(?![\w-])${rest?.source ?? ""}`);
  return tests.find(([, text]) => named.test(text))?.[0];
}
