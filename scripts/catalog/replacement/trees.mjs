// Walks the arguments of a type, as read-schemas.mjs gives them.

export const isArgument = (node) => node.required || node.optional;

export const isWithin = (path, outer) => path === outer || path.startsWith(`${outer}.`);

/** Pairs of a path and a node. A web ACL's rules have tens of thousands of paths, hence the bound. */
export function* descendants(node, depth, prefix = "") {
  for (const [name, child] of depth > 0 ? (node.children ?? []) : []) {
    yield [prefix + name, child];
    yield* descendants(child, depth - 1, `${prefix + name}.`);
  }
}

/** Remembers its answers, since blocks are shared and nest deeply. */
export function anyInside(test) {
  const known = new WeakMap();
  return function holds(node) {
    if (!known.has(node)) {
      const children = [...(node.children?.values() ?? [])];
      known.set(
        node,
        children.some((child) => test(child) || holds(child)),
      );
    }
    return known.get(node);
  };
}
