export function resized(array: Int32Array, length: number): Int32Array {
  const longer = new Int32Array(length);
  longer.set(array);
  return longer;
}

/** The array itself if it has room for `length` numbers, or else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  return length <= array.length ? array : resized(array, Math.max(length, array.length * 2));
}

export const isSet = (bits: Int32Array, at: number): boolean => ((bits[at >>> 5] >>> at) & 1) === 1;
