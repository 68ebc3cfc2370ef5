import type { CompressionCodec } from "hyparquet";
import { snappyUncompress } from "hyparquet/src/snappy.js";

/** `size` is what the page says that it comes to. */
export type Inflate = (bytes: Uint8Array, size: number) => Uint8Array;

/** By the files of hyparquet-compressors, since its index starts WebAssembly, which the page's policy forbids. */
const CODECS: Partial<Record<CompressionCodec, () => Promise<Inflate>>> = {
  UNCOMPRESSED: async () => (bytes) => bytes,
  SNAPPY: async () => (bytes, size) => {
    const page = new Uint8Array(size);
    snappyUncompress(bytes, page);
    return page;
  },
  GZIP: () =>
    import("pako").then(
      ({ ungzip }) =>
        (bytes) =>
          ungzip(bytes),
    ),
  ZSTD: () =>
    import("fzstd").then(
      ({ decompress }) =>
        (bytes) =>
          decompress(bytes),
    ),
  LZ4: async () => (await import("hyparquet-compressors/src/lz4.js")).decompressLz4,
  LZ4_RAW: async () => (await import("hyparquet-compressors/src/lz4.js")).decompressLz4Raw,
  BROTLI: async () => (await import("hyparquet-compressors/src/brotli.js")).decompressBrotli,
};

export const canInflate = (codec?: CompressionCodec): boolean => codec !== undefined && codec in CODECS;

export const inflaterFor = (codec: CompressionCodec): Promise<Inflate> =>
  (CODECS[codec] as () => Promise<Inflate>)();
