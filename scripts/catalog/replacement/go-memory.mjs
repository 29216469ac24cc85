// Reads the values of a running Go program (amd64, Go 1.19 or later), by the type descriptions that it carries for `reflect`.
import { execFileSync } from "node:child_process";
import { openSync, readFileSync, readSync } from "node:fs";

const PAGE = 1 << 16;
const KINDS = {
  1: "bool",
  2: "int",
  5: "int32",
  6: "int",
  14: "float",
  17: "array",
  19: "func",
  20: "interface",
  21: "map",
  22: "pointer",
  23: "slice",
  24: "string",
  25: "struct",
};
/** What only some kinds of type have follows a common header of this size. */
const HEADER = 48;
const GROWS_IN_PLACE = 8;
/** A bucket marks a slot that is empty or was moved with a smaller number. */
const LEAST_HASH = 5;

export class GoProcess {
  #memory;
  #pages = new Map();
  #types = new Map();
  #addresses = new Map();
  /** By the address of its first instruction: `{ name, start, size }`. */
  functions = new Map();
  /** Maps were laid out in buckets before Go 1.24. */
  hasBuckets = false;

  constructor(pid, binary) {
    this.#memory = openSync(`/proc/${pid}/mem`, "r");
    const loadedAt = Number.parseInt(
      readFileSync(`/proc/${pid}/maps`, "utf8")
        .split("\n")
        .find((line) => line.endsWith(binary)),
      16,
    );
    const linkedAt = 0x400000;
    const symbols = execFileSync("nm", ["-pS", binary], { encoding: "latin1", maxBuffer: 1 << 29, stdio: "pipe" });
    for (const [, address, size = "0", letter, name] of symbols.matchAll(/^(\w{16}) (?:(\w{16}) )?(\w) (.*)$/gm)) {
      const start = Number.parseInt(address, 16) - linkedAt + loadedAt;
      if (/^runtime\.types?(link)?$/.test(name)) this.#addresses.set(name, { start, size: Number.parseInt(size, 16) });
      if (name === "runtime.hashGrow") this.hasBuckets = true;
      if (letter.toLowerCase() === "t") this.functions.set(start, { name, start, size: Number.parseInt(size, 16) });
    }
  }

  /** An address that is not mapped reads as zeros. */
  bytes(address, length) {
    if (address <= 0 || !Number.isSafeInteger(address)) return Buffer.alloc(length);
    const start = address - (address % PAGE);
    if (address + length > start + PAGE) return this.#read(address, length);
    if (!this.#pages.has(start)) this.#pages.set(start, this.#read(start, PAGE));
    return this.#pages.get(start).subarray(address - start, address - start + length);
  }

  #read(address, length) {
    const buffer = Buffer.alloc(length);
    try {
      readSync(this.#memory, buffer, 0, length, address);
    } catch (error) {
      if (error.code !== "EIO") throw error;
    }
    return buffer;
  }

  word(address) {
    return Number(this.bytes(address, 8).readBigInt64LE());
  }

  /** The value that an address points to, given the name of the pointer's type and a piece of a field's name to tell namesakes apart. */
  pointee(address, pointerType, field) {
    const links = this.#addresses.get("runtime.typelink");
    for (let link = links.start; ; link += 4) {
      const type = this.#addresses.get("runtime.types").start + this.bytes(link, 4).readInt32LE();
      if (this.#nameOf(type) !== pointerType) continue;
      const pointee = this.type(this.word(type + HEADER));
      if (this.fieldsOf(pointee).has(field)) return new GoValue(this, pointee, address);
    }
  }

  type(address) {
    if (!this.#types.has(address)) {
      const kind = KINDS[this.bytes(address + 23, 1)[0] & 31];
      this.#types.set(address, { address, kind, name: this.#nameOf(address), size: this.word(address) });
    }
    return this.#types.get(address);
  }

  isType(address, name) {
    return KINDS[this.bytes(address + 23, 1)[0] & 31] === "struct" && this.#nameOf(address) === name;
  }

  /** By their offsets, the methods in the table that pairs a type with an interface. Any other address has none. */
  methodsIn(table) {
    const declared = this.word(table);
    const isTable =
      KINDS[this.bytes(declared + 23, 1)[0] & 31] === "interface" && this.functions.has(this.word(table + 24));
    const offsets = Array.from(
      { length: isTable ? this.word(declared + HEADER + 16) : 0 },
      (_, index) => 24 + 8 * index,
    );
    return new Map(offsets.map((offset) => [offset, this.functions.get(this.word(table + offset))]));
  }

  fieldsOf(type) {
    type.fields ??= new Map(
      Array.from({ length: type.kind === "struct" ? this.word(type.address + HEADER + 16) : 0 }, (_, index) => {
        const field = this.word(type.address + HEADER + 8) + 24 * index;
        return [this.#name(this.word(field)), { type: this.type(this.word(field + 8)), offset: this.word(field + 16) }];
      }),
    );
    return type.fields;
  }

  #nameOf(type) {
    const name = this.#name(this.#addresses.get("runtime.types").start + this.bytes(type + 40, 4).readInt32LE());
    const sharesPointersName = this.bytes(type + 20, 1)[0] & 2;
    return sharesPointersName ? name.slice(1) : name;
  }

  #name(address) {
    const [, low, high] = this.bytes(address, 3);
    return (low < 128 ? this.bytes(address + 2, low) : this.bytes(address + 3, (low & 127) + (high << 7))).toString();
  }
}

class GoValue {
  constructor(process, type, address) {
    this.process = process;
    this.type = type;
    this.address = address;
  }

