import { ColanderError } from "../base/errors.ts";
import { decoderFor, encoderFor, undecodable } from "./decoder.ts";
import type { RowReader } from "./row-reader.ts";

export interface LegacyEncoder {
  /** Whether the text has a form in the encoding that reads back the same. */
  holds(text: string): boolean;
  /** `cell` is the value that the text was made from. */
  encode(text: string, cell: Uint8Array): Uint8Array;
}

/** Writes new text in the encoding of a reader's file. */
export function legacyEncoder(reader: RowReader): LegacyEncoder {
  const { encoding } = reader.dialect;
  const encode = encoderFor(encoding);
  const decode = decoderFor(encoding);

  function attempt(text: string): Uint8Array | undefined {
    try {
      return encode(text);
    } catch {
      return undefined;
    }
  }

  /** The Encoding Standard reads more than it writes (Hong Kong's part of Big5), so such bytes come from the cell. */
  function borrowed(character: string, cell: Uint8Array): Uint8Array {
    for (let at = 0; at < cell.length; at++)
      for (const length of [2, 3])
        if (decode(cell.subarray(at, at + length)) === character) return cell.subarray(at, at + length);
    throw character === "\ufffd"
      ? undecodable(reader.line, encoding)
      : new ColanderError(
          "unencodable",
          `A changed value has a character that the file's encoding, ${encoding.toUpperCase()}, lacks. Export as CSV for Excel, which is UTF-8.`,
        );
  }

  return {
    holds(text) {
      const bytes = attempt(text);
      return bytes !== undefined && decode(bytes) === text;
    },
    encode: (text, cell) =>
      attempt(text) ??
      Uint8Array.from(
        [...text].flatMap((character) => [...(attempt(character) ?? borrowed(character, cell))]),
      ),
  };
}
