/** What the engine uses of `node:util`. */
export { circularDeepEqual as isDeepStrictEqual } from "fast-equals";
