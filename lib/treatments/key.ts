import { ByteBuffer } from "../base/byte-buffer.ts";
import { sipHash } from "./siphash.ts";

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

const SECRET_BYTES = 16;
export const MOST_DAYS = 365;

const HEX = Uint8Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
/**
 * Without its prefix, a spreadsheet would read a code such as 12e45… as a number.
 * With 80 bits, the chance of any collision among 50 million values is about one in a billion.
 */
const CODE = `id_${"0".repeat(20)}`;

/**
 * A key that dies with the job.
 * @param secret That of another thread's key, to give the same answers.
 */
export function throwawayKey(
  secret: Uint8Array = crypto.getRandomValues(new Uint8Array(3 * SECRET_BYTES)),
): Key {
  const message = new ByteBuffer();
  const digest = new Int32Array(4);
  const [forCodes, forShifts, forSeeds] = [0, 1, 2].map(
    (nth) => new Int32Array(Uint8Array.from(secret).buffer, nth * SECRET_BYTES, 4),
  );
  const hash = (key: Int32Array, text: string): Int32Array => {
    message.length = 0;
    message.text(text);
    sipHash(key, message, digest);
    return digest;
  };
  const letters = Array.from(CODE, (letter) => letter.charCodeAt(0));

  return {
    id: Math.random(),
    secret,
    code(value) {
      hash(forCodes, value);
      // Joining strings would take longer than the hash.
      for (let at = 0; at < 20; at++) letters[3 + at] = HEX[(digest[at >> 3] >> (4 * at)) & 15];
      return String.fromCharCode(...letters);
    },
    shift(person) {
      const [days, sign] = hash(forShifts, person);
      return (sign & 1 ? -1 : 1) * (1 + ((days >>> 0) % MOST_DAYS));
    },
    seed: (purpose) => new Uint8Array(hash(forSeeds, purpose).slice().buffer),
  };
}
