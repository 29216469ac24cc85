/** What the engine uses of `node:crypto`. A browser's own digests are asynchronous, and lack MD5. */
import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";

const ALGORITHMS = { md5, sha1, sha256, sha512 };

interface Hash {
  update(text: string, encoding?: "hex"): Hash;
  digest(encoding?: "hex" | "base64"): Buffer | string;
}

export function createHash(algorithm: keyof typeof ALGORITHMS): Hash {
  const state = ALGORITHMS[algorithm].create();
  return {
    update(text, encoding) {
      state.update(encoding ? Buffer.from(text, encoding) : new TextEncoder().encode(text));
      return this;
    },
    digest(encoding) {
      const bytes = Buffer.from(state.digest());
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
}
