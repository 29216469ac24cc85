/** How the blocks and arguments of a language are written down. A table is plain text until a block is asked for. */
import type { Header } from "../provider-blocks";
import { ANY, record, type Shape, shapeNamed, withTraits } from "../shapes/shape";

/** Names with spaces between them, the likeliest first. `!` marks what is required. */
export interface Written {
  /** A string, unless a colon follows with a type, with `path`, or with the words that it takes, as in `skip|error`. */
  readonly arguments?: string;
  /** Each may have the traits of a `Nested` after colons: `once`, `listed` and `named`. */
  readonly blocks?: string;
}

/** By the type of the block, by `type label`, or by `outer.type`. `""` is a file. */
export type Table = Readonly<Record<string, Written>>;

export interface Nested {
  readonly isRequired: boolean;
  readonly isSingle: boolean;
  /** Its first label is chosen from a list. */
  readonly isListed: boolean;
  /** Its last label is a name that the user makes up. */
  readonly isNamed: boolean;
}

export interface Items {
  readonly arguments: ReadonlyMap<string, Shape>;
  readonly nested: ReadonlyMap<string, Nested>;
}

/** What the innermost of these blocks takes. */
export type Language = (blocks: readonly Header[]) => Items;

export function languageOf(table: Table): Language {
  return (blocks) => {
    const { type = "", labels = [] } = blocks.at(-1) ?? {};
    const key = [`${type} ${labels[0]}`, `${blocks.at(-2)?.type}.${type}`, type].find((each) =>
      Object.hasOwn(table, each),
    );
    const written = key === undefined ? undefined : table[key];
    return {
      arguments: new Map(written?.arguments?.split(/\s+/).map(argumentOf)),
      nested: new Map(written?.blocks?.split(/\s+/).map(nestedOf)),
    };
  };
}

export function asObject({ arguments: members }: Items): Shape {
  return record([...members.keys()], (name) => members.get(name) ?? ANY);
}

/** The first labels that the table has an entry for. */
export function labelsIn(table: Table, type: string): string[] {
  return Object.keys(table).flatMap((key) => (key.startsWith(`${type} `) ? key.slice(type.length + 1) : []));
}

function argumentOf(written: string): [name: string, shape: Shape] {
  const [name = "", type = "string"] = written.split(":");
  const words = type.includes("|") ? type.split("|") : type === "path" ? [] : undefined;
  const traits = { isRequired: name.endsWith("!"), words, isWrittenOut: type === "object" };
  return [name.replace("!", ""), withTraits(shapeNamed(words ? "string" : type), () => traits)];
}

function nestedOf(written: string): [name: string, nested: Nested] {
  const [name = "", ...traits] = written.split(":");
  const [isSingle, isListed, isNamed] = [traits.includes("once"), traits.includes("listed"), traits.includes("named")];
  return [name.replace("!", ""), { isRequired: name.endsWith("!"), isSingle, isListed, isNamed }];
}
