/** No fix edits a `.tftest.hcl` file, since a test may set other inputs. A fix that can break one says so. */
import { callersOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";

/** The first test of the module, or of a caller, in which the address is followed by `rest`. */
export function testNaming(use: ModuleUse, address: string, rest?: RegExp): string | undefined {
  const named = new RegExp(String.raw`(?<![\w-])${address.replaceAll(".", "\\.")}(?![\w-])${rest?.source ?? ""}`);
  const modules = [use, ...callersOf(use).map((caller) => caller.use)].map(({ module }) => module);
  return modules.flatMap(({ folder }) => [...folder.testTexts()]).find(([, text]) => named.test(text))?.[0];
}
