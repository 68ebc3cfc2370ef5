import { decoderFor, undecodable } from "./decoder.ts";

export type IsUtf8 = (bytes: Uint8Array) => boolean;

const decodeExactly = decoderFor("utf-8", true);

function decodes(bytes: Uint8Array): boolean {
  try {
    decodeExactly(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Makes sure that rows copied into UTF-8 output are UTF-8. One test takes many rows, and no dropped cell. */
export class Utf8Check {
  private readonly isUtf8: IsUtf8;
  private starts: number[] = [];
  private lines: number[] = [];

  constructor(isUtf8: IsUtf8 = decodes) {
    this.isUtf8 = isUtf8;
  }

  /** Notes where in the output the row from `line` starts. */
  row(start: number, line: number): void {
    this.starts.push(start);
    this.lines.push(line);
  }

  /** Gives back the output of the rows noted since the last call, or throws with the line at fault. */
  passed(output: Uint8Array): Uint8Array {
    const { starts, lines, isUtf8 } = this;
    this.starts = [];
    this.lines = [];
    if (starts.length === 0 || isUtf8(output)) return output;
    const row = starts.findIndex((start, row) => !isUtf8(output.subarray(start, starts[row + 1])));
    throw undecodable(lines[row], "utf-8");
  }
}
