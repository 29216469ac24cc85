/** No fix edits a `.tftest.hcl` file, since a test may set other inputs. A fix that can break one says so. */
import { testOfModuleNaming } from "../module/tests";
import { callersOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";

/** The first test of the module, or of a caller, in which the address is followed by `rest`. */
export function testNaming(use: ModuleUse, address: string, rest?: RegExp): string | undefined {
  const uses = [use, ...callersOf(use).map((caller) => caller.use)];
  return uses.flatMap(({ module }) => testOfModuleNaming(module, address, rest) ?? [])[0];
}
