// Tells what a function of a provider, such as a CustomizeDiff, may do with a type's arguments.
// It goes by the calls and the string constants in all of the provider's code that the function reaches.
import { instructionsOf } from "./instructions.mjs";

const FOLLOWED = /terraform-provider-|helper\/customdiff\./;
const CLOSURE = /\.(func)?\d+$|-fm$/;
const EFFECT = /schema\.\(\*ResourceDiff\)\.(ForceNew|SetNewComputed|SetNew|Clear|GetChangedKeysPrefix)$/;
const LONGEST = 200;

/** A key is a string that names an argument of the type, such as `settings.0.disk_size`. */
export class ReachedCode {
  #go;
  #isKey;
  /** The effects by their places in the tables of the interfaces that the code passes a ResourceDiff as. */
  #slots = new Map();
  #reached = new Map();

  constructor(go, funcValue, isKey) {
    this.#go = go;
    this.#isKey = isKey;
    this.#visitFuncValue(funcValue);
  }

  get keys() {
    return [...this.#reached.values()].flatMap(({ own, given }) => [...own, ...given]);
  }

  /** `reads` are all keys that the calling function has. They stand in for `keys` where no constant is passed. */
  get effects() {
    return [...this.#reached.values()].flatMap(({ calls, own, given }) =>
      calls.flatMap(({ callee, slot, key }) => {
        const effect = callee?.name.match(EFFECT)?.[1] ?? this.#slots.get(slot);
        const reads = [...own, ...given];
        return effect ? [{ effect, keys: key ? [key] : reads, reads }] : [];
      }),
    );
  }

  #keyAt(address, length) {
    const text = length > 0 && length < LONGEST ? this.#go.bytes(address, length).toString() : "";
    return this.#isKey(text) ? [text] : [];
  }

  /** Of an array of strings, up to the first that is no key. */
  #keysAt(address, most) {
    const key = most > 0 ? this.#keyAt(this.#go.word(address), this.#go.word(address + 8)) : [];
    return key.length > 0 ? [...key, ...this.#keysAt(address + 16, most - 1)] : [];
  }

  /** What a closure captured has no types, so each word is tried as a string, a slice, a func value and an interface. */
  #visitFuncValue(address) {
    const go = this.#go;
    const own = go.functions.get(go.word(address));
    if (!own || !FOLLOWED.test(own.name)) return;
    const offsets = CLOSURE.test(own.name)
      ? [...instructionsOf(go, own)].flatMap(({ captured }) => captured ?? [])
      : [];
    const keys = [];
    for (const offset of offsets) {
      const word = go.word(address + offset);
      const next = offsets.includes(offset + 8) ? go.word(address + offset + 8) : 0;
      const length = next < LONGEST ? next : 0;
      keys.push(...this.#keyAt(word, length), ...this.#keysAt(word, length));
      this.#visitFuncValue(word);
      for (let index = 0; index < length; index++) this.#visitFuncValue(go.word(word + 8 * index));
      // The Azure provider's typed resources give theirs through a method.
      for (const method of go.methodsIn(word).values())
        if (method?.name.endsWith(".CustomizeDiff")) this.#visit(method, []);
    }
    this.#visit(own, keys);
  }

  /** `given` are the keys that the function may be handed. */
  #visit(own, given) {
    if (!FOLLOWED.test(own.name)) return;
    const known = this.#reached.get(own);
    if (known && given.every((key) => known.given.includes(key))) return;
    const entry = known ?? { given: [], ...this.#scan(own) };
    entry.given = [...new Set([...entry.given, ...given])];
    this.#reached.set(own, entry);
    for (const { callee, passed } of entry.calls) {
      if (callee) this.#visit(callee, passed.length > 0 ? passed : [...entry.own, ...entry.given]);
    }
  }

  #scan(scanned) {
    const go = this.#go;
    const [calls, own, passed] = [[], [], []];
    let key;
    for (const { calls: isCall, callee, slot, constant, lengths, isFirstArgument, variable } of instructionsOf(
      go,
      scanned,
    )) {
      const referred = constant
        ? (go.functions.get(constant) ?? go.functions.get(go.word(constant)))
        : variable && go.functions.get(go.word(go.word(variable)));
      if (referred) {
        calls.push({ callee: referred, passed: [] });
      } else if (isCall) {
        if (!callee?.name.startsWith("runtime.")) calls.push({ callee, slot, key, passed: passed.splice(0) });
        key = undefined;
      } else if (variable) {
        own.push(...this.#keysAt(go.word(variable), go.word(variable + 8)));
      } else if (constant) {
        // A function that builds a schema names every argument, and decides nothing.
        if (go.isType(constant, "schema.Resource")) return { calls: [], own: [] };
        const [text] = lengths.flatMap((length) => this.#keyAt(constant, length));
        const texts = text ? [text] : this.#keysAt(constant, LONGEST);
        if (isFirstArgument) key = text;
        own.push(...texts);
        passed.push(...texts);
        for (const [offset, method] of go.methodsIn(constant)) {
          const effect = method?.name.match(EFFECT)?.[1];
          if (effect) this.#slots.set(offset, effect);
        }
      }
    }
    return { calls, own };
  }
}
