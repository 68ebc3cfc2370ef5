import { promisify } from "node:util";
import { natives } from "../base/natives.ts";

/** The last of zlib's quick levels: over twice the speed of the default, for an eighth more bytes. */
const LEVEL = 3;

/** zlib inflates in a third of the time of Node's `DecompressionStream`, and deflates on other threads. */
export function lendNatives(): void {
  natives.indexOf = Buffer.prototype.indexOf;
  natives.gunzip = async function* (gzip) {
    const [{ pipeline }, { createGunzip }] = await Promise.all([import("node:stream"), import("node:zlib")]);
    // A failure reaches the reader through the stream.
    yield* pipeline(gzip, createGunzip({ chunkSize: 1 << 20 }), () => {});
  };
  natives.deflateBlock = async (block) => {
    const { constants, deflateRaw } = await import("node:zlib");
    const chunkSize = Math.max(1024, block.length);
    return promisify(deflateRaw)(block, { level: LEVEL, finishFlush: constants.Z_SYNC_FLUSH, chunkSize });
  };
}
