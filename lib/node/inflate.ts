/** Node's `DecompressionStream` takes a trip to another thread for every 16 kB. */
const CHUNK = 1024 * 1024;

export async function* inflate(gzip: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [{ pipeline }, { createGunzip }] = await Promise.all([import("node:stream"), import("node:zlib")]);
  // A failure reaches the reader through the stream.
  yield* pipeline(gzip, createGunzip({ chunkSize: CHUNK }), () => {});
}