  #word(index) {
    return this.process.word(this.address + 8 * index);
  }

  /** The type of an element, of a pointer's target, or of a map's group of slots. */
  #inner(index = 0) {
    return this.process.type(this.process.word(this.type.address + HEADER + 8 * index));
  }

  #at(type, address) {
    return new GoValue(this.process, type, address);
  }

  /** What a pointer or an interface holds, or undefined for nil. */
  get target() {
    if (this.type.kind !== "pointer" && this.type.kind !== "interface") return this;
    if (this.#word(0) === 0) return undefined;
    if (this.type.kind === "pointer") return this.#at(this.#inner(), this.#word(0)).target;
    const hasMethods = this.process.word(this.type.address + HEADER + 16) > 0;
    const type = this.process.type(hasMethods ? this.process.word(this.#word(0) + 8) : this.#word(0));
    const heldInPlace = type.size === 8 && this.process.word(type.address + 8) === 8;
    return this.#at(type, heldInPlace ? this.address + 8 : this.#word(1)).target;
  }

  /** Also finds the fields of embedded structs. */
  field(name) {
    const fields = this.process.fieldsOf(this.type);
    const own = fields.get(name);
    if (own) return this.#at(own.type, this.address + own.offset).target;
    const embedded = [...fields].find(([key, { type }]) => type.kind === "struct" && type.name.endsWith(`.${key}`));
    return embedded && this.field(embedded[0]).field(name);
  }

  /** A bool, number or string, or the address of a func value, which is 0 for nil. */
  get plain() {
    const bytes = this.process.bytes(this.address, 8);
    if (this.type.kind === "bool") return bytes[0] !== 0;
    if (this.type.kind === "int32") return bytes.readInt32LE();
    if (this.type.kind === "float") return bytes.readDoubleLE();
    if (this.type.kind === "string") return this.process.bytes(this.#word(0), this.#word(1)).toString();
    return this.type.kind === "int" || this.type.kind === "func" ? this.#word(0) : undefined;
  }

  get elements() {
    const type = this.#inner();
    return Array.from(
      { length: this.#word(1) },
      (_, index) => this.#at(type, this.#word(0) + index * type.size).target,
    );
  }

  /** Of a map with string keys. `header` stands for the map where only its address is known. */
  entries(header = this.#word(0)) {
    if (header === 0) return [];
    const { process } = this;
    if (process.hasBuckets) return this.#entriesInBuckets(header);
    const [directory, tables] = [process.word(header + 16), process.word(header + 24)];
    const group = this.#inner(2);
    const distinct = new Set(Array.from({ length: tables }, (_, index) => process.word(directory + 8 * index)));
    const groupsOf = (table) =>
      Array.from({ length: process.word(table + 24) + 1 }, (_, index) => process.word(table + 16) + index * group.size);
    const groups = tables === 0 ? [directory].filter(Boolean) : [...distinct].flatMap(groupsOf);
    const slotType = process.type(process.word(process.fieldsOf(group).get("slots").type.address + HEADER));
    return groups.flatMap((start) =>
      [...process.bytes(start, 8)].flatMap((control, index) => {
        const slot = this.#at(slotType, start + 8 + index * slotType.size);
        return control < 128 ? [[slot.field("key").plain, slot.field("elem")]] : [];
      }),
    );
  }

  /** A map that is growing still has some of its entries in the old buckets. */
  #entriesInBuckets(header) {
    const { process } = this;
    const [key, element, bucket] = [0, 1, 2].map((index) => this.#inner(index));
    const [flags, bits] = process.bytes(header + 8, 2);
    const bucketsAt = (first, count) =>
      Array.from({ length: first ? count : 0 }, (_, index) => first + index * bucket.size);
    const starts = [
      ...bucketsAt(process.word(header + 16), 2 ** bits),
      ...bucketsAt(process.word(header + 24), 2 ** (flags & GROWS_IN_PLACE ? bits : bits - 1)),
    ];
    const entries = [];
    for (const start of starts) {
      for (const [index, hash] of process.bytes(start, 8).entries()) {
        const [keyAt, elementAt] = [start + 8 + index * key.size, start + 8 + 8 * key.size + index * element.size];
        if (hash >= LEAST_HASH) entries.push([this.#at(key, keyAt).plain, this.#at(element, elementAt).target]);
      }
      const overflow = process.word(start + bucket.size - 8);
      if (overflow) starts.push(overflow);
    }
    return entries;
  }
}
