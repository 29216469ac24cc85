// Recognises the few amd64 instructions by which Go code calls a function, loads a constant or reads a closure.
// The bytes are not decoded in sequence, so each find is checked against what it points to.
const CALL = 0xe8;
const JUMP = 0xe9;
const LOAD = 0x8b;
const LOAD_ADDRESS = 0x8d;
const MOVE = 0x89;
const RDX = 2;
const RBX = 3;

/** The parts of a 64-bit instruction with two operands, or undefined for other bytes. */
function operandsAt(code, at) {
  const [prefix, operation, modes] = code.subarray(at, at + 3);
  if ((prefix & 0xf8) !== 0x48) return undefined;
  const [register, other] = [((modes >> 3) & 7) + (prefix & 4 ? 8 : 0), (modes & 7) + (prefix & 1 ? 8 : 0)];
  return { operation, register, other, mode: modes >> 6, relative: (modes & 0xc7) === 5 };
}

/** The offset that a called register was loaded from, which is a method's place in an interface's table. */
function slotCalledAt(code, place) {
  let called = (code[place + 1] & 7) + (code[place - 1] === 0x41 ? 8 : 0);
  for (let at = place - 3; at >= Math.max(0, place - 96); at--) {
    const { operation, register, other, mode } = operandsAt(code, at) ?? {};
    if (operation === MOVE && mode === 3 && other === called) called = register;
    if (operation === LOAD && register === called) return mode === 1 && other % 8 !== 4 ? code[at + 3] : undefined;
  }
}

/** The small constants around a place, nearest first: one of them is the length of a string that is loaded there. */
function lengthsNear(code, place) {
  const lengths = [];
  for (let at = Math.max(0, place - 24); at < Math.min(code.length - 4, place + 48); at++) {
    const value = code.readUInt32LE(at);
    if (value > 0 && value < 200) lengths.push([at > place ? at - place - 7 : place - at + 8, value]);
  }
  return lengths.sort(([a], [b]) => a - b).map(([, value]) => value);
}

/**
 * In the order of the code:
 *   { calls, callee }  or  { calls, slot } for a method of an interface
 *   { constant, lengths, isFirstArgument }  an address is loaded
 *   { variable }  a package's variable is read
 *   { captured }  a closure reads the word at this offset, which it does before it calls anything
 */
export function* instructionsOf(go, { start, size }) {
  const code = go.bytes(start, size);
  let hasClosure = true;
  for (let at = 0; at < size - 7; at++) {
    const { operation, register, other, mode, relative } = operandsAt(code, at) ?? {};
    const target = start + at + 7 + code.readInt32LE(at + 3);
    const callee =
      (code[at] === CALL || code[at] === JUMP) && go.functions.get(start + at + 5 + code.readInt32LE(at + 1));
    const indirect = code[at] === 0xff && (code[at + 1] & 0xf8) === 0xd0;
    if (callee) yield { calls: true, callee };
    else if (indirect) yield { calls: true, slot: slotCalledAt(code, at) };
    else if (relative && operation === LOAD) yield { variable: target };
    else if (relative && operation === LOAD_ADDRESS)
      yield { constant: target, lengths: lengthsNear(code, at), isFirstArgument: register === RBX };
    else if (hasClosure && operation === LOAD && mode === 1 && other === RDX) yield { captured: code[at + 3] };
    const writes =
      operation === MOVE ? mode === 3 && other === RDX : [LOAD, LOAD_ADDRESS].includes(operation) && register === RDX;
    if (callee || indirect || writes) hasClosure = false;
  }
}
