import { ColanderError } from "../base/errors.ts";

export const UTF8_BOM = Uint8Array.of(0xef, 0xbb, 0xbf);

export function bomLength(head: Uint8Array): number {
  return UTF8_BOM.every((byte, at) => head[at] === byte) ? UTF8_BOM.length : 0;
}

export type Decode = (bytes: Uint8Array) => string;

let legacy: typeof import("./legacy-codecs.ts") | undefined;

/** Call before any use of an encoding other than UTF-8 or UTF-16. Most files never need the tables that it loads. */
export async function loadLegacyEncodings(): Promise<void> {
  legacy ??= await import("./legacy-codecs.ts");
}

function legacyCodecs(): NonNullable<typeof legacy> {
  if (!legacy) throw new Error("The legacy encodings are not loaded.");
  return legacy;
}

/** Windows' numbers for code pages that the Encoding Standard knows by other labels. */
const CODE_PAGES = new Map([
  ["cp874", "windows-874"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
]);

/** The Encoding Standard's name for an encoding that a user typed. */
export async function encodingName(label: string): Promise<string> {
  if (/^utf-(?:8|16le|16be)$/.test(label)) return label;
  await loadLegacyEncodings();
  const name = CODE_PAGES.get(label.trim().toLowerCase()) ?? legacyCodecs().normalizeEncoding(label);
  if (name && name !== "replacement") return name;
  throw new ColanderError(
    "invalid-input",
    `"${label}" is not a known encoding. Try utf-8, utf-16le or windows-1252.`,
  );
}

/** A decoder that can also take a stream in pieces. */
export function textDecoder(
  encoding: string,
  options?: { fatal?: boolean; ignoreBOM?: boolean },
): TextDecoder {
  return new (encoding.startsWith("utf-") ? TextDecoder : legacyCodecs().TextDecoder)(encoding, options);
}

/** Decodes whole values. With `fatal` it throws on bytes that are not text; otherwise they become U+FFFD. */
export function decoderFor(encoding: string, fatal = false): Decode {
  const decoder = textDecoder(encoding, { fatal, ignoreBOM: true });
  return (bytes) => decoder.decode(bytes);
}

/** Decodes whole values, and throws `refusal()` for bytes that are not text. */
export function exactDecoder(encoding: string, refusal: () => Error): Decode {
  const decode = decoderFor(encoding, true);
  return (bytes) => {
    try {
      return decode(bytes);
    } catch {
      throw refusal();
    }
  };
}

/** The same for a stream, which loses its BOM. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
  refusal: () => Error | Promise<Error>,
): AsyncGenerator<string> {
  const decoder = textDecoder(encoding, { fatal: true });
  const decode = async (chunk?: Uint8Array): Promise<string> => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw await refusal();
    }
  };
  for await (const chunk of chunks) yield await decode(chunk);
  yield await decode();
}

/** Writes text in an open table's legacy encoding. It throws on a character that the encoding lacks. */
export function encoderFor(encoding: string): (text: string) => Uint8Array {
  return legacyCodecs().createEncoder(encoding);
}

export function undecodable(line: number, encoding: string): ColanderError {
  return new ColanderError(
    "undecodable",
    `Line ${line} has bytes that are not ${encoding.toUpperCase()} text, and converting them would change a value. Choose the file's real encoding, or correct that line.`,
  );
}
