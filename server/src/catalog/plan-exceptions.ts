import { bundledCatalog } from "./catalog";
import type { PlanException } from "./kinds/plan-exception";

/** How the provider plans an attribute of a new resource, where its schema would suggest otherwise. */
export function planExceptionOf(type: string, path: string): PlanException | undefined {
  return bundledCatalog.rowsFor("plan-exception", type).find(({ attributes }) => attributes?.includes(path) ?? true);
}
