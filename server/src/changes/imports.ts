/** Which instances the root's `import` blocks name. */
import { endpointOf } from "../resolve/address";
import { unquoted } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import { isMapping, isSequence, UNSEEN } from "../values/domain/value";
import { attempt } from "../values/language/evaluate";
import { iterate } from "../values/language/loops";
import type { Scope } from "../values/language/scope";
import { bindPair } from "../values/walk/expansion";
import { isUnseenKeys } from "./address";
import type { BlockInstance } from "./block-instance";
import type { EvaluatedVersion } from "./evaluated-version";

/** The block that imports it, or may where keys are out of sight. Must run inside a cell. */
export function importOf(version: EvaluatedVersion, { path }: BlockInstance): Block | undefined {
  const [root] = version.modulesOf(version.graph.root);
  return version.graph.root.module.imports.find((block) => {
    const written = attributeOf(block, "to")?.value;
    const to = endpointOf(written && unquoted(written));
    const parts = to?.resource ? [...to.calls, to.resource] : [];
    if (!root || parts.length !== path.length || parts.some(({ address }, at) => address !== path[at]?.name))
      return false;
    return scopesOf(block, root.scope).some((scope) =>
      parts.every(({ key }, at) => {
        const [own, named] = [path[at]?.key, key && (attempt(key, scope) ?? UNSEEN)];
        if (!named || own === undefined) return !named && own === undefined;
        return isUnseenKeys(own) || !("value" in named) || String(named.value) === String(own);
      }),
    );
  });
}

function scopesOf(block: Block, scope: Scope): Scope[] {
  const written = attributeOf(block, "for_each")?.value;
  if (!written) return [scope];
  const collection = attempt(written, scope) ?? UNSEEN;
  const pairs = isMapping(collection) || isSequence(collection) ? iterate(collection) : [[UNSEEN, UNSEEN] as const];
  return pairs.map(([key, value]) => bindPair(scope, "each", key, value));
}
