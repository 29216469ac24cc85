// What a change does to a type that is built on the plugin framework, by the names of its plan modifiers.
import { anyInside } from "./trees.mjs";

const ALWAYS = /\.(RequiresReplace|requireReplaceIfStateContainsPEMString)\.func\d+$/;
const IF_WRITTEN = /\.RequiresReplaceIfConfigured\.func\d+$/;
const BUT_FOR_EMPTY = /requiresReplaceIfValuesNotNull|RequiresReplaceUnlessEmptyStringToNull/;
const SOMETIMES = /replace/i;
const KEEPS_STATE = /\.use(NonNull)?StateForUnknownModifier$/;

const has = (node, pattern) => node.modifiers.some((name) => pattern.test(name));
const onlyReplaces = (node) => node.modifiers.every((name) => ALWAYS.test(name));
/** An update makes unknown whatever is computed, not written, and held by neither a default nor a modifier. */
const turnsUnknown = (node) => node.computed && !node.hasDefault && !has(node, KEEPS_STATE);

const holdsReplacing = anyInside((node) => has(node, SOMETIMES));
const holdsUnknown = anyInside(turnsUnknown);
/** Such an argument, if it is not written, turns every update into a replacement. */
const replacesOnAnyUpdate = anyInside(
  (node) => has(node, ALWAYS) && onlyReplaces(node) && (turnsUnknown(node) || holdsUnknown(node)),
);

export function frameworkMarks(resource) {
  return {
    /** A block's modifiers see its whole value, so they hold for the arguments in it. */
    replacement(_path, node, parents) {
      const chain = [...parents.map((parent) => parent.node), node];
      const always =
        chain.some((each) => has(each, ALWAYS)) || (has(node, IF_WRITTEN) && (node.computed || node.required));
      if (always && !node.writeOnly) return "y";
      if (has(node, BUT_FOR_EMPTY)) return "e";
      const perhaps = chain.some((each) => has(each, SOMETIMES) || (each.set && holdsReplacing(each)));
      return perhaps || replacesOnAnyUpdate(resource) ? "p" : "";
    },
    mayHoldReplacement: (_path, node) => holdsReplacing(node),
    mayIgnore: (_path, node) => node.modifiers.some((name) => !SOMETIMES.test(name) && !KEEPS_STATE.test(name)),
    mayKeepBlock: () => false,
    update(_path, node) {
      if (turnsUnknown(node)) return onlyReplaces(node) ? "u" : "m";
      return holdsUnknown(node) ? "m" : "";
    },
  };
}
