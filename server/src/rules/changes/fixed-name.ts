/** Whether a resource keeps its name when an edit replaces it, or the author has seen to it that the name changes too. */
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { argumentValuesAt } from "../../layers/argument-values";
import { namedBy } from "../../resolve/address";
import { attributeOf, descendantsOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Root } from "../rule";

const CHANGES_BY_ITSELF = /\b\w*(?:md5|sha\d+|uuid|uuidv5|timestamp)\(/;
/** Of a variable or a local that the name reads. */
const NAMES_A_VERSION = /(?:^|[._-])(?:version|revision|generation|hash|sha|checksum|commit)(?:[_-]|$)/;
/** As in `web-v2` and `cert-2024`. */
const HOLDS_A_VERSION = /(?:^|[._-])(?:v\d+|20\d\d(?:\d\d){0,2})(?:[._-]|$)/i;

/** `changing` are the arguments whose change would replace it. */
export function hasFixedName(root: Root, node: Node, argument: string, changing: readonly string[]): boolean {
  const { block } = node.declaration;
  const written = attributeOf(block, argument)?.value;
  // Modules write both, and leave the choice to their callers.
  if (!written || attributeOf(block, `${argument}_prefix`)) return false;
  const names = argumentValuesAt(node, argument, root);
  const isInName = (other: string): boolean => {
    const value = attributeOf(block, other)?.value;
    if (!value || unwrapped(value) === unwrapped(written)) return false;
    const sources = descendantsOf(value).filter((each) => namedBy(each));
    return (
      (sources.length > 0 && sources.every((each) => textOf(written).includes(textOf(each)))) ||
      argumentValuesAt(node, other, root).some((text) => names.some((name) => carriesNumberOf(name, text)))
    );
  };
  const follows = ({ kind, from, reference }: Edge): boolean =>
    kind === "reference" && (from !== node || reference?.path[0] === argument);
  const mayChange = ({ kind, opaque, declaration }: Node): boolean =>
    kind === "resource" ||
    opaque ||
    NAMES_A_VERSION.test(declaration.name) ||
    (kind === "local" && CHANGES_BY_ITSELF.test(textOf(declaration.block)));
  return (
    names.length > 0 &&
    !names.some((name) => HOLDS_A_VERSION.test(name ?? "")) &&
    !changing.every(isInName) &&
    !CHANGES_BY_ITSELF.test(textOf(written)) &&
    ![...walk(node, "waitsFor", follows).keys()].some(mayChange)
  );
}

/** As `orders-pg15` does of the family `postgres15`, and `orders-mysql80` of `mysql8.0`. */
function carriesNumberOf(name: string | undefined, text: string | undefined): boolean {
  const numbersIn = (each = ""): string[] => each.replace(/(?<=\d)[._-](?=\d)/g, "").match(/\d+/g) ?? [];
  return numbersIn(text).some((number) => numbersIn(name).includes(number));
}
