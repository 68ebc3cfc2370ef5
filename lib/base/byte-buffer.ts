/** Spare bytes after the data, for copies and searches that go a few words at a time. */
const OVERSHOOT = 32;

const encoder = new TextEncoder();
/** A call to the encoder costs as much as copying this many ASCII characters one by one. */
const SHORT_TEXT = 48;

/** From this length on, a native copy repays the cost of calling it. */
export const LONG_COPY = 160;

/** Copies `[start, end)` to `to`. It overshoots, so both sides need spare bytes after their data. */
export function copyWords(
  view: DataView,
  start: number,
  end: number,
  targetView: DataView,
  to: number,
): void {
  const shift = (to - start) | 0;
  for (let from = start; from < end; from = (from + 16) | 0) {
    const at = (from + shift) | 0;
    const a = view.getInt32(from, true);
    const b = view.getInt32((from + 4) | 0, true);
    const c = view.getInt32((from + 8) | 0, true);
    const d = view.getInt32((from + 12) | 0, true);
    targetView.setInt32(at, a, true);
    targetView.setInt32((at + 4) | 0, b, true);
    targetView.setInt32((at + 8) | 0, c, true);
    targetView.setInt32((at + 12) | 0, d, true);
  }
}

/** A growing buffer that is filled, taken and filled again. Callers `reserve` before they write. */
export class ByteBuffer {
  bytes: Uint8Array<ArrayBuffer>;
  view: DataView;
  length = 0;

  constructor(capacity = 1 << 16) {
    this.bytes = new Uint8Array(capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  reserve(more: number): void {
    if (this.length + more + OVERSHOOT > this.bytes.length) this.grow(more);
  }

  private grow(more: number): void {
    const larger = new Uint8Array(2 * (this.length + more) + OVERSHOOT);
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  push(byte: number): void {
    this.bytes[this.length++] = byte;
  }

  copy(bytes: Uint8Array, view: DataView, start: number, end: number): void {
    if (end - start < LONG_COPY) copyWords(view, start, end, this.view, this.length);
    else this.bytes.set(new Uint8Array(bytes.buffer, start, end - start), this.length);
    this.length += end - start;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Appends text as UTF-8. */
  text(text: string): void {
    this.reserve(3 * text.length);
    if (text.length < SHORT_TEXT) {
      const { bytes, length } = this;
      let seen = 0;
      for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        bytes[length + at] = code;
        seen |= code;
      }
      if (seen < 0x80) {
        this.length += text.length;
        return;
      }
    }
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** The bytes so far, valid until the next write. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }
}
