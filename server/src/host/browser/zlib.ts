/** What the engine uses of `node:zlib`. */
import { decompress } from "brotli/decompress";

export function brotliDecompressSync(packed: Uint8Array): Buffer {
  const { buffer, byteOffset, byteLength } = decompress(packed);
  return Buffer.from(buffer, byteOffset, byteLength);
}

export const constants = {};

export function brotliCompressSync(): never {
  throw new Error("Only schemas that Terraform has just printed are compressed, and a browser runs no Terraform.");
}
