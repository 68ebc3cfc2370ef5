import { SLACK } from "./scanner.ts";

const encoder = new TextEncoder();

/** From this length on, a native copy repays the cost of calling it. */
const NATIVE_COPY = 160;

/** A growing buffer that is filled, taken and filled again. Callers `reserve` before they write. */
export class ByteBuffer {
  bytes = new Uint8Array(1 << 16);
  view = new DataView(this.bytes.buffer);
  length = 0;

  reserve(more: number): void {
    if (this.length + more + SLACK <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more) + SLACK);
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  push(byte: number): void {
    this.bytes[this.length++] = byte;
  }

  /** Appends `[start, end)` of a buffer that has `SLACK` after its data, since the copy overshoots. */
  copy(bytes: Uint8Array, view: DataView, start: number, end: number): void {
    const out = this.view;
    let to = this.length;
    this.length = to + end - start;
    if (end - start >= NATIVE_COPY) {
      this.bytes.set(new Uint8Array(bytes.buffer, start, end - start), to);
      return;
    }
    for (let from = start; from < end; from += 16, to += 16) {
      out.setInt32(to, view.getInt32(from, true), true);
      out.setInt32(to + 4, view.getInt32(from + 4, true), true);
      out.setInt32(to + 8, view.getInt32(from + 8, true), true);
      out.setInt32(to + 12, view.getInt32(from + 12, true), true);
    }
  }

  /** Appends text as UTF-8. */
  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** The bytes so far, valid until the next write. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }
}
