// From what a provider's schemas and code say of a type to its marks. server/src/catalog/change-marks.ts lists the letters.

/** Functions that only hide another spelling of a value: its case, its spaces, or a name's long form as a link or an ARN. */
const SPELLING =
  /\.(CompareSelfLinkOrResourceName|CompareResourceNames|iamMemberCaseDiffSuppress|CaseDiffSuppress|CaseDifference|CompareSelfLinkRelativePaths|CompareProjectName|StorageBucketDiffSuppress|suppressEquivalent(ID|FunctionName)OrARN|(TrimSpace|ToUpper|ToLower)SchemaStateFunc)$|^(location|edgezones)\.(DiffSuppressFunc|StateFunc)$/;
const ALWAYS = /\.(RequiresReplace|requireReplaceIfStateContainsPEMString)\.func\d+$/;
const IF_WRITTEN = /\.RequiresReplaceIfConfigured\.func\d+$/;
const BUT_FOR_EMPTY = /requiresReplaceIfValuesNotNull|RequiresReplaceUnlessEmptyStringToNull/;
const KEEPS_STATE = /\.use(NonNull)?StateForUnknownModifier$/;
const COMPARED_LOOSELY = /caseInsensitive|iamPolicy|json|RFC3339|[dD]uration/;
/** The AWS provider adds this argument to its types, and replaces on it in code that wraps them all. */
const ADDED_REGION = /^Region where this resource will be \[managed\]/;
/** Deeper down only what bears on a replacement is kept: a web ACL's rules have tens of thousands of paths. */
const DEEPEST_DETAIL = 4;
/** No CustomizeDiff names a path deeper than this. */
const DEEPEST_KEY = 7;

const isArgument = (node) => node.required || node.optional;
const pathOf = (key) =>
  key
    .split(".")
    .filter((piece) => /^[a-z]/.test(piece))
    .join(".");
const isWithin = (path, outer) => path === outer || path.startsWith(`${outer}.`);

function* descendants(node, prefix = "", depth = 0) {
  for (const [name, child] of depth < DEEPEST_KEY ? (node.children ?? []) : []) {
    yield [prefix + name, child];
    yield* descendants(child, `${prefix + name}.`, depth + 1);
  }
}

/** Remembers its answers, since blocks are shared and nest deeply. */
function anyInside(test) {
  const known = new WeakMap();
  return function holds(node) {
    if (!known.has(node))
      known.set(
        node,
        [...(node.children?.values() ?? [])].some((child) => test(child) || holds(child)),
      );
    return known.get(node);
  };
}

/** The paths that each effect of a CustomizeDiff may touch. A key that is put together at run time is known by its end. */
function touchedPaths(resource, nodes) {
  const touched = { ForceNew: new Set(), SetNew: new Set(), SetNewComputed: new Set(), Clear: new Set() };
  const pathsOf = (keys, exact) =>
    keys
      .map(pathOf)
      .flatMap((key) => (exact || nodes.has(key) ? key : [...nodes.keys()].filter((path) => path.endsWith(`.${key}`))));
  for (const { effect, keys, exact } of resource.effects)
    for (const path of pathsOf(keys, exact)) touched[effect].add(path);
  // Code that sets what forces a replacement passes that on to the arguments that it reads.
  const forces = (path) =>
    nodes.get(path)?.forceNew || (touched.ForceNew.has(path) && !isArgument(nodes.get(path) ?? {}));
  for (const { effect, keys, exact, reads } of resource.effects) {
    if (
      !effect.startsWith("SetNew") ||
      !pathsOf(keys, exact).some((path) => forces(path) && !ADDED_REGION.test(nodes.get(path).description))
    )
      continue;
    for (const path of pathsOf(reads, false)) touched.ForceNew.add(path);
  }
  return touched;
}

function sdkAnswer(path, node, parents, touched) {
  const named = (paths) => [...paths].some((outer) => isWithin(path, outer));
  if (node.forceNew && !node.writeOnly) {
    const comparedBy = [...parents.flatMap((parent) => parent.comparedBy), ...node.comparedBy];
    if (named(touched.Clear)) return "p";
    return comparedBy.length === 0 ? "y" : comparedBy.every((name) => SPELLING.test(name)) ? "s" : "p";
  }
  // A changed element leaves a set and enters it anew, with all of its arguments.
  const inForcingSet = parents.some((parent) => parent.set && holdsForceNew(parent));
  return named(touched.ForceNew) || inForcingSet ? "p" : "";
}

