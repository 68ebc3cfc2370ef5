/** Native code that does a job of the portable code several times as fast. `lib/node` fills it in. */
export const natives: {
  /** Inflates every member of a gzip. */
  gunzip?(gzip: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
  /** One deflate block that is not the last, and that ends on a byte. */
  deflateBlock?(block: Uint8Array): Promise<Uint8Array>;
  /** The search for a byte, called on an array. */
  indexOf?: Uint8Array["indexOf"];
} = {};
