import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type ByteSource, type Hasher, pieces } from "../base/bytes.ts";
import type { PacedJob } from "../csv/feed.ts";

const PIECE = 1024 * 1024;

/** The browser's own digest takes its whole input at once, which a large export does not allow. */
export function hasher(): Hasher {
  const hash = sha256.create();
  return { update: (chunk) => void hash.update(chunk), digest: () => bytesToHex(hash.digest()) };
}

async function digestOf(chunks: AsyncIterable<Uint8Array>, { pace }: PacedJob): Promise<string> {
  const hash = hasher();
  for await (const chunk of chunks) {
    hash.update(chunk);
    await pace?.();
  }
  return hash.digest();
}

export function sha256Of(source: ByteSource, job: PacedJob): Promise<string> {
  return digestOf(pieces(source, job, PIECE), job);
}

/** Reads one file back out of a zip. */
export async function sha256InZip(zip: ByteSource, path: string, job: PacedJob): Promise<string> {
  const { openZip } = await import("../formats/archive/zip-reader.ts");
  const file = (await openZip(zip, { name: path, signal: job.signal })).find((each) => each.path === path);
  if (!file) throw new Error(`The zip has no ${path}`);
  return digestOf(file.chunks(job.onProgress), job);
}