function frameworkAnswer(node, parents) {
  const modifiers = [...parents, node].flatMap((each) => [...each.modifiers, ...each.elementModifiers]);
  if (modifiers.some((name) => ALWAYS.test(name) || (IF_WRITTEN.test(name) && (node.computed || node.required)))) {
    return COMPARED_LOOSELY.test(node.customType ?? "") || node.writeOnly ? "p" : "y";
  }
  if (modifiers.some((name) => BUT_FOR_EMPTY.test(name))) return "e";
  const inForcingSet = parents.some((parent) => parent.set && holdsReplacing(parent));
  return modifiers.some((name) => /replace/i.test(name)) || inForcingSet ? "p" : "";
}

/** The framework makes unknown in an update whatever is computed, not written and not held by a modifier. */
const turnsUnknown = (node) =>
  node.computed && !node.hasDefault && !node.modifiers.some((name) => KEEPS_STATE.test(name));

const holdsForceNew = anyInside((node) => node.forceNew);
const holdsReplacing = anyInside((node) => node.modifiers.some((name) => /replace/i.test(name)));
const holdsUnknown = anyInside(turnsUnknown);

/** A block comes and goes with the arguments in it. One that the provider computes stays when it is left out. */
function blockAnswer(node, own, inner) {
  if (node.computed && !node.modifiers) return own !== "" || inner.some(([, answer]) => answer !== "") ? "p" : "";
  if (own === "y" || inner.some(([child, answer]) => child.required && answer === "y")) return "y";
  return own !== "" || inner.some(([, answer]) => answer !== "") ? "p" : "";
}

function updateLetter(path, node, resource, touched) {
  if (ADDED_REGION.test(node.description)) return "";
  if (path === "tags_all" || [...touched.SetNew, ...touched.SetNewComputed].some((inner) => isWithin(inner, path)))
    return node.computed ? "m" : "";
  if (resource.sdk) return "";
  if (turnsUnknown(node)) return node.modifiers.every((name) => ALWAYS.test(name)) ? "u" : "m";
  return holdsUnknown(node) ? "m" : "";
}

/** By path: letters, or letters and the default. What has neither is left out. */
export function marksOf(resource) {
  const nodes = new Map(descendants(resource));
  const touched = touchedPaths(resource, nodes);
  const marks = {};
  const visit = (path, node, parents) => {
    let answer = "";
    if (isArgument(node)) {
      answer = resource.sdk ? sdkAnswer(path, node, parents, touched) : frameworkAnswer(node, parents);
      if (ADDED_REGION.test(node.description)) answer = "y";
      const matters =
        answer !== "" ||
        parents.length < DEEPEST_DETAIL ||
        (resource.sdk
          ? holdsForceNew(node) || [...touched.ForceNew].some((key) => isWithin(key, path))
          : holdsReplacing(node));
      const inner = [...((matters && node.children) || [])].map(([name, child]) => [
        child,
        visit(`${path}.${name}`, child, [...parents, node]),
      ]);
      if (node.children) answer = blockAnswer(node, answer, inner);
    }
    const detailed = parents.length < DEEPEST_DETAIL;
    const loose =
      isArgument(node) &&
      !/[ye]/.test(answer) &&
      (node.comparedBy?.length > 0 || COMPARED_LOOSELY.test(node.customType ?? "") || touched.Clear.has(path));
    const letters =
      answer +
      (detailed && loose ? "i" : "") +
      (parents.length === 0 ? updateLetter(path, node, resource, touched) : "");
    if (detailed && node.default !== undefined) marks[path] = [letters, node.default];
    else if (letters !== "") marks[path] = letters;
    return answer;
  };
  for (const [name, node] of resource.children) visit(name, node, []);
  return Object.fromEntries(Object.entries(marks).sort(([a], [b]) => (a < b ? -1 : 1)));
}
