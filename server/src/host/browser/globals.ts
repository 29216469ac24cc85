/** Node's globals, which the build puts in wherever they are named. */
export { Buffer } from "buffer/";

/** `posix.relative` asks for it where a path is not absolute. */
const cwd = (): string => "/";

export { cwd as "process.cwd" };
