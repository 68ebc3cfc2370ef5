import { withRoom } from "./int-arrays.ts";

/** A growing list of 32-bit integers that is filled, taken and filled again. It is taken as bytes, which can change threads. */
export class IntList {
  ints: Int32Array = new Int32Array(1024);
  length = 0;

  /** Adds places to be filled, and gives the first. `ints` may be another array afterwards. */
  extend(count: number): number {
    this.ints = withRoom(this.ints, this.length + count);
    this.length += count;
    return this.length - count;
  }

  /** Valid until the list is extended. */
  take(): Uint8Array {
    const taken = new Uint8Array(this.ints.buffer, 0, 4 * this.length);
    this.length = 0;
    return taken;
  }
}

export function intsOf({ buffer, byteOffset, length }: Uint8Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length / 4);
}
