/** Arguments that can move out of their resource, the owner, into resources of their own, and those that cannot. */
import * as z from "zod";
import { line, path, rowSchema, typeName } from "./fields";

const names = z.array(path);
const flag = z.boolean().optional();

/** One inline argument or block type, and the resource type that takes its place. */
const part = z.strictObject({
  inline: path,
  standalone: typeName,
  /** Goes between the owner's name and the rest of a new resource's name. */
  word: z.string(),
  /** Its value is one entry's only field. Otherwise it is nested blocks, or a list of objects that stands for them. */
  isValue: flag,
});

/** A field that holds a list, each element of which becomes one resource. */
const source = z.strictObject({
  /** The new resource's argument that takes the element. */
  argument: path,
  /** What one element is, as the name of a loop variable. */
  noun: path,
  /** Callers pass elements that are known only after apply, so those of a variable cannot be keys. */
  isGenerated: flag,
  /** An element that reads this attribute of the owner's type must read the linking attribute instead. */
  notBy: path.optional(),
});

export const splitRow = rowSchema("split", {
  /** What moves, as in "inline rules". */
  noun: line,
  title: line,
  /** They move together: one that stayed behind would undo the others. */
  parts: z.array(part),
  /** The standalone resource's argument that names the owner, and the owner's attribute that it takes. */
  link: z.tuple([path, path]),
  /** From the fields of an entry to the standalone resource's arguments, in the order in which to write them. */
  fields: z.record(path, path),
  sources: z.record(path, source).optional(),
  /** A flag that makes the owner one of its own sources. */
  self: z.strictObject({ field: path, argument: path }).optional(),
  /** An entry without this field makes no resource. */
  essential: path.optional(),
  /** Fields that inline may be `""`, where the standalone resource must leave them out. */
  neverEmpty: names.optional(),
  /** Groups of fields of which the standalone resource takes only one, where inline the others may be empty. */
  oneOf: z.array(names).optional(),
  /** Fields to leave out when another has one of these values, of which the first is the one to write. */
  omits: z.strictObject({ fields: names, when: path, is: z.array(line) }).optional(),
  /** An entry with this value has no standalone form. */
  refuses: z.strictObject({ field: path, is: line, because: line }).optional(),
  /** The first of these fields that an entry has goes into the new resource's name. */
  namedBy: names.optional(),
  /** Arguments of the owner that the standalone resource takes too, beside `provider` and `region`. */
  copies: names.optional(),
  /** The first provider version that has the standalone type: major and minor. */
  since: z.tuple([z.int(), z.int()]).optional(),
  /** On a cycle, every owner is split, and not only as many as it takes. */
  splitsEveryOwner: flag,
  /** What waited for the owner is made to wait for the new resources too. */
  keepsOrder: flag,
  /** Types that the cloud refuses to create before what moves is in place. */
  checkedBy: z.array(typeName).optional(),
  /** What to know before applying the fix to a deployed stack. */
  review: line,
  imports: z
    .strictObject({
      /** What an apply fails with when nothing was imported. */
      failure: line,
      /** Lists the ids to import. */
      command: line,
      id: line,
      /** The first of these arguments that a resource has ends its id. */
      idEndsIn: names.optional(),
    })
    .optional(),
});

/** An argument with no standalone form. */
export const unsplittableRow = rowSchema("unsplittable", {
  argument: path,
  /** The way out holds only for a reference under one of these keys or blocks, in the argument or in what it reads. */
  under: z.array(path).optional(),
  /** How to get it off a cycle. */
  wayOut: line,
});

export type Split = z.infer<typeof splitRow>;
export type SplitPart = z.infer<typeof part>;
export type Source = z.infer<typeof source>;
