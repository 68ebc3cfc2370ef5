import type { RowText } from "../../csv/row-text.ts";
import type { Learner } from "../../treatments/treatment.ts";

const [ZERO, NINE] = [0x30, 0x39];

/** Gives a learner a column's cell in the row that `text` is on, unless that is damaged. True once it wants no more. */
export function teacher(learner: Learner, column: number, text: RowText): () => boolean {
  const { reader } = text;
  const last = new Uint8Array(64);
  let length = -1;
  /** Whether the cell differs from the last in nothing but digits that do not start a number. */
  const isLikeLast = (): boolean => {
    const { bytes, ends, count } = reader.scanner;
    const start = ends[column] + 1;
    const size = column < count ? ends[column + 1] - start : 0;
    let isLike = size === length && size <= last.length;
    length = size;
    for (let at = 0, inNumber = false; at < size && at < last.length; at++) {
      const byte = bytes[start + at];
      const isDigit = byte >= ZERO && byte <= NINE;
      const form = isDigit && (inNumber || byte > ZERO) ? NINE : byte;
      isLike &&= last[at] === form;
      last[at] = form;
      inNumber = isDigit;
    }
    return isLike;
  };
  return () =>
    reader.fault === null && !(learner.ignoresDigits && isLikeLast()) && learner.add(text.cell(column));
}
