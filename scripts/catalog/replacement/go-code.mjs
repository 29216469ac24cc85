// Tells what a provider's CustomizeDiff may do, from the calls and the string constants in its machine code (amd64).
// It errs towards finding too much, since all that it finds becomes "perhaps".
const FOLLOWED = /terraform-provider-|helper\/customdiff\./;
const EFFECT = /schema\.\(\*ResourceDiff\)\.(ForceNew|SetNewComputed|SetNew|Clear)$/;

const isWide = (byte) => (byte & 0xf8) === 0x48;

/** The small constants around a place in the code, nearest first: one of them is the length of a string that is loaded there. */
function lengthsNear(code, place) {
  const lengths = [];
  for (let at = Math.max(0, place - 24); at < Math.min(code.length - 4, place + 48); at++) {
    const value = code.readUInt32LE(at);
    if (value > 0 && value < 200) lengths.push([at > place ? at - place - 7 : place - at + 8, value]);
  }
  return lengths.sort(([a], [b]) => a - b).map(([, value]) => value);
}

/** The offset that the register of a `call reg` was loaded from, which is a method's place in an interface's table. */
function slotCalledAt(code, place) {
  const register = code[place + 1] & 7;
  for (let at = place - 4; at >= Math.max(0, place - 80); at--) {
    if (
      isWide(code[at]) &&
      code[at + 1] === 0x8b &&
      (code[at + 2] & 0xf8) === 0x40 + (register << 3) &&
      (code[at + 2] & 7) !== 4
    )
      return code[at + 3];
  }
}

export class CodeReader {
  #go;
  #isKey;
  /** By place in a table, for the interfaces that the code passes a ResourceDiff as. */
  #slots = new Map();
  #reached = new Map();

  constructor(go, isKey) {
    this.#go = go;
    this.#isKey = isKey;
  }

  /** Each effect that a func value may have, as `{ effect, keys, reads }`. `keys` is empty where no constant tells them. */
  effectsOf(funcValue) {
    this.#visitFuncValue(funcValue, []);
    return [...this.#reached.values()].flatMap(({ name, calls, own, given }) =>
      calls.flatMap(({ callee, slot, key }) => {
        const effect = callee?.name.match(EFFECT)?.[1] ?? this.#slots.get(slot);
        const reads = [...own, ...given];
        return effect ? [{ effect, keys: key ? [key] : reads, exact: Boolean(key), reads, by: name }] : [];
      }),
    );
  }

  #keyAt(address, length) {
    const text = length > 0 && length < 200 ? this.#go.bytes(address, length).toString() : "";
    return this.#isKey(text) ? text : undefined;
  }

  #keysAt(address, most) {
    const key = most > 0 && this.#keyAt(this.#go.word(address), this.#go.word(address + 8));
    return key ? [key, ...this.#keysAt(address + 16, most - 1)] : [];
  }

  /** A closure holds what it captured after its code's address, and loads those words through rdx as it starts. */
  #visitFuncValue(address, given) {
    const go = this.#go;
    const own = go.functions.get(go.word(address));
    if (!own || !FOLLOWED.test(own.name)) return;
    const start = /\.func\d+(\.\d+)*$|\.\d+$|-fm$/.test(own.name) ? go.bytes(own.start, Math.min(own.size, 220)) : [];
    const keys = [];
    for (let at = 0; at < start.length - 3; at++) {
      if (!isWide(start[at]) || start[at] & 1 || start[at + 1] !== 0x8b || (start[at + 2] & 0xc7) !== 0x42) continue;
      const [word, next] = [go.word(address + start[at + 3]), go.word(address + start[at + 3] + 8)];
      const count = next > 0 && next < 200 ? next : 0;
      keys.push(...[this.#keyAt(word, next) ?? []].flat(), ...this.#keysAt(word, count));
      if (word !== address) this.#visitFuncValue(word, []);
      for (let index = 0; index < count; index++) this.#visitFuncValue(go.word(word + 8 * index), []);
      for (const method of go.methodsIn(word).values())
        if (method?.name.endsWith(".CustomizeDiff")) this.#visit(method, []);
    }
    this.#visit(own, [...given, ...keys]);
  }

  /** `given` are the keys that the function may be handed. */
  #visit(own, given) {
    if (!FOLLOWED.test(own.name)) return;
    const known = this.#reached.get(own);
    if (known && given.every((key) => known.given.includes(key))) return;
    const entry = known ?? { name: own.name, given: [], ...this.#scan(own) };
    entry.given = [...new Set([...entry.given, ...given])];
    this.#reached.set(own, entry);
    for (const { callee, passed } of entry.calls)
      if (callee) this.#visit(callee, passed.length > 0 ? passed : [...entry.own, ...entry.given]);
  }

  #scan({ start, size }) {
    const go = this.#go;
    const code = go.bytes(start, size);
    const [calls, own] = [[], []];
    let [passed, key] = [[], undefined];
    for (let at = 0; at < size - 7; at++) {
      const relative = isWide(code[at]) && (code[at + 2] & 0xc7) === 5;
      const target = start + at + 7 + code.readInt32LE(at + 3);
      const callee =
        code[at] === 0xe8 || code[at] === 0xe9
          ? go.functions.get(start + at + 5 + code.readInt32LE(at + 1))
          : undefined;
      if (callee || (code[at] === 0xff && (code[at + 1] & 0xf8) === 0xd0)) {
        if (callee?.name.startsWith("runtime.") && !callee.name.startsWith("runtime.concat")) continue;
        calls.push({ callee, slot: callee ? undefined : slotCalledAt(code, at), key, passed });
        [passed, key] = [[], undefined];
      } else if (relative && code[at + 1] === 0x8d) {
        const referred = go.functions.get(target) ?? go.functions.get(go.word(target));
        const text = referred
          ? undefined
          : lengthsNear(code, at)
              .map((length) => this.#keyAt(target, length))
              .find(Boolean);
        const texts = text ? [text] : this.#keysAt(target, 64);
        if (referred) calls.push({ callee: referred, passed: [] });
        // A method's first argument goes in rbx.
        if (text && code[at] === 0x48 && code[at + 2] === 0x1d) key = text;
        own.push(...texts);
        passed.push(...texts);
        for (const [slot, method] of go.methodsIn(target)) {
          const effect = method?.name.match(EFFECT)?.[1];
          if (effect) this.#slots.set(slot, effect);
        }
      } else if (relative && code[at + 1] === 0x8b) {
        own.push(...this.#keysAt(go.word(target), Math.min(go.word(target + 8), 64)));
        const variable = go.functions.get(go.word(go.word(target)));
        if (variable) calls.push({ callee: variable, passed: [] });
      }
    }
    return { calls, own };
  }
}
