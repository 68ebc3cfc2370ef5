import { blake2s } from "@noble/hashes/blake2.js";
import { randomBytes } from "@noble/hashes/utils.js";
import { ByteBuffer } from "../base/byte-buffer.ts";

/** A job's secret. Every table of the job gets the same answers from it. */
export interface Key {
  /** Tells keys apart, for whoever keeps results. It gives nothing of the secret away. */
  id: number;
  /** All that another thread needs to give the same answers. A key that records what it gives out has none. */
  secret?: Uint8Array;
  /** The codes given out so far, by a key that lasts. */
  codes?: readonly string[];
  /** The values that have those codes, as they were spelt. */
  stored?(): Iterable<string>;
  code(value: string): string;
  /** The days by which a person's dates move: 1 to 365, either way. */
  shift(person: string): number;
  /** Sixteen random bytes that stay the same for one `purpose`. */
  seed(purpose: string): Uint8Array;
  /** Called before an export is handed over, so that a key which lasts can store what it gave out. */
  save?(): Promise<void>;
}

/** With 80 bits, the chance of any collision among 50 million values is about one in a billion. */
const CODE_BYTES = 10;
const SECRET_BYTES = 16;
export const MOST_DAYS = 365;

const HEX = Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
/** Without it, a spreadsheet would read a code such as 12e45… as a number. */
const PREFIX = Array.from("id_", (letter) => letter.charCodeAt(0));

/**
 * A key that dies with the job. BLAKE2 allows no length extension, so a secret can simply go first.
 * @param secret That of another thread's key, to give the same answers.
 */
export function throwawayKey(secret: Uint8Array = randomBytes(3 * SECRET_BYTES)): Key {
  const message = new ByteBuffer();
  const keyed = (dkLen: number, nth: number): ((text: string) => Uint8Array) => {
    const start = blake2s
      .create({ dkLen })
      .update(secret.subarray(nth * SECRET_BYTES, (nth + 1) * SECRET_BYTES));
    const hash = start.clone();
    const digest = new Uint8Array(dkLen);
    return (text) => {
      message.text(text);
      // The library's public calls make a new hash each time, which takes a third longer to code a column of IDs.
      start._cloneInto(hash).update(message.take()).digestInto(digest);
      return digest;
    };
  };
  const [codeOf, shiftOf, seedOf] = [CODE_BYTES, 4, SECRET_BYTES].map(keyed);
  const letters = [...PREFIX, ...new Array<number>(2 * CODE_BYTES).fill(0)];

  return {
    id: Math.random(),
    secret,
    code(value) {
      // Joining strings, as the library's `bytesToHex` does, takes as long as the hash.
      const digest = codeOf(value);
      for (let at = 0, to = PREFIX.length; at < digest.length; at++) {
        letters[to++] = HEX[digest[at] >> 4];
        letters[to++] = HEX[digest[at] & 15];
      }
      return String.fromCharCode(...letters);
    },
    shift(person) {
      const [low, middle, high, sign] = shiftOf(person);
      return (sign & 1 ? -1 : 1) * (1 + ((low | (middle << 8) | (high << 16)) % MOST_DAYS));
    },
    seed: (purpose) => seedOf(purpose).slice(),
  };
}
