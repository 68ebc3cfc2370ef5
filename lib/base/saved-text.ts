import { ColanderError } from "./errors.ts";

/** A file of names or values to match. Under a guessed encoding they could match nothing, so its bytes must say what they are. */
export function savedText(bytes: Uint8Array, refusal: string): string {
  try {
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ColanderError("invalid-input", refusal);
  }
}
