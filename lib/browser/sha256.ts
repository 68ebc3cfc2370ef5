import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { PacedJob } from "../engine/feed.ts";
import type { ByteSource } from "../formats/bytes.ts";

/** The browser's own digest takes its whole input at once, which a large export does not allow. */
export async function sha256Of(source: ByteSource, { signal, onProgress, pace }: PacedJob): Promise<string> {
  const hash = sha256.create();
  let read = 0;
  for await (const chunk of source.chunks()) {
    signal?.throwIfAborted();
    hash.update(chunk);
    read += chunk.length;
    onProgress?.(read / source.size);
    await pace?.();
  }
  return bytesToHex(hash.digest());
}
